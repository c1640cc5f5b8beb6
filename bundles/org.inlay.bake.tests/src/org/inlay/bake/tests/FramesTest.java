package org.inlay.bake.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the loose form of the command draws. */
class FramesTest {
    private static final String ROBOT = Samples.own("Data/Models/robot.gltf").toString();

    @TempDir
    private Path root;

    @Test
    void anyNumberOfThreadsGivesTheSameBytes() {
        Map<String, String> alone =
                bake(ROBOT, "walk --frames 3 --shadow --colours 12 --threads 1").snapshot();

        assertThat(alone)
                .hasSize(25)
                .containsKeys(".inlay-files", "robot_walk_south_00.png", "robot_walk_northwest_02.png");
        assertThat(bake(ROBOT, "walk --frames 3 --shadow --colours 12 --threads 5")
                        .snapshot())
                .isEqualTo(alone);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--size 40",
                "--size 24x64 --directions 16",
                "--size 40 --distance 2 --tilt 60",
                "--size 40 --shadow --turn 20 --outline 000000"
            })
    void theFramesFillTheirSizeAndNoneIsClipped(String options) {
        TestProject out = bake(ROBOT, "walk --frames 4 " + options);
        List<Integer> gaps = new ArrayList<>();
        for (String file : frames(out)) {
            Pixels frame = out.pixels(file);
            gaps.add(IntStream.range(0, frame.area())
                    .filter(at -> frame.alpha(at % frame.width(), at / frame.width()) > 0)
                    .map(at -> Math.min(
                            Math.min(at % frame.width(), frame.width() - 1 - at % frame.width()),
                            Math.min(at / frame.width(), frame.height() - 1 - at / frame.width())))
                    .min()
                    .orElseThrow());
        }

        assertThat(Collections.min(gaps)).isBetween(1, 3);
    }

    /** A red nose points along +Z, out of a blue board that hides it from behind. */
    @Test
    void southFacesTheViewerAndEastFacesRight() {
        GltfFileBuilder file = new GltfFileBuilder();
        int board = file.floats("VEC3", -2, 0, 0, 2, 0, 0, 0, 4, 0);
        int nose = file.floats("VEC3", -0.5f, 1, 0.1f, 0.5f, 1, 0.1f, 0, 2, 2, 0, 1, 0.1f, 0, 2, 0.1f, 0, 2, 2);
        new TestProject(root)
                .write(
                        "face.gltf",
                        file.ofOneMesh(
                                "'attributes': {'POSITION': %d}, 'material': 0}, {'attributes': {'POSITION': %d}, 'material': 1"
                                        .formatted(nose, board),
                                "'materials': [{'doubleSided': true, 'pbrMetallicRoughness': {'baseColorFactor': [1, 0, 0, 1]}}, {'doubleSided': true, 'pbrMetallicRoughness': {'baseColorFactor': [0, 0, 1, 1]}}]"));
        TestProject out = bake("face.gltf", "rest --frames 1 --directions 4 --tilt 0 --size 60");

        assertThat(redColumns(out.pixels("face_rest_south_00.png"))).isNotEmpty();
        assertThat(redColumns(out.pixels("face_rest_north_00.png"))).isEmpty();
        assertThat(redColumns(out.pixels("face_rest_east_00.png"))).isNotEmpty().allMatch(x -> x >= 30);
        assertThat(redColumns(out.pixels("face_rest_west_00.png"))).isNotEmpty().allMatch(x -> x < 30);
    }

    @Test
    void aTextureIsCutOutAndItsEdgesKeepTheirColour() {
        GltfFileBuilder file = GltfFileBuilder.triangle();
        new TestProject(root)
                .write(
                        "half.png",
                        ImageFiles.encodePng(Pixels.of(2, 1, (x, y) -> x == 0 ? Cal3dFlagModel.GREEN : 0x00FF0000)))
                .write(
                        "leaf.gltf",
                        file.ofOneMesh(
                                "'attributes': {'POSITION': 0, 'TEXCOORD_0': %d}, 'material': 0"
                                        .formatted(file.floats("VEC2", 0, 0, 1, 0, 0, 1)),
                                "'images': [{'uri': 'half.png'}], 'samplers': [{'wrapS': 33071}], 'textures': [{'source': 0, 'sampler': 0}], 'materials': [{'alphaMode': 'MASK', 'extensions': {'KHR_materials_unlit': {}}, 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}]"));
        Pixels frame =
                bake("leaf.gltf", "rest --frames 1 --directions 1 --tilt 0").pixels("leaf_rest_south_00.png");

        assertThat(colours(frame))
                .anyMatch(colour -> colour >>> 24 < 255)
                .allMatch(colour -> (colour | 0xFF000000) == Cal3dFlagModel.GREEN);
        new TestProject(root).replace("leaf.gltf", "MASK", "OPAQUE");
        Pixels whole =
                bake("leaf.gltf", "rest --frames 1 --directions 1 --tilt 0").pixels("leaf_rest_south_00.png");
        assertThat(coverage(frame) / coverage(whole)).isCloseTo(0.75, within(0.02));
    }

    @Test
    void onePaletteServesAllFramesAndHoldsTheOutline() {
        TestProject out = bake(ROBOT, "walk --frames 4 --size 48 --colours 8 --outline #102030 --shadow");
        Set<Integer> all = frames(out).stream()
                .flatMap(file -> colours(out.pixels(file)).stream())
                .collect(Collectors.toSet());

        assertThat(all)
                .hasSizeBetween(5, 8)
                .contains(0xFF102030)
                .filteredOn(colour -> colour >>> 24 < 255)
                .hasSize(1);
    }

    @Test
    void aShorterBakeLeavesNoFramesOfTheLongerOne() {
        TestProject out = new TestProject(root.resolve("out")).write("notes.txt", "mine");
        for (String frames : List.of("3", "2")) {
            assertThat(Outcome.of(
                                    root,
                                    "bake",
                                    ROBOT,
                                    "--animation",
                                    "walk",
                                    "--out",
                                    "out",
                                    "--directions",
                                    "1",
                                    "--frames",
                                    frames,
                                    "--format",
                                    "json")
                            .json()
                            .get("clips")
                            .get(0)
                            .get("frames"))
                    .hasToString(frames);
        }

        assertThat(out.snapshot())
                .containsOnlyKeys(".inlay-files", "notes.txt", "robot_walk_south_00.png", "robot_walk_south_01.png");
    }

    private TestProject bake(String model, String options) {
        Path out = root.resolve("out" + root.toFile().list().length);
        Outcome outcome = Outcome.of(
                root,
                Stream.concat(
                                Stream.of("bake", model, "--out", out.toString(), "--animation"),
                                Stream.of(options.split(" ")))
                        .toArray(String[]::new));
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return new TestProject(out);
    }

    private static List<String> frames(TestProject out) {
        return out.snapshot().keySet().stream()
                .filter(file -> file.endsWith(".png"))
                .toList();
    }

    private static IntStream shown(Pixels frame) {
        return IntStream.range(0, frame.area()).filter(at -> frame.alpha(at % frame.width(), at / frame.width()) > 0);
    }

    private static Set<Integer> colours(Pixels frame) {
        return shown(frame)
                .mapToObj(at -> frame.argb(at % frame.width(), at / frame.width()))
                .collect(Collectors.toSet());
    }

    private static double coverage(Pixels frame) {
        return shown(frame)
                .map(at -> frame.alpha(at % frame.width(), at / frame.width()))
                .sum();
    }

    private static List<Integer> redColumns(Pixels frame) {
        return shown(frame)
                .filter(at -> (frame.argb(at % frame.width(), at / frame.width()) >> 16 & 255) > 60)
                .mapToObj(at -> at % frame.width())
                .toList();
    }
}
