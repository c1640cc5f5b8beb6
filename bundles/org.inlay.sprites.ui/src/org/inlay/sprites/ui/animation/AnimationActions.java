package org.inlay.sprites.ui.animation;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.dialogs.IInputValidator;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.window.Window;
import org.inlay.core.output.PendingOutput;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.ui.reskin.ReskinDialog;
import org.inlay.sprites.ui.walk.WalkView;
import org.inlay.ui.Exports;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;

/** The animation editor's actions for mirrors and durations, which an engine may lack, and for the whole animation. */
final class AnimationActions {
    private final AnimationEditor editor;
    private final EditorFrame frame;

    AnimationActions(AnimationEditor editor, EditorFrame frame) {
        this.editor = editor;
        this.frame = frame;
    }

    void addTo(EditorActions actions) {
        EditorAction mirror = actions.toggle(
                        "Mirror", () -> activeRow().filter(Playback::isMirror).isPresent(), this::mirror)
                .icon(icon("mirror"))
                .hint("Show the opposite facing, mirrored")
                .disabledWhen(this::whyNotMirror);
        EditorAction duration = actions.add("Duration…", this::askForDuration)
                .icon(icon("duration"))
                .hint("Give the selected frames a time of their own")
                .disabledWhen(() -> EditorAction.reasonIf(selected().isEmpty(), "Select frames first."));
        EditorAction walk = actions.add(
                        "Test Walk", () -> WalkView.show(editor.session().openProject(), Optional.of(editor.ref())))
                .icon(icon("walk"))
                .hint("Walk it over a map");

        EditorAction reskin =
                actions.add("Reskin…", () -> ReskinDialog.open(editor.session().openProject(), List.of(editor.ref())));
        EditorAction gif = actions.add("Export GIF…", this::exportGif)
                .disabledWhen(() -> EditorAction.reasonIf(editor.activeLane().isEmpty(), "Add a phase first."));
        EditorAction detach = actions.add(
                        "Stop Following",
                        () -> editor.session()
                                .edit("Stop Following", () -> editor.animation().setRecolour(null)))
                .disabledWhen(() -> EditorAction.reasonIf(
                        editor.animation().getRecolour() == null, "This animation is not recoloured from another."));
        mirror.command(AnimationEditor.KEYS + ".mirror");
        duration.command(AnimationEditor.KEYS + ".duration");
        walk.command(AnimationEditor.KEYS + ".walk");
        frame.toolBar(mirror, duration, walk);
        frame.menuGroup(mirror, duration);
        frame.menuGroup(walk, reskin, detach, gif);
    }

    private Optional<Row> activeRow() {
        return editor.activeLane().flatMap(lane -> Playback.row(lane.phase(), lane.facing()));
    }

    private Optional<String> whyNotMirror() {
        Optional<Facing> opposite = editor.activeLane().flatMap(lane -> Animations.opposite(lane.facing()));
        return activeRow().filter(Playback::isMirror).isPresent()
                ? Optional.empty()
                : EditorAction.reasonIf(opposite.isEmpty(), "Select a facing to the east or the west first.")
                        .or(() -> EditorAction.reasonIf(
                                Playback.frames(editor.phase().orElseThrow(), opposite.get())
                                        .isEmpty(),
                                opposite.get() + " has no frames to mirror."));
    }

    private void mirror(boolean wanted) {
        Lane lane = editor.activeLane().orElseThrow();
        editor.session()
                .edit(
                        "Mirror",
                        wanted
                                ? () -> Animations.mirror(
                                        lane.phase(),
                                        lane.facing(),
                                        Animations.opposite(lane.facing()).orElseThrow())
                                : () -> activeRow().ifPresent(EcoreUtil::remove));
        editor.viewer().selectModels(List.of(lane));
    }

    private void askForDuration() {
        askForText(
                        "Duration",
                        "How long the selected frames show, such as 350ms. Leave it empty for the phase's frame time:",
                        Objects.toString(selected().get(0).getDuration(), ""),
                        text -> {
                            try {
                                Optional.of(text)
                                        .filter(typed -> !typed.isBlank())
                                        .ifPresent(AnimationEditor::parseTime);
                                return null;
                            } catch (IllegalArgumentException e) {
                                return RefusalDialogs.asSentence(e.getMessage());
                            }
                        })
                .ifPresent(text -> editor.session()
                        .edit(
                                "Set Duration",
                                () -> selected()
                                        .forEach(
                                                text.isEmpty()
                                                        ? Frame::unsetDuration
                                                        : chosen ->
                                                                chosen.setDuration(AnimationEditor.parseTime(text)))));
    }

    private void exportGif() {
        Lane lane = editor.activeLane().orElseThrow();
        OpenProject open = editor.session().openProject();
        byte[] gif = new SpritePainter(open.project())
                .gif(lane.phase(), lane.facing())
                .orElseThrow(() -> Refusal.of(lane.facing() + " has no frames to show"));
        Exports.askForFile(
                        open,
                        "Export " + lane.phase().getName() + ", Facing " + lane.facing(),
                        "*.gif",
                        editor.ref().name() + ".gif")
                .ifPresent(file -> {
                    PendingOutput.toFile(open.project(), file, gif).write(false);
                    frame.showSuccess("Written to " + file + ".");
                });
    }

    private List<Frame> selected() {
        return editor.viewer().selected(Frame.class);
    }

    /** @param objection returns an error message, or null for a valid answer */
    static Optional<String> askForText(String title, String question, String start, IInputValidator objection) {
        InputDialog dialog = new InputDialog(RefusalDialogs.shell(), title, question, start, objection);
        return dialog.open() == Window.OK ? Optional.of(dialog.getValue().strip()) : Optional.empty();
    }

    private static ImageDescriptor icon(String name) {
        return Icons.of(AnimationActions.class, name);
    }
}
