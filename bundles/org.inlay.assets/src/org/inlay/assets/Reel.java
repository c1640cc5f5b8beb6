package org.inlay.assets;

import java.util.List;
import org.inlay.sprites.Painter;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Row;

/** One facing of one phase of an animation, as pictures with their times. */
public record Reel(String phase, Facing facing, List<Shot> shots) {
    /** A picture, and the microseconds for which it shows. */
    public record Shot(Picture picture, long micros) {}

    /** Each facing that has frames, or mirrors one that has. */
    public static List<Reel> of(Painter painter, Animation animation) {
        return animation.getPhases().stream()
                .flatMap(phase -> phase.getRows().stream()
                        .map(row -> new Reel(phase.getName(), row.getFacing(), shots(painter, phase, row))))
                .filter(reel -> !reel.shots.isEmpty())
                .toList();
    }

    /** As {@code Moving/East}. */
    public String name() {
        return phase + "/" + facing.getLiteral();
    }

    /** The shot that shows at a time, as the reel loops. */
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
