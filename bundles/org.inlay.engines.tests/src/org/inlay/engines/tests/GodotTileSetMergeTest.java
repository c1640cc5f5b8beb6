package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.inlay.testkit.Git.git;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.inlay.engines.tests.PaintedCells.Address;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A cell that was painted on either of two branches keeps its picture after a merge, or else the export warns. */
class GodotTileSetMergeTest extends TileSetFixture {
    @ParameterizedTest
    @CsvSource({"earth,mud", "mud,earth"})
    void eitherOfTwoBranchesRenamesMayWin(String kept, String dropped) {
        Map<Address, Pixels> before = cells();
        fork();
        project.succeed("rename", "tile/dirt", "earth");
        switchBranch();
        project.succeed("rename", "tile/dirt", "mud");
        assertThat(merge()).contains("CONFLICT");
        git(project, "rm", "--force", "Tiles/" + dropped + ".tile");

        assertThat(cells()).isEqualTo(before);
        assertThat(before).containsKey(new Address(source("tile-" + kept), 0, 0));
        assertThat(warnings).isEmpty();
    }

    @Test
    void oneBranchMayRenameASheetThatTheOtherAddsTo() {
        assertThat(merged(() -> project.succeed("rename", "sheet/town", "city"), () -> {
                    project.write("Spritesheet/town.png", StreamingPngWriter.encode(TestProject.image(3, 3)));
                    addSprite("town", 1);
                }))
                .isEmpty();
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRenumberedSpriteStaysWhereItWas(boolean isKeeperPublished) {
        project.write("Spritesheet/town.png", StreamingPngWriter.encode(TestProject.image(3, 3)))
                .write(".gitattributes", "*.sprites merge=union\n");
        fork();
        addSprite("town", 2);
        Map<Address, Pixels> theirs = cells();
        switchBranch();
        addSprite("town", 0);
        Map<Address, Pixels> ours = isKeeperPublished ? cells() : Map.of();
        merge();
        assertThat(project.succeed("fix").out()).contains("number 6 becomes 7");
        assertThat(cells())
                .containsAllEntriesOf(theirs)
                .containsAllEntriesOf(ours)
                .hasSize(theirs.size() + 1);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"first,those", "those,first"})
    void ofTwoBranchesThatGaveOneIdOneMovesAndSaysSo(String ours, String theirs) {
        project.write("Maps/m.map", "format: 2\nsize: 1x1\nlayers: []\n")
                .replace("inlay.yaml", "format: 1", "format: 2");
        merged(() -> project.withSheet(ours, 2, 1), () -> project.withSheet(theirs, 1, 2));
        String warning = "sheet/those has moved from the source id " + DISPUTED + " to " + source("sheet-those")
                + ", since another branch gave the same to sheet/first";
        assertThat(source("sheet-first")).isEqualTo(DISPUTED);
        assertThat(warnings).contains(warning, "[moved-cells]");
        Map<Address, Pixels> settled = cells();
        assertThat(warnings).contains(warning);
        project.write("exports.ids", project.read("exports.ids").replaceAll("warning .*\n", ""));
        assertThat(cells()).isEqualTo(settled);
        assertThat(warnings).isEmpty();
    }

    @Test
    void twoBranchesMayUseOneNameForAWhile() {
        merged(
                () -> {
                    project.withSheet("new", 2, 2);
                    cells();
                    project.succeed("rename", "sheet/new", "wood");
                },
                () -> {
                    project.withSheet("new", 1, 3);
                    cells();
                    project.succeed("rename", "sheet/new", "abbey");
                });
        assertThat(warnings)
                .contains("sheet/wood has moved from the source id " + source("sheet-abbey") + " to "
                        + source("sheet-wood"));
    }

    @Test
    void ofTwoVariantsAtOnePlaceOneMovesAndSaysSo() {
        project.replace("inlay.yaml", "format: 1", "format: 2");
        fork();
        project.withTile("dirt", 1, "layers: [a], variants: [[c]]");
        Pixels theirs = cells().get(new Address(source("tile-dirt"), 0, 6));
        switchBranch();
        project.withTile("dirt", 1, "layers: [a], variants: [[b]]");
        Map<Address, Pixels> ours = cells();
        merge();
        project.withTile("dirt", 1, "layers: [a], variants: [[b], [c]]");
        assertThat(cells()).containsAllEntriesOf(ours).containsEntry(new Address(source("tile-dirt"), 0, 12), theirs);
        assertThat(warnings).contains("in tile/dirt", "the picture c has moved from the atlas coordinates 0,6 to 0,12");
    }

    /**
     * Edits and exports on two branches, merges them, and returns the addresses whose pictures the merge has changed.
     */
    private List<Address> merged(Runnable ours, Runnable theirs) {
        fork();
        theirs.run();
        List<Map.Entry<Address, Pixels>> painted = new ArrayList<>(cells().entrySet());
        switchBranch();
        ours.run();
        painted.addAll(cells().entrySet());
        assertThat(merge()).doesNotContain("CONFLICT");
        Map<Address, Pixels> now = cells();
        return painted.stream()
                .filter(cell -> !cell.getValue().equals(now.get(cell.getKey())))
                .map(Map.Entry::getKey)
                .toList();
    }

    private void fork() {
        cells();
        git(project, "init", "--initial-branch", "ours");
        commit();
        git(project, "checkout", "-b", "theirs");
    }

    private void switchBranch() {
        commit();
        git(project, "checkout", "ours");
    }

    private String merge() {
        commit();
        return git(project, "merge", "theirs");
    }

    private void commit() {
        git(project, "add", "--all");
        git(project, "commit", "--message", "Work");
    }
}
