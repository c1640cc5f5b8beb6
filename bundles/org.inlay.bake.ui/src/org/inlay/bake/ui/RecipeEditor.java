package org.inlay.bake.ui;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.inlay.bake.Bake;
import org.inlay.bake.model.BakePackage;
import org.inlay.bake.model.PhaseClip;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.project.BakeStaleness;
import org.inlay.bake.project.RecipeBaker;
import org.inlay.bake.project.RecipeStarter;
import org.inlay.bake.rig.ModelClip;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Problem;
import org.inlay.sprites.Playback;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.editor.Notice;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.FormControls;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.Keys;

/** Edits a recipe beside a preview of its frames, and bakes it. */
public final class RecipeEditor extends DocumentEditor<Recipe> {
    private static final String KEYS = "org.inlay.bake.ui.preview";
    private EditorFrame frame;
    private PreviewBakeJob previewJob;
    private BakePreviewPane previewPane;
    private RecipeForm form;
    private Combo phases;
    private Combo views;
    private RecipeEdits edits;
    private Optional<String> whyStale = Optional.empty();

    public RecipeEditor() {
        super(Recipe.class);
    }

    @Override
    protected Control createBody(EditorFrame parts) {
        frame = parts;
        previewJob = new PreviewBakeJob(session().openProject(), this::refresh);
        edits = new RecipeEdits(new DocumentRecipe(this), previewJob, this::update);
        previewPane = new BakePreviewPane(frame.body(), this::update);
        form = RecipeForm.complete(frame.body(), edits, previewPane::showLight);
        EditorAction bake = actions()
                .add("Bake", this::bake)
                .icon(Icons.of(Bake.class, "bake"))
                .hint("Save, and write the sheet and the animation");
        EditorAction open = actions()
                .add(
                        "Open Animation",
                        () -> Editors.open(
                                session().openProject(),
                                Ref.to(model().getBaked().getAnimation())))
                .disabledWhen(() -> EditorAction.reasonIf(
                        model().getBaked() == null || model().getBaked().getAnimation() == null, "Bake it first."));
        frame.labelledToolBar(bake);
        phases = new Combo(frame.header(), SWT.READ_ONLY);
        phases.setLayoutData(new RowData(120, SWT.DEFAULT));
        phases.setToolTipText("The phase that is shown");
        phases.addListener(SWT.Selection, event -> selectPhase(phases.getSelectionIndex()));
        EditorAction add =
                actions().add("Add Phase", this::addPhase).icon(Icons.of("add")).hint("Bake a further clip");
        EditorAction remove = actions()
                .add(
                        "Remove Phase",
                        () -> session()
                                .edit("Remove Phase", () -> model().getClips().remove(edits.selectedClip())))
                .icon(Icons.of("delete"))
                .disabledWhen(() -> EditorAction.reasonIf(
                        Playback.DEFAULT_PHASE.equalsIgnoreCase(
                                (String) edits.get(BakePackage.Literals.PHASE_CLIP__PHASE)),
                        "An animation needs its Default phase."));
        EditorAction play = actions()
                .toggle("Play", previewPane::isPlaying, previewPane::setPlaying)
                .icon(Icons.of("play"))
                .hint("Play or pause")
                .command(KEYS + ".play");
        frame.toolBar(add, remove, play);
        createViewControls();
        frame.toolBar(open);
        Stream.of(bake, open, add, remove).forEach(frame.menu()::add);
        actions().add("Previous Frame", () -> previewPane.step(-1)).command(KEYS + ".previous");
        actions().add("Next Frame", () -> previewPane.step(1)).command(KEYS + ".next");
        actions()
                .add("Previous Direction", () -> previewPane.changeDirection(-1))
                .command(KEYS + ".previousDirection");
        actions().add("Next Direction", () -> previewPane.changeDirection(1)).command(KEYS + ".nextDirection");
        Keys.activate(KEYS, previewPane.control());
        previewPane.control().addDisposeListener(event -> previewJob.cancel());
        return previewPane.control();
    }

    /** Adds the controls that change what the preview shows, and not the recipe. */
    private void createViewControls() {
        views = new Combo(frame.header(), SWT.READ_ONLY);
        views.setLayoutData(new RowData(200, SWT.DEFAULT));
        views.setToolTipText("What is shown: the result, one layer, or the loop before and after blending");
        views.addListener(SWT.Selection, event -> {
            previewPane.setView(views.getText());
            refresh();
        });
        frame.toolBar(PreviewGround.of(session().project())
                .createActions(actions(), session().openProject(), views.getShell(), this::update));
        FrameRow large = previewPane.largeView();
        frame.toolBar(
                actions()
                        .add("Zoom Out", () -> large.stepZoom(-1))
                        .icon(Icons.of("zoom-out"))
                        .command("org.eclipse.gef.zoom_out"),
                actions()
                        .add("Zoom In", () -> large.stepZoom(1))
                        .icon(Icons.of("zoom-in"))
                        .command("org.eclipse.gef.zoom_in"),
                actions()
                        .add("Zoom to Fit", large::zoomToFit)
                        .icon(Icons.of("zoom-fit"))
                        .command("org.inlay.ui.zoomToFit"));
    }

