package org.inlay.bake.project;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.inlay.bake.Bake;
import org.inlay.bake.model.Recipe;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Sprite;

/**
 * Checks whether a bake made by an older version of Inlay, from the same model and recipe, is still correct. Most are,
 * and marking them all stale would fail every strict check. So the frames are redrawn in memory and compared with the
 * sheet.
 */
final class OlderVersionBakeCheck {
    private OlderVersionBakeCheck() {}

    /**
     * Returns whether this version draws other pixels. The answer is cached between runs until the recipe, its model or
     * its sheet changes.
     */
    static boolean differs(Project project, Recipe recipe) {
        return project.keep(
                        Ref.to(recipe),
                        "earlier bake differs",
                        () -> List.of(String.valueOf(redrawDiffers(project, recipe))))
                .contains("true");
    }

    private static boolean redrawDiffers(Project project, Recipe recipe) {
        Map<String, Sprite> sprites =
                BakedSheetWriter.spritesByKey(recipe.getBaked().getSheet());
        SpritePainter painter = new SpritePainter(project);
        try {
            Bake bake = new Bake(
                    Recipes.readModel(project, recipe), Recipes.plan(project, recipe), new NullProgressMonitor());
            return bake.frames(null).entrySet().stream()
                    .anyMatch(frame -> !Optional.ofNullable(
                                    sprites.get(BakedSheetWriter.spriteKey(recipe, bake, frame.getKey())))
                            .map(painter::sprite)
                            .equals(Optional.of(frame.getValue())));
        } catch (Refusal reportedByTheRule) {
            return true;
        }
    }
}
