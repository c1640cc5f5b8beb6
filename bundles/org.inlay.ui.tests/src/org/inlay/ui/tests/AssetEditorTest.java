package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.inlay.sprites.ui.wizards.GridPreview;
import org.inlay.sprites.values.Cell;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class AssetEditorTest {
    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.copyOf(Samples.own("Data"), root)
                .replace("inlay.yaml", "assets:\n", "assets:\n  pack: assets.zip\n");
        ide.open(folder);
    }

    @Test
    void aBitmapIsAlignedAndTaggedAndThePackFollowsTheSave() {
        CanvasDriver editor = ide.edit("asset/oak");
        Point middle = new Point(
                editor.viewer().visibleArea().width / 2, editor.viewer().visibleArea().height / 2);
        editor.click(middle);
        assertThat(Widgets.textOf(editor.container())).contains("72x96 PNG, aligned at pixel 36,48");
        editor.drag(
                middle,
                new Point(middle.x - editor.viewer().scaled(18), editor.viewer().visibleArea().height - 1),
                SWT.NONE);
        editor.press(SWT.ARROW_UP);
        editor.press(SWT.MOD1 | 'z');
        Widgets.enter(editor.container(), "height", "11");
        assertThat(Widgets.textOf(editor.container())).contains("height is a number from 0 to 10, not 11");
        Widgets.enter(editor.container(), "facing", "90");
        Widgets.pick(editor.container(), "leaves", "");
        editor.save();
        assertThat(folder.read("Assets/oak.asset"))
                .contains("tags: {height: 9, facing: 90}\nbitmap:\n  align: 0.25,1\n");
        ide.await("the pack", () -> folder.read("assets.zip").contains("\"pivot\": [ 0.25, 1.0 ]"));

        byte[] good = folder.bytes("assets.zip");
        folder.delete("Assets/oak.png");
        ide.await("the problem", () -> ide.markers().size() == 2);
        assertThat(Widgets.textOf(editor.container())).contains("The source Assets/oak.png is missing");
        assertThat(folder.bytes("assets.zip")).isEqualTo(good);
    }

    @Test
    void aBitmapBecomesATilesetThatIsMergedAndPublished() {
        CanvasDriver editor = ide.edit("asset/oak");
        Widgets.pick(editor.container(), "Kind", "Tileset");
        assertThat(Widgets.textOf(editor.container())).contains("cut into 6 tiles with pixels left over");
        ide.whenDialog("Choose a Ground", dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText("animation/sand");
            Widgets.click(dialog, "OK");
        });
        Widgets.click(editor.container(), "Add Ground…");
        editor.press(SWT.ARROW_RIGHT);
        Widgets.click(editor.container(), "Use Tile as Ground");
        ide.whenAsked("Save First", "oak", "Save");
        ide.whenAsked("Publish as Sheet", "keeps its id", "Finish");
        Widgets.click(editor.container(), "Publish as Sheet…");
        ide.settle();
        assertThat(folder.read("Assets/oak.asset"))
                .contains("grounds: [animation/sand, {cell: 1}]", "published: oak")
                .doesNotContain("bitmap");
        assertThat(folder.pixels("Spritesheet/oak.png").height()).isEqualTo(192);

        editor = ide.edit("asset/oak");
        editor.press(SWT.ARROW_LEFT);
        Widgets.click(editor.container(), "Remove Ground");
        editor.save();
        Widgets.click(editor.container(), "Publish Again");
        assertThat(folder.pixels("Spritesheet/oak.png").height()).isEqualTo(96);
    }

    @Test
    void aTextIsEditedInPlaceAndSavedWithItsAsset() {
        CanvasDriver editor = ide.edit("asset/welcome");
        StyledText text = Widgets.all(editor.container(), StyledText.class).get(0);
        text.setSelection(0, "Welcome".length());
        text.insert("Grüße");
        ide.settle();
        assertThat(ide.page().getActiveEditor().isDirty()).isTrue();
        ide.await(
                "the copy against a crash",
                () -> new TestProject(folder.root().resolve(".inlay"))
                        .snapshot().values().stream()
                                .anyMatch(copy -> copy.contains("e to the meadow") && copy.contains("Gr")));
        Widgets.enter(editor.container(), "Source", "colours.pal");
        assertThat(Widgets.textOf(editor.container())).contains("save the text first");
        ide.press(text, SWT.MOD1 | 's');
        assertThat(folder.read("Assets/welcome.txt")).startsWith("Grüße to the meadow.\n");
        assertThat(ide.page().getActiveEditor().isDirty()).isFalse();
        ide.press(text, SWT.MOD1 | 'z');
        assertThat(text.getText()).startsWith("Welcome to");
    }

    @Test
    void aCancelledSaveWritesNeitherTheAssetNorItsText() {
        CanvasDriver editor = ide.edit("asset/welcome");
        DocumentSession session = ((DocumentEditor<?>) ide.page().getActiveEditor()).session();
        String path = session.document().path();
        Widgets.enter(editor.container(), "Author", "Me");
        StyledText text = Widgets.all(editor.container(), StyledText.class).get(0);
        text.insert("Hello. ");
        folder.write(path, folder.read(path) + "# theirs\n");
        Map<String, String> before = folder.snapshot();

        ide.whenAsked("Changed on Disk", path, "Cancel");
        ide.press(text, SWT.MOD1 | 's');

        assertThat(folder.snapshot()).isEqualTo(before);
        assertThat(ide.page().getActiveEditor().isDirty()).isTrue();
    }

    @Test
    void aSoundShowsItsWaveAndPlaysOrSaysThatItCannot() {
        CanvasDriver editor = ide.edit("asset/lullaby");
        ide.await(
                "the decoder", () -> Widgets.button(editor.container(), "Play").isEnabled());
        assertThat(Widgets.textOf(editor.container())).contains("4 s, Ogg Vorbis, 22050 Hz, stereo");
        assertThat(IntStream.range(0, 8)
                        .map(step -> editor.colourAt(new Point(24, step * 30 + 20)))
                        .distinct()
                        .count())
                .isGreaterThan(1);
        editor.press('p');
        assertThat(Widgets.button(editor.container(), "Stop").isEnabled())
                .isNotEqualTo(Widgets.textOf(editor.container()).contains("There is no audio device"));
        Widgets.click(editor.container(), "Loop");
        editor.save();
        assertThat(folder.read("Assets/lullaby.asset")).contains("sound: {}");
    }

    @Test
    void theOtherKindsShowTheirFacts() {
        CanvasDriver font = ide.edit("asset/sprout");
        Widgets.enter(font.container(), "Size", "8");
        Widgets.enter(font.container(), "Characters", "A-Z, é");
        assertThat(Widgets.textOf(font.container()))
                .contains("Sprout: 26 glyphs and 9 kerning pairs. A line is 10 pixels high", "The font has no U+00E9");
        assertThat(Widgets.textOf(ide.edit("asset/colours").container())).contains("64 bytes");
        assertThat(Widgets.textOf(ide.edit("asset/meadow").container())).contains("24x14 cells on 4 layers");

        CanvasDriver hero = ide.edit("asset/hero");
        assertThat(Widgets.textOf(hero.container())).contains("40 sprites of 32x32, aligned at 0.5,0.90625");
        ide.whenDialog("Choose a Sheet, Animation or Map", dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText("sheet/hero");
            Widgets.click(dialog, "OK");
        });
        Widgets.click(hero.container(), "Choose…");
        hero.doubleClick(hero.pointOn(SpriteCanvases.sprite(hero, 3)));
        Widgets.enter(ide.activeEditor().container(), "Pivot", "8,32");
        assertThat(Widgets.textOf(ide.edit("asset/hero").container())).contains("aligned at 0.25,1");
    }

    @Test
    void anImageDroppedOnASpritesheetIsCutAsOneStep(@TempDir Path outside) {
        Path image = new TestProject(outside)
                .write("twin.png", folder.bytes("Spritesheet/hero.png"))
                .root()
                .resolve("twin.png");
        String before = folder.read("Assets/hero.asset");
        CanvasDriver editor = ide.edit("asset/hero");
        ide.whenDialog("Spritesheet from Image", dialog -> {
            Widgets.all(dialog, Spinner.class).get(0).setSelection(16);
            Widgets.click(dialog, "Finish");
        });
        Widgets.drop(editor.control(), new Point(40, 60), FileTransfer.getInstance(), new String[] {image.toString()});
        ide.await("the sprites", () -> Widgets.textOf(editor.container()).contains("sprites of 16x32"));
        assertThat(folder.read("Assets/hero.asset")).contains("sheet: twin").doesNotContain("animation");
        editor.press(SWT.MOD1 | 'z');
        ide.await("the undo", () -> folder.read("Assets/hero.asset").equals(before));
        assertThat(folder.snapshot()).doesNotContainKeys("Spritesheet/twin.png", "Spritesheet/twin.sprites");
    }

    @Test
    void aTilesetBecomesASpritesheetOfItsSource() {
        CanvasDriver editor = ide.edit("asset/litter");
        ide.whenDialog("Spritesheet from Image", dialog -> Widgets.click(dialog, "Finish"));
        Widgets.pick(editor.container(), "Kind", "Spritesheet");
        ide.await("the sprites", () -> Widgets.textOf(editor.container()).contains("sprites of 32x32"));
        assertThat(folder.read("Assets/litter.asset")).contains("sheet: litter").doesNotContain("source");
        assertThat(Widgets.all(editor.container(), GridPreview.class)).isEmpty();
    }

    @Test
    void aTileIsSelectedInTheWholeImageAndInTheGalleryAlike() {
        CanvasDriver editor = ide.edit("asset/litter");
        GridPreview whole = Widgets.all(editor.container(), GridPreview.class).get(0);
        editor.press(SWT.ARROW_LEFT);
        assertThat(whole.marked()).contains(new Cell(0, 3));
        Event click = new Event();
        click.x = whole.getSize().x / 2 - 5;
        click.y = whole.getSize().y / 2;
        whole.notifyListeners(SWT.MouseDown, click);
        assertThat(whole.marked()).contains(new Cell(0, 1));
        Widgets.click(editor.container(), "Use Tile as Ground");
        Widgets.click(editor.container(), "Remove Ground");
        editor.save();
        assertThat(folder.read("Assets/litter.asset")).contains("grounds: [animation/grass, {cell: 1}]");
    }
}
