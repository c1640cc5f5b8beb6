package org.inlay.ui.canvas;

import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.editpolicies.AbstractEditPolicy;

/** Lets an edit part accept what is dragged onto it. */
public abstract class DropPolicy extends AbstractEditPolicy {
    /** The role under which a part installs this policy. */
    public static final String ROLE = "drop";

    /** What a drop at the current point would do. */
    public sealed interface Outcome {}

    /**
     * The drop is possible, and runs the command.
     *
     * @param highlight the area to highlight during the drag
     */
    public record Accepted(Rectangle highlight, Command command) implements Outcome {}

    /**
     * The drop is not possible here.
     *
     * @param reason shown to the user
     */
    public record Rejected(String reason) implements Outcome {}

    private IFigure highlight;

    /** Decides what a drop would do. It is called for each move of the pointer, so it must change nothing. */
    protected abstract Outcome evaluateDrop(DropRequest drop);

    @Override
    public final EditPart getTargetEditPart(Request request) {
        return request instanceof DropRequest ? getHost() : null;
    }

    @Override
    public final Command getCommand(Request request) {
        if (!(request instanceof DropRequest drop)) {
            return null;
        }
        Outcome outcome = evaluateDrop(drop);
        viewer().explain(outcome instanceof Rejected rejected ? rejected.reason() : "");
        return outcome instanceof Accepted accepted ? accepted.command() : null;
    }

    @Override
    public final void showTargetFeedback(Request request) {
        eraseTargetFeedback(request);
        if (request instanceof DropRequest drop && evaluateDrop(drop) instanceof Accepted accepted) {
            highlight = FeedbackHighlight.add(viewer());
            highlight.setBounds(accepted.highlight());
        }
    }

    @Override
    public final void eraseTargetFeedback(Request request) {
        FeedbackHighlight.remove(highlight);
        highlight = null;
    }

    private PixelViewer viewer() {
        return (PixelViewer) getHost().getViewer();
    }
}
