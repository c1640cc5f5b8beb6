package org.inlay.godot.maps;

import java.awt.geom.Rectangle2D;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.inlay.core.problems.Wording;
import org.inlay.godot.GodotText;
import org.inlay.godot.maps.MapSceneFile.SceneNode;
import org.inlay.sprites.model.CellOrder;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.resolved.CellArt;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.ResolvedGrid;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;

/**
 * Writes grids as TileMapLayers. A grid uses the shared TileSet if that has all its pictures, and otherwise one of its
 * own within the scene.
 */
final class GridNodes {
    /** The most tiles in a source of a grid's own TileSet, and the most pixels that their frames may take. */
    private static final int SOURCE_TILES = 256;

    private static final long SOURCE_PIXELS = 1 << 20;
    /** A cell's art, with how many rows further down it is sorted. */
    private record Shown(CellArt art, int footRows) {}

    private final MapSceneFile scene;
    private final ResolvedMap map;
    private final Size cell;
    private final SharedTileSets shared;
    private int embeddedSources;

    GridNodes(MapSceneFile scene, SharedTileSets shared) {
        this.scene = scene;
        this.map = scene.map();
        this.cell = map.cell();
        this.shared = shared;
    }
    /** @param offset that of the grid's layer from the parent */
    SceneNode add(SceneNode parent, String name, ResolvedGrid grid, Position offset) {
        SceneNode node = scene.blended(scene.node(parent, name, "TileMapLayer"), grid.source())
                .at(offset.x() + grid.shift().x(), offset.y() + grid.shift().y());
        Set<Shown> all = new LinkedHashSet<>();
        int count = forEachCell(grid, (at, shown) -> all.add(shown));
        Map<Shown, CellTile> tiles = new HashMap<>();
        // The shared tiles of a solid corner terrain block by quarters, which would reach beyond the map.
        all.stream()
                .filter(shown -> shown.footRows == 0
                        && !(grid.face() == ResolvedGrid.Face.CORNERS
                                && shown.art.tile().filter(Tile::isSolid).isPresent()))
                .forEach(shown -> shared.find(shown.art, cell).ifPresent(tile -> tiles.put(shown, tile)));
        node.set(
                "tile_set",
                !all.isEmpty() && tiles.size() == all.size()
                        ? scene.text().external("TileSet", "../" + SharedTileSets.pathOf(cell) + ".tres")
                        : ownTileSet(all, tiles));
        ByteBuffer data = ByteBuffer.allocate(Short.BYTES * (1 + 6 * count))
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort((short) 0);
        forEachCell(grid, (at, shown) -> {
            CellTile tile = tiles.get(shown);
            for (int value : new int[] {
                at.column(),
                at.row(),
                tile.source(),
                tile.at().column(),
                tile.at().row(),
                tile.alternative()
            }) {
                data.putShort((short) value);
            }
        });
        node.set(
                "tile_map_data",
                new GodotText.Literal("PackedByteArray(\"" + Base64.getEncoder().encodeToString(data.array()) + "\")"));
        if (!grid.hasCollisionShapes()) {
            node.set("collision_enabled", false);
        }
        setOrder(node, grid, all);
        return node;
    }
    /**
     * Adds one body for the solid cells whose tiles do not block: those of blocks and of corner terrains. Like them, it
     * ignores a layer's level.
     */
    void addSolidCells(SceneNode root) {
        List<Rectangle2D> runs = map.grids()
                .flatMap(grid -> grid.runs((column, row) -> needsBody(grid, column, row)).stream())
                .toList();
        if (!runs.isEmpty()) {
            SceneNode body = scene.node(root, "SolidCells", "StaticBody2D");
            for (int index = 0; index < runs.size(); index++) {
                Rectangle2D run = runs.get(index);
                scene.node(body, "run" + index, "CollisionShape2D")
                        .at(run.getCenterX(), run.getCenterY())
                        .set("shape", scene.text().rectangleShape(run.getWidth(), run.getHeight()));
            }
        }
    }

