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
import org.inlay.crossfire.Imported;
import org.inlay.crossfire.Origin;
import org.inlay.crossfire.model.CrossfirePackage;
import org.inlay.crossfire.model.Part;
import org.inlay.crossfire.tree.ArchObject;
import org.inlay.crossfire.tree.Key;
import org.inlay.levels.Inheritance;
import org.inlay.levels.Levels;
import org.inlay.levels.Makeup;
import org.inlay.levels.Trait;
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
    private static final List<EClass> CARRIED =
            List.of(Literals.APPEARANCE, Literals.SPATIAL, CrossfirePackage.Literals.ARCHETYPE);
    private static final List<EClass> CONVERTED = List.of(Literals.HEALTH, Literals.COLLISION);

    private final Output output;
    private final AnimationExport animations;
    private final Map<Entity, String> objects = new HashMap<>();

    EntityExport(Output output, AnimationExport animations) {
        this.output = output;
        this.animations = animations;
        new Imported(output.project()).entities().forEach((object, entity) -> {
            objects.put(entity, object);
            output.reserve(Output.Space.OBJECT, object);
            Imported.archetypeOf(entity)
                    .orElseThrow()
                    .getParts()
                    .forEach(part -> output.reserve(Output.Space.OBJECT, part.getObject()));
        });
    }

    void run() {
        Workers.over("Exporting entities", Levels.entities(output.project())).forEach(this::write);
    }

    private void write(Entity entity) {
        Makeup makeup = Inheritance.of(output.project()).makeup(entity);
        Optional<Trait> archetype = makeup.trait(CrossfirePackage.Literals.ARCHETYPE);
        String name = objects.containsKey(entity)
                ? objects.get(entity)
                : output.claim(Ref.to(entity).name(), List.of(""), Output.Space.OBJECT);
        Optional<Phase> phase = makeup.value(Literals.APPEARANCE__ANIMATION, Animation.class)
                .flatMap(Levels::resolved)
                .flatMap(animation -> output.painter()
                        .playback()
                        .shownPhase(animation, makeup.valueOrDefault(Literals.APPEARANCE__PHASE, String.class)));
        String file = makeup.value(CrossfirePackage.Literals.ARCHETYPE__FILE, String.class)
                        .orElse(output.folderOf(entity) + "/" + name)
                        .replaceFirst("\\.arc$", "")
                + ".arc";
        List<String> lines = archetype
                .map(trait -> withKeys(entity, name, trait, phase))
                .orElseGet(() -> phase.map(animations::lookOf)
                        .map(look -> look.archetype(output, name, converted(makeup)))
                        .orElseGet(() -> object(name, converted(makeup))));
        ArchObject.whyNoArchetype(lines)
                .ifPresentOrElse(
                        reason -> output.leaveOut(
                                entity,
                                Ref.to(entity) + " is left out, since its keys make no single archetype: " + reason),
                        () -> output.append(file, lines));
        List<String> lost = makeup.traits().values().stream()
                .filter(trait ->
                        !CARRIED.contains(trait.kind()) && (archetype.isPresent() || !CONVERTED.contains(trait.kind())))
                .map(Trait::name)
                .toList();
        if (!lost.isEmpty()) {
            output.leaveOut(entity, "of " + Ref.to(entity) + ", no key holds " + String.join(", ", lost));
        }
    }

    private List<String> withKeys(Entity entity, String name, Trait archetype, Optional<Phase> phase) {
        List<String> head = itemsOf(archetype, CrossfirePackage.Literals.ARCHETYPE__KEYS, String.class);
        Optional<Look> changed = phase.filter(shown -> !isJoined(shown))
                .map(animations::lookOf)
                .filter(look -> !agrees(look.parts().get(0), head));
        List<String> lines = new ArrayList<>(object(name, restyled(head, changed)));
        for (Part part : itemsOf(archetype, CrossfirePackage.Literals.ARCHETYPE__PARTS, Part.class)) {
            lines.add("More");
            lines.addAll(object(
                    objects.containsKey(entity) && EcoreUtil.isAncestor(entity, part)
                            ? part.getObject()
                            : output.claim(name + "_part", List.of(""), Output.Space.OBJECT),
                    restyled(part.getKeys(), changed)));
        }
        return lines;
    }

    private boolean isJoined(Phase phase) {
        return Playback.isDefault(phase)
                && animations
                        .originOf((Animation) phase.eContainer())
                        .filter(origin -> origin.kind() == Origin.Kind.JOINED)
                        .isPresent();
    }

    private static boolean agrees(Look.Part look, List<String> keys) {
        return look.animation().isPresent()
                ? valueOf(keys, "animation").equals(look.animation())
                : valueOf(keys, "face").equals(Optional.of(look.face()));
    }

    /**
     * Replaces the face and animation keys with those of a changed appearance. An existing {@code speed} key is kept.
     */
    private static List<String> restyled(List<String> keys, Optional<Look> look) {
        if (look.isEmpty()) {
            return keys;
        }
        List<String> kept = keys.stream()
                .filter(key -> Stream.of("face", "animation", "is_turnable", "is_animated", "anim_speed")
                        .noneMatch(word -> Key.is(key, word)))
                .toList();
        ToIntFunction<String> offset = axis -> valueOf(keys, axis)
                .filter(value -> value.matches("-?\\d{1,4}"))
                .map(Integer::parseInt)
                .orElse(0);
        return Stream.concat(
                        look.get().on(new Cell(offset.applyAsInt("y"), offset.applyAsInt("x"))).keys().stream()
                                .filter(key -> !Key.is(key, "speed")
                                        || valueOf(kept, "speed").isEmpty()),
                        kept.stream())
                .toList();
    }

    private static List<String> converted(Makeup makeup) {
        List<String> keys = new ArrayList<>();
        makeup.value(Literals.HEALTH__MAX, Integer.class)
                .ifPresent(max -> keys.addAll(List.of("hp " + max, "maxhp " + max)));
        makeup.value(Literals.COLLISION__SOLID, Boolean.class)
                .filter(solid -> solid)
                .ifPresent(solid -> keys.add("move_block all"));
        return keys;
    }

    private static List<String> object(String name, List<String> keys) {
        return Stream.of(List.of("Object " + name), keys, List.of("end"))
                .flatMap(List::stream)
                .toList();
    }

    private static Optional<String> valueOf(List<String> keys, String word) {
        return keys.stream().filter(key -> Key.is(key, word)).map(Key::valueOf).reduce((first, last) -> last);
    }

    private static <T> List<T> itemsOf(Trait trait, EStructuralFeature field, Class<T> kind) {
        return ((List<?>) trait.value(field)).stream().map(kind::cast).toList();
    }
}
