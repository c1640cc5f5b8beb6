package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Problem;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThumbnailsTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root);
    }

    @Test
    void aSheetOfFiguresShowsOneAndASheetOfTilesAFew() {
        folder.withSheet("tiles", 40, 40).withSheet("figures", 20, 20);
        Pixels figures = Pixels.of(320, 320, (x, y) -> x > 16 && x % 16 > 3 && x % 16 < 12 && y % 16 > 3 ? RED : 0);
        folder.write("Spritesheet/figures.png", ImageFiles.encodePng(figures));

        assertThat(thumbnail("sheet", "figures")).isEqualTo(Pixels.of(8, 12, (x, y) -> RED));
        assertThat(thumbnail("sheet", "tiles"))
                .isEqualTo(TestProject.image(40, 40).crop(0, 0, 96, 96));
    }

    @Test
    void aLargeMapShowsWhatStandsOutFromItsGround() {
        folder.withSheet("ground", 2, 1)
                .replace(
                        "Spritesheet/ground.yaml",
                        "SpriteWidth: 16\nSpriteHeight: 16",
                        "SpriteWidth: 32\nSpriteHeight: 32")
                .replace("Spritesheet/ground.sprites", "16x16", "32x32")
                .write(
                        "Spritesheet/ground.png",
                        ImageFiles.encodePng(Pixels.of(64, 32, (x, y) -> x < 32 ? GREEN : RED)))
                .withAnimation("grass", 1, "ground@0")
                .withAnimation("roof", 2, "ground@1");
        String rows = IntStream.range(0, 256)
                .mapToObj(row -> "        - r g*199 " + (row >= 40 && row < 48 ? "r" : "g") + "*8 g*48\n")
                .collect(Collectors.joining());
        folder.write(
                "Maps/plain.map",
                "size: 256x256\nlegend: [{symbol: g, animation: grass}, {symbol: r, animation: roof}]\nlayers:\n  - tiles:\n      name: Ground\n      rows:\n"
                        + rows);

        assertThat(folder.open().problems()).noneMatch(Problem::isError);
        Pixels picture = thumbnail("map", "plain").scaled(16, 16);
        assertThat(List.of(picture.argb(5, 5), picture.argb(10, 10), picture.argb(0, 0)))
                .containsExactly(RED, RED, GREEN);
    }

    private Pixels thumbnail(String type, String name) {
        Project project = folder.open();
        return project.types()
                .get(type)
                .renderer()
                .orElseThrow()
                .drawThumbnail(project, project.get(new Ref(type, name)), 0);
    }
}
