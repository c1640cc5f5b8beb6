package org.inlay.sovereign.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sovereign.internal.format.EngineRecord;
import org.inlay.sovereign.internal.format.EngineRecord.AnimationDef;
import org.inlay.sovereign.internal.format.EngineRecord.ContextDef;
import org.inlay.sovereign.internal.format.EngineRecord.MaterialDef;
import org.inlay.sovereign.internal.format.EngineRecord.PhaseDef;
import org.inlay.sovereign.internal.format.EngineRecord.SubtypeDef;
import org.inlay.sovereign.internal.format.EngineRecord.TileDef;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sprites.Animations;
import org.inlay.sprites.FrameMarkers;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Neighbour;
import org.inlay.sprites.model.NumberedRow;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.PlayMode;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.Subtype;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.values.Micros;

/**
 * Updates a model to match an engine record. It changes as little as possible and keeps what the engine cannot express,
 * so it serves both for an empty model in adoption and for an existing model in a sync.
 */
final class RecordToModel {
    private static final SpritesFactory FACTORY = SpritesFactory.eINSTANCE;

    private final Project project;
    private final Generation generation;
    private final UnaryOperator<Ref> names;

    /** @param names maps a reference by id to the reference to write in the document */
    RecordToModel(Project project, Generation generation, UnaryOperator<Ref> names) {
        this.project = project;
        this.generation = generation;
        this.names = names;
    }

    void apply(AnimationDef record, Animation animation) {
        animation.setId(record.id());
        animation.getPhases().stream()
                .filter(phase -> ModelToRecord.phaseNumber(phase).stream()
                        .anyMatch(number -> !record.phases().containsKey(number)))
                .toList()
                .forEach(Animations::remove);
        record.phases().forEach((number, content) -> {
            String name = EngineRecord.enumName(EngineRecord.PHASES, number);
            Phase phase = Playback.phase(animation, name).orElseGet(FACTORY::createPhase);
            if (phase.getName() == null) {
                phase.setName(name);
                animation.getPhases().add(phase);
            }
            apply(content, phase);
        });
    }

    private void apply(PhaseDef record, Phase phase) {
        Map<Integer, Row> unchanged = unchangedRows(record, phase);
        phase.setFrameTime(new Micros(record.timestep()));
        phase.getRows()
                .removeIf(row -> !row.isSetMirror()
                        || record.faces().containsKey(row.getFacing().getValue()));
        phase.getNumberedRows().clear();
        record.faces().forEach((number, sprites) -> {
            List<Frame> frames =
                    Animations.newFrames((phase.getMode() == PlayMode.PING_PONG ? firstWay(sprites) : sprites)
                            .stream()
                                    .map(id -> (Sprite) reference(SpriteTypes.SPRITE, id))
                                    .toList());
            if (unchanged.containsKey(number)) {
                phase.getRows().add(unchanged.get(number));
            } else if (Facing.get(number) == null) {
                NumberedRow row = FACTORY.createNumberedRow();
                row.setNumber(number);
                row.getFrames().addAll(frames);
                phase.getNumberedRows().add(row);
            } else {
                Row row = FACTORY.createRow();
                row.setFacing(Facing.get(number));
                row.getFrames().addAll(frames);
                phase.getRows().add(row);
            }
        });
    }

    /** Returns what taking a record would lose of an animation, as the end of a sentence about the animation. */
    static Optional<String> whyNotApply(AnimationDef record, Animation animation) {
        for (Phase phase : animation.getPhases()) {
            OptionalInt number = ModelToRecord.phaseNumber(phase);
            if (number.isEmpty()) {
                continue;
            }
            PhaseDef theirs = record.phases().getOrDefault(number.getAsInt(), new PhaseDef(0, Map.of()));
            Collection<Row> unchanged = unchangedRows(theirs, phase).values();
            if (phase.getRows().stream()
                    .filter(row -> !unchanged.contains(row))
                    .flatMap(row -> row.getFrames().stream())
                    .anyMatch(frame -> !FrameMarkers.of(frame).isEmpty())) {
                return Optional.of(
                        "has frames with events, boxes or points, which taking the engine's edit would lose");
            }
            if (phase.getMode() == PlayMode.PING_PONG
                    && !theirs.faces().values().stream()
                            .allMatch(sprites ->
                                    Playback.thereAndBack(firstWay(sprites)).equals(sprites))) {
                return Optional.of(
                        "has a phase that goes back and forth, which taking the engine's edit would flatten");
            }
        }
        return Optional.empty();
    }

    /** Returns the rows, by facing number, that the build writes as a record has them. */
    private static Map<Integer, Row> unchangedRows(PhaseDef record, Phase phase) {
        Map<Integer, List<Integer>> built = ModelToRecord.phase(phase).faces();
        return phase.getRows().stream()
                .filter(row -> !row.isSetMirror()
                        && built.get(row.getFacing().getValue())
                                .equals(record.faces().get(row.getFacing().getValue())))
                .collect(Collectors.toMap(row -> row.getFacing().getValue(), row -> row, (first, second) -> first));
    }

