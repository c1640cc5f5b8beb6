package org.inlay.godot.maps;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.interop.exporting.TileLoop;
import org.inlay.sprites.resolved.CellArt;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Size;

/**
 * The image of one atlas source. Each tile's first frame lies at its coordinates. Further frames lie at the same place
 * in copies of the whole grid, so no tile moves when another gets an animation.
 */
final class SourceImage {
    /** The longest side of a texture that Godot loads. */
    static final int MAX_SIDE = 16_384;

    private static final long MAX_PIXELS = 32L << 20;
    private final MapArt art;
    private final Size cell;
    private final List<AtlasTile> tiles;
    private final Map<CellArt, List<Long>> durations = new HashMap<>();
    private final Size grid;
    private final PixelArea box;
    private final boolean hasFrames;
    /** @param tiles not empty */
    SourceImage(MapArt art, Size cell, List<AtlasTile> tiles) {
        this.art = art;
        this.cell = cell;
        this.tiles = tiles;
        tiles.forEach(tile -> durations.computeIfAbsent(tile.art(), shown -> durationsOf(art, shown)));
        grid = new Size(
                tiles.stream().mapToInt(tile -> tile.at().column()).max().orElseThrow() + 1,
                tiles.stream().mapToInt(tile -> tile.at().row()).max().orElseThrow() + 1);
        box = boxOf(art, cell, durations.keySet());
        hasFrames = fits(mostFrames());
    }
    /** Returns how long each frame of some art shows, in microseconds. */
    static List<Long> durationsOf(MapArt art, CellArt shown) {
        return TileLoop.of(art, shown).frames().stream()
                .map(TileLoop.LoopFrame::micros)
                .toList();
    }
    /**
     * Returns the area that all frames cover, from the cell's top left. It differs from the cell by an even number of
     * pixels, since Godot centres it there.
     */
    static PixelArea boxOf(MapArt art, Size cell, Collection<CellArt> arts) {
        PixelArea box = arts.stream()
                .flatMap(shown -> frames(art, cell, shown, durationsOf(art, shown)).stream())
                .map(MapArt.Picture::area)
                .reduce(PixelArea::union)
                .orElseThrow();
        return new PixelArea(
                box.x(),
                box.y(),
                box.width() + (box.width() + cell.width()) % 2,
                box.height() + (box.height() + cell.height()) % 2);
    }

    private static List<MapArt.Picture> frames(MapArt art, Size cell, CellArt shown, List<Long> lengths) {
        List<MapArt.Picture> frames = new ArrayList<>();
        long time = 0;
        for (long length : lengths) {
            frames.add(art.picture(shown, cell, time, -1, 1));
            time += length;
        }
        return frames;
    }

    MapArt art() {
        return art;
    }

    Size cell() {
        return cell;
    }

    List<AtlasTile> tiles() {
        return tiles;
    }
    /** The columns and rows that the first frames take. */
    Size grid() {
        return grid;
    }
    /** Where a tile's region lies, from its cell's top left. */
    PixelArea box() {
        return box;
    }
    /** Whether the first frames fit into a texture. */
    boolean fits() {
        return fits(1);
    }
    /** Whether all frames fit into a texture. Otherwise each tile has only its first. */
    boolean hasFrames() {
        return hasFrames;
    }
    /** How many copies of the grid lie side by side. */
    int frameColumns() {
        return columnsFor(hasFrames ? mostFrames() : 1);
    }

    List<Long> durations(AtlasTile tile) {
        return hasFrames ? durations.get(tile.art()) : List.of(0L);
    }

    Pixels draw() {
        int columns = frameColumns();
        int rows = hasFrames ? (mostFrames() + columns - 1) / columns : 1;
        Surface surface = new Surface(columns * grid.width() * box.width(), rows * grid.height() * box.height());
        for (AtlasTile tile : tiles) {
            int index = 0;
            for (MapArt.Picture frame : frames(art, cell, tile.art(), durations(tile))) {
                surface.put(
                        frame.pixels(),
                        (index % columns * grid.width() + tile.at().column()) * box.width() + frame.x() - box.x(),
                        (index / columns * grid.height() + tile.at().row()) * box.height() + frame.y() - box.y());
                index++;
            }
        }
        return surface.pixels();
    }

    private int mostFrames() {
        return durations.values().stream().mapToInt(List::size).max().orElseThrow();
    }

    private int columnsFor(int frames) {
        return (int) Math.max(1, Math.min(frames, MAX_SIDE / ((long) grid.width() * box.width())));
    }

    private boolean fits(int frames) {
        int columns = columnsFor(frames);
        long width = (long) columns * grid.width() * box.width();
        long height = (frames + columns - 1L) / columns * grid.height() * box.height();
        return width <= MAX_SIDE && height <= MAX_SIDE && width * height <= MAX_PIXELS;
    }
}
