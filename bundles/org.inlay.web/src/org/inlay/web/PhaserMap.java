package org.inlay.web;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.exchange.JsonText;
import org.inlay.core.exchange.Report;
import org.inlay.graphics.Atlas;
import org.inlay.graphics.Pixels;
import org.inlay.interop.exporting.TiledMembers;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.resolved.ObjectPicture;
import org.inlay.sprites.resolved.ResolvedLayer;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Size;

/**
 * One map in the part of Tiled's JSON that Phaser draws as Inlay does: no groups, one embedded tileset, and tiles of a
 * cell's size. Larger art is cut into such tiles. Where these overlap, a layer becomes several.
 */
final class PhaserMap {
    static final String TILES = "tiles.png";
    /** A tile, some columns and rows from the cell that holds a picture's top left. */
    private record CutTile(int gid, int column, int row) {}

    private final Ref ref;
    private final MapPictures pictures;
    private final Size cell;
    private final PhaserTileset tileset;
    private final PictureAtlas atlas;
    private final List<Map<String, Object>> layers = new ArrayList<>();

    PhaserMap(Project project, Ref ref, Report report) {
        this.ref = ref;
        this.pictures = new MapPictures(project, ref, report);
        this.cell = pictures.map().cell();
        this.tileset = new PhaserTileset(cell);
        this.atlas = new PictureAtlas(ref);
    }

    Map<String, byte[]> files() {
        BlockMap model = pictures.map().model();
        for (ResolvedLayer layer :
                Workers.over("Converting layers", pictures.map().layers())) {
            if (layer instanceof ResolvedLayer.OfObjects objects) {
                addObjects(objects);
            } else {
                addTiles(layer);
            }
        }
        Map<String, Integer> indices = indices();
        List<Map<String, Object>> collision = pictures.collision();
        addLayer(
                JsonText.object("name", "collision", "visible", false),
                "type",
                "objectgroup",
                "objects",
                collision,
                "draws",
                List.of());
        Map<String, Object> json = JsonText.object(
                "type",
                "map",
                "version",
                "1.10",
                "orientation",
                "orthogonal",
                "renderorder",
                "right-down",
                "width",
                pictures.size().width() / cell.width(),
                "height",
                pictures.size().height() / cell.height(),
                "tilewidth",
                cell.width(),
                "tileheight",
                cell.height(),
                "infinite",
                false,
                "nextlayerid",
                layers.size() + 1,
                "nextobjectid",
                MapObjects.nextNumber(model) + collision.size(),
                "tilesets",
                List.of(tileset.json(ref + "/tiles", TILES)),
                "indices",
                indices,
                "layers",
                layers,
                "pictures",
                atlas.loops());
        json.putAll(TiledMembers.of(model, "class"));
        Optional.ofNullable(model.getBackground())
                .ifPresent(colour -> json.put("background", WebExporter.colour(colour)));
        Atlas.Page page = tileset.page();
        if (Math.max(page.width(), page.height()) > PhaserTileset.SAFE_SIDE) {
            pictures.warn("the tiles of " + ref + " need an image of " + page.width() + "x" + page.height()
                    + ", which some devices cannot load; divide the map");
        }
        String folder = WebExporter.folderOf(ref);
        Map<String, byte[]> files = PhaserExporter.multiAtlas(atlas.pack(), folder);
        files.put(folder + TILES, page.png());
        files.put(folder + "map.json", JsonText.line(json));
        return files;
    }

    /**
     * Returns the tile of each sprite that the map uses and that lies within one cell, by the sprite's key. Adds that
     * tile if the map has the sprite only flipped or tinted.
     */
    private Map<String, Integer> indices() {
        Map<String, Integer> indices = new TreeMap<>();
        for (Sprite sprite : tileset.sprites()) {
            MapPictures.Drawing plain = pictures.inCell(sprite);
            if (plain.x() >= 0
                    && plain.y() >= 0
                    && plain.x() + plain.loop().width() <= cell.width()
                    && plain.y() + plain.loop().height() <= cell.height()) {
                cut(plain, new Pivot(plain.x(), plain.y()))
                        .forEach(tile -> indices.put(Ref.to(sprite).toString(), tile.gid));
            }
        }
        return indices;
    }

