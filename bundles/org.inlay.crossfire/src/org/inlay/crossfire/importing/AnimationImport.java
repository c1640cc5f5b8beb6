package org.inlay.crossfire.importing;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Ref;
import org.inlay.crossfire.Origin;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;

/** Makes the animations. Of one that exists, only the Default phase is replaced. */
final class AnimationImport {
    private final Job job;
    private final Map<String, Ref> sprites;
    private final Map<String, Sprite> references = new HashMap<>();
    private final Map<Origin, Animation> earlier;

    AnimationImport(Job job, Map<String, Ref> sprites) {
        this.job = job;
        this.sprites = sprites;
        this.earlier = job.earlier().byOrigin(SpriteTypes.ANIMATION, Animation.class);
    }

    /** Gives the animation of each reel, by its identity. */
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
                .forEach((facing, faces) -> Animations.insert(
                        phase,
                        facing,
                        0,
                        Animations.newFrames(faces.stream()
                                .map(face -> references.computeIfAbsent(
                                        face, first -> job.reference(sprites.get(face), Sprite.class)))
                                .toList())));
        Playback.phase(animation, Playback.DEFAULT_PHASE)
                .ifPresentOrElse(
                        replaced -> {
                            // Where the tree says nothing of the speed, the user's stays.
                            phase.setFrameTime(
                                    reel.frameTime().equals(Animations.USUAL_FRAME_TIME)
                                                    && replaced.getFrameTime() != null
                                            ? replaced.getFrameTime()
                                            : reel.frameTime());
                            EcoreUtil.replace(replaced, phase);
                        },
                        () -> animation.getPhases().add(phase));
        animation.setImportedAs(reel.origin().toString());
        Ref ref = old == null ? job.create(SpriteTypes.ANIMATION, reel.file(), reel.name(), animation) : Ref.to(old);
        job.report().imported(reel.file(), ref);
        return ref;
    }
}
