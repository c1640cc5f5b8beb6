package org.inlay.ui.tests;

import org.eclipse.swt.graphics.Point;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.ui.animation.Lane;
import org.inlay.sprites.ui.map.MapEditPart;
import org.inlay.sprites.values.Cell;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.testkit.CanvasDriver;

/** Finds things on the canvases of the sheet, animation and map editors. */
final class SpriteCanvases {
    private SpriteCanvases() {}

    /** The middle of a map's cell. */
    static Point middleOf(CanvasDriver canvas, Cell cell) {
        org.eclipse.draw2d.geometry.Point middle = ((MapEditPart) canvas.contents())
                .areaOf(cell)
                .getCenter()
                .translate(canvas.viewer().visibleArea().getLocation().negate());
        return new Point(middle.x, middle.y);
    }

    static BaseEditPart<?> sprite(CanvasDriver canvas, int number) {
        return canvas.contents().childParts().stream()
                .filter(part -> ((Sprite) part.model()).getNumber() == number)
                .findFirst()
                .orElseThrow();
    }

    static BaseEditPart<?> lane(CanvasDriver canvas, Facing facing) {
        return canvas.contents().childParts().stream()
                .filter(part -> ((Lane) part.model()).facing() == facing)
                .findFirst()
                .orElseThrow();
    }

    static BaseEditPart<?> frame(CanvasDriver canvas, Facing facing, int index) {
        return lane(canvas, facing).childParts().get(index);
    }

    /** The point of the plus slot in a lane that has no frames. */
    static Point plusSlotOf(CanvasDriver canvas, Facing facing) {
        return new Point(canvas.pointOn(frame(canvas, Facing.SOUTH, 0)).x, canvas.pointOn(lane(canvas, facing)).y);
    }
}
