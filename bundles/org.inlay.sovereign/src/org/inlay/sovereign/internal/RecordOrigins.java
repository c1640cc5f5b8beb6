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
import org.inlay.sovereign.internal.format.EngineRecord.AnimationDef;
import org.inlay.sovereign.internal.format.EngineRecord.PhaseDef;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Sprite;

/** Finds the sprite, mirror image, animation or extra phase from which an earlier build made a record. */
final class RecordOrigins {
    private RecordOrigins() {}

    /** Implements {@link BuildOrigins#originsOf}. */
    static List<EObject> of(EObject built, List<EObject> candidates) {
        if (built instanceof Sprite sprite) {
            return List.copyOf(
                    ofSprite(sprite, candidates.stream().map(Sprite.class::cast).toList()));
        }
        return built instanceof Animation animation ? ofAnimation(animation, candidates) : candidates;
    }

    private static List<Sprite> ofSprite(Sprite built, List<Sprite> candidates) {
        String image = Objects.requireNonNullElse(Sheets.of(built).getMissingImage(), "");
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
        List<Sprite> onSheet = prefer(
                mirrored, sprite -> MirrorSheet.imageFor(Sheets.of(sprite)).equals(image));
        return onSheet.size() == 1 ? onSheet : prefer(onSheet, sourcesOf(built));
    }

    /**
     * Returns a test for the sprites that a mirror image may be made from. A mirrored facing repeats another facing of
     * its phase frame by frame, so these are the sprites at the same frame index.
     */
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

    /**
     * Prefers candidates that build to exactly this record, then those that share a sprite with it and so may have been
     * edited since.
     */
    private static List<EObject> ofAnimation(Animation built, List<EObject> candidates) {
        Optional<AnimationDef> record = recordOf(built);
        List<EObject> related =
                prefer(candidates, candidate -> !Collections.disjoint(sprites(record), sprites(recordOf(candidate))));
        return prefer(related, candidate -> recordOf(candidate).equals(record));
    }

    /** Builds a candidate's record. Returns empty for an animation with an unresolved reference. */
    private static Optional<AnimationDef> recordOf(EObject candidate) {
        try {
            return Optional.of(
                    candidate instanceof Phase phase
                            ? ModelToRecord.extraPhase(phase)
                            : ModelToRecord.animations((Animation) candidate).get(0));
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

    /** Returns the items that pass the test, or all items if none does. */
    private static <T> List<T> prefer(List<T> all, Predicate<T> test) {
        List<T> passing = all.stream().filter(test).toList();
        return passing.isEmpty() ? all : passing;
    }
}
