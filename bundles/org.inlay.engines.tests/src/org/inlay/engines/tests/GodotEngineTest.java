package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.inlay.assets.AssetSources;
import org.inlay.assets.TilesetImages;
import org.inlay.assets.model.Asset;
import org.inlay.assets.model.Typeface;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.BakedFont;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.values.Pivot;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Loads the sample's animations, entities, sounds, font and constants in Godot, and reads them back. */
class GodotEngineTest {
    private static final String ODD_TEXT = "a\"b\\c\n[node] %s é";
    private static final String ODD = """
phases:
  Default:
    frameTime: 100ms
    mode: ping-pong
    East: [{sprite: odd@0, points: {"ti.p": "5,4"}, boxes: {"a/b": "2,2 4x6"}}, {sprite: odd@1, duration: 300ms, events: [step, "a\\"b\\\\c\\n[node] %s é"]}, odd@2]
    West: {mirror: East}
  'Say "a/b: [c]"':
    frameTime: 1s
    East: [odd@2]
""";
    private static final int CELL = 128;
    private static final List<List<String>> SHOWN = List.of(
            List.of("hero", "Moving", "East"),
            List.of("odd", "Default", "East"),
            List.of("odd", "Default", "West"),
            List.of("robot", "Default", "South"));

    @TempDir
    static Path folder;

    private static TestProject project;
    private static GodotRunner godot;
    private static JsonValue read;

    @BeforeAll
    static void runGodot() throws IOException {
        godot = new GodotRunner(folder.resolve("game"));
        project = EngineSamples.sample(folder.resolve("Data"))
                .withSheet("odd", 3, 1)
                .write("Animations/odd.anim", ODD)
                .write("Assets/odds.asset", "type: Decor\nspritesheet: {sheet: odd}\n");
        project.write("Spritesheet/odd.sprites", "pivot: 3,14\n" + project.read("Spritesheet/odd.sprites"));
        project.write(
                "Spritesheet/odd.png",
                ImageFiles.encodePng(
                        Pixels.of(48, 16, (x, y) -> (y * 17) << 24 | x * 5 << 16 | (x % 3) * 120 << 8 | 255 - y * 16)));
        godot.export(project);
        godot.importFiles();
        Map<String, String> imported = godot.game().snapshot();
        godot.export(project);
        assertThat(godot.game().snapshot())
                .as("the files after Godot's import and a second export")
                .isEqualTo(imported);
        project.replace("Assets/chime.asset", "sound: {}", "sound: {loop: true}");
        godot.export(project);
        godot.importFiles();
        read = GodotRunner.result(godot.drawing(
                Files.readString(Samples.own("bundles/org.inlay.engines.tests/godot/animations.gd")), 100));
    }

    @Test
    void framesEqualInlaysAndLieOnTheirPivotsAtTwoMoments() {
        Project opened = project.open();
        SpritePainter painter = new SpritePainter(opened);
        for (int millis : new int[] {50, 340}) {
            Pixels drawn = godot.game().pixels("at" + millis + ".png");
            for (int column = 0; column < SHOWN.size(); column++) {
                List<String> shown = SHOWN.get(column);
                Animation animation = (Animation) opened.get(new Ref("animation", shown.get(0)));
                Facing facing = Facing.get(shown.get(2));
                Pixels frame = painter.animation(animation, shown.get(1), facing, millis * 1000L);
                Pivot stored = Sheets.pivotOf(painter.playback()
                                .frameAt(animation, shown.get(1), facing, millis * 1000L)
                                .orElseThrow()
                                .getSprite())
                        .orElseThrow();
                int left = CELL / 2 - (facing == Facing.WEST ? frame.width() - stored.x() : stored.x());
                int top = CELL / 2 - stored.y();
                Pixels expected = Pixels.of(
                        CELL,
                        CELL,
                        (x, y) -> x >= left && y >= top && x < left + frame.width() && y < top + frame.height()
                                ? frame.argb(x - left, y - top)
                                : 0);
                EngineSamples.assertAlike(
                        "the scene " + shown + " at " + millis, drawn.crop(column * CELL, 0, CELL, CELL), expected);
                EngineSamples.assertAlike(
                        "the SpriteFrames " + shown + " at " + millis,
                        drawn.crop(column * CELL, CELL, CELL, CELL),
                        expected);
            }
        }
    }

    @Test
    void durationsAndLoopingAreKept() {
        assertThat(read.get("millis").integers()).containsExactly(100, 300, 100, 300);
        assertThat(texts("loops")).containsExactly("true", "false");
    }

    @Test
    void eventsFireOnceAtTheirFrames() {
        assertThat(texts("events")).containsExactlyInAnyOrder("hero 1 swing", "odd 1 step", "odd 1 " + ODD_TEXT);
    }

