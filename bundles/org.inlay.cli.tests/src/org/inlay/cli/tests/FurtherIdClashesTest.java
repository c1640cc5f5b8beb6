package org.inlay.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.inlay.core.Fix;
import org.inlay.core.Project;
import org.inlay.refactoring.Fixes;
import org.inlay.testkit.Git;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ids of mirror images and of further phases stay with whatever is published. */
class FurtherIdClashesTest extends TwoBranches {

    static Stream<Arguments> pairs() {
        List<String> pairs = List.of(
                "mirror ant@0;mirror wolf@0",
                "mirror ant@0;mirror ant@1",
                "mirror ant@0;sheet zoo",
                "mirror wolf@0;sheet ape",
                "phase fly;phase rest",
                "phase fly;animation zoo",
                "phase rest;animation ape");
        return pairs.stream()
                .map(pair -> pair.split(";"))
                .flatMap(pair -> Stream.of("project", "built", "last")
                        .flatMap(form ->
                                Stream.of(Arguments.of(pair[0], pair[1], form), Arguments.of(pair[1], pair[0], form))));
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void thePublishedOneKeepsItsId(String ours, String theirs, String form) {
        branchWithSheets();
        // The last build is that of the branch that is merged into.
        TestProject publisher = form.equals("last") ? topic : main;
        add(publisher, ours, "fly", "bat@2");
        String mover = add(publisher == main ? topic : main, theirs, "rest", "ant@1");
        assertThat(merge()).allMatch(path -> path.equals("Spritesheet/ant.sprites"));
        keepBothSides("Spritesheet/ant.sprites");

        Outcome outcome =
                form.equals("last") ? topic.succeed("fix") : topic.succeed("fix", "--published", published(form));
        assertThat(outcome.out().lines().filter(line -> line.contains("becomes")))
                .singleElement()
                .asString()
                .startsWith(mover + ": id ");
        topic.succeed("build");
        assertThat(topic.problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"project", "built"})
    void aPhaseKeepsItsIdAfterItsAnimationWasRenamedAndItWasEdited(String form) {
        branchWithSheets();
        add(main, "phase rest", "rest", "bat@2");
        add(topic, "phase fly", "fly", "ant@1");
        merge();
        topic.write("Animations/sleep.anim", topic.read("Animations/rest.anim").replace("[bat@2]", "[bat@0, bat@2]"))
                .delete("Animations/rest.anim");
        assertThat(topic.succeed("fix", "--published", published(form)).out())
                .contains("animation/fly (Bite): id 4 becomes 5");
    }

    @Test
    void phasesThatAreBuiltAlikeAreLeftToTheUser() {
        branchWithSheets();
        add(main, "phase rest", "rest", "bat@2");
        add(topic, "phase fly", "fly", "bat@2");
        merge();
        Map<String, String> before = topic.snapshot();
        assertThat(topic.run("fix", "--published", published("built")).err()).contains("say which with --keep");
        assertThat(topic.snapshot()).isEqualTo(before);

        Project project = topic.open();
        assertThat(project.problems().stream()
                        .flatMap(problem -> Fixes.of(project, problem).stream())
                        .map(Fix::label))
                .containsExactly(
                        "Give animation/fly (Bite) the next free id", "Give animation/rest (Bite) the next free id");
        assertThat(topic.succeed("fix", "--keep", "animation/rest").out())
                .contains("animation/fly (Bite): id 4 becomes 5");
    }

    @ParameterizedTest
    @CsvSource({"project,'3: 5;3: 6'", "project,'3: 6;3: 5'", "built,'3: 5;3: 6'", "built,'3: 6;3: 5'"})
    void aSpriteThatBothSidesMadeAndMirroredKeepsThePublishedMirrorId(String form, String mirrors) {
        branch(false);
        add(addSprite(main, 1, "bat@3"), "mirror bat@3", "fly", "");
        String sheet = main.read("Spritesheet/bat.sprites");
        topic.write(
                "Spritesheet/bat.sprites",
                sheet.replace("  mirrors:", "    - {number: 3, count: 1, id: 4, row: 1, column: 1}\n  mirrors:")
                        .replace("3: 5", mirrors.replace(";", "\n    ")));
        assertThat(topic.succeed("fix", "--published", published(form)).out()).contains("mirrorId 6 becomes 5");
        assertThat(topic.read("Spritesheet/bat.sprites")).isEqualTo(sheet);
    }

    private void branchWithSheets() {
        branch(false);
        Git.commit(main.withSheet("ant", 2, 1).withSheet("wolf", 1, 1));
        Git.git(topic, "pull");
        topic.succeed("build");
    }

    /** Adds something that takes the next id, and gives its name as {@code fix} prints it. */
    private static String add(TestProject side, String what, String host, String frame) {
        String name = what.split(" ")[1];
        String shown =
                switch (what.split(" ")[0]) {
                    case "mirror" -> {
                        side.replace(
                                "Animations/" + host + ".anim",
                                "    South:",
                                "    East: [" + name + "]\n    West: {mirror: East}\n    South:");
                        yield "sprite/" + name + " (mirrorId)";
                    }
                    case "phase" -> {
                        side.replace(
                                "Animations/" + name + ".anim",
                                "phases:\n",
                                "phases:\n  Bite: {frameTime: 200ms, South: [" + frame + "]}\n");
                        yield "animation/" + name + " (Bite)";
                    }
                    case "sheet" -> {
                        side.withSheet(name, 1, 1);
                        yield "sprite/" + name + "@0";
                    }
                    default -> {
                        side.withAnimation(name, 4, frame);
                        yield "animation/" + name;
                    }
                };
        side.succeed("fix");
        return shown;
    }
}
