package org.inlay.levels.play;

import java.util.Optional;
import java.util.OptionalDouble;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.Waves;
import org.inlay.levels.model.Tactic;
import org.inlay.levels.model.Wave;

/** A member of a wave. It follows its path until it sees a player that it chases or flees. */
final class MemberBody extends Body {
    final RunningEvents.Run run;
    private final int number;
    private MemberPath memberPath;
    private boolean hasLeftPath;

    MemberBody(Simulation game, RunningEvents.Run run, int number) {
        super(game, false);
        this.run = run;
        this.number = number;
    }

    @Override
    ResolvedEntity resolve() {
        if (run.event.getContent() instanceof Wave wave && number < Waves.count(wave)) {
            run.course = run.course == null ? MemberPath.courseOf(wave) : run.course;
            memberPath = MemberPath.of(game.project(), wave, run.course, number);
        } else {
            isGone = true;
        }
        return memberPath.entity();
    }

    @Override
    void move(long elapsed) {
        hasLeftPath &= motion.reacts();
        if (!hasLeftPath) {
            Actor onPath = memberPath.at(game.time() - run.start);
            moveTo(Motion.of(onPath.place()));
            heading = onPath.heading().orElseThrow();
            isMoving = onPath.isMoving();
        }
        Optional<Body> player = game.player().filter(found -> motion.reacts());
        OptionalDouble reaction = player.map(
                        found -> motion.reaction(found.pivot().minus(pivot())))
                .orElse(OptionalDouble.empty());
        hasLeftPath |= reaction.isPresent();
        if (hasLeftPath) {
            // A chaser that has arrived stands, or it would turn about in each step.
            isMoving = reaction.isPresent()
                    && motion.speed() > 0
                    && (motion.tactic() == Tactic.FLEE
                            || Combat.distance(this, player.orElseThrow()) > motion.distance(elapsed));
            if (isMoving) {
                heading = reaction.getAsDouble();
                walk(Motion.towards(heading, motion.distance(elapsed)));
            }
        }
        isGone |= run.isOver || (hasLeftPath ? hasFled() : memberPath.hasLeft(game.time() - run.start));
    }

    private boolean hasFled() {
        return motion.tactic() == Tactic.FLEE && !game.isInView(pivot(), BulletBody.MARGIN);
    }
}
