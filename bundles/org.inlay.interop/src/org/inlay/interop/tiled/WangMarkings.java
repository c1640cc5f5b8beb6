package org.inlay.interop.tiled;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.problems.Wording;
import org.inlay.interop.art.ImportedTerrain;
import org.inlay.interop.files.DataNode;
import org.inlay.sprites.values.Flip;

/**
 * The markings of a Tiled terrain set, with the tiles that carry each. A marking is the colour of each of eight slots
 * on a tile's border, clockwise from north. Colour 0 is none.
 */
final class WangMarkings {
    static final int SLOTS = 8;
    /** The flips in the order in which they stand in for a missing tile. */
    private static final List<Flip> FLIPS =
            List.of(Flip.NONE, Flip.H, Flip.V, Flip.HV, Flip.D, Flip.DH, Flip.DV, Flip.DHV);
    /** Tiles that have one marking under one flip, the likeliest first. */
    private record MarkedTiles(Flip flip, List<Integer> tiles) {}

    private final TiledTileset tileset;
    private final DataNode set;
    private final int slots;
    private final Map<List<Integer>, MarkedTiles> tilesByMarking = new LinkedHashMap<>();

    /** @param slots a mask of the slots that the set's type uses; the others read as 0 */
    WangMarkings(TiledTileset tileset, DataNode set, int slots, int colourCount) {
        this.tileset = tileset;
        this.set = set;
        this.slots = slots;
        ToIntFunction<DataNode> id = tile -> tile.integer("tileid", 0, Integer.MAX_VALUE);
        List<DataNode> tiles = set.items("wangtiles", "wangtile").stream()
                .sorted(Comparator.comparingDouble(tile -> -tileset.probability(id.applyAsInt(tile))))
                .toList();
        for (Flip flip : FLIPS.stream().filter(this::allows).toList()) {
            for (DataNode tile : tiles) {
                MarkedTiles same = tilesByMarking.computeIfAbsent(
                        flipped(parse(tile.get("wangid"), colourCount), flip),
                        first -> new MarkedTiles(flip, new ArrayList<>()));
                if (same.flip == flip && (same.tiles.isEmpty() || tileset.probability(id.applyAsInt(tile)) > 0)) {
                    same.tiles.add(id.applyAsInt(tile));
                }
            }
        }
    }

    /** All markings. Those of unflipped and of likelier tiles come first. */
    Set<List<Integer>> all() {
        return tilesByMarking.keySet();
    }

    /** Returns the marking that has one colour all round. */
    List<Integer> whole(int colour) {
        return IntStream.range(0, SLOTS)
                .mapToObj(slot -> (slots >> slot & 1) * colour)
                .toList();
    }

    /** Returns the colours in the slots that the set uses. */
    Set<Integer> coloursOf(List<Integer> marking) {
        return IntStream.range(0, SLOTS)
                .filter(slot -> (slots >> slot & 1) == 1)
                .mapToObj(marking::get)
                .collect(Collectors.toSet());
    }

    /** Returns a mask of the slots that have a colour. */
    static int maskOf(List<Integer> marking, int colour) {
        return IntStream.range(0, SLOTS)
                .filter(slot -> marking.get(slot) == colour)
                .map(slot -> 1 << slot)
                .sum();
    }

    /** Returns the pictures for a marking. Asking for them adds their sequences to the tileset. */
    List<ImportedTerrain.WeightedSequence> picturesOf(List<Integer> marking) {
        MarkedTiles same = tilesByMarking.get(marking);
        return same.tiles.stream()
                .map(tile -> new ImportedTerrain.WeightedSequence(
                        tileset.sequenceFor(tile, same.flip, set),
                        same.tiles.size() == 1 ? 1 : tileset.probability(tile)))
                .toList();
    }

    private List<Integer> flipped(int[] colours, Flip flip) {
        int[] moved = new int[SLOTS];
        for (int slot = 0; slot < SLOTS; slot++) {
            int first = flip.isDiagonal() ? 6 - slot : slot;
            int second = flip.isHorizontal() ? -first : first;
            moved[Math.floorMod(flip.isVertical() ? 4 - second : second, SLOTS)] = (slots >> slot & 1) * colours[slot];
        }
        return IntStream.of(moved).boxed().toList();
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
    private static int[] parse(DataNode wangId, int colourCount) {
        int[] colours = wangId.text().matches("0x\\p{XDigit}{1,8}")
                ? IntStream.range(0, SLOTS)
                        .map(slot -> Integer.parseUnsignedInt(wangId.text().substring(2), 16) >>> 4 * slot & 15)
                        .toArray()
                : wangId.integers();
        if (colours.length != SLOTS) {
            throw wangId.refusal("a wangid has 8 numbers, not " + colours.length);
        }
        if (IntStream.of(colours).anyMatch(colour -> colour < 0 || colour > colourCount)) {
            throw wangId.refusal(
                    "a wangid names a colour that its set lacks; the set has " + Wording.count(colourCount, "colour"));
        }
        return colours;
    }

    private static boolean isRotation(Flip flip) {
        return !(flip.isHorizontal() ^ flip.isVertical() ^ flip.isDiagonal());
    }
}
