package org.inlay.bake.project;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.eclipse.emf.ecore.EObject;
import org.inlay.bake.model.BakePackage.Literals;
import org.inlay.bake.model.PhaseClip;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.render.Lighting;
import org.inlay.bake.rig.Model;
import org.inlay.core.Findings;
import org.inlay.core.Rule;
import org.inlay.core.problems.Refusal;

/** Checks that a recipe's values are in range, that its model has the named clips, and that its bake is up to date. */
public final class RecipeRule implements Rule {
    private static final String BAD_VALUE = "bad-value";

    @Override
    public void check(EObject root, Findings findings) {
        Recipe recipe = (Recipe) root;
        recipe.getClips()
                .forEach(clip -> reportIfRefused(clip, BAD_VALUE, findings, () -> Recipes.clipOptionsOf(clip)));
        Optional.ofNullable(recipe.getCamera())
                .ifPresent(camera -> reportIfRefused(camera, BAD_VALUE, findings, () -> Recipes.cameraOf(camera)));
        Optional.ofNullable(recipe.getLight())
                .ifPresent(light -> reportIfRefused(light, BAD_VALUE, findings, () -> Recipes.lightingOf(light)));
        Optional.ofNullable(recipe.getOutput())
                .ifPresent(output -> reportIfRefused(
                        output,
                        BAD_VALUE,
                        findings,
                        () -> Recipes.styleOf(
                                output, Lighting.DEFAULT, Recipes.readPalette(findings.project(), recipe))));
        BooleanSupplier hasValidValues = () -> findings.within(recipe).stream()
                .noneMatch(problem -> problem.rule().equals(BAD_VALUE));
        if (hasValidValues.getAsBoolean()) {
            reportIfRefused(recipe, BAD_VALUE, findings, () -> Recipes.plan(findings.project(), recipe));
        }
        // Read the model only if the bake is stale; otherwise it was valid when it was baked.
        BakeStaleness.whyStale(findings.project(), recipe).ifPresent(reason -> {
            try {
                Model model = Recipes.readModel(findings.project(), recipe);
                model.warnings()
                        .forEach(warning ->
                                findings.warning(recipe, Literals.RECIPE__MODEL, warning.rule(), warning.message()));
                for (PhaseClip clip : recipe.getClips()) {
                    reportIfRefused(clip, "unknown-clip", findings, () -> model.findClip(clip.getClip()));
                    Optional.ofNullable(clip.getProblemMesh())
                            .filter(mesh -> !mesh.isBlank())
                            .ifPresent(mesh ->
                                    reportIfRefused(clip, "unknown-clip", findings, () -> model.findMesh(mesh)));
                }
                if (hasValidValues.getAsBoolean()) {
                    reportIfRefused(
                            recipe,
                            "unknown-mesh",
                            findings,
                            () -> Recipes.meshesOf(recipe).resolve(model));
                }
                findings.warning(recipe, "stale-bake", reason + "; bake it in its editor, or run \"inlay bake\"");
            } catch (Refusal refusal) {
                findings.error(recipe, Literals.RECIPE__MODEL, "bad-model", refusal.getMessage());
            }
        });
    }

    private static void reportIfRefused(EObject at, String rule, Findings findings, Runnable check) {
        try {
            check.run();
        } catch (Refusal refusal) {
            findings.error(at, rule, refusal.getMessage());
        }
    }
}
