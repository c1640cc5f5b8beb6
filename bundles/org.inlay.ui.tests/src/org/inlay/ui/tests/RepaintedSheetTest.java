package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class RepaintedSheetTest {
    private static final String IMAGE = "Spritesheet/bat.png";
    private static final String SHEET = "Spritesheet/bat.sprites";

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;
    private CanvasDriver editor;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root).withSheet("bat", 3, 1).withAnimation("fly", 1, "bat@0, bat@2");
        ide.open(folder);
        editor = ide.edit("sheet/bat");
        editor.press(SWT.ESC);
    }

    @Test
    void movedArtIsOfferedUnaskedAndWhatIsInDoubtIsPlacedByAClick() {
        ide.whenDialog("Follow the Art", dialog -> {
            assertThat(Widgets.all(dialog, Table.class).get(0).getItems())
                    .extracting(row -> row.getText(0) + " " + row.getText(1) + ", " + row.getText(2))
                    .containsExactly(
                            "bat@1 has vanished, stay on row 0, column 1",
                            "bat@0 has moved, move to row 0, column 1",
                            "bat@2 has moved, move to row 0, column 0");
            Canvas now = Widgets.all(dialog, Canvas.class).stream()
                    .filter(pane -> pane.isListening(SWT.MouseDown) && !(pane instanceof CLabel))
                    .findFirst()
                    .orElseThrow();
            Event click = new Event();
            click.x = now.getSize().x * 3 / 4;
            click.y = now.getSize().y / 2;
            now.notifyListeners(SWT.MouseDown, click);
            Widgets.click(dialog, "OK");
        });
        paint(2, 0, 7);
        ide.await("the sprites", () -> columns().equals("1 2 0"));
        ide.awaitBuild();
        assertThat(ide.markers()).isEmpty();
        assertThat(folder.read(TestProject.ANIMATIONS)).contains("[1,3]");
    }

    @Test
    void aDeclinedOfferStaysInTheEditorAndAmongTheProblems() {
        ide.whenAsked("Follow the Art", "sheet/bat", "Cancel");
        paint(1, 0, 2);
        ide.await(
                "the warning",
                () -> ide.markers().size() == 1
                        && Widgets.textOf(editor.container()).contains("was repainted"));
        ide.settle();
        assertThat(columns()).isEqualTo("0 1 2");

        ide.whenAsked("Follow the Art", "2 sprites", "OK");
        Widgets.click(editor.container(), "Follow the Art…");
        ide.await("the notice to go", () -> !Widgets.textOf(editor.container()).contains("was repainted"));
        assertThat(columns()).isEqualTo("1 0 2");
    }

    @Test
    void anImageThatComesWithItsDocumentAndOneThatIsOnlyRetouchedAreNotOffered(@TempDir Path other) {
        TestProject branch = TestProject.copyOf(folder.root(), other)
                .write("old.png", folder.bytes(IMAGE))
                .write(IMAGE, image(2, 1, 0));
        branch.succeed("remap", "sheet/bat", "--old", "old.png");
        new ChangeSet(
                        "Pull",
                        Stream.of(IMAGE, SHEET)
                                .map(path -> FileChange.write(new Folder(folder.root()), path, branch.bytes(path)))
                                .toList())
                .apply(new Folder(folder.root()));
        ide.await("the build", () -> columns().equals("2 1 0"));
        paint(2, 9, 0);
        OpenProjects.current().orElseThrow().refreshAll();
        ide.awaitBuild();
        assertThat(ide.markers()).isEmpty();
    }

    @Test
    void aNewCellSizeIsPreviewedAndUndone() {
        Map<String, String> before = folder.snapshot();
        ide.whenDialog("Change Cell Size", dialog -> {
            Widgets.field(dialog, "Cell size").setText("99");
            assertThat(Widgets.button(dialog, "OK").isEnabled()).isFalse();
            Widgets.field(dialog, "Cell size").setText("8x16");
            Widgets.click(dialog, "Sprites keep their top left pixel: the image is the same");
            assertThat(Widgets.preview(dialog)).contains("+ SpriteWidth: 8");
            Widgets.click(dialog, "OK");
        });
        Widgets.enter(editor.container(), "Cell size", "4");
        ide.await("the sprites", () -> columns().equals("0 2 4"));
        editor.press(SWT.MOD1 | 'z');
        ide.awaitBuild();
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    /** The column that the engine has for each sprite of the sheet. */
    private String columns() {
        return JsonValue.parse(folder.read(TestProject.SPRITES)).get("Sprites").items().stream()
                .skip(1)
                .map(sprite -> sprite.get("Column").toString())
                .collect(Collectors.joining(" "));
    }

    private void paint(int... cells) {
        folder.write(IMAGE, image(cells));
    }

    private static byte[] image(int... cells) {
        return ImageFiles.encodePng(Pixels.of(
                cells.length * TestProject.CELL,
                TestProject.CELL,
                (x, y) -> TestProject.colourOf(cells[x / TestProject.CELL])));
    }
}
