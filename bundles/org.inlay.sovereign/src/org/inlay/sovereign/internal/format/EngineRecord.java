package org.inlay.sovereign.internal.format;

import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** One record of an engine file. Ids are the engine's, and may refer to nothing. */
public sealed interface EngineRecord {
    /** The engine's phases, by their number. */
    List<String> PHASES = List.of("Default", "Moving");

    /** The engine's orientations, by their number. */
    List<String> ORIENTATIONS =
            List.of("South", "Southeast", "East", "Northeast", "North", "Northwest", "West", "Southwest");

    /** An enumeration's value as the engine writes it: by name, or by number if it has none. */
    static String enumName(List<String> names, int number) {
        return number >= 0 && number < names.size() ? names.get(number) : Integer.toString(number);
    }

    int id();

    /** Returns a copy with another id. */
    EngineRecord withId(int other);

    /** A cell of the sheet whose {@code Filename} is {@code image}. */
    record SpriteDef(int id, String image, int row, int column) implements EngineRecord {
        @Override
        public SpriteDef withId(int other) {
            return new SpriteDef(other, image, row, column);
        }
    }

    /** An animation, with its phases by number in the order in which they are written. */
    record AnimationDef(int id, Map<Integer, PhaseDef> phases) implements EngineRecord {
        @Override
        public AnimationDef withId(int other) {
            return new AnimationDef(other, phases);
        }
    }

    /**
     * @param timestep unsigned microseconds
     * @param faces sprite ids by orientation number, in the order in which they are written
     */
    record PhaseDef(long timestep, Map<Integer, List<Integer>> faces) {}

    /** @param name empty before G5; may be null, which the engine keeps */
    record TileDef(int id, String name, List<ContextDef> contexts) implements EngineRecord {
        @Override
        public TileDef withId(int other) {
            return new TileDef(other, name, contexts);
        }

        /** Returns a copy with the contexts in the order in which the engine tries and writes them. */
        public TileDef sorted(Generation generation) {
            return new TileDef(
                    id,
                    name,
                    contexts.stream()
                            .sorted(Comparator.comparing(ContextDef::pattern, generation.order()))
                            .toList());
        }
    }

    /** @param obscuredLayers empty before G5 */
    record ContextDef(List<Integer> pattern, List<Integer> layers, List<Integer> obscuredLayers) {}

    /** @param name may be null, which the engine keeps */
    record MaterialDef(int id, String name, List<SubtypeDef> subtypes) implements EngineRecord {
        @Override
        public MaterialDef withId(int other) {
            return new MaterialDef(other, name, subtypes);
        }
    }

    /** @param label the {@code MaterialModifier}, which the engine does not use to find the subtype */
    record SubtypeDef(int label, int top, int obscuredTop, int side) {}
}
