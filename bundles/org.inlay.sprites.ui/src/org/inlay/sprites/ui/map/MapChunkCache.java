package org.inlay.sprites.ui.map;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.widgets.Display;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.resolved.MapPainter;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.PixelArea;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.PackedColours;
import org.inlay.ui.widgets.ThemePalette;

/**
 * The picture of a map as square images that are ready to copy to the screen, for each zoom. A frame therefore costs
 * the same for any map, and an edit draws only the chunks that it touches.
 */
final class MapChunkCache {
    private static final int SIDE = 256;
    /** About 64 MB, and more than a 4K screen shows. */
    private static final int MAX_CHUNKS = 256;

    private static final int CHECKER_SHIFT = 3;
    /** Below this many screen pixels a cell, grid lines would hide the art. */
    private static final int MIN_GRID_PITCH = 6;
    /** Animations stand still when the picture is reduced by more than this. */
    private static final int MAX_ANIMATED_FACTOR = 2;

    /** All that decides a chunk's pixels, besides the map.
     * @param gridOrigin a corner of a cell in the map's pixels, if the grid shows
     * @param opacities for the layers that are dimmed */
    record Look(ThemePalette palette, Optional<Pivot> gridOrigin, Map<MapLayer, Double> opacities) {}

    private record Key(double zoom, int column, int row) {
        int enlargement() {
            return Math.max(1, (int) zoom);
        }

        int factor() {
            return Math.max(1, (int) Math.round(1 / zoom));
        }

        /** The chunk's area in the reduced picture. */
        PixelArea area() {
            int side = SIDE / enlargement();
            return new PixelArea(column * side, row * side, side, side);
        }
    }

    private record Chunk(Image image, long nextChange) {}

    private final Map<Key, Chunk> chunks = new LinkedHashMap<>(16, 0.75f, true);
    private ResolvedMap map;
    private Look look;

    /** Switches to a newer state of the map, and drops the chunks that differ in it. */
    void show(ResolvedMap next, Look nextLook) {
        Optional<List<PixelArea>> changes =
                map == null || !nextLook.equals(look) ? Optional.empty() : next.changesSince(map);
        map = next;
        look = nextLook;
        dropIf(key -> changes.map(areas -> areas.stream()
                        .anyMatch(area -> area.reduced(key.factor()).expanded(1).intersects(key.area())))
                .orElse(true));
    }

    void clear() {
        dropIf(key -> true);
        map = null;
    }

    /** Draws the chunks within the clip, and returns the time at which one of them next changes.
     * @param origin where the map's pixel 0,0 lies on the canvas */
    long paint(CanvasGraphics gc, Point origin, Rectangle area) {
        Key first = new Key(gc.zoom(), 0, 0);
        int pitch = first.area().width() * first.enlargement();
        Rectangle due = gc.clip().intersect(area).translate(-origin.x, -origin.y);
        long now = AnimationClock.micros();
        long nextChange = Long.MAX_VALUE;
        gc.graphics().setInterpolation(SWT.NONE);
        for (int row = Math.floorDiv(due.y, pitch); !due.isEmpty() && row * pitch < due.bottom(); row++) {
            for (int column = Math.floorDiv(due.x, pitch); column * pitch < due.right(); column++) {
                Chunk chunk = chunk(new Key(gc.zoom(), column, row), now);
                gc.graphics().drawImage(chunk.image(), origin.x + column * pitch, origin.y + row * pitch);
                nextChange = Math.min(nextChange, chunk.nextChange());
            }
        }
        return nextChange;
    }

    private Chunk chunk(Key key, long now) {
        Chunk chunk = chunks.get(key);
        if (chunk == null || chunk.nextChange() <= now) {
            Key dropped = chunk != null || chunks.size() < MAX_CHUNKS
                    ? key
                    : chunks.keySet().iterator().next();
            Optional.ofNullable(chunks.remove(dropped))
                    .ifPresent(old -> old.image().dispose());
            boolean isAnimated = key.factor() <= MAX_ANIMATED_FACTOR;
            MapPainter painter = new MapPainter(map, isAnimated ? now : 0)
                    .reducedBy(key.factor())
                    .faded(layer -> look.opacities().getOrDefault(layer, 1.0));
            chunk = new Chunk(
                    new Image(Display.getCurrent(), compose(key, painter.draw(key.area()), painter.bounds())),
                    isAnimated ? painter.nextChange() : Long.MAX_VALUE);
            chunks.put(key, chunk);
        }
        return chunk;
    }

    /**
     * Enlarges the art, lays it over the checkerboard and adds the grid. The result is opaque, which is quickest to
     * copy.
     */
    private ImageData compose(Key key, Pixels art, PixelArea bounds) {
        int enlargement = key.enlargement();
        int side = art.width() * enlargement;
        PixelArea area = key.area();
        boolean[] gridColumns = gridLines(key, area.x(), side, map.cell().width(), Pivot::x);
        boolean[] gridRows = gridLines(key, area.y(), side, map.cell().height(), Pivot::y);
        int[] checker = {rgb(look.palette().checkerLight()), rgb(look.palette().checkerDark())};
        int backdrop = rgb(look.palette().backdrop());
        ImageData data = new ImageData(side, side, 24, new PaletteData(0xFF0000, 0xFF00, 0xFF));
        for (int y = 0; y < side; y++) {
            int artY = y / enlargement;
            boolean isRowInside = area.y() + artY >= bounds.y() && area.y() + artY < bounds.bottom();
            for (int x = 0, at = y * data.bytesPerLine; x < side; x++) {
                int artX = x / enlargement;
                int colour = backdrop;
                if (isRowInside && area.x() + artX >= bounds.x() && area.x() + artX < bounds.right()) {
                    int pixel = art.argb(artX, artY);
                    colour = pixel >>> 24 == 255
                            ? pixel
                            : mix(
                                    checker[
                                            (area.x() * enlargement + x >> CHECKER_SHIFT
                                                            ^ area.y() * enlargement + y >> CHECKER_SHIFT)
                                                    & 1],
                                    pixel,
                                    pixel >>> 24);
                    // A line is darker than light art and lighter than dark art, so it shows on both.
                    colour = gridColumns[x] || gridRows[y]
                            ? mix(colour, (colour >> 8 & 255) > 110 ? 0 : -1, 56)
                            : colour;
                }
                data.data[at++] = (byte) (colour >> 16);
                data.data[at++] = (byte) (colour >> 8);
                data.data[at++] = (byte) colour;
            }
        }
        return data;
    }

    private boolean[] gridLines(Key key, int start, int side, int cell, ToIntFunction<Pivot> axis) {
        boolean[] lines = new boolean[side];
        look.gridOrigin().filter(origin -> cell * key.zoom() >= MIN_GRID_PITCH).ifPresent(origin -> {
            for (int at = 0; at < side; at += key.enlargement()) {
                lines[at] =
                        Math.floorMod((start + at / key.enlargement()) * key.factor() - axis.applyAsInt(origin), cell)
                                < key.factor();
            }
        });
        return lines;
    }

    private static int mix(int below, int above, int alpha) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= ((above >> shift & 255) * alpha + (below >> shift & 255) * (255 - alpha) + 127) / 255 << shift;
        }
        return mixed;
    }

    private static int rgb(Color colour) {
        return PackedColours.pack(colour.getRGB());
    }

    private void dropIf(Predicate<Key> isStale) {
        chunks.entrySet().removeIf(chunk -> {
            boolean drops = isStale.test(chunk.getKey());
            if (drops) {
                chunk.getValue().image().dispose();
            }
            return drops;
        });
    }
}
