package org.inlay.bake.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.inlay.bake.Bake;
import org.inlay.bake.BakePlan;
import org.inlay.bake.formats.ModelFiles;
import org.inlay.bake.loop.ClipOptions;
import org.inlay.bake.render.Camera;
import org.inlay.bake.render.ColourLimit;
import org.inlay.bake.render.FrameStyle;
import org.inlay.bake.render.Lighting;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.values.Size;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadModelsTest {
    @TempDir
    private Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'version': '2.0'   | 'version': '1.0'                     | not of glTF version 2.0
        'nodes':           | 'extensionsRequired': ['KHR_draco_mesh_compression'], 'nodes': | requires KHR_draco_mesh_compression
        'count': 3         | 'count': 2000000000                  | counts 2000000000 elements
        {'mesh': 0}        | {'mesh': 0, 'children': [1]}, {'children': [0]} | cycle
        {'mesh': 0}        | {'mesh': 7}                          | out of range
        'POSITION': 0}     | 'POSITION': 0}, 'indices': 1         | index 9 is out of range
        'byteLength': 40,  | 'byteLength': 400,                   | truncated
        }]}                | }                                    | not valid JSON
        {'mesh': 0}        | {'mesh': 0 /* body */}               | comment
        {'mesh': 0}        | {'mesh': 0,}                         | Unexpected character
        {'mesh': 0}        | {'mesh': 'body'}                     | the value of nodes/0/mesh
        'uri': '           | 'uri': '../outside.bin', 'name': '   | not within the model's folder
        'uri': '           | 'uri': '%2E%2E/outside.bin', 'name': ' | not within the model's folder
        'uri': '           | 'uri': '/outside.bin', 'name': '     | not within the model's folder
        'uri': '           | 'uri': 'https://art.invalid/a.bin', 'name': ' | not within the model's folder
        'uri': '           | 'uri': '//art.invalid/a.bin', 'name': ' | not within the model's folder
        """)
    void aWrongGltfIsRefusedByName(String old, String wrong, String cause) {
        GltfFileBuilder file = GltfFileBuilder.triangle();
        file.bytes("SCALAR", false, 0, 1, 9);
        new TestProject(root)
                .write("outside.bin", new byte[40])
                .write("art/model.gltf", file.ofOneMesh("'attributes': {'POSITION': 0}", ""))
                .replace("art/model.gltf", old.replace('\'', '"'), wrong.replace('\'', '"'));

        assertRefused("art/model.gltf", "model.gltf", cause);
    }

    @ParameterizedTest
    @CsvSource({
        "flag.csf, 4, 5000, version 5000",
        "flag.csf, 8, 2000000000, counts 2000000000",
        "flag.csf, 77, 1, cycle",
        "flag.csf, 77, 9, bone 9",
        "flag.cmf, 16, -5, counts -5",
        "flag.cmf, 80, 2, bones",
        "flag.cmf, 200, 3, vertices",
        "flag_wave.caf, 16, 2, bones",
        "flag.raw, 0, 100000, 100000x1"
    })
    void aWrongNumberInACal3dFileIsRefusedByName(String file, int offset, int number, String cause) {
        TestProject flag = Cal3dFlagModel.binary(root);
        flag.write(
                file,
                ByteBuffer.wrap(flag.bytes(file))
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(offset, number)
                        .array());

        assertRefused("flag.cfg", file, cause);
    }

    @Test
    void aCal3dFileThatIsCutShortAnywhereIsRefusedByName() {
        for (String file : Cal3dFlagModel.BINARY) {
            TestProject flag = Cal3dFlagModel.binary(root);
            byte[] whole = flag.bytes(file);
            for (int length = 0; length < whole.length; length++) {
                flag.write(file, Arrays.copyOf(whole, length));
                assertThatThrownBy(() -> ModelFiles.read(root.resolve("flag.cfg"), "flag.cfg"))
                        .isInstanceOf(Refusal.class)
                        .hasMessageContaining(file);
            }
        }
    }

    @Test
    void aTruncatedGlbIsRefused() {
        new TestProject(root)
                .write("Fox.glb", Arrays.copyOf(new TestProject(Samples.external("gltf")).bytes("Fox.glb"), 90_000));

        assertRefused("Fox.glb", "Fox.glb", "truncated");
    }

    @Test
    void aLinkOutOfTheFolderIsNotFollowed() throws IOException {
        Cal3dFlagModel.xml(root);
        Cal3dFlagModel.xml(root.resolve("art")).delete("flag.raw");
        Files.createSymbolicLink(root.resolve("art/flag.raw"), root.resolve("flag.raw"));

        assertRefused("art/flag.cfg", "flag.raw", "not within the model's folder");
    }

    @Test
    void anEntityInAnXmlFileIsNotResolved() {
        Cal3dFlagModel.xml(root)
                .write("name.txt", "flag.raw")
                .write(
                        "flag.xrf",
                        "<!DOCTYPE MATERIAL [<!ENTITY map SYSTEM 'name.txt'>]><MATERIAL><DIFFUSE>0 0 0 0</DIFFUSE><MAP>&map;</MAP></MATERIAL>");

        assertRefused("flag.cfg", "flag.xrf", "no XML");
    }

    @Test
    void aMissingTextureIsAWarning() {
        Cal3dFlagModel.xml(root).delete("flag.raw");
        Outcome outcome = Outcome.of(root, "bake", "flag.cfg", "--animation", "wave", "--frames", "2", "--out", "out");

        assertThat(outcome.status()).isZero();
        assertThat(outcome.out() + outcome.err())
                .contains("warning: the texture flag.raw is missing", "[missing-texture]");
        assertThat(new TestProject(root).pixels("out/flag_wave_south_00.png").isTransparent())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDamagedCal3dModelIsRefusedOrBaked(boolean isBinary) {
        TestProject flag = isBinary ? Cal3dFlagModel.binary(root) : Cal3dFlagModel.xml(root);
        List<String> files = List.copyOf(flag.snapshot().keySet());
        BakePlan plan = new BakePlan(
                List.of(new ClipOptions("wave", 2, true, 4, Optional.empty(), false, true)),
                new Camera(1, 30, 0, OptionalDouble.empty()),
                new FrameStyle(
                        new Size(16, 16),
                        Optional.empty(),
                        1,
                        Lighting.DEFAULT,
                        Optional.empty(),
                        FrameStyle.Shadow.NONE,
                        new ColourLimit(0, List.of(), false),
                        false));
        Random random = new Random(7);
        int refused = 0;
        for (int round = 0; round < 1500; round++) {
            String file = files.get(random.nextInt(files.size()));
            byte[] whole = flag.bytes(file);
            byte[] damaged = whole.clone();
            random.ints(1 + round % 3, 0, whole.length)
                    .forEach(at -> damaged[at] =
                            isBinary ? (byte) random.nextInt() : (byte) "0123456789-.e <".charAt(random.nextInt(15)));
            flag.write(file, damaged);
            try {
                new Bake(ModelFiles.read(root.resolve("flag.cfg"), "flag.cfg"), plan, new NullProgressMonitor())
                        .frames(null);
            } catch (Refusal refusal) {
                refused++;
            }
            flag.write(file, whole);
        }
        assertThat(refused).isBetween(500, 1499);
    }

    private void assertRefused(String model, String file, String cause) {
        Outcome outcome = Outcome.of(root, "bake", model, "--animation", "rest", "--out", "out");

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(file, cause);
        assertThat(root.resolve("out")).doesNotExist();
    }
}
