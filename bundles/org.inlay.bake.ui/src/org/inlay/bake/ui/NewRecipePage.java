package org.inlay.bake.ui;

import org.eclipse.swt.widgets.Button;
import org.inlay.bake.model.PhaseClip;
import org.inlay.ui.RefusalDialogs;
import org.inlay.bake.rig.ModelClip;
import org.inlay.sprites.Playback;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Names;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.inlay.bake.model.BakeFactory;
import org.inlay.ui.OpenProject;
import org.inlay.core.Project;
import org.inlay.ui.widgets.FileField;
import org.inlay.bake.model.OutputSettings;
import org.eclipse.swt.widgets.Composite;
import java.nio.file.Path;
import org.inlay.bake.BakePlan;
import org.inlay.ui.wizards.CreationPage;
import org.inlay.ui.LatestResultJob;
import org.eclipse.swt.widgets.Combo;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.Draft;
import org.inlay.bake.project.BakePreset;
import org.inlay.bake.rig.Model;
import org.inlay.graphics.Pixels;
import org.eclipse.jface.layout.RowLayoutFactory;
import java.util.Optional;
import org.inlay.bake.project.Recipes;
import org.inlay.bake.formats.ModelFiles;
import org.inlay.sprites.values.Pivot;
import java.util.Map;
import java.util.ArrayList;
import org.inlay.core.problems.Refusal;
import org.inlay.bake.model.Recipe;
import org.eclipse.swt.SWT;
import org.eclipse.jface.layout.GridDataFactory;
import org.inlay.core.Ref;
import org.inlay.bake.Bake;
import java.util.List;
import org.inlay.bake.project.RecipeStarter;
import org.eclipse.core.runtime.NullProgressMonitor;
import java.nio.file.Files;
/** Asks for a model, its look, its scale and its meshes, and shows the model as it will be baked. */
final class NewRecipePage extends CreationPage {
    private static final int PREVIEW_HEIGHT = 290;

    /** What the background job has made of the choices. */
    private record Outcome(Optional<Model> model, Map<String, Pixels> frames, Pivot foot, Optional<String> failure) {}

    /** Holds the chosen meshes and layers. */
    private final Recipe meshChoice = BakeFactory.eINSTANCE.createRecipe();

    private final List<OutputSettings> scales = new ArrayList<>();
    private Optional<Path> start = Optional.empty();
    private Optional<Model> model = Optional.empty();
    private Optional<String> failure = Optional.empty();
    private BakePreset preset = BakePreset.SMOOTH;
    private FileField file;
    private Combo scale;
    private MeshChecklist meshes;
    private FrameRow preview;
    private LatestResultJob previewJob;

    NewRecipePage(OpenProject open) {
        super(open, open.project().types().get(Recipes.TYPE), "New Baked Model");
        setDescription("Choose a glTF or Cal3D model. One from outside the project is copied in.");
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
        createPresets(grid);
        createScales(grid);
        Composite row = new Composite(grid, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).equalWidth(true).applyTo(row);
        GridDataFactory filling = GridDataFactory.fillDefaults().grab(true, true).hint(300, PREVIEW_HEIGHT);
        GridDataFactory.fillDefaults().grab(true, true).span(2, 1).applyTo(row);
        meshes = new MeshChecklist(row, (label, change) -> {
            change.accept(meshChoice);
            drawPreview();
        });
        filling.applyTo(meshes.control());
        preview = new FrameRow(row, chosen -> {});
        filling.applyTo(preview);
        previewJob = new LatestResultJob(preview, "Drawing the model");
        setControl(grid);
        setPageComplete(false);
        start.ifPresent(file::set);
    }

    @Override
    protected Optional<String> whyNotFinish() {
        return file.path().filter(Files::isRegularFile).isPresent()
                ? failure
                : Optional.of("choose a .gltf, .glb or .cfg file");
    }

    @Override
    protected ChangeSet changes(Project project, String name) {
        ChangeSet created = RecipeStarter.fromModel(project, name, file.path().orElseThrow(), preset);
        Draft draft = project.after(created).draft();
        applyChoices(draft.edit(new Ref(Recipes.TYPE, name), Recipe.class));
        return created.then(draft.changes(created.label()));
    }

