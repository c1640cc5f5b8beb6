package org.inlay.crossfire.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.crossfire.CrossfireOrigin;
import org.inlay.crossfire.ImportedResources;
import org.inlay.crossfire.names.CrossfireDirections;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.graphics.Surface;
import org.inlay.sprites.SpriteTypes;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportTest {
    private CrossfireFixture fixture;
    private TestProject data;

    @BeforeEach
    void start(@TempDir Path root) {
        fixture = CrossfireFixture.in(root)
                .faces("orc/orc.131", "orc/orc.132", "orc/orc.171", "orc/orc.172")
                .text(
                        "orc/orc.face",
                        "face orc.131|magicmap green|animation orc|facings 2|orc.131|orc.132|orc.171|orc.172|mina|end")
                .text(
                        "orc/orc.arc",
                        "# first|Object orc|face orc.131|animation orc|speed -0.25|Str 010|msg|  end of: \"all\"||endmsg|arch axe|hp 1|end|smoothface orc.131 orc.132|smoothface orc.171 orc.172|end");
        data = fixture.data();
    }

    @Test
    void aListBecomesFacingsAtItsObjectsSpeed() {
        fixture.runImport("");
        assertThat(data.read("Animations/arch/orc/orc.anim"))
                .contains(
                        "frameTime: 480ms",
                        "East: [orc@orc.131, orc@orc.132]",
                        "South: [orc@orc.171, orc@orc.172]",
                        "North: [orc@orc.131");
        assertThat(fixture.render("animation/orc", "--facing", "Southeast", "--time", "480000"))
                .isEqualTo(CrossfireFixture.picture("orc.132"));
        assertThat(data.succeed("usages", "sprite/orc@orc.171", "--all").out()).contains("entity/orc");
        assertThat(data.problems()).isEmpty();
        data.succeed("build");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "4;facings 4;;00112233",
                "8;facings 8;;01234567",
                "9;#;is_turnable 1;12345678",
                "3;facings 3;;00000000"
            })
    void eachFacingShowsTheServersRunAndTheListComesBack(int count, String facings, String key, String shown) {
        List<String> faces =
                IntStream.range(0, count).mapToObj(run -> "imp.11" + (run + 1)).toList();
        String list = "animation imp|" + facings + "|" + String.join("|", faces) + "|mina";
        fixture.faces(faces.toArray(String[]::new))
                .text("imp.face", list)
                .text("imp.arc", "Object imp|animation imp|" + Objects.toString(key, "") + "|end")
                .runImport("");
        for (int direction = 1; direction <= 8; direction++) {
            assertThat(fixture.render(
                            "animation/imp",
                            "--facing",
                            CrossfireDirections.facing(direction).orElseThrow().getLiteral()))
                    .isEqualTo(CrossfireFixture.picture(faces.get(shown.charAt(direction - 1) - '0')));
        }
        assertThat(fixture.runExport("").read("imp.face"))
                .isEqualTo(list.replace("#|", "").replace('|', '\n') + "\n");
    }

    @Test
    void anOldTreeHasInlineListsAndNoSets() {
        TestProject old = new TestProject(fixture.work().root().resolve("old"));
        Stream.of("bee.111", "bee.112")
                .forEach(face -> old.write(face + ".png", StreamingPngWriter.encode(CrossfireFixture.picture(face))));
        old.write(
                "bee.arc",
                "Object bee\r\nname abeille tuée\r\nanim\r\nbee.112\r\nbee.111\r\nmina\r\nanim_speed\t2\r\nend\r\n"
                        .getBytes(StandardCharsets.UTF_8));
        old.write("wasp.arc", "Object wasp\nname guêpe\nend\n".getBytes(StandardCharsets.ISO_8859_1));
        assertThat(fixture.run("import crossfire old Data").err()).containsPattern("wasp.arc.*line 2 is not UTF-8");
        assertThat(data.read("Animations/old/bee.anim")).contains("240ms", "[old@bee.112, old@bee.111]");
        assertThat(fixture.runExport("").read("bee.arc"))
                .isEqualTo("Object bee\nname abeille tuée\nanimation bee\nanim_speed\t2\nend\n");
    }

    @Test
    void withoutAListTheNamesDecideUnlessObjectsShowThemAsVariants() {
        fixture.faces("elf.131", "elf.139", "elf.13A", "elf.151", "gate.101", "gate.111", "rug.111", "rug.112")
                .text("rug.arc", "Object red|face rug.111|end|Object blue|face rug.112|end")
                .runImport("");
        assertThat(data.read("Animations/arch/elf.anim"))
                .contains("East: [arch@elf.131, arch@elf.139, arch@elf.13A]", "South: [arch@elf.151]");
        assertThat(data.read("Animations/arch/gate.anim")).contains("West: [arch@gate.101]", "East: [arch@gate.111]");
        assertThat(data.read("Animations/arch/rug.anim")).contains("South: [arch@rug.111]");
        assertThat(fixture.render("entity/blue")).isEqualTo(CrossfireFixture.picture("rug.112"));
    }

    @Test
    void thePartsOfAnObjectBecomeOnePicture() {
        String inn = "Object inn|face inn.211|end|More|Object inn_2|face inn.111|x -1|end";
        fixture.faces("inn.111", "inn.211", "keep.111", "keep.211", "keep.311", "keep.411")
                .text("inn.arc", inn)
                .runImport("");
        assertThat(fixture.render("entity/inn"))
                .isEqualTo(new Surface(64, 32)
                        .draw(CrossfireFixture.picture("inn.111"), 0, 0)
                        .draw(CrossfireFixture.picture("inn.211"), 32, 0)
                        .pixels());
        assertThat(data.read("Entities/arch/inn.entity")).contains("-16,0");
        assertThat(fixture.render("animation/keep_whole").crop(0, 32, 32, 32))
                .isEqualTo(CrossfireFixture.picture("keep.311"));
        TestProject out = fixture.runExport("");
        assertThat(out.read("inn.arc")).isEqualTo(fixture.tree().read("inn.arc"));
        assertThat(out.snapshot().keySet().stream().filter(file -> file.endsWith(".png")))
                .hasSize(10);
    }

    @Test
    void sheetsFollowFolderSizeAndLicenceAndNamesMayDifferByCase() {
        fixture.faces("orc/lava_S.111", "orc/lava_s.111", "orc/2axe.111", "orc/wall_1.111")
                .face("orc/ogre.x11", CrossfireFixture.picture("ogre", 64, 32))
                .text("orc/wall.base.LICENSE", "license CC0|sourcename A <b>: & co|sourceurl https://example.org/a")
                .text("a.arc", "Object Con|face lava_S.111|end|Object con|face lava_s.111|end")
                .runImport("");
        assertThat(data.succeed("list", "sheet").out()).contains("sheet/orc ", "sheet/orc_64x32 ", "sheet/orc_32x32 ");
        assertThat(data.read("Spritesheet/orc_32x32.yaml"))
                .contains("License: CC0", "A <b>: & co, https://example.org/a");
        assertThat(data.problems()).isEmpty();
        TestProject out = fixture.runExport("");
        assertThat(Stream.of("lava_S", "lava_s", "2axe"))
                .allMatch(stem ->
                        out.pixels("orc/" + stem + ".base.111.png").equals(CrossfireFixture.picture(stem + ".111")));
        assertThat(out.read("a.arc")).contains("Object Con\nface lava_S.111", "Object con\nface lava_s.111");
        assertThat(out.read("orc/wall_1.base.LICENSE")).contains("license CC0", "A <b>: & co");
    }

    @Test
    void anotherSetFallsBackToBase() {
        fixture.tree().write("orc/orc.clsc.171.png", StreamingPngWriter.encode(CrossfireFixture.picture("classic")));
        assertThat(fixture.runImport("--set clsc").out())
                .contains("skipped orc/orc.base.171.png: its face is taken from orc/orc.clsc.171.png");
        assertThat(fixture.render("animation/orc")).isEqualTo(CrossfireFixture.picture("classic"));
        assertThat(fixture.render("sprite/orc@orc.172")).isEqualTo(CrossfireFixture.picture("orc.172"));
        assertThat(fixture.run("import crossfire arch Data --set old").err())
                .contains("no face set \"old\"; it has base, clsc");
        assertThat(fixture.run("import crossfire Data/Tiles Data").err()).contains("is no arch tree");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "a.arc;Object a|end|Object b|hp 1;3;is not closed by \"end\"",
                "a.arc;Object a|msg|end;2;endmsg",
                "a.arc;|hp 1;2;expected \"Object NAME\"",
                "a.arc;More|Object a|end;1;expected",
                "a.arc;Object a|x far|end;2;a number from -24",
                "a.arc;Object a|<<<<<<< ours|end;2;merge",
                "a.face;animation a|orc.131;1;mina",
                "a.face;animation a|facings two|mina;2;a number",
                "a.face;#|orc.131;2;expected"
            })
    void aMalformedFileCostsOnlyItselfAndIsNamedWithItsLine(String file, String text, int line, String cause) {
        Outcome outcome = fixture.text(file, text).runImport("");
        assertThat(outcome.err()).contains(file + ":" + line + ":1: warning: ", cause, "6 files imported, 1 skipped");
        assertThat(outcome.out()).contains("skipped " + file + ": line " + line);
        assertThat(data.succeed("list", "entity").out().lines()).hasSize(1);
    }

    @Test
    void aDamagedImageCostsOnlyItsFrameAndEveryFileIsAccountedFor() {
        fixture.text("README", "x")
                .text("dev/a.arc", "?")
                .text("orc/._orc.arc", "?")
                .tree()
                .write("orc/orc.base.132.png", Arrays.copyOf(fixture.tree().bytes("orc/orc.base.132.png"), 60))
                .write("logo.png", "");
        List<JsonValue> files =
                fixture.runImport("--format json").json().get("files").items();
        assertThat(files.stream().map(file -> file.get("file").text()))
                .containsExactlyInAnyOrderElementsOf(fixture.tree().snapshot().keySet());
        assertThat(files.stream()
                        .filter(file -> file.get("importedAs").items().isEmpty())
                        .map(file -> file.get("skipped").text()))
                .hasSize(5)
                .anyMatch(reason -> reason.contains("damaged"));
        assertThat(data.read("Animations/arch/orc/orc.anim")).contains("East: [orc@orc.131]");
        assertThat(data.problems()).isEmpty();
    }

    @Test
    void noDamageToATextFileBreaksTheImport() {
        Random random = new Random(8);
        for (int round = 0; round < 40; round++) {
            String file = round % 2 == 0 ? "orc/orc.arc" : "orc/orc.face";
            String sound = fixture.tree().read(file);
            List<String> lines = new ArrayList<>(sound.lines().toList());
            Collections.swap(lines, random.nextInt(lines.size()), random.nextInt(lines.size()));
            lines.remove(random.nextInt(lines.size()));
            fixture.text(file, String.join("|", lines)).runImport("");
            assertThat(data.problems()).as("%s", lines).isEmpty();
            fixture.runExport("");
            fixture.tree().write(file, sound);
        }
    }

    @Test
    void importingAgainUpdatesInPlaceAndKeepsIdsNamesAndUsers() {
        fixture.wall("hedge").runImport("");
        assertThat(fixture.runImport("").out()).startsWith("nothing to change");
        Map.of("animation/orc", "goblin", "entity/orc", "grunt", "tile/hedge", "bush", "sprite/orc@orc.171", "left")
                .forEach((ref, name) -> data.succeed("rename", ref, name));
        data.succeed("rename", "sheet/orc", "foes");
        data.replace("Entities/arch/orc/grunt.entity", "components:\n", "components:\n  health: {max: 4}\n")
                .withAnimation(
                        "mine",
                        data.open()
                                .snapshot()
                                .idLimits()
                                .givenOut(data.open().types().get("animation")),
                        "foes@orc.172");
        Map<CrossfireOrigin, Object> ids = ids();

        fixture.faces("orc/a.111")
                .face("orc/orc.171", CrossfireFixture.picture("repainted"))
                .face("orc/orc.172", CrossfireFixture.picture("grown", 32, 64))
                .tree()
                .replace("orc/orc.arc", "Str 010", "Str 20")
                .delete("hedge_3.base.111.png");
        fixture.runImport("");
        assertThat(ids()).containsAllEntriesOf(ids).hasSize(ids.size() + 2);
        assertThat(fixture.render("sprite/foes@left")).isEqualTo(CrossfireFixture.picture("repainted"));
        assertThat(fixture.render("animation/mine")).isEqualTo(CrossfireFixture.picture("grown", 32, 64));
        assertThat(fixture.render("animation/hedge_3")).isEqualTo(CrossfireFixture.picture("hedge_3.111"));
        assertThat(data.read("Entities/arch/orc/grunt.entity")).contains("Str 20", "max: 4", "animation: goblin");
        assertThat(data.problems()).isEmpty();
        assertThat(fixture.runExport("").read("orc/orc.arc"))
                .isEqualTo(fixture.tree().read("orc/orc.arc").replace("# first\n", ""));
    }

    /** By what each resource is in Crossfire. */
    private Map<CrossfireOrigin, Object> ids() {
        ImportedResources imported = new ImportedResources(data.open());
        Map<CrossfireOrigin, Object> ids = new HashMap<>();
        Stream.of("sprite", "animation", "tile")
                .forEach(type -> imported.byOrigin(type, EObject.class)
                        .forEach((origin, resource) -> ids.put(
                                new CrossfireOrigin(origin.kind(), type + origin.name()), SpriteTypes.idOf(resource))));
        return ids;
    }
}
