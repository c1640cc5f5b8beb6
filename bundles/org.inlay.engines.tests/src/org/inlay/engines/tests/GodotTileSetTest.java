package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.Report;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.output.ExportRequest;
import org.inlay.engines.tests.PaintedCells.Address;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.refactoring.Relocation;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Sheet;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;

/**
 * A cell that a user has painted with the exported TileSet keeps its picture. {@link GodotRandomEditsTest} tries many
 * more orders of edits.
 */
class GodotTileSetTest extends TileSetFixture {
    @Test
    void aSheetKeepsItsLayoutAndEveryCloneGetsTheSameFiles() {
        assertThat(cells())
                .containsEntry(
                        new Address(source("sheet-town"), 2, 1),
                        TestProject.image(3, 2).crop(32, 16, 16, 16));
        project.succeed("rename", "sheet/town", "city");
        project.withSheet("town", 1, 1);
        cells();
        Map<String, String> files = project.snapshot();
        TestProject clone = TestProject.copyOf(project.root(), folder.resolve("clone"));
        EngineSamples.export(clone, "godot", folder.resolve("other"));
        assertThat(new TestProject(folder.resolve("other")).snapshot()).isEqualTo(out.snapshot());
        assertThat(clone.snapshot()).isEqualTo(files);
        assertThat(project.problems()).noneMatch(problem -> problem.contains("exports.ids"));
    }

    @Test
    void renamesKeepTheIdsInFormatOne() {
        Map<Address, Pixels> before = cells();
        project.succeed("rename", "sheet/town", "city");
        project.succeed("rename", "tile/dirt", "earth");
        project.succeed("rename", "sheet/cave", "town");
        project.withSheet("cave", 1, 1);
        assertThat(cells()).containsAllEntriesOf(before).hasSize(before.size() + 1);
        assertThat(warnings).isEmpty();
        assertThat(project.read("inlay.yaml")).contains("format: 1");
    }

    @Test
    void swapsAndChainsOfNamesKeepEveryCell() {
        project.replace("inlay.yaml", "format: 1", "format: 2")
                .withTile("dirt", 1, "layers: [a], variants: [[b], [c]]");
        Map<Address, Pixels> before = cells();
        for (String names : List.of(
                "sheet/town sheet/cave --to s{n}", "sheet/s2 sheet/s1 --to s{n}",
                "sheet/s1 sheet/s2 --to s{n} --start 2", "animation/b animation/c --to v{n}",
                "animation/v2 animation/v1 --to v{n}", "animation/v2 animation/v1 --to v{n}")) {
            project.succeed("rename-all", names.split(" "));
            assertThat(cells()).as(names).isEqualTo(before);
            assertThat(warnings).isEmpty();
        }
    }

    @Test
    void aRenameCanBeUndoneAfterAnExport() {
        Map<Address, Pixels> before = cells();
        Project open = project.open();
        ChangeSet rename = Relocation.rename(open, new Ref("sheet", "cave"), "mine");
        open.apply(rename);
        project.withSheet("abbey", 1, 1);
        cells();
        open.apply(rename.inverse());
        assertThat(cells()).containsAllEntriesOf(before);
    }

