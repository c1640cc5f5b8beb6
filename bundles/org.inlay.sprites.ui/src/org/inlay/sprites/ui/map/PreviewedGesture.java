package org.inlay.sprites.ui.map;

import java.util.Optional;
import java.util.function.Function;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.gef.commands.Command;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.canvas.GestureTracker;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.editor.DocumentSession;

/**
 * A gesture that changes the model as the pointer moves, so that the canvas shows the true result, and that ends as one
 * undoable step.
 */
final class PreviewedGesture implements GestureTracker.Gesture {
    private final DocumentSession session;
    private final PixelViewer viewer;
    private final String label;
    private final Function<Point, Optional<Runnable>> changeAt;
    private Runnable afterwards = () -> {};
    private Optional<Runnable> change = Optional.empty();
    private Optional<Command> preview = Optional.empty();

    /**
     * @param changeAt returns the whole change for the gesture so far, or empty to keep the last one. A change always
     *     runs on the model as it was at the press, and may refuse before it changes anything.
     */
    PreviewedGesture(
            DocumentSession session, PixelViewer viewer, String label, Function<Point, Optional<Runnable>> changeAt) {
        this.session = session;
        this.viewer = viewer;
        this.label = label;
        this.changeAt = changeAt;
    }

    /** Runs an action once the change has been made for good. */
    PreviewedGesture then(Runnable action) {
        afterwards = action;
        return this;
    }

    @Override
    public void pointerMoved(Point at) {
        changeAt.apply(at).ifPresent(next -> {
            preview.ifPresent(Command::undo);
            Command command = session.command(label, next);
            preview = Optional.of(command);
            change = Optional.of(next);
            try {
                command.execute();
            } catch (Refusal refusal) {
                change = Optional.empty();
                viewer.explain(RefusalDialogs.asSentence(refusal.getMessage()));
            }
            viewer.refresh();
        });
    }

    @Override
    public void end(boolean completed) {
        preview.ifPresent(Command::undo);
        if (completed && change.isPresent()) {
            session.edit(label, change.get());
            afterwards.run();
        } else {
            viewer.refresh();
        }
    }
}
