package org.inlay.bake.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.inlay.bake.formats.PaletteFiles;
import org.inlay.bake.model.BakeFactory;
import org.inlay.bake.model.Recipe;
import org.inlay.bake.project.BakePreset;
import org.inlay.bake.project.Recipes;
import org.inlay.bake.render.FrameStyle;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Light, outline, palette, shadow and normal maps. */
class ArtDirectionTest {
    private static final int SIDE = 64;

    @TempDir
    private Path root;

    @Test
    void theSideTowardsTheLightIsTheBrighter() throws IOException {
        Pixels right = ball("--light 80,0").body().get(0);
        Pixels above = ball("--light 0,80").body().get(0);
        assertThat(right.argb(52, 32) & 255).isGreaterThan((right.argb(12, 32) & 255) + 60);
        assertThat(above.argb(32, 12) & 255).isGreaterThan((above.argb(32, 52) & 255) + 60);
    }

    @Test
    void theShadeHasTheAmbientColourAndTheLitSideAddsTheLights() throws IOException {
        Pixels ball = ball("--light 90,0 --ambient 204080 --light-colour ff0000 --light-strength 0.5 --bands 2")
                .body()
                .get(0);
        assertThat(ball.argb(12, 32)).isEqualTo(0xFF204080);
        assertThat(ball.argb(56, 32)).isIn(0xFF9F4080, 0xFFA04080);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5})
    void hardEdgesLeaveOneColourForEachBand(int bands) throws IOException {
        Pixels ball =
                ball("--ambient 404040 --hard-edges --bands " + bands).body().get(0);
        assertThat(colours(ball)).hasSize(bands);
        assertThat(LooseBake.pixelsOf(ball).map(argb -> argb >>> 24).distinct()).containsOnly(0, 255);
    }

    @ParameterizedTest
    @CsvSource({"1,''", "2,''", "5,''", "1,--hard-edges", "3,--hard-edges"})
    void anOutlineHasItsWidthAllRound(int width, String edges) throws IOException {
        String options = "--pixels-per-unit 20 --pivot 32,52 " + edges;
        Pixels plain = ball(options).body().get(0);
        Pixels outlined = ball(options + " --outline ff0000 --outline-width " + width)
                .body()
                .get(0);
        for (int degrees = 0; degrees < 360; degrees += 15) {
            assertThat(radius(outlined, degrees) - radius(plain, degrees))
                    .as("at %d degrees", degrees)
                    .isCloseTo(width, Offset.offset(0.45));
        }
    }

    @Test
    void innerLinesPartAnArmFromTheChestAndLeaveABallAlone() throws IOException {
        String look = "--hard-edges --outline ff00ff";
        List<Pixels> plain = robot(look).body();
        List<Pixels> lined = robot(look + " --inner-lines").body();
        assertThat(LooseBake.covered(lined)).isEqualTo(LooseBake.covered(plain));
        assertThat(lined.stream()
                        .flatMapToInt(LooseBake::pixelsOf)
                        .filter(argb -> argb == 0xFFFF00FF)
                        .count())
                .isGreaterThan(plain.stream()
                                .flatMapToInt(LooseBake::pixelsOf)
                                .filter(argb -> argb == 0xFFFF00FF)
                                .count()
                        + 100);
        assertThat(ball(look + " --inner-lines --pixels-per-unit 10").body())
                .isEqualTo(ball(look + " --pixels-per-unit 10").body());
    }

    @Test
    void aNormalMapPointsOutOfTheBallAndHasItsShape() throws IOException {
        LooseBake bake = ball("--normals --pixels-per-unit 20 --pivot 32,52 --outline 000000 --outline-width 2");
        Pixels normals = bake.layer("normals").get(0);
        assertThat(LooseBake.pixelsOf(normals).map(argb -> argb >>> 24).toArray())
                .isEqualTo(LooseBake.pixelsOf(bake.body().get(0))
                        .map(argb -> argb >>> 24)
                        .toArray());
        for (int[] at : new int[][] {{32, 32}, {46, 32}, {32, 18}, {22, 42}}) {
            double x = (at[0] + 0.5 - 32) / 20;
            double y = (32 - at[1] - 0.5) / 20;
            int argb = normals.argb(at[0], at[1]);
            assertThat(IntStream.of(16, 8, 0)
                            .mapToDouble(shift -> (argb >> shift & 255) / 127.5 - 1)
                            .toArray())
                    .containsExactly(new double[] {x, y, Math.sqrt(1 - x * x - y * y)}, Offset.offset(0.04));
        }
    }

    @Test
    void theShadowsLayerBeneathTheBodyIsTheShadowBakedIn() {
        LooseBake apart = robot("--shadow-layer --outline 2b1d2e");
        assertThat(apart.stacked("shadow", ""))
                .isEqualTo(robot("--shadow --outline 2b1d2e").body())
                .isNotEqualTo(apart.body());
    }

    @Test
    void aGivenPaletteIsAllThatTheFramesHold() {
        assertThat(colours(robot("--preset pixel --palette 102030,#c08040,f0f0e0")
                        .body()
                        .toArray(Pixels[]::new)))
                .containsOnly(0x102030, 0xC08040, 0xF0F0E0);
    }

    @ParameterizedTest
    @CsvSource({
        "a.gpl, GIMP Palette|Name: Mine|Columns: 2|# dark first| 16  32  48\tNight sky|192 128 64",
        "a.pal, JASC-PAL|0100|2|16 32 48|192 128 64|",
        "a.hex, \uFEFF102030||#C08040",
        "a.txt, ;paint.net Palette File|FF102030|FFC08040"
    })
    void aPaletteFileOfTextGivesItsColours(String name, String text) {
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16)) {
            assertThat(PaletteFiles.read(name, text.replace("|", "\r\n").getBytes(charset)))
                    .containsExactly(0x102030, 0xC08040);
        }
    }

    @Test
    void anImageOrARawPaletteGivesItsColours() {
        byte[] raw = {16, 32, 48, -64, -128, 64};
        byte[] counted = Arrays.copyOf(raw, 772);
        counted[769] = 2;
        int[] row = {0xFF102030, 0, 0xFFC08040, 0xFF102030};
        new TestProject(root)
                .write("a.pal", raw)
                .write("rgba.pal", HexFormat.of().parseHex("102030ffc08040ff102030ff"))
                .write("a.act", counted)
                .write("a.png", ImageFiles.encodePng(Pixels.of(4, 1, (x, y) -> row[x])));
        assertThat(List.of("a.pal", "rgba.pal", "a.act", "a.png"))
                .allSatisfy(file -> assertThat(robot("--palette " + file).body())
                        .isEqualTo(robot("--palette 102030,c08040").body()));
    }

    @ParameterizedTest
    @CsvSource({
        "a.gpl, GIMP Palette|16 32 48|16 32 300, line 3 is no colour",
        "a.pal, JASC-PAL|0100|3|16 32 48|192 128 64, counts 3 colours",
        "a.hex, 102030|red, line 2 is no colour",
        "a.hex, |, has none",
        "a.pal, 102030|c08040|a, neither a JASC palette nor a raw one",
        "a.png, 102030, not a PNG"
    })
    void aDamagedPaletteFileIsRefusedByName(String name, String text, String words) {
        assertThatThrownBy(() -> PaletteFiles.read(name, text.replace('|', '\n').getBytes(StandardCharsets.UTF_8)))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll(name, words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--light 10",
                "--light 0,91",
                "--ambient blue",
                "--ambient 10203040",
                "--bands 1",
                "--light-strength NaN",
                "--outline-width 2",
                "--outline 000000 --outline-width 9",
                "--palette gone.gpl",
                "--palette 102030,red",
                "--preset oil",
                "--pixels-per-unit 0",
                "--pixels-per-unit -2",
                "--pivot 3,4",
                "--shadow --no-shadow"
            })
    void aBadValueIsRefused(String options) {
        LooseBake refused = LooseBake.attempt(root, LooseBake.ROBOT, "walk " + options);
        assertThat(refused.outcome().status()).isEqualTo(2);
        assertThat(refused.outcome().toString()).doesNotContain("Exception");
        assertThat(refused.out().root()).doesNotExist();
    }

    /** Returns the RGB colours of all pixels that are not clear. */
    static List<Integer> colours(Pixels... frames) {
        return Stream.of(frames)
                .flatMapToInt(LooseBake::pixelsOf)
                .filter(argb -> argb >>> 24 > 0)
                .mapToObj(argb -> argb & 0xFFFFFF)
                .distinct()
                .toList();
    }

    /** Measures a disc round the frame's centre by the area that it covers in a sector of 30 degrees. */
    private static double radius(Pixels frame, int degrees) {
        double area = 0;
        for (int at = 0; at < 16 * frame.area(); at++) {
            int x = at % (4 * SIDE);
            int y = at / (4 * SIDE);
            double angle = Math.toDegrees(Math.atan2(y + 0.5 - 2 * SIDE, x + 0.5 - 2 * SIDE));
            area += Math.abs(Math.IEEEremainder(angle - degrees, 360)) < 15
                    ? frame.alpha(x / 4, y / 4) / 255.0 / 16
                    : 0;
        }
        return Math.sqrt(12 * area / Math.PI);
    }

    private LooseBake robot(String options) {
        return LooseBake.of(root, LooseBake.ROBOT, "walk --frames 2 --size 40 " + options);
    }

    /** Bakes a white ball of radius 1 that stands on the ground, seen level. */
    private LooseBake ball(String options) throws IOException {
        int steps = 24;
        FloatBuffer points = FloatBuffer.allocate(18 * steps * steps);
        FloatBuffer normals = FloatBuffer.allocate(points.capacity());
        for (int patch = 0; patch < steps * steps; patch++) {
            for (int corner : new int[] {0, 1, 2, 1, 3, 2}) {
                double round = 2 * Math.PI * (patch % steps + corner % 2) / steps;
                double up = Math.PI * ((patch / steps + corner / 2) / (double) steps - 0.5);
                float[] normal = {
                    (float) (Math.sin(round) * Math.cos(up)),
                    (float) Math.sin(up),
                    (float) (Math.cos(round) * Math.cos(up))
                };
                normals.put(normal);
                points.put(normal[0]).put(normal[1] + 1).put(normal[2]);
            }
        }
        GltfFileBuilder file = new GltfFileBuilder();
        String primitive = "'attributes': {'POSITION': %d, 'NORMAL': %d}, 'material': 0"
                .formatted(file.floats("VEC3", points.array()), file.floats("VEC3", normals.array()));
        return LooseBake.of(
                root,
                Files.writeString(
                        root.resolve("ball.gltf"), file.ofOneMesh(primitive, "'materials': [{'doubleSided': true}]")),
                "rest --frames 1 --directions 1 --tilt 0 --size " + SIDE + " " + options);
    }

    @Test
    void aRecipeAndTheCommandLineStartFromTheSameStyles() {
        Recipe recipe = BakeFactory.eINSTANCE.createRecipe();
        assertThat(styleOf(recipe)).isEqualTo(FrameStyle.DEFAULT);
        for (BakePreset preset : BakePreset.values()) {
            preset.applyTo(recipe);
            assertThat(styleOf(recipe)).isEqualTo(preset.style());
        }
    }

    @Test
    void eachPartOfAPresetCanBeTakenAway() {
        assertThat(robot("--preset pixel --no-inner-lines").body())
                .isNotEqualTo(robot("--preset pixel").body());
        assertThat(robot("--preset smooth --outline none --no-shadow --light -30,37 --light-colour ffffff"
                                + " --light-strength 0.55 --ambient 8c8c8c")
                        .body())
                .isEqualTo(robot("").body());
    }

    @ParameterizedTest
    @CsvSource({
        "--inner-lines --outline 000000, needs --outline and --hard-edges",
        "--outline 00000080, an outline is a colour",
        "--ambient 8c8c8c80, an ambient colour",
        "'--pivot 3,3', give --pixels-per-unit too"
    })
    void anOptionThatCouldNotTakeEffectIsRefused(String options, String words) {
        LooseBake refused = LooseBake.attempt(root, LooseBake.ROBOT, "walk " + options);
        assertThat(refused.outcome().status()).isEqualTo(2);
        assertThat(refused.outcome().toString()).contains(words);
    }

    private static FrameStyle styleOf(Recipe recipe) {
        return Recipes.styleOf(Recipes.output(recipe), Recipes.lightingOf(Recipes.light(recipe)), List.of());
    }
}
