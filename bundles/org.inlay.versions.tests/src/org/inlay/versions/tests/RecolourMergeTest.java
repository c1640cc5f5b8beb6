package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.inlay.core.Ref;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.recolour.ColourTable;
import org.inlay.sprites.recolour.Recolour;
import org.inlay.sprites.values.Colour;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Both branches change the source of the recolour {@code owl}, and bring that up to date before they commit. */
class RecolourMergeTest {
    private static final String BAT = "Spritesheet/bat.png";
    private static final String OWL = "Spritesheet/owl.png";
    private static final String FLY = BranchedRepository.FLY;
    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;
    private static final int BLUE = 0xff0000ff;
    private static final int WHITE = 0xffffffff;

    private BranchedRepository repository;
    private TestProject data;
    private String copy;

    @BeforeEach
    void recolour(@TempDir Path root) {
        repository = new BranchedRepository(root, project -> {
            paint(project, BAT, 3, RED);
            project.succeed("fix");
            Recolour.create(
                            project.open(),
                            new Ref("sheet", "bat"),
                            "owl",
                            new ColourTable(Map.of(Colour.parse("#ff0000"), Colour.parse("#0000ff"))))
                    .apply(project.open().folder());
        });
        data = repository.data;
        copy = data.snapshot().keySet().stream()
                .filter(path -> path.endsWith(".anim") && path.contains("owl"))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void editsToDifferentThingsRaiseNoConflict() {
        repository
                .on("side", own -> paint(own, BAT, 0, RED).replace(FLY, "bat@1", "bat@1, bat@2"))
                .on("main", own -> paint(own, BAT, 1, GREEN).replace(FLY, "200ms", "90ms"))
                .stop("merge", "side");
        repository.finish();
        renew();
        assertThat(List.of(colourOf(0), colourOf(1))).containsExactly(BLUE, GREEN);
        assertThat(data.read(copy)).contains("90ms", "owl@2");
    }

    @Test
    void aConflictInTheSourceIsAskedOnce() {
        repository
                .on("side", own -> paint(own, BAT, 0, RED).replace(FLY, "200ms", "50ms"))
                .on(
                        "main",
                        own -> paint(paint(own, BAT, 0, GREEN), BAT, 1, GREEN).replace(FLY, "200ms", "90ms"))
                .stop("merge", "side");
        assertThat(data.run("merge", "--format", "json").json().get("conflicts").items())
                .extracting(conflict -> conflict.get("ref").text())
                .containsExactlyInAnyOrder("sheet/bat", "animation/fly");
        repository.finish("--theirs", "all");
        renew();
        assertThat(List.of(colourOf(0), colourOf(1))).containsExactly(BLUE, GREEN);
        assertThat(data.read(copy)).contains("50ms");
    }

    @Test
    void handWorkOnTheRecolourIsKept() {
        repository
                .on("side", own -> paint(own, BAT, 0, RED).replace(FLY, "bat@1", "bat@1, bat@2"))
                .commit(own -> paint(own, OWL, 1, WHITE).replace(copy, "owl@0", "owl@3"))
                .on("main", own -> paint(own, BAT, 1, GREEN).replace(FLY, "200ms", "90ms"))
                .stop("merge", "side");
        repository.finish();
        data.succeed("fix");
        assertThat(colourOf(1)).isEqualTo(WHITE);
        assertThat(data.read(copy)).contains("90ms", "owl@3", "owl@2");
        assertThat(data.problems()).anyMatch(problem -> problem.contains("painted on"));
    }

    private void renew() {
        assertThat(data.problems()).noneMatch(problem -> problem.contains("painted on"));
        data.succeed("fix");
        assertThat(data.problems()).noneMatch(problem -> problem.contains("out of date"));
    }

    private int colourOf(int column) {
        Pixels image = data.pixels(OWL);
        return image.argb(column * image.width() / 4, 0);
    }

    /** Paints the first pixel of a cell in the top row. */
    private static TestProject paint(TestProject project, String path, int column, int colour) {
        Pixels old = project.pixels(path);
        return project.write(
                path,
                ImageFiles.encodePng(Pixels.of(
                        old.width(),
                        old.height(),
                        (x, y) -> x == column * old.width() / 4 && y == 0 ? colour : old.argb(x, y))));
    }
}
