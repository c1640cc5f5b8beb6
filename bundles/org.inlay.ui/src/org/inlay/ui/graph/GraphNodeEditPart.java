package org.inlay.ui.graph;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.draw2d.ChopboxAnchor;
import org.eclipse.draw2d.ConnectionAnchor;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.ConnectionEditPart;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.NodeEditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.editpolicies.DirectEditPolicy;
import org.eclipse.gef.requests.DirectEditRequest;
import org.eclipse.gef.requests.SelectionRequest;
import org.eclipse.gef.tools.DirectEditManager;
import org.eclipse.jface.viewers.TextCellEditor;
import org.eclipse.swt.SWT;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.widgets.AnimationClock;

/**
 * A node that can be selected, moved, linked and renamed. A subclass supplies any Draw2d figure for it. Points and
 * rectangles are in the coordinates of that figure's bounds, unless a method says otherwise.
 */
@SuppressWarnings("rawtypes")
public abstract class GraphNodeEditPart<N extends EObject> extends BaseEditPart<N> implements NodeEditPart {
    private final GraphEditPart<N> contents;

    /** Creates the part for one of the nodes of a canvas's graph. */
    protected GraphNodeEditPart(GraphEditPart<N> contents, N node) {
        super(node);
        this.contents = contents;
    }

    @Override
    protected abstract IFigure createFigure();

    /** Brings the figure up to date with the node. Its bounds are set already. */
    protected abstract void refreshFigure();

    /** The port from which a drag that starts at a point draws a link. Elsewhere a drag moves the node. */
    protected abstract Optional<String> portAt(Point at);

    /** Where the name is shown, and so where it is edited. */
    protected abstract Rectangle nameBounds();

    /**
     * Called on each tick of the {@link AnimationClock} while the node is in sight. Repaints what is due, and returns
     * whether anything still moves.
     */
    protected boolean animate() {
        return false;
    }

    /** The graph that the node belongs to. */
    public final Graph<N> graph() {
        return contents.graph();
    }

    /** Lets the user type a new name in place. */
    public final void rename() {
        viewer().flush();
        new DirectEditManager(this, TextCellEditor.class, field -> {
            Rectangle line = nameBounds().getCopy();
            getFigure().translateToAbsolute(line);
            int height = field.getControl().computeSize(SWT.DEFAULT, SWT.DEFAULT).y;
            field.getControl()
                    .setBounds(
                            line.x - 2, line.getCenter().y - height / 2, Math.max(line.width + 4, 4 * height), height);
        }) {
            @Override
            protected void initCellEditor() {
                getCellEditor().setValue(graph().name(model()));
            }
        }.show();
    }

    /** The node's bounds on the zoomed canvas. */
    @Override
    public final Rectangle area() {
        return getFigure().getBounds().getCopy().scale(viewer().zoom());
    }

    @Override
    public List<?> resourceTargets() {
        return Stream.concat(Stream.of(model()), model().eContents().stream()).toList();
    }

    @Override
    public final void refresh() {
        super.refresh();
        for (Object link : getSourceConnections()) {
            ((EditPart) link).refresh();
        }
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        Optional<String> port = request instanceof SelectionRequest press && press.getLastButtonPressed() == 1
                ? portUnder(press.getLocation())
                : Optional.empty();
        return port.isPresent() ? LinkPolicy.trackerFrom(port.get()) : NodeMovePolicy.trackerFor(this);
    }

    @Override
    public ConnectionAnchor getSourceConnectionAnchor(ConnectionEditPart connection) {
        return new ChopboxAnchor(getFigure());
    }

    @Override
    public ConnectionAnchor getSourceConnectionAnchor(Request request) {
        return new ChopboxAnchor(getFigure());
    }

    @Override
    public ConnectionAnchor getTargetConnectionAnchor(ConnectionEditPart connection) {
        return new ChopboxAnchor(getFigure());
    }

    @Override
    public ConnectionAnchor getTargetConnectionAnchor(Request request) {
        return new ChopboxAnchor(getFigure());
    }

    @Override
    protected void open() {
        rename();
    }

    @Override
    protected Optional<String> hoverText(Point at) {
        return portAt(contents.toGraph(at))
                .map(port -> port + ": drag to what follows")
                .or(() -> graph().problems(model()).stream().findFirst().map(RefusalDialogs::asSentence));
    }

    @Override
    protected final void refreshVisuals() {
        getFigure().setBounds(contents.boundsOf(model()));
        refreshFigure();
        getFigure().validate();
        getFigure().repaint();
    }

    @Override
    protected final List getModelSourceConnections() {
        return contents.linksFrom(model());
    }

    @Override
    protected final List getModelTargetConnections() {
        return contents.linksTo(model());
    }

    @Override
    @SuppressWarnings("unchecked")
    protected final ConnectionEditPart createConnection(Object link) {
        return new LinkEditPart<>(contents, (Graph.Link<N>) link);
    }

    @Override
    protected void createEditPolicies() {
        installEditPolicy(EditPolicy.PRIMARY_DRAG_ROLE, new NodeMovePolicy<>(contents, model()));
        installEditPolicy(EditPolicy.GRAPHICAL_NODE_ROLE, new LinkPolicy<>(contents, this));
        installEditPolicy(EditPolicy.DIRECT_EDIT_ROLE, new DirectEditPolicy() {
            @Override
            protected Command getDirectEditCommand(DirectEditRequest request) {
                String name = ((String) request.getCellEditor().getValue()).strip();
                return name.equals(graph().name(model()))
                        ? null
                        : contents.command("Rename", () -> graph().renaming(model(), name));
            }

            @Override
            protected void showCurrentEditValue(DirectEditRequest request) {
                // The cell editor covers the name, so no feedback is needed.
            }
        });
    }

    /** The port under a point of the viewer's control. */
    final Optional<String> portUnder(Point pointer) {
        return portAt(contents.toGraph(viewer().toCanvas(pointer)));
    }
}
