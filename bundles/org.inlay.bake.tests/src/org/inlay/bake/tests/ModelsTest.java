package org.inlay.bake.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.inlay.bake.formats.ModelFiles;
import org.inlay.bake.rig.Model;
import org.inlay.bake.rig.Pose;
import org.inlay.bake.rig.Submesh;
import org.inlay.core.Names;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelsTest {
    @TempDir
    private Path root;

    @ParameterizedTest
    @ValueSource(strings = {"paladin", "cally"})
    void skinningAgreesWithCal3d(String name) {
        TestProject folder = new TestProject(Samples.external("cal3d/" + name));
        JsonValue expected = JsonValue.parse(folder.read("expected-poses.json"));
        Offset<Float> tolerance = within(((Number) expected.get("tolerance").value()).floatValue());
        Model model = ModelFiles.read(folder.root().resolve(name + "-demo.cfg"), name);

        assertThat(model.vertexCount()).isEqualTo(expected.get("vertexCount").integer());
        assertThat(expected.get("poses").items()).isNotEmpty().allSatisfy(recorded -> {
            Pose pose = model.pose(
                    model.findClip(Names.stem(recorded.get("animation").text())),
                    ((Number) recorded.get("time").value()).floatValue());
            for (JsonValue vertex : recorded.get("vertices").items()) {
                int first = model.submeshes().stream()
                        .map(Submesh::mesh)
                        .toList()
                        .indexOf(Names.stem(vertex.get("meshFile").text()));
                Submesh.Shape shape =
                        pose.shapes().get(first + vertex.get("submesh").integer());
                int at = 3 * vertex.get("vertex").integer();
                Vector3f normal = new Vector3f(Arrays.copyOfRange(shape.normals(), at, at + 3)).normalize();
                assertThat(Arrays.copyOfRange(shape.positions(), at, at + 3))
                        .containsExactly(floats(vertex.get("position")), tolerance);
                assertThat(new float[] {normal.x, normal.y, normal.z})
                        .containsExactly(floats(vertex.get("normal")), tolerance);
            }
            for (int axis = 0; axis < 3; axis++) {
                assertThat((float) extent(pose, axis).getMin())
                        .isCloseTo(floats(recorded.get("boundingBox").get("min"))[axis], tolerance);
                assertThat((float) extent(pose, axis).getMax())
                        .isCloseTo(floats(recorded.get("boundingBox").get("max"))[axis], tolerance);
            }
        });
    }

    @Test
    void theBinaryAndTheXmlFormsGiveTheSamePose() {
        for (TestProject form :
                List.of(Cal3dFlagModel.binary(root.resolve("binary")), Cal3dFlagModel.xml(root.resolve("xml")))) {
            Model model = ModelFiles.read(form.root().resolve("flag.cfg"), "flag.cfg");

            assertThat(positions(model, "wave", 1))
                    .containsExactly(new float[] {0, 0, 0, 0, 2, 2, 0, 0, 3}, within(1e-5f));
            assertThat(model.submeshes()
                            .get(0)
                            .meshMaterial()
                            .texture()
                            .orElseThrow()
                            .mipmapLevel(1, 1)
                            .argb(0, 0))
                    .isEqualTo(Cal3dFlagModel.GREEN);
        }
    }

    @Test
    void aConfigFromWindowsIsRead() {
        Cal3dFlagModel.xml(root)
                .write("art/Flag.XRF", Cal3dFlagModel.xml(root).bytes("flag.xrf"))
                .write(
                        "flag.cfg",
                        "\uFEFF# a flag\r\nSKELETON = FLAG.xsf\r\nmesh=flag.xmf\r\nmaterial=art\\flag.xrf\r\n"
                                .getBytes(StandardCharsets.UTF_8));

        assertThat(ModelFiles.read(root.resolve("flag.cfg"), "flag.cfg").sources())
                .contains(root.resolve("flag.xsf"), root.resolve("art/Flag.XRF"));
    }

    @Test
    void textIsReadInTheEncodingOfItsFormat() {
        TestProject flag = Cal3dFlagModel.xml(root);
        String material = flag.read("flag.xrf")
                .replaceFirst("<\\?xml[^>]*>", "")
                .replace("</MATERIAL>", "<MAP>gr\u00FCn.png</MAP></MATERIAL>");
        flag.write(
                "flag.xrf",
                ("<?xml version='1.0' encoding='ISO-8859-1'?>" + material).getBytes(StandardCharsets.ISO_8859_1));
        assertThat(ModelFiles.read(root.resolve("flag.cfg"), "flag.cfg")
                        .warnings()
                        .toString())
                .contains("gr\u00FCn.png");

        flag.write("flag.cfg", "skeleton=flag.xsf\n# gr\u00FCn\n".getBytes(StandardCharsets.ISO_8859_1));
        assertThatThrownBy(() -> ModelFiles.read(root.resolve("flag.cfg"), "flag.cfg"))
                .hasMessageContaining("flag.cfg: line 2 is not UTF-8");
    }

    /**
     * The spline leaves 0 with a slope of 4 and arrives level at 8, so at a quarter it is 0.15625 x 8 + 0.140625 x 2 x
     * 4.
     */
    @ParameterizedTest
    @CsvSource({"STEP, 0", "LINEAR, 2", "CUBICSPLINE, 2.375"})
    void eachInterpolationHasItsOwnValueAtAQuarter(String interpolation, float x) {
        GltfFileBuilder file = GltfFileBuilder.triangle();
        int values = interpolation.equals("CUBICSPLINE")
                ? file.floats("VEC3", 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0)
                : file.floats("VEC3", 0, 0, 0, 8, 0, 0);

        assertThat(positions(
                        read(file.animating("translation", interpolation, file.floats("SCALAR", 0, 2), values)),
                        "act",
                        0.5f)[0])
                .isCloseTo(x, within(1e-5f));
    }

    @Test
    void aRotationTakesTheShortWayAtAnEvenPace() {
        GltfFileBuilder file = GltfFileBuilder.triangle();
        Model model = read(file.animating(
                "rotation",
                "LINEAR",
                file.floats("SCALAR", 0, 3),
                file.floats("VEC4", 0, 0, 0, 1, 0, 0, -0.70710677f, -0.70710677f)));

        assertThat(Arrays.copyOfRange(positions(model, "act", 1), 3, 6))
                .containsExactly(new float[] {0.8660254f, 0.5f, 0}, within(1e-5f));
    }

    @Test
    void aMorphTargetIsWeighedByItsChannel() {
        GltfFileBuilder file = GltfFileBuilder.triangle();
        int target = file.floats("VEC3", 0, 0, 4, 0, 0, 0, 0, 0, 0);
        Model model = read(file.ofOneMesh(
                "'attributes': {'POSITION': 0}, 'targets': [{'POSITION': " + target + "}]",
                GltfFileBuilder.clip(
                        "weights", "LINEAR", file.floats("SCALAR", 0, 1), file.bytes("SCALAR", true, 0, 255))));

        assertThat(positions(model, "act", 0.25f))
                .containsExactly(new float[] {0, 0, 1, 1, 0, 0, 0, 1, 0}, within(1e-5f));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theKeysOfAGltfMatchInAnyLetterCase(boolean isUpper) {
        GltfFileBuilder file = GltfFileBuilder.triangle();
        int target = file.floats("VEC3", 0, 0, 4, 0, 0, 0, 0, 0, 0);
        String clean = file.ofOneMesh(
                        "'attributes': {'POSITION': 0}, 'material': 0, 'targets': [{'POSITION': " + target + "}]",
                        "'materials': [{'pbrMetallicRoughness': {'baseColorFactor': [1, 0, 0, 1]},"
                                + " 'extensions': {'KHR_materials_unlit': {}}}], "
                                + GltfFileBuilder.clip(
                                        "weights", "STEP", file.floats("SCALAR", 0, 1), file.floats("SCALAR", 1, 0)))
                .replace("{\"mesh\": 0}", "{\"mesh\": 0, \"translation\": [2, 0, 0]}");

        Model model = read(Pattern.compile("\"\\w+\":")
                .matcher(clean)
                .replaceAll(key -> isUpper
                        ? key.group().toUpperCase(Locale.ROOT)
                        : key.group().toLowerCase(Locale.ROOT)));

        assertThat(positions(model, "act", 0.5f)).containsExactly(2, 0, 4, 3, 0, 0, 2, 1, 0);
        assertThat(model.submeshes().get(0).meshMaterial())
                .usingRecursiveComparison()
                .isEqualTo(read(clean).submeshes().get(0).meshMaterial());
    }

    @Test
    void theSimpleSkinBendsItsTopAQuarterTurnAndLeavesItsFoot() {
        float[] bent = positions(
                ModelFiles.read(Samples.external("gltf/SimpleSkin.gltf"), "SimpleSkin.gltf"), "animation0", 1);

        assertThat(Arrays.copyOfRange(bent, 0, 6))
                .containsExactly(new float[] {-0.5f, 0, 0, 0.5f, 0, 0}, within(1e-3f));
        assertThat(Arrays.copyOfRange(bent, 24, 30))
                .containsExactly(new float[] {-1, 0.5f, 0, -1, 1.5f, 0}, within(1e-3f));
    }

    @ParameterizedTest
    @CsvSource({"Fox.glb, 3", "InterpolationTest/InterpolationTest.gltf, 9"})
    void eachClipOfASampleMovesItAndItHasItsTexture(String file, int clips) {
        Model model = ModelFiles.read(Samples.external("gltf/" + file), file);

        assertThat(model.warnings()).isEmpty();
        assertThat(model.submeshes())
                .anyMatch(submesh -> submesh.meshMaterial().texture().isPresent());
        assertThat(model.clips())
                .hasSize(clips)
                .allSatisfy(clip -> assertThat(model.pose(clip, 0.3f * clip.duration()))
                        .usingRecursiveComparison()
                        .isNotEqualTo(model.pose(clip, 0)));
    }

    private Model read(String gltf) {
        return ModelFiles.read(
                new TestProject(root).write("model.gltf", gltf).root().resolve("model.gltf"), "model.gltf");
    }

    private static float[] positions(Model model, String clip, float time) {
        return model.pose(model.findClip(clip), time).shapes().get(0).positions();
    }

    private static DoubleSummaryStatistics extent(Pose pose, int axis) {
        return pose.shapes().stream()
                .map(Submesh.Shape::positions)
                .flatMapToDouble(
                        all -> IntStream.range(0, all.length / 3).mapToDouble(vertex -> all[3 * vertex + axis]))
                .summaryStatistics();
    }

    private static float[] floats(JsonValue list) {
        FloatBuffer numbers = FloatBuffer.allocate(list.items().size());
        list.items().forEach(item -> numbers.put(((Number) item.value()).floatValue()));
        return numbers.array();
    }
}
