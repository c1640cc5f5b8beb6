package org.inlay.interop.tiled;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.problems.Wording;
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.art.ImportedTerrain;
import org.inlay.interop.files.DataNode;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.values.Flip;

/**
 * Makes a terrain from each colour of a Tiled terrain set. Tiled colours a tile's own border, while a context asks
 * about the neighbours. The two agree if the border has the colour exactly towards the neighbours of that terrain.
 */
final class WangSet {
    private static final int SLOTS = 8;
    private static final int CORNERS = 0b1010_1010;

    /** The flips in the order in which they stand in for a missing tile. */
    private static final List<Flip> FLIPS =
            List.of(Flip.NONE, Flip.H, Flip.V, Flip.HV, Flip.D, Flip.DH, Flip.DV, Flip.DHV);

    private record Marking(int tile, Flip flip, int[] colours) {
        int mask(int colour) {
            return IntStream.range(0, SLOTS)
                    .filter(slot -> colours[slot] == colour)
                    .map(slot -> 1 << slotAfter(flip, slot))
                    .sum();
        }
    }

    private final ImportSource source;
    private final TiledTileset tileset;
    private final DataNode set;
    private final List<Marking> markings;

    WangSet(ImportSource source, TiledTileset tileset, DataNode set) {
        this.source = source;
        this.tileset = tileset;
        this.set = set;
        List<Marking> plain = set.items("wangtiles", "wangtile").stream()
                .map(tile -> new Marking(
                        tile.integer("tileid", 0, Integer.MAX_VALUE), Flip.NONE, colours(tile.get("wangid"))))
                .sorted(Comparator.comparingDouble(marking -> -tileset.probability(marking.tile)))
                .toList();
        this.markings = FLIPS.stream()
                .filter(this::allows)
                .flatMap(flip -> plain.stream().map(marking -> new Marking(marking.tile, flip, marking.colours)))
                .toList();
    }

