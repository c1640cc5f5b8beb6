package org.inlay.bake.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.inlay.bake.formats.ModelFiles;
import org.inlay.bake.loop.ClipOptions;
import org.inlay.bake.loop.LoopSeam;
import org.inlay.bake.loop.SampledClip;
import org.inlay.bake.rig.Cloth;
import org.inlay.bake.rig.Geometry;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.Pose;
import org.inlay.bake.rig.Submesh;
import org.inlay.bake.tests.PiercedPixels.Shown;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
        assertThat(poses)
                .as("the hem hangs far below the shoulders, at 88")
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
                .allSatisfy(pose ->
                        assertThat(hem(pose).distance(hem(held.clean().get(0)))).isLessThan(0.1f));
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

    /**
     * The figures are those of the last release. The cape must still cover as much of the picture, and lie
     * at most 6 units further from the body, since her elbows lift it.
     */
    @ParameterizedTest
    @CsvSource({"jog, 2493, 128188, 6.2, 0.62", "walk, 21, 140298, 9.0, 0.34", "sneak, 48465, 137165, 3.0, 1.27"})
    void thePaladinStaysUnderHerCape(String clip, int pierced, int covered, double distance, double jitter) {
        Model paladin = paladin();
        PiercedPixels pixels = new PiercedPixels(paladin, "paladin_cape", 1.2f);
        SampledClip sampled = sample(paladin, clip, FRAMES, true);
        Map<Shown, Integer> counts = pixels.count(clip, sampled.clean());
        LoopSeam seam = sampled.seam().orElseThrow();

        assertThat(counts.get(Shown.PIERCED)).isLessThanOrEqualTo(pierced / 10);
        assertThat(counts.get(Shown.CLOTH)).isCloseTo(covered, withinPercentage(10));
        assertThat(distanceToBody(paladin, pixels.cloth(), sampled.clean())).isLessThan(distance + 6);
        assertThat(jitter(pixels.cloth(), sampled.clean())).isLessThan(jitter);
        assertThat(springLengths(paladin, pixels.cloth(), sampled.clean()).getAverage())
                .isCloseTo(1, within(0.01));
        assertThat(seam.blendedSeamStep()).isLessThanOrEqualTo(seam.otherSteps().getMax());
    }

    /** Without collision and wind, 3,514 pixels are pierced. In the wind, the cape walks at a distance of 9. */
    @Test
    void aCapeThatIsTooHeavyForTheWindLiesOnTheBodyUnpierced() {
        Model paladin = withCloth(paladin(), submesh -> {
            float[] masses = submesh.cloth().masses().clone();
            IntStream.range(0, masses.length).forEach(vertex -> masses[vertex] *= 1e6f);
            return changed(
                    submesh,
                    submesh.geometry(),
                    new Cloth(masses, submesh.cloth().ends(), submesh.cloth().lengths()));
        });
        PiercedPixels pixels = new PiercedPixels(paladin, "paladin_cape", 1.2f);
        List<Pose> poses = sample(paladin, "walk", FRAMES, true).clean();

        assertThat(pixels.count("walk", poses).get(Shown.PIERCED)).isLessThan(35);
        assertThat(distanceToBody(paladin, pixels.cloth(), poses)).isLessThan(6);
    }

    @Test
    void tooMuchClothIsRefusedUnlessItIsOnlySkinned() {
        Model fine = withCloth(post, cape -> {
            float[] none = Geometry.NONE;
            int[] triangles =
                    IntStream.range(0, 3 * 500_001).map(corner -> corner % 3).toArray();
            return changed(
                    cape,
                    new Geometry(cape.geometry().positions(), none, none, none, none, none, triangles),
                    cape.cloth());
        });

        assertThatThrownBy(() -> sample(fine, "kick", 2, true))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("500001 triangles of cloth", "at most 500000");
        assertThat(sample(fine, "kick", 2, false).clean()).hasSize(2);
    }

    private static Model paladin() {
        return ModelFiles.read(Samples.external("cal3d/paladin/paladin.cfg"), "paladin.cfg");
    }

    /** Returns a model in which each submesh that has springs is changed. */
    private static Model withCloth(Model model, UnaryOperator<Submesh> change) {
        List<Submesh> submeshes = model.submeshes().stream()
                .map(submesh -> submesh.cloth().hasSprings() ? change.apply(submesh) : submesh)
                .toList();
        return new Model(
                model.name(),
                model.skeleton(),
                submeshes,
                model.clips(),
                model.upright(),
                model.sources(),
                model.warnings());
    }

    private static Submesh changed(Submesh submesh, Geometry geometry, Cloth cloth) {
        return new Submesh(submesh.mesh(), geometry, submesh.skin(), submesh.morphs(), cloth, submesh.meshMaterial());
    }

    /** Returns the mean distance from a vertex of a cloth to the nearest vertex of the body. */
    private static double distanceToBody(Model model, int cloth, List<Pose> poses) {
        return poses.stream()
                .flatMapToDouble(pose -> {
                    List<Vector3f> body = IntStream.range(0, model.submeshes().size())
                            .filter(submesh ->
                                    !model.submeshes().get(submesh).cloth().hasSprings())
                            .boxed()
                            .flatMap(submesh -> vertices(pose, submesh).stream())
                            .toList();
                    return vertices(pose, cloth).stream()
                            .mapToDouble(point -> body.stream()
                                    .mapToDouble(point::distance)
                                    .min()
                                    .orElseThrow());
                })
                .average()
                .orElseThrow();
    }

    /** Returns by how much a vertex's step differs from its previous one, on average round the loop. */
    private static double jitter(int cloth, List<Pose> poses) {
        return IntStream.range(0, FRAMES)
                .mapToObj(frame -> poses.get(frame)
                        .plus(poses.get((frame + 1) % FRAMES), -2)
                        .plus(poses.get((frame + 2) % FRAMES), 1))
                .flatMap(change -> vertices(change, cloth).stream())
                .collect(Collectors.averagingDouble(Vector3f::length));
    }

    private static List<Vector3f> vertices(Pose pose, int submesh) {
        float[] all = pose.shapes().get(submesh).positions();
        return IntStream.range(0, all.length / 3).mapToObj(i -> vertex(all, i)).toList();
    }

    /** Bakes four frames of the kick from behind, and returns those of the last layer. */
    private List<Pixels> bake(String folder, String... options) {
        String common = "--animation kick --frames 4 --directions 1 --turn 180 --tilt 0 --size 32x32 --samples 1"
                + " --pixels-per-unit 0.3 --pivot 16,30 --out " + folder;
        Outcome outcome = Outcome.of(
                root,
                Stream.of(
                                new String[] {
                                    "bake",
                                    Samples.own(CASE + "/Models/post.cfg").toString()
                                },
                                common.split(" "),
                                options)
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
                model,
                new ClipOptions(clip, frames, true, 4, Optional.empty(), false, simulates),
                new NullProgressMonitor());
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
                        .mapToDouble(i ->
                                vertex(all, cloth.ends()[2 * i]).distance(vertex(all, cloth.ends()[2 * i + 1]))
                                        / cloth.lengths()[i]))
                .summaryStatistics();
    }

    private static Vector3f vertex(float[] positions, int index) {
        return new Vector3f(positions[3 * index], positions[3 * index + 1], positions[3 * index + 2]);
    }
}
