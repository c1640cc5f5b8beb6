package org.inlay.sprites.ui.animation;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Text;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.edits.DerivedIds;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.model.Row;
import org.inlay.sprites.ui.imports.ImportRunner;
import org.inlay.sprites.values.Micros;
import org.inlay.sprites.values.Size;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.editor.CanvasEditor;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.editor.Notice;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;

/** Edits an animation, one phase at a time. */
public final class AnimationEditor extends CanvasEditor<Animation> {
    /** The context of this editor's keys, with which the ids of its commands start. */
    static final String KEYS = "org.inlay.sprites.ui.animation";
    /** How tall a frame should look at first, in screen pixels. */
    private static final int PREFERRED_FRAME_HEIGHT = 72;

    private static final int PANEL_WIDTH = 380;
    private static final int LEAST_PANEL_WIDTH = 280;

    private final Playhead playhead = new Playhead();
    private String phaseName;
    private boolean onionSkin;
    private FrameCommands frameCommands;
    private FrameActions frameActions;
    private PhaseActions phaseActions;
    private PhaseBar phaseBar;
    private EditorAction playAction;
    private PlayModeList playModes;
    private MarkerPanel markers;
    /** The frame that the panel last showed. In another row it shows the frame at the same index. */
    private Frame largeFrame;

    private int largeIndex;

    public AnimationEditor() {
        super(Animation.class);
    }

    @Override
    protected void create(EditorFrame frame) {
        frameCommands = new FrameCommands(session(), viewer());
        phaseBar = new PhaseBar(this, frame.header(), name -> phaseActions.add(name));
        phaseActions = new PhaseActions(this, actions(), frame);
        WidgetFactory.label(SWT.NONE).text("Frame time").create(frame.header());
        Text time = createField(
                frame.header(),
                SWT.NONE,
                () -> phase().map(Phase::getFrameTime).map(Micros::toString).orElse(""),
                this::setFrameTime);
        time.setLayoutData(new RowData(52, SWT.DEFAULT));
        time.setToolTipText("How long each frame of this phase shows: 200ms, 1.5s or 199999us");
        playModes = new PlayModeList(this, frame.header());

        playAction = actions()
                .add("Play or Pause", () -> changeView(() -> playhead.setPlaying(!playhead.isPlaying())))
                .hint("Play or pause");
        EditorAction back =
                stepAction("Previous Frame", -1).icon(icon("step-back")).hint("Previous frame");
        EditorAction forward = stepAction("Next Frame", 1).icon(icon("step")).hint("Next frame");
        EditorAction onion = actions()
                .toggle("Onion Skin", () -> onionSkin, on -> changeView(() -> onionSkin = on))
                .icon(icon("onion"))
                .hint("Onion skin: the previous frame in red, the next in blue");
        playAction.command(KEYS + ".play");
        back.command(KEYS + ".previous");
        forward.command(KEYS + ".next");
        onion.command(KEYS + ".onion");
        Keys.activate(KEYS, viewer().getControl());
        markers = new MarkerPanel(this, actions(), frame.resizablePanel(PANEL_WIDTH, LEAST_PANEL_WIDTH));
        frame.toolBar(back, playAction.icon(icon("pause")), forward, onion);
        frameActions = new FrameActions(this, actions(), frame);
        new AnimationActions(this, frame).addTo(actions());

        viewer().acceptResourceDrops();
        viewer().addSelectionChangedListener(event -> {
            FrameCommands.inOrder(
                            viewer().selected(Frame.class).stream().limit(1).toList())
                    .forEach(this::enlarge);
            if (!playhead.isPlaying()) {
                FrameCommands.inOrder(viewer().selected(Frame.class)).stream()
                        .findFirst()
                        .ifPresent(playhead::pauseAt);
                viewer().getControl().redraw();
            }
        });
        AnimationClock.subscribe(
                viewer().getControl(), () -> viewer().getContents() instanceof AnimationEditPart part && part.tick());
    }