    /** Returns the frames of a ping-pong without its way back. */
    private static List<Integer> firstWay(List<Integer> sprites) {
        return sprites.subList(0, Math.min(sprites.size(), sprites.size() / 2 + 1));
    }

    void apply(TileDef record, Tile tile) {
        tile.setId(record.id());
        if (generation == Generation.G5 && (tile.isSetLabel() || !"".equals(record.name()))) {
            tile.setLabel(record.name());
        }
        List<Context> unmatched = new ArrayList<>(tile.getContexts());
        Map<Context, ContextDef> contexts = new LinkedHashMap<>();
        for (ContextDef content : record.contexts()) {
            Context context = unmatched.stream()
                    .filter(old -> ModelToRecord.pattern(old, generation).equals(content.pattern()))
                    .findFirst()
                    .orElseGet(() -> newContext(content.pattern()));
            boolean follows = unmatched.remove(context)
                    && context.getObscuredLayers().isEmpty()
                    && content.obscuredLayers().equals(content.layers());
            setLayers(context.getLayers(), content.layers());
            if (generation == Generation.G5 && !follows) {
                setLayers(context.getObscuredLayers(), content.obscuredLayers());
            }
            contexts.put(context, content);
        }
        // The engine saves contexts sorted. The document keeps its own order, unless that would break a tie
        // differently.
        List<Context> ownOrder = Stream.concat(
                        tile.getContexts().stream().filter(contexts::containsKey), contexts.keySet().stream())
                .distinct()
                .toList();
        boolean same = new TileDef(
                        record.id(),
                        record.name(),
                        ownOrder.stream().map(contexts::get).toList())
                .sorted(generation)
                .equals(record.sorted(generation));
        ECollections.setEList(tile.getContexts(), same ? ownOrder : List.copyOf(contexts.keySet()));
    }

    /** @param built the subtypes that the build writes for the material now, placeholders included */
    void apply(MaterialDef record, Material material, List<SubtypeDef> built) {
        material.setId(record.id());
        if (material.eResource() == null || !Objects.equals(ModelToRecord.name(material), record.name())) {
            material.setLabel(record.name());
        }
        material.getSubtypes()
                .removeIf(subtype -> subtype.getModifier() >= record.subtypes().size());
        for (int position = 0; position < record.subtypes().size(); position++) {
            if (position >= built.size()
                    || !built.get(position).equals(record.subtypes().get(position))) {
                apply(record.subtypes().get(position), subtypeAt(material, position));
            }
        }
    }

    private void apply(SubtypeDef record, Subtype subtype) {
        if (record.label() == subtype.getModifier()) {
            subtype.unsetEngineLabel();
        } else {
            subtype.setEngineLabel(record.label());
        }
        subtype.setFront((Tile) reference(SpriteTypes.TILE, record.side()));
        subtype.setTop((Tile) reference(SpriteTypes.TILE, record.top()));
        if (record.obscuredTop() != record.top() || subtype.getObscuredTop() != null) {
            subtype.setObscuredTop((Tile) reference(SpriteTypes.TILE, record.obscuredTop()));
        }
    }

    private static Subtype subtypeAt(Material material, int position) {
        return material.getSubtypes().stream()
                .filter(subtype -> subtype.getModifier() == position)
                .findFirst()
                .orElseGet(() -> {
                    Subtype subtype = FACTORY.createSubtype();
                    subtype.setModifier(position);
                    material.getSubtypes().add(subtype);
                    return subtype;
                });
    }

    private Context newContext(List<Integer> pattern) {
        Context context = FACTORY.createContext();
        for (Direction direction : Direction.VALUES) {
            int value = pattern.get(direction.getValue());
            if (value != generation.any()) {
                Neighbour neighbour = FACTORY.createNeighbour();
                neighbour.setDirection(direction);
                if (generation.isSpecial(value)) {
                    neighbour.setCondition(
                            generation.empty().equals(OptionalInt.of(value)) ? Condition.EMPTY : Condition.OBSCURED);
                } else {
                    neighbour.setTile((Tile) reference(SpriteTypes.TILE, value));
                }
                context.getNeighbours().add(neighbour);
            }
        }
        return context;
    }

    private void setLayers(List<Layer> layers, List<Integer> animations) {
        layers.clear();
        animations.forEach(id -> layers.add(TileEdits.newLayer((Animation) reference(SpriteTypes.ANIMATION, id))));
    }

    private EObject reference(String type, int id) {
        return project.reference(names.apply(Ref.byId(type, id)));
    }
}
