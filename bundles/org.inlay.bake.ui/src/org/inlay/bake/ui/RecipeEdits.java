package org.inlay.bake.ui;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.bake.model.BakePackage.Literals;
import org.inlay.bake.model.PhaseClip;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.project.RecipeStarter;
import org.inlay.bake.project.Recipes;
import org.inlay.bake.rig.ModelClip;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.Playback;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.editor.ModelLabels;

/** Changes a recipe, each time as one step of undo. Refuses a change that would bring a bad value. */
final class RecipeEdits {
    private final EditedRecipe target;
    private final PreviewBakeJob preview;
    private final Runnable refused;
    private Optional<CheckedRecipe.Fault> refusal = Optional.empty();
    private long refusedAt;
    private int selectedClip;

    /** @param refused runs after a change was refused, to show the reason */
    RecipeEdits(EditedRecipe target, PreviewBakeJob preview, Runnable refused) {
        this.target = target;
        this.preview = preview;
        this.refused = refused;
    }

    EditedRecipe target() {
        return target;
    }

    PreviewBakeJob preview() {
        return preview;
    }

    Recipe recipe() {
        return target.recipe();
    }

    /** Returns the index of the clip that the editor shows. */
    int selectedClip() {
        return Math.max(0, Math.min(selectedClip, recipe().getClips().size() - 1));
    }

    void selectClip(int index) {
        selectedClip = index;
    }

    /** Returns the value of a feature of the recipe, of one of its sections, or of the selected clip. */
    Object get(EStructuralFeature feature) {
        return holderOf(recipe(), feature).eGet(feature);
    }

    /** Sets a feature that {@link #get} can read. An empty value restores its default. */
    void set(EStructuralFeature feature, Optional<?> value) {
        apply("Set " + ModelLabels.of(feature), feature, recipe -> put(recipe, feature, value));
    }

    /** Sets a feature as part of a change. The recipe gets a section only when one of its values is set. */
    void put(Recipe recipe, EStructuralFeature feature, Optional<?> value) {
        EObject holder = holderOf(recipe, feature);
        if (Objects.equals(holder.eGet(feature), value.isPresent() ? value.get() : feature.getDefaultValue())) {
            return;
        }
        value.ifPresentOrElse(found -> holder.eSet(feature, found), () -> holder.eUnset(feature));
        if (holder != recipe && holder.eContainer() == null) {
            if (holder instanceof PhaseClip clip) {
                recipe.getClips().add(clip);
            } else {
                Literals.RECIPE.getEAllContainments().stream()
                        .filter(section -> section.getEType() == holder.eClass())
                        .forEach(section -> recipe.eSet(section, holder));
            }
        }
    }

    /**
     * Makes a change, unless it changes nothing.
     *
     * @param field where the reason is shown if the change is refused
     * @param change is tried on a copy of the recipe first
     */
    void apply(String label, EStructuralFeature field, Consumer<Recipe> change) {
        attempt(field, () -> {
            Project project = target.openProject().project();
            Recipe before = CheckedRecipe.copyOf(recipe());
            Recipe after = CheckedRecipe.copyOf(before);
            change.accept(after);
            if (EcoreUtil.equals(before, after)) {
                return;
            }
            if (!Objects.equals(before.getModel(), after.getModel())) {
                Recipes.modelPath(project, after);
            }
            List<CheckedRecipe.Fault> known =
                    CheckedRecipe.of(project, before, preview.model()).faults();
            for (CheckedRecipe.Fault fault :
                    CheckedRecipe.of(project, after, preview.model()).faults()) {
                // A value that was bad already must not block changes to the others.
                if (fault.feature() == field
                        ? !known.contains(fault)
                        : known.stream().noneMatch(old -> old.feature() == fault.feature())) {
                    throw Refusal.badInput(fault.reason());
                }
            }
            target.edit(label, () -> change.accept(recipe()));
        });
    }

    /** Runs a field's action. If that is refused, the reason stays at the field until the next action or change. */
    void attempt(EStructuralFeature field, Runnable action) {
        boolean wasMarked = refusal.isPresent();
        refusal = Optional.empty();
        try {
            action.run();
        } catch (Refusal cause) {
            refusal = Optional.of(new CheckedRecipe.Fault(field, clipOf(field), cause.getMessage()));
            refusedAt = target.revision();
        }
        if (wasMarked || refusal.isPresent()) {
            refused.run();
        }
    }

    /** Removes the reason for a refusal from a field, since the user is typing there again. */
    void forgetRefusalAt(EStructuralFeature field) {
        if (refusal.filter(last -> last.feature() == field).isPresent()) {
            refusal = Optional.empty();
            refused.run();
        }
    }

    /** Returns the last refusal, and then what is wrong with the recipe. */
    Stream<CheckedRecipe.Fault> faults() {
        return Stream.concat(
                refusal.filter(last -> refusedAt == target.revision()).stream(), preview.faults().stream());
    }

    Optional<String> reasonAt(EStructuralFeature field) {
        return faults().filter(fault -> fault.feature() == field && fault.clip() == clipOf(field))
                .map(fault -> RefusalDialogs.asSentence(fault.reason()))
                .findFirst();
    }

    private int clipOf(EStructuralFeature feature) {
        return feature.getEContainingClass() == Literals.PHASE_CLIP ? selectedClip() : 0;
    }

    private EObject holderOf(Recipe recipe, EStructuralFeature feature) {
        PhaseClip clip = recipe.getClips().stream()
                .skip(selectedClip())
                .findFirst()
                .orElseGet(() -> RecipeStarter.newPhaseClip(Playback.DEFAULT_PHASE, ModelClip.REST.name()));
        return Stream.of(recipe, clip, Recipes.camera(recipe), Recipes.light(recipe), Recipes.output(recipe))
                .filter(feature.getEContainingClass()::isInstance)
                .findFirst()
                .orElseThrow();
    }
}
