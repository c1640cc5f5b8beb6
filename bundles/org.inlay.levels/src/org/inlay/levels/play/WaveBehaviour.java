package org.inlay.levels.play;

import java.util.stream.IntStream;
import org.inlay.core.Project;
import org.inlay.levels.Waves;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.model.Wave;
import org.inlay.levels.values.Course;

/**
 * The behaviour of a wave: each member follows the path at its own speed and in its own pattern, and leaves the stage
 * at the end.
 */
public final class WaveBehaviour implements Behaviour {

    @Override
    public long duration(Project project, EventContent content) {
        Wave wave = (Wave) content;
        if (wave.getDuration() != null) {
            return Behaviours.stated(wave);
        }
        double length = MemberPath.courseOf(wave).length();
        return IntStream.range(0, Waves.count(wave))
                .map(number ->
                        Motion.of(Waves.resolveMember(project, wave, number)).speed())
                .filter(speed -> speed > 0)
                .mapToLong(speed -> (long) Math.ceil(length / speed * Motion.SECOND))
                .max()
                .orElse(0);
    }

    @Override
    public void show(Project project, EventContent content, long elapsed, Stage stage) {
        Wave wave = (Wave) content;
        Course path = MemberPath.courseOf(wave);
        IntStream.range(0, Waves.count(wave))
                .mapToObj(number -> MemberPath.of(project, wave, path, number))
                .filter(memberPath -> !memberPath.hasLeft(elapsed))
                .forEach(memberPath -> stage.add(memberPath.at(elapsed)));
    }

    /** Returns one member as it is {@code elapsed} microseconds after its wave has started. */
    public static Actor member(Project project, Wave wave, int number, long elapsed) {
        return MemberPath.of(project, wave, MemberPath.courseOf(wave), number).at(elapsed);
    }
}
