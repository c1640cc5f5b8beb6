package org.inlay.godot.maps;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.inlay.core.problems.Wording;
import org.inlay.godot.GodotText;
import org.inlay.godot.maps.MapSceneFile.SceneNode;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Blend;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GroupLayer;
import org.inlay.sprites.model.ImageLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.resolved.LayerStyle;
import org.inlay.sprites.resolved.ResolvedGrid;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;

/** Writes a map's tree of layers as nodes. */
final class LayerNodes {
    /** How far a repeating image that scrolls at its own speed reaches beyond the map, in pixels. */
    private static final int SCROLL_MARGIN = 4096;

    private static final String PARALLAX_SCRIPT = """
# Written by Inlay. Changes to this file are lost at the next export.
# Godot scrolls by the view's top left corner, and Inlay by its middle.
extends Parallax2D

func _ready() -> void:
\tget_viewport().size_changed.connect(_fit_view)
\t_fit_view()

func _fit_view() -> void:
\tif is_inside_tree():
\t\tscroll_offset = get_viewport_rect().size / 2 * (Vector2.ONE - scroll_scale)
""";

    private final MapSceneFile scene;
    private final ResolvedMap map;
    private final GridNodes grids;

    LayerNodes(MapSceneFile scene, SharedTileSets tileSets) {
        this.scene = scene;
        this.map = scene.map();
        this.grids = new GridNodes(scene, tileSets);
    }

    Map<String, byte[]> write() {
        BlockMap model = map.model();
        PixelArea bounds = map.bounds();
        SceneNode root = scene.root()
                .set("texture_filter", 1)
                .set(
                        "metadata/bounds",
                        GodotText.call("Rect2", bounds.x(), bounds.y(), bounds.width(), bounds.height()));
        GodotProperties.setMetadata(root.section(), model);
        if (model.getBackground() != null) {
            scene.node(root, "Background", "Polygon2D")
                    .set("color", GodotText.colour(model.getBackground().argb()))
                    .set(
                            "polygon",
                            TileSetText.points(List.of(
                                    new Position(bounds.x(), bounds.y()),
                                    new Position(bounds.right(), bounds.y()),
                                    new Position(bounds.right(), bounds.bottom()),
                                    new Position(bounds.x(), bounds.bottom()))));
        }
        model.getLayers().forEach(layer -> add(root, layer, Position.ZERO));
        grids.addSolidCells(root);
        return scene.finish();
    }
    /** @param origin where the parent lies in the map */
    private void add(SceneNode parent, MapLayer layer, Position origin) {
        LayerStyle style = LayerStyle.of(layer);
        Position place = new Position(
                Math.round(style.offset().x()), Math.round(style.offset().y()));
        Position offset = place.minus(origin);
        SceneNode holder = layer instanceof GroupLayer || style.parallax().equals(new Position(1, 1))
                ? parent
                : scene.node(parent, layer.getName(), "Parallax2D")
                        .set("script", scene.script("parallax.gd", PARALLAX_SCRIPT))
                        .set(
                                "scroll_scale",
                                GodotText.vector(
                                        style.parallax().x(), style.parallax().y()));
        List<ResolvedGrid> own = map.gridsOf(layer);
        SceneNode node = own.size() == 1
                ? grids.add(holder, layer.getName(), own.get(0), offset)
                : scene.node(holder, layer.getName(), "Node2D").at(offset.x(), offset.y());
        node.styled(
                layer.isVisible(),
                layer.getTint() == null ? -1 : layer.getTint().argb(),
                layer.getOpacity());
        GodotProperties.setMetadata(node.section(), layer);
        if (!Set.of(Blend.NORMAL, Blend.ADD, Blend.MULTIPLY).contains(layer.getBlend())) {
            scene.warn("Godot has no blend mode " + layer.getBlend() + ", so the layer "
                    + Wording.quote(layer.getName()) + " is drawn normally");
        }
        if (layer instanceof GroupLayer group) {
            group.getLayers().forEach(inner -> add(node, inner, place));
        } else if (layer instanceof ObjectLayer objects) {
            node.set("y_sort_enabled", objects.isYSort());
            ObjectNodes nodes = new ObjectNodes(scene, objects, node);
            objects.getObjects().forEach(nodes::add);
        } else if (layer instanceof ImageLayer image && image.getImage() != null) {
            addImage(node, image, place, holder == parent ? 0 : SCROLL_MARGIN);
        } else if (own.size() > 1) {
            own.forEach(grid -> grids.add(
                    grid.face() == ResolvedGrid.Face.CORNERS ? clip(node, grid) : node,
                    grid.face().name().toLowerCase(Locale.ROOT),
                    grid,
                    grid.face() == ResolvedGrid.Face.CORNERS
                            ? new Position(0, grid.level() * map.cell().height())
                            : Position.ZERO));
        }
    }
    /** Cuts off the outer half of a dual grid's outermost cells. */
    private SceneNode clip(SceneNode parent, ResolvedGrid grid) {
        int top = -grid.level() * map.cell().height();
        return scene.node(parent, "clip", "Control")
                .set("clip_contents", true)
                .set("mouse_filter", 2)
                .set("offset_top", top)
                .set("offset_right", map.size().width() * map.cell().width())
                .set("offset_bottom", top + map.size().height() * map.cell().height());
    }

    private void addImage(SceneNode parent, ImageLayer layer, Position place, int margin) {
        SpritePainter painter = map.art().painter();
        Pixels pixels = layer.getImage() instanceof Sheet sheet
                ? painter.sheet(sheet)
                : layer.getImage() instanceof Sprite sprite ? painter.sprite(sprite) : painter.placeholder();
        SceneNode node = scene.blended(scene.node(parent, "image", "Sprite2D"), layer)
                .set("texture", scene.texture(pixels))
                .set("centered", false);
        if (layer.isRepeatX() || layer.isRepeatY()) {
            PixelArea area = map.bounds().expanded(margin);
            double left = layer.isRepeatX() ? area.x() - place.x() : 0;
            double top = layer.isRepeatY() ? area.y() - place.y() : 0;
            node.at(left, top)
                    .set("texture_repeat", 2)
                    .set("region_enabled", true)
                    .set(
                            "region_rect",
                            GodotText.call(
                                    "Rect2",
                                    left,
                                    top,
                                    layer.isRepeatX() ? area.width() : pixels.width(),
                                    layer.isRepeatY() ? area.height() : pixels.height()));
        }
    }
}
