package org.inlay.sovereign.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.inlay.core.Document;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.sovereign.internal.format.EngineRecord;
import org.inlay.sovereign.internal.format.EngineRecord.AnimationDef;
import org.inlay.sovereign.internal.format.EngineRecord.ContextDef;
import org.inlay.sovereign.internal.format.EngineRecord.MaterialDef;
import org.inlay.sovereign.internal.format.EngineRecord.PhaseDef;
import org.inlay.sovereign.internal.format.EngineRecord.SpriteDef;
import org.inlay.sovereign.internal.format.EngineRecord.SubtypeDef;
import org.inlay.sovereign.internal.format.EngineRecord.TileDef;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.Materials;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Neighbour;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesPackage.Literals;
import org.inlay.sprites.model.Strip;
import org.inlay.sprites.model.Subtype;
import org.inlay.sprites.model.Tile;

/**
 * Converts one document into the engine's records. The metamodel's enumerations have the same numbers as the engine's.
 */
final class ModelToRecord {
    /**
     * A neighbour value that never matches. It stands for a condition that the engine cannot express, in previews of a
     * project that does not build.
     */
    private static final int INEXPRESSIBLE = Integer.MAX_VALUE;

    private ModelToRecord() {}

    static List<SpriteDef> sprites(Sheet sheet) {
        return Stream.concat(
                        sheet.getSprites().stream()
                                .map(sprite -> new SpriteDef(
                                        sprite.getId(), sheet.getFilename(), sprite.getRow(), sprite.getColumn())),
                        MirrorSheet.of(sheet).stream().flatMap(mirrors -> mirrors.records().stream()))
                .toList();
    }

    /** Returns the animation's record, followed by a record for each phase that the engine lacks and that has an id. */
    static List<AnimationDef> animations(Animation animation) {
        Map<Integer, PhaseDef> phases = new LinkedHashMap<>();
        List<AnimationDef> records = new ArrayList<>();
        for (Phase phase : animation.getPhases()) {
            phaseNumber(phase).ifPresentOrElse(number -> phases.put(number, phase(phase)), () -> {
                if (phase.isSetId()) {
                    records.add(extraPhase(phase));
                }
            });
        }
        records.add(0, new AnimationDef(animation.getId(), phases));
        return records;
    }

    /** Returns a separate animation record for a phase that the engine lacks. */
    static AnimationDef extraPhase(Phase phase) {
        return new AnimationDef(phase.getId(), Map.of(0, phase(phase)));
    }

    /** Whether a row is a mirrored facing whose sprites all have mirror ids, so that the build can write it. */
    static boolean isWrittenMirror(Row row) {
        return Playback.isMirror(row)
                && Playback.sourceRow(row)
                        .filter(source -> source.getFrames().stream()
                                .allMatch(frame -> frame.getSprite().isSetMirrorId()))
                        .isPresent();
    }

    /**
     * Converts a phase. The engine has one frame time for a phase, so frames of different durations are repeated at a
     * common step.
     */
    static PhaseDef phase(Phase phase) {
        Map<Integer, List<Integer>> faces = new LinkedHashMap<>();
        for (Row row : phase.getRows()) {
            if (!row.isSetMirror()) {
                faces.put(row.getFacing().getValue(), frames(row, ModelToRecord::id));
            } else if (isWrittenMirror(row)) {
                faces.put(
                        row.getFacing().getValue(),
                        frames(Playback.sourceRow(row).orElseThrow(), Sprite::getMirrorId));
            }
        }
        phase.getNumberedRows().forEach(row -> faces.put(row.getNumber(), frames(row, ModelToRecord::id)));
        return new PhaseDef(Playback.stepMicros(phase), faces);
    }

    /**
     * Returns the engine's number for a phase. The engine also loads numbers that it does not define, and adoption
     * keeps such a number as the phase's name.
     */
    static OptionalInt phaseNumber(Phase phase) {
        OptionalInt known = IntStream.range(0, EngineRecord.PHASES.size())
                .filter(i -> EngineRecord.PHASES.get(i).equalsIgnoreCase(phase.getName()))
                .findFirst();
        try {
            return known.isPresent()
                    ? known
                    : IntStream.of(Integer.parseInt(phase.getName()))
                            .filter(number -> number < 0 || number >= EngineRecord.PHASES.size())
                            .findAny();
        } catch (NumberFormatException e) {
            return OptionalInt.empty();
        }
    }

