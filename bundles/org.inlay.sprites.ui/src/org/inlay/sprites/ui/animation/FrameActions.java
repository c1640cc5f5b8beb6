package org.inlay.sprites.ui.animation;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.gef.commands.Command;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.Animations;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.ui.sheet.SpritePickerDialog;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;
import org.inlay.ui.widgets.TextClipboard;

/** The animation editor's actions on the selected frames or lane. */
final class FrameActions {
    private final AnimationEditor editor;
    private final PixelViewer viewer;
    private final FrameCommands edits;
    private final EditorAction addAction;
    private final EditorAction replaceAction;

    FrameActions(AnimationEditor editor, EditorActions actions, EditorFrame frame) {
        this.editor = editor;
        this.viewer = editor.viewer();
        this.edits = editor.frameCommands();
        addAction = actions.add(
                        "Add Frames…",
                        () -> insertAfterSelection(
                                "Add Frames",
                                Animations.newFrames(pickSprites("Add Frames to "
                                        + editor.activeLane().orElseThrow().facing()))))
                .icon(Icons.of("add"))
                .hint("Add frames after the selection")
                .disabledWhen(this::whyNoLane);
        replaceAction = actions.add("Replace…", this::replaceSelected)
                .icon(Icons.of(FrameActions.class, "replace"))
                .hint("Replace the selected frames")
                .disabledWhen(this::whyNoFrames);
        EditorAction remove = actions.add("Remove Frames", () -> run(edits.remove(selected())))
                .icon(Icons.of("delete"))
                .disabledWhen(this::whyNotRemove);
        actions.add(
                        "Delete",
                        () -> (editor.markers().hasFocus() ? editor.markers().removeAction() : remove).run())
                .command(IWorkbenchCommandConstants.EDIT_DELETE);
        EditorAction earlier = actions.add("Move Earlier", () -> shift(-1)).disabledWhen(() -> whyNotShift(-1));
        EditorAction later = actions.add("Move Later", () -> shift(1)).disabledWhen(() -> whyNotShift(1));
        EditorAction copy = actions.add("Copy", () -> TextClipboard.copy(FrameCommands.toLines(selected())))
                .command(IWorkbenchCommandConstants.EDIT_COPY)
                .disabledWhen(this::whyNoFrames);
        EditorAction cut = actions.add("Cut", () -> {
                    copy.run();
                    remove.run();
                })
                .command(IWorkbenchCommandConstants.EDIT_CUT)
                .disabledWhen(this::whyNotRemove);
        EditorAction paste = actions.add("Paste", this::paste)
                .command(IWorkbenchCommandConstants.EDIT_PASTE)
                .disabledWhen(this::whyNoLane);
        EditorAction all = actions.add(
                        "Select All",
                        () -> viewer.selectModels(editor.phase().stream()
                                .flatMap(phase -> phase.getRows().stream())
                                .flatMap(row -> row.getFrames().stream())
                                .toList()))
                .command(IWorkbenchCommandConstants.EDIT_SELECT_ALL);

        addAction.command(Keys.ADD);
        replaceAction.command(Keys.CHOOSE);
        earlier.command(AnimationEditor.KEYS + ".earlier");
        later.command(AnimationEditor.KEYS + ".later");
        frame.toolBar(addAction, replaceAction, remove);
        frame.menuGroup(addAction, replaceAction, earlier, later, remove);
        frame.menuGroup(cut, copy, paste, all);
    }

    EditorAction addAction() {
        return addAction;
    }

    EditorAction replaceAction() {
        return replaceAction;
    }

    private void replaceSelected() {
        List<Sprite> sprites = pickSprites("Replace " + Wording.count(selected().size(), "Frame"));
        // The document may have been reloaded while the dialog was open.
        if (!sprites.isEmpty() && whyNoFrames().isEmpty()) {
            boolean keepsLanes =
                    sprites.size() == 1 || sprites.size() == selected().size() || isOneLane();
            if (!keepsLanes) {
                throw Refusal.of("frames of several facings take one sprite, or one for each");
            }
            run(edits.replace(selected(), sprites));
        }
    }

    private void paste() {
        List<Frame> frames = edits.fromLines(TextClipboard.paste());
        if (frames.isEmpty()) {
            viewer.explain("The clipboard holds no frames or sprites of this project.");
        }
        insertAfterSelection("Paste Frames", frames);
    }

    /** Puts frames after the last selected one, or at the end of the active lane. */
    private void insertAfterSelection(String label, List<Frame> frames) {
        editor.activeLane().filter(lane -> !frames.isEmpty()).ifPresent(lane -> {
            int after =
                    selected().stream().mapToInt(lane.frames()::indexOf).max().orElse(-1);
            run(edits.insert(label, lane, after < 0 ? lane.frames().size() : after + 1, frames));
        });
    }

    private void shift(int direction) {
        List<Frame> frames = selected();
        int index = direction < 0
                ? FrameCommands.indexOf(frames.get(0)) - 1
                : FrameCommands.indexOf(frames.get(frames.size() - 1)) + 2;
        run(edits.insert("Move Frames", editor.activeLane().orElseThrow(), index, frames));
    }

    /** Opens the sprite picker on the selected frame's sprite, or on the last sprite that the lane shows. */
    private List<Sprite> pickSprites(String title) {
        Lane lane = editor.activeLane().orElseThrow();
        Project project = editor.session().project();
        Optional<Frame> near = selected().stream()
                .findFirst()
                .or(() -> new SpritePainter(project)
                        .playback()
                        .shownRow(lane.phase(), lane.facing())
                        .map(row -> row.getFrames().get(row.getFrames().size() - 1)));
        return SpritePickerDialog.pick(
                editor.session().openProject(),
                title,
                near.map(Frame::getSprite),
                Animations.playableFrameTime(
                                Objects.requireNonNullElse(lane.phase().getFrameTime(), Animations.DEFAULT_FRAME_TIME))
                        .value());
    }

    private Optional<String> whyNoLane() {
        return EditorAction.reasonIf(editor.activeLane().isEmpty(), "Add a phase first.");
    }

    private Optional<String> whyNoFrames() {
        return EditorAction.reasonIf(selected().isEmpty(), "Select frames first.");
    }

    private Optional<String> whyNotRemove() {
        return whyNoFrames().or(() -> Animations.whyNotRemove(selected()));
    }

    private Optional<String> whyNotShift(int direction) {
        return whyNoFrames()
                .or(() -> EditorAction.reasonIf(!isOneLane(), "Select frames of one facing."))
                .or(() -> {
                    List<Frame> lane = editor.activeLane().orElseThrow().frames();
                    return EditorAction.reasonIf(
                            selected().contains(lane.get(direction < 0 ? 0 : lane.size() - 1)),
                            "The selection is at that end already.");
                });
    }

    private boolean isOneLane() {
        return selected().stream().map(Lane::of).distinct().count() == 1;
    }

    private List<Frame> selected() {
        return FrameCommands.inOrder(viewer.selected(Frame.class));
    }

    private void run(Command command) {
        viewer.getEditDomain().getCommandStack().execute(command);
    }
}
