package org.inlay.bake.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.bake.formats.ModelFiles;
import org.inlay.core.Names;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a glTF says of its looks is drawn, or else reported. */
class GltfLooksTest {
    private static final String CASES = "bundles/org.inlay.bake.tests/cases/";
    private static final String UNLIT = "'extensions': {'KHR_materials_unlit': {}}";

    @TempDir
    private Path root;

    private String warnings;

    /** The orange is a half in linear light, which a screen shows as 188. */
    @ParameterizedTest
    @CsvSource({"emissive, FFFFBC00", "vertexalpha, FF00FF00", "backface, FF00FF00"})
    void aQuadHasTheColourThatItsFileGivesIt(String model, String argb) {
        assertThat(colours(bake(Samples.own(CASES + model + ".gltf"))))
                .containsExactly(Integer.parseUnsignedInt(argb, 16));
        assertThat(warnings).doesNotContain("warning");
    }

    @Test
    void aTextureIsMoved() {
        Pixels frame = bake(Samples.own(CASES + "quad.gltf"));
        int middle = frame.argb(frame.width() / 2, frame.height() / 2);

        assertThat(middle & 255).isGreaterThan(128);
        assertThat(middle >> 16 & 255).isLessThan(20);
    }

    /** The triangle has 0.1, 0.1 in its first set of coordinates and 0.6, 0.1 in its second. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'offset': [0, 0]                     | 0
            'scale': [6, 1]                      | 1
            'texCoord': 1                        | 1
            'offset': [0.5, 0.5]                 | 3
            'rotation': 1.5708                   | 2
            'rotation': -1.5708                  | 1
            'scale': [6, 1], 'rotation': -1.5708 | 3
            """)
    void coordinatesAreScaledThenTurnedThenMoved(String transform, int cell) {
        GltfFileBuilder file = GltfFileBuilder.triangle();
        file.floats("VEC2", .1f, .1f, .1f, .1f, .1f, .1f);
        file.floats("VEC2", .6f, .1f, .6f, .1f, .6f, .1f);
        new TestProject(root).write("cells.png", ImageFiles.encodePng(TestProject.image(2, 2)));

        assertThat(colours(bake(file.ofOneMesh(
                        "'attributes': {'POSITION': 0, 'TEXCOORD_0': 1, 'TEXCOORD_1': 2}, 'material': 0",
                        "'images': [{'uri': 'cells.png'}], 'textures': [{'source': 0}], 'materials': [{" + UNLIT
                                + ", 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0, 'extensions': {'KHR_texture_transform': {"
                                + transform + "}}}}}]"))))
                .containsExactly(TestProject.colourOf(cell));
    }

    @Test
    void anEmissiveTextureHasCoordinatesOfItsOwnAndAStrength() {
        GltfFileBuilder file = GltfFileBuilder.triangle();
        file.floats("VEC2", .75f, .25f, .75f, .25f, .75f, .25f);
        new TestProject(root).write("cells.png", ImageFiles.encodePng(TestProject.image(2, 2)));

        assertThat(colours(bake(file.ofOneMesh(
                        "'attributes': {'POSITION': 0, 'TEXCOORD_1': 1}, 'material': 0",
                        "'images': [{'uri': 'cells.png'}], 'textures': [{'source': 0}], 'materials': [{'pbrMetallicRoughness': {'baseColorFactor': [0, 0, 0, 1]},"
                                + " 'emissiveFactor': [0.5, 0.5, 0.5], 'emissiveTexture': {'index': 0, 'texCoord': 1},"
                                + " 'extensions': {'KHR_materials_emissive_strength': {'emissiveStrength': 2}}}]"))))
                .containsExactly(TestProject.colourOf(1));
    }

    @Test
    void aSpecularGlossinessMaterialHasItsDiffuseColour() {
        assertThat(
                        colours(
                                bake(
                                        GltfFileBuilder.triangle()
                                                .ofOneMesh(
                                                        "'attributes': {'POSITION': 0}, 'material': 0",
                                                        "'extensionsRequired': ['KHR_materials_pbrSpecularGlossiness'], 'materials': [{'extensions': {'KHR_materials_pbrSpecularGlossiness': {'diffuseFactor': [0, 0, 1, 1]}}}]"))))
                .singleElement()
                .matches(argb -> (argb & 0xFFFF00) == 0 && (argb & 255) > 128, "is a lit blue");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'scale': [1, 1, 1]       | false | true
            'scale': [-1, 1, 1]      | false | true
            'rotation': [0, 1, 0, 0] | false | false
            'scale': [1, 1, -1]      | false | false
            'rotation': [0, 1, 0, 0] | true  | true
            """)
    void theBackOfASingleSidedTriangleIsNotDrawn(String placement, boolean isDoubleSided, boolean shows) {
        assertThat(colours(bake(GltfFileBuilder.triangle()
                        .toJson("'nodes': [{'mesh': 0, " + placement
                                + "}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'material': 0}]}],"
                                + " 'materials': [{'doubleSided': " + isDoubleSided + ", " + UNLIT + "}]"))))
                .hasSize(shows ? 1 : 0);
    }

    @Test
    void everyTriangleOfAStripFacesTheSameWay() {
        GltfFileBuilder file = new GltfFileBuilder();
        file.floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0);
        file.bytes("SCALAR", false, 0, 1, 2, 2, 1, 3);

        assertThat(bake(file.ofOneMesh("'attributes': {'POSITION': 0}, 'mode': 5", "")))
                .isEqualTo(bake(file.ofOneMesh("'attributes': {'POSITION': 0}, 'indices': 1", "")));
    }

    @Test
    void sparseAccessorsGiveVerticesAndShapeKeys() {
        float[] quad = ModelFiles.read(Samples.own(CASES + "sparse.gltf"), "sparse")
                .submeshes()
                .get(0)
                .geometry()
                .positions();
        assertThat(new float[] {quad[1], quad[4], quad[7], quad[10]}).containsExactly(0, 0, 2, 2);

        // As Blender writes a shape key: with no buffer view, and no offsets.
        GltfFileBuilder file = GltfFileBuilder.triangle();
        file.bytes("SCALAR", false, 2);
        file.floats("VEC3", 0, 5, 0);
        String text = file.ofOneMesh("'attributes': {'POSITION': 0}, 'targets': [{'POSITION': 3}]", "")
                .replace(
                        "}],\n\"bufferViews".replace("\n", System.lineSeparator()),
                        "}, {'type': 'VEC3', 'count': 3, 'componentType': 5126, 'sparse': {'count': 1, 'indices': {'bufferView': 1, 'componentType': 5121}, 'values': {'bufferView': 2}}}], 'bufferViews"
                                .replace('\'', '"'));
        new TestProject(root).write("key.gltf", text);
        assertThat(ModelFiles.read(root.resolve("key.gltf"), "key")
                        .submeshes()
                        .get(0)
                        .morphs()
                        .positions()
                        .get(0))
                .containsExactly(0, 0, 0, 0, 0, 0, 0, 5, 0);
    }

    @Test
    void whatIsNotDrawnIsNamed() {
        bake(
                GltfFileBuilder.triangle()
                        .ofOneMesh(
                                "'attributes': {'POSITION': 0}, 'material': 0",
                                "'extensionsUsed': ['KHR_materials_sheen', 'KHR_texture_transform'], 'textures': [{}], 'materials': [{'name': 'silk', 'alphaMode': 'BLEND',"
                                        + " 'normalTexture': {'index': 0}, 'occlusionTexture': {'index': 0}, 'pbrMetallicRoughness': {'metallicFactor': 1}}]"));

        assertThat(warnings)
                .contains(
                        "the extension KHR_materials_sheen is not applied",
                        "normal maps",
                        "occlusion maps",
                        "metal",
                        "translucent",
                        "\"silk\"")
                .doesNotContain("KHR_texture_transform");
    }

    /** The first release has baked both recipes of that project. It drew the glowing quad black. */
    @Test
    void anEarlierBakeIsStaleOnlyIfItWouldNowLookOtherwise() {
        TestProject game = TestProject.copyOf(Samples.own(CASES + "released"), root.resolve("Data"));
        Map<String, String> before = game.snapshot();

        assertThat(game.problems())
                .singleElement()
                .asString()
                .contains("Models/emissive.bake", "an earlier Inlay has baked it", "[stale-bake]");
        assertThat(game.snapshot()).isEqualTo(before);

        assertThat(game.succeed("bake").out()).contains("emissive.png").doesNotContain("plain");
        assertThat(game.problems()).isEmpty();
    }

    private Pixels bake(String text) {
        new TestProject(root).write("model.gltf", text);
        return bake(root.resolve("model.gltf"));
    }

    private Pixels bake(Path model) {
        Outcome outcome = Outcome.of(
                root,
                "bake",
                model.toString(),
                "--animation",
                "rest",
                "--frames",
                "1",
                "--directions",
                "1",
                "--size",
                "32",
                "--out",
                "out");
        assertThat(outcome.status()).as(outcome.err()).isZero();
        warnings = outcome.err();
        return new TestProject(root)
                .pixels("out/" + Names.stem(model.getFileName().toString()) + "_rest_south_00.png");
    }

    private static Set<Integer> colours(Pixels frame) {
        return IntStream.range(0, frame.area())
                .mapToObj(at -> frame.argb(at % frame.width(), at / frame.width()))
                .filter(argb -> argb >>> 24 == 255)
                .collect(Collectors.toSet());
    }
}