    private void addLayer(Map<String, Object> json, Object... members) {
        json.putAll(JsonText.object("id", layers.size() + 1, "x", 0, "y", 0, "opacity", 1));
        json.putAll(JsonText.object(members));
        layers.add(json);
    }

    private void addObjects(ResolvedLayer.OfObjects layer) {
        List<Map<String, Object>> draws = new ArrayList<>();
        for (ObjectPicture picture : layer.pictures()) {
            atlas.add(pictures.drawing(layer, picture))
                    .forEach(piece -> draws.add(JsonText.object(
                            "object",
                            picture.object().getNumber(),
                            "picture",
                            piece.number(),
                            "x",
                            piece.x(),
                            "y",
                            piece.y())));
        }
        addLayer(pictures.describe(layer), "type", "objectgroup", "objects", pictures.objects(layer), "draws", draws);
    }
    /** The layer's cells cover the map's picture, and keep the part of its offset that is less than a cell. */
    private void addTiles(ResolvedLayer layer) {
        Pivot origin = pictures.origin(layer);
        int left = -Math.floorMod(-origin.x(), cell.width());
        int top = -Math.floorMod(-origin.y(), cell.height());
        int width = (pictures.size().width() - left + cell.width() - 1) / cell.width();
        int height = (pictures.size().height() - top + cell.height() - 1) / cell.height();
        List<int[]> grids = new ArrayList<>(List.of(new int[width * height]));
        int[] depths = new int[width * height];
        Map<PictureLoop, Map<Pivot, List<CutTile>>> cuts = new IdentityHashMap<>();
        pictures.forEach(layer, drawing -> {
            int x = drawing.x() - left;
            int y = drawing.y() - top;
            for (CutTile tile : cuts.computeIfAbsent(drawing.loop(), first -> new HashMap<>())
                    .computeIfAbsent(
                            new Pivot(Math.floorMod(x, cell.width()), Math.floorMod(y, cell.height())),
                            within -> cut(drawing, within))) {
                int column = Math.floorDiv(x, cell.width()) + tile.column;
                int row = Math.floorDiv(y, cell.height()) + tile.row;
                if (column >= 0 && row >= 0 && column < width && row < height) {
                    int depth = depths[row * width + column]++;
                    if (depth == grids.size()) {
                        grids.add(new int[width * height]);
                    }
                    grids.get(depth)[row * width + column] = tile.gid;
                }
            }
        });
        grids.forEach(gids -> addLayer(
                pictures.describe(layer),
                "type",
                "tilelayer",
                "offsetx",
                left,
                "offsety",
                top,
                "width",
                width,
                "height",
                height,
                "data",
                JsonText.numbers(gids.length, index -> gids[index])));
    }
    /** @param within where the picture's top left lies in its cell */
    private List<CutTile> cut(MapPictures.Drawing drawing, Pivot within) {
        List<CutTile> tiles = new ArrayList<>();
        for (int row = 0; row * cell.height() < within.y() + drawing.loop().height(); row++) {
            for (int column = 0;
                    column * cell.width() < within.x() + drawing.loop().width();
                    column++) {
                Optional<PictureLoop> part = drawing.loop()
                        .cut(new PixelArea(
                                column * cell.width() - within.x(),
                                row * cell.height() - within.y(),
                                cell.width(),
                                cell.height()));
                if (part.isEmpty()
                        && drawing.sprite().isPresent()
                        && drawing.loop().width() == cell.width()
                        && drawing.loop().height() == cell.height()) { // An invisible tile may still carry properties.
                    part = Optional.of(PictureLoop.still(Pixels.transparent(cell.width(), cell.height())));
                }
                if (part.isPresent()) {
                    tiles.add(new CutTile(tileset.gidOf(part.get(), drawing.sprite()), column, row));
                }
            }
        }
        return tiles;
    }
}
