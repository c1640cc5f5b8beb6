package org.inlay.levels.ui.level;

import org.eclipse.draw2d.Connection;
import org.eclipse.draw2d.PolylineConnection;
import org.eclipse.gef.Request;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.editpolicies.GraphicalNodeEditPolicy;
import org.eclipse.gef.requests.CreateConnectionRequest;
import org.eclipse.gef.requests.ReconnectRequest;
import org.inlay.levels.EventEdits;
import org.inlay.levels.EventGraph;
import org.inlay.levels.model.Event;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.editor.DocumentSession;

/** Lets the user create a link between two events, and reconnect either end of a link. */
final class EventLinkPolicy extends GraphicalNodeEditPolicy {
    private final DocumentSession session;

    EventLinkPolicy(DocumentSession session) {
        this.session = session;
    }

    @Override
    protected Command getConnectionCreateCommand(CreateConnectionRequest request) {
        // GEF needs a start command to continue. The command that runs comes from the target's policy.
        request.setStartCommand(session.command("Connect", () -> {}));
        return request.getStartCommand();
    }

    /** Refuses a link from an event to itself, since every click on the event's dot would create one. */
    @Override
    protected Command getConnectionCompleteCommand(CreateConnectionRequest request) {
        Event from = (Event) request.getSourceEditPart().getModel();
        return from == event() || EventEdits.isConnected(from, event())
                ? null
                : session.command("Connect", () -> EventEdits.connect(from, event()));
    }

    @Override
    protected Command getReconnectSourceCommand(ReconnectRequest request) {
        return reconnect(linkOf(request), event(), linkOf(request).to());
    }

    @Override
    protected Command getReconnectTargetCommand(ReconnectRequest request) {
        return reconnect(linkOf(request), linkOf(request).from(), event());
    }

    @Override
    protected Connection createDummyConnection(Request request) {
        PolylineConnection line = new PolylineConnection();
        line.setForegroundColor(((PixelViewer) getHost().getViewer()).palette().accent());
        return line;
    }

    private Command reconnect(EventGraph.Link link, Event from, Event to) {
        return EventEdits.isConnected(from, to)
                ? null
                : session.command("Reconnect", () -> {
                    EventEdits.disconnect(link.from(), link.to());
                    EventEdits.connect(from, to);
                });
    }

    private static EventGraph.Link linkOf(ReconnectRequest request) {
        return (EventGraph.Link) request.getConnectionEditPart().getModel();
    }

    private Event event() {
        return (Event) getHost().getModel();
    }
}
