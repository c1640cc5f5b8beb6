package org.inlay.sovereign.internal;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.inlay.sovereign.internal.format.EngineRecord;
import org.inlay.sovereign.internal.format.EngineRecord.AnimationDef;
import org.inlay.sovereign.internal.format.EngineRecord.ContextDef;
import org.inlay.sovereign.internal.format.EngineRecord.MaterialDef;
import org.inlay.sovereign.internal.format.EngineRecord.PhaseDef;
import org.inlay.sovereign.internal.format.EngineRecord.SubtypeDef;
import org.inlay.sovereign.internal.format.EngineRecord.TileDef;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sprites.SpriteTypes;

/**
 * Translates the ids in the engine's files ("theirs") to the documents' ids ("ours"), after the engine's editor has
 * inserted or deleted records. That editor renumbers the references in layers and faces, but not the neighbours in
 * contexts.
 */
final class IdTranslator {

    private final Generation generation;
    /** For each type, maps their id to ours. */
    private final Map<String, Map<Integer, Integer>> ids = new HashMap<>();

    IdTranslator(Generation generation) {
        this.generation = generation;
    }

    void put(String type, int theirs, int ours) {
        ids.computeIfAbsent(type, key -> new HashMap<>()).put(theirs, ours);
    }

    int toOurId(String type, int theirs) {
        return ids.getOrDefault(type, Map.of()).getOrDefault(theirs, theirs);
    }

    /** Returns a record with its references to other types translated to our ids. */
    EngineRecord translateReferences(EngineRecord record) {
        if (record instanceof AnimationDef animation) {
            Map<Integer, PhaseDef> phases = new LinkedHashMap<>();
            animation.phases().forEach((number, phase) -> {
                Map<Integer, List<Integer>> faces = new LinkedHashMap<>();
                phase.faces().forEach((facing, sprites) -> faces.put(facing, toOurIds(SpriteTypes.SPRITE, sprites)));
                phases.put(number, new PhaseDef(phase.timestep(), faces));
            });
            return new AnimationDef(record.id(), phases);
        }
        if (record instanceof TileDef tile) {
            return new TileDef(
                    record.id(),
                    tile.name(),
                    tile.contexts().stream()
                            .map(context -> new ContextDef(
                                    context.pattern(),
                                    toOurIds(SpriteTypes.ANIMATION, context.layers()),
                                    toOurIds(SpriteTypes.ANIMATION, context.obscuredLayers())))
                            .toList());
        }
        if (record instanceof MaterialDef material) {
            return new MaterialDef(
                    record.id(),
                    material.name(),
                    material.subtypes().stream()
                            .map(subtype -> new SubtypeDef(
                                    subtype.label(),
                                    toOurId(SpriteTypes.TILE, subtype.top()),
                                    toOurId(SpriteTypes.TILE, subtype.obscuredTop()),
                                    toOurId(SpriteTypes.TILE, subtype.side())))
                            .toList());
        }
        return record;
    }

    /**
     * Returns a tile with its neighbours translated to our ids. An id that the base tile had in the same direction was
     * never renumbered, so it is already ours. Any other id was chosen in the engine's editor, and is theirs.
     */
    TileDef translateNeighbours(TileDef tile, Optional<TileDef> base) {
        List<List<Integer>> known = base.map(IdTranslator::patterns).orElse(List.of());
        TileDef corrected = withTranslatedNeighbours(tile, List.of());
        return Set.copyOf(patterns(corrected)).equals(Set.copyOf(known))
                ? corrected
                : withTranslatedNeighbours(tile, known);
    }

    /** Whether a tile in the engine's file names a wrong neighbour, because the editor did not renumber it. */
    boolean hadWrongNeighbours(TileDef theirs, TileDef translated) {
        return !patterns(withTranslatedNeighbours(theirs, List.of())).equals(patterns(translated));
    }

    /** Returns the features by which two unequal records are compared, to tell whether one is an edit of the other. */
    static Set<Object> similarityFeatures(EngineRecord record) {
        Set<Object> features = new HashSet<>();
        if (record instanceof AnimationDef animation) {
            animation.phases().forEach((number, phase) -> {
                features.add(List.of(number, phase.timestep()));
                phase.faces().values().forEach(features::addAll);
            });
        } else if (record instanceof TileDef tile) {
            features.add(String.valueOf(tile.name()));
            tile.contexts().forEach(context -> {
                features.add(context.pattern());
                features.addAll(context.layers());
            });
        } else if (record instanceof MaterialDef material) {
            features.add(String.valueOf(material.name()));
            features.addAll(material.subtypes());
        }
        return features;
    }

    private TileDef withTranslatedNeighbours(TileDef tile, List<List<Integer>> known) {
        return new TileDef(
                tile.id(),
                tile.name(),
                tile.contexts().stream()
                        .map(context -> new ContextDef(
                                IntStream.range(0, Generation.DIRECTIONS)
                                        .mapToObj(direction -> {
                                            int id = context.pattern().get(direction);
                                            return generation.isSpecial(id)
                                                            || known.stream()
                                                                    .anyMatch(pattern -> pattern.get(direction) == id)
                                                    ? id
                                                    : toOurId(SpriteTypes.TILE, id);
                                        })
                                        .toList(),
                                context.layers(),
                                context.obscuredLayers()))
                        .toList());
    }

    private List<Integer> toOurIds(String type, List<Integer> theirs) {
        return theirs.stream().map(id -> toOurId(type, id)).toList();
    }

    private static List<List<Integer>> patterns(TileDef tile) {
        return tile.contexts().stream().map(ContextDef::pattern).toList();
    }
}
