package org.inlay.crossfire.importing;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.inlay.core.Ref;
import org.inlay.crossfire.CrossfireOrigin;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.imports.PhaseMerge;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;

/** Creates the animations of an import. For an animation that already exists, only the Default phase is merged. */
final class AnimationImport {
    private final TreeImportContext importContext;
    private final Map<String, Ref> sprites;
    private final Map<String, Sprite> references = new HashMap<>();
    private final Map<CrossfireOrigin, Animation> previousAnimations;
    private final Map<Ref, String> faces = new HashMap<>();

    AnimationImport(TreeImportContext importContext, Map<String, Ref> sprites) {
        this.importContext = importContext;
        this.sprites = sprites;
        this.previousAnimations = importContext.importedResources().byOrigin(SpriteTypes.ANIMATION, Animation.class);
        importContext
                .importedResources()
                .byOrigin(SpriteTypes.SPRITE, Sprite.class)
                .forEach((face, sprite) -> faces.put(Ref.to(sprite), face.name()));
        sprites.forEach((face, sprite) -> faces.put(sprite, face));
    }

    /** Returns the animation made from each plan, by the identity of its origin. */
    Map<CrossfireOrigin, Ref> run(Collection<AnimationPlan> animationPlans) {
        return animationPlans.stream()
                .collect(
                        Collectors.toMap(animationPlan -> animationPlan.origin().identity(), this::createOrMerge));
    }

    private Ref createOrMerge(AnimationPlan animationPlan) {
        Animation old = previousAnimations.get(animationPlan.origin().identity());
        Animation animation = old == null
                ? SpritesFactory.eINSTANCE.createAnimation()
                : importContext.draft().edit(Ref.to(old), Animation.class);
        Phase phase = Animations.newPhase(Playback.DEFAULT_PHASE, animationPlan.frameTime(), List.of());
        new TreeMap<>(animationPlan.rows())
                .forEach((facing, row) -> Animations.insert(
                        phase,
                        facing,
                        0,
                        Animations.newFrames(row.stream()
                                .map(face -> references.computeIfAbsent(
                                        face, first -> importContext.reference(sprites.get(face), Sprite.class)))
                                .toList())));
        Function<Ref, String> key = sprite -> faces.getOrDefault(sprite, sprite.toString());
        // If the tree gives no speed, keep the user's.
        boolean isTimed = !animationPlan.frameTime().equals(Animations.DEFAULT_FRAME_TIME);
        new PhaseMerge(
                        animation,
                        new PhaseMerge.SourceAnimation(List.of(phase), Set.of(), isTimed, key, key),
                        importContext.bases().baseOf(animationPlan.origin().identity(), Optional.ofNullable(old)))
                .run();
        animation.setImportedAs(animationPlan.origin().toString());
        Ref ref = old == null
                ? importContext.create(SpriteTypes.ANIMATION, animationPlan.file(), animationPlan.name(), animation)
                : Ref.to(old);
        importContext.report().imported(animationPlan.file(), ref);
        return ref;
    }
}
