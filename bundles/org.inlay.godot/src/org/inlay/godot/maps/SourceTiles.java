package org.inlay.godot.maps;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Neighbour;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.model.Variant;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.Size;

/**
 * Lists the tiles of a sheet's or a terrain's atlas source, each at its home: a sprite's cell, or the place of a case
 * and a variant's position in it. {@link AtlasPlaces} decides where a tile lies in the end.
 */
final class SourceTiles {
    /** Godot's modes of a terrain set, in the order of their numbers. */
    enum Mode {
        CORNERS_AND_SIDES,
        CORNERS,
        SIDES
    }

    static final int SHEET_COLUMNS = 16;
    private static final int CASE_COLUMNS = 8;
    /** The rows that the 47 cases take for each of their variants. */
    static final int CASE_ROWS = 6;

    private static final int DIAGONALS = 0b1010_1010;
    private static final List<Integer> BLOB = Terrains.cases(Coverage.BLOB);
    private static final List<String> NEIGHBOUR_BITS = List.of(
            "top_side",
            "top_right_corner",
            "right_side",
            "bottom_right_corner",
            "bottom_side",
            "bottom_left_corner",
            "left_side",
            "top_left_corner");
    private static final List<String> CORNER_BITS =
            List.of("top_left_corner", "top_right_corner", "bottom_left_corner", "bottom_right_corner");

    private SourceTiles() {}

    static List<AtlasTile> of(MapArt art, EObject document, Size cell) {
        if (document instanceof Sheet sheet) {
            // A long strip fits into a texture only if it is cut into rows.
            boolean isOversize = sheet.getSprites().stream()
                    .anyMatch(sprite -> (sprite.getColumn() + 1L) * sheet.getCellWidth() > SourceImage.MAX_SIDE
                            || (sprite.getRow() + 1L) * sheet.getCellHeight() > SourceImage.MAX_SIDE);
            return sheet.getSprites().stream()
                    .filter(sprite -> sprite.getNumber() >= 0 && sprite.getRow() >= 0 && sprite.getColumn() >= 0)
                    .sorted(Comparator.comparingInt(Sprite::getNumber))
                    .map(sprite -> new AtlasTile(
                            isOversize
                                    ? new Cell(sprite.getNumber() / SHEET_COLUMNS, sprite.getNumber() % SHEET_COLUMNS)
                                    : Sheets.cellOf(sprite),
                            art.of(sprite, Flip.NONE),
                            sprite.getWeight(),
                            0,
                            List.of(),
                            Optional.empty()))
                    .toList();
        }
        Tile tile = (Tile) document;
        return CornerTerrains.isCorner(tile) ? ofCorners(art, tile, cell) : ofContexts(art, tile, cell);
    }

    /**
     * Returns what identifies a tile within its source, wherever it lies: a sprite's number, or a case's number and its
     * animations.
     */
    static String keyOf(AtlasTile atHome) {
        return atHome.art()
                .sprite()
                .map(sprite -> String.valueOf(sprite.getNumber()))
                .orElseGet(() -> atHome.at().row() % CASE_ROWS * CASE_COLUMNS
                        + atHome.at().column()
                        + atHome.art().stack().stream()
                                .map(animation -> "+"
                                        + Names.escaped(
                                                Names.key(Ref.to(animation).name())))
                                .collect(Collectors.joining()));
    }

    static Mode modeOf(Tile tile) {
        if (CornerTerrains.isCorner(tile)) {
            return Mode.CORNERS;
        }
        return Contexts.allDemands(tile)
                        .anyMatch(demand -> demand.getDirection().getValue() % 2 == 1)
                ? Mode.CORNERS_AND_SIDES
                : Mode.SIDES;
    }
    /** Whether a tile has pictures that a brush cannot choose by knowing only where the terrain continues. */
    static boolean hasOtherCases(Tile tile) {
        return tile.getCorners().stream().anyMatch(CornerTerrains::isMeeting)
                || others(tile).map(Contexts::describe).distinct().count() > 1;
    }

