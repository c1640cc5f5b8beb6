package org.inlay.sprites.ui.animation;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.PlayMode;

/** The list that sets how the shown phase plays and, if it plays once, which phase follows. */
final class PlayModeList {
    private static final int WIDTH = 170;
    /** @param next null if no phase follows */
    private record Choice(PlayMode mode, String next) {
        String label() {
            return switch (mode) {
                case LOOP -> "Loop";
                case PING_PONG -> "Ping-pong";
                case ONCE -> next == null ? "Once" : "Once, then " + next;
            };
        }
    }

    private final AnimationEditor editor;
    private final Combo combo;
    private List<Choice> choices = List.of();

    PlayModeList(AnimationEditor editor, Composite parent) {
        this.editor = editor;
        combo = new Combo(parent, SWT.READ_ONLY);
        combo.setLayoutData(new RowData(WIDTH, SWT.DEFAULT));
        combo.setToolTipText("How this phase plays, and which phase follows it");
        combo.addListener(SWT.Selection, event -> {
            Choice choice = choices.get(combo.getSelectionIndex());
            editor.phase()
                    .filter(phase -> !choiceOf(phase).equals(choice))
                    .ifPresent(phase -> editor.session().edit("Set Play Mode", () -> {
                        phase.setMode(choice.mode());
                        phase.setNext(choice.next());
                    }));
        });
    }

    void refresh(Animation animation) {
        Optional<Choice> current = editor.phase().map(PlayModeList::choiceOf);
        List<Choice> wanted = Stream.of(
                        Stream.of(PlayMode.LOOP, PlayMode.PING_PONG, PlayMode.ONCE)
                                .map(mode -> new Choice(mode, null)),
                        animation.getPhases().stream()
                                .filter(other -> !editor.phase().equals(Optional.of(other)))
                                .map(other -> new Choice(PlayMode.ONCE, other.getName())),
                        current.stream())
                .flatMap(some -> some)
                .distinct()
                .toList();
        if (!wanted.equals(choices)) {
            choices = wanted;
            combo.setItems(wanted.stream().map(Choice::label).toArray(String[]::new));
        }
        combo.setEnabled(current.isPresent());
        current.map(choices::indexOf).ifPresent(combo::select);
    }

    private static Choice choiceOf(Phase phase) {
        return new Choice(phase.getMode(), phase.getMode() == PlayMode.ONCE ? phase.getNext() : null);
    }
}
