package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.inlay.core.Fix;
import org.inlay.core.Project;
import org.inlay.core.problems.Problem;
import org.inlay.refactoring.Fixes;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixesTest {

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root).withSheet("bat", 2, 1).withAnimation("flying", 1, "bat@0");
        folder.succeed("build");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            unknown-reference | Tiles/t.tile         | {id: 1, contexts: [{layers: [fyling]}]}                                     | Change fyling to flying
            unknown-reference | Animations/a.anim    | {id: 2, phases: {Default: {frameTime: 1s, South: [bta@1]}}}                 | Change bta@1 to bat@1
            dangling-id       | Tiles/t.tile         | {id: 1, contexts: [{layers: ["animation#1"]}]}                              | Change animation#1 to flying
            missing-id        | Tiles/t.tile         | {contexts: [{layers: [flying]}]}                                            | Give tile/t the next free id
            bad-id            | Tiles/t.tile         | {id: -4, contexts: [{layers: [flying]}]}                                    | Give tile/t the next free id
            id-clash          | Tiles/t.tile         | {id: 0, contexts: [{layers: [flying]}]}                                     | Give tile/blank the next free id
            id-gap            | Tiles/t.tile         | {id: 4, contexts: [{layers: [flying]}]}                                     | Retire the ids that are skipped
            no-default-context| Tiles/t.tile         | {id: 1, contexts: [{N: t, layers: [flying]}]}                               | Add a default context
            no-default-context| Tiles/t.tile         | {id: 1}                                                                     | Add a default context
            duplicate-context | Tiles/t.tile         | {id: 1, contexts: [{layers: [flying]}, {layers: [blank]}]}                  | Remove the context
            no-layers         | Tiles/t.tile         | {id: 1, contexts: [{N: t}, {layers: [blank]}]}                              | Remove the context
            no-default-phase  | Animations/a.anim    | {id: 2, phases: {Moving: {frameTime: 1s, South: [bat@1]}}}                  | Make Moving the Default phase too
            no-south          | Animations/a.anim    | {id: 2, phases: {Default: {frameTime: 1s, East: [bat@1]}}}                  | Use the East frames for South too
            no-frames         | Animations/a.anim    | {id: 2, phases: {Default: {frameTime: 1s, South: [bat@1], East: []}}}       | Remove East
            frame-time        | Animations/a.anim    | {id: 2, phases: {Default: {South: [bat@1]}}}                                | Set the frame time to 200ms
            modifier-position | Materials/m.material | {id: 2, subtypes: [{modifier: 0, engineLabel: 7, front: blank, top: blank}]}| Label the subtypes of material/m by their positions
            cell-size-changed | Spritesheet/bat.yaml | {Filename: bat.png, SpriteWidth: 8, SpriteHeight: 8, License: x}            | Go back to cells of 16x16
            cell-size-changed | Spritesheet/bat.yaml | {Filename: bat.png, SpriteWidth: 8, SpriteHeight: 8, License: x}            | Keep cells of 8x8, and each sprite's row and column
            outside-grid      | Spritesheet/bat.sprites | {sprites: {runs: [{number: 0, count: 3, id: 1, row: 0, column: 0}]}}     | Delete the sprites that are outside the image
            shared-cell       | Spritesheet/bat.sprites | {sprites: {runs: [{number: 0, id: 1, row: 0, column: 0}, {number: 1, id: 2, row: 0, column: 0}]}} | Delete sprite/bat@1
            unknown-pin       | inlay.yaml           | {format: 1, engine: sovereign-0.6, pinned: [tile/none, tile/blank]}         | Remove the pins that lead nowhere
            """)
    void eachFixLeavesNoProblem(String rule, String path, String text, String label) {
        Project project = folder.write(path, text + "\n").open();
        Problem problem = project.problems().stream()
                .filter(found -> found.rule().equals(rule))
                .findFirst()
                .orElseThrow();
        List<Fix> fixes = Fixes.of(project, problem);
        assertThat(fixes).extracting(Fix::label).contains(label);
        project.apply(fixes.stream()
                .filter(fix -> fix.label().equals(label))
                .findFirst()
                .orElseThrow()
                .changes(project));
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void aMisplacedSheetGoesHome() {
        Project project = folder.write("Art/bat.sprites", folder.read("Spritesheet/bat.sprites"))
                .delete("Spritesheet/bat.sprites")
                .open();
        project.apply(project.problems().stream()
                .flatMap(problem -> Fixes.of(project, problem).stream())
                .findFirst()
                .orElseThrow()
                .changes(project));
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void anotherSpritesNumberIsNoSpellingFix() {
        Project project = folder.withAnimation("a", 2, "bat@7").open();
        assertThat(Fixes.of(project, project.problems().get(0))).isEmpty();
    }

    @Test
    void theCommandAppliesWhatIsSafeAndListsTheRest() {
        folder.write("Tiles/a.tile", "contexts: [{layers: [flying]}]\n")
                .write("Tiles/b.tile", "contexts: [{layers: [fyling]}]\n");
        Outcome outcome = folder.run("fix");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).contains("tile/a", "tile/b");
        assertThat(outcome.err()).contains("[unknown-reference]");
        assertThat(folder.read("Tiles/b.tile")).isEqualTo("id: 2\ncontexts: [{layers: [fyling]}]\n");
    }

    @Test
    void runsThatAreOutOfOrderCanStillBeChanged() {
        folder.write("Spritesheet/bat.sprites", """
                # by hand
                sprites:
                  runs:
                    - {number: 5, id: 2, row: 0, column: 1}
                    - {number: 0, id: 1, row: 0, column: 0}
                """);
        folder.succeed("recut", "sheet/bat", "8x8", "--anchor", "pixels");
        assertThat(folder.read("Spritesheet/bat.sprites"))
                .contains("# by hand", "{number: 5, count: 1, id: 2, row: 0, column: 2}");
    }
}
