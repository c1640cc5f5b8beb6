package org.inlay.crossfire.sets;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Wording;
import org.inlay.crossfire.names.Joins;
import org.inlay.crossfire.names.Wedge;
import org.inlay.crossfire.tree.ArchObject;
import org.inlay.crossfire.tree.Face;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Neighbourhood;

/**
 * The pictures of one wall, road or river.
 *
 * @param named the first face of each piece, by what its name says that it joins
 * @param objects the archetypes with a wall's suffix that show its pictures, by their stem, with the main one first
 * @param byObjects the face that the main ones show for each case, which may be another set's
 * @param strays suffixes that look like masks and are none
 */
public record PieceSet(
        String stem,
        Kind kind,
        Map<Joins, Face> named,
        Map<Wedge, Face> wedges,
        Map<String, List<ArchObject>> objects,
        Map<Joins, Face> byObjects,
        List<String> strays) {
    /** With fewer of its sixteen pieces than this, a wall does not become a tile unasked. */
    private static final int ENOUGH = 12;

    /** How much better the edges of the pictures must fit another reading, from 0 to 2, to overrule their names. */
    private static final double CONVINCING = 0.3;

    private static final List<Reading> OF_NAMES =
            List.of(Reading.NAMED, Reading.LAKE, Reading.INVERTED, Reading.SWAPPED);

    /** How its pictures are named. */
    public enum Kind {
        /** By masks, and so also a road. */
        WALL,
        /** By the suffixes that are meant for objects. */
        SUFFIXED,
        /** By directions. */
        RIVER
    }

    /** Of its first picture, which is no branch. */
    public Location place() {
        return named.values().stream()
                .filter(face -> face.name().startsWith(stem))
                .map(Face::place)
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    /** What its names mean: what its objects say, if that is one rule for all, and else what the pictures' edges do. */
    public Reading meaning() {
        if (kind != Kind.WALL) {
            return Reading.NAMED;
        }
        List<Map.Entry<Joins, Face>> own = named.entrySet().stream()
                .filter(piece -> byObjects.containsValue(piece.getValue()))
                .toList();
        if (own.size() >= ENOUGH / 2) {
            return OF_NAMES.stream()
                    .filter(reading -> own.stream()
                            .allMatch(
                                    piece -> piece.getValue().equals(byObjects.get(reading.meaningOf(piece.getKey())))))
                    .findFirst()
                    .orElse(Reading.NAMED);
        }
        return OF_NAMES.stream()
                .max(Comparator.comparingDouble(this::fit))
                .filter(best -> fit(best) > fit(Reading.NAMED) + CONVINCING)
                .orElse(Reading.NAMED);
    }

    /** How it is imported, unless the user says otherwise. */
    public Reading proposal() {
        return missing(meaning()).size() > Joins.WALLS.size() - ENOUGH ? Reading.NONE : meaning();
    }

    /** What the user should look at, as the end of a sentence about it. */
    public Optional<String> doubt() {
        if (proposal() == Reading.NONE) {
            return Optional.of("has only "
                    + (Joins.WALLS.size() - missing(meaning()).size()) + " of 16 pieces, so no tile is made of it");
        }
        if (meaning() != Reading.NAMED) {
            return Optional.of(
                    "is read as " + (meaning() == Reading.LAKE ? "lake (inverted, except for 0 and F)" : meaning())
                            + ", which its " + (byObjects.isEmpty() ? "pictures' edges" : "objects") + " suggest");
        }
        if (!missing(Reading.NAMED).isEmpty()) {
            return Optional.of("lacks " + Wording.count(missing(Reading.NAMED).size(), "piece")
                    + ", for which the nearest stands in");
        }
        return pieces(Reading.OBJECTS).equals(pieces(Reading.NAMED))
                ? Optional.empty()
                : Optional.of("is read as named, although its objects use other pieces");
    }

    /** The face for each case. The objects fill the gaps, since they may borrow a picture. */
    public Map<Joins, Face> pieces(Reading reading) {
        Map<Joins, Face> pieces = new TreeMap<>(Comparator.comparingInt(Joins::bits));
        named.forEach((joins, face) -> pieces.put(reading.meaningOf(joins), face));
        byObjects.forEach(reading == Reading.OBJECTS ? pieces::put : pieces::putIfAbsent);
        return pieces;
    }

    /** Of a wall's sixteen; a river needs none in particular. */
    public List<Joins> missing(Reading reading) {
        Set<Joins> present = pieces(reading).keySet();
        return kind == Kind.RIVER
                ? List.of()
                : Joins.WALLS.stream().filter(joins -> !present.contains(joins)).toList();
    }

    /** How much more of an edge is covered where a reading has the piece go on than where it has it end. */
    private double fit(Reading reading) {
        Map<Boolean, Double> cover = named.entrySet().stream()
                .filter(piece -> !piece.getKey().hasCorner())
                .flatMap(piece -> Joins.SIDES.directions().stream()
                        .map(side -> Map.entry(
                                reading.meaningOf(piece.getKey()).has(side),
                                cover(piece.getValue().pixels(), side))))
                .collect(Collectors.partitioningBy(Map.Entry::getKey, Collectors.averagingDouble(Map.Entry::getValue)));
        return cover.get(true) - cover.get(false);
    }

    private static double cover(Pixels pixels, org.inlay.sprites.model.Direction side) {
        int east = Neighbourhood.east(side);
        return (east == 0
                                ? IntStream.range(0, pixels.width())
                                        .map(x -> pixels.alpha(
                                                x, Neighbourhood.north(side) > 0 ? 0 : pixels.height() - 1))
                                : IntStream.range(0, pixels.height())
                                        .map(y -> pixels.alpha(east < 0 ? 0 : pixels.width() - 1, y)))
                        .average()
                        .orElseThrow()
                / 255;
    }
}
