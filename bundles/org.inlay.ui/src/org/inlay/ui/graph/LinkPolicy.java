package org.inlay.ui.graph;

import org.eclipse.draw2d.Connection;
import org.eclipse.draw2d.PolylineConnection;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.editpolicies.GraphicalNodeEditPolicy;
import org.eclipse.gef.requests.CreateConnectionRequest;
import org.eclipse.gef.requests.ReconnectRequest;
import org.eclipse.gef.tools.ConnectionDragCreationTool;

/** Lets the user draw a link from a node's port, and move either end of a link to another node. */
final class LinkPolicy<N extends EObject> extends GraphicalNodeEditPolicy {
    private final GraphEditPart<N> contents;
    private final GraphNodeEditPart<N> part;

    /** The request for a new link, which remembers the port at which the drag began. */
    private static final class PortRequest extends CreateConnectionRequest {
        private final String port;

        PortRequest(String port) {
            this.port = port;
        }
    }

    LinkPolicy(GraphEditPart<N> contents, GraphNodeEditPart<N> part) {
        this.contents = contents;
        this.part = part;
    }

    static DragTracker trackerFrom(String port) {
        return new ConnectionDragCreationTool() {
            @Override
            protected Request createTargetRequest() {
                return new PortRequest(port);
            }
        };
    }

    @Override
    protected Command getConnectionCreateCommand(CreateConnectionRequest request) {
        // GEF needs a start command to continue. The command that runs comes from the target's policy.
        request.setStartCommand(contents.session().command("Connect", () -> {}));
        return request.getStartCommand();
    }

    /** A link from a node to itself must end off the ports, or else every click on a port would make one. */
    @Override
    @SuppressWarnings("unchecked")
    protected Command getConnectionCompleteCommand(CreateConnectionRequest request) {
        N from = (N) request.getSourceEditPart().getModel();
        return from == part.model() && part.portUnder(request.getLocation()).isPresent()
                ? null
                : contents.command(
                        "Connect", () -> part.graph().linking(from, ((PortRequest) request).port, part.model()));
    }

    @Override
    protected Command getReconnectSourceCommand(ReconnectRequest request) {
        return reconnect(linkOf(request), part.model(), linkOf(request).to());
    }

    @Override
    protected Command getReconnectTargetCommand(ReconnectRequest request) {
        return reconnect(linkOf(request), linkOf(request).from(), part.model());
    }

    @Override
    protected Connection createDummyConnection(Request request) {
        PolylineConnection line = new PolylineConnection();
        line.setForegroundColor(part.viewer().palette().accent());
        line.setLineWidth(2);
        return line;
    }

    private Command reconnect(Graph.Link<N> link, N from, N to) {
        return from == link.from() && to == link.to()
                ? null
                : contents.command("Reconnect", () -> part.graph().relinking(link, from, to));
    }

    @SuppressWarnings("unchecked")
    private Graph.Link<N> linkOf(ReconnectRequest request) {
        return (Graph.Link<N>) request.getConnectionEditPart().getModel();
    }
}
