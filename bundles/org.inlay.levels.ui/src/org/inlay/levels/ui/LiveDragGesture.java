package org.inlay.levels.ui;

import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.gef.commands.Command;
import org.inlay.levels.values.Spot;
import org.inlay.ui.canvas.GestureTracker;
import org.inlay.ui.editor.DocumentSession;

/**
 * A drag that changes the model as the mouse moves, so that all views follow it, and that ends as one undoable step.
 */
public final class LiveDragGesture implements GestureTracker.Gesture {
    private final DocumentSession session;
    private final String label;
    private final double zoom;
    private final Consumer<Spot> change;
    private final Runnable repaint;
    private Point start;
    private Spot delta = Spot.ORIGIN;
    private Optional<Command> previewCommand = Optional.empty();

    /**
     * @param change receives the offset from the mouse press in unzoomed pixels, and always runs on the model as it was
     *     at the press
     */
    public LiveDragGesture(
            DocumentSession session, String label, double zoom, Consumer<Spot> change, Runnable repaint) {
        this.session = session;
        this.label = label;
        this.zoom = zoom;
        this.change = change;
        this.repaint = repaint;
    }

    @Override
    public void pointerMoved(Point at) {
        start = start == null ? at : start;
        Spot now = Spot.rounded((at.x - start.x) / zoom, (at.y - start.y) / zoom);
        if (!now.equals(delta)) {
            delta = now;
            previewCommand.ifPresent(Command::undo);
            previewCommand = Optional.of(session.command(label, () -> change.accept(now)));
            previewCommand.get().execute();
            repaint.run();
        }
    }

    @Override
    public void end(boolean completed) {
        previewCommand.ifPresent(Command::undo);
        if (completed && !delta.equals(Spot.ORIGIN)) {
            session.edit(label, () -> change.accept(delta));
        } else {
            repaint.run();
        }
    }
}
