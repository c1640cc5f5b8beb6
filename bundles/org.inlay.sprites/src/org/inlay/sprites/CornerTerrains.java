package org.inlay.sprites;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EReference;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.CornerCase;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Tile;

/**
 * The cases of corner terrains. Corners are always listed as NW, NE, SW, SE, with null for none. A mask has a bit for
 * each corner that holds a terrain: NW is 1, NE is 2, SW is 4 and SE is 8. A tile's own set has a case for each of the
 * 15 masks. A case that names several tiles is a meeting.
 */
public final class CornerTerrains {
    public static final int NW = 1;
    public static final int NE = 2;
    public static final int SW = 4;
    public static final int SE = 8;
    /** The mask of a terrain's interior. */
    public static final int FULL = 15;
    /** The masks of a tile's own set, the full one first. */
    public static final List<Integer> MASKS =
            IntStream.range(0, FULL).map(index -> FULL - index).boxed().toList();
    /** The references of a case to its corners, in the order of the bits. */
    public static final List<EReference> CORNERS = List.of(
            SpritesPackage.Literals.CORNER_CASE__NW,
            SpritesPackage.Literals.CORNER_CASE__NE,
            SpritesPackage.Literals.CORNER_CASE__SW,
            SpritesPackage.Literals.CORNER_CASE__SE);

    private CornerTerrains() {}
    /**
     * Whether a tile has corner cases, or has no contexts and counts as a tile that has corner cases. False for null.
     */
    public static boolean isCorner(Tile tile) {
        return tile != null && !Tiles.drawnAs(tile).getCorners().isEmpty();
    }
    /** Returns a new case of a tile's own set, with a layer of each animation. It is not yet in the tile. */
    public static CornerCase newCase(Tile tile, int mask, List<Animation> layers) {
        return newCase(corners(tile, mask), layers);
    }
    /** Returns a new case for any four corners. */
    public static CornerCase newCase(List<Tile> corners, List<Animation> layers) {
        CornerCase created = SpritesFactory.eINSTANCE.createCornerCase();
        for (int index = 0; index < CORNERS.size(); index++) {
            created.eSet(CORNERS.get(index), corners.get(index));
        }
        layers.forEach(animation -> created.getLayers().add(TileEdits.newLayer(animation)));
        return created;
    }
    /** Returns four corners that hold a tile where a mask has a bit. */
    public static List<Tile> corners(Tile tile, int mask) {
        return IntStream.range(0, CORNERS.size())
                .mapToObj(index -> (mask >> index & 1) == 1 ? tile : null)
                .toList();
    }

    public static List<Tile> corners(CornerCase drawn) {
        return Arrays.asList(drawn.getNw(), drawn.getNe(), drawn.getSw(), drawn.getSe());
    }
    /** Returns the mask of the corners that a case names. */
    public static int maskOf(CornerCase drawn) {
        List<Tile> corners = corners(drawn);
        return IntStream.range(0, CORNERS.size())
                .filter(index -> corners.get(index) != null)
                .map(index -> 1 << index)
                .sum();
    }
    /** Whether a case names more than one tile. */
    public static boolean isMeeting(CornerCase drawn) {
        return corners(drawn).stream()
                        .filter(Objects::nonNull)
                        .map(Tiles::key)
                        .distinct()
                        .count()
                > 1;
    }
    /** Returns the case of a tile's own set for a mask. */
    public static Optional<CornerCase> find(Tile tile, int mask) {
        return find(tile, corners(tile, mask));
    }
    /** Returns the first case of a tile that names exactly these corners. */
    public static Optional<CornerCase> find(Tile tile, List<Tile> corners) {
        List<Object> wanted = keys(corners);
        return tile.getCorners().stream()
                .filter(drawn -> keys(corners(drawn)).equals(wanted))
                .findFirst();
    }
    /** Returns the masks for which neither a tile nor one that it counts as has a case. */
    public static List<Integer> missingMasks(Tile tile) {
        return MASKS.stream()
                .filter(mask -> Tiles.chain(tile).stream()
                        .allMatch(owner -> find(owner, mask).isEmpty()))
                .toList();
    }
    /** Returns the cases that are drawn for four corners, bottom first. */
    public static List<CornerCase> stack(List<Tile> corners) {
        return new CornerStacker().stack(corners);
    }
    /**
     * Returns the corners that a block shows: its own tile, then those to the east, south and south-east. A neighbour
     * that is no corner terrain counts as the block's own tile.
     */
    public static List<Tile> onBlock(Tile tile, Neighbourhood around) {
        return Stream.concat(
                        Stream.of(tile),
                        Stream.of(Direction.E, Direction.S, Direction.SE)
                                .map(around.neighbours()::get)
                                .map(other -> isCorner(other) ? other : tile))
                .toList();
    }
    /** A mask as its corners: {@code {NW SE}}. */
    public static String describe(int mask) {
        return IntStream.range(0, CORNERS.size())
                .filter(index -> (mask >> index & 1) == 1)
                .mapToObj(CornerTerrains::nameOf)
                .collect(Collectors.joining(" ", "{", "}"));
    }
    /** Corners in words: {@code NW grass, NE grass, SW water, SE empty}. */
    public static String describe(List<Tile> corners) {
        return IntStream.range(0, CORNERS.size())
                .mapToObj(index ->
                        nameOf(index) + " " + (corners.get(index) == null ? "empty" : Tiles.nameOf(corners.get(index))))
                .collect(Collectors.joining(", "));
    }

    static List<Object> keys(List<Tile> corners) {
        return corners.stream().map(Tiles::key).toList();
    }

    private static String nameOf(int corner) {
        return CORNERS.get(corner).getName().toUpperCase(Locale.ROOT);
    }
}
