package org.inlay.ui.references;

import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.ui.Editors;
import org.inlay.ui.canvas.Brush;
import org.inlay.ui.canvas.Part;
import org.inlay.ui.references.ReferenceGraph.Node;
import org.inlay.ui.references.ReferenceGraph.Side;
import org.inlay.ui.widgets.Palette;
import org.inlay.ui.widgets.Thumbnails;

/** One resource of a graph: its picture, name, type and id. */
final class NodePart extends Part<Node> {
    private static final int PADDING = 4;

    private final GraphPart graph;

    NodePart(GraphPart graph, Node node) {
        super(node);
        this.graph = graph;
    }

    @Override
    public Rectangle area() {
        return graph.areaOf(model());
    }

    @Override
    public List<Ref> targets() {
        return List.of(model().ref());
    }

    @Override
    protected void open() {
        // Asynchronous, since the view then follows the editor and disposes of this part.
        graph.openProject().later(() -> Editors.open(graph.openProject(), model().ref()));
    }

    @Override
    protected Optional<String> hoverText(Point at) {
        return Optional.of(model().ref() + "\nDouble-click to open it. Enter puts it in the middle.");
    }

    @Override
    protected void paint(Brush brush) {
        Project project = graph.openProject().project();
        Ref ref = model().ref();
        Optional<Entry> entry = project.index().find(ref);
        Palette palette = brush.palette();
        Rectangle box = getFigure().getBounds();
        Rectangle picture = new Rectangle(box.x, box.y, box.height, box.height).shrink(PADDING, PADDING);
        brush.fill(box, palette.band(), Brush.OPAQUE);
        brush.checker(picture);
        if (graph.thumbnails().isReady(project, ref)) {
            Thumbnails.of(project, ref, 0).ifPresent(pixels -> brush.thumbnail(pixels, picture));
        }
        Rectangle line = new Rectangle(
                picture.right() + 2 * PADDING,
                picture.y,
                box.right() - picture.right() - 3 * PADDING,
                picture.height / 2);
        brush.label(ref.name(), line, palette.ink());
        String id = entry.map(
                        found -> found.id().isPresent() ? " #" + found.id().getAsInt() : "")
                .orElse(", missing");
        brush.label(
                ref.type() + id + (model().count() > 1 ? ", " + model().count() + " times" : ""),
                line.getTranslated(0, line.height),
                entry.isPresent() ? palette.faintInk() : palette.alert());
        brush.outline(box, model().side() == Side.SUBJECT ? palette.ink() : palette.line(), 1, Brush.OPAQUE);
        if (isSelected()) {
            brush.selection(box);
        }
    }
}
