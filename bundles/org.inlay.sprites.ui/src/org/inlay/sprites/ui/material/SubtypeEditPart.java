package org.inlay.sprites.ui.material;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.EditPart;
import org.inlay.sprites.model.Subtype;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;

/** One subtype's row. */
final class SubtypeEditPart extends BaseEditPart<Subtype> {
    private final MaterialEditPart material;

    SubtypeEditPart(MaterialEditPart material, Subtype subtype) {
        super(subtype);
        this.material = material;
    }

    @Override
    public Rectangle area() {
        return material.rowBounds(model());
    }

    @Override
    protected List<SubtypeFace> childModels() {
        return Stream.of(SubtypeFace.Side.values())
                .map(side -> new SubtypeFace(model(), side))
                .toList();
    }

    @Override
    protected EditPart createChild(Object face) {
        return new FaceEditPart(material, (SubtypeFace) face);
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        Rectangle area = area();
        gc.fill(area, gc.palette().band(), CanvasGraphics.OPAQUE);
        if (isSelected()) {
            gc.fill(area, gc.palette().accent(), 36);
        }
        gc.fill(
                new Rectangle(area.x, area.bottom() - 1, area.width, 1),
                gc.palette().line(),
                90);
        gc.drawText(
                "Modifier " + model().getModifier(),
                area.getTranslated(MaterialEditPart.PADDING, 0),
                gc.palette().ink());
    }
}
