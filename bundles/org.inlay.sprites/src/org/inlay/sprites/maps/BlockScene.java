package org.inlay.sprites.maps;

import java.util.Collection;
import java.util.Optional;
import java.util.stream.IntStream;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Subtype;

/** A scene of blocks that a function places, with no overlays. */
public record BlockScene(int width, int depth, int height, BlockLookup source) implements Scene {
    /** Returns the block at a position within the scene's bounds. */
    public interface BlockLookup {
        Optional<Subtype> at(int x, int y, int z);
    }

    @Override
    public Optional<MapPaint> block(int x, int y, int z) {
        boolean within = x >= 0 && y >= 0 && z >= 0 && x < width && y < depth && z < height;
        return (within ? source.at(x, y, z) : Optional.<Subtype>empty())
                .filter(subtype -> subtype.eContainer() instanceof Material)
                .map(subtype -> new MapPaint.OfMaterial((Material) subtype.eContainer(), subtype.getModifier()));
    }

    @Override
    public int overlayCount(int z) {
        return 0;
    }

    @Override
    public Optional<MapPaint> overlay(int x, int y, int z, int layer) {
        return Optional.empty();
    }

    @Override
    public Collection<MapPaint> paints() {
        return IntStream.range(0, width * depth * height)
                .mapToObj(i -> block(i % width, i / width % depth, i / width / depth))
                .flatMap(Optional::stream)
                .distinct()
                .toList();
    }
}
