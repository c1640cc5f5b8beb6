package org.inlay.ui.internal.references;

import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.ui.Editors;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.internal.references.ReferenceGraph.Node;
import org.inlay.ui.internal.references.ReferenceGraph.Side;
import org.inlay.ui.widgets.Keys;
import org.inlay.ui.widgets.ResourceThumbnails;
import org.inlay.ui.widgets.ThemePalette;

/** One resource of a graph: its picture, name, type and id. */
final class ReferenceNodeEditPart extends BaseEditPart<Node> {
    private static final int PADDING = 4;

    private final ReferenceGraphEditPart graph;

    ReferenceNodeEditPart(ReferenceGraphEditPart graph, Node node) {
        super(node);
        this.graph = graph;
    }

    @Override
    public Rectangle area() {
        return graph.areaOf(model());
    }

    @Override
    public List<Ref> resourceTargets() {
        return List.of(model().ref());
    }

    @Override
    protected void open() {
        // Asynchronous, since the view then follows the editor and disposes of this part.
        graph.openProject().runLater(() -> Editors.open(graph.openProject(), model().ref()));
    }

    @Override
    protected Optional<String> hoverText(Point at) {
        return Optional.of(
                model().ref() + Keys.inText("\nDouble-click to open it. {org.inlay.ui.choose} puts it in the middle."));
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        Project project = graph.openProject().project();
        Ref ref = model().ref();
        Optional<Entry> entry = project.index().find(ref);
        ThemePalette palette = gc.palette();
        Rectangle box = getFigure().getBounds();
        Rectangle picture = new Rectangle(box.x, box.y, box.height, box.height).shrink(PADDING, PADDING);
        gc.fill(box, palette.band(), CanvasGraphics.OPAQUE);
        gc.drawChecker(picture);
        if (graph.thumbnails().isReady(project, ref)) {
            ResourceThumbnails.compact(project, ref, 0).ifPresent(pixels -> gc.drawThumbnail(pixels, picture));
        }
        Rectangle line = new Rectangle(
                picture.right() + 2 * PADDING,
                picture.y,
                box.right() - picture.right() - 3 * PADDING,
                picture.height / 2);
        gc.drawLabel(ref.name(), line, palette.ink());
        String id = entry.map(
                        found -> found.id().isPresent() ? " #" + found.id().getAsInt() : "")
                .orElse(", missing");
        gc.drawLabel(
                ref.type() + id + (model().count() > 1 ? ", " + model().count() + " times" : ""),
                line.getTranslated(0, line.height),
                entry.isPresent() ? palette.faintInk() : palette.alert());
        gc.drawOutline(box, model().side() == Side.SUBJECT ? palette.ink() : palette.line(), 1, CanvasGraphics.OPAQUE);
        if (isSelected()) {
            gc.drawSelection(box);
        }
    }
}
