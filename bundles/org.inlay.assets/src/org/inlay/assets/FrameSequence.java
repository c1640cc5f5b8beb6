package org.inlay.assets;

import java.util.List;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Row;

/** The frames of one facing in one phase of an animation, as images with their durations. */
public record FrameSequence(String phase, Facing facing, List<TimedImage> frames) {
    /** A frame's image, and its duration in microseconds. */
    public record TimedImage(PivotedImage picture, long micros) {}

    /** Returns a sequence for each facing that has frames, or mirrors a facing that has. */
    public static List<FrameSequence> of(SpritePainter painter, Animation animation) {
        return animation.getPhases().stream()
                .flatMap(phase -> phase.getRows().stream()
                        .map(row -> new FrameSequence(phase.getName(), row.getFacing(), frames(painter, phase, row))))
                .filter(sequence -> !sequence.frames.isEmpty())
                .toList();
    }

    /** Returns the phase and the facing, as in {@code Moving/East}. */
    public String name() {
        return phase + "/" + facing.getLiteral();
    }

    /** Returns the frame that shows at a time, with the sequence looping. */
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

    private static List<TimedImage> frames(SpritePainter painter, Phase phase, Row row) {
        boolean isMirror = Playback.isMirror(row);
        return (isMirror ? Playback.frames(phase, row.getMirror()) : row.getFrames())
                .stream()
                        .map(frame -> {
                            PivotedImage picture = PivotedImage.of(painter, frame.getSprite());
                            return new TimedImage(isMirror ? picture.mirrored() : picture, Playback.duration(frame));
                        })
                        .toList();
    }
}