    @Override
    protected BaseEditPart<?> createContents(Animation animation) {
        if (phaseName == null) {
            phaseName = Animations.previewPhase(animation).map(Phase::getName).orElse(Playback.DEFAULT_PHASE);
        }
        return new AnimationEditPart(this, animation);
    }

    @Override
    protected void refreshControls() {
        phaseBar.refresh(model());
        playModes.refresh(model());
        markers.refresh();
        playAction.icon(playhead.isPlaying() ? icon("pause") : Icons.of("play"));
    }

    /** Zooms to the preferred frame height, or less if all eight lanes would not fit. */
    @Override
    protected double initialZoom(Point room) {
        int height = AnimationEditPart.largestFrame(new SpritePainter(session().project()), phase())
                .height();
        return Math.max(
                1,
                Math.min(
                                PREFERRED_FRAME_HEIGHT,
                                room.y / Lane.ORDER.size() - new LaneLayout(new Size(0, 0)).laneHeight())
                        / height);
    }

    @Override
    protected String hint() {
        return Keys.inText(
                "Drag frames to move them, with {M1} to copy. Double-click one to replace it. Click + to add, or drop sprites from Resources.");
    }

    @Override
    protected Optional<String> warningText() {
        return phase().filter(phase ->
                        phase.getRows().stream().anyMatch(row -> row.getFrames().size() > 1))
                .map(Phase::getFrameTime)
                .filter(time -> !Animations.playableFrameTime(time).equals(time))
                .map(time -> "At " + time + " a frame this is too fast to see. Set a longer frame time, such as "
                        + Animations.DEFAULT_FRAME_TIME + ".")
                .or(() -> phase().filter(Playback.of(session().project())::ignoresOnce)
                        .map(phase -> "The engine always repeats " + phase.getName()
                                + ". To play frames once, add a phase of another name."));
    }

    @Override
    protected Optional<Notice> notice() {
        OpenProject open = session().openProject();
        if (!isDirty() && DerivedIds.areMissing(open.project(), model())) {
            return Optional.of(new Notice(
                    "The game does not show some phases or mirrors, since they have no ids yet.",
                    List.of(new Notice.Choice("Give Ids", this::assignIds))));
        }
        return ImportRunner.staleSourceNotice(
                open,
                open.project().index().usagesIn(ref()).stream()
                        .map(usage -> open.project().types().documentOf(usage.target()))
                        .distinct()
                        .flatMap(sheet -> open.project().resolve(sheet).stream()));
    }

    /** Assigns missing ids after a save, because ids can only be assigned in saved files. */
    @Override
    protected void afterSave() {
        if (DerivedIds.areMissing(session().project(), model())) {
            session().openProject().runLater(this::assignIds);
        }
    }

    @Override
    public void reveal(EObject object) {
        for (EObject holder = object; holder != null; holder = holder.eContainer()) {
            if (holder instanceof Phase phase) {
                showPhase(phase.getName());
                viewer().revealModels(List.of(object instanceof Row row ? new Lane(phase, row.getFacing()) : object));
            }
        }
    }

    /** Returns the phase that is shown: the chosen one or, if an undo has removed that, Default or the first. */
    Optional<Phase> phase() {
        return Playback.phase(model(), phaseName)
                .or(() -> Playback.phase(model(), Playback.DEFAULT_PHASE))
                .or(() -> model().getPhases().stream().findFirst());
    }

    /**
     * Returns the lane of the last selected lane or frame. With no selection, returns the lane that is shown for South.
     */
    Optional<Lane> activeLane() {
        return viewer().selected(Object.class).stream()
                .flatMap(model -> model instanceof Frame frame ? Lane.of(frame).stream() : Stream.of((Lane) model))
                .reduce((earlier, later) -> later)
                .or(() -> phase().map(phase -> new Lane(
                        phase,
                        Playback.of(phase)
                                .rowOrFallback(phase, Facing.SOUTH)
                                .map(Row::getFacing)
                                .orElse(Facing.SOUTH))));
    }

    Playhead playhead() {
        return playhead;
    }

