package org.inlay.sprites.merging;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.merge.model.MergeRules;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.sprites.Playback;
import org.inlay.sprites.edits.FollowedPhases;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.SpritesPackage;

/** Merges the phases that an animation on a recoloured sheet has copied, so that only their source raises conflicts. */
public final class AnimationMergeRules implements MergeRules {
    @Override
    public boolean appliesTo(EClass root) {
        return SpritesPackage.Literals.ANIMATION.isSuperTypeOf(root);
    }

    /**
     * Where both sides have copied a phase again, one copy stays with its hash, and is at worst out of date. A phase
     * that was edited by hand is merged by field.
     */
    @Override
    public void agreeOnDerived(
            ThreeWay<EObject> roots, ThreeWay<Project> sides, Ref ref, Function<String, Optional<byte[]>> images) {
        ThreeWay<Animation> animations = roots.map(Animation.class::cast);
        if (animations.stream().anyMatch(animation -> animation.getRecolour() == null)) {
            return;
        }
        ThreeWay<Map<String, String>> hashes = animations.map(own -> FollowedPhases.hashesOf(own.getRecolour()));
        Map<String, String> merged = new LinkedHashMap<>();
        for (String name :
                hashes.stream().flatMap(all -> all.keySet().stream()).distinct().toList()) {
            ThreeWay<String> hash = hashes.map(all -> all.get(name));
            Side kept = hash.changedSide();
            if (hash.isConflict() && isAsCopied(sides.ours(), ref, name) && isAsCopied(sides.theirs(), ref, name)) {
                kept = hash.ours() == null ? Side.THEIRS : Side.OURS;
                Animation other = animations.on(kept.other());
                Playback.phase(animations.on(kept), name).ifPresent(phase -> copyInto(other, phase));
            }
            if (hash.on(kept) != null) {
                merged.put(name, hash.on(kept));
            }
        }
        for (Side side : Side.values()) {
            FollowedPhases.setHashes(animations.on(side).getRecolour(), merged);
        }
    }

    @Override
    public void beforeMerging(Context context) {
        ImportRecordMerge.agreeOnBases(
                context.roots().map(root -> ((Animation) root).getImportBase()), context.decisions());
    }

    private static boolean isAsCopied(Project project, Ref ref, String phase) {
        return project.resolve(ref)
                .flatMap(animation -> FollowedPhases.of((Animation) animation))
                .filter(phases -> phases.isAsCopied(phase))
                .isPresent();
    }

    private static void copyInto(Animation animation, Phase phase) {
        EcoreUtil.Copier copier = new EcoreUtil.Copier(false);
        Phase copy = (Phase) copier.copy(phase);
        copier.copyReferences();
        Optional<Phase> own = Playback.phase(animation, phase.getName());
        own.filter(Phase::isSetId).ifPresent(old -> copy.setId(old.getId()));
        own.ifPresentOrElse(
                old -> EcoreUtil.replace(old, copy), () -> animation.getPhases().add(copy));
    }
}