    private boolean needsBody(ResolvedGrid grid, int column, int row) {
        if (!grid.isSolid(column, row)) {
            return false;
        }
        CellArt art = grid.hasCollisionShapes() ? grid.at(column, row) : null;
        return art == null || AtlasTile.solidOf(art, cell).isEmpty();
    }

    /** Godot draws row by row only when it sorts, so a layer whose pictures overlap is sorted too. */
    private void setOrder(SceneNode node, ResolvedGrid grid, Set<Shown> all) {
        CellOrder order = map.model().getCellOrder();
        boolean overlaps = !all.isEmpty()
                && !SourceImage.boxOf(
                                map.art(), cell, all.stream().map(Shown::art).toList())
                        .equals(new PixelArea(0, 0, cell.width(), cell.height()));
        if (grid.isSorted() || overlaps) {
            node.set("y_sort_enabled", true)
                    .set("y_sort_origin", -grid.shift().y())
                    .set("x_draw_order_reversed", order == CellOrder.LEFT_DOWN || order == CellOrder.LEFT_UP);
        }
        if (overlaps && (order == CellOrder.RIGHT_UP || order == CellOrder.LEFT_UP)) {
            scene.warn("Godot draws rows from north to south, so pictures that overlap in the layer "
                    + Wording.quote(grid.source().getName()) + " may differ");
        }
    }
    /** Visits the cells that show something, and returns their number. */
    private static int forEachCell(ResolvedGrid grid, BiConsumer<Cell, Shown> visitor) {
        int count = 0;
        for (int row = 0; row < grid.size().height(); row++) {
            for (int column = 0; column < grid.size().width(); column++) {
                CellArt art = grid.at(column, row);
                if (art != null) {
                    visitor.accept(
                            new Cell(row, column),
                            new Shown(art, grid.isSorted() ? grid.footRow(column, row) - row : 0));
                    count++;
                }
            }
        }
        return count;
    }
    /**
     * Embeds a TileSet whose pictures are already flipped and fitted, and puts each one's tile into a map. Pictures of
     * one size and length share a source.
     */
    private GodotText.Literal ownTileSet(Set<Shown> all, Map<Shown, CellTile> tiles) {
        MapArt art = map.art();
        List<GodotText.Literal> sources = new ArrayList<>();
        Map<List<Object>, List<Shown>> groups = all.stream()
                .collect(Collectors.groupingBy(
                        shown -> List.of(
                                SourceImage.boxOf(art, cell, List.of(shown.art)),
                                SourceImage.durationsOf(art, shown.art).size()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        groups.forEach((key, group) -> {
            PixelArea box = (PixelArea) key.get(0);
            int most = (int) Math.max(
                    1,
                    Math.min(SOURCE_TILES, SOURCE_PIXELS / ((long) box.width() * box.height() * (Integer) key.get(1))));
            for (int first = 0; first < group.size(); first += most) {
                List<AtlasTile> placed = new ArrayList<>();
                for (Shown shown : group.subList(first, Math.min(group.size(), first + most))) {
                    Cell at = new Cell(
                            placed.size() / SourceTiles.SHEET_COLUMNS, placed.size() % SourceTiles.SHEET_COLUMNS);
                    placed.add(new AtlasTile(
                            at, shown.art, 1, shown.footRows, AtlasTile.solidOf(shown.art, cell), Optional.empty()));
                    tiles.put(shown, new CellTile(sources.size(), at, Flip.NONE));
                }
                SourceImage image = new SourceImage(art, cell, placed);
                if (!image.hasFrames()) {
                    scene.warn("an animation is too large for one texture, so only its first frame is shown");
                }
                // A source belongs to one TileSet, so its name keeps it from being shared with an equal one.
                String name = "source " + embeddedSources++;
                sources.add(scene.text()
                        .embed(
                                "TileSetAtlasSource",
                                source -> TileSetText.source(
                                        source.set("resource_name", name), image, scene.texture(image.draw()), 0)));
            }
        });
        return scene.text().embed("TileSet", tileSet -> {
            TileSetText.begin(tileSet, cell);
            for (int id = 0; id < sources.size(); id++) {
                tileSet.set("sources/" + id, sources.get(id));
            }
        });
    }
}
