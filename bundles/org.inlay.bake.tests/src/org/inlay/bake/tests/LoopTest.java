package org.inlay.bake.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.inlay.bake.formats.Models;
import org.inlay.bake.loop.Seam;
import org.inlay.bake.loop.Stepping;
import org.inlay.bake.loop.Take;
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
        Take take =
                take(Models.read(Samples.external("cal3d/paladin/paladin.cfg"), "paladin.cfg"), "jog", 30, true, false);
        Seam seam = take.seam().orElseThrow();

        assertThat(seam.mesh()).isEqualTo("paladin_cape");
        assertThat(seam.after()).isPositive().isLessThanOrEqualTo(seam.inside().getMax());
        assertThat(changed(take)).hasSize(4).allMatch(frame -> Math.floorMod(frame - seam.frame() + 2, 30) < 4);
    }

    @Test
    void aJumpIsSpreadOverTheFramesRoundTheSeam() {
        Take take = take(sliding(), "act", 30, true, false);
        Seam seam = take.seam().orElseThrow();

        assertThat(changed(take)).containsExactly(0, 1, 28, 29);
        assertThat(seam.before()).isCloseTo(29, within(1e-3));
        assertThat(seam.after()).isCloseTo(5, within(1e-3));
        assertThat(take.frameMicros()).isEqualTo(100_000);
    }

    @Test
    void aClipThatClosesByItselfStaysExact() {
        Take take = take(Models.read(Samples.own("Data/Models/robot.gltf"), "robot.gltf"), "idle", 30, true, false);

        assertThat(take.clean()).hasSize(30);
        assertThat(changed(take)).isEmpty();
        assertThat(take.seam().orElseThrow().inside().getMax())
                .as("the steps of the mesh that is reported")
                .isPositive();
    }

    @Test
    void aOneShotGoesFromItsFirstPoseToItsLast() {
        Take take = take(sliding(), "act", 4, false, false);

        assertThat(take.seam()).isEmpty();
        assertThat(across(take)).containsExactly(0L, 10L, 20L, 30L);
    }

    @Test
    void rootMotionCanBeRemoved() {
        assertThat(across(take(sliding(), "act", 6, true, true))).hasSize(6).containsOnly(0L);
    }

    /** It covers 30 along X in three seconds. */
    private Model sliding() {
        Gltf file = Gltf.triangle();
        new TestProject(root)
                .write(
                        "slide.gltf",
                        file.animating(
                                "translation",
                                "LINEAR",
                                file.floats("SCALAR", 0, 3),
                                file.floats("VEC3", 0, 0, 0, 30, 0, 0)));
        return Models.read(root.resolve("slide.gltf"), "slide.gltf");
    }

    private static Take take(Model model, String clip, int frames, boolean loops, boolean inPlace) {
        return Take.of(
                model,
                new Stepping(clip, frames, loops, 4, Optional.empty(), inPlace, true),
                new NullProgressMonitor());
    }

    private static List<Integer> changed(Take take) {
        return IntStream.range(0, take.clean().size())
                .filter(frame -> !take.clean().get(frame).equals(take.raw().get(frame)))
                .boxed()
                .toList();
    }

    private static List<Long> across(Take take) {
        return take.clean().stream()
                .map(pose -> Math.round((double) pose.shapes().get(0).positions()[0]))
                .toList();
    }
}
