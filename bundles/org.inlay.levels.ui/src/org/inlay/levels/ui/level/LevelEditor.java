package org.inlay.levels.ui.level;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.inlay.core.LocalReferences;
import org.inlay.levels.Waves;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.Member;
import org.inlay.levels.model.Wave;
import org.inlay.levels.ui.play.PlayActions;
import org.inlay.levels.ui.play.PlayView;
import org.inlay.levels.values.Box;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.editor.CanvasEditor;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.graph.Graph;
import org.inlay.ui.graph.GraphEditPart;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;

/** Edits a level: the stage above the graph of its events, a timeline under both, and a panel for what is selected. */
public final class LevelEditor extends CanvasEditor<Level> {
    private SashForm split;
    private PixelViewer stage;
    private LevelTimeline timeline;
    private EventPanel panel;
    private LevelAnalysis analysis;
    private GraphEditPart<Event> graphPart;

    private Optional<Event> lastSelected = Optional.empty();
    private OptionalInt member = OptionalInt.empty();

    public LevelEditor() {
        super(Level.class);
    }

    public PixelViewer stage() {
        return stage;
    }

    public LevelTimeline timeline() {
        return timeline;
    }

    @Override
    protected Composite canvasParent(EditorFrame frame) {
        Composite column = new Composite(frame.body(), SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(column);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(column);
        split = new SashForm(column, SWT.VERTICAL);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(split);
        timeline = new LevelTimeline(column, this);
        return split;
    }

    @Override
    protected void create(EditorFrame frame) {
        stage = new PixelViewer(split, viewer().getEditDomain().getCommandStack());
        stage.getControl().moveAbove(null);
        stage.setExplainer(frame::explain);
        stage.acceptResourceDrops();
        viewer().acceptResourceDrops();

        viewer().getControl().setLayoutData(null);
        split.setWeights(3, 2);
        panel = new EventPanel(frame.body(), this);
        PanelPlacement placement = new PanelPlacement(frame.body(), split, stage.getControl());
        frame.body().addListener(SWT.Resize, event -> {
            if (placement.update()) {
                update();
                session().openProject().runLater(this::revealView);
            }
        });
        EventGraphActions.contribute(this, actions(), frame);
        EditorAction play = actions()
                .toggle("Play", timeline::isPlaying, timeline::setPlaying)
                .icon(Icons.of("play"))
                .hint("Play or pause")
                .command(PlayActions.KEYS + ".preview");
        frame.toolBar(
                actions().add("Rewind", () -> timeline.seek(0)).icon(Icons.of(LevelEditor.class, "rewind")), play);
        PlayActions.contribute(actions(), frame, this::selectedEvent, from -> {
            commitFields();
            PlayView.show(session().openProject(), model(), from);
        });
        frame.toolBar(maximiseAction("Stage", stage), maximiseAction("Graph", viewer()));
        Keys.activate(PlayActions.KEYS, viewer().getControl(), stage.getControl());
        viewer().addSelectionChangedListener(event -> followSelection());
    }

    @Override
    protected PixelViewer zoomTarget() {
        return stage;
    }

    @Override
    protected BaseEditPart<?> createContents(Level level) {
        Optional<String> selected = lastSelected.map(Event::getName);
        analysis = new LevelAnalysis(session().document());
        stage.setContents(new StageEditPart(this));
        // If an operation or another program has rewritten the file, select the same event in the new model.
        selected.flatMap(name -> LocalReferences.find(analysis.level(), LevelsPackage.Literals.LEVEL__START, name))
                .map(Event.class::cast)
                .ifPresent(event -> selectLater(event, member));
        graphPart = new GraphEditPart<>(session(), new LevelGraph(this)) {
            @Override
            protected void createEditPolicies() {
                installEditPolicy(DropPolicy.ROLE, LevelDropPolicy.forGraph(LevelEditor.this, this));
            }
        };
        return graphPart;
    }

    @Override
    protected void modelChanged() {
        analysis = new LevelAnalysis(session().document());
        stage.refresh();
        timeline.redraw();
    }

    @Override
    protected void refreshControls() {
        panel.refresh();
        stage.getControl().redraw();
        timeline.redraw();
    }

    @Override
    protected double initialZoom(Point room) {
        Box view = viewAtPlayhead();
        return Math.min(room.x / Math.max(1.0, view.width()), room.y / Math.max(1.0, view.height()));
    }

    @Override
    protected String hint() {
        if (split.getMaximizedControl() == stage.getControl()
                && selectedEvent()
                        .filter(event -> event.getContent() instanceof Wave)
                        .isEmpty()) {
            return "Drop an entity on the stage, or drag a bar of the timeline.";
        }
        return selectedEvent()
                .map(
                        event -> event.getContent() instanceof Wave
                                ? "Drag a point, the path or a member. A hollow point adds one, and a double click removes one. Click a member to override it."
                                : "Drag from the dot of an event to the one that follows it. Double-click an event to rename it.")
                .orElseGet(
                        () -> viewer().selected(Graph.Link.class).isEmpty()
                                ? "Drop an entity or a sound on the stage or on the graph. Drag a bar of the timeline, or its end, to retime it."
                                : "Add an event, or drop one, to put it into this link. Drag either end to reconnect the link.");
    }

    @Override
    protected Optional<String> warningText() {
        return selectedEvent()
                .map(analysis.findings()::within)
                .orElse(analysis.findings().problems())
                .stream()
                .findFirst()
                .map(problem -> RefusalDialogs.asSentence(problem.message()));
    }

    @Override
    public void reveal(EObject object) {
        OptionalInt chosen = OptionalInt.empty();
        for (EObject holder = object; holder != null; holder = holder.eContainer()) {
            if (holder instanceof Member found) {
                chosen = OptionalInt.of(found.getNumber());
            } else if (holder instanceof Event event) {
                select(event, chosen);
            }
        }
    }

    @Override
    public <A> A getAdapter(Class<A> wanted) {
        return wanted == IContentOutlinePage.class
                ? wanted.cast(new GraphOutlinePage(viewer(), stage))
                : super.getAdapter(wanted);
    }

    LevelAnalysis analysis() {
        return analysis;
    }

    GraphEditPart<Event> graphPart() {
        return graphPart;
    }

    /** The part of the stage that the player sees at the playhead's time. */
    Box viewAtPlayhead() {
        return analysis.viewAt(timeline.time());
    }

    /** Redraws the stage, and scrolls it along with a view that has moved since an earlier time. */
    void playheadMoved(long from) {
        if (isShown() && !analysis.viewAt(from).equals(viewAtPlayhead())) {
            revealView();
        }
        stage.getControl().redraw();
    }

    private void revealView() {
        if (!split.isDisposed() && isShown() && stage.getContents() instanceof StageEditPart part) {
            part.revealView();
        }
    }

    /** Whether there is a level to show. */
    boolean isReady() {
        return isShown();
    }

    /** The one selected event, if there is just one. */
    Optional<Event> selectedEvent() {
        return Optional.of(viewer().selected(Event.class))
                .filter(events -> events.size() == 1)
                .map(events -> events.get(0));
    }

    /** The member of the selected wave whose components the panel shows. */
    OptionalInt selectedMember() {
        return member.stream()
                .filter(number -> number >= 0
                        && selectedEvent().map(Event::getContent).orElse(null) instanceof Wave wave
                        && number < Waves.count(wave))
                .findAny();
    }

    void select(Event event, OptionalInt chosen) {
        commitFields();
        viewer().revealModels(List.of(event));
        member = chosen;
        update();
    }

    /** Selects an event after the current UI event, for when its edit part does not exist yet. */
    void selectLater(Event event, OptionalInt chosen) {
        session().openProject().runLater(() -> {
            if (!split.isDisposed() && isShown()) {
                select(event, chosen);
            }
        });
    }

    /** Refreshes the stage and the timeline during a drag, which changes the model without an edit. */
    void preview() {
        modelChanged();
    }

    void refreshActions() {
        actions().refresh();
    }

    /**
     * Moves the playhead to a newly selected event, unless the level is playing or the playhead is already within that
     * event.
     */
    private void followSelection() {
        if (!selectedEvent().equals(lastSelected) && isShown()) {
            lastSelected = selectedEvent();
            member = OptionalInt.empty();
            lastSelected
                    .filter(event -> !timeline.isPlaying() && !timeline.isRunning(event))
                    .flatMap(analysis.schedule()::firstRunOf)
                    .ifPresent(run -> timeline.seek(run.start()));
        }
    }

    private EditorAction maximiseAction(String name, PixelViewer canvas) {
        return actions()
                .toggle(name + " Only", () -> split.getMaximizedControl() == canvas.getControl(), on -> {
                    split.setMaximizedControl(on ? canvas.getControl() : null);
                    update();
                })
                .icon(Icons.of(LevelEditor.class, name.toLowerCase(Locale.ROOT)))
                .hint("Give all the room to the " + name.toLowerCase(Locale.ROOT));
    }
}
