package org.inlay.crossfire.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.Project;
import org.inlay.crossfire.names.CrossfireDirections;
import org.inlay.crossfire.names.Joins;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.sprites.model.Facing;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportTest {
    private CrossfireFixture fixture;
    private TestProject data;

    @BeforeEach
    void start(@TempDir Path root) {
        data = TestProject.copyOf(Samples.own("Data"), root.resolve("Data"));
        fixture = new CrossfireFixture(new TestProject(root), new TestProject(root.resolve("arch")), data);
    }

    @Test
    void theSampleMakesATreeThatLintsCleanAndTheRestIsListed() {
        assertThat(fixture.run("export crossfire Data out").err())
                .contains(
                        "map/meadow is left out",
                        "level/patrol is left out",
                        "asset/oak is left out",
                        "of entity/wasp, no key holds movement, weapon",
                        "of tile/water, ")
                .doesNotContain("blank");
        assertThat(fixture.run("lint crossfire out --strict").out()).isEmpty();
        TestProject out = fixture.runExport("");
        assertThat(out.read("entities/skiff.arc"))
                .isEqualTo(
                        "Object skiff\nface skiff.151\nanimation skiff\nanim_speed 1\nspeed 1\nhp 3\nmaxhp 3\nmove_block all\nend\n");
        assertThat(out.read("animations/hero_moving.face"))
                .startsWith("animation hero_moving\nfacings 4\nhero_moving.111\nhero_moving.112\n");
        assertThat(out.read("animations/hero.base.LICENSE")).contains("license CC0-1.0");
        for (Facing facing : Facing.VALUES) {
            assertThat(out.pixels("animations/ships/wasp.base.1" + CrossfireDirections.direction(facing) + "2.png"))
                    .isEqualTo(fixture.render("animation/wasp", "--facing", facing.getLiteral(), "--time", "120000"));
        }
    }

    @Test
    void aBlobTerrainBecomesSixteenPiecesThatImportAsTheSame() {
        TestProject out = fixture.runExport("");
        Project project = data.open();
        CrossfireFixture again = CrossfireFixture.in(fixture.work().root().resolve("again"));
        again.run("import crossfire ../out Data");
        for (Joins joins : Joins.WALL_PIECES) {
            Pixels piece = CrossfireFixture.drawAmong(project, "water", "water", joins.plus(joins.enclosedCorners()));
            assertThat(out.pixels("tiles/water_" + joins.maskCode() + ".base.111.png"))
                    .isEqualTo(piece);
            assertThat(CrossfireFixture.drawAmong(again.data().open(), "water", "water", joins))
                    .isEqualTo(piece);
        }
        assertThat(out.read("tiles/water.arc")).contains("Object water_2_1_1\nface water_5.111\nanimation water_5\n");
    }

    @Test
    void aBigSpriteIsOnePictureOrNumberedParts() {
        Pixels picture = Pixels.of(60, 40, (x, y) -> 0xFF000000 | x << 8 | y);
        fixture.work().write("ogre.png", StreamingPngWriter.encode(picture));
        fixture.run("import sheet ogre.png Data --cell 60x40 --license CC0-1.0");
        data.withAnimation("ogre", 139, "ogre@0");
        TestProject out = fixture.runExport("");
        assertThat(out.pixels("animations/ogre.base.x11.png").crop(4, 24, 60, 40))
                .isEqualTo(picture);
        assertThat(out.read("animations/ogre.arc")).endsWith("More\nObject ogre_part4\nface ogre.x11\nx 1\ny 1\nend\n");

        out.write("animations/mine.arc", "");
        fixture.runExport("--parts numbered");
        assertThat(out.pixels("animations/ogre.base.411.png")).isEqualTo(picture.crop(28, 8, 32, 32));
        assertThat(out.read("animations/ogre.arc")).contains("face ogre.311\ny 1\n");
        assertThat(out.snapshot()).containsKey("animations/mine.arc").doesNotContainKey("animations/ogre.base.x11.png");
    }

    @Test
    void durationsMirrorsAndLongRunsAreSpeltOut() {
        data.write(
                        "Animations/a.anim",
                        "id: 139\nphases:\n  Default:\n    frameTime: 240ms\n    South: [{sprite: hero@0, duration: 480ms}, hero@1]\n    East: [hero@14]\n    West: {mirror: East}\n")
                .withAnimation(
                        "b",
                        140,
                        IntStream.range(0, 40)
                                .mapToObj(number -> "ships@" + number)
                                .collect(Collectors.joining(", ")));
        TestProject out = fixture.runExport("");
        assertThat(out.read("animations/a.face")).contains("a.131\na.131\na.131\na.151\na.151\na.152\na.171\n");
        assertThat(out.pixels("animations/a.base.171.png"))
                .isEqualTo(out.pixels("animations/a.base.131.png").mirrored());
        assertThat(out.read("animations/b.face")).contains("b.11Z\nb-2.111\n");
    }

    @Test
    void editsToWhatWasImportedComeOutAndHomeMadeNamesGiveWay() {
        fixture.faces("wasp.111", "orc.111")
                .text("orc.arc", "Object wasp|face wasp.111|end|Object orc|face orc.111|hp 4|end")
                .runImport("");
        data.write("Entities/chief.entity", "template: orc\noverrides:\n  appearance: {animation: hornet}\n");
        TestProject out = fixture.runExport("");
        assertThat(out.pixels("wasp.base.111.png")).isEqualTo(CrossfireFixture.picture("wasp.111"));
        assertThat(out.read("entities/wasp-2.arc")).contains("animation wasp-2");
        assertThat(out.read("orc.arc"))
                .contains(
                        "Object orc\nface orc.111\nhp 4\nend",
                        "Object chief\nface hornet.151\nanimation hornet\nanim_speed 1\nspeed 1\nhp 4\nend");
        assertThat(fixture.run("lint crossfire out --strict").out()).isEmpty();
    }

    @Test
    void noTextInADocumentLeavesItsPlace() {
        data.write("Entities/a.entity", "components:\n  archetype: {file: \"../../up\", keys: [hp 1]}\n")
                .write("Entities/b.entity", "components:\n  archetype: {keys: [end, Object c]}\n");
        assertThat(fixture.run("export crossfire Data out").err())
                .contains("entity/b is left out, since its keys make no single archetype");
        assertThat(fixture.work().read("out/_./_./up.arc")).isEqualTo("Object a\nhp 1\nend\n");
        data.replace("Entities/wasp.entity", "animation: wasp", "animation: gone");
        assertThat(fixture.run("export crossfire Data out").err()).contains("no tree was written");
    }
}