    /** Converts a tile. The contexts are not yet sorted into the engine's order. */
    static TileDef tile(Tile tile, Generation generation) {
        return new TileDef(
                tile.getId(),
                generation == Generation.G5 && tile.isSetLabel() ? tile.getLabel() : "",
                tile.getAgainst() == null
                        ? tile.getContexts().stream()
                                .map(context -> context(context, generation))
                                .toList()
                        : BorderContextExpander.expand(
                                Terrains.sidesFirst(tile).stream()
                                        .map(context -> context(context, generation))
                                        .toList(),
                                id(tile.getAgainst()),
                                generation));
    }

    static ContextDef context(Context context, Generation generation) {
        List<Integer> layers = layers(context.getLayers());
        List<Integer> obscured = layers(Contexts.layers(context, true));
        return new ContextDef(pattern(context, generation), layers, generation == Generation.G5 ? obscured : List.of());
    }

    static List<Integer> pattern(Context context, Generation generation) {
        List<Integer> pattern = new ArrayList<>(Collections.nCopies(Generation.DIRECTIONS, generation.any()));
        for (Neighbour neighbour : context.getNeighbours()) {
            pattern.set(
                    neighbour.getDirection().getValue(),
                    neighbourValue(neighbour, generation).orElse(INEXPRESSIBLE));
        }
        return pattern;
    }

    static OptionalInt neighbourValue(Neighbour neighbour, Generation generation) {
        if (neighbour.getTile() != null) {
            return SpriteTypes.idOf(neighbour.getTile());
        }
        return switch (neighbour.getCondition()) {
            case ANY -> OptionalInt.of(generation.any());
            case EMPTY -> generation.empty();
            case OBSCURED -> generation.obscured();
        };
    }

    /** @param retired gives the subtype for a modifier that the material no longer has */
    static MaterialDef material(Project project, Material material, IntFunction<SubtypeDef> retired) {
        Map<Integer, Subtype> own = new HashMap<>();
        material.getSubtypes().forEach(subtype -> own.put(subtype.getModifier(), subtype));
        return new MaterialDef(
                material.getId(),
                name(material),
                IntStream.range(0, Materials.modifierLimit(project, material))
                        .mapToObj(modifier ->
                                own.containsKey(modifier) ? subtype(own.get(modifier)) : retired.apply(modifier))
                        .toList());
    }

    static SubtypeDef subtype(Subtype subtype) {
        int top = id(subtype, Literals.SUBTYPE__TOP);
        return new SubtypeDef(
                subtype.isSetEngineLabel() ? subtype.getEngineLabel() : subtype.getModifier(),
                top,
                subtype.eIsSet(Literals.SUBTYPE__OBSCURED_TOP) ? id(subtype, Literals.SUBTYPE__OBSCURED_TOP) : top,
                id(subtype, Literals.SUBTYPE__FRONT));
    }

    static String name(Material material) {
        return material.isSetLabel() ? material.getLabel() : Ref.to(material).name();
    }

    private static List<Integer> frames(Strip strip, Function<Sprite, Integer> id) {
        return Playback.expandToSteps(strip).orElse(strip.getFrames()).stream()
                .map(Frame::getSprite)
                .map(id)
                .toList();
    }

    static List<Integer> layers(List<Layer> layers) {
        return layers.stream()
                .map(layer -> id(layer, Literals.LAYER__ANIMATION))
                .toList();
    }

    /**
     * Returns the id of a reference's target. The index is asked first, so that the target's document need not be
     * loaded.
     */
    private static int id(EObject holder, EReference reference) {
        EObject target = (EObject) holder.eGet(reference, false);
        OptionalInt known = target.eIsProxy() && holder.eResource() instanceof Document document
                ? document.project().index().find(Ref.to(target)).map(Entry::id).orElse(OptionalInt.empty())
                : OptionalInt.empty();
        return known.orElseGet(() -> id((EObject) holder.eGet(reference)));
    }

    /** Returns a resource's id. The resource can be unresolved only if a file changed after it was checked. */
    private static int id(EObject target) {
        return SpriteTypes.idOf(target)
                .orElseThrow(() -> Refusal.of(Ref.to(target) + " changed during the build; build again"));
    }
}
