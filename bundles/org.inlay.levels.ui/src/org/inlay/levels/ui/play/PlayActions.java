package org.inlay.levels.ui.play;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.inlay.levels.model.Event;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;

/** The actions by which a level's editor starts Play. */
public final class PlayActions {
    /** The context of the level editor's keys, with which the ids of its commands start. */
    public static final String KEYS = "org.inlay.levels.ui.level";

    private PlayActions() {}

    /**
     * Adds the actions to an editor's tool bar and menu, and binds their keys on its canvases.
     *
     * @param play plays from an event, or from the start if it is given none
     */
    public static void contribute(
            EditorActions actions,
            EditorFrame frame,
            Supplier<Optional<Event>> selected,
            Consumer<Optional<Event>> play) {
        EditorAction whole = actions.add("Play Level", () -> play.accept(Optional.empty()))
                .icon(Icons.of(PlayActions.class, "game"))
                .hint("Play the level, and steer the player");
        EditorAction part = actions.add("Play from Event", () -> play.accept(selected.get()))
                .icon(Icons.of(PlayActions.class, "game-from"))
                .hint("Play the level from the selected event")
                .disabledWhen(() -> EditorAction.reasonIf(selected.get().isEmpty(), "Select one event to play from."));
        frame.toolBar(whole, part);
        frame.menuGroup(whole, part);
        whole.command(KEYS + ".play");
        part.command(KEYS + ".playFrom");
    }
}
