package org.inlay.sprites.internal;

import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Findings;
import org.inlay.core.Rule;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Strip;

/** An animation needs a Default phase, and each phase a frame time and South frames. */
public final class AnimationRule implements Rule {
    @Override
    public void check(EObject root, Findings findings) {
        Animation animation = (Animation) root;
        if (Playback.phase(animation, Playback.DEFAULT_PHASE).isEmpty()) {
            findings.error(
                    animation,
                    SpritesPackage.Literals.ANIMATION__PHASES,
                    "no-default-phase",
                    "there is no Default phase, which the engine shows for every phase that is missing");
        }
        for (Phase phase : animation.getPhases()) {
            String subject = "the phase " + Wording.quote(phase.getName());
            if (phase.getFrameTime() == null || phase.getFrameTime().value() == 0) {
                findings.error(
                        phase,
                        SpritesPackage.Literals.PHASE__FRAME_TIME,
                        "frame-time",
                        subject + " needs a frame time of more than 0, such as 200ms");
            }
            if (Playback.row(phase, Facing.SOUTH).isEmpty()) {
                findings.error(
                        phase, "no-south", subject + " has no South frames, to which every other facing falls back");
            }
            phase.getRows().forEach(row -> checkRow(row, findings));
            phase.getNumberedRows().forEach(row -> checkFrames(row, "orientation " + row.getNumber(), findings));
        }
    }

    private static void checkRow(Row row, Findings findings) {
        if (!row.isSetMirror()) {
            checkFrames(row, row.getFacing().getLiteral(), findings);
        } else if (!row.getFrames().isEmpty() || row.getFacing() == Facing.SOUTH) {
            findings.error(
                    row,
                    "mirror",
                    row.getFacing() + " cannot be a mirror: "
                            + (row.getFacing() == Facing.SOUTH
                                    ? "it needs frames of its own"
                                    : "it has frames of its own"));
        } else if (Playback.frames((Phase) row.eContainer(), row.getMirror()).isEmpty()) {
            findings.error(row, "mirror", row.getFacing() + " mirrors " + row.getMirror() + ", which has no frames");
        }
    }

    private static void checkFrames(Strip strip, String name, Findings findings) {
        if (strip.getFrames().isEmpty()) {
            findings.error(
                    strip,
                    "no-frames",
                    name + " has no frames, which crashes the engine; add one, or remove the facing");
        } else if (Playback.steps(strip).isEmpty()) {
            findings.error(
                    strip,
                    "frame-time",
                    "the durations of " + name + " take more than " + Playback.MAX_STEPS
                            + " equal steps; round them to multiples of 10ms");
        }
        for (Frame frame : strip.getFrames()) {
            if (frame.getDuration() != null && frame.getDuration().value() == 0) {
                findings.error(
                        frame, SpritesPackage.Literals.FRAME__DURATION, "frame-time", "a duration must be more than 0");
            }
        }
    }
}
