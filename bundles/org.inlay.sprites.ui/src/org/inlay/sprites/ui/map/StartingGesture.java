package org.inlay.sprites.ui.map;

import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.draw2d.geometry.Point;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.canvas.GestureTracker;

/** A gesture that decides what to do from the point of the press. If that is refused, the hint line says why. */
final class StartingGesture implements GestureTracker.Gesture {
    private final Function<Point, GestureTracker.Gesture> choice;
    private final Consumer<String> explainer;
    private GestureTracker.Gesture chosen;

    StartingGesture(Consumer<String> explainer, Function<Point, GestureTracker.Gesture> choice) {
        this.explainer = explainer;
        this.choice = choice;
    }

    @Override
    public void pointerMoved(Point at) {
        if (chosen == null) {
            try {
                chosen = choice.apply(at);
            } catch (Refusal refusal) {
                chosen = new PointGesture(any -> explainer.accept(RefusalDialogs.asSentence(refusal.getMessage())));
            }
        }
        chosen.pointerMoved(at);
    }

    @Override
    public void doubleClicked() {
        chosen.doubleClicked();
    }

    @Override
    public void end(boolean completed) {
        chosen.end(completed);
    }
}
