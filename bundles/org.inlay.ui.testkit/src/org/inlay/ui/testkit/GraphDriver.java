package org.inlay.ui.testkit;

import java.util.List;
import org.eclipse.draw2d.Connection;
import org.eclipse.draw2d.geometry.PointList;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.ConnectionEditPart;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Ref;
import org.inlay.ui.graph.GraphNodeEditPart;

/**
 * Drives a canvas of nodes and links, which it finds by their names. Points are in the coordinates of the canvas's
 * control.
 */
public record GraphDriver(CanvasDriver canvas) {
    /** The part of the node with a name. */
    public GraphNodeEditPart<?> node(String name) {
        return canvas.contents().childParts().stream()
                .<GraphNodeEditPart<?>>map(part -> (GraphNodeEditPart<?>) part)
                .filter(part -> nameOf(part).equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no node is named " + name));
    }

    /** The middle of a node. */
    public Point pointOn(String name) {
        return canvas.pointOn(node(name));
    }

    /** Draws a link by dragging from one of a card's dots, which are counted from 0. */
    public void connect(String from, int port, String to) {
        GraphNodeEditPart<?> source = node(from);
        canvas.drag(canvas.pointOn(source, 0.95, (port + 0.5) / portsOf(source)), pointOn(to), SWT.NONE);
    }

    /** The figures of the links from one node to another. */
    public List<Connection> links(String from, String to) {
        canvas.viewer().flush();
        List<?> links = node(from).getSourceConnections();
        return links.stream()
                .map(ConnectionEditPart.class::cast)
                .filter(link -> link.getTarget() == node(to))
                .map(link -> (Connection) link.getFigure())
                .toList();
    }

    /** A point of the first link from one node to another, given as a fraction of the way from 0 to 1. */
    public Point pointOn(String from, String to, double along) {
        Connection link = links(from, to).get(0);
        PointList points = link.getPoints();
        org.eclipse.draw2d.geometry.Point at = points.getPoint((int) (along * (points.size() - 1)));
        link.translateToAbsolute(at);
        return new Point(at.x, at.y);
    }

    /** Types a name into the field that is open on a node, and presses Enter. */
    public void typeName(String name) {
        canvas.ide()
                .await(
                        "the name's field",
                        () -> !Widgets.all(canvas.control(), Text.class).isEmpty());
        Text field = Widgets.all(canvas.control(), Text.class).get(0);
        field.setText(name);
        field.notifyListeners(SWT.DefaultSelection, new Event());
        canvas.ide().settle();
    }

    /** Drops a resource from the Resources view on a point. */
    public void drop(String ref, Point at) {
        StructuredSelection dragged = new StructuredSelection(Ref.parse(ref).orElseThrow());
        LocalSelectionTransfer.getTransfer().setSelection(dragged);
        Widgets.drop(canvas.control(), at, LocalSelectionTransfer.getTransfer(), dragged);
        canvas.ide().settle();
    }

    private static <N extends EObject> String nameOf(GraphNodeEditPart<N> part) {
        return part.graph().name(part.model());
    }

    private static <N extends EObject> int portsOf(GraphNodeEditPart<N> part) {
        return part.graph().ports(part.model()).size();
    }
}
