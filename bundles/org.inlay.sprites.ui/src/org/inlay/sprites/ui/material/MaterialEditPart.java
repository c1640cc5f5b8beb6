package org.inlay.sprites.ui.material;

import java.util.Comparator;
import java.util.List;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.EditPart;
import org.inlay.sprites.model.Material;
import org.inlay.sprites.model.Subtype;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;

/** A material on a canvas: a heading, and under it a row for each subtype in the order of their modifiers. */
final class MaterialEditPart extends BaseEditPart<Material> {
    static final int LABEL = 120;
    static final int PADDING = 10;
    static final int CAPTION = 22;

    private static final int HEADING = 30;
    private static final int MIN_COLUMN_WIDTH = 130;

    private final MaterialEditor editor;

    MaterialEditPart(MaterialEditor editor, Material material) {
        super(material);
        this.editor = editor;
    }

    MaterialEditor editor() {
        return editor;
    }

    int artSize() {
        return Math.max(1, viewer().scaled(editor.session().project().settings().tileSize()));
    }

    Rectangle rowBounds(Subtype subtype) {
        return new Rectangle(
                0,
                HEADING + childModels().indexOf(subtype) * rowHeight(),
                Math.max(area().width, viewer().visibleArea().width),
                rowHeight());
    }

    Rectangle faceBounds(SubtypeFace face) {
        return new Rectangle(
                LABEL + face.side().ordinal() * columnWidth(),
                rowBounds(face.subtype()).y + PADDING,
                columnWidth() - PADDING,
                artSize() + CAPTION);
    }

    @Override
    public Rectangle area() {
        return new Rectangle(
                0,
                0,
                LABEL + SubtypeFace.Side.values().length * columnWidth(),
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
        return new SubtypeEditPart(this, (Subtype) subtype);
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        gc.fill(gc.clip(), gc.palette().backdrop(), CanvasGraphics.OPAQUE);
        for (SubtypeFace.Side side : SubtypeFace.Side.values()) {
            gc.drawCaption(
                    side.label(),
                    new Rectangle(LABEL + side.ordinal() * columnWidth(), 0, columnWidth() - PADDING, HEADING),
                    gc.palette().faintInk());
        }
    }

    private int columnWidth() {
        return Math.max(MIN_COLUMN_WIDTH, artSize() + 2 * PADDING);
    }

    private int rowHeight() {
        return artSize() + CAPTION + PADDING + PADDING / 2;
    }
}
