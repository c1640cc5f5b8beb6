package org.inlay.sprites.ui.animation;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.gef.commands.Command;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Painter;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.ui.sheet.SpritePicker;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.widgets.Clip;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Verb;
import org.inlay.ui.widgets.Verbs;

/** The animation editor's actions on the selected frames or lane. */
final class FrameVerbs {
    private final AnimationEditor editor;
    private final PixelViewer viewer;
    private final FrameEdits edits;
    private final Verb add;
    private final Verb replace;

    FrameVerbs(AnimationEditor editor, Verbs verbs, EditorFrame frame) {
        this.editor = editor;
        this.viewer = editor.viewer();
        this.edits = editor.frameEdits();
        add = verbs.add(
                        "Add Frames…",
                        () -> put(
                                "Add Frames",
                                Animations.newFrames(pick("Add Frames to "
                                        + editor.activeLane().orElseThrow().facing()))))
                .icon(Icons.of("add"))
                .hint("Add frames after the selection (Insert)")
                .unless(this::whyNoLane);
        replace = verbs.add("Replace…", this::replaceSelected)
                .icon(Icons.of(FrameVerbs.class, "replace"))
                .hint("Replace the selected frames (Enter)")
                .unless(this::whyNoFrames);
        Verb remove = verbs.add("Remove Frames", () -> run(edits.remove(selected())))
                .icon(Icons.of("delete"))
                .command(IWorkbenchCommandConstants.EDIT_DELETE)
                .unless(this::whyNotRemove);
        Verb earlier = verbs.add("Move Earlier", () -> shift(-1)).unless(() -> whyNotShift(-1));
        Verb later = verbs.add("Move Later", () -> shift(1)).unless(() -> whyNotShift(1));
        Verb copy = verbs.add("Copy", () -> Clip.copy(FrameEdits.toLines(selected())))
                .command(IWorkbenchCommandConstants.EDIT_COPY)
                .unless(this::whyNoFrames);
        Verb cut = verbs.add("Cut", () -> {
                    copy.run();
                    remove.run();
                })
                .command(IWorkbenchCommandConstants.EDIT_CUT)
                .unless(this::whyNotRemove);
        Verb paste = verbs.add("Paste", this::paste)
                .command(IWorkbenchCommandConstants.EDIT_PASTE)
                .unless(this::whyNoLane);
        Verb all = verbs.add(
                        "Select All",
                        () -> viewer.selectModels(editor.phase().stream()
                                .flatMap(phase -> phase.getRows().stream())
                                .flatMap(row -> row.getFrames().stream())
                                .toList()))
                .command(IWorkbenchCommandConstants.EDIT_SELECT_ALL);

        viewer.bind(SWT.INSERT, add);
        viewer.bind(SWT.CR, replace);
        viewer.bind(SWT.MOD1 | SWT.ARROW_LEFT, earlier);
        viewer.bind(SWT.MOD1 | SWT.ARROW_RIGHT, later);
        frame.toolBar(add, replace, remove);
        for (List<Verb> group :
                List.of(List.of(add, replace, earlier, later, remove), List.of(cut, copy, paste, all))) {
            frame.menu().add(new Separator());
            group.forEach(frame.menu()::add);
        }
    }

    Verb add() {
        return add;
    }

    Verb replace() {
        return replace;
    }

    private void replaceSelected() {
        List<Sprite> sprites = pick("Replace " + Wording.count(selected().size(), "Frame"));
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
        List<Frame> frames = edits.fromLines(Clip.paste());
        if (frames.isEmpty()) {
            viewer.explain("The clipboard holds no frames or sprites of this project.");
        }
        put("Paste Frames", frames);
    }

    /** Puts frames after the last selected one, or at the end of the active lane. */
    private void put(String label, List<Frame> frames) {
        editor.activeLane().filter(lane -> !frames.isEmpty()).ifPresent(lane -> {
            int after =
                    selected().stream().mapToInt(lane.frames()::indexOf).max().orElse(-1);
            run(edits.insert(label, lane, after < 0 ? lane.frames().size() : after + 1, frames));
        });
    }

    private void shift(int direction) {
        List<Frame> frames = selected();
        int index = direction < 0
                ? FrameEdits.indexOf(frames.get(0)) - 1
                : FrameEdits.indexOf(frames.get(frames.size() - 1)) + 2;
        run(edits.insert("Move Frames", editor.activeLane().orElseThrow(), index, frames));
    }

    /** Opens the sprite picker on the selected frame's sprite, or on the last sprite that the lane shows. */
    private List<Sprite> pick(String title) {
        Lane lane = editor.activeLane().orElseThrow();
        Project project = editor.session().project();
        Optional<Frame> near = selected().stream()
                .findFirst()
                .or(() -> new Painter(project)
                        .playback()
                        .shownRow(lane.phase(), lane.facing())
                        .map(row -> row.getFrames().get(row.getFrames().size() - 1)));
        return SpritePicker.pick(
                editor.session().openProject(),
                title,
                near.map(Frame::getSprite),
                Animations.playable(
                                Objects.requireNonNullElse(lane.phase().getFrameTime(), Animations.USUAL_FRAME_TIME))
                        .value());
    }

    private Optional<String> whyNoLane() {
        return Verb.when(editor.activeLane().isEmpty(), "Add a phase first.");
    }

    private Optional<String> whyNoFrames() {
        return Verb.when(selected().isEmpty(), "Select frames first.");
    }

    private Optional<String> whyNotRemove() {
        return whyNoFrames().or(() -> Animations.whyNotRemove(selected()));
    }

    private Optional<String> whyNotShift(int direction) {
        return whyNoFrames()
                .or(() -> Verb.when(!isOneLane(), "Select frames of one facing."))
                .or(() -> {
                    List<Frame> lane = editor.activeLane().orElseThrow().frames();
                    return Verb.when(
                            selected().contains(lane.get(direction < 0 ? 0 : lane.size() - 1)),
                            "The selection is at that end already.");
                });
    }

    private boolean isOneLane() {
        return selected().stream().map(Lane::of).distinct().count() == 1;
    }

    private List<Frame> selected() {
        return FrameEdits.inOrder(viewer.selected(Frame.class));
    }

    private void run(Command command) {
        viewer.getEditDomain().getCommandStack().execute(command);
    }
}