    List<ImportedTerrain> terrains(SpriteEngine engine) {
        String type = set.keyword("type", "mixed");
        if (!List.of("corner", "edge", "mixed").contains(type)) {
            throw set.refusal("a terrain set is of the type corner, edge or mixed, not " + Wording.quote(type));
        }
        List<DataNode> colours = set.items("colors", "wangcolor");
        if (Stream.concat(Stream.of(set), colours.stream())
                .anyMatch(owner -> !owner.childrenOf("properties").isEmpty()
                        || !owner.text("class", "").isEmpty())) {
            source.warn(
                    set.location(),
                    "the classes and properties of the terrain set " + Wording.quote(set.text("name", ""))
                            + " are left out");
        }
        if (colours.size() > 254) {
            throw set.refusal("a terrain set has at most 254 colours");
        }
        return IntStream.range(0, colours.size())
                .mapToObj(i -> terrain(
                        (tileset.group() + " " + set.text("name", "")
                                        + (colours.size() == 1
                                                ? ""
                                                : " " + colours.get(i).text("name", String.valueOf(i + 1))))
                                .strip(),
                        i + 1,
                        type,
                        engine))
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<ImportedTerrain> terrain(String name, int colour, String type, SpriteEngine engine) {
        Coverage coverage = type.equals("edge") ? Coverage.EDGES : Coverage.BLOB;
        int slots = type.equals("corner") ? CORNERS : Terrains.caseOf(coverage, 255);
        Map<Integer, Marking> found = byMask(colour, slots);
        List<Integer> cases = Terrains.cases(coverage);
        List<Integer> missing =
                cases.stream().filter(mask -> !found.containsKey(mask)).toList();
        Optional<String> obstacle = type.equals("corner")
                ? Optional.of("it is of a corner set, which needs a dual grid")
                : 2 * missing.size() > cases.size()
                        ? Optional.of("it has only " + (cases.size() - missing.size()) + " of the " + cases.size()
                                + " cases that neighbours tell apart")
                        : Optional.of("the project's engine has no diagonal neighbours")
                                .filter(reason -> coverage == Coverage.BLOB && !engine.seesDiagonals());
        if (obstacle.isPresent()) {
            Optional<Marking> full = Optional.ofNullable(found.get(slots));
            source.warn(
                    set.location(),
                    "the terrain " + Wording.quote(name)
                            + (full.isPresent() ? " becomes a tile without its borders: " : " is left out: ")
                            + obstacle.get());
            return full.map(marking -> new ImportedTerrain(name, Optional.empty(), Map.of(0, sequence(marking))));
        }
        if (!missing.isEmpty()) {
            source.warn(
                    set.location(),
                    "the terrain " + Wording.quote(name) + " has no tile for " + Wording.count(missing.size(), "case")
                            + " (masks " + Wording.shortList(missing, 8) + "), so another stands in");
        }
        Map<Integer, CelSequence> shown = new LinkedHashMap<>();
        cases.stream().filter(found::containsKey).forEach(mask -> shown.put(mask, sequence(found.get(mask))));
        shown.putIfAbsent(0, shown.values().iterator().next());
        return Optional.of(new ImportedTerrain(name, Optional.of(coverage), shown));
    }

    /**
     * Chooses a tile for each mask. Among several, prefers those that border on what this colour meets most often, and
     * then the highest probability.
     */
    private Map<Integer, Marking> byMask(int colour, int slots) {
        Function<Marking, List<Integer>> others = marking -> IntStream.range(0, SLOTS)
                .filter(slot -> (slots >> slot & 1) == 1)
                .map(slot -> marking.colours[slot])
                .filter(other -> other != colour)
                .distinct()
                .boxed()
                .toList();
        Map<List<Integer>, Long> meetings = markings.stream()
                .filter(marking -> marking.mask(colour) != 0)
                .collect(Collectors.groupingBy(others, Collectors.counting()));
        return markings.stream()
                .sorted(Comparator.comparingLong(marking -> -meetings.getOrDefault(others.apply(marking), 0L)))
                .collect(Collectors.toMap(
                        marking -> marking.mask(colour) & slots, marking -> marking, (first, second) -> first));
    }

    private CelSequence sequence(Marking marking) {
        return tileset.sequenceFor(marking.tile, marking.flip, set);
    }

    private boolean allows(Flip flip) {
        return flip.equals(Flip.NONE)
                || tileset.data()
                        .find("transformations")
                        .filter(allowed -> {
                            boolean horizontal = allowed.flag("hflip", false);
                            boolean vertical = allowed.flag("vflip", false);
                            return allowed.flag("rotate", false)
                                    ? isRotation(flip) || horizontal || vertical
                                    : !flip.isDiagonal()
                                            && (horizontal || !flip.isHorizontal())
                                            && (vertical || !flip.isVertical());
                        })
                        .isPresent();
    }

    /** Parses a wangid. Before Tiled 1.5 it was one hexadecimal number, with north in the lowest digit. */
    private static int[] colours(DataNode wangId) {
        int[] colours = wangId.text().matches("0x\\p{XDigit}{1,8}")
                ? IntStream.range(0, SLOTS)
                        .map(slot -> Integer.parseUnsignedInt(wangId.text().substring(2), 16) >>> 4 * slot & 15)
                        .toArray()
                : wangId.integers();
        if (colours.length != SLOTS) {
            throw wangId.refusal("a wangid has 8 numbers, not " + colours.length);
        }
        return colours;
    }

    /** Returns where a flip moves a slot of a tile's border. Slots count clockwise from north. */
    private static int slotAfter(Flip flip, int slot) {
        int first = flip.isDiagonal() ? 6 - slot : slot;
        int second = flip.isHorizontal() ? -first : first;
        return Math.floorMod(flip.isVertical() ? 4 - second : second, SLOTS);
    }

    private static boolean isRotation(Flip flip) {
        return !(flip.isHorizontal() ^ flip.isVertical() ^ flip.isDiagonal());
    }
}
