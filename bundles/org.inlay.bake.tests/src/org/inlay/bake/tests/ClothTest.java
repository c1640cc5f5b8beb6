package org.inlay.bake.tests;

import static org.assertj.core.api.Assertions.withinPercentage;
import org.inlay.bake.tests.PiercedPixels.Shown;
import static org.assertj.core.api.Assertions.assertThat;
import org.inlay.bake.loop.SampledClip;
import org.inlay.bake.loop.ClipOptions;
import org.inlay.graphics.Pixels;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.joml.Vector3f;
import org.inlay.testkit.Samples;
import org.junit.jupiter.api.io.TempDir;
import java.util.DoubleSummaryStatistics;
import java.util.stream.Collectors;
import org.junit.jupiter.params.provider.CsvSource;
import java.util.List;
import org.inlay.testkit.TestProject;
import java.nio.file.Path;
import static org.assertj.core.api.Assertions.within;
import org.inlay.bake.rig.Model;
import org.junit.jupiter.params.ParameterizedTest;
import java.util.stream.Stream;
import java.util.stream.IntStream;
import org.inlay.testkit.Outcome;
import org.inlay.bake.rig.Cloth;
import java.util.Map;
import org.inlay.bake.rig.Pose;
import org.inlay.bake.formats.ModelFiles;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.inlay.bake.loop.LoopSeam;
import org.junit.jupiter.params.provider.ValueSource;
/**
 * Cloth against the body. The post is a torso on one thin leg. Its cape is two wide triangles, so the leg never comes
 * near a vertex.
 */
class ClothTest {
    private static final String CASE = "bundles/org.inlay.bake.tests/cases/cloth";
    private static final int FRAMES = 30;

    private final Model post = ModelFiles.read(Samples.own(CASE + "/Models/post.cfg"), "post.cfg");

    @TempDir
    private Path root;

    @ParameterizedTest
    @ValueSource(strings = {"kick", "backwards", "travel", "lower"})
    void aThinLegLiftsACoarseCape(String clip) {
        PiercedPixels pixels = new PiercedPixels(post, "cape", 1);
        List<Pose> poses = sample(post, clip, FRAMES, true).clean();

        assertThat(pixels.count(clip, sample(post, clip, FRAMES, false).clean()).get(Shown.PIERCED))
                .as("pierced pixels of a cape that is only skinned")
                .isGreaterThan(1000);
        assertThat(pixels.count(clip, poses).get(Shown.PIERCED)).isZero();
        assertThat(springLengths(post, pixels.cloth(), poses).getMin()).isGreaterThan(0.9);
        assertThat(springLengths(post, pixels.cloth(), poses).getMax()).isLessThan(1.1);
        assertThat(poses).as("the hem hangs far below the shoulders, at 88")
                .allSatisfy(pose -> assertThat(hem(pose).z).isLessThan(45));
    }

    @Test
    void theWindComesFromTheFrontWhicheverWayAClipFaces() {
        Vector3f forwards = hem(sample(post, "rest", 2, true).clean().get(0));
        Vector3f backwards = hem(sample(post, "about", 2, true).clean().get(0));

        assertThat(forwards.y).as("behind the pins, at 6").isGreaterThan(10);
        assertThat(backwards.y).isCloseTo(-forwards.y, within(0.5f));
    }

    @Test
    void aCapeThatLiesOnTheLegKeepsStill() {
        SampledClip held = sample(post, "hold", FRAMES, true);

        assertThat(hem(held.clean().get(0)).y).isGreaterThan(40);
        assertThat(held.clean())
                .allSatisfy(pose -> assertThat(hem(pose).distance(hem(held.clean().get(0)))).isLessThan(0.1f));
    }

    @Test
    void threadsDoNotChangeTheCloth() {
        assertThat(bake("one", "--threads", "1")).isEqualTo(bake("four", "--threads", "4"));
    }

    /** From the north, the cape is in front of all the body, and so its layer is whole. */
    @Test
    void aCapeHangsAlikeWhetherTheBodyIsHiddenOrItIsALayer() {
        List<Pixels> alone = bake("alone", "--hide", "body");

        assertThat(alone.get(2)).as("the hidden leg lifts the cape").isNotEqualTo(alone.get(0));
        assertThat(alone).isEqualTo(bake("layer", "--layer", "cape=cape"));
    }

