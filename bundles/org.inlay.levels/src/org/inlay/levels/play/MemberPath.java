package org.inlay.levels.play;

import java.util.OptionalDouble;
import org.inlay.core.Project;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.Waves;
import org.inlay.levels.model.Tactic;
import org.inlay.levels.model.Wave;
import org.inlay.levels.values.Course;
import org.inlay.levels.values.Route;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.values.Position;

/**
 * One member's way along the path of its wave. The timeline's preview and Play both place members by it.
 *
 * @param offset from the path, by the formation and the member's own
 * @param waits whether the member stays at the end of the path, as it does if the wave states a duration
 */
record MemberPath(ResolvedEntity entity, Motion motion, Course path, double length, Spot offset, boolean waits) {
    static Course courseOf(Wave wave) {
        return wave.getPath().course(wave.isCurved());
    }

    /** @param path the wave's {@link #courseOf course}, which its members share */
    static MemberPath of(Project project, Wave wave, Course path, int number) {
        ResolvedEntity entity = Waves.resolveMember(project, wave, number);
        return new MemberPath(
                entity, Motion.of(entity), path, path.length(), Waves.offset(wave, number), wave.getDuration() != null);
    }

    boolean hasLeft(long elapsed) {
        return !waits && !patrols() && motion.distance(elapsed) > length;
    }

    /** Returns the member as it is some microseconds after its wave has started. */
    Actor at(long elapsed) {
        double distance = patrols() ? motion.distance(elapsed) % (2 * length) : motion.distance(elapsed);
        boolean isReturning = patrols() && distance > length;
        Route.Place place = path.at(isReturning ? 2 * length - distance : distance);
        Position weave = motion.weave(elapsed, place.angle());
        return new Actor(
                entity,
                Spot.rounded(place.x() + weave.x(), place.y() + weave.y()).plus(offset),
                OptionalDouble.of(place.angle() + (isReturning ? Math.PI : 0)),
                motion.speed() > 0 && (patrols() || distance < length));
    }

    private boolean patrols() {
        return motion.tactic() == Tactic.PATROL && length > 0;
    }
}
