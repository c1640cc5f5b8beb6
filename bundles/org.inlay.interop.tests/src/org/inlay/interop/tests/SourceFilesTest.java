package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.model.Facing;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as their tools really write them. */
class SourceFilesTest {
    private static final String POINTER =
            "version https://git-lfs.github.com/spec/v1\noid sha256:" + "0".repeat(64) + "\nsize 123\n";

    private InteropFixture fixture;

    @BeforeEach
    void start(@TempDir Path root) {
        fixture = InteropFixture.withoutEngine(root);
        TestProject.copyOf(
                Samples.own("bundles/org.inlay.interop.tests/cases"),
                fixture.art().root());
    }

    @Test
    void aSpriteOfAPolygonAtlasHasOnlyItsOwnTriangles() {
        fixture.importAndBuild("texturepacker", "atlas-polygon/poly.json");

        Pixels page = fixture.art().pixels("atlas-polygon/poly.png");
        for (String name : List.of("red", "blue")) {
            int corner = name.equals("red") ? 0 : 3;
            int colour = page.argb(5 * corner, 5 * corner);
            assertThat(InteropFixture.withoutHiddenColours(fixture.render("sprite/poly@" + name)))
                    .isEqualTo(Pixels.of(13, 13, (x, y) -> page.argb(corner + x, corner + y) == colour ? colour : 0));
        }
    }

    @Test
    void aFrameWithAnOverflowedOffsetIsBlank() {
        fixture.importAndBuild("texturepacker", "atlas-empty-frame/emptyframe.json");

        assertThat(InteropFixture.withoutHiddenColours(fixture.render("sprite/emptyframe@space")))
                .isEqualTo(Pixels.transparent(16, 16));
    }

    @Test
    void aLibGdxPageIsUnmultipliedAndItsRegionsTurnedAndTimed() {
        fixture.art().write("page.png", ImageFiles.encodePng(Pixels.of(2, 1, (x, y) -> x == 0 ? 0x80404040 : -1)));
        fixture.write(
                "fog.atlas",
                "page.png\npma: true\nscale: 0.5\nfog\nindex: 0\nbounds: 0, 0, 2, 1\nrotate: 180\nduration: 250\n");

        assertThat(fixture.importAndBuild("texturepacker", "fog.atlas")).contains("scaled by 0.5");

        assertThat(fixture.render("sprite/fog@0")).isEqualTo(Pixels.of(2, 1, (x, y) -> x == 1 ? 0x80808080 : -1));
        assertThat(fixture.data().read("Animations/fog.anim")).contains("250ms");
    }

    @Test
    void anAnimatedPngBecomesAnAnimation() {
        TestProject.copyOf(
                Samples.own("bundles/org.inlay.graphics.tests/cases"),
                fixture.art().root());

        fixture.importAndBuild("images", "apng.png");
        fixture.importAndBuild("images", "exif6.jpg");

        assertThat(fixture.spriteNumbers("apng", "Default", Facing.SOUTH)).containsExactly(0, 1, 2);
        assertThat(fixture.render("sprite/exif6@0").height()).isEqualTo(16);
        assertThat(fixture.importAndBuild("sheet", "apng.png", "--name", "still"))
                .contains("only one picture of it is taken");
    }