    @Test
    void aBoxHitsOnlyDuringItsFrameAndTheNextPhaseFollows() {
        assertThat(texts("attack"))
                .containsExactly(
                        "Attack_East 0 off",
                        "Attack_East 1 off",
                        "Attack_East 2 [P: (5.0, -20.0), S: (11.0, 16.0)]",
                        "Attack_East 3 off",
                        "Default_East 0 off");
        assertThat(texts("hits")).containsExactly("frame 2");
    }

    @Test
    void boxesAndPointsAreMirroredAboutThePivot() {
        assertThat(texts("markers"))
                .containsExactly(
                        "[P: (-1.0, -12.0), S: (4.0, 6.0)] (2.0, -10.0) true",
                        "[P: (-3.0, -12.0), S: (4.0, 6.0)] (-2.0, -10.0) true");
    }

    @Test
    void anEntityHasItsTemplatesFieldsItsArtAndItsBox() {
        assertThat(read.get("entity").text())
                .isEqualTo(
                        "CharacterBody2D Default_East [P: (-10.0, -10.0), S: (20.0, 20.0)] 3 0 animation/skiff false");
    }

    @Test
    void soundsLoopAsInInlayEvenAfterAChange() {
        assertThat(texts("soundLoops")).containsExactly("true", "true");
        Project opened = project.open();
        double seconds = AssetSources.of(opened)
                .sound((Asset) opened.get(new Ref("asset", "chime")))
                .seconds();
        assertThat(read.get("chimeMillis").integer()).isEqualTo(Math.round(seconds * 1000));
    }

    @Test
    void aLetterAndABitmapEqualInlays() {
        Project opened = project.open();
        Asset asset = (Asset) opened.get(new Ref("asset", "sprout"));
        BakedFont font = AssetSources.of(opened).font(asset, (Typeface) asset.getContent());
        BakedFont.Glyph glyph = font.glyphs().stream()
                .filter(each -> each.codePoint() == 'g')
                .findFirst()
                .orElseThrow();
        Pixels letter = glyph.image().orElseThrow();
        Pixels drawn = godot.game().pixels("at50.png");
        assertThat(read.get("font").integers()).containsExactly(font.lineHeight(), (int) Math.round(glyph.advance()));
        EngineSamples.assertAlike(
                "the letter",
                drawn.crop(8 + glyph.left(), 2 * CELL + font.ascent() + glyph.top(), letter.width(), letter.height()),
                letter);
        Pixels oak = project.pixels("Assets/oak.png");
        EngineSamples.assertAlike("the bitmap", drawn.crop(CELL, 2 * CELL, oak.width(), oak.height()), oak);
    }

    @Test
    void aBitmapStandsOnItsAlignmentAndASpritesheetAndATilesetHaveTheirPictures() {
        Pixels drawn = godot.game().pixels("at50.png");
        Pixels oak = project.pixels("Assets/oak.png");
        EngineSamples.assertAlike(
                "the aligned bitmap",
                drawn.crop((5 * CELL - oak.width()) / 2, 3 * CELL - oak.height() * 15 / 16, oak.width(), oak.height()),
                oak);
        EngineSamples.assertAlike(
                "the third sprite",
                drawn.crop(7 * CELL / 2 - 3, 5 * CELL / 2 - 14, 16, 16),
                project.pixels("Spritesheet/odd.png").crop(32, 0, 16, 16));
        Project opened = project.open();
        TilesetImages tiles = TilesetImages.of(opened, (Asset) opened.get(new Ref("asset", "litter")));
        assertThat(read.get("tiles").integer()).isEqualTo(tiles.count());
        EngineSamples.assertAlike("the last tile", drawn.crop(0, 3 * CELL, 32, 32), tiles.tile(tiles.count() - 1));
    }

    @Test
    void everyConstantLeadsToAResource() {
        assertThat(read.get("loaded").integer()).isGreaterThan(80);
        assertThat(texts("clips")).containsExactly("Default_East", "Default_West", "Say ~22a~2fb~3a ~5bc]~22_East");
    }

    @Test
    void aRenameBreaksAScriptBeforeItRuns() {
        project.succeed("rename", "animation/villager", "farmer");
        godot.export(project);
        assertThat(
                        godot.headlessWithErrors(
                                "extends SceneTree\nconst Inlay = preload(\"art/inlay/inlay.gd\")\nfunc never_called():\n\tprint(Inlay.ANIMATIONS.VILLAGER, Inlay.ANIMATIONS.FARMER)\n"))
                .contains("Parse Error", "\"VILLAGER\"")
                .doesNotContain("\"FARMER\"");
    }

    private static List<String> texts(String key) {
        return read.get(key).items().stream()
                .map(item -> String.valueOf(item.value()))
                .toList();
    }
}
