package org.inlay.web;

import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.JsonText;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.interop.exporting.TileLoop;
import org.inlay.interop.exporting.TiledMembers;
import org.inlay.sprites.PhaseTimeline;
import org.inlay.sprites.collision.MapCollision;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.ObjectKinds;
import org.inlay.sprites.model.Blend;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.PictureShape;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.resolved.CellArt;
import org.inlay.sprites.resolved.LayerStyle;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.MapPainter;
import org.inlay.sprites.resolved.ObjectOutlines;
import org.inlay.sprites.resolved.ObjectPicture;
import org.inlay.sprites.resolved.ResolvedGrid;
import org.inlay.sprites.resolved.ResolvedLayer;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.Flip;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;

/**
 * A map as loops of pictures, with flips, scaling, rotation, tint and opacity applied, since the engines would each
 * apply those differently. Positions are from the top left of the map's picture.
 */
final class MapPictures {
    /**
     * A loop at a place.
     *
     * @param sprite the sprite whose class and properties a cell has
     */
    record Drawing(PictureLoop loop, int x, int y, Optional<Sprite> sprite) {}

    private static final Set<Blend> BLENDS = Set.of(Blend.NORMAL, Blend.ADD, Blend.MULTIPLY, Blend.SCREEN);
    private final ResolvedMap map;
    private final PixelArea bounds;
    private final Report report;
    private final Set<String> layerNames = new HashSet<>(Set.of("collision"));

    MapPictures(Project project, Ref ref, Report report) {
        this.map = new ResolvedMap(project, (BlockMap) project.get(ref));
        this.bounds = map.bounds();
        this.report = report;
    }

    ResolvedMap map() {
        return map;
    }

    Size size() {
        return new Size(bounds.width(), bounds.height());
    }

    void warn(String message) {
        report.addNotExported(map.art().project(), Ref.to(map.model()), message);
    }
    /** Returns the members that a layer has in both engines. Each call gives another name. */
    Map<String, Object> describe(ResolvedLayer layer) {
        LayerStyle style = layer.style();
        String wanted = Objects.requireNonNullElse(layer.source().getName(), "");
        String name = wanted;
        for (int number = 2; !layerNames.add(name); number++) {
            name = wanted + " " + number;
        }
        if (!BLENDS.contains(style.blend())) {
            warn("the layer " + Wording.quote(wanted) + " is drawn normally, since the engine lacks the blend mode "
                    + style.blend().getLiteral());
        }
        Map<String, Object> json = JsonText.object(
                "name",
                name,
                "visible",
                style.isVisible(),
                "mode",
                BLENDS.contains(style.blend()) ? style.blend() : Blend.NORMAL,
                "parallaxx",
                TiledMembers.number(style.parallax().x()),
                "parallaxy",
                TiledMembers.number(style.parallax().y()),
                "ySort",
                layer.isSorted());
        json.putAll(TiledMembers.of(layer.source(), "class"));
        return json;
    }
    /** Returns where a layer's first cell, or its origin, lies. */
    Pivot origin(ResolvedLayer layer) {
        Pivot shift = layer instanceof ResolvedGrid grid ? grid.shift() : new Pivot(0, 0);
        Position offset = layer.style().offset();
        return new Pivot(
                (int) Math.round(offset.x()) + shift.x() - bounds.x(),
                (int) Math.round(offset.y()) + shift.y() - bounds.y());
    }
    /** Passes on a layer's pictures, back to front, even if it is hidden. */
    void forEach(ResolvedLayer layer, Consumer<Drawing> sink) {
        if (layer instanceof ResolvedGrid grid) {
            drawGrid(grid, sink);
        } else if (layer instanceof ResolvedLayer.OfObjects objects) {
            objects.pictures().forEach(picture -> sink.accept(drawing(objects, picture)));
        } else {
            drawImage((ResolvedLayer.OfImage) layer, sink);
        }
    }
    /** Returns a layer's objects in Tiled's form. */
    List<Map<String, Object>> objects(ResolvedLayer.OfObjects layer) {
        Position offset = layer.style().offset().minus(new Position(bounds.x(), bounds.y()));
        return layer.source().getObjects().stream()
                .map(object -> TiledMembers.object(map.art().project(), object, offset))
                .toList();
    }
    /**
     * Returns all that stops characters, as Tiled's objects. Each has the box around it, and a polygon unless it fills
     * that box.
     */
    List<Map<String, Object>> collision() {
        List<Map<String, Object>> shapes = new ArrayList<>();
        int firstId = MapObjects.nextNumber(map.model());
        for (Path2D outline : new MapCollision(map).shapesIn(bounds)) {
            Rectangle2D box = outline.getBounds2D();
            for (List<Position> corners : ObjectOutlines.corners(outline)) {
                Map<String, Object> json = JsonText.object(
                        "id",
                        firstId + shapes.size(),
                        "name",
                        "",
                        "type",
                        "",
                        "x",
                        TiledMembers.number(box.getX() - bounds.x()),
                        "y",
                        TiledMembers.number(box.getY() - bounds.y()),
                        "width",
                        TiledMembers.number(box.getWidth()),
                        "height",
                        TiledMembers.number(box.getHeight()),
                        "rotation",
                        0,
                        "visible",
                        true);
                if (!new Area(outline).isRectangular()) {
                    json.put(
                            "polygon",
                            corners.stream()
                                    .map(corner -> JsonText.object(
                                            "x",
                                            TiledMembers.number(corner.x() - box.getX()),
                                            "y",
                                            TiledMembers.number(corner.y() - box.getY())))
                                    .toList());
                }
                shapes.add(json);
            }
        }
        return shapes;
    }

