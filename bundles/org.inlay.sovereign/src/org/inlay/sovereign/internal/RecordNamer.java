package org.inlay.sovereign.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.inlay.core.Names;
import org.inlay.sovereign.internal.format.EngineRecord.AnimationDef;
import org.inlay.sovereign.internal.format.EngineRecord.ContextDef;
import org.inlay.sovereign.internal.format.EngineRecord.MaterialDef;
import org.inlay.sovereign.internal.format.EngineRecord.SubtypeDef;
import org.inlay.sovereign.internal.format.EngineRecord.TileDef;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sprites.model.Direction;

/**
 * Suggests names for records that have only ids: a tile is named after its material, and an animation after a tile that
 * shows it.
 */
final class RecordNamer {
    private final Generation generation;
    private final Map<Integer, String> tiles = new HashMap<>();
    private final Map<Integer, String> animations = new HashMap<>();

    RecordNamer(Generation generation, List<MaterialDef> materials) {
        this.generation = generation;
        suggestFaces(materials, SubtypeDef::top, "");
        suggestFaces(materials, SubtypeDef::side, "_front");
        suggestFaces(materials, SubtypeDef::obscuredTop, "_obscured");
    }

    static Optional<String> fromLabel(String label) {
        return Optional.ofNullable(label).flatMap(Names::from);
    }

    /** Suggests a tile's name, from its own label or from a material that shows it. */
    Optional<String> ofTile(TileDef tile) {
        return fromLabel(tile.name()).or(() -> Optional.ofNullable(tiles.get(tile.id())));
    }

    /** Suggests an animation's name, from a tile that shows it. Call {@link #suggestLayers} first. */
    Optional<String> ofAnimation(AnimationDef animation) {
        return Optional.ofNullable(animations.get(animation.id()));
    }

    /**
     * Names each layer's animation after its tile and its context's neighbours. Default contexts go first, to get the
     * plain name.
     */
    void suggestLayers(Map<TileDef, String> named) {
        for (boolean defaults : new boolean[] {true, false}) {
            named.forEach((tile, name) -> tile.contexts().stream()
                    .filter(context -> generation.isDefault(context.pattern()) == defaults)
                    .forEach(context -> context.layers()
                            .forEach(layer -> animations.putIfAbsent(layer, name + suffix(tile, context)))));
        }
    }

    /** The directions in which the context wants something other than its own tile: {@code _n_e}. */
    private String suffix(TileDef tile, ContextDef context) {
        return Direction.VALUES.stream()
                .filter(direction -> !List.of(generation.any(), tile.id())
                        .contains(context.pattern().get(direction.getValue())))
                .map(direction -> "_" + direction.getLiteral().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining());
    }

    private void suggestFaces(List<MaterialDef> materials, ToIntFunction<SubtypeDef> face, String suffix) {
        for (MaterialDef material : materials) {
            fromLabel(material.name())
                    .ifPresent(name -> material.subtypes()
                            .forEach(subtype -> tiles.putIfAbsent(face.applyAsInt(subtype), name + suffix)));
        }
    }
}