    @ParameterizedTest
    @CsvSource({
        "images, a.png",
        "images, a.gif",
        "images, a.tga",
        "sheet, a.png",
        "character, a.png",
        "aseprite, a.aseprite",
        "tiled, a.tmx",
        "texturepacker, a.atlas"
    })
    void aGitLfsPointerIsCalledThat(String format, String file) {
        fixture.write(file, POINTER).assertRefused(format, file, file, "Git LFS pointer", "git lfs pull");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.wav", "a.ttf", "a.txt", "a.bin"})
    void aPointerBecomesNoAsset(String file) {
        assertThat(fixture.write(file, POINTER)
                        .tryImport("assets", file, "--type", "Any")
                        .err())
                .contains(file, "git lfs pull");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, ''", "UTF-16, ''", "ISO-8859-1, ISO-8859-1", "windows-1252, windows-1252", "UTF-8, UTF-8"})
    void xmlIsReadAsItsDeclarationSays(String encoding, String declared) {
        writeTileset(
                declared.isEmpty() ? "" : "<?xml version='1.0' encoding='" + declared + "'?>",
                "gr\u00FCn",
                Charset.forName(encoding));

        fixture.importAndBuild("tiled", "set.tsx");

        assertThat(fixture.render("sprite/set@0")).isEqualTo(InteropFixture.picture(1, 4, 4));
    }

    @Test
    void aReplacementCharacterLeavesAFileUtf8() {
        writeTileset("<!-- \uFFFD -->", "gr\u00FCn", StandardCharsets.UTF_8);

        fixture.importAndBuild("tiled", "set.tsx");

        assertThat(fixture.names("sheet")).containsExactly("set");
    }

    @Test
    void bytesThatAreNotInTheFormatsEncodingAreRefusedByName() {
        writeTileset("\n", "gr\u00FCn", StandardCharsets.ISO_8859_1);
        fixture.art()
                .write("a.atlas", "a.png\ngr\u00FCn\n".getBytes(StandardCharsets.ISO_8859_1))
                .write("a.json", "{\n\"gr\u00FCn\": 1}".getBytes(StandardCharsets.ISO_8859_1));

        fixture.assertRefused("tiled", "set.tsx", "set.tsx", "line 2 is not UTF-8");
        fixture.assertRefused("texturepacker", "a.atlas", "a.atlas", "line 2 is not UTF-8");
        fixture.assertRefused("aseprite", "a.json", "a.json, line 2", "UTF-8");
    }

    @Test
    void namesInOtherScriptsAreReadableAndKeptAsLabels() {
        fixture.art()
                .write("\u0442\u0440\u0430\u0432\u0430.png", InteropFixture.strip(4, 1))
                .write("\u6C34/\u6CE2_0.png", InteropFixture.strip(4, 1))
                .write("\u6C34/\u6CE2_1.png", InteropFixture.strip(4, 2));
        fixture.importAndBuild("sheet", "\u0442\u0440\u0430\u0432\u0430.png");
        fixture.importAndBuild("images", "\u6C34");
        assertThat(fixture.names("sheet")).containsExactly("shui", "trava");
        assertThat(fixture.data().read("Spritesheet/trava.sprites")).contains("label: \u0442\u0440\u0430\u0432\u0430");
        assertThat(fixture.data().read("Animations/shui.anim")).contains("label: \u6C34");
        assertThat(fixture.data().read("inlay.yaml")).contains("format: 2");
    }

    @Test
    void eachFileOfAFolderOfImagesIsCounted() {
        fixture.art()
                .write("f/a.png", InteropFixture.strip(4, 1))
                .write("f/b.png", "broken")
                .write("f/c.png", InteropFixture.strip(4, 2))
                .write("f/notes.txt", "");
        assertThat(fixture.importAndBuild("images", "f"))
                .contains("b.png", "[unreadable]", "2 files imported, 2 skipped");
    }

    @Test
    void aBadMapLeavesItsTilesetToTheOthers() {
        String map =
                "<map orientation='orthogonal' width='1' height='1' tilewidth='4' tileheight='4'><tileset firstgid='1' source='set.tsx'/><layer width='1' height='1'><data encoding='csv'>%s</data></layer></map>";
        fixture.art()
                .write("m/set.png", InteropFixture.strip(4, 1))
                .write("m/set.tsx", "<tileset tilewidth='4' tileheight='4'><image source='set.png'/></tileset>")
                .write("m/a.tmx", map.formatted("x"))
                .write("m/b.tmx", map.formatted("1"));
        assertThat(fixture.importAndBuild("tiled", "m"))
                .contains("a.tmx", "[unreadable]", "3 files imported, 1 skipped");
        assertThat(fixture.render("map/b")).isEqualTo(InteropFixture.picture(1, 4, 4));
    }

    private void writeTileset(String prolog, String image, Charset encoding) {
        fixture.art()
                .write(image + ".png", InteropFixture.strip(4, 1))
                .write(
                        "set.tsx",
                        (prolog + "<tileset tilewidth='4' tileheight='4'><image source='" + image + ".png'/></tileset>")
                                .getBytes(encoding));
    }
}