    /** The project's recipes were baked before cloth collided. One has no cape, and one does not simulate it. */
    @Test
    void anEarlierBakeIsStaleOnlyIfItSimulatesCloth() {
        TestProject game = TestProject.copyOf(Samples.own(CASE), root.resolve("Data"));

        assertThat(game.problems())
                .singleElement()
                .asString()
                .contains("Models/caped.bake", "an earlier Inlay has baked it", "[stale-bake]");
        assertThat(game.succeed("bake").out()).contains("caped.png").doesNotContain("bare", "stiff");
        assertThat(game.problems()).isEmpty();
    }

    /** The figures are those of docs/figures.md, from before cloth collided. */
    @ParameterizedTest
    @CsvSource({"jog, 2493, 125695, 55.7", "walk, 21, 140277, 54.1", "sneak, 48465, 137165, 49.8"})
    void thePaladinStaysUnderHerCape(String clip, int piercedBefore, int capeBefore, double heightBefore) {
        Model paladin = ModelFiles.read(Samples.external("cal3d/paladin/paladin.cfg"), "paladin.cfg");
        PiercedPixels pixels = new PiercedPixels(paladin, "paladin_cape", 1.2f);
        SampledClip sampled = sample(paladin, clip, FRAMES, true);
        Map<Shown, Integer> counts = pixels.count(clip, sampled.clean());
        LoopSeam seam = sampled.seam().orElseThrow();

        assertThat(counts.get(Shown.PIERCED)).isLessThanOrEqualTo(piercedBefore / 10);
        assertThat(counts.get(Shown.CLOTH)).isCloseTo(capeBefore, withinPercentage(10));
        assertThat(springLengths(paladin, pixels.cloth(), sampled.clean()).getAverage()).isCloseTo(1, within(0.01));
        assertThat(sampled.clean().stream()
                        .map(pose -> pose.shapes().get(pixels.cloth()).positions())
                        .flatMap(all -> IntStream.range(0, all.length / 3).mapToObj(i -> vertex(all, i)))
                        .collect(Collectors.averagingDouble(point -> point.z)))
                .isCloseTo(heightBefore, within(4.0));
        assertThat(seam.blendedSeamStep()).isLessThanOrEqualTo(seam.otherSteps().getMax());
    }

    /** Bakes four frames of the kick from behind, and returns those of the last layer. */
    private List<Pixels> bake(String folder, String... options) {
        String common = "--animation kick --frames 4 --directions 1 --turn 180 --tilt 0 --size 32x32 --samples 1"
                + " --pixels-per-unit 0.3 --pivot 16,30 --out " + folder;
        Outcome outcome = Outcome.of(
                root,
                Stream.of(new String[] {"bake", Samples.own(CASE + "/Models/post.cfg").toString()}, common.split(" "), options)
                        .flatMap(Stream::of)
                        .toArray(String[]::new));
        assertThat(outcome.out()).as(outcome.err()).contains("created");
        String name = (options[0].equals("--layer") ? "cape/" : "") + "post_kick_south_0%d.png";
        return IntStream.range(0, 4)
                .mapToObj(frame -> new TestProject(root.resolve(folder)).pixels(name.formatted(frame)))
                .toList();
    }

    private static SampledClip sample(Model model, String clip, int frames, boolean simulates) {
        return SampledClip.of(
                model, new ClipOptions(clip, frames, true, 4, Optional.empty(), false, simulates), new NullProgressMonitor());
    }

    /** Returns the middle of the hem of the post's cape. */
    private static Vector3f hem(Pose pose) {
        float[] cape = pose.shapes().get(1).positions();
        return vertex(cape, 2).lerp(vertex(cape, 3), 0.5f);
    }

    /** Summarises the lengths of the springs, as shares of their rest lengths. */
    private static DoubleSummaryStatistics springLengths(Model model, int submesh, List<Pose> poses) {
        Cloth cloth = model.submeshes().get(submesh).cloth();
        return poses.stream()
                .map(pose -> pose.shapes().get(submesh).positions())
                .flatMapToDouble(all -> IntStream.range(0, cloth.lengths().length)
                        .mapToDouble(i -> vertex(all, cloth.ends()[2 * i]).distance(vertex(all, cloth.ends()[2 * i + 1]))
                                / cloth.lengths()[i]))
                .summaryStatistics();
    }

    private static Vector3f vertex(float[] positions, int index) {
        return new Vector3f(positions[3 * index], positions[3 * index + 1], positions[3 * index + 2]);
    }
}
