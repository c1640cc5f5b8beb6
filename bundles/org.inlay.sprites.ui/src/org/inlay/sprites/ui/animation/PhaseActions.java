package org.inlay.sprites.ui.animation;

import java.util.List;
import java.util.Optional;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Playback;
import org.inlay.sprites.edits.PhaseNames;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.ui.sheet.SpritePickerDialog;
import org.inlay.sprites.values.Micros;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;

/** The animation editor's actions that add, rename and remove phases. */
final class PhaseActions {
    private final AnimationEditor editor;

    PhaseActions(AnimationEditor editor, EditorActions actions, EditorFrame frame) {
        this.editor = editor;
        frame.toolBar(
                actions.add("New Phase…", this::askForPhase)
                        .icon(Icons.of(PhaseActions.class, "add-phase"))
                        .hint("Add a phase of any name"),
                actions.add("Rename Phase…", () -> editor.phase().ifPresent(this::rename))
                        .icon(Icons.of(PhaseActions.class, "name"))
                        .disabledWhen(() -> EditorAction.reasonIf(editor.phase().isEmpty(), "There is no phase.")),
                actions.add(
                                "Remove Phase",
                                () -> editor.session()
                                        .edit(
                                                "Remove Phase",
                                                () -> editor.phase().ifPresent(Animations::remove)))
                        .icon(Icons.of(PhaseActions.class, "remove-phase"))
                        .disabledWhen(() -> editor.phase()
                                .map(Animations::whyNotRemove)
                                .orElse(Optional.of("There is no phase."))));
    }

    /** Adds a phase that starts with the frame time and the first South frame of the phase that is shown. */
    void add(String name) {
        Micros time = editor.phase().map(Phase::getFrameTime).orElse(Animations.DEFAULT_FRAME_TIME);
        List<Sprite> first = editor.phase().stream()
                .flatMap(phase -> Playback.frames(phase, Facing.SOUTH).stream())
                .limit(1)
                .map(Frame::getSprite)
                .toList();
        List<Sprite> sprites = first.isEmpty()
                ? SpritePickerDialog.pick(
                        editor.session().openProject(), "South Frames of " + name, Optional.empty(), time.value())
                : first;
        if (!sprites.isEmpty() && Playback.phase(editor.animation(), name).isEmpty()) {
            editor.session()
                    .edit(
                            "Add Phase",
                            () -> editor.animation()
                                    .getPhases()
                                    .add(Animations.newPhase(name, Animations.playableFrameTime(time), sprites)));
            editor.showPhase(name);
        }
    }

    private void rename(Phase phase) {
        Project project = editor.session().project();
        Refusal.throwIfPresent(PhaseNames.whyNotRename(project, Ref.to(editor.animation()), phase));
        AnimationActions.askForText(
                        "Rename Phase",
                        "Its new name. Change it in your game's code too:",
                        phase.getName(),
                        name -> name.isBlank()
                                ? ""
                                : PhaseNames.whyNotName(project, phase, name.strip())
                                        .map(RefusalDialogs::asSentence)
                                        .orElse(null))
                .filter(name -> !name.equals(phase.getName()))
                .ifPresent(name -> {
                    editor.session().edit("Rename Phase", () -> Animations.rename(phase, name));
                    editor.showPhase(name);
                });
    }

    private void askForPhase() {
        AnimationActions.askForText(
                        "New Phase",
                        "Its name, such as Attack. The game gets it as an animation of its own:",
                        "",
                        name -> name.isBlank()
                                ? ""
                                : Playback.phase(editor.animation(), name.strip())
                                        .map(other -> "There is such a phase already.")
                                        .orElse(null))
                .ifPresent(this::add);
    }
}
