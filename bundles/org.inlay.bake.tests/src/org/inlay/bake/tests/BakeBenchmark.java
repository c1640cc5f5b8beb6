package org.inlay.bake.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.testkit.ProcessCost;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compares the cost of baking with Blender's. Not a test: {@code ./run-tests --benchmark bake} runs it and prints its
 * report.
 */
@Tag("benchmark")
class BakeBenchmark {
    private static final int RUNS = 5;

    /**
     * A script that renders the same frames with Blender's Workbench renderer. The camera's parent is rotated for each
     * direction.
     */
    private static final String WORKBENCH = """
        import math, sys, bpy, numpy
        numpy.bool = bool  # Debian's importer is older than its NumPy.
        bpy.ops.wm.read_factory_settings(use_empty=True)
        bpy.ops.import_scene.gltf(filepath=sys.argv[-1])
        bpy.ops.object.empty_add(location=(0, 0, 35))
        arm = bpy.context.object
        bpy.ops.object.camera_add(location=(0, 0, 400))
        eye, stage = bpy.context.object, bpy.context.scene
        eye.parent = arm
        for owner, values in (
            (eye.data, dict(type="ORTHO", ortho_scale=190, clip_end=1000)),
            (stage, dict(camera=eye, frame_start=1, frame_end=30)),
            (stage.render, dict(engine="BLENDER_WORKBENCH", resolution_x=120, resolution_y=120, film_transparent=True)),
            (stage.display, dict(render_aa="5")),
            (stage.display.shading, dict(color_type="TEXTURE")),
        ):
            for name, value in values.items():
                setattr(owner, name, value)
        for degrees in range(0, 360, 45):
            arm.rotation_euler = (math.radians(60), 0, math.radians(degrees))
            stage.render.filepath = sys.argv[-2] + "/%d_" % degrees
            bpy.ops.render.render(animation=True)
        """;

    @TempDir
    private Path scratch;

    @Test
    void measure() throws IOException {
        Path report = Samples.own("bundles/org.inlay.bake.tests/target/benchmark.txt");
        Files.writeString(
                report,
                "Baking is skipped: it needs INLAY_SAMPLES, and Debian's time, blender, python3-numpy and libgl1-mesa-dri.\n");
        assumeTrue(ProcessCost.isMeasurable() && Files.isExecutable(Path.of("/usr/bin/blender")));
        String fox = Samples.external("gltf/Fox.glb").toString();
        new TestProject(scratch)
                .write("workbench.py", WORKBENCH)
                .write("coarse.gltf", tube(50))
                .write("fine.gltf", tube(500));
        Path theirs = scratch.resolve("blender");
        List<ProcessCost> blenderRuns = new ArrayList<>();
        List<ProcessCost> ourRuns = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            blenderRuns.add(ProcessCost.of(
                    scratch,
                    "xvfb-run",
                    "-a",
                    "blender",
                    "-b",
                    "--python",
                    "workbench.py",
                    "--",
                    theirs.toString(),
                    fox));
            ourRuns.add(bakeOnce(fox, "Walk"));
        }
        assertThat(new TestProject(theirs).snapshot()).hasSize(240);
        assertThat(new TestProject(theirs).pixels("0_0001.png").isTransparent()).isFalse();
        ProcessCost blender = ProcessCost.median(blenderRuns);
        ProcessCost ours = ProcessCost.median(ourRuns);

        Files.writeString(
                report,
                ProcessCost.ratio("Fox, 240 frames, time to Blender's", "s", ours.seconds(), blender.seconds())
                        + ProcessCost.ratio("The same, peak memory", "MB", ours.megabytes(), blender.megabytes())
                        + ProcessCost.ratio(
                                "Ten times the frames",
                                "s",
                                bake(fox, "Walk", "--frames", "300").seconds(),
                                ours.seconds())
                        + ProcessCost.ratio(
                                "Ten times the pixels",
                                "s",
                                bake(fox, "Walk", "--size", "380").seconds(),
                                ours.seconds())
                        + ProcessCost.ratio(
                                "Ten times the triangles",
                                "s",
                                bake("fine.gltf", "rest").seconds(),
                                bake("coarse.gltf", "rest").seconds()));
    }

    private ProcessCost bake(String model, String... clipAndOptions) {
        return ProcessCost.median(IntStream.range(0, RUNS)
                .mapToObj(run -> bakeOnce(model, clipAndOptions))
                .toList());
    }

    private ProcessCost bakeOnce(String model, String... clipAndOptions) {
        String out = "out" + scratch.toFile().list().length;
        return ProcessCost.of(
                scratch,
                Stream.concat(
                                Stream.of(System.getenv("INLAY_LAUNCHER"), "bake", model, "--out", out, "--animation"),
                                Stream.of(clipAndOptions))
                        .toArray(String[]::new));
    }

    /** Returns a glTF file of a triangle strip that winds upwards, with 100 triangles to each turn. */
    private static String tube(int turns) {
        FloatBuffer points = FloatBuffer.allocate(3 * (100 * turns + 2));
        for (int point = 0; points.hasRemaining(); point++) {
            double angle = point / 2 * Math.PI / 25;
            points.put((float) Math.cos(angle))
                    .put(3 * (point / 2 / 50f + point % 2) / turns)
                    .put((float) Math.sin(angle));
        }
        GltfFileBuilder file = new GltfFileBuilder();
        return file.ofOneMesh("'mode': 5, 'attributes': {'POSITION': " + file.floats("VEC3", points.array()) + "}", "");
    }
}
