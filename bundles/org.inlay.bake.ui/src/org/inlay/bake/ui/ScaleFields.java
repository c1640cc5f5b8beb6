package org.inlay.bake.ui;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.inlay.bake.Bake;
import org.inlay.bake.BakePlan;
import org.inlay.bake.formats.ModelFiles;
import org.inlay.bake.model.BakePackage.Literals;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.project.Recipes;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.BackgroundWork;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ResourcePicker;

/** The fields for a recipe's scale, which is fitted to the frame or fixed. */
final class ScaleFields {
    private static final EAttribute SCALE = Literals.OUTPUT_SETTINGS__PIXELS_PER_UNIT;
    private static final EAttribute PIVOT = Literals.OUTPUT_SETTINGS__PIVOT;

    private final RecipeEdits edits;

    ScaleFields(RecipePage page) {
        edits = page.edits();
        Text scale = page.text(
                "Pixels per unit",
                SCALE,
                value -> value.filter(number -> !number.equals(0.0))
                        .ifPresentOrElse(number -> edits.set(SCALE, value), this::fit));
        Text pivot = page.text("Pivot", PIVOT);
        Composite row = page.row(3, RecipePage.COLUMNS);
        Button fit = page.button(row, "Fit", "Make the model as large as the frame allows", SCALE, this::fit);
        Button pin = page.button(row, "Pin", "Keep the fitted scale when clips or meshes change", SCALE, this::pin);
        page.button(row, "Take From…", "Use the scale of another recipe", SCALE, this::takeFromOther);
        page.onRefresh(() -> {
            boolean isFitted = edits.get(SCALE).equals(0.0);
            Optional<Bake> bake = edits.preview().result().map(PreviewBakeJob.Result::bake);
            scale.setMessage(
                    bake.map(shown -> "fitted: " + shown.pixelsPerUnit().toPlainString())
                            .orElse("fitted"));
            pivot.setMessage(
                    bake.map(shown -> "automatic: " + shown.framing().pivot()).orElse("automatic"));
            pivot.setEnabled(!isFitted || edits.get(PIVOT) != null);
            fit.setEnabled(!isFitted);
            pin.setEnabled(isFitted && edits.preview().isCurrent());
        });
    }

    private void fit() {
        edits.apply("Fit the Scale", SCALE, recipe -> {
            edits.put(recipe, SCALE, Optional.empty());
            edits.put(recipe, PIVOT, Optional.empty());
        });
    }

    private void pin() {
        // Text that was still pending in a field may just have changed the recipe.
        if (!edits.preview().isCurrent()) {
            throw Refusal.of("the scale is still being fitted; pin it when the preview is drawn");
        }
        Bake bake = edits.preview().result().orElseThrow().bake();
        edits.apply("Pin the Scale", SCALE, recipe -> {
            edits.put(recipe, SCALE, Optional.of(bake.pixelsPerUnit().doubleValue()));
            edits.put(recipe, PIVOT, Optional.of(bake.framing().pivot()));
        });
    }

    private void takeFromOther() {
        OpenProject open = edits.target().openProject();
        ResourcePicker.pick(open, Recipes.TYPE, "Take the Scale From")
                .map(ref -> scaleOf(open.project(), (Recipe) open.project().get(ref)))
                .ifPresent(scale -> edits.set(SCALE, Optional.of(scale)));
    }

    /** Returns a recipe's fixed scale, or else fits its model. */
    private static double scaleOf(Project project, Recipe other) {
        if (Recipes.output(other).getPixelsPerUnit() != 0) {
            return Recipes.output(other).getPixelsPerUnit();
        }
        BakePlan plan = Recipes.plan(project, other);
        String path = Recipes.modelPath(project, other);
        Path file = project.folder().root().resolve(path);
        return BackgroundWork.compute(
                "Fitting " + path,
                monitor -> new Bake(ModelFiles.read(file, path), plan, monitor)
                        .pixelsPerUnit()
                        .doubleValue());
    }
}
