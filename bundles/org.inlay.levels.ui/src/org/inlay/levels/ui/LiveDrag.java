package org.inlay.levels.ui;

import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.gef.commands.Command;
import org.inlay.levels.values.Spot;
import org.inlay.ui.canvas.Trace;
import org.inlay.ui.editor.DocumentSession;

/**
 * A drag that changes the model as the mouse moves, so that all views follow it, and that ends as one undoable step.
 */
public final class LiveDrag implements Trace.Gesture {
    private final DocumentSession session;
    private final String label;
    private final int zoom;
    private final Consumer<Spot> change;
    private final Runnable repaint;
    private Point start;
    private Spot delta = Spot.ORIGIN;
    private Optional<Command> trial = Optional.empty();

    /**
     * @param change receives the offset from the mouse press in unzoomed pixels, and always runs on the model as it was
     *     at the press
     */
    public LiveDrag(DocumentSession session, String label, int zoom, Consumer<Spot> change, Runnable repaint) {
        this.session = session;
        this.label = label;
        this.zoom = zoom;
        this.change = change;
        this.repaint = repaint;
    }

    @Override
    public void reach(Point at) {
        start = start == null ? at : start;
        Spot now = Spot.rounded((at.x - start.x) / (double) zoom, (at.y - start.y) / (double) zoom);
        if (!now.equals(delta)) {
            delta = now;
            trial.ifPresent(Command::undo);
            trial = Optional.of(session.command(label, () -> change.accept(now)));
            trial.get().execute();
            repaint.run();
        }
    }

    @Override
    public void end(boolean completed) {
        trial.ifPresent(Command::undo);
        if (completed && !delta.equals(Spot.ORIGIN)) {
            session.edit(label, () -> change.accept(delta));
        } else {
            repaint.run();
        }
    }
}
