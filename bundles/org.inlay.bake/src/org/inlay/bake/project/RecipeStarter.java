package org.inlay.bake.project;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.inlay.bake.formats.ModelFiles;
import org.inlay.bake.model.BakeFactory;
import org.inlay.bake.model.PhaseClip;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.ModelClip;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Starter;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.Playback;

/** Creates a recipe for a model, and guesses its phases from the names of the model's clips. */
public final class RecipeStarter implements Starter {
    private static final BakePreset FIRST_PRESET = BakePreset.SMOOTH;
    private static final Pattern STANDING = Pattern.compile("(?i).*(idle|stand|survey|wait).*");
    private static final Pattern MOVING = Pattern.compile("(?i).*(walk|run|jog|move|fly|swim).*");

    /** Prefers {@code Idle} to {@code 2H_Melee_Idle}: a variant has the longer name. */
    private static final Comparator<String> PLAINEST = Comparator.comparingInt(name -> name.split("[_\\W]+").length);

    /** Fills a recipe that has no model yet with a Default phase that shows the rest pose. */
    @Override
    public void fill(Project project, String name, EObject resource) {
        ((Recipe) resource).getClips().add(newPhaseClip(Playback.DEFAULT_PHASE, ModelClip.REST.name()));
        FIRST_PRESET.applyTo((Recipe) resource);
    }

    /**
     * Returns the changes that create a recipe for a model. A model outside the project is copied in, with all its
     * files.
     */
    public static ChangeSet fromModel(Project project, String name, Path file) {

        Model model = ModelFiles.read(file, file.toString());
        Path main = file.toAbsolutePath().normalize();
        Folder folder = project.folder();
        boolean isInside = main.startsWith(folder.root());
        Function<Path, String> pathOf = source -> isInside
                ? folder.pathOf(source)
                : Recipes.FOLDER + name + "/" + new Folder(main.getParent()).pathOf(source);
        Draft draft = project.draft();
        for (Path source : isInside ? List.<Path>of() : model.sources()) {
            if (folder.exists(pathOf.apply(source))) {
                throw Refusal.of(pathOf.apply(source) + " exists already; choose another name");
            }
            new Folder(source.getParent())
                    .read(source.getFileName().toString())
                    .ifPresent(bytes -> draft.write(pathOf.apply(source), bytes));
        }
        Recipe recipe = BakeFactory.eINSTANCE.createRecipe();
        recipe.setModel(pathOf.apply(main));
        FIRST_PRESET.applyTo(recipe);
        List<String> clips = model.clips().stream().map(model::shortName).toList();
        String standing = clips.stream()
                .filter(STANDING.asMatchPredicate())
                .min(PLAINEST)
                .or(() -> clips.stream().findFirst())
                .orElse(ModelClip.REST.name());
        recipe.getClips().add(newPhaseClip(Playback.DEFAULT_PHASE, standing));
        clips.stream()
                .filter(MOVING.asMatchPredicate())
                .filter(clip -> !clip.equals(standing))
                .min(PLAINEST)
                .ifPresent(moving -> recipe.getClips().add(newPhaseClip("Moving", moving)));
        return draft.changes("Create " + draft.create(project.types().get(Recipes.TYPE), name, recipe));
    }

    public static PhaseClip newPhaseClip(String phase, String name) {
        PhaseClip clip = BakeFactory.eINSTANCE.createPhaseClip();
        clip.setPhase(phase);
        clip.setClip(name);
        return clip;
    }
}
