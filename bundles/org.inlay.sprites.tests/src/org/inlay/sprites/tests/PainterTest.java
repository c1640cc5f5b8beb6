package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.resolved.MapPainter;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.Size;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PainterTest {
    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root).withSheet("bat", 4, 1);
    }

    @Test
    void framesWithTheirOwnDurationsShowAsTheBuiltFileDoes() {
        folder.withAnimation("fly", 1, "bat@0, {sprite: bat@1, duration: 50ms}, {sprite: bat@2, duration: 0.1s}")
                .succeed("build");
        assertThat(folder.read(TestProject.ANIMATIONS))
                .contains("\"AnimationTimestep\":50000,\"Faces\":{\"South\":{\"SpriteIds\":[1,1,1,1,2,3,3]}}");
        Project project = folder.open();
        Animation fly = (Animation) project.get(new Ref("animation", "fly"));
        assertThat(IntStream.range(0, 8)
                        .map(step -> new SpritePainter(project)
                                .animation(fly, "Default", Facing.NORTH, step * 50_000L)
                                .argb(0, 0)))
                .containsExactlyElementsOf(IntStream.of(0, 0, 0, 0, 1, 2, 2, 0)
                        .mapToObj(TestProject::colourOf)
                        .toList());
    }

    @Test
    void onlyAPainterThatRemembersCutsASpriteOnce() {
        Project project = folder.open();
        Sprite sprite = (Sprite) project.get(new Ref("sprite", "bat@2"));
        List<SpritePainter> painters = List.of(SpritePainter.withSpriteCache(project), new SpritePainter(project));
        painters.forEach(painter -> painter.sprite(sprite));

        folder.write("Spritesheet/bat.png", ImageFiles.encodePng(Pixels.of(64, 16, (x, y) -> 0xFF123456)));
        project.refresh();
        assertThat(painters)
                .map(painter -> painter.sprite(sprite).argb(0, 0))
                .containsExactly(TestProject.colourOf(2), 0xFF123456);
    }

    @Test
    void aRepaintedImageShowsAfterARefresh() {
        Project project = folder.open();
        Sprite sprite = (Sprite) project.get(new Ref("sprite", "bat@2"));
        assertThat(new SpritePainter(project).sprite(sprite).argb(0, 0)).isEqualTo(TestProject.colourOf(2));
        folder.write("Spritesheet/bat.png", ImageFiles.encodePng(Pixels.of(64, 16, (x, y) -> 0xFF123456)));
        project.refresh();
        assertThat(new SpritePainter(project).sprite(sprite).argb(0, 0)).isEqualTo(0xFF123456);
    }

    @Test
    void aDanglingFrameIsAPlaceholder() {
        Project project = folder.withAnimation("fly", 1, "owl@0").open();
        SpritePainter painter = new SpritePainter(project);
        assertThat(painter.anyResource(project.get(new Ref("animation", "fly")), 0))
                .contains(new SpritePainter(project).placeholder());
        assertThat(painter.drewPlaceholder()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"sovereign-0.6, 2", "sovereign-main, 3"})
    void aCoveredTopIsObscuredAsItsEngineHasIt(String engine, int obscuredCell) {
        folder.replace("inlay.yaml", "tileSize: 32", "tileSize: 16").replace("inlay.yaml", "sovereign-0.6", engine);
        IntStream.range(0, 4).forEach(cell -> folder.withAnimation("a" + cell, cell + 1, "bat@" + cell));
        folder.withTile("top", 1, "layers: [a0], obscuredLayers: [a3]")
                .withTile("wall", 2, "N: wall, layers: [a1]", "layers: [a0]")
                .withTile("dark", 3, "layers: [a2]");
        Project project = folder.write(
                        "Materials/m.material",
                        "id: 2\nsubtypes: [{modifier: 0, top: top, front: wall, obscuredTop: dark}]")
                .open();
        BlockMap tower =
                Maps.ofBlocks(project, MapPaint.of(new Ref("material", "m")), new Size(1, 1), 2, (cell, level) -> true);
        assertThat(MapPainter.cutAway(new ResolvedMap(project, tower), 0, 0))
                .isEqualTo(Pixels.of(16, 32, (x, y) -> TestProject.colourOf(y < 16 ? obscuredCell : 1)));
    }

    @Test
    void aBlockIsItsTopAboveItsFront() {
        folder.replace("inlay.yaml", "tileSize: 32", "tileSize: 16")
                .withAnimation("a", 1, "bat@0")
                .withAnimation("b", 2, "bat@1");
        folder.withTile("a", 1, "layers: [a]")
                .withTile("b", 2, "layers: [a, b]")
                .write("Materials/m.material", "id: 2\nsubtypes: [{modifier: 0, top: a, front: b}]");
        Project project = folder.open();
        assertThat(new SpritePainter(project).anyResource(project.get(new Ref("material", "m")), 0))
                .contains(TestProject.image(1, 2));
    }
}