    @Test
    void aSheetMayReturnToANameThatAnotherHadMeanwhile() {
        Map<Address, Pixels> before = cells();
        project.succeed("rename", "sheet/cave", "old");
        project.withSheet("cave", 1, 1);
        cells();
        project.succeed("delete", "sheet/cave");
        project.delete("Spritesheet/cave.png");
        project.succeed("rename", "sheet/old", "cave");

        assertThat(cells()).isEqualTo(before);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aRenameThatTheLogHasTwiceMovesNoVariant() {
        project.replace("inlay.yaml", "format: 1", "format: 2")
                .withTile("dirt", 1, "layers: [a], variants: [[b], [c]]");
        cells();
        project.withTile("dirt", 1, "layers: [a], variants: [[c]]");
        Map<Address, Pixels> before = cells();
        project.succeed("rename", "animation/c", "clover");
        project.write("exports.ids", project.read("exports.ids") + "renamed c.anim clover.anim\n");

        assertThat(cells()).isEqualTo(before);
    }

    @Test
    void namesThatSuggestOneIdAreAllInTheTileSet() {
        project.withSheet("those", 2, 2);
        Map<Address, Pixels> before = cells();
        project.withSheet("first", 1, 1);
        assertThat(cells()).containsAllEntriesOf(before).hasSize(before.size() + 1);
        assertThat(source("sheet-those")).isEqualTo(DISPUTED);
        assertThat(warnings).isEmpty();
    }

    @Test
    void elevenHundredSourcesEachGetAnId() {
        Random random = new Random(1);
        IntStream.range(0, 1100)
                .forEach(index -> project.write(
                        "Tiles/t" + Long.toHexString(random.nextLong()) + ".tile", "contexts:\n  - {layers: [b]}\n"));
        int count = cells().size();
        assertThat(warnings).isEmpty();
        assertThat(count).isGreaterThanOrEqualTo(1100 + 6 + 2 + 1);
    }

    @Test
    void spritesMayMoveOnTheirSheetOrBeginToPlay() {
        project.replace("inlay.yaml", "format: 1", "format: 2");
        Map<Address, Pixels> before = cells();
        project.withAnimation("flow", 4, "town@0, town@4, town@5");
        Draft draft = project.open().draft();
        Sheet sheet = draft.edit(new Ref("sheet", "town"), Sheet.class);
        sheet.getSprites().forEach(sprite -> sprite.setRow(1 - sprite.getRow()));
        sheet.getSprites().get(0).setPlays((Animation) draft.project().reference(new Ref("animation", "flow")));
        sheet.setImageHash(null);
        draft.write(
                "Spritesheet/town.png",
                StreamingPngWriter.encode(TestProject.image(3, 2).upsideDown()));
        draft.project().apply(draft.changes("Repaint"));
        assertThat(cells()).isEqualTo(before);
    }

    @Test
    void aVariantThatGetsAnotherAnimationKeepsItsPlace() {
        project.replace("inlay.yaml", "format: 1", "format: 2")
                .withAnimation("d", 4, "town@3")
                .withTile("dirt", 1, "layers: [a], variants: [[b], [c]]");
        Map<Address, Pixels> before = cells();
        project.withTile("dirt", 1, "layers: [a], variants: [[c]]");
        cells();
        project.withTile("dirt", 1, "layers: [a], variants: [[d]]");
        assertThat(cells())
                .hasSize(before.size() - 1)
                .containsEntry(
                        new Address(source("tile-dirt"), 0, 12), before.get(new Address(source("sheet-town"), 0, 1)));
    }

    @Test
    void anErrorTakesNoPlaceAway() {
        Map<Address, Pixels> before = cells();
        String text = project.read("Spritesheet/cave.sprites");
        project.write("Spritesheet/cave.sprites", "sprites: [");
        assertThat(Outcome.of(project.root(), "export", "godot", ".", "../out").status())
                .isOne();
        project.write("Spritesheet/cave.sprites", text);
        assertThat(cells()).isEqualTo(before);
    }

    @Test
    void aBuildRecordsTheIdsAndADryRunDoesNot() {
        project.write(
                "inlay.yaml", "format: 2\nengine: none\ntileSize: 16\noutputs:\n  - {format: godot, to: ../out}\n");
        assertThat(project.succeed("build", "--dry-run").out()).contains("would create exports.ids");
        assertThat(Outcome.of(project.root(), "export", "godot", ".", "../out", "--dry-run")
                        .out())
                .contains("exports.ids");
        assertThat(project.has("exports.ids")).isFalse();
        assertThat(project.succeed("build").out()).contains("created exports.ids");
        assertThat(project.read(".gitattributes")).contains("exports.ids merge=union");
        assertThat(project.succeed("build").out()).doesNotContain("exports.ids");
    }

    @Test
    void aDamagedLogStopsTheExport() {
        cells();
        String log = project.read("exports.ids");
        project.write("exports.ids", "<<<<<<< ours\r\n=======\r\n" + log.replace("\n", "\r\n") + ">>>>>>> theirs\r\n");
        cells();
        project.write("exports.ids", "source one town.sprites\n" + log);
        assertThat(Outcome.of(project.root(), "export", "godot", ".", "../out").err())
                .contains("line 1 of exports.ids cannot be read");
    }

    @Test
    void aMapFollowsASourceThatTheLogMoves() {
        project.replace("inlay.yaml", "format: 1", "format: 2")
                .write(
                        "Maps/m.map",
                        "format: 2\nsize: 1x1\nlegend:\n  - {symbol: t, sheet: town}\nlayers:\n  - tiles: {name: a, rows: [t1]}\n");
        Project open = project.open();
        ExportRequest export = new ExportRequest("godot", Map.of());
        export.prepare(open, out.root(), new Report()).write(false);
        String before = out.read("maps/m.tscn");
        project.write(
                "exports.ids", project.read("exports.ids") + "moved " + source("sheet-town") + " town.sprites 7\n");
        export.prepare(open, out.root(), new Report()).write(false);
        assertThat(source("sheet-town")).isEqualTo(7);
        assertThat(out.read("maps/m.tscn")).isNotEqualTo(before);
    }
}
