package org.inlay.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A clash that {@code fix} cannot settle with certainty stays, and each way out that its message names works. */
class UndecidedClashesTest extends TwoBranches {
    private static final String MATERIAL = "Materials/blank.material";
    private static final String SHEET = "Spritesheet/bat.sprites";

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aModifierThatMapsUseStaysWhileTheRestIsFixed(boolean byHand) {
        clashModifiers();
        String material = topic.read(MATERIAL);

        Outcome outcome = topic.run("fix", "--published", published("built"));
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).contains("tile/hill: id 1 becomes 2").doesNotContain("modifier");
        assertThat(outcome.err()).contains("give --published a checkout", "the modifier 2,");
        assertThat(topic.read(MATERIAL)).isEqualTo(material);
        assertThat(topic.read("ids.log")).doesNotContain("modifier 2");
        assertThat(topic.run("fix").status()).isEqualTo(1);
        assertThat(topic.problems()).singleElement().asString().endsWith("[id-clash]");

        if (byHand) {
            topic.replace(MATERIAL, "1, front: hill", "2, front: hill")
                    .replace("Maps/hill.map", "modifier: 1", "modifier: 2");
        } else {
            topic.succeed("fix", "--published", published("project"));
        }
        assertThat(topic.read(MATERIAL)).contains("1, front: wood", "2, front: hill");
        assertThat(topic.read("Maps/wood.map")).contains("modifier: 1");
        assertThat(topic.read("Maps/hill.map")).contains("modifier: 2");
        assertBuildsValidFiles();
    }

    @Test
    void aMapThatCannotBeReadHoldsTheModifierUp() {
        clashModifiers();
        topic.write("Maps/hill.map", "<<<<<<< ours\n" + topic.read("Maps/hill.map"));
        assertStays(
                MATERIAL, "Maps/hill.map:1:1: warning: this document may refer", "--published", published("project"));
    }

    @Test
    void aRenamedMapIsNotTakenForANewOne() {
        clashModifiers();
        topic.write("Maps/forest.map", topic.read("Maps/wood.map")).delete("Maps/wood.map");
        assertStays(MATERIAL, "Maps/forest.map:2", "--published", published("project"));
    }

    @Test
    void aModifierThatNothingUsesMovesUnlessEitherCouldBeThePublishedOne() {
        clashModifiers();
        topic.delete("Maps/hill.map", "Maps/wood.map");
        String material = topic.read(MATERIAL);
        topic.write(
                MATERIAL,
                material.replace("front: wood, top: wood", "front: wood, top: blank")
                        .replace("front: hill, top: hill", "front: hill, top: wood"));
        assertStays(MATERIAL, "which of them is published", "--published", published("built"));

        topic.write(MATERIAL, material).succeed("fix", "--published", published("built"));
        assertThat(topic.read(MATERIAL)).contains("1, front: wood", "2, front: hill");
    }

    @Test
    void theLastBuildDoesNotKnowWhatWasWrittenSince() {
        clashNumbers();
        topic.withAnimation("later", 4, "bat@3");
        assertStays(SHEET, "Animations/later.anim:5");
        assertThat(topic.read("Animations/later.anim")).contains("[bat@3]");
    }

    @Test
    void aNumberThatNothingUsesMoves() {
        clashNumbers();
        assertThat(topic.succeed("fix").out()).contains("sprite/bat@3: number 3 becomes 4");
        assertBuildsValidFiles();
    }

    @ParameterizedTest
    @CsvSource({"names,claw,name", "pivots,'1,2',pivot", "mirrors,9,mirrorId"})
    void aValueByNumberWaitsForACheckout(String section, String value, String attribute) {
        clashNumbers();
        topic.write(SHEET, topic.read(SHEET) + "  " + section + ":\n    3: " + value + "\n");
        assertStays(SHEET, "which of them has which " + attribute, "--published", published("built"));

        topic.succeed("fix", "--published", published("project"));
        assertThat(topic.read(SHEET)).contains("4: " + value).doesNotContain("3: " + value);
    }

    @Test
    void anEditByHandSettlesANumber() {
        clashNumbers();
        topic.withAnimation("later", 4, "bat@3");
        assertStays(SHEET, "by hand give what is not published the number 4");
        topic.write(
                SHEET,
                topic.read(SHEET)
                        .replace(
                                "{number: 3, count: 1, id: 4, row: 1, column: 2}",
                                "{number: 4, count: 1, id: 4, row: 1, column: 2}"));
        topic.replace("Animations/later.anim", "bat@3", "bat@4");
        assertThat(topic.succeed("fix", "--published", published("built")).out())
                .contains("sprite/bat@4: id 4 becomes 5");
        assertBuildsValidFiles();
    }

    @Test
    void oneNumberOfASheetMovesWhileAnotherStaysWithItsName() {
        branch(false);
        topic.write(
                SHEET,
                topic.read(SHEET) + "    - {number: 1, count: 2, id: 4, row: 1, column: 0}\n  names:\n    1: old\n");
        Outcome outcome = topic.run("fix");
        assertThat(outcome.out()).contains("sprite/bat@2: number 2 becomes 3");
        assertThat(outcome.err()).contains("the number 1 of sheet/bat is still taken", "the number 4,");
        assertThat(topic.read(SHEET)).contains("    1: old\n");
        assertThat(topic.problems()).singleElement().asString().contains("the number 1 is taken");
    }

    @Test
    void aSheetThatNamesOneNumberTwiceWaitsWhileOtherDocumentsAreFixed() {
        branch(false);
        topic.withSheet("ant", 1, 1)
                .write(
                        SHEET,
                        topic.read(SHEET)
                                + "    - {number: 1, count: 2, id: 3, row: 1, column: 0}\n  names:\n    1: old\n    1: new\n")
                .replace("Animations/fly.anim", "    South:", "    East: [bat@0]\n    West: {mirror: East}\n    South:")
                .withAnimation("twin", 3, "ant@0");
        assertStays(SHEET, "which of them has which name");
        assertThat(topic.read("Animations/twin.anim")).contains("id: 4");
    }

    @Test
    void referencesThatHaveShiftedWithinTheirListAreNotGuessed() {
        branch(false);
        addSprite(main, 1, "bat@3").replace("Animations/fly.anim", "[bat@0", "[bat@3");
        addSprite(topic, 2, "bat@3");
        merge();
        keepBothSides(SHEET);
        topic.replace("Animations/fly.anim", "[bat@3", "[bat@1, bat@3, bat@3");
        assertStays(SHEET, "Animations/fly.anim:5", "--published", published("project"));
    }

    @Test
    void aReferenceInAPublishedFurtherPhaseIsNotTakenForANewOne() {
        branch(false);
        addSprite(main, 1, "bat@3")
                .replace(
                        "Animations/fly.anim",
                        "phases:\n",
                        "phases:\n  Bite: {id: 4, frameTime: 1s, South: [bat@3]}\n");
        addSprite(topic, 2, "bat@3");
        merge();
        keepBothSides(SHEET);
        assertStays(SHEET, "Animations/fly.anim:3", "--published", published("built"));
        topic.succeed("fix", "--published", published("project"));
        assertThat(topic.read("Animations/fly.anim")).contains("[bat@3]");
    }

    @Test
    void oneSpriteWithTwoPivotsLosesNeither() {
        branch(false);
        addSprite(main, 1, "bat@3");
        topic.write(
                SHEET,
                main.read(SHEET)
                        + "    - {number: 3, count: 1, id: 4, row: 1, column: 1}\n  pivots:\n    3: 1,1\n    3: 2,2\n");
        assertStays(SHEET, "each gave it another pivot");
        topic.replace(SHEET, "    3: 1,1\n", "").succeed("fix");
        assertThat(topic.read(SHEET)).containsOnlyOnce("number: 3").contains("3: 2,2");
    }

    @Test
    void aShorterRivalIsNotThePublishedOneForBeingShorter() {
        branch(false);
        main.withAnimation("wolf", 4, "bat@0");
        topic.withAnimation("ant", 4, "bat@0, bat@1");
        merge();
        topic.withAnimation("wolf", 4, "bat@0, bat@1, bat@2");
        assertStays("Animations/wolf.anim", "say which with --keep", "--published", published("built"));
        assertThat(topic.succeed("fix", "--keep", "animation/wolf").out()).contains("animation/ant: id 4 becomes 5");
    }

    @Test
    void rivalsThatTheLastBuildCannotTellApartAreNotSortedByName() {
        branch(false);
        main.withAnimation("ant", 4, "bat@0");
        topic.withAnimation("wolf", 4, "bat@0");
        merge();
        assertStays("Animations/wolf.anim", "the last built animation#4 could be any of");
    }

    @Test
    void aPlaceholderInThePublishedFilesIsNobodysId() {
        branch(false);
        main.withTile("gone", 1, "layers: [fly]").succeed("build");
        main.succeed("delete", "tile/gone");
        topic.withAnimation("ant", 4, "bat@0").withAnimation("wolf", 4, "bat@1");
        assertThat(topic.succeed("fix", "--published", published("built")).out())
                .contains("animation/wolf: id 4 becomes 5");
    }

    private void clashModifiers() {
        branch(false);
        for (TestProject side : List.of(main, topic)) {
            String name = side == main ? "wood" : "hill";
            side.withTile(name, 1, "layers: [" + (side == main ? "fly" : "rest") + "]")
                    .write("Maps/" + name + ".map", "size: 1x1\nlegend: [{symbol: a, material: blank, modifier: 1}]\n")
                    .write(
                            MATERIAL,
                            side.read(MATERIAL) + "  - {modifier: 1, front: " + name + ", top: " + name + "}\n");
        }
        merge();
        keepBothSides(MATERIAL);
    }

    private void clashNumbers() {
        branch(false);
        addSprite(main, 1, "bat@3");
        addSprite(topic, 2, "bat@3");
        merge();
        keepBothSides(SHEET);
    }

    private void assertStays(String file, String message, String... arguments) {
        String before = topic.read(file);
        Outcome outcome = topic.run("fix", arguments);
        assertThat(outcome.status()).as(outcome.out()).isEqualTo(1);
        assertThat(outcome.err()).contains(message, "[undecided]");
        assertThat(topic.read(file)).isEqualTo(before);
        assertThat(topic.problems()).anyMatch(line -> line.endsWith("-clash]"));
    }
}
