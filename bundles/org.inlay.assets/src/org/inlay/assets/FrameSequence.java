package org.inlay.assets;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.inlay.core.exchange.JsonText;
import org.inlay.sprites.FrameMarkers;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.PlayMode;
import org.inlay.sprites.model.Row;

/**
 * One facing of one phase of an animation, flattened for an exporter: mirrors are applied, and the way back of a
 * ping-pong phase is among the frames.
 *
 * @param next the name of the phase that follows one that plays once
 * @param frames one pass, in playing order
 */
public record FrameSequence(
        String phase, Facing facing, PlayMode mode, Optional<String> next, List<TimedImage> frames) {
    /** A frame's image, its duration in microseconds, and its markers on that image. */
    public record TimedImage(PivotedImage picture, long micros, FrameMarkers markers) {}

    /** Whether the frames repeat. Otherwise the next phase follows, or the last frame stays. */
    public boolean loops() {
        return mode != PlayMode.ONCE;
    }

    /** Returns a sequence for each facing that has frames, or mirrors a facing that has. */
    public static List<FrameSequence> of(SpritePainter painter, Animation animation) {
        return animation.getPhases().stream()
                .flatMap(phase -> phase.getRows().stream()
                        .map(row -> new FrameSequence(
                                phase.getName(),
                                row.getFacing(),
                                phase.getMode(),
                                Playback.next(phase).map(Phase::getName),
                                frames(painter, row))))
                .filter(sequence -> !sequence.frames.isEmpty())
                .toList();
    }

    /** Returns the phase and the facing, as in {@code Moving/East}. */
    public String name() {
        return phase + "/" + facing.getLiteral();
    }

    /** Returns how the sequence plays, as the pack and the atlas write it. */
    public Map<String, Object> playbackJson() {
        Map<String, Object> json = JsonText.object("mode", mode.getLiteral(), "loop", loops());
        next.ifPresent(name -> json.put("next", name));
        return json;
    }

    /** Returns the frame that shows at a time, with the sequence looping whatever its mode. */
    public TimedImage frameAt(long micros) {
        long left = micros
                % Math.max(1, frames.stream().mapToLong(TimedImage::micros).sum());
        for (TimedImage frame : frames) {
            left -= frame.micros;
            if (left < 0) {
                return frame;
            }
        }
        return frames.get(0);
    }

    private static List<TimedImage> frames(SpritePainter painter, Row row) {
        boolean isMirror = Playback.isMirror(row);
        return Playback.sourceRow(row).map(Playback::playingOrder).orElse(List.of()).stream()
                .map(frame -> {
                    PivotedImage picture = PivotedImage.of(painter, frame.getSprite());
                    return new TimedImage(
                            isMirror ? picture.mirrored() : picture,
                            Playback.duration(frame),
                            FrameMarkers.of(painter, frame, isMirror));
                })
                .toList();
    }
}
