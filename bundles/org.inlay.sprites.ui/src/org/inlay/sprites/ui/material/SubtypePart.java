package org.inlay.sprites.ui.material;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.EditPart;
import org.inlay.sprites.model.Subtype;
import org.inlay.ui.canvas.Brush;
import org.inlay.ui.canvas.Part;

/** One subtype's row. */
final class SubtypePart extends Part<Subtype> {
    private final MaterialPart material;

    SubtypePart(MaterialPart material, Subtype subtype) {
        super(subtype);
        this.material = material;
    }

    @Override
    public Rectangle area() {
        return material.row(model());
    }

    @Override
    protected List<Face> childModels() {
        return Stream.of(Face.Side.values())
                .map(side -> new Face(model(), side))
                .toList();
    }

    @Override
    protected EditPart createChild(Object face) {
        return new FacePart(material, (Face) face);
    }

    @Override
    protected void paint(Brush brush) {
        Rectangle area = area();
        brush.fill(area, brush.palette().band(), Brush.OPAQUE);
        if (isSelected()) {
            brush.fill(area, brush.palette().accent(), 36);
        }
        brush.fill(
                new Rectangle(area.x, area.bottom() - 1, area.width, 1),
                brush.palette().line(),
                90);
        brush.text(
                "Modifier " + model().getModifier(),
                area.getTranslated(MaterialPart.PADDING, 0),
                brush.palette().ink());
    }
}
