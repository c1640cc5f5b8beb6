package org.inlay.bake.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.inlay.bake.Bake;
import org.inlay.bake.BakeLayer;
import org.inlay.bake.formats.ModelFiles;
import org.inlay.bake.model.BakeFactory;
import org.inlay.bake.model.EquipmentLayer;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.project.BakePreset;
import org.inlay.bake.project.RecipeStarter;
import org.inlay.bake.project.Recipes;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.ModelParts;
import org.inlay.core.Project;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Size;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreviewLayersTest {
    @Test
    void liveFramesAreThoseOfABakeInThatLight(@TempDir Path root) {
        Project project = Project.open(TestProject.blank(root).root());
        Model model = ModelFiles.read(Samples.own("Data/Models/robot.gltf"), "robot.gltf");
        for (BakePreset preset : BakePreset.values()) {
            Recipe recipe = BakeFactory.eINSTANCE.createRecipe();
            recipe.getClips().add(RecipeStarter.newPhaseClip("Default", "walk"));
            recipe.getClips().get(0).setFrames(2);
            preset.applyTo(recipe);
            recipe.getOutput().setSize(new Size(32, 32));
            recipe.getOutput().setNormals(true);
            recipe.getOutput().setShadowLayer(true);
            EquipmentLayer layer = BakeFactory.eINSTANCE.createEquipmentLayer();
            layer.setName("gear");
            layer.getMeshes().add(new ModelParts(model).names().get(1));
            recipe.getLayers().add(layer);
            Bake before = new Bake(model, Recipes.plan(project, recipe), new NullProgressMonitor());
            recipe.getLight().setAzimuth(80);
            Bake after = new Bake(model, Recipes.plan(project, recipe), new NullProgressMonitor());
            Map<BakeLayer, Map<Bake.FrameSlot, Pixels>> wanted = after.layers(new NullProgressMonitor());

            assertThat(before.previewLayers(
                            List.copyOf(wanted.get(BakeLayer.BODY).keySet()),
                            after.plan().style().lighting()))
                    .isEqualTo(wanted)
                    .isNotEqualTo(before.layers(new NullProgressMonitor()));
        }
    }
}
