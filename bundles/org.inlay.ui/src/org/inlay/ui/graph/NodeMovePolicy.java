package org.inlay.ui.graph;

import java.util.List;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.editpolicies.NonResizableEditPolicy;
import org.eclipse.gef.requests.ChangeBoundsRequest;
import org.eclipse.gef.tools.DragEditPartsTracker;

/** Lets the user drag a node. The node's own figure follows the pointer, so its links do too. */
@SuppressWarnings("rawtypes")
final class NodeMovePolicy<N extends EObject> extends NonResizableEditPolicy {
    private final GraphEditPart<N> contents;
    private final N node;

    NodeMovePolicy(GraphEditPart<N> contents, N node) {
        this.contents = contents;
        this.node = node;
    }

    static DragTracker trackerFor(EditPart part) {
        return new DragEditPartsTracker(part) {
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
    protected List createSelectionHandles() {
        return List.of(); // the figure shows that it is selected
    }

    @Override
    protected Command getMoveCommand(ChangeBoundsRequest request) {
        return contents.command("Move", () -> contents.moving(node, destination(request)));
    }

    @Override
    protected void showChangeBoundsFeedback(ChangeBoundsRequest request) {
        if (contents.graph().hasPositions()) {
            getHostFigure().setLocation(destination(request));
        }
    }

    @Override
    protected void eraseChangeBoundsFeedback(ChangeBoundsRequest request) {
        contents.viewer().partOf(node).ifPresent(EditPart::refresh);
    }

    @Override
    protected void showFocus() {
        // The selection says enough.
    }

    private Point destination(ChangeBoundsRequest request) {
        Point to = contents.boundsOf(node).getLocation().translate(contents.toGraph(request.getMoveDelta()));
        return new Point(Math.max(0, to.x), Math.max(0, to.y));
    }
}
