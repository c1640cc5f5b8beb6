package org.inlay.ui.canvas;

import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.editpolicies.AbstractEditPolicy;

/** Lets an edit part accept what is dragged onto it. */
public abstract class DropPolicy extends AbstractEditPolicy {
    public static final String ROLE = "drop";

    /** What a drop at the current point would do. */
    public sealed interface Outcome {}

    /** @param mark the area to highlight during the drag */
    public record Accepted(Rectangle mark, Command command) implements Outcome {}

    /** @param reason shown to the user */
    public record Rejected(String reason) implements Outcome {}

    private IFigure mark;

    protected abstract Outcome consider(Carry carry);

    @Override
    public final EditPart getTargetEditPart(Request request) {
        return request instanceof Carry ? getHost() : null;
    }

    @Override
    public final Command getCommand(Request request) {
        if (!(request instanceof Carry carry)) {
            return null;
        }
        Outcome outcome = consider(carry);
        viewer().explain(outcome instanceof Rejected rejected ? rejected.reason() : "");
        return outcome instanceof Accepted accepted ? accepted.command() : null;
    }

    @Override
    public final void showTargetFeedback(Request request) {
        eraseTargetFeedback(request);
        if (request instanceof Carry carry && consider(carry) instanceof Accepted accepted) {
            mark = Marks.add(viewer());
            mark.setBounds(accepted.mark());
        }
    }

    @Override
    public final void eraseTargetFeedback(Request request) {
        Marks.remove(mark);
        mark = null;
    }

    private PixelViewer viewer() {
        return (PixelViewer) getHost().getViewer();
    }
}
