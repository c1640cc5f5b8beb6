package org.inlay.sprites.collision;

import java.util.function.Predicate;
import java.util.stream.Stream;
import org.inlay.sprites.values.Position;

/** How something that is steered moves along the walls that are in its way. */
public final class Sliding {
    /** In pixels: short enough that a box stops close to a wall. */
    public static final double LONGEST_STEP = 0.5;

    private Sliding() {}

    /** Returns where a step that is blocked leads instead. That is its start if the wall is square to it. */
    public static Position along(Position from, Position step, Predicate<Position> isFree) {
        boolean isDiagonal = step.x() != 0 && step.y() != 0;
        Stream<Position> slides = isDiagonal
                ? Stream.of(new Position(step.x(), 0), new Position(0, step.y()))
                : Stream.of(30, -30, 50, -50, 65, -65).map(step::rotated);
        // The slide must stay free for some pixels, or the character would creep sideways along a straight wall.
        double ahead = 2 / Math.hypot(step.x(), step.y());
        return slides.filter(slide -> isFree.test(from.plus(slide))
                        && (isDiagonal || isFree.test(from.plus(new Position(slide.x() * ahead, slide.y() * ahead)))))
                .findFirst()
                .map(from::plus)
                .orElse(from);
    }
}
