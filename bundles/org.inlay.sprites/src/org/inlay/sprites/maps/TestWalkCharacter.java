package org.inlay.sprites.maps;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.values.Cell;

/**
 * The character of a test walk. It walks on a scene's lowest level, and stops at the edges and at the blocks of the
 * level above. Positions are in cells from the north-west corner.
 */
public final class TestWalkCharacter {
    private static final List<Facing> BY_DIRECTION = List.of(
            Facing.NORTHWEST,
            Facing.NORTH,
            Facing.NORTHEAST,
            Facing.WEST,
            Facing.SOUTH,
            Facing.EAST,
            Facing.SOUTHWEST,
            Facing.SOUTH,
            Facing.SOUTHEAST);

    /** The longest step in cells, short enough that the character cannot pass through a wall. */
    private static final double LONGEST_STEP = 0.5;

    private double x;
    private double y;
    private Facing facing = Facing.SOUTH;

    /** Places the character on the free cell that is nearest to the middle of the scene. */
    public TestWalkCharacter(Scene scene) {
        x = scene.width() / 2 + 0.5;
        y = scene.depth() / 2 + 0.5;
        int reach = 16;
        IntStream.rangeClosed(-reach, reach)
                .boxed()
                .flatMap(row -> IntStream.rangeClosed(-reach, reach).mapToObj(column -> new Cell(row, column)))
                .filter(way -> isFree(scene, x + way.column(), y + way.row()))
                .min(Comparator.comparingDouble(way -> Math.hypot(way.row(), way.column())))
                .ifPresent(way -> {
                    x += way.column();
                    y += way.row();
                });
    }

    /**
     * Moves the character, which slides along any wall that it meets.
     *
     * @param east -1, 0 or 1
     * @param south -1, 0 or 1
     */
    public void walk(Scene scene, int east, int south, double cells) {
        if (east != 0 || south != 0) {
            double step = Math.min(LONGEST_STEP, cells) / Math.hypot(east, south);
            boolean isStuck = !isFree(scene, x, y);
            facing = BY_DIRECTION.get(3 * (south + 1) + east + 1);
            x += isStuck || isFree(scene, x + east * step, y) ? east * step : 0;
            y += isStuck || isFree(scene, x, y + south * step) ? south * step : 0;
        }
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public Facing facing() {
        return facing;
    }

    private static boolean isFree(Scene scene, double across, double down) {
        return across >= 0
                && down >= 0
                && across < scene.width()
                && down < scene.depth()
                && scene.block((int) across, scene.depth() - 1 - (int) down, 1).isEmpty();
    }
}
