package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.values.Flip;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Previews show translucent colour as the engine does, and all else keeps the true pixels. */
class TranslucencyTest {
    private static final int GLASS = 0x80FF8040;

    @ParameterizedTest
    @CsvSource({"none, 80ff8040", "sovereign-0.6, 80804020"})
    void onlyPreviewsFollowTheEngine(String engine, String shown, @TempDir Path root) {
        TestProject folder = TestProject.blank(root.resolve("Data"), engine)
                .withSheet("glass", 1, 1)
                .write(
                        "Spritesheet/glass.png",
                        ImageFiles.encodePng(Pixels.of(TestProject.CELL, TestProject.CELL, (x, y) -> GLASS)))
                .withAnimation("pane", 1, "glass@0");
        for (String ref : List.of("sheet/glass", "sprite/glass@0", "animation/pane")) {
            folder.succeed("render", ref, "--out", "../shown.png");
            assertThat(Integer.toHexString(
                            new TestProject(root).pixels("shown.png").argb(0, 0)))
                    .as(ref)
                    .isEqualTo(shown);
        }
        Project project = folder.open();
        Sheet sheet = (Sheet) project.get(new Ref("sheet", "glass"));
        Sprite sprite = sheet.getSprites().get(0);
        MapArt preview = MapArt.forPreview(project);
        MapArt plain = new MapArt(project);
        assertThat(Integer.toHexString(
                        preview.unflipped(preview.of(sprite, Flip.NONE), 0).argb(0, 0)))
                .isEqualTo(shown);
        assertThat(List.of(
                        new SpritePainter(project).sprite(sprite),
                        new SpritePainter(project).sheet(sheet),
                        plain.unflipped(plain.of(sprite, Flip.NONE), 0)))
                .extracting(pixels -> pixels.argb(0, 0))
                .containsOnly(GLASS);
    }
}