    @Override
    protected void load(Optional<Recipe> recipe) {
        recipe.ifPresentOrElse(loaded -> refreshBody(), previewJob::cancel);
    }

    @Override
    protected void refreshBody() {
        previewJob.update(model(), previewPane.view().equals(BakePreviewPane.LOOPS));
    }

    @Override
    protected void refreshControls() {
        offer(phases, model().getClips().stream().map(PhaseClip::getPhase).toList(), edits.selectedClip());
        form.refresh();
        Project project = session().project();
        previewPane.show(
                previewJob.result(),
                edits.selectedClip(),
                previewJob.lighting(),
                PreviewGround.of(project).picture(project));
        offer(views, previewPane.views(), previewPane.views().indexOf(previewPane.view()));
    }

    private static void offer(Combo combo, List<String> items, int selected) {
        FormControls.setItems(combo, items.toArray(String[]::new));
        combo.select(selected);
    }

    @Override
    protected Optional<EObject> selectedObject() {
        return Optional.empty();
    }

    @Override
    public List<?> selectedResources() {
        return List.of();
    }

    @Override
    public void reveal(EObject object) {
        if (object instanceof PhaseClip clip) {
            selectPhase(model().getClips().indexOf(clip));
        }
    }

    @Override
    protected String hint() {
        return previewJob.isRunning()
                ? "Drawing the preview…"
                : Keys.inText(
                        "Drag the model to look round it. Click a direction to enlarge it, or a bar to stop at its frame. The keys {org.inlay.bake.ui.preview.previous} and {org.inlay.bake.ui.preview.next} step.");
    }

    @Override
    protected Optional<String> warningText() {
        return edits.faults()
                .map(CheckedRecipe.Fault::reason)
                .findFirst()
                .or(() -> previewJob.model().stream()
                        .flatMap(read -> read.warnings().stream())
                        .map(Problem::message)
                        .findFirst())
                .map(RefusalDialogs::asSentence);
    }

    @Override
    protected Optional<Notice> notice() {
        // The notice neither comes nor goes with an edit, which would move the fields from under the pointer.
        if (!isDirty()) {
            whyStale = BakeStaleness.whyChanged(session().project(), model());
        }
        return whyStale.map(reason ->
                new Notice(RefusalDialogs.asSentence(reason), List.of(new Notice.Choice("Bake Now", this::bake))));
    }

    private void selectPhase(int index) {
        commitFields();
        edits.selectClip(index);
        update();
    }

    /** Adds a phase for the model's first clip that the recipe does not use yet. */
    private void addPhase() {
        List<PhaseClip> clips = model().getClips();
        String clip = previewJob.model().stream()
                .flatMap(read -> read.clips().stream().map(read::shortName))
                .filter(name -> clips.stream().map(PhaseClip::getClip).noneMatch(name::equalsIgnoreCase))
                .findFirst()
                .orElse(ModelClip.REST.name());
        String wanted = Names.from(clip)
                .map(name -> name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1))
                .orElse("Phase");
        String phase = Names.unique(
                wanted, name -> clips.stream().map(PhaseClip::getPhase).anyMatch(name::equalsIgnoreCase));
        session().edit("Add Phase", () -> clips.add(RecipeStarter.newPhaseClip(phase, clip)));
        selectPhase(clips.size() - 1);
    }

    private void bake() {
        if (isDirty()) {
            doSave(new NullProgressMonitor());
        }
        Optional<String> painted = RecipeBaker.editedImagePath(session().project(), model());
        if (isDirty()
                || painted.isPresent()
                        && !RefusalDialogs.confirm(
                                "Bake",
                                painted.get() + " has been changed since it was baked. Bake over it?",
                                "Bake")) {
            return;
        }
        OpenProject open = session().openProject();
        Ref recipe = ref();
        Operations.runWithProgress(open, "Baking " + recipe.name(), (saved, monitor) -> {
                    Draft draft = saved.draft();
                    RecipeBaker.bake(draft, recipe, true, monitor);
                    return draft.changes("Bake " + recipe);
                })
                .ifPresent(changes -> open.runLater(() -> frame.showSuccess(
                        changes.isEmpty() ? "It is up to date." : "The sheet and the animation are baked.")));
    }
}
