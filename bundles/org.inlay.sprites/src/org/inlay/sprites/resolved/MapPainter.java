package org.inlay.sprites.resolved;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.graphics.aseprite.BlendMode;
import org.inlay.sprites.model.CellOrder;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.values.Colour;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;

/**
 * Draws any part of a map at one moment, at a cost that follows the size of that part. Editors, thumbnails and
 * {@code inlay render} all use it. Text and plain shapes are no part of the picture.
 */
public final class MapPainter {
    /** Takes pictures, back to front, each with the position of its top left corner. */
    public interface PictureSink {
        void accept(Pixels art, int x, int y, BlendMode mode);
    }

    /** Takes the cells of a grid that show something, back to front. */
    public interface CellSink {
        void accept(CellArt art, int column, int row);
    }

    /** Chooses what to draw, by layer and by the y at which a thing of a sorted layer stands. */
    public interface DepthFilter {
        boolean accepts(ResolvedLayer layer, double foot);
    }

    private final ResolvedMap map;
    private final long micros;
    private final int overhang;
    private int factor = 1;
    private Position viewCentre = Position.ZERO;
    private ToDoubleFunction<MapLayer> opacity = layer -> 1;
    private DepthFilter filter;
    private long nextChange = Long.MAX_VALUE;

    public MapPainter(ResolvedMap map, long micros) {
        this.map = map;
        this.micros = micros;
        this.overhang = map.overhang();
    }

    /**
     * Makes the picture smaller by a whole factor. All areas and positions are then in pixels of the smaller picture.
     */
    public MapPainter reducedBy(int reduction) {
        factor = reduction;
        return this;
    }

    /** Moves the layers that have a parallax as for a view whose middle is at a point of the map. */
    public MapPainter seenFrom(Position centre) {
        viewCentre = centre;
        return this;
    }

    /**
     * Multiplies each layer's opacity. A layer whose factor is 0 is skipped, but its blocks still cover those below.
     */
    public MapPainter faded(ToDoubleFunction<MapLayer> factors) {
        opacity = factors;
        return this;
    }

    /** Draws only some things, and no background colour. */
    public MapPainter only(DepthFilter wanted) {
        filter = wanted;
        return this;
    }

    /** The area of the whole picture. */
    public PixelArea bounds() {
        return map.bounds().reduced(factor);
    }

    public Pixels draw(PixelArea area) {
        Surface surface = new Surface(area.width(), area.height());
        draw(surface, area);
        return surface.pixels();
    }

    /** Draws an area over a surface of its size. */
    public void draw(Surface surface, PixelArea area) {
        Colour background = map.model().getBackground();
        if (background != null && filter == null) {
            PixelArea whole = bounds();
            surface.draw(
                    Pixels.of(
                            area.width(),
                            area.height(),
                            (x, y) -> area.x() + x >= whole.x()
                                            && area.x() + x < whole.right()
                                            && area.y() + y >= whole.y()
                                            && area.y() + y < whole.bottom()
                                    ? background.argb()
                                    : 0),
                    0,
                    0);
        }
        forEachPicture(area, (art, x, y, mode) -> surface.draw(art, x - area.x(), y - area.y(), mode));
    }

    /** Draws the whole map, reduced by a power of two until no side is longer than the given one. */
    public static Pixels overview(ResolvedMap map, int longestSide) {
        PixelArea whole = map.bounds();
        int factor = 1;
        while (Math.max(whole.width(), whole.height()) / factor > longestSide) {
            factor *= 2;
        }
        MapPainter painter = new MapPainter(map, 0).reducedBy(factor);
        return painter.draw(painter.bounds());
    }

    /** Draws the map without the levels above one, as for a player in a cave. They still cover what is under them. */
    public static Pixels cutAway(ResolvedMap map, int topLevel, long micros) {
        PixelArea whole = map.bounds();
        int top = Math.max(whole.y(), -topLevel * map.cell().height());
        return new MapPainter(map, micros)
                .faded(layer -> layer instanceof GridLayer grid && grid.getLevel() > topLevel ? 0 : 1)
                .draw(new PixelArea(0, top, whole.width(), whole.bottom() - top));
    }

    /** Passes the sink every picture that may show within an area, back to front. */
    public void forEachPicture(PixelArea area, PictureSink sink) {
        map.layers().forEach(layer -> forEachPicture(layer, area, sink));
    }

    /** Passes the sink the pictures of one layer, unless that is hidden. */
    public void forEachPicture(ResolvedLayer layer, PixelArea area, PictureSink sink) {
        LayerStyle style = layer.style();
        int colour = style.colour(opacity.applyAsDouble(layer.source()));
        if (!style.isVisible()
                || colour >>> 24 == 0
                || filter != null && !layer.isSorted() && !filter.accepts(layer, 0)) {
            return;
        }
        Position offset = style.offset()
                .plus(new Position(
                        viewCentre.x() * (1 - style.parallax().x()),
                        viewCentre.y() * (1 - style.parallax().y())));
        Pivot origin = new Pivot((int) Math.round(offset.x()), (int) Math.round(offset.y()));
        if (layer instanceof ResolvedGrid grid) {
            drawGrid(grid, origin, colour, area, sink);
        } else if (layer instanceof ResolvedLayer.OfObjects objects) {
            drawObjects(objects, origin, area, sink);
        } else {
            drawImage((ResolvedLayer.OfImage) layer, origin, colour, area, sink);
        }
    }

    /**
     * Returns the time in microseconds at which anything drawn so far next changes its frame, or {@code Long.MAX_VALUE}
     * if nothing is animated.
     */
    public long nextChange() {
        return nextChange;
    }

