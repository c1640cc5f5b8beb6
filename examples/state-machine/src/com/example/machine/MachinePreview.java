package com.example.machine;

import com.example.machine.State.Transition;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.sprites.SpritePainter;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ThemePalette;

/** Runs the machine as it is being edited. It plays the current state, and has a button for each of its triggers. */
final class MachinePreview {
    private final DocumentSession session;
    private final Runnable onEntry;
    private final Canvas stage;
    private final Composite buttons;
    private Optional<State> current = Optional.empty();
    private List<Transition> offered;
    private long entered;

    MachinePreview(Composite parent, DocumentSession session, Runnable onEntry) {
        this.session = session;
        this.onEntry = onEntry;
        stage = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, 168).applyTo(stage);
        stage.addPaintListener(event -> paint(event.gc));
        AnimationClock.subscribe(stage, this::tick);
        buttons = new Composite(parent, SWT.NONE);
        RowLayoutFactory.fillDefaults().margins(10, 6).spacing(6).applyTo(buttons);
        GridDataFactory.fillDefaults().hint(1, SWT.DEFAULT).applyTo(buttons);
    }

    boolean isIn(State state) {
        return current.equals(Optional.of(state));
    }

    /** Follows an edit. If the current state has gone, the machine starts again. */
    void refresh() {
        EObject machine = session.document().root();
        if (current.filter(state -> state.object().eContainer() == machine).isEmpty()
                && !current.equals(State.startOf(machine))) {
            enter(State.startOf(machine));
        } else if (!transitions().equals(offered)) {
            offered = transitions();
            Stream.of(buttons.getChildren()).forEach(Control::dispose);
            addButton("Restart", () -> enter(State.startOf(session.document().root())));
            offered.stream()
                    .filter(transition -> !transition.trigger().isEmpty())
                    .forEach(transition -> addButton(transition.trigger(), () -> enter(Optional.of(transition.to()))));
            buttons.getParent().layout(true, true);
        }
        stage.redraw();
    }

    private void enter(Optional<State> state) {
        current = state;
        entered = AnimationClock.micros();
        onEntry.run();
        refresh();
    }

    private List<Transition> transitions() {
        return current.map(State::transitions).orElse(List.of());
    }

    private void addButton(String text, Runnable action) {
        WidgetFactory.button(SWT.PUSH)
                .text(text.replace("&", "&&"))
                .onSelect(event -> action.run())
                .create(buttons);
    }

    private boolean tick() {
        transitions().stream()
                .filter(transition -> transition.trigger().isEmpty())
                .findFirst()
                .filter(transition -> AnimationClock.micros() - entered
                        >= current.orElseThrow().micros(session.project()))
                .ifPresent(transition -> enter(Optional.of(transition.to())));
        stage.redraw();
        return current.isPresent();
    }

    private void paint(GC gc) {
        PixelImages.drawChecker(gc, stage.getClientArea(), ThemePalette.of(stage));
        current.flatMap(state ->
                        state.picture(SpritePainter.forPreview(session.project()), AnimationClock.micros() - entered))
                .ifPresent(pixels -> PixelImages.drawFitted(gc, pixels, stage.getClientArea()));
        AnimationClock.wake();
    }
}
