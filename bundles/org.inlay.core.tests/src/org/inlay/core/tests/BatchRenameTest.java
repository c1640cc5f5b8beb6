package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Problem;
import org.inlay.refactoring.BatchRename;
import org.inlay.refactoring.RenamePattern;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatchRenameTest {
    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .withSheet("bat", 3, 1)
                .withAnimation("a1", 1, "bat@0")
                .withAnimation("a2", 2, "bat@1")
                .withAnimation("a3", 3, "bat@2")
                .withTile("sky", 1, "layers: [a1, a2, a3]");
    }

    @ParameterizedTest
    @CsvSource({
        "'', false, {name}_old, walk_left_old run_up_old",
        "walk, false, go, go_left run_up",
        "*_*, false, {2}_{1}, left_walk up_run",
        "*_up, false, step{nnn}, walk_left step007",
        "'', false, f{n}, f7 f8",
        "'.*', true, x{n}, x7 x8",
        "'^', true, big_, big_walk_left big_run_up",
        "'_(l)?', true, {1}$, walkl$eft run$up",
        "., false, x, walk_left run_up"
    })
    void aPatternMakesNames(String find, boolean isRegex, String replacement, String expected) {
        assertThat(new RenamePattern(find, isRegex, replacement, 7).apply(List.of("walk_left", "run_up")))
                .containsExactly(expected.split(" "));
    }

    @Test
    void aFaultyPatternIsExplained() {
        assertThatThrownBy(() -> new RenamePattern("(", true, "x", 1)).hasMessageContaining("no regular expression");
        assertThatThrownBy(() -> new RenamePattern("a*", false, "{2}", 1)).hasMessageContaining("1 wildcard");
        assertThatThrownBy(() -> new RenamePattern("", false, "{nmae}", 1))
                .hasMessageContaining("{nmae} means nothing");
    }

    @Test
    void clashesAreExplainedAndNothingIsWritten() {
        Map<String, String> before = folder.snapshot();
        assertThat(batch("", "a3", 1, "animation/a1").problems())
                .singleElement()
                .asString()
                .contains("animation/a3 has that name, and keeps it");
        assertThat(batch("", "a b/", 1, "animation/a1").problems()).hasSize(1);
        assertThat(batch("", "{n}", 1, "sprite/bat@2").problems())
                .singleElement()
                .asString()
                .contains("starts with a letter");
        assertThat(folder.run("rename-all", "animation/a1", "animation/a2", "--to", "same")
                        .toString())
                .contains("animation/a2 would get the same name");
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    /** The orders are a swap, a cycle of three, and chains in both directions. */
    @ParameterizedTest
    @CsvSource({"a2 a1 a3, 1", "a2 a3 a1, 1", "a1 a2 a3, 2", "a1 a2 a3, 0", "a3 a1 a2, 2"})
    void namesThatAreGivenUpCanBeTakenAndAllIsUndone(String order, int first) {
        List<String> old = List.of(order.split(" "));
        Map<Ref, Ref> expected = new HashMap<>();
        old.forEach(name ->
                expected.put(new Ref("animation", name), new Ref("animation", "a" + (first + old.indexOf(name)))));
        expected.entrySet().removeIf(rename -> rename.getKey().equals(rename.getValue()));
        Map<String, String> before = folder.snapshot();
        Project project = folder.open();
        ChangeSet changes = batch(
                        "",
                        "a{n}",
                        first,
                        old.stream().map(name -> "animation/" + name).toArray(String[]::new))
                .changes();
        changes.apply(project.folder());

        assertThat(project.moveTo(project.snapshot().refreshed()).renames()).isEqualTo(expected);
        List<String> now = Stream.of("a1", "a2", "a3")
                .map(name -> "a" + (first + old.indexOf(name)))
                .toList();
        assertThat(folder.read("Tiles/sky.tile")).contains(now.toString());
        for (int index = 0; index < now.size(); index++) {
            assertThat(folder.read("Animations/" + now.get(index) + ".anim"))
                    .isEqualTo(before.get("Animations/a" + (index + 1) + ".anim"));
        }

        changes.inverse().apply(project.folder());
        assertThat(folder.snapshot()).isEqualTo(before);
        Map<Ref, Ref> back = project.moveTo(project.snapshot().refreshed()).renames();
        expected.forEach((from, to) -> assertThat(back).containsEntry(to, from));
    }

    @Test
    void theExportLogGetsTheRenamesInAnOrderThatCanBeReplayed() {
        folder.write("exports.ids", "");
        folder.succeed("rename-all", "--type", "animation", "--find", "a*", "--to", "a{n}", "--start", "2");
        folder.succeed("rename-all", "animation/a3", "animation/a2", "--to", "a{n}", "--start", "2");
        assertThat(folder.read("exports.ids").lines())
                .containsExactly(
                        "renamed a3.anim a4.anim",
                        "renamed a2.anim a3.anim",
                        "renamed a1.anim a2.anim",
                        "renamed a2.anim ~a2.anim",
                        "renamed a3.anim a2.anim",
                        "renamed ~a2.anim a3.anim");
    }

    @Test
    void sheetsSwapWithTheirImagesAndSpritesAreNamedAlongWithThem() {
        folder.withSheet("x_y", 1, 1)
                .withSheet("y_x", 2, 1)
                .succeed("rename-all", "sheet/x_y", "sheet/y_x", "--find", "*_*", "--to", "{2}_{1}");
        assertThat(folder.pixels("Spritesheet/x_y.png")).isEqualTo(TestProject.image(2, 1));
        assertThat(folder.read("Spritesheet/x_y.yaml")).contains("x_y.png");

        folder.succeed("rename-all", "sheet/bat", "sprite/bat@0", "sprite/bat@1", "--to", "Wing{n}");
        folder.withAnimation("a1", 1, "Wing1@Wing2, Wing1@Wing3");
        folder.succeed("rename-all", "sprite/Wing1@1", "sprite/Wing1@0", "--to", "Wing{n}", "--start", "2");
        assertThat(folder.read("Animations/a1.anim")).contains("[Wing1@Wing3, Wing1@Wing2]");
        assertThat(folder.open().problems()).noneMatch(Problem::isError);
    }

    private BatchRename batch(String find, String replacement, int first, String... refs) {
        return new BatchRename(
                folder.open(),
                Stream.of(refs).map(text -> Ref.parse(text).orElseThrow()).toList(),
                new RenamePattern(find, false, replacement, first));
    }
}
