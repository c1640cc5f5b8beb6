package org.inlay.assets.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.inlay.assets.AssetEdits;
import org.inlay.assets.SpritesheetImage;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Size;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Spritesheet assets that start from an image file. */
class SpritesheetImageTest {
    private TestProject work;
    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        work = new TestProject(root);
        folder = TestProject.copyOf(Samples.own("Data"), root.resolve("Data"));
    }

    @Test
    void imagesOfOneNameAndAnyFormatEachGetASheet() throws IOException {
        Pixels picture = Pixels.of(60, 20, (x, y) -> 0xFF000000 | x << 8 | y);
        BufferedImage bitmap = new BufferedImage(60, 20, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 60 * 20).forEach(at -> bitmap.setRGB(at % 60, at / 60, at % 60 << 8 | at / 60));
        ImageIO.write(bitmap, "bmp", work.root().resolve("hero.bmp").toFile());
        work.write("hero.png", AssetFixtures.png(40, 20, -1));
        byte[] existing = folder.bytes("Spritesheet/hero.png");

        add("hero.bmp", "hero.png");
        assertThat(folder.pixels("Spritesheet/hero_2.png")).isEqualTo(picture);
        assertThat(folder.bytes("Spritesheet/hero_3.png")).isEqualTo(work.bytes("hero.png"));
        assertThat(folder.bytes("Spritesheet/hero.png")).isEqualTo(existing);
        assertThat(folder.read("Assets/hero_2.asset")).contains("sheet: hero_2");
        assertThat(folder.open().resolve(new Ref("sprite", "hero_2@2"))).isPresent();
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void anImageInTheProjectIsNotCopiedIfItIsInPlaceOrHasASheet() {
        folder.write("Spritesheet/loose.png", AssetFixtures.png(40, 20, -1));
        add("Data/Spritesheet/loose.png", "Data/Spritesheet/terrain.png");
        assertThat(folder.read("Assets/loose.asset")).contains("sheet: loose");
        assertThat(folder.read("Assets/terrain.asset")).contains("sheet: terrain");
        assertThat(folder.snapshot()).doesNotContainKeys("Spritesheet/loose_2.png", "Spritesheet/terrain_2.png");
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void aFileThatIsNoImageIsNamed() {
        assertThatThrownBy(() -> add("Data/Assets/chime.wav"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("chime.wav");
    }

    private void add(String... files) {
        Project project = folder.open();
        Draft draft = project.draft();
        for (String file : files) {
            AssetEdits.addSpritesheet(
                    draft,
                    SpritesheetImage.read(project, work.root().resolve(file)),
                    new Size(20, 20),
                    new AssetEdits.AssetMetadata("Hero", Map.of(), "Us", "CC0-1.0"));
        }
        draft.changes("Add").apply(project.folder());
    }
}