    public boolean drewPlaceholder() {
        return map.art().painter().drewPlaceholder();
    }

    /**
     * Passes the sink the cells whose art may show within an area.
     *
     * @param area in pixels of the full-size picture, from the top left of the grid's first cell
     */
    public void forEachCell(ResolvedGrid grid, PixelArea area, CellSink sink) {
        CellOrder order = map.model().getCellOrder();
        int[] columns = cells(
                area.x(),
                area.width(),
                map.cell().width(),
                grid.size().width(),
                order == CellOrder.LEFT_DOWN || order == CellOrder.LEFT_UP);
        int[] rows = cells(
                area.y(),
                area.height(),
                map.cell().height(),
                grid.size().height(),
                order == CellOrder.RIGHT_UP || order == CellOrder.LEFT_UP);
        for (int row : rows) {
            for (int column : columns) {
                CellArt art = grid.at(column, row);
                if (art != null) {
                    sink.accept(art, column, row);
                }
            }
        }
    }

    private void drawGrid(ResolvedGrid grid, Pivot origin, int colour, PixelArea area, PictureSink sink) {
        Size cell = map.cell();
        int left = origin.x() + grid.shift().x();
        int top = origin.y() + grid.shift().y();
        boolean isFiltered = filter != null && grid.isSorted();
        BlendMode mode = grid.style().blendMode();
        PictureSink target = grid.clip(origin)
                .map(clip -> clipped(sink, clip.reduced(factor)))
                .orElse(sink);
        Map<CellArt, MapArt.Picture> pictures = new IdentityHashMap<>();
        forEachCell(
                grid,
                new PixelArea(
                        area.x() * factor - left,
                        area.y() * factor - top,
                        area.width() * factor,
                        area.height() * factor),
                (art, column, row) -> {
                    if (!isFiltered
                            || filter.accepts(grid, origin.y() + (grid.footRow(column, row) + 1.0) * cell.height())) {
                        MapArt.Picture picture = pictures.get(art);
                        if (picture == null) {
                            picture = map.art().picture(art, cell, micros, colour, factor);
                            pictures.put(art, picture);
                            nextChange = Math.min(nextChange, picture.nextChange());
                        }
                        target.accept(
                                picture.pixels(),
                                Math.floorDiv(left + column * cell.width() + picture.x(), factor),
                                Math.floorDiv(top + row * cell.height() + picture.y(), factor),
                                mode);
                    }
                });
    }

    /**
     * Returns the columns or rows whose art may reach into a span of pixels. Where several cells share a pixel of the
     * reduced picture, only some are taken.
     */
    private int[] cells(int start, int length, int pitch, int count, boolean isReversed) {
        int step = Math.max(1, factor / pitch);
        int margin = overhang + (factor == 1 ? 0 : factor);
        int first = Math.max(0, Math.floorDiv(start - margin, pitch)) / step;
        int last = Math.floorDiv(Math.min(count - 1, Math.floorDiv(start + length - 1 + margin, pitch)), step);
        return IntStream.rangeClosed(first, last)
                .map(index -> (isReversed ? first + last - index : index) * step)
                .toArray();
    }

    private void drawObjects(ResolvedLayer.OfObjects layer, Pivot origin, PixelArea area, PictureSink sink) {
        Position offset = new Position(origin.x(), origin.y());
        for (ObjectPicture first : layer.pictures()) {
            if (first.reach(offset).reduced(factor).intersects(area)
                    && (filter == null || !layer.isSorted() || filter.accepts(layer, origin.y() + first.foot()))) {
                ObjectPicture picture = first.nextChange() == Long.MAX_VALUE
                        ? first
                        : ObjectPicture.of(map.art(), first.object(), micros).orElse(first);
                nextChange = Math.min(nextChange, picture.nextChange());
                sink.accept(
                        MapArt.reduce(picture.pixels(), factor)
                                .multiplied(layer.style()
                                        .colour(picture.opacity() * opacity.applyAsDouble(layer.source()))),
                        Math.floorDiv(origin.x() + picture.x(), factor),
                        Math.floorDiv(origin.y() + picture.y(), factor),
                        layer.style().blendMode());
            }
        }
    }

    private void drawImage(ResolvedLayer.OfImage layer, Pivot origin, int colour, PixelArea area, PictureSink sink) {
        Pixels image = map.art().image(layer.image(), colour, factor);
        for (int y :
                repeats(Math.floorDiv(origin.y(), factor), image.height(), area.y(), area.bottom(), layer.repeatsY())) {
            for (int x : repeats(
                    Math.floorDiv(origin.x(), factor), image.width(), area.x(), area.right(), layer.repeatsX())) {
                sink.accept(image, x, y, layer.style().blendMode());
            }
        }
    }

    private static int[] repeats(int origin, int pitch, int start, int end, boolean isRepeated) {
        return isRepeated
                ? IntStream.iterate(start - Math.floorMod(start - origin, pitch), at -> at < end, at -> at + pitch)
                        .toArray()
                : new int[] {origin};
    }

    /** Returns a sink that cuts off what lies outside an area. */
    private static PictureSink clipped(PictureSink sink, PixelArea area) {
        return (art, x, y, mode) -> area.intersection(new PixelArea(x, y, art.width(), art.height()))
                .ifPresent(part -> sink.accept(
                        part.width() == art.width() && part.height() == art.height()
                                ? art
                                : art.crop(part.x() - x, part.y() - y, part.width(), part.height()),
                        part.x(),
                        part.y(),
                        mode));
    }
}
