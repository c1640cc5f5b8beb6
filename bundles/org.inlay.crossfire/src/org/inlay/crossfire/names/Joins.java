package org.inlay.crossfire.names;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.sprites.model.Direction;

/**
 * The directions in which a piece of wall, road or river continues, and how picture names spell them.
 *
 * @param bits N is 1, NE is 2, and so on to NW, which is 128
 */
public record Joins(int bits) {
    public static final Joins NONE = new Joins(0);
    public static final Joins SIDES = new Joins(0b0101_0101);

    /** The sixteen pieces of a wall, in the order of their mask digits. */
    public static final List<Joins> WALL_PIECES =
            IntStream.range(0, 16).mapToObj(digit -> ofMasks(digit, 0)).toList();

    private static final Pattern MASKS = Pattern.compile("[0-9A-F]{1,2}");
    private static final Pattern RIVER = Pattern.compile("0[0-8]|(?:([1-8])(?!.*\\1)){2,8}");

    /**
     * Parses a wall's mask {@code X}, or an extended wall's {@code XY}. X has N 1, E 2, S 4 and W 8; Y has NW 1, NE 2,
     * SE 4 and SW 8.
     */
    public static Optional<Joins> parseMasks(String code) {
        return MASKS.matcher(code).matches()
                ? Optional.of(ofMasks(
                        Character.digit(code.charAt(0), 16),
                        code.length() < 2 ? 0 : Character.digit(code.charAt(1), 16)))
                : Optional.empty();
    }

    /** Parses the direction digits of a river or branch, in any order. A dead end starts with 0, and a pool is 00. */
    public static Optional<Joins> parseRiver(String code) {
        return RIVER.matcher(code).matches()
                ? Optional.of(new Joins(
                        code.chars().map(digit -> 1 << digit - '0' >> 1).sum()))
                : Optional.empty();
    }

    public static Joins of(Direction... directions) {
        return new Joins(Stream.of(directions)
                .distinct()
                .mapToInt(direction -> 1 << direction.getValue())
                .sum());
    }

    /** Returns the mask {@code X}, or {@code XY} if the piece joins at a corner. */
    public String maskCode() {
        int sides = 0;
        int corners = 0;
        for (int i = 0; i < 4; i++) {
            sides |= (bits >> 2 * i & 1) << i;
            corners |= (bits >> (2 * i + 7) % 8 & 1) << i;
        }
        return (corners == 0 ? "%X" : "%X%X").formatted(sides, corners);
    }

    public String riverCode() {
        String digits = directions().stream()
                .map(direction -> String.valueOf(direction.getValue() + 1))
                .collect(Collectors.joining());
        return "0".repeat(Math.max(0, 2 - digits.length())) + digits;
    }

    public List<Direction> directions() {
        return Direction.VALUES.stream().filter(this::has).toList();
    }

    public boolean has(Direction direction) {
        return (bits >> direction.getValue() & 1) == 1;
    }

    public boolean hasAll(Joins others) {
        return (bits & others.bits) == others.bits;
    }

    public int count() {
        return Integer.bitCount(bits);
    }

    public Joins sides() {
        return new Joins(bits & SIDES.bits);
    }

    public boolean hasCorner() {
        return !equals(sides());
    }

    public Joins plus(Joins others) {
        return new Joins(bits | others.bits);
    }

    /** Returns these directions rotated clockwise, in steps of 45 degrees. */
    public Joins rotated(int steps) {
        return new Joins((bits << steps | bits >> CrossfireDirections.COUNT - steps) & 0xFF);
    }

    /** Returns the corners that lie between two joined sides. */
    public Joins enclosedCorners() {
        return new Joins(sides().rotated(1).bits & sides().rotated(7).bits);
    }

    /**
     * Drops each corner that lies beside a joined side, since the path to that corner leads through the side's
     * neighbour.
     */
    public Joins withoutCornersBesideSides() {
        return new Joins(bits & ~sides().rotated(1).bits & ~sides().rotated(7).bits);
    }

    @Override
    public String toString() {
        return bits == 0
                ? "nothing"
                : directions().stream().map(Direction::getLiteral).collect(Collectors.joining(" "));
    }

    private static Joins ofMasks(int sides, int corners) {
        return new Joins(IntStream.range(0, 4)
                .map(i -> (sides >> i & 1) << 2 * i | (corners >> i & 1) << (2 * i + 7) % 8)
                .sum());
    }
}
