package org.inlay.ui.canvas;

import java.util.List;
import java.util.function.Function;
import org.eclipse.draw2d.AbstractConnectionAnchor;
import org.eclipse.draw2d.ConnectionAnchor;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.ConnectionEditPart;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.NodeEditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.editpolicies.NonResizableEditPolicy;
import org.eclipse.gef.requests.ChangeBoundsRequest;
import org.eclipse.gef.requests.SelectionRequest;
import org.eclipse.gef.tools.ConnectionDragCreationTool;
import org.eclipse.gef.tools.DragEditPartsTracker;

/** The edit part of a graph node. It can be dragged; connections leave on its right and arrive on its left. */
@SuppressWarnings("rawtypes")
public abstract class ConnectableEditPart<M> extends BaseEditPart<M> implements NodeEditPart {
    /** Creates a part for a model. */
    protected ConnectableEditPart(M model) {
        super(model);
    }

    /** The models of the connections that leave this node. */
    protected abstract List<?> outgoing();

    /** The models of the connections that end at this part. */
    protected abstract List<?> incoming();

    /** Returns the command that moves this node by an offset. */
    protected abstract Command createMoveCommand(Point delta);

    /** Whether a drag from a point of the canvas draws a connection, rather than moving the part. */
    protected abstract boolean isPort(Point at);

    @Override
    protected final List getModelSourceConnections() {
        return outgoing();
    }

    @Override
    protected final List getModelTargetConnections() {
        return incoming();
    }

    @Override
    protected void createEditPolicies() {
        installEditPolicy(EditPolicy.PRIMARY_DRAG_ROLE, new NonResizableEditPolicy() {
            @Override
            protected List createSelectionHandles() {
                return List.of(); // the part paints its own selection
            }

            @Override
            protected Command getMoveCommand(ChangeBoundsRequest request) {
                return createMoveCommand(request.getMoveDelta());
            }
        });
    }

    @Override
    public final DragTracker getDragTracker(Request request) {
        if (request instanceof SelectionRequest press
                && press.getLastButtonPressed() == 1
                && isPort(viewer().toCanvas(press.getLocation()))) {
            return new ConnectionDragCreationTool();
        }
        return new DragEditPartsTracker(this) {
            @Override
            protected boolean isMove() {
                return true; // nodes are never reparented
            }

            @Override
            protected Command getCommand() {
                Command moves = super.getCommand();
                if (moves != null) {
                    moves.setLabel("Move");
                }
                return moves;
            }
        };
    }

    @Override
    public final ConnectionAnchor getSourceConnectionAnchor(ConnectionEditPart connection) {
        return anchorAt(Rectangle::getRight);
    }

    @Override
    public final ConnectionAnchor getSourceConnectionAnchor(Request request) {
        return anchorAt(Rectangle::getRight);
    }

    @Override
    public final ConnectionAnchor getTargetConnectionAnchor(ConnectionEditPart connection) {
        return anchorAt(Rectangle::getLeft);
    }

    @Override
    public final ConnectionAnchor getTargetConnectionAnchor(Request request) {
        return anchorAt(Rectangle::getLeft);
    }

    private ConnectionAnchor anchorAt(Function<Rectangle, Point> side) {
        return new AbstractConnectionAnchor(getFigure()) {
            @Override
            public Point getLocation(Point reference) {
                Point at = side.apply(getOwner().getBounds());
                getOwner().translateToAbsolute(at);
                return at;
            }
        };
    }
}
