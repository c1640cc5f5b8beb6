package org.inlay.levels.ui.level;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.draw2d.AbstractRouter;
import org.eclipse.draw2d.Connection;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.PolygonDecoration;
import org.eclipse.draw2d.PolylineConnection;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.PointList;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.editparts.AbstractConnectionEditPart;
import org.eclipse.gef.editpolicies.ConnectionEndpointEditPolicy;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.inlay.levels.EventGraph;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.widgets.ThemePalette;

/** An arrow from an event to one that follows it. A link that loops is dashed. */
final class EventLinkEditPart extends AbstractConnectionEditPart {
    private static final int STUB = 14;
    private static final int TURN = 21;
    private static final int BELOW = 32;

    private final EventGraph.Link link;

    EventLinkEditPart(EventGraph.Link link) {
        this.link = link;
        setModel(link);
    }

    @Override
    protected IFigure createFigure() {
        PolylineConnection arrow = new PolylineConnection() {
            @Override
            public void paint(Graphics graphics) {
                ThemePalette palette = ((PixelViewer) getViewer()).palette();
                graphics.setForegroundColor(getSelected() == SELECTED_NONE ? palette.faintInk() : palette.accent());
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
        arrow.setTargetDecoration(head);
        arrow.setLineStyle(link.loops() ? SWT.LINE_DASH : SWT.LINE_SOLID);
        arrow.setConnectionRouter(new ElbowRouter());
        return arrow;
    }

    @Override
    protected void createEditPolicies() {
        installEditPolicy(EditPolicy.CONNECTION_ENDPOINTS_ROLE, new ConnectionEndpointEditPolicy());
    }

    @Override
    protected void fireSelectionChanged() {
        super.fireSelectionChanged();
        getFigure().repaint();
    }

    /**
     * Routes a link with right angles. A forward link turns just before its target or just after its source, whichever
     * avoids other events. Any other link goes round below both ends.
     */
    private final class ElbowRouter extends AbstractRouter {
        @Override
        public void route(Connection connection) {
            Point from = getStartPoint(connection).getCopy();
            Point to = getEndPoint(connection).getCopy();
            connection.translateToRelative(from);
            connection.translateToRelative(to);
            int below = Math.max(from.y, to.y) + BELOW;
            PointList round = new PointList(new int[] {
                from.x,
                from.y,
                from.x + STUB,
                from.y,
                from.x + STUB,
                below,
                to.x - STUB,
                below,
                to.x - STUB,
                to.y,
                to.x,
                to.y
            });
            connection.setPoints(
                    to.x - from.x < TURN
                            ? round
                            : IntStream.of(to.x - TURN, from.x + TURN)
                                    .mapToObj(turn -> new PointList(
                                            new int[] {from.x, from.y, turn, from.y, turn, to.y, to.x, to.y}))
                                    .filter(way -> to.x - from.x < EventEditPart.WIDTH || isClear(way))
                                    .findFirst()
                                    .orElse(round));
        }

        private boolean isClear(PointList way) {
            List<?> events = getViewer().getContents().getChildren();
            return events.stream()
                    .map(EventEditPart.class::cast)
                    .filter(event -> event != getSource() && event != getTarget())
                    .noneMatch(event -> way.intersects(event.area()));
        }
    }
}
