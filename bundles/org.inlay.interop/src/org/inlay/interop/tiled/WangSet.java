package org.inlay.interop.tiled;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.core.problems.Wording;
import org.inlay.interop.art.ImportedTerrain;
import org.inlay.interop.files.DataNode;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.model.Direction;

/**
 * Makes a terrain from each colour of a Tiled terrain set. In an edge or mixed set, Tiled colours a tile's own border,
 * while a context asks about the neighbours. The two agree if the border has a colour exactly towards the neighbours of
 * that terrain.
 */
final class WangSet {
    private static final int MAX_COLOURS = 254;
    private static final Map<String, Integer> SLOTS_BY_TYPE =
            Map.of("corner", 0b1010_1010, "edge", 0b0101_0101, "mixed", 0b1111_1111);
    private final ImportSource source;
    private final DataNode set;
    private final String type;
    private final Coverage coverage;
    private final WangMarkings markings;
    /** The terrain's name for each colour. A colour that is left out is removed. */
    private final Map<Integer, String> names = new TreeMap<>();

    private final int colourCount;

    /** @param taken the names of the file's other terrains; takes the new ones */
    WangSet(ImportSource source, TiledTileset tileset, DataNode set, Set<String> taken) {
        this.source = source;
        this.set = set;
        this.type = set.keyword("type", "mixed");
        this.coverage = type.equals("edge") ? Coverage.EDGES : Coverage.BLOB;
        if (!SLOTS_BY_TYPE.containsKey(type)) {
            throw set.refusal("a terrain set is of the type corner, edge or mixed, not " + Wording.quote(type));
        }
        List<DataNode> colours = set.items("colors", "wangcolor");
        this.colourCount = colours.size();
        if (Stream.concat(Stream.of(set), colours.stream())
                .anyMatch(owner -> !owner.childrenOf("properties").isEmpty()
                        || !owner.text("class", "").isEmpty())) {
            source.warn(
                    set.location(),
                    "the classes and properties of the terrain set " + Wording.quote(set.text("name", ""))
                            + " are left out");
        }
        if (colourCount > MAX_COLOURS) {
            throw set.refusal("a terrain set has at most " + MAX_COLOURS + " colours");
        }
        for (int colour = 1; colour <= colourCount; colour++) {
            names.put(
                    colour,
                    Names.unique(
                            (tileset.group() + " " + set.text("name", "")
                                            + (colourCount == 1
                                                    ? ""
                                                    : " "
                                                            + colours.get(colour - 1)
                                                                    .text("name", String.valueOf(colour))))
                                    .strip(),
                            name -> !taken.add(name)));
        }
        // A set from before Tiled 1.5 lists its colours in another way, and gives no terrain.
        this.markings =
                new WangMarkings(tileset, set, SLOTS_BY_TYPE.get(type), colourCount == 0 ? MAX_COLOURS : colourCount);
    }

    List<ImportedTerrain> terrains(SpriteEngine engine) {
        if (type.equals("corner") && engine.seesDiagonals()) {
            return cornerTerrains();
        }
        Set<Integer> plain = new HashSet<>();
        for (int colour : List.copyOf(names.keySet())) {
            whyNoBorders(colour, engine).ifPresent(reason -> {
                boolean isKept = markings.all().contains(markings.whole(colour));
                warn(colour, (isKept ? "becomes a tile without its borders: " : "is left out: ") + reason);
                if (isKept) {
                    plain.add(colour);
                } else {
                    names.remove(colour);
                }
            });
        }
        return names.keySet().stream()
                .map(colour -> plain.contains(colour)
                        ? terrain(colour, Optional.empty(), Map.of(Map.of(), markings.whole(colour)))
                        : hasOneSurrounding(colour) ? byOwnNeighbours(colour) : byNamedNeighbours(colour))
                .toList();
    }

    /**
     * A meeting of several colours belongs to the last of them. A colour that has no tile to itself is no terrain, and
     * counts as none.
     */
    private List<ImportedTerrain> cornerTerrains() {
        for (int colour : List.copyOf(names.keySet())) {
            if (markingsWith(colour).noneMatch(marking -> Set.of(0, colour).containsAll(marking))) {
                warn(colour, "is left out: no tile shows it alone");
                names.remove(colour);
            }
        }
        Map<Integer, Map<Map<Direction, String>, List<Integer>>> cases = new TreeMap<>();
        markings.all().stream()
                .sorted(Comparator.comparing(marking -> !isNamed(marking)))
                .forEach(marking -> marking.stream()
                        .filter(names::containsKey)
                        .max(Integer::compare)
                        .ifPresent(colour -> cases.computeIfAbsent(colour, first -> new LinkedHashMap<>())
                                .putIfAbsent(around(marking, slot -> true), marking)));
        return names.keySet().stream()
                .map(colour -> new ImportedTerrain(
                        names.get(colour), Optional.empty(), Optional.of(colour), casesOf(cases.get(colour))))
                .toList();
    }

    private Optional<String> whyNoBorders(int colour, SpriteEngine engine) {
        int all = Terrains.cases(coverage).size();
        int present = all - missingMasks(colour).size();
        return !type.equals("corner") && 2 * present < all
                ? Optional.of("it has only " + present + " of the " + all + " cases that neighbours tell apart")
                : Optional.of("the project's engine has no diagonal neighbours")
                        .filter(reason -> coverage == Coverage.BLOB && !engine.seesDiagonals());
    }

    private List<Integer> missingMasks(int colour) {
        Set<Integer> found = markings.all().stream()
                .map(marking -> WangMarkings.maskOf(marking, colour))
                .collect(Collectors.toSet());
        return Terrains.cases(coverage).stream()
                .filter(mask -> !found.contains(mask))
                .toList();
    }

