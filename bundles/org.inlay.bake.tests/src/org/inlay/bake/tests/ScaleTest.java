package org.inlay.bake.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.assertj.core.data.Percentage;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.inlay.bake.Bake;
import org.inlay.bake.BakePlan;
import org.inlay.bake.formats.ModelFiles;
import org.inlay.bake.loop.ClipOptions;
import org.inlay.bake.model.BakeFactory;
import org.inlay.bake.model.OutputSettings;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.project.Recipes;
import org.inlay.bake.render.Camera;
import org.inlay.bake.render.Lighting;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bakes that are made apart match at a fixed scale, and nothing is ever cut off. */
class ScaleTest {
    @TempDir
    private Path root;

    @Test
    void thePaladinsClipsMatchInSizeAndPivotWhenBakedApart() {
        Path paladin = Samples.external("cal3d/paladin/paladin.cfg");
        String options = " --frames 3 --directions 4 --no-cloth --pixels-per-unit 1.1";
        LooseBake jog = LooseBake.of(root, paladin, "jog" + options);
        LooseBake shot = LooseBake.of(root, paladin, "shoot_arrow" + options);
        assertThat(jog.pivot()).isEqualTo(shot.pivot());

        // A recipe bakes its clips together, and so is the measure of what matching means.
        Recipe recipe = BakeFactory.eINSTANCE.createRecipe();
        OutputSettings output = Recipes.output(recipe);
        output.setPixelsPerUnit(1.1);
        Map<Bake.FrameSlot, Pixels> together = new Bake(
                        ModelFiles.read(paladin, "paladin"),
                        new BakePlan(
                                Stream.of("jog", "shoot_arrow")
                                        .map(clip -> new ClipOptions(clip, 3, true, 4, Optional.empty(), false, false))
                                        .toList(),
                                new Camera(4, 30, 0, OptionalDouble.empty()),
                                Recipes.styleOf(output, Lighting.DEFAULT, List.of())),
                        new NullProgressMonitor())
                .frames(null);
        assertThat(Stream.concat(jog.body().stream(), shot.body().stream()))
                .containsExactlyInAnyOrderElementsOf(together.values());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "--distance 3"})
    void twiceTheScaleCoversFourTimesThePixels(String camera) {
        String options = "walk --frames 1 --samples 1 --size 200 " + camera + " --pixels-per-unit ";
        assertThat(LooseBake.covered(LooseBake.of(root, LooseBake.ROBOT, options + 80)
                                .body())
                        / (double) LooseBake.covered(LooseBake.of(root, LooseBake.ROBOT, options + 40)
                                .body()))
                .isBetween(3.8, 4.2);
    }

    @Test
    void theScaleAndPivotThatAFittedBakePrintsGiveItsFramesAgain() {
        String options = "walk --frames 2 --size 48 --samples 1";
        LooseBake fitted = LooseBake.of(root, LooseBake.ROBOT, options);
        LooseBake again = LooseBake.of(
                root,
                LooseBake.ROBOT,
                options + " --pixels-per-unit " + fitted.outcome().json().get("pixelsPerUnit") + " --pivot "
                        + fitted.pivot());
        assertThat(again.pivot()).isEqualTo(fitted.pivot());
        assertThat(LooseBake.covered(again.body()))
                .isCloseTo(LooseBake.covered(fitted.body()), Percentage.withPercentage(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "--shadow", "--outline 000000 --outline-width 3 --tilt 70", "--pivot 2,60"})
    void aModelThatWouldBeCutOffIsRefusedWithSettingsThatHoldAllOfIt(String look) {
        String options = "walk --frames 2 --samples 1 --pixels-per-unit 50 ";
        LooseBake refused = LooseBake.attempt(root, LooseBake.ROBOT, options + look + " --size 64");
        assertThat(refused.outcome().status()).isEqualTo(2);
        assertThat(refused.out().root()).doesNotExist();
        Matcher advice = Pattern.compile("the size (\\d+x\\d+) with the pivot (\\d+,\\d+)")
                .matcher(refused.outcome().toString());
        assertThat(advice.find()).as(refused.outcome().toString()).isTrue();

        String rest = options + look.replaceAll("--pivot.*", "");
        assertThat(LooseBake.covered(LooseBake.of(
                                root,
                                LooseBake.ROBOT,
                                rest + " --size " + advice.group(1) + " --pivot " + advice.group(2))
                        .body()))
                .isCloseTo(
                        LooseBake.covered(LooseBake.of(root, LooseBake.ROBOT, rest + " --size 200")
                                .body()),
                        Offset.offset(3L));
    }
}
