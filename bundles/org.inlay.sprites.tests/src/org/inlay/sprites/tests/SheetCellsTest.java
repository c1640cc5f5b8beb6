package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drawing from more sheets than stay decoded. */
class SheetCellsTest {
    @TempDir
    private Path scratch;

    @Test
    void compressedCellsOutlastTheImageAndFollowARepaint() {
        TestProject folder = TestProject.blank(scratch, "none").withSheet("bat", 3, 2);
        byte[] large = StreamingPngWriter.encode(Pixels.transparent(4096, 4096));
        List<String> fillers = List.of("a", "b", "c");
        fillers.forEach(name -> folder.write("Spritesheet/" + name + ".png", large)
                .write(
                        "Spritesheet/" + name + ".yaml",
                        "Filename: " + name + ".png\nSpriteWidth: 32\nSpriteHeight: 32\n"));
        Project project = folder.aged().open();
        Stream.concat(Stream.of("bat"), fillers.stream())
                .forEach(name -> SheetImages.of(project).image((Sheet) project.get(new Ref("sheet", name))));
        assertThat(draw(project, 0)).isEqualTo(filled(TestProject.colourOf(0)));

        folder.delete("Spritesheet/bat.png");
        assertThat(draw(project, 4)).as("with the deletion still unseen").isEqualTo(filled(TestProject.colourOf(4)));

        folder.write("Spritesheet/bat.png", StreamingPngWriter.encode(Pixels.of(48, 32, (x, y) -> 0x80123456)));
        project.refresh();
        assertThat(draw(project, 4)).isEqualTo(filled(0x80123456));
        assertThat(draw(project, 5)).isEqualTo(filled(0x80123456));
    }

    private static Pixels draw(Project project, int number) {
        return SpritePainter.withSpriteCache(project).sprite((Sprite) project.get(new Ref("sprite", "bat@" + number)));
    }

    private static Pixels filled(int colour) {
        return Pixels.of(TestProject.CELL, TestProject.CELL, (x, y) -> colour);
    }
}
