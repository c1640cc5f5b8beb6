package org.inlay.levels.play;

import org.inlay.levels.model.Level;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.values.Size;

/**
 * The part of a level's stage that the player sees.
 *
 * @param size of the view, which is no larger than the stage
 * @param scroll in pixels a second
 */
public record LevelView(Size stage, Size size, Spot scroll, boolean follows) {
    public static LevelView of(Level level, Size stage) {
        Size wanted = level.getView() == null || level.getView().isEmpty() ? stage : level.getView();
        return new LevelView(
                stage,
                new Size(Math.min(stage.width(), wanted.width()), Math.min(stage.height(), wanted.height())),
                level.isFollow() ? Spot.ORIGIN : level.getScroll(),
                level.isFollow());
    }

    /** Returns the view at a time in microseconds from the start of the level, with the player at a place. */
    public Box at(long time, Spot player) {
        Spot corner = follows ? within(player.x() - size.width() / 2, player.y() - size.height() / 2) : scrolled(time);
        return new Box(corner.x(), corner.y(), size.width(), size.height());
    }

    /**
     * Returns the corner to which scrolling alone has brought the view. It starts at the edge that it moves away from.
     */
    Spot scrolled(long time) {
        return within(
                Math.round((double) scroll.x() * time / Motion.SECOND)
                        + (scroll.x() < 0 ? stage.width() - size.width() : 0),
                Math.round((double) scroll.y() * time / Motion.SECOND)
                        + (scroll.y() < 0 ? stage.height() - size.height() : 0));
    }

    private Spot within(long x, long y) {
        return new Spot((int) Math.max(0, Math.min(stage.width() - size.width(), x)), (int)
                Math.max(0, Math.min(stage.height() - size.height(), y)));
    }
}
