package org.inlay.ui.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IMemento;
import org.inlay.ui.canvas.PixelViewer;

/**
 * Saves and restores the zoom and scroll position of each canvas in an editor, the position of each scrolled panel, and
 * the weights of each sash. The controls are found in the editor's tree of controls, so an editor needs no code of its
 * own for this.
 */
final class ViewportState {
    private static final String NUMBERS = "\\d{1,9}( \\d{1,9})*";

    private IMemento pending;
    private Composite root;

    /** Keeps a state until the editor's controls exist and have their size. */
    void restore(IMemento state) {
        pending = state;
    }

    void attach(Composite parent) {
        root = parent;
        parent.addListener(SWT.Resize, event -> {
            if (pending != null && parent.getSize().y > 1) {
                // The layout follows this event. In it the editor chooses a zoom, and may queue a scroll. The saved
                // ones come after both.
                event.display.asyncExec(() -> event.display.asyncExec(this::apply));
            }
        });
    }

    void save(IMemento state) {
        if (pending != null) {
            state.putMemento(pending);
        } else if (root != null && !root.isDisposed()) {
            all(SashForm.class).forEach(sash -> put(state.createChild("sash"), sash.getWeights()));
            all(ScrolledComposite.class)
                    .forEach(panel -> put(state.createChild("panel"), panel.getOrigin().x, panel.getOrigin().y));
            viewers().forEach(viewer -> {
                IMemento canvas = state.createChild("canvas");
                canvas.putFloat("zoom", (float) viewer.zoom());
                put(canvas, viewer.visibleArea().x, viewer.visibleArea().y);
            });
        }
    }

    private void apply() {
        if (pending == null || root.isDisposed()) {
            return;
        }
        IMemento state = pending;
        pending = null;
        pair(
                all(SashForm.class),
                state.getChildren("sash"),
                (sash, saved) -> numbers(saved, sash.getWeights().length)
                        .filter(weights -> IntStream.of(weights).anyMatch(weight -> weight > 0))
                        .ifPresent(sash::setWeights));
        pair(
                all(ScrolledComposite.class),
                state.getChildren("panel"),
                (panel, saved) -> numbers(saved, 2).ifPresent(origin -> panel.setOrigin(origin[0], origin[1])));
        pair(viewers(), state.getChildren("canvas"), (viewer, saved) -> {
            Optional.ofNullable(saved.getFloat("zoom")).ifPresent(viewer::setZoom);
            numbers(saved, 2).ifPresent(origin -> ((FigureCanvas) viewer.getControl()).scrollTo(origin[0], origin[1]));
        });
    }

    private static <T> void pair(Stream<T> controls, IMemento[] states, BiConsumer<T, IMemento> action) {
        List<T> found = controls.toList();
        IntStream.range(0, Math.min(found.size(), states.length))
                .forEach(index -> action.accept(found.get(index), states[index]));
    }

    private static void put(IMemento state, int... numbers) {
        state.putString("at", IntStream.of(numbers).mapToObj(Integer::toString).collect(Collectors.joining(" ")));
    }

    private static Optional<int[]> numbers(IMemento state, int count) {
        return Optional.ofNullable(state.getString("at"))
                .filter(text -> text.matches(NUMBERS))
                .map(text ->
                        Stream.of(text.split(" ")).mapToInt(Integer::parseInt).toArray())
                .filter(numbers -> numbers.length == count);
    }

    private Stream<PixelViewer> viewers() {
        return tree(root).flatMap(control -> PixelViewer.of(control).stream());
    }

    private <T> Stream<T> all(Class<T> kind) {
        return tree(root).filter(kind::isInstance).map(kind::cast);
    }

    private static Stream<Control> tree(Control control) {
        return control instanceof Composite parent
                ? Stream.concat(
                        Stream.of(control), Stream.of(parent.getChildren()).flatMap(ViewportState::tree))
                : Stream.of(control);
    }
}
