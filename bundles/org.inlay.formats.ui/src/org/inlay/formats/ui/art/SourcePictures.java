package org.inlay.formats.ui.art;

import java.util.List;
import java.util.stream.IntStream;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.ImportedMap;
import org.inlay.interop.art.ImportedTerrain;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.model.TileLayer;
import org.inlay.sprites.values.Size;

/** Draws the still previews of what a source holds. */
final class SourcePictures {
    /** The maximum width and height, in pixels, of a picture that is composed for the preview. */
    private static final int LARGEST = 2048;

    private SourcePictures() {}

    /** @param row an {@link ImportedMap}, an {@link ImportedTerrain} or an {@link Artwork} */
    static Pixels of(Object row) {
        if (row instanceof ImportedMap importedMap) {
            return visibleCells(importedMap);
        }
        List<Cel> cels = row instanceof ImportedTerrain terrain
                ? terrain.cases().stream()
                        .map(shown -> shown.pictures()
                                .get(0)
                                .sequence()
                                .steps()
                                .get(0)
                                .cel())
                        .toList()
                : ((Artwork) row).cels();
        int width = cels.stream().mapToInt(cel -> cel.size().width()).max().orElseThrow() + 1;
        int height = cels.stream().mapToInt(cel -> cel.size().height()).max().orElseThrow() + 1;
        int columns =
                Math.max(1, Math.min(LARGEST / width, (int) Math.ceil(Math.sqrt(1.4 * cels.size() * height / width))));
        Surface surface = new Surface(
                Math.min(cels.size(), columns) * width,
                Math.min(LARGEST, (cels.size() + columns - 1) / columns * height));
        IntStream.range(0, cels.size())
                .forEach(i -> surface.draw(cels.get(i).pixels(), i % columns * width, i / columns * height));
        return surface.pixels();
    }

    private static Pixels visibleCells(ImportedMap map) {
        Size size = map.model().getSize();
        Size cell = map.cellSize();
        Surface surface = new Surface(
                Math.min(LARGEST, size.width() * cell.width()), Math.min(LARGEST, size.height() * cell.height()));
        MapLayers.all(map.model(), TileLayer.class).stream()
                .filter(MapLayers::isVisible)
                .map(map::cells)
                .forEach(cells -> IntStream.range(0, cells.size())
                        .filter(index -> cells.get(index) != null
                                && index % size.width() * cell.width() < LARGEST
                                && index / size.width() * cell.height() < LARGEST)
                        .forEach(index -> {
                            Pixels art = cells.get(index)
                                    .flip()
                                    .apply(cells.get(index).cel().pixels());
                            surface.draw(
                                    art,
                                    index % size.width() * cell.width(),
                                    (index / size.width() + 1) * cell.height() - art.height());
                        }));
        return surface.pixels();
    }
}
