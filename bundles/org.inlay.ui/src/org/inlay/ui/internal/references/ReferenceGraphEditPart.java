package org.inlay.ui.internal.references;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.EditPart;
import org.inlay.ui.OpenProject;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.internal.references.ReferenceGraph.Node;
import org.inlay.ui.internal.references.ReferenceGraph.Side;
import org.inlay.ui.widgets.ThumbnailQueue;

/** Lays a reference graph out in three columns, and draws an arrow from each user to what it uses. */
final class ReferenceGraphEditPart extends BaseEditPart<ReferenceGraph> {
    private static final int MARGIN = 10;
    private static final int HEADING = 24;
    private static final int NODE_HEIGHT = 40;
    private static final int PITCH = NODE_HEIGHT + 6;
    private static final int WIDEST = 280;
    private static final int NARROWEST = 130;
    private static final int GAP = 56;
    private static final int ARROW = 5;
    private static final int MOST_NODES = 100;

    private final OpenProject open;
    private final ThumbnailQueue thumbnails;

    ReferenceGraphEditPart(OpenProject open, ThumbnailQueue thumbnails, ReferenceGraph graph) {
        super(graph);
        this.open = open;
        this.thumbnails = thumbnails;
    }

    ThumbnailQueue thumbnails() {
        return thumbnails;
    }

    OpenProject openProject() {
        return open;
    }

    @Override
    public Rectangle area() {
        int rows =
                Math.max(1, Math.max(shown(Side.USERS).size(), shown(Side.USED).size()));
        return new Rectangle(0, 0, 3 * NARROWEST + 2 * GAP + 2 * MARGIN, MARGIN + HEADING + rows * PITCH);
    }

    Rectangle areaOf(Node node) {
        return cell(node.side(), model().column(node.side()).indexOf(node));
    }

    @Override
    protected List<Node> childModels() {
        return Stream.of(Side.values()).flatMap(side -> shown(side).stream()).toList();
    }

    @Override
    protected EditPart createChild(Object node) {
        return new ReferenceNodeEditPart(this, (Node) node);
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        gc.fill(gc.clip(), gc.palette().backdrop(), CanvasGraphics.OPAQUE);
        heading(gc, Side.USERS, "Used by");
        heading(gc, Side.USED, "Uses");
        Rectangle subject = areaOf(model().subject());
        shown(Side.USERS).forEach(user -> arrow(gc, areaOf(user).getRight(), subject.getLeft()));
        shown(Side.USED)
                .forEach(used -> arrow(gc, subject.getRight(), areaOf(used).getLeft()));
    }

    private void heading(CanvasGraphics gc, Side side, String verb) {
        int count = model().column(side).size();
        Rectangle first = cell(side, 0);
        gc.drawText(
                verb + " " + (count == 0 ? "nothing" : count)
                        + (count > MOST_NODES ? ", of which " + MOST_NODES + " are shown" : ""),
                new Rectangle(first.x, first.y - HEADING, first.width, HEADING),
                gc.palette().faintInk());
    }

    private static void arrow(CanvasGraphics gc, Point from, Point to) {
        int middle = (from.x + to.x) / 2;
        Graphics graphics = gc.graphics();
        graphics.setForegroundColor(gc.palette().faintInk());
        graphics.setBackgroundColor(gc.palette().faintInk());
        graphics.drawPolyline(new int[] {from.x, from.y, middle, from.y, middle, to.y, to.x - 1, to.y});
        graphics.fillPolygon(
                new int[] {to.x, to.y, to.x - 2 * ARROW, to.y - ARROW, to.x - 2 * ARROW, to.y + ARROW + 1});
    }

    private Rectangle cell(Side side, int row) {
        int width = Math.max(NARROWEST, Math.min(WIDEST, (viewer().visibleArea().width - 2 * GAP - 2 * MARGIN) / 3));
        return new Rectangle(
                MARGIN + side.ordinal() * (width + GAP), MARGIN / 2 + HEADING + row * PITCH, width, NODE_HEIGHT);
    }

    private List<Node> shown(Side side) {
        List<Node> column = model().column(side);
        return column.subList(0, Math.min(MOST_NODES, column.size()));
    }
}
