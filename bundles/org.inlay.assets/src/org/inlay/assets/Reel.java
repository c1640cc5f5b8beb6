package org.inlay.assets;

import java.util.List;
import org.inlay.sprites.Painter;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Row;

/** The frames of one facing in one phase of an animation, as images with their durations. */
public record Reel(String phase, Facing facing, List<Shot> shots) {
    /** A frame's image, and its duration in microseconds. */
    public record Shot(Picture picture, long micros) {}

    /** Returns a sequence for each facing that has frames, or mirrors a facing that has. */
    public static List<Reel> of(Painter painter, Animation animation) {
        return animation.getPhases().stream()
                .flatMap(phase -> phase.getRows().stream()
                        .map(row -> new Reel(phase.getName(), row.getFacing(), shots(painter, phase, row))))
                .filter(reel -> !reel.shots.isEmpty())
                .toList();
    }

    /** Returns the phase and the facing, as in {@code Moving/East}. */
    public String name() {
        return phase + "/" + facing.getLiteral();
    }

    /** Returns the frame that shows at a time, with the sequence looping. */
    public Shot at(long micros) {
        long left = micros % Math.max(1, shots.stream().mapToLong(Shot::micros).sum());
        for (Shot shot : shots) {
            left -= shot.micros;
            if (left < 0) {
                return shot;
            }
        }
        return shots.get(0);
    }

    private static List<Shot> shots(Painter painter, Phase phase, Row row) {
        boolean isMirror = Playback.isMirror(row);
        return (isMirror ? Playback.frames(phase, row.getMirror()) : row.getFrames())
                .stream()
                        .map(frame -> {
                            Picture picture = Picture.of(painter, frame.getSprite());
                            return new Shot(isMirror ? picture.mirrored() : picture, Playback.duration(frame));
                        })
                        .toList();
    }
}
