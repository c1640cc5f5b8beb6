package org.inlay.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MergesTest extends TwoBranches {

    @ParameterizedTest
    @CsvSource({"false,project", "false,built", "true,project", "true,built"})
    void whatIsPublishedKeepsItsIds(boolean tracked, String form) {
        branch(tracked);
        // Both sides make a sheet, an animation and a tile that get the same ids, and whose names sort against the
        // published.
        main.withSheet("wolf", 2, 1)
                .withAnimation("wolf", 4, "wolf@0")
                .withTile("wood", 1, "layers: [wolf]")
                .succeed("delete", "animation/rest");
        main.replace("Animations/fly.anim", "id: 1", "id: 1 # the first");
        topic.withSheet("ant", 3, 1)
                .withAnimation("ant", 4, "ant@0")
                .withTile("hill", 1, "layers: [ant]")
                .succeed("delete", "animation/spare", "sprite/bat@2");
        topic.replace("Animations/fly.anim", "bat@1]", "bat@1, bat@0]");

        assertThat(merge()).allMatch(path -> path.endsWith(".json")).hasSize(tracked ? 2 : 0);
        assertThat(topic.problems()).anyMatch(line -> line.endsWith("[id-clash]"));
        assertThat(topic.succeed("fix", "--published", published(form))
                        .out()
                        .lines()
                        .filter(line -> line.contains("becomes")))
                .containsExactly(
                        "sprite/ant@0: id 4 becomes 7",
                        "sprite/ant@1: id 5 becomes 8",
                        "animation/ant: id 4 becomes 5",
                        "tile/hill: id 1 becomes 2");

        assertBuildsValidFiles();
        assertThat(topic.succeed("list").out().replaceAll(" +", " ").lines())
                .contains(
                        "animation/wolf #4 Animations/wolf.anim",
                        "tile/wood #1 Tiles/wood.tile",
                        "sprite/wolf@1 #5 Spritesheet/wolf.sprites");
        assertThat(topic.read("Animations/fly.anim")).contains("# the first", "bat@1, bat@0]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"project", "built"})
    void eachReferenceToAClashingSpriteNumberKeepsItsPicture(String form) {
        branch(false);
        addSprite(main, 1, "bat@3")
                .withAnimation("wing", 4, "bat@3")
                .replace("Animations/fly.anim", "South: [bat@0", "South: [bat@3");
        addSprite(topic, 2, "bat@3").withAnimation("claw", 4, "bat@1, bat@3");
        topic.replace("Animations/fly.anim", "phases:\n", "phases:\n  Moving: {frameTime: 1s, South: [bat@3]}\n");

        assertThat(merge()).containsExactly("Spritesheet/bat.sprites");
        assertThat(topic.problems())
                .anyMatch(line -> line.startsWith("Spritesheet/bat.sprites") && line.endsWith("[merge-conflict]"));
        keepBothSides("Spritesheet/bat.sprites");
        assertThat(topic.problems()).anyMatch(line -> line.endsWith("[number-clash]"));
        topic.succeed("fix", "--published", published(form));

        assertThat(topic.read("Spritesheet/bat.sprites")).contains("{number: 3, count: 2, id: 4, row: 1, column: 1}");
        assertThat(topic.read("Animations/wing.anim")).contains("[bat@3]");
        assertThat(topic.read("Animations/claw.anim")).contains("id: 5", "[bat@1, bat@4]");
        assertThat(topic.read("Animations/fly.anim")).contains("1s, South: [bat@4]", "South: [bat@3, bat@1]");
        assertBuildsValidFiles();
    }

    @Test
    void namesGivenToOneNumberOnBothSidesStayWithTheirSprites() {
        branch(false);
        addSprite(main, 1, "bat@3").succeed("rename", "sprite/bat@3", "wing");
        addSprite(topic, 2, "bat@3").succeed("rename", "sprite/bat@3", "claw");
        merge();
        // The published run comes first, and its name last.
        topic.write(
                "Spritesheet/bat.sprites",
                main.read("Spritesheet/bat.sprites")
                        .replace(
                                "  names:\n",
                                "    - {number: 3, count: 1, id: 4, row: 1, column: 2}\n  names:\n    3: claw\n"));
        topic.succeed("fix", "--published", published("project"));
        assertThat(topic.read("Spritesheet/bat.sprites"))
                .contains("3: wing", "4: claw", "{number: 3, count: 2, id: 4, row: 1, column: 1}");
    }

    @Test
    void aCellThatBothSidesGaveASpriteHasOneAgain() {
        branch(false);
        main.succeed("generate", "sheet/bat");
        topic.withSheet("ant", 1, 1).succeed("generate", "sheet/bat");
        merge();
        keepBothSides("Spritesheet/bat.sprites");
        topic.succeed("fix", "--published", published("built"));
        assertThat(topic.read("Spritesheet/bat.sprites")).isEqualTo(main.read("Spritesheet/bat.sprites"));
        assertBuildsValidFiles();
    }

    @Test
    void aClashingModifierMovesWithTheMapsThatMeantIt() {
        branch(false);
        for (TestProject side : List.of(main, topic)) {
            String name = side == main ? "wood" : "hill";
            side.withTile(name, 1, "layers: [" + (side == main ? "fly" : "rest") + "]")
                    .write("Maps/" + name + ".map", "size: 1x1\nlegend: [{symbol: a, material: blank, modifier: 1}]\n")
                    .write(
                            "Materials/blank.material",
                            side.read("Materials/blank.material") + "  - {modifier: 1, front: " + name + ", top: "
                                    + name + "}\n");
        }
        assertThat(merge()).containsExactly("Materials/blank.material");
        keepBothSides("Materials/blank.material");

        Outcome withoutMaps = topic.run("fix", "--published", published("built"), "--dry-run");
        assertThat(withoutMaps.status()).isEqualTo(1);
        assertThat(withoutMaps.err())
                .contains("Maps/hill.map:2", "could mean either of those that have it [undecided]");

        assertThat(topic.succeed("fix", "--published", published("project")).out())
                .contains("material/blank: modifier 1 becomes 2");
        assertThat(topic.read("Materials/blank.material"))
                .contains("modifier: 1, front: wood", "modifier: 2, front: hill");
        assertThat(topic.read("Maps/wood.map")).contains("modifier: 1");
        assertThat(topic.read("Maps/hill.map")).contains("modifier: 2");
        assertBuildsValidFiles();
    }

    @Test
    void aTrackedFileThatOnlyTheOtherSideBuiltIsNoForeignEdit() {
        branch(true);
        main.withAnimation("wolf", 4, "bat@0").withTile("wood", 1, "layers: [wolf]");
        topic.withAnimation("ant", 4, "bat@1");
        merge();
        assertThat(topic.succeed("fix", "--keep", "animation/ant").out()).contains("animation/wolf: id 4 becomes 5");
        assertBuildsValidFiles();
    }

    @Test
    void byDefaultWhatWasLastBuiltHereKeepsItsId() {
        branch(false);
        main.withAnimation("ant", 4, "bat@0");
        topic.withAnimation("wolf", 4, "bat@1");
        merge();
        assertThat(topic.succeed("fix").out()).contains("animation/ant: id 4 becomes 5");
    }

    @Test
    void whatThePublishedFilesCannotTellApartIsNotGuessed() {
        branch(false);
        main.withAnimation("wolf", 4, "bat@0");
        topic.withAnimation("ant", 4, "bat@0");
        merge();
        Outcome outcome = topic.run("fix", "--published", published("built"));
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("say which with --keep");
        assertThat(topic.read("Animations/ant.anim")).contains("id: 4");
        assertThat(topic.read("Animations/wolf.anim")).contains("id: 4");
    }

    @Test
    void theIdOfWhatAFileManagerDeletedOnAnotherBranchStaysRetired() {
        branch(false);
        main.withAnimation("brief", 4, "bat@0").succeed("build");
        main.delete("Animations/brief.anim", "Animations/spare.anim");
        topic.replace("Animations/fly.anim", "200ms", "1s");
        assertThat(merge()).isEmpty();
        Project project = topic.open();
        project.apply(SheetEdits.createStills(project, List.of(new Ref("sprite", "bat@0"))));
        assertThat(topic.read("Animations/bat_0.anim")).contains("id: 5");
        assertBuildsValidFiles();
    }
}
