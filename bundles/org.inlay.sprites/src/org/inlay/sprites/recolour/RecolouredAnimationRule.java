package org.inlay.sprites.recolour;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Findings;
import org.inlay.core.Ref;
import org.inlay.core.Rule;
import org.inlay.sprites.edits.FollowedPhases;
import org.inlay.sprites.model.Animation;

/** An animation that was copied onto a recoloured sheet must be up to date with its source. */
public final class RecolouredAnimationRule implements Rule {
    @Override
    public boolean isConcurrent() {
        return true;
    }

    @Override
    public void check(EObject root, Findings findings) {
        Animation animation = (Animation) root;
        List<String> stale =
                FollowedPhases.of(animation).map(FollowedPhases::stalePhases).orElse(List.of());
        if (!stale.isEmpty()) {
            Ref ref = Ref.to(animation);
            findings.warning(
                    animation.getRecolour(),
                    RecolourRule.STALE,
                    ref + " is out of date with "
                            + Ref.to(animation.getRecolour().getSource()) + " in " + String.join(", ", stale)
                            + "; run \"inlay fix\"");
            findings.offer(RecolourRule.update(ref));
        }
    }
}
