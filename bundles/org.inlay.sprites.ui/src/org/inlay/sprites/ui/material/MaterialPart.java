package org.inlay.sprites.ui.material;

import java.util.Comparator;
import java.util.List;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.EditPart;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Subtype;
import org.inlay.ui.canvas.Brush;
import org.inlay.ui.canvas.Part;

/** A material on a canvas: a heading, and under it a row for each subtype in the order of their modifiers. */
final class MaterialPart extends Part<Material> {
    static final int LABEL = 120;
    static final int PADDING = 10;
    static final int CAPTION = 22;

    private static final int HEADING = 30;
    private static final int LEAST_COLUMN = 130;

    private final MaterialEditor editor;

    MaterialPart(MaterialEditor editor, Material material) {
        super(material);
        this.editor = editor;
    }

    MaterialEditor editor() {
        return editor;
    }

    int artSize() {
        return editor.session().project().settings().tileSize() * viewer().zoom();
    }

    Rectangle row(Subtype subtype) {
        return new Rectangle(
                0,
                HEADING + childModels().indexOf(subtype) * rowHeight(),
                Math.max(area().width, viewer().sight().width),
                rowHeight());
    }

    Rectangle cell(Face face) {
        return new Rectangle(
                LABEL + face.side().ordinal() * columnWidth(),
                row(face.subtype()).y + PADDING,
                columnWidth() - PADDING,
                artSize() + CAPTION);
    }

    @Override
    public Rectangle area() {
        return new Rectangle(
                0,
                0,
                LABEL + Face.Side.values().length * columnWidth(),
                HEADING + model().getSubtypes().size() * rowHeight());
    }

    @Override
    protected List<Subtype> childModels() {
        return model().getSubtypes().stream()
                .sorted(Comparator.comparingInt(Subtype::getModifier))
                .toList();
    }

    @Override
    protected EditPart createChild(Object subtype) {
        return new SubtypePart(this, (Subtype) subtype);
    }

    @Override
    protected void paint(Brush brush) {
        brush.fill(brush.clip(), brush.palette().backdrop(), Brush.OPAQUE);
        for (Face.Side side : Face.Side.values()) {
            brush.caption(
                    side.label(),
                    new Rectangle(LABEL + side.ordinal() * columnWidth(), 0, columnWidth() - PADDING, HEADING),
                    brush.palette().faintInk());
        }
    }

    private int columnWidth() {
        return Math.max(LEAST_COLUMN, artSize() + 2 * PADDING);
    }

    private int rowHeight() {
        return artSize() + CAPTION + PADDING + PADDING / 2;
    }
}
