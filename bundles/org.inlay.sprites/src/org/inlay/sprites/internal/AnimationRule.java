package org.inlay.sprites.internal;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Findings;
import org.inlay.core.Rule;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.PlayMode;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Strip;
import org.inlay.sprites.values.Micros;

/** Each phase needs a frame time and frames. The engine may also need a Default phase, and South in each phase. */
public final class AnimationRule implements Rule {
    @Override
    public boolean isConcurrent() {
        return true;
    }

    @Override
    public void check(EObject root, Findings findings) {
        Animation animation = (Animation) root;
        Playback playback = Playback.of(findings.project());
        if (!playback.needsDefaultPhase() && animation.getPhases().isEmpty()) {
            findings.error(animation, "no-frames", "there is no phase; add one");
        } else if (playback.needsDefaultPhase()
                && Playback.phase(animation, Playback.DEFAULT_PHASE).isEmpty()) {
            findings.error(
                    animation,
                    SpritesPackage.Literals.ANIMATION__PHASES,
                    "no-default-phase",
                    "there is no Default phase, which the engine shows for every phase that is missing");
            animation
                    .getPhases()
                    .forEach(phase -> findings.offer(
                            "Make " + phase.getName() + " the Default phase too", animation, Animation.class, copy -> {
                                Phase fallback = EcoreUtil.copy(
                                        Playback.phase(copy, phase.getName()).orElseThrow());
                                fallback.setName(Playback.DEFAULT_PHASE);
                                fallback.unsetId();
                                copy.getPhases().add(0, fallback);
                            }));
        }
        for (Phase phase : animation.getPhases()) {
            String subject = "the phase " + Wording.quote(phase.getName());
            if (phase.getFrameTime() == null || phase.getFrameTime().value() == 0) {
                findings.error(
                        phase,
                        SpritesPackage.Literals.PHASE__FRAME_TIME,
                        "frame-time",
                        subject + " needs a frame time of more than 0, such as 200ms");
                findings.offer(
                        "Set the frame time to " + Animations.DEFAULT_FRAME_TIME,
                        phase,
                        Phase.class,
                        copy -> copy.setFrameTime(Animations.DEFAULT_FRAME_TIME));
            }
            if (!playback.needsSouth() && phase.getRows().isEmpty()) {
                findings.error(phase, "no-frames", subject + " has no frames; add some, or remove it");
            } else if (playback.needsSouth()
                    && Playback.row(phase, Facing.SOUTH).isEmpty()) {
                findings.error(
                        phase, "no-south", subject + " has no South frames, to which every other facing falls back");
                phase.getRows().stream()
                        .filter(row -> !row.getFrames().isEmpty())
                        .forEach(row -> findings.offer(
                                "Use the " + row.getFacing() + " frames for South too", row, Row.class, copy -> {
                                    Row south = EcoreUtil.copy(copy);
                                    south.setFacing(Facing.SOUTH);
                                    ((Phase) copy.eContainer()).getRows().add(0, south);
                                }));
            }
            if (Playback.isRounded(phase)) {
                findings.warning(
                        phase,
                        "rounded-duration",
                        "the durations of " + subject + " have no common step that fits into " + Playback.MAX_STEPS
                                + " frames, so they are rounded to multiples of "
                                + new Micros(Playback.stepMicros(phase)));
            }
            checkNext(animation, phase, findings);
            phase.getRows().forEach(row -> checkRow(row, findings));
            phase.getNumberedRows().forEach(row -> checkFrames(row, "orientation " + row.getNumber(), findings));
        }
    }

    private static void checkNext(Animation animation, Phase phase, Findings findings) {
        String next = phase.getNext();
        if (next == null) {
            return;
        }
        if (Playback.phase(animation, next).isEmpty()) {
            List<String> names =
                    animation.getPhases().stream().map(Phase::getName).toList();
            findings.error(
                    phase,
                    SpritesPackage.Literals.PHASE__NEXT,
                    "next-phase",
                    "no phase named " + Wording.quote(next) + Wording.didYouMean(next, names));
            Wording.nearest(next, names)
                    .ifPresent(
                            name -> findings.offer("Go on to " + name, phase, Phase.class, copy -> copy.setNext(name)));
        } else if (phase.getMode() != PlayMode.ONCE) {
            findings.error(
                    phase,
                    SpritesPackage.Literals.PHASE__NEXT,
                    "next-phase",
                    "the phase " + Wording.quote(phase.getName())
                            + " never ends, so none can follow it; set its mode to once, or remove \"next\"");
            findings.offer(
                    "Play " + phase.getName() + " once", phase, Phase.class, copy -> copy.setMode(PlayMode.ONCE));
        } else {
            return;
        }
        findings.offer("Remove the next phase", phase, Phase.class, copy -> copy.setNext(null));
    }

    private static void checkMarkers(Frame frame, Findings findings) {
        if (frame.getEvents().stream().anyMatch(AnimationRule::isBlank)) {
            findings.error(
                    frame,
                    SpritesPackage.Literals.FRAME__EVENTS,
                    "marker-name",
                    "an event needs a name, such as footstep");
        }
        frame.getBoxes().stream()
                .filter(box -> isBlank(box.getName()))
                .forEach(box -> findings.error(box, "marker-name", "a box needs a name, such as hit"));
        frame.getPoints().stream()
                .filter(point -> isBlank(point.getName()))
                .forEach(point -> findings.error(point, "marker-name", "a point needs a name, such as muzzle"));
    }

    private static boolean isBlank(String name) {
        return name == null || name.isBlank();
    }

    private static void checkRow(Row row, Findings findings) {
        if (!row.isSetMirror()) {
            checkFrames(row, row.getFacing().getLiteral(), findings);
        } else if (!row.getFrames().isEmpty() || isRequired(row, findings)) {
            findings.error(
                    row,
                    "mirror",
                    row.getFacing() + " cannot be a mirror: "
                            + (isRequired(row, findings) ? "it needs frames of its own" : "it has frames of its own"));
        } else if (Playback.frames((Phase) row.eContainer(), row.getMirror()).isEmpty()) {
            findings.error(row, "mirror", row.getFacing() + " mirrors " + row.getMirror() + ", which has no frames");
        }
    }

    private static void checkFrames(Strip strip, String name, Findings findings) {
        if (strip.getFrames().isEmpty()) {
            findings.error(
                    strip,
                    "no-frames",
                    name + " has no frames"
                            + (findings.project().target().usesIds() ? ", which crashes the engine" : "")
                            + "; add one, or remove the facing");
            if (!(strip instanceof Row row && isRequired(row, findings))) {
                findings.offer("Remove " + name, strip, Strip.class, EcoreUtil::remove);
            }
        } else if (Playback.expandToSteps(strip).isEmpty()) {
            findings.error(
                    strip,
                    "frame-time",
                    "the durations of " + name + " take more than " + Playback.MAX_STEPS
                            + " equal steps; shorten them");
        }
        for (Frame frame : strip.getFrames()) {
            checkMarkers(frame, findings);
            if (frame.getDuration() != null && frame.getDuration().value() == 0) {
                findings.error(
                        frame, SpritesPackage.Literals.FRAME__DURATION, "frame-time", "a duration must be more than 0");
            }
        }
    }

    private static boolean isRequired(Row row, Findings findings) {
        return row.getFacing() == Facing.SOUTH
                && Playback.of(findings.project()).needsSouth();
    }
}
