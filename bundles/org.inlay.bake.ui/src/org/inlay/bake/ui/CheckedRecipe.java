package org.inlay.bake.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.bake.BakePlan;
import org.inlay.bake.loop.ClipOptions;
import org.inlay.bake.model.BakeFactory;
import org.inlay.bake.model.BakePackage.Literals;
import org.inlay.bake.model.EquipmentLayer;
import org.inlay.bake.model.PhaseClip;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.project.RecipeStarter;
import org.inlay.bake.project.Recipes;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.ModelClip;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.Playback;

/**
 * The plan for a recipe's preview, and the values that had to be left out of it. A bad value gives way to its default,
 * so there is always a plan.
 */
record CheckedRecipe(BakePlan plan, List<Fault> faults) {
    /** @param clip the index of the clip that has the feature; 0 for any other feature */
    record Fault(EStructuralFeature feature, int clip, String reason) {
        Fault(EStructuralFeature feature, String reason) {
            this(feature, 0, reason);
        }
    }

    /** @param model if empty, the names of clips and meshes are not checked */
    static CheckedRecipe of(Project project, Recipe recipe, Optional<Model> model) {
        Builder builder = new Builder(project, model);
        try {
            return new CheckedRecipe(builder.planOf(recipe), List.of());
        } catch (Refusal refusal) {
            return builder.rebuild(recipe);
        }
    }

    /** Copies a recipe's settings, without loading what its last bake has made. */
    static Recipe copyOf(Recipe recipe) {
        return (Recipe) new EcoreUtil.Copier().copy(recipe);
    }

    /** Finds the bad values by giving them, one at a time, to a recipe that starts with the defaults. */
    private static final class Builder {
        private final Project project;
        private final Optional<Model> model;
        private final List<Fault> faults = new ArrayList<>();
        private Recipe sound = BakeFactory.eINSTANCE.createRecipe();

        Builder(Project project, Optional<Model> model) {
            this.project = project;
            this.model = model;
        }

        BakePlan planOf(Recipe recipe) {
            BakePlan plan = Recipes.plan(project, recipe);
            model.ifPresent(read -> {
                plan.meshes().resolve(read);
                for (ClipOptions clip : plan.clips()) {
                    read.findClip(clip.clip());
                    clip.problemMesh().ifPresent(read::findMesh);
                }
            });
            return plan;
        }

        CheckedRecipe rebuild(Recipe recipe) {
            List<PhaseClip> clips = recipe.getClips();
            // Each clip starts with one frame, so that too many pixels in all are blamed on the frame counts.
            do {
                PhaseClip still = RecipeStarter.newPhaseClip(Playback.DEFAULT_PHASE, ModelClip.REST.name());
                still.setFrames(1);
                sound.getClips().add(still);
            } while (sound.getClips().size() < clips.size());
            sound.setCamera(Recipes.camera(sound));
            sound.setLight(Recipes.light(sound));
            sound.setOutput(Recipes.output(sound));
            offerAll(Recipes.camera(recipe), 0, Recipe::getCamera);
            offerAll(Recipes.light(recipe), 0, Recipe::getLight);
            offerAll(Recipes.output(recipe), 0, Recipe::getOutput);
            for (String name : recipe.getHide()) {
                offer(Literals.RECIPE__HIDE, 0, next -> next.getHide().add(name));
            }
            for (EquipmentLayer layer : recipe.getLayers()) {
                offer(Literals.RECIPE__HIDE, 0, next -> next.getLayers().add(EcoreUtil.copy(layer)));
            }
            IntStream.range(0, clips.size())
                    .forEach(index -> offerAll(
                            clips.get(index), index, next -> next.getClips().get(index)));
            return new CheckedRecipe(planOf(sound), List.copyOf(faults));
        }

        private void offerAll(EObject given, int clip, Function<Recipe, EObject> holder) {
            for (EAttribute feature : given.eClass().getEAllAttributes()) {
                if (!Objects.equals(given.eGet(feature), holder.apply(sound).eGet(feature))) {
                    offer(feature, clip, next -> holder.apply(next).eSet(feature, given.eGet(feature)));
                }
            }
        }

        private void offer(EStructuralFeature feature, int clip, Consumer<Recipe> change) {
            Recipe next = copyOf(sound);
            change.accept(next);
            try {
                planOf(next);
                sound = next;
            } catch (Refusal refusal) {
                faults.add(new Fault(feature, clip, refusal.getMessage()));
            }
        }
    }
}
