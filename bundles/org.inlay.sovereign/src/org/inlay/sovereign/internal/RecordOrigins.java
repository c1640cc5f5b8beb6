package org.inlay.sovereign.internal;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.core.engine.BuildOrigins;
import org.inlay.core.problems.Refusal;
import org.inlay.sovereign.internal.format.Definition.AnimationDef;
import org.inlay.sovereign.internal.format.Definition.PhaseDef;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;

/** Tells which sprite, mirror image, animation or further phase a record of an earlier build was made from. */
final class RecordOrigins {
    private RecordOrigins() {}

    /** As {@link BuildOrigins#originsOf} describes. */
    static List<EObject> of(EObject built, List<EObject> candidates) {
        if (built instanceof Sprite sprite) {
            return List.copyOf(
                    ofSprite(sprite, candidates.stream().map(Sprite.class::cast).toList()));
        }
        return built instanceof Animation animation ? ofAnimation(animation, candidates) : candidates;
    }

    private static List<Sprite> ofSprite(Sprite built, List<Sprite> candidates) {
        String image = Objects.requireNonNullElse(sheetOf(built).getMissingImage(), "");
        if (!image.startsWith(MirrorSheet.PREFIX)) {
            return candidates.stream()
                    .filter(sprite -> sprite.getId() == built.getId())
                    .toList();
        }
        List<Sprite> mirrored = candidates.stream()
                .filter(sprite -> sprite.isSetMirrorId() && sprite.getMirrorId() == built.getId())
                .toList();
        // A sheet may have been renamed since, and a mirror image may no longer be shown, so each test may find
        // nothing.
        List<Sprite> onSheet =
                prefer(mirrored, sprite -> MirrorSheet.imageFor(sheetOf(sprite)).equals(image));
        return onSheet.size() == 1 ? onSheet : prefer(onSheet, sourcesOf(built));
    }

    /** A mirrored facing repeats another of its phase, frame by frame. This tests for being shown opposite the mirror image. */
    private static Predicate<Sprite> sourcesOf(Sprite mirror) {
        Project project = ((Document) mirror.eResource()).project();
        Set<Integer> opposite = new HashSet<>();
        for (Ref user : project.index().usagesOf(Ref.to(mirror)).stream()
                .map(Usage::user)
                .distinct()
                .toList()) {
            for (PhaseDef phase : recordOf(project.get(user))
                    .map(AnimationDef::phases)
                    .orElse(Map.of())
                    .values()) {
                phase.faces()
                        .values()
                        .forEach(frames -> IntStream.range(0, frames.size())
                                .filter(i -> frames.get(i) == mirror.getId())
                                .forEach(i -> phase.faces().values().stream()
                                        .filter(other -> other.size() == frames.size())
                                        .forEach(other -> opposite.add(other.get(i)))));
            }
        }
        return sprite -> opposite.contains(sprite.getId());
    }

    /** Those that are built as the record is, or else those that show any of its sprites and may have been edited since. */
    private static List<EObject> ofAnimation(Animation built, List<EObject> candidates) {
        Optional<AnimationDef> record = recordOf(built);
        List<EObject> related =
                prefer(candidates, candidate -> !Collections.disjoint(sprites(record), sprites(recordOf(candidate))));
        return prefer(related, candidate -> recordOf(candidate).equals(record));
    }

    /** Nothing for an animation with a reference that leads nowhere. */
    private static Optional<AnimationDef> recordOf(EObject candidate) {
        try {
            return Optional.of(
                    candidate instanceof Phase phase
                            ? Lowering.furtherPhase(phase)
                            : Lowering.animations((Animation) candidate).get(0));
        } catch (Refusal dangling) {
            return Optional.empty();
        }
    }

    private static Set<Integer> sprites(Optional<AnimationDef> record) {
        return record.stream()
                .flatMap(animation -> animation.phases().values().stream())
                .flatMap(phase -> phase.faces().values().stream())
                .flatMap(List::stream)
                .collect(Collectors.toSet());
    }

    /** Those that pass the test, or all if none does. */
    private static <T> List<T> prefer(List<T> all, Predicate<T> test) {
        List<T> passing = all.stream().filter(test).toList();
        return passing.isEmpty() ? all : passing;
    }

    private static Sheet sheetOf(Sprite sprite) {
        return (Sheet) sprite.eContainer();
    }
}
