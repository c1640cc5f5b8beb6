package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Sheets;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both branches import one source again, or publish one tileset again. */
class ReimportMergeTest {
    private static final String SHEET = "Spritesheet/imp.png";
    private static final String TILES = "Assets/floor.png";

    @TempDir
    Path root;

    /** The frames lie in the project, in a folder that sorts before the sheet. */
    private BranchedRepository withImportedFrames() {
        return new BranchedRepository(root, data -> {
            IntStream.range(0, 3).forEach(frame -> paintFrame(data, frame, frame));
            assertThat(Outcome.of(root, "import", "images", "Data/Art/imp", "Data")
                            .status())
                    .isZero();
        });
    }

    @Test
    void otherFramesOfOneSourceRaiseNoConflict() {
        BranchedRepository repository = withImportedFrames()
                .on("side", data -> paintFrame(data, 0, 4).succeed("reimport"))
                .on("main", data -> paintFrame(data, 1, 5).succeed("reimport"));
        repository.stop("merge", "side");
        repository.finish();
        TestProject data = repository.data;
        assertThat(data.read("Spritesheet/imp.sprites")).contains("imageHash: " + Sheets.hash(data.bytes(SHEET)));
        assertThat(data.problems()).anyMatch(problem -> problem.contains("[stale-import]"));
        paintFrame(paintFrame(data, 0, 6), 1, 7).succeed("reimport");
        assertThat(data.problems()).allMatch(problem -> problem.contains("[no-license]"));
        assertThat(colours(data, SHEET)).contains(TestProject.colourOf(6), TestProject.colourOf(7));
    }

    @Test
    void aRepaintThatOneSideHasNotRecordedIsStillNoticed() {
        BranchedRepository repository =
                withImportedFrames().on("side", data -> paintFrame(data, 0, 4).succeed("reimport"));
        Diffs.commit(Diffs.repaint(repository.data, SHEET, 0), "Paint");
        repository
                .on("main", data -> paintFrame(data, 1, 5).succeed("reimport"))
                .stop("merge", "side");
        repository.finish();
        assertThat(repository.data.read("Spritesheet/imp.sprites"))
                .contains("imageHash")
                .doesNotContain(Sheets.hash(repository.data.bytes(SHEET)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--ours", "--theirs"})
    void aFrameThatWasChosenDoesNotCountAsPaintedByHand(String side) {
        BranchedRepository repository = withImportedFrames()
                .on("side", data -> paintFrame(data, 0, 4).succeed("reimport"))
                .on("main", data -> paintFrame(data, 0, 5).succeed("reimport"));
        repository.stop("merge", "side");
        TestProject data = repository.data;
        assertThat(data.run("merge", "--format", "json").json().get("conflicts").items())
                .allMatch(conflict -> conflict.get("file").text().endsWith(".png"));
        repository.finish(side, "all");
        paintFrame(data, 0, 6).succeed("reimport");
        assertThat(colours(data, SHEET)).contains(TestProject.colourOf(6));
    }

    @Test
    void otherCellsOfOneImportedRowDoNotCountAsPaintedByHand() {
        BranchedRepository repository = new BranchedRepository(root, data -> {
                    data.write("../tiles.png", ImageFiles.encodePng(TestProject.image(4, 1)));
                    writeMap(data, "1,1,1,1");
                    assertThat(Outcome.of(root, "import", "tiled", "town.tmx", "Data")
                                    .status())
                            .isZero();
                })
                .on("side", data -> writeMap(data, "2,1,1,1").succeed("reimport"))
                .on("main", data -> writeMap(data, "1,1,1,2").succeed("reimport"));
        repository.stop("merge", "side");
        writeMap(repository.data, "2,1,1,2");
        repository.git("add", "town.tmx");
        repository.finish();
        writeMap(repository.data, "3,1,1,3").succeed("reimport");
        assertThat(repository.data.problems()).allMatch(problem -> problem.contains("[no-license]"));
    }

    private BranchedRepository withPublishedTileset() {
        return new BranchedRepository(
                root,
                data -> data.write("inlay.yaml", data.read("inlay.yaml") + "assets:\n  types: [Decor]\n")
                        .write(TILES, ImageFiles.encodePng(TestProject.image(4, 1)))
                        .write("Assets/floor.asset", "type: Decor\nsource: floor.png\ntileset:\n  tile: 16x16\n")
                        .succeed("publish", "asset/floor"));
    }

    @Test
    void aTilesetThatBothSidesPublishedCanBePublishedAgain() {
        BranchedRepository repository =
                withPublishedTileset().on("side", data -> publish(data, 0)).on("main", data -> publish(data, 1));
        repository.stop("merge", "side");
        repository.finish();
        publish(repository.data, 2);
        assertThat(colours(repository.data, "Spritesheet/floor.png")).hasSize(7);
    }

    @Test
    void aDisputedTileIsAskedOnce() {
        BranchedRepository repository = withPublishedTileset()
                .on("side", data -> publish(data, 0))
                .on("main", data -> publish(data, 0, 0xFF00));
        repository.stop("merge", "side");
        assertThat(repository
                        .data
                        .run("merge", "--format", "json")
                        .json()
                        .get("conflicts")
                        .items())
                .extracting(conflict -> conflict.get("file").text())
                .containsExactly(TILES);
        repository.finish("--theirs", "all");
        repository.data.succeed("publish", "asset/floor");
        assertThat(repository.data.pixels("Spritesheet/floor.png")).isEqualTo(repository.data.pixels(TILES));
    }

    @Test
    void handWorkOnAPublishedSheetIsStillProtected() {
        BranchedRepository repository = withPublishedTileset()
                .on("side", data -> Diffs.repaint(publish(data, 0), "Spritesheet/floor.png", 3))
                .on("main", data -> publish(data, 1));
        repository.stop("merge", "side");
        repository.finish();
        assertThat(repository.data.run("publish", "asset/floor").err()).contains("has been changed since");
    }

    private static TestProject publish(TestProject data, int tile) {
        return publish(data, tile, 0xFF);
    }

    /** Flips some bits of a tile's first pixel, and publishes the tileset. */
    private static TestProject publish(TestProject data, int tile, int bits) {
        Pixels old = data.pixels(TILES);
        data.write(
                        TILES,
                        ImageFiles.encodePng(Pixels.of(
                                old.width(),
                                old.height(),
                                (x, y) -> old.argb(x, y) ^ (x == tile * TestProject.CELL && y == 0 ? bits : 0))))
                .succeed("publish", "asset/floor");
        return data;
    }

    private static TestProject paintFrame(TestProject data, int frame, int colour) {
        return data.write(
                "Art/imp/imp_" + frame + ".png",
                ImageFiles.encodePng(
                        Pixels.of(TestProject.CELL, TestProject.CELL, (x, y) -> TestProject.colourOf(colour))));
    }

    private static TestProject writeMap(TestProject data, String cells) {
        return data.write("../town.tmx", """
                <map version="1.10" orientation="orthogonal" width="4" height="1" tilewidth="16" tileheight="16">
                  <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="4" columns="4">
                    <image source="tiles.png" width="64" height="16"/>
                  </tileset>
                  <layer id="1" name="Ground" width="4" height="1"><data encoding="csv">%s</data></layer>
                </map>
                """.formatted(cells));
    }

    private static Set<Integer> colours(TestProject data, String path) {
        Pixels image = data.pixels(path);
        return IntStream.range(0, image.width() * image.height())
                .mapToObj(at -> image.argb(at % image.width(), at / image.width()))
                .collect(Collectors.toSet());
    }
}
