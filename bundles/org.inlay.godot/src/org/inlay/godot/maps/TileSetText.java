package org.inlay.godot.maps;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.stream.DoubleStream;
import org.inlay.godot.GodotText;
import org.inlay.sprites.collision.CollisionOutlines;
import org.inlay.sprites.resolved.ObjectOutlines;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;

/** Writes the properties of a TileSet and of its atlas sources. */
final class TileSetText {
    static final double MICROS_PER_SECOND = 1e6;

    private TileSetText() {}
    /** Writes what every TileSet has: its size, a physics layer and the layers of custom data. */
    static void begin(GodotText.Section tileSet, Size cell) {
        tileSet.set("tile_size", GodotText.call("Vector2i", cell.width(), cell.height()))
                .set("physics_layer_0/collision_layer", 1);
        // The types are Godot's numbers for String and Dictionary.
        tileSet.set("custom_data_layer_0/name", "class")
                .set("custom_data_layer_0/type", 4)
                .set("custom_data_layer_1/name", "properties")
                .set("custom_data_layer_1/type", 27);
    }
    /** @param terrainSet the number of the set that the tiles with peering bits belong to */
    static void source(GodotText.Section source, SourceImage image, GodotText.Literal texture, int terrainSet) {
        PixelArea box = image.box();
        Size cell = image.cell();
        source.set("texture", texture)
                .set("texture_region_size", GodotText.call("Vector2i", box.width(), box.height()));
        int across = (cell.width() - box.width()) / 2 - box.x();
        int down = (cell.height() - box.height()) / 2 - box.y();
        for (AtlasTile tile : image.tiles()) {
            String at = tile.at().column() + ":" + tile.at().row() + "/";
            animation(source, at, image, image.durations(tile));
            source.set(at + "0", 0);
            String key = at + "0/";
            if (across != 0 || down != 0) {
                source.set(key + "texture_origin", GodotText.call("Vector2i", across, down));
            }
            source.set(key + "y_sort_origin", cell.height() / 2 + tile.footRows() * cell.height());
            if (tile.weight() != 1) {
                source.set(key + "probability", Math.max(0, tile.weight()));
            }
            tile.peering().ifPresent(bits -> {
                source.set(key + "terrain_set", terrainSet).set(key + "terrain", 0);
                bits.forEach(bit -> source.set(key + "terrains_peering_bit/" + bit, 0));
            });
            List<GodotText.Literal> polygons = polygons(
                    tile.solid().isEmpty()
                            ? CollisionOutlines.ofCell(image.art(), tile.art(), cell)
                            : tile.solid().stream()
                                    .<Path2D>map(Path2D.Double::new)
                                    .toList(),
                    AffineTransform.getTranslateInstance(-cell.width() / 2.0, -cell.height() / 2.0));
            for (int index = 0; index < polygons.size(); index++) {
                source.set(key + "physics_layer_0/polygon_" + index + "/points", polygons.get(index));
            }
            image.art().baseSprite(tile.art()).ifPresent(sprite -> {
                if (sprite.getClass_() != null) {
                    source.set(key + "custom_data_0", sprite.getClass_());
                }
                if (!sprite.getProperties().isEmpty()) {
                    source.set(key + "custom_data_1", GodotProperties.of(sprite.getProperties()));
                }
            });
        }
    }
    /**
     * Returns closed outlines as arrays of points. Those without three distinct corners are left out, since Godot
     * refuses them.
     */
    static List<GodotText.Literal> polygons(List<Path2D> outlines, AffineTransform transform) {
        return outlines.stream()
                .flatMap(outline -> ObjectOutlines.corners(new Path2D.Double(outline, transform)).stream())
                .map(corners -> corners.stream().map(Position::tidy).distinct().toList())
                .filter(corners -> corners.size() > 2)
                .map(TileSetText::points)
                .toList();
    }

    static GodotText.Literal points(List<Position> points) {
        return GodotText.call(
                "PackedVector2Array",
                points.stream()
                        .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                        .toArray());
    }

    private static void animation(GodotText.Section source, String at, SourceImage image, List<Long> durations) {
        if (durations.size() > 1) {
            source.set(at + "animation_columns", image.frameColumns())
                    .set(
                            at + "animation_separation",
                            GodotText.call(
                                    "Vector2i",
                                    image.grid().width() - 1,
                                    image.grid().height() - 1));
            for (int frame = 0; frame < durations.size(); frame++) {
                source.set(at + "animation_frame_" + frame + "/duration", durations.get(frame) / MICROS_PER_SECOND);
            }
        }
    }
}
