package org.inlay.crossfire.exporting;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.crossfire.CrossfireOrigin;
import org.inlay.crossfire.ImportedResources;
import org.inlay.crossfire.model.CrossfirePackage;
import org.inlay.crossfire.model.Part;
import org.inlay.crossfire.tree.ArchObject;
import org.inlay.crossfire.tree.KeyLine;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.Levels;
import org.inlay.levels.ResolvedComponent;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.values.Cell;

/**
 * Writes each entity as an archetype. An entity with Crossfire keys is written with those keys, except that a changed
 * appearance replaces the keys for it.
 */
final class EntityExport {
    private static final List<EClass> EXPORTED_COMPONENTS =
            List.of(Literals.APPEARANCE, Literals.SPATIAL, CrossfirePackage.Literals.ARCHETYPE);
    private static final List<EClass> CONVERTED_COMPONENTS = List.of(Literals.HEALTH, Literals.COLLISION);

    private final TreeOutput output;
    private final AnimationExport animations;
    private final Map<Entity, String> objects = new HashMap<>();

    EntityExport(TreeOutput output, AnimationExport animations) {
        this.output = output;
        this.animations = animations;
        new ImportedResources(output.project()).entities().forEach((object, entity) -> {
            objects.put(entity, object);
            output.reserveName(TreeOutput.Namespace.OBJECT, object);
            ImportedResources.archetypeOf(entity)
                    .orElseThrow()
                    .getParts()
                    .forEach(part -> output.reserveName(TreeOutput.Namespace.OBJECT, part.getObject()));
        });
    }

    void run() {
        Workers.over("Exporting entities", Levels.entities(output.project())).forEach(this::write);
    }

    private void write(Entity entity) {
        ResolvedEntity resolved = EntityResolver.of(output.project()).resolve(entity);
        Optional<ResolvedComponent> archetype = resolved.component(CrossfirePackage.Literals.ARCHETYPE);
        String name = objects.containsKey(entity)
                ? objects.get(entity)
                : output.claimName(Ref.to(entity).name(), TreeOutput.Namespace.OBJECT);
        Optional<Phase> phase = resolved.value(Literals.APPEARANCE__ANIMATION, Animation.class)
                .flatMap(Levels::resolved)
                .flatMap(animation -> output.painter()
                        .playback()
                        .shownPhase(animation, resolved.valueOrDefault(Literals.APPEARANCE__PHASE, String.class)));
        String file = resolved.value(CrossfirePackage.Literals.ARCHETYPE__FILE, String.class)
                        .orElse(output.folderOf(entity) + "/" + name)
                        .replaceFirst("\\.arc$", "")
                + ".arc";
        List<String> lines = archetype
                .map(component -> linesFromKeys(entity, name, component, phase))
                .orElseGet(() -> phase.map(animations::appearanceOf)
                        .map(appearance -> appearance.archetypeLines(output, name, keysFromComponents(resolved)))
                        .orElseGet(() -> objectLines(name, keysFromComponents(resolved))));
        ArchObject.whyNotOneArchetype(lines)
                .ifPresentOrElse(
                        reason -> output.reportLeftOut(
                                entity,
                                Ref.to(entity) + " is left out, since its keys make no single archetype: " + reason),
                        () -> output.append(file, lines));
        List<String> lost = resolved.components().values().stream()
                .filter(component -> !EXPORTED_COMPONENTS.contains(component.kind())
                                && (archetype.isPresent() || !CONVERTED_COMPONENTS.contains(component.kind()))
                        || component.kind() == Literals.APPEARANCE
                                && component.value(Literals.APPEARANCE__BITMAP) != null)
                .map(ResolvedComponent::name)
                .toList();
        if (!lost.isEmpty()) {
            output.reportLeftOut(entity, "of " + Ref.to(entity) + ", no key holds " + String.join(", ", lost));
        }
    }

    private List<String> linesFromKeys(Entity entity, String name, ResolvedComponent archetype, Optional<Phase> phase) {
        List<String> head = itemsOf(archetype, CrossfirePackage.Literals.ARCHETYPE__KEYS, String.class);
        Optional<ObjectAppearance> changed = phase.filter(shown -> !isJoined(shown))
                .map(animations::appearanceOf)
                .filter(appearance -> !keysMatchAppearance(appearance.parts().get(0), head));
        List<String> lines = new ArrayList<>(objectLines(name, withAppearanceKeys(head, changed)));
        for (Part part : itemsOf(archetype, CrossfirePackage.Literals.ARCHETYPE__PARTS, Part.class)) {
            lines.add("More");
            lines.addAll(objectLines(
                    objects.containsKey(entity) && EcoreUtil.isAncestor(entity, part)
                            ? part.getObject()
                            : output.claimName(name + "_part", TreeOutput.Namespace.OBJECT),
                    withAppearanceKeys(part.getKeys(), changed)));
        }
        return lines;
    }

    private boolean isJoined(Phase phase) {
        return Playback.isDefault(phase)
                && animations
                        .originOf((Animation) phase.eContainer())
                        .filter(origin -> origin.kind() == CrossfireOrigin.Kind.JOINED)
                        .isPresent();
    }

    private static boolean keysMatchAppearance(ObjectAppearance.PartAppearance appearance, List<String> keys) {
        return appearance.animation().isPresent()
                ? valueOf(keys, "animation").equals(appearance.animation())
                : valueOf(keys, "face").equals(Optional.of(appearance.face()));
    }

    /**
     * Replaces the face and animation keys with those of a changed appearance. An existing {@code speed} key is kept.
     */
    private static List<String> withAppearanceKeys(List<String> keys, Optional<ObjectAppearance> appearance) {
        if (appearance.isEmpty()) {
            return keys;
        }
        List<String> kept = keys.stream()
                .filter(key -> Stream.of("face", "animation", "is_turnable", "is_animated", "anim_speed")
                        .noneMatch(word -> KeyLine.is(key, word)))
                .toList();
        ToIntFunction<String> offset = axis -> valueOf(keys, axis)
                .filter(value -> value.matches("-?\\d{1,4}"))
                .map(Integer::parseInt)
                .orElse(0);
        return Stream.concat(
                        appearance
                                .get()
                                .partAt(new Cell(offset.applyAsInt("y"), offset.applyAsInt("x")))
                                .keys()
                                .stream()
                                .filter(key -> !KeyLine.is(key, "speed")
                                        || valueOf(kept, "speed").isEmpty()),
                        kept.stream())
                .toList();
    }

    private static List<String> keysFromComponents(ResolvedEntity resolved) {
        List<String> keys = new ArrayList<>();
        resolved.value(Literals.HEALTH__MAX, Integer.class)
                .ifPresent(max -> keys.addAll(List.of("hp " + max, "maxhp " + max)));
        resolved.value(Literals.COLLISION__SOLID, Boolean.class)
                .filter(solid -> solid)
                .ifPresent(solid -> keys.add("move_block all"));
        return keys;
    }

    private static List<String> objectLines(String name, List<String> keys) {
        return Stream.of(List.of("Object " + name), keys, List.of("end"))
                .flatMap(List::stream)
                .toList();
    }

    private static Optional<String> valueOf(List<String> keys, String word) {
        return keys.stream()
                .filter(key -> KeyLine.is(key, word))
                .map(KeyLine::valueOf)
                .reduce((first, last) -> last);
    }

    private static <T> List<T> itemsOf(ResolvedComponent component, EStructuralFeature field, Class<T> kind) {
        return ((List<?>) component.value(field)).stream().map(kind::cast).toList();
    }
}
