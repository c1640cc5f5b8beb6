package org.inlay.bake.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.inlay.bake.formats.ModelFiles;
import org.inlay.bake.loop.ClipOptions;
import org.inlay.bake.loop.LoopSeam;
import org.inlay.bake.loop.SampledClip;
import org.inlay.bake.rig.Model;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoopTest {
    @TempDir
    private Path root;

    @Test
    void thePaladinsCapeClosesWithinAnOrdinaryStep() {
        SampledClip sampledClip = take(
                ModelFiles.read(Samples.external("cal3d/paladin/paladin.cfg"), "paladin.cfg"), "jog", 30, true, false);
        LoopSeam seam = sampledClip.seam().orElseThrow();

        assertThat(seam.mesh()).isEqualTo("paladin_cape");
        assertThat(seam.blendedSeamStep())
                .isPositive()
                .isLessThanOrEqualTo(seam.otherSteps().getMax());
        assertThat(changed(sampledClip)).hasSize(4).allMatch(frame -> Math.floorMod(frame - seam.frame() + 2, 30) < 4);
    }

    @Test
    void aJumpIsSpreadOverTheFramesRoundTheSeam() {
        SampledClip sampledClip = take(sliding(), "act", 30, true, false);
        LoopSeam seam = sampledClip.seam().orElseThrow();

        assertThat(changed(sampledClip)).containsExactly(0, 1, 28, 29);
        assertThat(seam.rawSeamStep()).isCloseTo(29, within(1e-3));
        assertThat(seam.blendedSeamStep()).isCloseTo(5, within(1e-3));
        assertThat(sampledClip.frameMicros()).isEqualTo(100_000);
    }

    @Test
    void aClipThatClosesByItselfStaysExact() {
        SampledClip sampledClip =
                take(ModelFiles.read(Samples.own("Data/Models/robot.gltf"), "robot.gltf"), "idle", 30, true, false);

        assertThat(sampledClip.clean()).hasSize(30);
        assertThat(changed(sampledClip)).isEmpty();
        assertThat(sampledClip.seam().orElseThrow().otherSteps().getMax())
                .as("the steps of the mesh that is reported")
                .isPositive();
    }

    @Test
    void aOneShotGoesFromItsFirstPoseToItsLast() {
        SampledClip sampledClip = take(sliding(), "act", 4, false, false);

        assertThat(sampledClip.seam()).isEmpty();
        assertThat(across(sampledClip)).containsExactly(0L, 10L, 20L, 30L);
    }

    @Test
    void rootMotionCanBeRemoved() {
        assertThat(across(take(sliding(), "act", 6, true, true))).hasSize(6).containsOnly(0L);
    }

    /** It covers 30 along X in three seconds. */
    private Model sliding() {
        GltfFileBuilder file = GltfFileBuilder.triangle();
        new TestProject(root)
                .write(
                        "slide.gltf",
                        file.animating(
                                "translation",
                                "LINEAR",
                                file.floats("SCALAR", 0, 3),
                                file.floats("VEC3", 0, 0, 0, 30, 0, 0)));
        return ModelFiles.read(root.resolve("slide.gltf"), "slide.gltf");
    }

    private static SampledClip take(Model model, String clip, int frames, boolean loops, boolean inPlace) {
        return SampledClip.of(
                model,
                new ClipOptions(clip, frames, loops, 4, Optional.empty(), inPlace, true),
                new NullProgressMonitor());
    }

    private static List<Integer> changed(SampledClip sampledClip) {
        return IntStream.range(0, sampledClip.clean().size())
                .filter(frame ->
                        !sampledClip.clean().get(frame).equals(sampledClip.raw().get(frame)))
                .boxed()
                .toList();
    }

    private static List<Long> across(SampledClip sampledClip) {
        return sampledClip.clean().stream()
                .map(pose -> Math.round((double) pose.shapes().get(0).positions()[0]))
                .toList();
    }
}
