package org.inlay.ui.graph;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.draw2d.ConnectionLocator;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.Label;
import org.eclipse.draw2d.MarginBorder;
import org.eclipse.draw2d.PolygonDecoration;
import org.eclipse.draw2d.PolylineConnection;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.editparts.AbstractConnectionEditPart;
import org.eclipse.gef.editpolicies.ConnectionEndpointEditPolicy;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.inlay.ui.widgets.ThemePalette;

/** A link: an arrow with its label in the middle. */
final class LinkEditPart<N extends EObject> extends AbstractConnectionEditPart {
    /** A longer label is cut off at this width. */
    static final int WIDEST_LABEL = 140;

    private final GraphEditPart<N> contents;
    private final Graph.Link<N> link;
    private final Label label = new LinkLabel();
    private boolean hasProblem;

    LinkEditPart(GraphEditPart<N> contents, Graph.Link<N> link) {
        this.contents = contents;
        this.link = link;
        setModel(link);
    }

    @Override
    protected IFigure createFigure() {
        PolylineConnection arrow = new PolylineConnection() {
            @Override
            public void paint(Graphics graphics) {
                graphics.setAntialias(SWT.ON);
                graphics.setForegroundColor(colour(contents.viewer().palette().faintInk()));
                graphics.setBackgroundColor(graphics.getForegroundColor());
                super.paint(graphics);
            }
        };
        PolygonDecoration head = new PolygonDecoration() {
            @Override
            public Color getLocalBackgroundColor() {
                return null; // inherits the arrow's colour
            }
        };
        head.setScale(8, 4);
        arrow.setTargetDecoration(head);
        arrow.add(label, new ConnectionLocator(arrow, ConnectionLocator.MIDDLE));
        return arrow;
    }

    /** The router is set here, since the connection layer gives each new figure its own. */
    @Override
    protected void refreshVisuals() {
        PolylineConnection arrow = (PolylineConnection) getFigure();
        Graph<N> graph = contents.graph();
        List<Graph.Link<N>> parallel = between(link.from(), link.to());
        boolean isLoop = link.from() == link.to();
        arrow.setConnectionRouter(new LinkRouter(
                contents.getFigure(),
                parallel.indexOf(link),
                parallel.size(),
                !isLoop && !between(link.to(), link.from()).isEmpty(),
                isLoop && hasMoreLinksAbove(link.from())));
        arrow.setLineStyle(graph.isDashed(link) ? SWT.LINE_DASH : SWT.LINE_SOLID);
        label.setText(graph.label(link));
        label.setVisible(!label.getText().isEmpty());
        hasProblem = link.object()
                .filter(object -> !graph.problems(object).isEmpty())
                .isPresent();
        arrow.repaint();
    }

    @Override
    protected void createEditPolicies() {
        installEditPolicy(EditPolicy.CONNECTION_ENDPOINTS_ROLE, new ConnectionEndpointEditPolicy());
    }

    @Override
    protected void fireSelectionChanged() {
        super.fireSelectionChanged();
        ((PolylineConnection) getFigure()).setLineWidth(getSelected() == SELECTED_NONE ? 1 : 2);
    }

    private List<Graph.Link<N>> between(N from, N to) {
        return contents.linksFrom(from).stream()
                .filter(other -> other.to() == to)
                .toList();
    }

    private boolean hasMoreLinksAbove(N node) {
        Rectangle own = contents.boundsOf(node);
        return Stream.concat(
                                contents.linksFrom(node).stream().map(Graph.Link::to),
                                contents.linksTo(node).stream().map(Graph.Link::from))
                        .map(contents::boundsOf)
                        .mapToInt(other -> other.bottom() < own.y ? 1 : other.y > own.bottom() ? -1 : 0)
                        .sum()
                > 0;
    }

    private Color colour(Color plain) {
        ThemePalette palette = contents.viewer().palette();
        return getSelected() != SELECTED_NONE ? palette.accent() : hasProblem ? palette.alert() : plain;
    }

    /** A label that hides the line behind it. */
    private final class LinkLabel extends Label {
        LinkLabel() {
            setBorder(new MarginBorder(0, 3, 0, 3));
        }

        @Override
        public Dimension getPreferredSize(int width, int height) {
            Dimension size = super.getPreferredSize(width, height);
            return new Dimension(Math.min(WIDEST_LABEL, size.width), size.height);
        }

        @Override
        protected void paintFigure(Graphics graphics) {
            graphics.setBackgroundColor(contents.viewer().palette().backdrop());
            graphics.fillRectangle(getBounds());
            graphics.setForegroundColor(colour(contents.viewer().palette().ink()));
            super.paintFigure(graphics);
        }
    }
}
