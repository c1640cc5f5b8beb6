package org.inlay.levels.play;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.inlay.core.Project;
import org.inlay.graphics.Surface;
import org.inlay.levels.Levels;
import org.inlay.levels.model.Level;
import org.inlay.levels.values.Box;
import org.inlay.sprites.collision.MapCollision;
import org.inlay.sprites.collision.Sliding;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.MapPainter;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;

/** The map under a level that is played: its picture and its walls, in stage coordinates. */
final class StageMap {
    /** Only this much of a box's middle meets walls, so that a huge box does not test a whole map in each step. */
    private static final int LARGEST_BOX = 256;

    /** In pixels: the farthest that anything solid moves in one step. */
    private static final int LONGEST_MOVE = 32;

    /** In pixels: the pitch at which a beam looks for a wall. */
    private static final int BEAM_PITCH = 4;

    private final Optional<ResolvedMap> map;
    private final Optional<MapCollision> collision;
    private final PixelArea bounds;

    StageMap(Project project, Level level) {
        map = Levels.resolved(level.getMap()).map(found -> new ResolvedMap(MapArt.forPreview(project), found));
        collision = map.map(MapCollision::new);
        bounds = map.map(ResolvedMap::bounds)
                .orElse(new PixelArea(
                        0, 0, level.getSize().width(), level.getSize().height()));
    }

    Size size() {
        return new Size(Math.max(1, bounds.width()), Math.max(1, bounds.height()));
    }

    /** Draws a part of the map over a surface of that size. */
    void draw(Surface surface, Box part, long time) {
        PixelArea area = new PixelArea(part.x() + bounds.x(), part.y() + bounds.y(), part.width(), part.height());
        map.ifPresent(found -> new MapPainter(found, time)
                .seenFrom(new Position(area.x() + area.width() / 2.0, area.y() + area.height() / 2.0))
                .draw(surface, area));
    }

    boolean blocks(Rectangle2D box) {
        Rectangle2D tested = onMap(box, Position.ZERO);
        return !isFree(tested, wallsNear(tested, 1));
    }

    /**
     * Returns how far a box gets that tries to move, sliding along walls. A box that is in a wall moves freely until it
     * is out.
     */
    Position slide(Rectangle2D box, Position wanted) {
        double length = StrictMath.hypot(wanted.x(), wanted.y());
        double distance = Math.min(LONGEST_MOVE, length);
        List<Path2D> walls = wallsNear(onMap(box, Position.ZERO), (int) distance + 4);
        Predicate<Position> isFree = moved -> isFree(onMap(box, moved), walls);
        if (walls.isEmpty() || !isFree.test(Position.ZERO)) {
            return wanted;
        }
        int steps = (int) Math.ceil(distance / Sliding.LONGEST_STEP);
        double share = distance / length / steps;
        Position step = new Position(wanted.x() * share, wanted.y() * share);
        Position moved = Position.ZERO;
        for (int count = 0; count < steps; count++) {
            moved = isFree.test(moved.plus(step)) ? moved.plus(step) : Sliding.along(moved, step, isFree);
        }
        return moved;
    }

    /** Returns how far a line gets before it meets a wall. */
    double reach(Position from, double angle, double length) {
        for (int distance = 0; collision.isPresent() && distance < length; distance += BEAM_PITCH) {
            Position at = from.plus(Motion.towards(angle, distance));
            if (blocks(new Rectangle2D.Double(at.x(), at.y(), 1, 1))) {
                return distance;
            }
        }
        return length;
    }

    private Rectangle2D onMap(Rectangle2D box, Position moved) {
        double width = Math.min(LARGEST_BOX, box.getWidth());
        double height = Math.min(LARGEST_BOX, box.getHeight());
        return new Rectangle2D.Double(
                box.getCenterX() - width / 2 + moved.x() + bounds.x(),
                box.getCenterY() - height / 2 + moved.y() + bounds.y(),
                width,
                height);
    }

    private List<Path2D> wallsNear(Rectangle2D box, int margin) {
        PixelArea area =
                new PixelArea((int) box.getX(), (int) box.getY(), (int) box.getWidth() + 1, (int) box.getHeight() + 1);
        return collision.map(found -> found.shapesIn(area.expanded(margin))).orElse(List.of());
    }

    private static boolean isFree(Rectangle2D box, List<Path2D> walls) {
        return walls.stream().noneMatch(wall -> wall.intersects(box));
    }
}
