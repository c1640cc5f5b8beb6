package org.inlay.sprites.ui.animation;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Phase;

/**
 * The buttons that switch between an animation's phases, and that add the engine's phases which the animation lacks.
 */
final class PhaseBar {
    /** With more phases than this, a combo replaces the buttons. */
    private static final int MAX_BUTTONS = 3;

    private final AnimationEditor editor;
    private final Consumer<String> adder;
    private final Composite bar;
    private List<List<String>> shown = List.of();
    private Optional<Combo> list = Optional.empty();

    /** @param adder adds the phase with a name */
    PhaseBar(AnimationEditor editor, Composite parent, Consumer<String> adder) {
        this.adder = adder;
        this.editor = editor;
        this.bar = new Composite(parent, SWT.NONE);
        RowLayoutFactory.fillDefaults().center(true).spacing(4).wrap(false).applyTo(bar);
    }

    void refresh(Animation animation) {
        List<String> present =
                animation.getPhases().stream().map(Phase::getName).toList();
        List<String> missing = SpriteEngine.of(editor.session().project()).phases().stream()
                .filter(name -> Playback.phase(animation, name).isEmpty())
                .toList();
        if (!shown.equals(List.of(present, missing))) {
            shown = List.of(present, missing);
            Stream.of(bar.getChildren()).forEach(Control::dispose);
            list = Optional.of(present)
                    .filter(names -> names.size() > MAX_BUTTONS)
                    .map(this::list);
            if (list.isEmpty()) {
                present.forEach(name ->
                        createButton(SWT.RADIO, name, "Show the " + name + " phase", () -> editor.showPhase(name)));
            }
            missing.forEach(name -> createButton(
                    SWT.PUSH, "Add " + name, "Without this phase, the game shows Default", () -> adder.accept(name)));
            bar.requestLayout();
        }
        for (int i = 0; i < present.size(); i++) {
            Phase phase = animation.getPhases().get(i);
            boolean isShown = editor.phase().equals(Optional.of(phase));
            Control control = bar.getChildren()[list.isPresent() ? 0 : i];
            if (control instanceof Button button) {
                button.setSelection(isShown);
            } else if (isShown) {
                list.orElseThrow().select(i);
            }
            if (phase.isSetId() && (isShown || list.isEmpty())) {
                control.setToolTipText("The game has this phase as the animation with the id " + phase.getId());
            }
        }
    }

    private Combo list(List<String> names) {
        Combo combo = new Combo(bar, SWT.READ_ONLY);
        names.forEach(combo::add);
        combo.addListener(SWT.Selection, event -> {
            combo.setToolTipText(null);
            editor.showPhase(combo.getText());
        });
        return combo;
    }

    private void createButton(int style, String text, String hint, Runnable action) {
        Button button = new Button(bar, style);
        button.setText(LegacyActionTools.escapeMnemonics(text));
        button.setToolTipText(LegacyActionTools.escapeMnemonics(hint));
        button.addListener(SWT.Selection, event -> {
            if (style == SWT.PUSH || button.getSelection()) {
                // Deferred, because the action may dispose of the button that is being clicked.
                editor.session().openProject().runLater(() -> {
                    action.run();
                    editor.setFocus();
                });
            }
        });
    }
}