    /**
     * Whether one picture serves wherever a colour ends: it borders only on nothing, or only on the other colour of
     * two.
     */
    private boolean hasOneSurrounding(int colour) {
        Set<Integer> met = coloursMet(colour);
        return met.equals(Set.of(0, colour)) || colourCount == 2 && !met.contains(0);
    }

    private ImportedTerrain byOwnNeighbours(int colour) {
        Set<Integer> met = coloursMet(colour);
        Map<Integer, List<Integer>> found = new HashMap<>();
        markings.all().stream()
                .filter(marking -> met.containsAll(markings.coloursOf(marking)))
                .forEach(marking -> found.putIfAbsent(WangMarkings.maskOf(marking, colour), marking));
        List<Integer> missing = Terrains.cases(coverage).stream()
                .filter(mask -> !found.containsKey(mask))
                .toList();
        if (!missing.isEmpty()) {
            warn(
                    colour,
                    "has no tile for " + Wording.count(missing.size(), "case") + " (masks "
                            + Wording.shortList(missing, 8) + "), so another stands in");
        }
        Map<Map<Direction, String>, List<Integer>> cases = new LinkedHashMap<>();
        Terrains.cases(coverage).stream()
                .filter(found::containsKey)
                .map(found::get)
                .forEach(marking -> cases.put(around(marking, slot -> marking.get(slot) == colour), marking));
        cases.putIfAbsent(Map.of(), cases.values().iterator().next());
        return terrain(colour, Optional.of(coverage), cases);
    }

    /**
     * Each case names the other terrains that its picture shows. It names the terrain itself only where that tells two
     * cases apart, so that the end of a map, or a terrain from elsewhere, gets no border.
     */
    private ImportedTerrain byNamedNeighbours(int colour) {
        Set<Integer> met = coloursMet(colour);
        Map<Map<Direction, String>, List<Integer>> cases = new LinkedHashMap<>();
        markings.all().stream()
                .filter(marking -> isNamed(marking)
                        && met.containsAll(markings.coloursOf(marking))
                        && cornersFollowSides(marking, colour))
                .forEach(marking -> {
                    IntPredicate isInnerCorner = slot -> coverage == Coverage.BLOB
                            && slot % 2 != 0
                            && at(marking, slot) != colour
                            && at(marking, slot - 1) == colour
                            && at(marking, slot + 1) == colour;
                    cases.putIfAbsent(
                            around(
                                    marking,
                                    slot -> marking.get(slot) == colour
                                            ? met.contains(0)
                                                    || isInnerCorner.test(slot - 1)
                                                    || isInnerCorner.test(slot + 1)
                                            : slot % 2 == 0 || isInnerCorner.test(slot)),
                            marking);
                });
        cases.putIfAbsent(
                Map.of(),
                markings.all().contains(markings.whole(colour))
                        ? markings.whole(colour)
                        : markingsWith(colour).findFirst().orElseThrow());
        // An engine may try contexts in the order in which they are listed.
        Map<Map<Direction, String>, List<Integer>> sorted = new LinkedHashMap<>();
        cases.keySet().stream()
                .sorted(Comparator.comparingInt(around -> -around.size()))
                .forEach(around -> sorted.put(around, cases.get(around)));
        return terrain(colour, Optional.empty(), sorted);
    }

    /**
     * Whether each corner beside another colour's side has the colour of such a side, since no context asks about that
     * corner.
     */
    private boolean cornersFollowSides(List<Integer> marking, int colour) {
        return coverage == Coverage.EDGES
                || IntStream.of(1, 3, 5, 7).allMatch(slot -> {
                    List<Integer> others = Stream.of(at(marking, slot - 1), at(marking, slot + 1))
                            .filter(side -> side != colour)
                            .toList();
                    return others.isEmpty() || others.contains(marking.get(slot));
                });
    }

    private static int at(List<Integer> marking, int slot) {
        return marking.get(Math.floorMod(slot, WangMarkings.SLOTS));
    }

    private boolean isNamed(List<Integer> marking) {
        return marking.stream().allMatch(colour -> colour == 0 || names.containsKey(colour));
    }

    private Stream<List<Integer>> markingsWith(int colour) {
        return markings.all().stream().filter(marking -> marking.contains(colour));
    }

    /** Returns the colours that share a tile with a colour, which is one of them. */
    private Set<Integer> coloursMet(int colour) {
        return markingsWith(colour)
                .flatMap(marking -> markings.coloursOf(marking).stream())
                .collect(Collectors.toSet());
    }

    private Map<Direction, String> around(List<Integer> marking, IntPredicate slots) {
        Map<Direction, String> around = new EnumMap<>(Direction.class);
        IntStream.range(0, WangMarkings.SLOTS)
                .filter(slot -> names.containsKey(marking.get(slot)))
                .filter(slots)
                .forEach(slot -> around.put(Direction.get(slot), names.get(marking.get(slot))));
        return around;
    }

    private ImportedTerrain terrain(
            int colour, Optional<Coverage> claimed, Map<Map<Direction, String>, List<Integer>> cases) {
        return new ImportedTerrain(names.get(colour), claimed, Optional.empty(), casesOf(cases));
    }

    private List<ImportedTerrain.Case> casesOf(Map<Map<Direction, String>, List<Integer>> cases) {
        return cases.entrySet().stream()
                .map(entry -> new ImportedTerrain.Case(entry.getKey(), markings.picturesOf(entry.getValue())))
                .toList();
    }

    private void warn(int colour, String outcome) {
        source.warn(set.location(), "the terrain " + Wording.quote(names.get(colour)) + " " + outcome);
    }
}
