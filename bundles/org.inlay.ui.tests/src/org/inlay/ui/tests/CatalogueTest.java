package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class CatalogueTest {
    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject work;
    private TestProject folder;
    private Table table;
    private Composite page;

    @BeforeEach
    void start(@TempDir Path root) {
        work = new TestProject(root);
        folder = TestProject.copyOf(Samples.own("Data"), root.resolve("Data"));
        ide.open(folder);
        ide.menu("Project", "Asset Catalogue");
        table = ((TableViewer) ide.page().getActiveEditor().getSite().getSelectionProvider()).getTable();
        page = table.getParent();
    }

    @Test
    void itFiltersSortsRanksAndTagsManyAsOneStep() {
        assertThat(column(1)).hasSize(15);
        Widgets.all(page, Text.class).get(0).setText("Tree height>2");
        table.getColumn(4).notifyListeners(SWT.Selection, new Event());
        table.getColumn(4).notifyListeners(SWT.Selection, new Event());
        assertThat(column(1)).containsExactly("oak", "snag", "maple");

        Widgets.pick(page, "Type", "Tree");
        Widgets.pick(page, "height", "10");
        Widgets.pick(page, "leaves", "none");
        assertThat(column(1)).containsExactly("snag", "oak", "maple");
        assertThat(column(6)).containsExactly("0.200", "1.100", "1.500");

        ide.awaitBuild();
        Map<String, String> before = folder.snapshot();
        ide.press(table, SWT.MOD1 | 'a');
        ide.whenDialog("Tag 3 Assets", dialog -> {
            Widgets.pick(dialog, "facing", "400");
            Widgets.click(dialog, "OK");
            assertThat(Widgets.textOf(dialog)).contains("not 400");
            Widgets.pick(dialog, "facing", "180");
            Widgets.pick(dialog, "leaves", "(take off)");
            Widgets.click(dialog, "OK");
        });
        Widgets.click(page, "Tag…");
        assertThat(column(4)).containsExactly("height=9 facing=180", "height=8 facing=180", "height=5 facing=180");
        ide.press(table, SWT.MOD1 | 'z');
        ide.await("the undo", () -> folder.snapshot().equals(before));
    }

    @Test
    void droppedFilesBecomeAssetsOfATypeThatIsDeclaredOnTheWay() {
        work.write("boulder.png", folder.bytes("Assets/oak.png")).write("thud.wav", folder.bytes("Assets/chime.wav"));
        ide.whenDialog("Add Assets", dialog -> {
            assertThat(Widgets.button(dialog, "Finish").isEnabled()).isFalse();
            Widgets.pick(dialog, "Type", "Rock");
            Widgets.click(dialog, "Empty Text");
            Widgets.click(dialog, "Finish");
        });
        Widgets.drop(
                table,
                new Point(40, 60),
                FileTransfer.getInstance(),
                Stream.of("boulder.png", "thud.wav")
                        .map(name -> work.root().resolve(name).toString())
                        .toArray(String[]::new));
        ide.await("the assets", () -> table.getItemCount() == 18);
        Widgets.all(page, Text.class).get(0).setText("rock");
        assertThat(column(2)).containsExactly("Bitmap", "Text", "Sound");
        table.setSelection(0);
        table.notifyListeners(SWT.DefaultSelection, new Event());
        assertThat(ide.page().getActiveEditor().getTitle()).isEqualTo("boulder");
    }

    @Test
    void theVocabularyIsEditedInPlaceAndARenamedTagFollowsInEveryAsset() {
        String settings = folder.read("inlay.yaml");
        ide.whenDialog("Types and Tags", dialog -> {
            List<Text> cells = Widgets.all(dialog, Text.class);
            cells.get(0).setText("Plant");
            cells.get(8).setText("stature");
            cells.get(26).setText("biome");
            cells.get(31).setText("wood, wood");
            Widgets.click(dialog, "OK");
            assertThat(Widgets.textOf(dialog)).contains("declared twice");
            cells.get(31).setText("wood, marsh");
            Widgets.field(dialog, "Pack on save").setText("Build/assets.zip");
            Widgets.click(dialog, "OK");
        });
        Widgets.click(page, "Types and Tags…");
        assertThat(folder.read("inlay.yaml"))
                .isEqualTo(settings.replace("height", "stature")
                                .replace("Tree#1", "Plant#1")
                                .replace("nextTagNumber: 4", "nextTagNumber: 5")
                                .replace(
                                        "  nextTypeNumber",
                                        "    biome: {number: 4, values: {wood: 0, marsh: 1}}\n  nextTypeNumber")
                        + "  pack: Build/assets.zip\n");
        assertThat(column(3)).contains("Plant #1");
        assertThat(Widgets.textOf(page)).contains("#4");
        assertThat(column(4)).contains("stature=9 leaves=full");
        ide.await("the pack", () -> folder.has("Build/assets.zip"));
    }

    @Test
    void aDroppedImageBecomesASpritesheetOnceItsGridHasBeenShown() {
        work.write("twin.png", folder.bytes("Spritesheet/hero.png"));
        ide.whenDialog("Add Assets", dialog -> {
            Widgets.pick(dialog, "Type", "Hero");
            Widgets.pick(dialog, "Images become", "Spritesheets");
            assertThat(Widgets.button(dialog, "Finish").isEnabled()).isFalse();
            Widgets.click(dialog, "Next >");
            assertThat(Widgets.all(dialog, Spinner.class))
                    .extracting(Spinner::getSelection)
                    .containsExactly(32, 32);
            Widgets.click(dialog, "Finish");
        });
        Widgets.drop(table, new Point(40, 60), FileTransfer.getInstance(), new String[] {
            work.root().resolve("twin.png").toString()
        });
        ide.await("the asset", () -> folder.has("Assets/twin.asset"));
        assertThat(folder.read("Assets/twin.asset")).contains("sheet: twin");
    }

    private List<String> column(int number) {
        ide.settle();
        return Stream.of(table.getItems()).map(item -> item.getText(number)).toList();
    }
}