    private static Stream<Neighbour> others(Tile tile) {
        return Contexts.allDemands(tile).filter(demand -> !Tiles.chain(tile).contains(demand.getTile()));
    }

    private static List<AtlasTile> ofContexts(MapArt art, Tile tile, Size cell) {
        boolean isBlob = modeOf(tile) == Mode.CORNERS_AND_SIDES;
        boolean isPlain = Contexts.allDemands(tile).findAny().isEmpty();
        Optional<Tile> outside = Optional.ofNullable(tile.getAgainst())
                .or(() -> others(tile)
                        .map(Neighbour::getTile)
                        .filter(Objects::nonNull)
                        .findFirst());
        List<AtlasTile> tiles = new ArrayList<>();
        for (int mask : isPlain ? List.of(0) : Terrains.cases(isBlob ? Coverage.BLOB : Coverage.EDGES)) {
            // A case of sides alone lies where a blob's case without inner corners does, and a plain tile where its
            // interior does.
            int whole = isPlain ? BLOB.get(0) : Terrains.caseOf(Coverage.BLOB, isBlob ? mask : mask | DIAGONALS);
            Contexts.choose(SpriteEngine.of(art.project()), tile, Neighbourhood.ofCase(tile, whole, outside))
                    .winner()
                    .ifPresent(drawn -> tiles.addAll(ofCase(
                            art,
                            tile,
                            drawn,
                            BLOB.indexOf(whole),
                            bits(NEIGHBOUR_BITS, mask),
                            tile.isSolid()
                                    ? List.of(new Rectangle2D.Double(0, 0, cell.width(), cell.height()))
                                    : List.of())));
        }
        return tiles;
    }

    private static List<AtlasTile> ofCorners(MapArt art, Tile tile, Size cell) {
        List<AtlasTile> tiles = new ArrayList<>();
        double width = cell.width() / 2.0;
        double height = cell.height() / 2.0;
        for (int mask : CornerTerrains.MASKS) {
            List<Rectangle2D> quarters = IntStream.range(0, CORNER_BITS.size())
                    .filter(corner -> tile.isSolid() && (mask >> corner & 1) == 1)
                    .<Rectangle2D>mapToObj(
                            corner -> new Rectangle2D.Double(corner % 2 * width, corner / 2 * height, width, height))
                    .toList();
            Tiles.chain(tile).stream()
                    .flatMap(owner -> CornerTerrains.find(owner, mask).stream())
                    .findFirst()
                    .ifPresent(drawn -> tiles.addAll(
                            ofCase(art, tile, drawn, CornerTerrains.FULL - mask, bits(CORNER_BITS, mask), quarters)));
        }
        return tiles;
    }

    private static List<AtlasTile> ofCase(
            MapArt art, Tile tile, TerrainCase drawn, int index, List<String> bits, List<Rectangle2D> solid) {

        List<AtlasTile> tiles = new ArrayList<>();
        for (int picture = 0; picture <= drawn.getVariants().size(); picture++) {
            Variant variant = picture == 0 ? null : drawn.getVariants().get(picture - 1);
            List<Layer> layers = variant == null ? Tiles.layers(drawn) : variant.getLayers();

            if (!layers.isEmpty()) {
                tiles.add(new AtlasTile(
                        new Cell(picture * CASE_ROWS + index / CASE_COLUMNS, index % CASE_COLUMNS),
                        art.of(tile, layers),
                        variant == null ? drawn.getWeight() : variant.getWeight(),
                        0,
                        solid,
                        Optional.of(bits)));
            }
        }
        return tiles;
    }

    private static List<String> bits(List<String> names, int mask) {
        return IntStream.range(0, names.size())
                .filter(bit -> (mask >> bit & 1) == 1)
                .mapToObj(names::get)
                .toList();
    }
}
