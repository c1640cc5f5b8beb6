package org.inlay.bake.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.inlay.bake.formats.ModelFiles;
import org.inlay.bake.model.PhaseClip;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.project.BakePreset;
import org.inlay.bake.project.RecipeStarter;
import org.inlay.bake.project.Recipes;
import org.inlay.bake.rig.ModelClip;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.Playback;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.OpenProject;
import org.inlay.ui.widgets.FileField;
import org.inlay.ui.wizards.CreationPage;

/** Asks for a model and for the settings of its recipe, and shows the model as it will be baked. */
final class NewRecipePage extends CreationPage {
    private static final Point PREVIEW_SIZE = new Point(880, 400);

    /** The phases that a new recipe gets for a model, or the reason why the model cannot be read. */
    private record FirstClips(List<PhaseClip> clips, Optional<String> failure) {}

    private final WizardRecipe draft;
    private final PreviewBakeJob previewJob;
    private final RecipeEdits edits;
    private Optional<Path> start = Optional.empty();
    private Optional<String> unreadable = Optional.empty();
    private FileField file;
    private LatestResultJob readJob;
    private BakePreviewPane preview;
    private RecipeForm form;

    NewRecipePage(OpenProject open) {
        super(open, open.project().types().get(Recipes.TYPE), "New Baked Model");
        setDescription("Choose a glTF or Cal3D model. One from outside the project is copied in.");
        draft = new WizardRecipe(open, this::refresh);
        BakePreset.SMOOTH.applyTo(draft.recipe());
        draft.recipe().getClips().add(RecipeStarter.newPhaseClip(Playback.DEFAULT_PHASE, ModelClip.REST.name()));
        previewJob = new PreviewBakeJob(open, this::refresh);
        edits = new RecipeEdits(draft, previewJob, this::refresh);
    }

    void startFrom(Path dropped) {
        start = Optional.of(dropped);
    }

    @Override
    public void createControl(Composite parent) {
        Composite grid = createGrid(parent);
        WidgetFactory.label(SWT.NONE).text("&Model").create(grid);
        file = new FileField(grid, ModelFiles.EXTENSIONS, this::modelChanged);
        createName(grid);
        Composite row = new Composite(grid, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(row);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .span(2, 1)
                .hint(PREVIEW_SIZE)
                .applyTo(row);
        preview = new BakePreviewPane(row, () -> {});
        form = RecipeForm.withoutClips(row, edits, preview::showLight);
        form.refresh();
        readJob = new LatestResultJob(row, "Reading the model");
        row.addDisposeListener(event -> previewJob.cancel());
        setControl(grid);
        setPageComplete(false);
        start.ifPresent(file::set);
    }

    @Override
    protected Optional<String> whyNotFinish() {
        return modelFile().isEmpty()
                ? Optional.of("choose a .gltf, .glb or .cfg file")
                : unreadable.or(
                        () -> edits.faults().map(CheckedRecipe.Fault::reason).findFirst());
    }

    @Override
    protected ChangeSet changes(Project project, String name) {
        ChangeSet created = RecipeStarter.fromModel(project, name, modelFile().orElseThrow());
        Draft changed = project.after(created).draft();
        Recipe recipe = changed.edit(new Ref(Recipes.TYPE, name), Recipe.class);
        Recipe chosen = CheckedRecipe.copyOf(draft.recipe());
        recipe.getHide().addAll(chosen.getHide());
        recipe.getLayers().addAll(chosen.getLayers());
        recipe.setCamera(chosen.getCamera());
        recipe.setLight(chosen.getLight());
        recipe.setOutput(chosen.getOutput());
        return created.then(changed.changes(created.label()));
    }

    private Optional<Path> modelFile() {
        return file.path()
                .filter(Files::isRegularFile)
                .map(path -> path.toAbsolutePath().normalize());
    }

    /** The look is kept, and the names of the last model's meshes and clips go. */
    private void modelChanged() {
        unreadable = Optional.empty();
        previewJob.clear();
        readJob.cancel();
        draft.recipe().getHide().clear();
        draft.recipe().getLayers().clear();
        suggestName(file.path()
                .map(Path::getFileName)
                .map(name -> Names.stem(name.toString()))
                .orElse("model"));
        modelFile().ifPresent(path -> {
            Project copy = draft.openProject().copy();
            readJob.submit(
                    () -> readFirstClips(copy, path),
                    read -> draft.edit("Choose the Model", () -> {
                        unreadable = read.failure;
                        if (unreadable.isEmpty()) {
                            ECollections.setEList(draft.recipe().getClips(), read.clips);
                        }
                    }));
        });
        refresh();
    }

    /** Makes a recipe that is never written, so that the preview fits the scale to the clips that the real one gets. */
    private static FirstClips readFirstClips(Project project, Path model) {
        try {
            Ref ref = new Ref(Recipes.TYPE, "preview-" + UUID.randomUUID());
            Recipe first = (Recipe) project.after(RecipeStarter.fromModel(project, ref.name(), model))
                    .get(ref);
            return new FirstClips(List.copyOf(EcoreUtil.copyAll(first.getClips())), Optional.empty());
        } catch (Refusal refusal) {
            return new FirstClips(List.of(), Optional.of(refusal.getMessage()));
        }
    }

    private void refresh() {
        Optional<Path> read = modelFile().filter(path -> unreadable.isEmpty() && !readJob.isResultPending());
        read.ifPresentOrElse(
                path -> previewJob.update(draft.recipe(), path, false), () -> previewJob.check(draft.recipe()));
        form.refresh();
        preview.show(
                previewJob.result(),
                0,
                previewJob.lighting(),
                PreviewGround.of(project()).picture(project()));
        validate();
    }
}
