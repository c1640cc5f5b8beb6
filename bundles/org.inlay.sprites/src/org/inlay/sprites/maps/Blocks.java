package org.inlay.sprites.maps;

import java.util.Collection;
import java.util.Optional;
import java.util.stream.IntStream;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Subtype;

/** A scene of blocks that a function places, with no overlays. */
public record Blocks(int width, int depth, int height, Source source) implements Scene {
    /** Returns the block at a position within the scene's bounds. */
    public interface Source {
        Optional<Subtype> at(int x, int y, int z);
    }

    @Override
    public Optional<Paint> block(int x, int y, int z) {
        boolean within = x >= 0 && y >= 0 && z >= 0 && x < width && y < depth && z < height;
        return (within ? source.at(x, y, z) : Optional.<Subtype>empty())
                .filter(subtype -> subtype.eContainer() instanceof Material)
                .map(subtype -> new Paint.OfMaterial((Material) subtype.eContainer(), subtype.getModifier()));
    }

    @Override
    public int overlays(int z) {
        return 0;
    }

    @Override
    public Optional<Paint> overlay(int x, int y, int z, int layer) {
        return Optional.empty();
    }

    @Override
    public Collection<Paint> paints() {
        return IntStream.range(0, width * depth * height)
                .mapToObj(i -> block(i % width, i / width % depth, i / width / depth))
                .flatMap(Optional::stream)
                .distinct()
                .toList();
    }
}
