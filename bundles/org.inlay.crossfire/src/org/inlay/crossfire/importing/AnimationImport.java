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
import org.inlay.crossfire.Origin;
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
    private final Job job;
    private final Map<String, Ref> sprites;
    private final Map<String, Sprite> references = new HashMap<>();
    private final Map<Origin, Animation> earlier;
    private final Map<Ref, String> faces = new HashMap<>();

    AnimationImport(Job job, Map<String, Ref> sprites) {
        this.job = job;
        this.sprites = sprites;
        this.earlier = job.earlier().byOrigin(SpriteTypes.ANIMATION, Animation.class);
        job.earlier()
                .byOrigin(SpriteTypes.SPRITE, Sprite.class)
                .forEach((face, sprite) -> faces.put(Ref.to(sprite), face.name()));
        sprites.forEach((face, sprite) -> faces.put(sprite, face));
    }

    /** Returns the animation made from each plan, by the identity of its origin. */
    Map<Origin, Ref> run(Collection<Reel> reels) {
        return reels.stream().collect(Collectors.toMap(reel -> reel.origin().identity(), this::make));
    }

    private Ref make(Reel reel) {
        Animation old = earlier.get(reel.origin().identity());
        Animation animation = old == null
                ? SpritesFactory.eINSTANCE.createAnimation()
                : job.draft().edit(Ref.to(old), Animation.class);
        Phase phase = Animations.newPhase(Playback.DEFAULT_PHASE, reel.frameTime(), List.of());
        new TreeMap<>(reel.rows())
                .forEach((facing, row) -> Animations.insert(
                        phase,
                        facing,
                        0,
                        Animations.newFrames(row.stream()
                                .map(face -> references.computeIfAbsent(
                                        face, first -> job.reference(sprites.get(face), Sprite.class)))
                                .toList())));
        Function<Ref, String> key = sprite -> faces.getOrDefault(sprite, sprite.toString());
        // If the tree gives no speed, keep the user's.
        boolean isTimed = !reel.frameTime().equals(Animations.USUAL_FRAME_TIME);
        new PhaseMerge(
                        animation,
                        new PhaseMerge.Given(List.of(phase), Set.of(), isTimed, key, key),
                        job.bases().of(reel.origin().identity(), Optional.ofNullable(old)))
                .run();
        animation.setImportedAs(reel.origin().toString());
        Ref ref = old == null ? job.create(SpriteTypes.ANIMATION, reel.file(), reel.name(), animation) : Ref.to(old);
        job.report().imported(reel.file(), ref);
        return ref;
    }
}
