package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.maps.Legend;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.MapObject;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The project in {@code cases/format1} was made by an Inlay that wrote format 1, and so its imports have no base. */
class FormatOneImportsTest {
    private static final String ANIMATION = "Animations/f.anim";

    private InteropFixture fixture;
    private TestProject data;

    @BeforeEach
    void start(@TempDir Path root) {
        TestProject.copyOf(Samples.own("bundles/org.inlay.interop.tests/cases/format1"), root);
        data = new TestProject(root.resolve("work/Data"));
        fixture = new InteropFixture(data, new TestProject(root.resolve("work/art")));
    }

    @Test
    void itOpensAndBuildsUnchanged() {
        Map<String, String> before = data.snapshot();
        assertThat(data.problems()).noneMatch(problem -> problem.contains("import"));
        data.succeed("build");
        assertThat(data.succeed("reimport").out()).startsWith("nothing to change");
        data.succeed("rename", "animation/f", "g");
        data.succeed("rename", "animation/g", "f");
        assertThat(data.snapshot()).containsAllEntriesOf(before);
    }

    /**
     * The old sheet is made to hold other pixels than the source gives, as it does after a reader has been corrected.
     */
    @Test
    void aSourceThatNowReadsOtherwiseIsStaleUntilItIsImportedAgain() {
        byte[] misread = InteropFixture.strip(4, 5, 6);
        String hash = Sheets.hash(data.bytes("Spritesheet/f.png"));
        Pixels right = fixture.render("sprite/f@0");
        data.write("Spritesheet/f.png", misread)
                .write(
                        "Spritesheet/f.sprites",
                        data.read("Spritesheet/f.sprites").replace(hash, Sheets.hash(misread)));
        Map<String, String> before = data.snapshot();
        assertThat(data.problems())
                .anyMatch(problem -> problem.contains("read less exactly") && problem.endsWith("[stale-import]"));
        assertThat(data.snapshot()).isEqualTo(before);
        data.succeed("reimport");
        assertThat(fixture.render("sprite/f@0")).isEqualTo(right);
        assertThat(data.problems()).noneMatch(problem -> problem.contains("import"));
    }

    @Test
    void anUnchangedSourceBecomesTheBaseAndRaisesTheFormat() {
        data.replace(ANIMATION, "[f@s_0, f@s_1]", "[f@s_1, f@s_0]").succeed("reimport", "sheet/f");
        assertThat(data.read("inlay.yaml")).contains("format: 2");
        fixture.art().write("f/s_0.png", InteropFixture.strip(4, 9));
        data.succeed("reimport");
        assertThat(fixture.spriteNumbers("f", "Default", Facing.SOUTH)).containsExactly(1, 0);
        assertThat(fixture.render("sprite/f@0")).isEqualTo(InteropFixture.picture(9, 4, 4));
    }

    @Test
    void whatIsUntouchedFollowsItsSourceUnasked() {
        fixture.art()
                .write("f/s_0.png", InteropFixture.strip(4, 9))
                .write("f/s_2.png", InteropFixture.strip(4, 8))
                .replace("a.tmx", "1,1,2", "2,1,1");
        data.succeed("reimport");
        assertThat(fixture.spriteNumbers("f", "Default", Facing.SOUTH)).containsExactly(0, 1, 2);
        assertThat(fixture.render("sprite/f@0")).isEqualTo(InteropFixture.picture(9, 4, 4));
        assertThat(fixture.render("map/a").crop(0, 0, 4, 4)).isEqualTo(fixture.render("sprite/set@1"));
    }

    @Test
    void whatMayBeTheArtistsIsAsked() {
        data.replace(ANIMATION, "[f@s_0, f@s_1]", "[f@s_1, f@s_0]")
                .write("Spritesheet/f.png", InteropFixture.strip(4, 5, 6))
                .replace("Maps/a.map", "- - ss", "- - _s");
        fixture.art().write("f/s_0.png", InteropFixture.strip(4, 9)).replace("a.tmx", "1,1,2", "1,2,2");
        Map<String, String> before = data.snapshot();
        assertThat(data.run("reimport").err())
                .contains("the frames in Default South", "the pixels of f@s_1", "2 cells", "no record tells");
        assertThat(data.snapshot()).isEqualTo(before);
        data.succeed("reimport", "--prefer", "project");
        assertThat(fixture.pictures("f", "Default", Facing.SOUTH))
                .containsExactly(InteropFixture.picture(6, 4, 4), InteropFixture.picture(5, 4, 4));
    }

    @Test
    void aPrivatePathGoesWithTheNextImport() {
        assertThat(data.read("Spritesheet/p.sprites")).contains("home/secret");
        data.succeed("reimport", "sheet/p");
        assertThat(data.read("Spritesheet/p.sprites")).doesNotContain("home/");
        assertThat(data.succeed("reimport", "sheet/p").out()).startsWith("nothing to change");
    }

    @Test
    void anUntouchedMapGetsSpritesAndWhatWasLeftOut() {
        Pixels before = fixture.render("map/a");
        fixture.art()
                .replace(
                        "a.tmx",
                        "<layer",
                        "<layer name='Hidden' visible='0'><data encoding='csv'>2,2,2</data></layer><layer")
                .replace(
                        "a.tmx",
                        "</map>",
                        "<objectgroup name='Things'><object id='4' name='door'/></objectgroup></map>");
        data.succeed("reimport");
        BlockMap map = (BlockMap) data.open().get(new Ref("map", "a"));
        assertThat(fixture.render("map/a")).isEqualTo(before);
        assertThat(map.getLayers())
                .hasSize(3)
                .map(MapLayer::getName)
                .startsWith("Hidden")
                .endsWith("Things")
                .doesNotContain("Overlay 1");
        assertThat(map.getLegend()).map(Legend::targetsOf).containsExactly(List.of(new Ref("sheet", "set")));
        assertThat(MapObjects.all(map)).map(MapObject::getName).containsExactly("door");
        assertThat(data.succeed("reimport", "map/a").out()).startsWith("nothing to change");
    }

    @Test
    void paintedCellsAndAChangedAnimationStayInAMap() {
        data.replace("Maps/a.map", "- - ssS", "- - _sS").replace("Animations/set_1.anim", "[set@1]", "[set@0, set@1]");
        Pixels before = fixture.render("map/a");
        data.succeed("reimport", "map/a");
        assertThat(fixture.render("map/a")).isEqualTo(before);
        assertThat(data.read("Maps/a.map")).contains("animation: set_1").doesNotContain("animation: set_0");
        fixture.art().replace("a.tmx", "1,1,2", "1,2,2");
        data.succeed("reimport");
        assertThat(data.read("Maps/a.map")).contains("- _ set1 S\n");
    }
}