    Drawing drawing(ResolvedLayer.OfObjects layer, ObjectPicture first) {
        MapArt art = map.art();
        MapObject object = first.object();
        Pivot origin = origin(layer);
        List<PhaseTimeline> timelines = object.getShape() instanceof PictureShape shape
                ? art.timelinesOf(ObjectPicture.artOf(art, shape).orElseThrow())
                : ObjectKinds.ask(object.getShape(), kind -> kind.appearance(art.project(), object.getShape()))
                        .flatMap(look -> look.timeline(art.painter().playback()))
                        .stream()
                        .toList();
        return loop(timelines, Optional.empty(), time -> {
            ObjectPicture now = ObjectPicture.of(art, object, time).orElse(first);
            return new MapArt.Picture(
                    now.pixels().multiplied(layer.style().colour(now.opacity())),
                    origin.x() + now.x(),
                    origin.y() + now.y(),
                    now.nextChange());
        });
    }

    /** Returns a sprite as a cell shows it without a flip or a tint, from the cell's top left. */
    Drawing inCell(Sprite sprite) {
        return inCell(map.art().of(sprite, Flip.NONE), -1);
    }

    private Drawing inCell(CellArt shown, int colour) {
        return loop(
                map.art().timelinesOf(shown),
                map.art().baseSprite(shown),
                time -> map.art().picture(shown, map.cell(), time, colour, 1));
    }

    /** Draws each frame within the box around all of them. */
    private static Drawing loop(
            List<PhaseTimeline> timelines, Optional<Sprite> sprite, LongFunction<MapArt.Picture> pictures) {
        List<MapArt.Picture> frames = new ArrayList<>();
        TileLoop loop = TileLoop.of(
                timelines,
                time -> {
                    frames.add(pictures.apply(time));
                    return frames.get(frames.size() - 1).pixels();
                },
                time -> Optional.empty());
        PixelArea box = frames.stream()
                .map(MapArt.Picture::area)
                .reduce(PixelArea::union)
                .orElseThrow();
        return new Drawing(
                new PictureLoop(
                        frames.stream()
                                .map(frame -> new Surface(box.width(), box.height())
                                        .put(frame.pixels(), frame.x() - box.x(), frame.y() - box.y())
                                        .pixels())
                                .toList(),
                        loop.frames().stream().map(TileLoop.LoopFrame::micros).toList()),
                box.x(),
                box.y(),
                sprite);
    }

    private void drawGrid(ResolvedGrid grid, Consumer<Drawing> sink) {
        Size cell = map.cell();
        Pivot origin = origin(grid);
        Consumer<Drawing> target = grid.clip(new Pivot(
                        origin.x() - grid.shift().x(), origin.y() - grid.shift().y()))
                .map(clip -> clipped(sink, clip))
                .orElse(sink);
        Map<CellArt, Drawing> drawings = new IdentityHashMap<>();
        PixelArea whole = new PixelArea(
                0, 0, grid.size().width() * cell.width(), grid.size().height() * cell.height());
        new MapPainter(map, 0).forEachCell(grid, whole, (shown, column, row) -> {
            Drawing own = drawings.computeIfAbsent(
                    shown, first -> inCell(shown, grid.style().colour(1)));
            target.accept(new Drawing(
                    own.loop,
                    origin.x() + column * cell.width() + own.x,
                    origin.y() + row * cell.height() + own.y,
                    own.sprite));
        });
    }
    /** Cuts off what lies outside an area, as the outer half of the outermost cells of corner terrains does. */
    private static Consumer<Drawing> clipped(Consumer<Drawing> sink, PixelArea area) {
        return whole -> {
            PixelArea own = new PixelArea(whole.x, whole.y, whole.loop.width(), whole.loop.height());
            area.intersection(own)
                    .ifPresent(part -> (part.equals(own)
                                    ? Optional.of(whole.loop)
                                    : whole.loop.cut(new PixelArea(
                                            part.x() - whole.x, part.y() - whole.y, part.width(), part.height())))
                            .ifPresent(loop -> sink.accept(new Drawing(loop, part.x(), part.y(), whole.sprite))));
        };
    }
    /** A picture that repeats does so as far as the map reaches. */
    private void drawImage(ResolvedLayer.OfImage layer, Consumer<Drawing> sink) {
        Map<Pixels, PictureLoop> loops = new IdentityHashMap<>();
        LayerStyle style = layer.style();
        ResolvedLayer shown = new ResolvedLayer.OfImage(
                layer.source(),
                new LayerStyle(true, style.offset(), style.colour(), style.blend(), style.parallax()),
                layer.image(),
                layer.repeatsX(),
                layer.repeatsY());
        new MapPainter(map, 0)
                .forEachPicture(
                        shown,
                        bounds,
                        (art, x, y, mode) -> sink.accept(new Drawing(
                                loops.computeIfAbsent(art, PictureLoop::still),
                                x - bounds.x(),
                                y - bounds.y(),
                                Optional.empty())));
    }
}
