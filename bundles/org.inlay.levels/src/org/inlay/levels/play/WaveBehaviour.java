package org.inlay.levels.play;

import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.inlay.core.Project;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.Waves;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.model.Wave;
import org.inlay.levels.model.Weave;
import org.inlay.levels.values.Route;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.values.Micros;

/**
 * The behaviour of a wave: each member follows the path at its own speed and in its own pattern, and leaves the stage
 * at the end.
 */
public final class WaveBehaviour implements Behaviour {
    private static final double SECOND = 1e6;

    @Override
    public long duration(Project project, EventContent content) {
        Wave wave = (Wave) content;
        if (wave.getDuration() != null) {
            return Behaviours.stated(wave);
        }
        double length = wave.getPath().length();
        return IntStream.range(0, Waves.count(wave))
                .map(number -> speedOf(Waves.resolveMember(project, wave, number)))
                .filter(speed -> speed > 0)
                .mapToLong(speed -> (long) Math.ceil(length / speed * SECOND))
                .max()
                .orElse(0);
    }

    @Override
    public void show(Project project, EventContent content, long elapsed, Stage stage) {
        Wave wave = (Wave) content;
        double length = wave.getPath().length();
        for (int number = 0; number < Waves.count(wave); number++) {
            // If the wave has an explicit duration, members wait at the end of the path until the wave ends.
            if (wave.getDuration() != null
                    || speedOf(Waves.resolveMember(project, wave, number)) * elapsed / SECOND <= length) {
                stage.add(member(project, wave, number, elapsed));
            }
        }
    }

    /** Returns one member as it is {@code elapsed} microseconds after its wave has started. */
    public static Actor member(Project project, Wave wave, int number, long elapsed) {
        ResolvedEntity resolved = Waves.resolveMember(project, wave, number);
        Route.Place place = wave.getPath().at(Math.max(0, speedOf(resolved)) * elapsed / SECOND);
        long period =
                resolved.valueOrDefault(Literals.MOVEMENT__PERIOD, Micros.class).value();
        double turn = period <= 0 ? 0 : 2 * Math.PI * elapsed / period;
        Weave pattern = resolved.valueOrDefault(Literals.MOVEMENT__PATTERN, Weave.class);
        int amplitude = resolved.valueOrDefault(Literals.MOVEMENT__AMPLITUDE, Integer.class);
        double right = amplitude
                * switch (pattern) {
                    case STRAIGHT -> 0;
                    case SINE, CIRCLE -> Math.sin(turn);
                    case ZIGZAG -> Math.asin(Math.sin(turn)) * 2 / Math.PI;
                };
        double ahead = pattern == Weave.CIRCLE ? amplitude * (Math.cos(turn) - 1) : 0;
        double cos = Math.cos(place.angle());
        double sin = Math.sin(place.angle());
        return new Actor(
                resolved,
                Spot.rounded(place.x() + ahead * cos - right * sin, place.y() + ahead * sin + right * cos)
                        .plus(Waves.offset(wave, number)),
                OptionalDouble.of(place.angle()));
    }

    private static int speedOf(ResolvedEntity resolved) {
        return resolved.valueOrDefault(Literals.MOVEMENT__SPEED, Integer.class);
    }
}
