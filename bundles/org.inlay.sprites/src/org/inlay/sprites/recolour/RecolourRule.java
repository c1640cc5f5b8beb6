package org.inlay.sprites.recolour;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Findings;
import org.inlay.core.Fix;
import org.inlay.core.Ref;
import org.inlay.core.Rule;
import org.inlay.sprites.edits.FollowedPhases;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.ColourSwap;
import org.inlay.sprites.model.Recolouring;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.values.Colour;

/** A recoloured sheet must be up to date, replace each colour once, and not be its own source. */
public final class RecolourRule implements Rule {
    public static final String STALE = "stale-recolour";
    public static final String PAINTED = "painted-recolour";

    @Override
    public void check(EObject root, Findings findings) {
        Sheet sheet = (Sheet) root;
        Recolouring recolouring = sheet.getRecolour();
        if (recolouring == null) {
            return;
        }
        Set<Colour> seen = new HashSet<>();
        for (ColourSwap swap : recolouring.getColours()) {
            if (swap.getFrom() != null && !seen.add(swap.getFrom())) {
                findings.error(swap, "bad-value", swap.getFrom() + " is replaced twice");
            }
        }
        Ref ref = Ref.to(sheet);
        List<Sheet> chain = RecolourState.chainOf(sheet);
        if (RecolourState.sourceOf(chain.get(chain.size() - 1))
                .filter(source -> Ref.to(source).equals(ref))
                .isPresent()) {
            findings.error(
                    recolouring,
                    "recolour-cycle",
                    ref + " is recoloured from itself: "
                            + Stream.concat(chain.stream().map(Ref::to), Stream.of(ref))
                                    .map(Ref::name)
                                    .distinct()
                                    .collect(Collectors.joining(" from "))
                            + " from " + ref.name());
            findings.offer(detach(ref));
            return;
        }
        RecolourState state = RecolourState.of(findings.project(), sheet);
        if (state == RecolourState.STALE) {
            findings.warning(
                    recolouring,
                    STALE,
                    ref + " is out of date with " + Ref.to(recolouring.getSource())
                            + " or with its colours; run \"inlay fix\"");
            findings.offer(update(ref));
        } else if (state == RecolourState.PAINTED) {
            findings.warning(
                    recolouring,
                    PAINTED,
                    ref + " is out of date with " + Ref.to(recolouring.getSource())
                            + ", but its image has been painted on; delete the image to have it made again, or remove \"recolour\" to keep it");
            findings.offer(detach(ref));
            findings.offer(replace(ref));
        }
    }

    /** Returns the fix that makes a recoloured sheet an ordinary one. */
    public static Fix detach(Ref sheet) {
        return new Fix(
                "Keep the image of " + sheet + ", and stop following",
                false,
                draft -> draft.edit(sheet, Sheet.class).setRecolour(null));
    }

    /** Returns the fix that discards what was painted on a recoloured sheet. */
    public static Fix replace(Ref sheet) {
        return new Fix("Replace the painted image of " + sheet, false, draft -> Recolour.follow(draft, sheet, true));
    }

    /**
     * Returns the fix that brings a recoloured sheet or animation up to date, except for what the user has changed in
     * it.
     */
    public static Fix update(Ref ref) {
        return new Fix("Recolour " + ref + " again", true, draft -> {
            if (draft.project().get(ref) instanceof Animation animation) {
                FollowedPhases.of(animation).ifPresent(phases -> phases.update(draft));
            } else {
                Recolour.follow(draft, ref, false);
            }
        });
    }
}