    private void createPresets(Composite grid) {
        WidgetFactory.label(SWT.NONE).text("Look").create(grid);
        Composite row = new Composite(grid, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(12).applyTo(row);
        for (BakePreset offered : BakePreset.values()) {
            Button button = WidgetFactory.button(SWT.RADIO).text(offered.label()).create(row);
            button.setSelection(offered == preset);
            button.addListener(SWT.Selection, event -> {
                if (button.getSelection()) {
                    preset = offered;
                    drawPreview();
                }
            });
        }
    }

    /** Offers the scale of each recipe that has a fixed one, so that a new member of a cast matches the others. */
    private void createScales(Composite grid) {
        WidgetFactory.label(SWT.NONE).text("&Scale").create(grid);
        scale = new Combo(grid, SWT.READ_ONLY);
        GridDataFactory.fillDefaults().applyTo(scale);
        scale.add("Fit the frame");
        for (Ref ref : Recipes.refs(project())) {
            if (project().resolve(ref).orElse(null) instanceof Recipe other
                    && Recipes.output(other).getPixelsPerUnit() > 0) {
                OutputSettings output = EcoreUtil.copy(other.getOutput());
                scales.add(output);
                scale.add("As " + ref.name() + ": " + output.getPixelsPerUnit() + " pixels per unit, " + output.getSize());
            }
        }
        scale.select(0);
        scale.addListener(SWT.Selection, event -> drawPreview());
    }

    private void applyChoices(Recipe recipe) {
        recipe.getHide().addAll(meshChoice.getHide());
        recipe.getLayers().addAll(EcoreUtil.copyAll(meshChoice.getLayers()));
        if (scale.getSelectionIndex() > 0) {
            OutputSettings other = scales.get(scale.getSelectionIndex() - 1);
            recipe.getOutput().setPixelsPerUnit(other.getPixelsPerUnit());
            recipe.getOutput().setSize(other.getSize());
            recipe.getOutput().setPivot(other.getPivot());
        }
    }

    private void modelChanged() {
        model = Optional.empty();
        failure = Optional.empty();
        meshChoice.getHide().clear();
        meshChoice.getLayers().clear();
        suggestName(file.path().map(Path::getFileName).map(name -> Names.stem(name.toString())).orElse("model"));
        drawPreview();
    }

    private void drawPreview() {
        meshes.show(model, meshChoice);
        Optional<Path> path = file.path().filter(Files::isRegularFile);
        if (path.isEmpty()) {
            previewJob.cancel();
            preview.show(Map.of(), new Pivot(0, 0), -1);
            return;
        }
        Recipe recipe = BakeFactory.eINSTANCE.createRecipe();
        PhaseClip still = RecipeStarter.newPhaseClip(Playback.DEFAULT_PHASE, ModelClip.REST.name());
        still.setFrames(1);
        still.setCloth(false);
        recipe.getClips().add(still);
        preset.applyTo(recipe);
        applyChoices(recipe);
        BakePlan plan = CheckedRecipe.of(project(), recipe, Optional.empty()).plan();
        Optional<Model> known = model;
        previewJob.submit(() -> draw(path.get(), known, plan), outcome -> {
            model = outcome.model;
            // A model that is cut off at a scale can be given a larger frame in the editor.
            failure = outcome.failure.filter(reason -> model.isEmpty() || plan.style().scale().isEmpty());
            setMessage(outcome.failure.map(RefusalDialogs::asSentence).orElse(null), WARNING);
            meshes.show(model, meshChoice);
            if (outcome.failure.isEmpty() || model.isEmpty()) {
                preview.show(outcome.frames, outcome.foot, -1);
            }
            validate();
        });
    }

    private static Outcome draw(Path path, Optional<Model> known, BakePlan plan) {
        Optional<Model> read = known;
        try {
            read = known.or(() -> Optional.of(ModelFiles.read(path, path.getFileName().toString())));
            Bake bake = new Bake(read.get(), plan, new NullProgressMonitor());
            Pixels picture = bake.frames(new NullProgressMonitor()).get(new Bake.FrameSlot(0, 1, 0));
            return new Outcome(read, Map.of("At rest", picture), bake.framing().pivot(), Optional.empty());
        } catch (Refusal refusal) {
            return new Outcome(read, Map.of(), new Pivot(0, 0), Optional.of(refusal.getMessage()));
        }
    }
}