    boolean showsOnionSkin() {
        return onionSkin;
    }

    FrameCommands frameCommands() {
        return frameCommands;
    }

    void showPhase(String name) {
        changeView(() -> phaseName = name);
    }

    /** Opens the sprite picker for a lane, deferred so that it does not open in the middle of a click. */
    void addFramesTo(Lane lane) {
        viewer().selectModels(List.of(lane));
        session().openProject().runLater(frameActions.addAction()::run);
    }

    void replaceFrames() {
        session().openProject().runLater(frameActions.replaceAction()::run);
    }

    private void assignIds() {
        RefusalDialogs.attempt(
                "Give Ids", () -> Operations.run(session().openProject(), DerivedIds.fix(ref())::changes));
    }

    private EditorAction stepAction(String text, int direction) {
        Supplier<Playback> playback =
                () -> new Playback(SpriteEngine.of(session().project()));
        Supplier<Optional<Row>> row = () -> activeLane()
                .flatMap(lane -> playback.get().shownRow(lane.phase(), lane.facing()))
                .filter(shown -> shown.getFrames().size() > 1);
        return actions()
                .add(text, () -> changeView(() -> step(row.get().orElseThrow(), direction)))
                .disabledWhen(() -> EditorAction.reasonIf(row.get().isEmpty(), "This facing has only one frame."));
    }

    /** Parses a frame time. A bare number is taken as milliseconds. */
    static Micros parseTime(String text) {
        Micros time = Micros.parse(text.strip().matches("[\\d.]+") ? text.strip() + "ms" : text);
        if (time.value() == 0) {
            throw new IllegalArgumentException("the engine refuses a frame time of 0");
        }
        return time;
    }

    private void setFrameTime(String text) {
        Micros time = parseTime(text);
        phase().ifPresent(phase -> session().edit("Set Frame Time", () -> phase.setFrameTime(time)));
    }

    /** Changes what is shown, and nothing in the model. */
    private void changeView(Runnable change) {
        change.run();
        refresh();
    }

    private static ImageDescriptor icon(String name) {
        return Icons.of(AnimationEditor.class, name);
    }

    /**
     * Returns the frame that the panel shows: one of the row of the first selected frame, or else of the active lane.
     */
    Optional<DrawnFrame> shownFrame() {
        if (!isShown()) {
            return Optional.empty();
        }
        SpritePainter painter = new SpritePainter(session().project());
        return viewer().selected(Frame.class).stream()
                .findFirst()
                .flatMap(Lane::of)
                .or(this::activeLane)
                .flatMap(lane -> painter.playback().rowOrFallback(lane.phase(), lane.facing()))
                .flatMap(row -> Playback.sourceRow(row)
                        .map(Row::getFrames)
                        .map(frames -> new DrawnFrame(
                                painter,
                                frames.contains(largeFrame)
                                        ? largeFrame
                                        : frames.get(Math.min(largeIndex, frames.size() - 1)),
                                Playback.isMirror(row))));
    }

    /** Shows a frame in the panel as a lane that mirrors its row does. */
    void showMirrored(Lane lane, Frame frame) {
        enlarge(frame);
        viewer().selectModels(List.of(lane));
        update();
    }

    Animation animation() {
        return model();
    }

    MarkerPanel markers() {
        return markers;
    }

    void markerChosen() {
        update();
    }

    private void enlarge(Frame frame) {
        largeFrame = frame;
        largeIndex = FrameCommands.indexOf(frame);
    }

    /** Pauses at the frame after the one in the panel or, with -1, before it. */
    private void step(Row row, int direction) {
        List<Frame> frames = row.getFrames();
        int index =
                shownFrame().map(shown -> shown.row().indexOf(shown.frame())).orElse(0);
        Frame next = frames.get(Math.floorMod(index + direction, frames.size()));
        if (viewer().selected(Frame.class).size() == 1) {
            viewer().revealModels(List.of(next));
        }
        enlarge(next);
        playhead.pauseAt(next);
    }
}
