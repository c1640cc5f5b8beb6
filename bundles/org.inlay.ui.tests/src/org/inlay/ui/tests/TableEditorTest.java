package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorPart;
import org.inlay.core.Ref;
import org.inlay.tables.ui.grid.CellPosition;
import org.inlay.testkit.TestProject;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.internal.ProjectRegistry;
import org.inlay.ui.testkit.FormDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.inlay.ui.widgets.TextClipboard;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class TableEditorTest {
    private static final int UNDO = SWT.MOD1 | 'z';
    private static final String AXE = "Items/axe.item";
    private static final String BOW = "Items/bow.item";
    private static final String CLUB = "Items/club.item";

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;
    private TableDriver table;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TableDriver.itemProject(root)
                .write(AXE, "price: 30 # fair\nrarity: rare\nicon: gear@1\n")
                .write(BOW, "price: 100\nupgrade: axe\n")
                .write(CLUB, "price: 5\n");
        ide.open(folder);
        table = TableDriver.open(ide, "item");
    }

    @Test
    void rowsAreTypedAheadOfTheWritesAndEachCellIsAStepToUndo() {
        Map<String, String> before = items();
        table.press(SWT.MOD1 | SWT.ARROW_DOWN, SWT.ARROW_DOWN);
        table.type("Iron Sword\t120\tr\tgear@0\t \nwand\t7\tE\t\t\tiron_sword\n");

        assertThat(folder.read("Items/iron_sword.item"))
                .isEqualTo("price: 120\nrarity: rare\nicon: gear@0\nstacks: true\n");
        assertThat(folder.read("Items/wand.item")).isEqualTo("price: 7\nrarity: epic\nupgrade: iron_sword\n");
        assertThat(table.column("name")).containsExactly("axe", "bow", "club", "iron_sword", "wand");
        assertThat(table.grid().cursor()).isEqualTo(new CellPosition(5, 0));

        IntStream.range(0, 9).forEach(step -> table.press(UNDO));
        assertThat(items()).isEqualTo(before);
        assertThat(table.column("name")).containsExactly("axe", "bow", "club");
        ide.menu("Edit", "Redo");
        table.awaitWrites();
        assertThat(table.column("name")).endsWith("iron_sword");
    }

    @Test
    void manyStepsInOneDocumentAreAllUndoneAndRedone() {
        int steps = 22; // the platform keeps 20 unless it is told otherwise
        for (int price = 1; price <= steps; price++) {
            table.goTo("club", "price");
            table.typeAhead(price + "0\n");
        }
        IntStream.range(0, steps).forEach(step -> ide.menu("Edit", "Undo"));
        table.awaitWrites();
        assertThat(folder.read(CLUB)).isEqualTo("price: 5\n");

        IntStream.range(0, steps).forEach(step -> ide.menu("Edit", "Redo"));
        table.awaitWrites();
        assertThat(folder.read(CLUB)).isEqualTo("price: 220\n");
    }

    @Test
    void theEditMenuDoesNotKeepTheLabelsOfAnotherEditor() {
        table.goTo("club", "price");
        table.type("6\n");
        IEditorPart shown = ide.page().getActiveEditor();
        Editors.open(OpenProjects.requireCurrent(), new Ref("item", "axe"));
        FormDriver.active(ide).enter("Price", "31");
        FormDriver.active(ide).enter("Price", "32");
        ide.menu("Edit", "Undo Set Price");
        ide.page().saveAllEditors(false);
        ide.page().closeEditor(ide.page().getActiveEditor(), false);
        ide.page().activate(shown);
        ide.settle();

        table.goTo("club", "price");
        table.type("7\n");
        ide.menu("Edit", "Undo");
        table.awaitWrites();
        assertThat(folder.read(CLUB)).isEqualTo("price: 6\n");
    }

    @Test
    void aBadValueIsRefusedByRowAndColumnAndNothingIsWritten() {
        Map<String, String> before = items();
        table.goTo("bow", "price");
        table.type("-4\n");
        assertThat(table.status()).contains("Row bow, column price: price must be at least 0, not -4.");
        assertThat(table.field()).as("stays open for a correction").isPresent();
        table.press(SWT.ESC);

        table.paste("1\trare\n2\tlegendary\n3\tepic\n");
        assertThat(table.status()).contains("Row club, column rarity: \"legendary\"", "Nothing was written.");
        assertThat(table.column("price")).containsExactly("30", "100", "5");

        table.goTo("bow", "name");
        table.type("AXE\n");
        assertThat(table.status()).contains("column name", "exists already");
        table.press(SWT.ESC);
        assertThat(items()).isEqualTo(before);
    }

    @Test
    void manyCellsAreSetFilledAndClearedAtOnce() {
        table.click("axe", "price", SWT.NONE);
        table.click("club", "rarity", SWT.SHIFT);
        table.press(SWT.MOD1 | 'd');
        assertThat(folder.read(CLUB)).isEqualTo("price: 30\nrarity: rare\n");

        table.press(SWT.SHIFT | SWT.ARROW_LEFT, SWT.SHIFT | SWT.ARROW_UP);
        table.type("8");
        table.press(SWT.MOD1 | SWT.CR);
        assertThat(table.column("price")).containsExactly("8", "8", "30");
        assertThat(folder.read(AXE)).startsWith("price: 8 # fair\n");

        table.clickHeading("rarity");
        table.press(SWT.ALT | SWT.ARROW_DOWN, SWT.ARROW_DOWN, SWT.CR);
        assertThat(table.column("rarity")).containsOnly("epic");
        table.press(SWT.DEL);
        assertThat(folder.read(CLUB)).isEqualTo("price: 30\n");
        assertThat(table.cell("club", "rarity").isDimmed()).isTrue();
    }

    @Test
    void aClickTicksOneCellAndThePickerSetsAReference() {
        table.clickHeading("stacks");
        table.click("bow", "stacks", SWT.NONE);
        assertThat(table.column("stacks")).containsExactly("false", "true", "false");
        table.click("club", "stacks", SWT.NONE);
        table.press(SWT.DEL);
        ide.await("the hint of the cleared cell", () -> table.status().contains("default value"));

        table.goTo("club", "upgrade");
        ide.whenDialog("Choose Upgrade", dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText("bow");
            Widgets.click(dialog, "OK");
        });
        table.press(SWT.ALT | SWT.ARROW_DOWN);
        assertThat(folder.read(CLUB)).isEqualTo("price: 5\nupgrade: bow\n");
        ide.await("the pictures", () -> Widgets.showsColour(table.grid().control(), TestProject.colourOf(1)));
    }

    @Test
    void anEditNeitherMovesNorHidesASortedAndFilteredRow() {
        table.clickHeading("price");
        assertThat(table.column("name")).containsExactly("club", "axe", "bow");
        table.clickHeading("price");
        table.filter("price >= 30");
        assertThat(table.column("name")).containsExactly("bow", "axe");
        assertThat(table.status()).contains("2 of 3 rows");

        table.goTo("bow", "price");
        table.type("1\n");
        assertThat(table.column("price")).containsExactly("1", "30");
        table.clickHeading("price");
        table.multiply("150%");
        assertThat(table.column("price")).containsExactly("45");
        assertThat(folder.read(CLUB)).as("a hidden row").isEqualTo("price: 5\n");

        table.filter("RARE gear");
        assertThat(table.column("name")).containsExactly("axe");
    }

    @Test
    void cellsGoToASpreadsheetAndComeBackByName() {
        table.press(SWT.MOD1 | 'a', SWT.MOD1 | 'c');
        assertThat(TextClipboard.pasteText().lines())
                .containsExactly(
                        "axe\t30\trare\tgear@1\tfalse\t",
                        "bow\t100\tcommon\t\tfalse\taxe",
                        "club\t5\tcommon\t\tfalse\t");
        Map<String, String> before = items();

        table.paste(
                "club\t6\tcommon\t\tFALSE\tdart\r\n\r\nbow\t100\tcommon\t\tFALSE\taxe\r\ndart\t2\tepic\t\tTRUE\t\r\n");
        assertThat(items())
                .containsOnly(
                        Map.entry(AXE, before.get(AXE)),
                        Map.entry(BOW, before.get(BOW)),
                        Map.entry(CLUB, "price: 6\nupgrade: dart\n"),
                        Map.entry("Items/dart.item", "price: 2\nrarity: epic\nstacks: true\n"));
        table.press(UNDO);
        assertThat(items()).isEqualTo(before);

        table.paste("Rarity\tName\nepic\tbow\n");
        table.goTo("club", "price");
        table.paste("11\n12\n");
        assertThat(table.column("rarity")).containsExactly("rare", "epic", "common", "common");
        assertThat(folder.read("Items/item_1.item")).isEqualTo("price: 12\n");
    }

    @Test
    void aNewNameRenamesTheRowInPlaceAndDeleteRemovesIt() {
        table.goTo("axe", "name");
        table.type("hatchet\t31\n");
        assertThat(table.column("name")).containsExactly("hatchet", "bow", "club");
        assertThat(folder.read(BOW)).contains("upgrade: hatchet");
        assertThat(folder.read("Items/hatchet.item")).startsWith("price: 31 # fair");

        table.goTo("club", "name");
        ide.whenAsked("Delete", "item/club", "OK");
        table.press(SWT.DEL);
        assertThat(folder.has(CLUB)).isFalse();
        table.press(UNDO);
        assertThat(table.column("name")).containsExactly("hatchet", "bow", "club");
    }

    @Test
    void unsavedEditsOfAnotherEditorAreShownAndKept() {
        Editors.open(OpenProjects.requireCurrent(), new Ref("item", "club"));
        FormDriver.active(ide).enter("Price", "50");
        IEditorPart form = ide.page().getActiveEditor();
        table = TableDriver.open(ide, "item");
        assertThat(table.cell("club", "price").text()).isEqualTo("50");

        table.goTo("club", "rarity");
        ide.whenAsked("Save First", "club", "Cancel");
        table.type("epic\n");
        assertThat(form.isDirty()).isTrue();
        assertThat(folder.read(CLUB)).isEqualTo("price: 5\n");
        assertThat(table.cell("club", "rarity").text()).isEqualTo("common");

        table.goTo("club", "rarity");
        ide.whenAsked("Save First", "club", "Save");
        table.type("epic\n");
        assertThat(folder.read(CLUB)).isEqualTo("price: 50\nrarity: epic\n");
    }

    @Test
    void changesOnDiskAndOfTheTypeAreFollowedUnderTheCursor() {
        table.goTo("club", "rarity");
        table.typeAhead("ep");
        folder.delete(AXE);
        ide.await("the deletion", () -> table.column("name").equals(List.of("bow", "club")));
        table.type("\n");
        assertThat(folder.read(CLUB)).isEqualTo("price: 5\nrarity: epic\n");

        ide.await("the mark", () -> table.cell("bow", "name").mark().isPresent());
        assertThat(table.cell("club", "name").mark()).isEmpty();
        table.goTo("bow", "price");
        assertThat(table.status()).contains("No item named \"axe\"");

        folder.replace("item.ecore", "\"price\"", "\"cost\"")
                .replace(BOW, "price", "cost")
                .replace(CLUB, "price", "cost");
        ide.await(
                "the field",
                () -> table.columns().contains("cost") && table.column("cost").equals(List.of("100", "5")));
        table.goTo("club", "cost");
        table.type("6\n");
        assertThat(folder.read(CLUB)).startsWith("cost: 6\n");
    }

    @Test
    void aTypeWithNoDocumentIsFollowedToo() {
        folder.delete(AXE, BOW, CLUB);
        ide.await("the deletion", () -> table.column("name").isEmpty());
        folder.replace("item.ecore", "\"price\"", "\"cost\"");
        ide.await("the field", () -> table.columns().contains("cost"));
        assertThat(table.columns()).doesNotContain("price");
    }

    @Test
    void closingTheProjectWritesWhatWasBeingTyped() {
        table.goTo("bow", "price");
        table.typeAhead("1\n2");
        assertThat(ProjectRegistry.unlink(OpenProjects.requireCurrent())).isTrue();

        assertThat(ide.page().getEditorReferences()).isEmpty();
        assertThat(folder.read(BOW)).startsWith("price: 1\n");
        assertThat(folder.read(CLUB)).isEqualTo("price: 2\n");
    }

    @Test
    void theResourcesViewOpensASelectionAndTheMenuAType() {
        ide.page().closeAllEditors(false);
        Table resources = ide.select("item/");
        resources.setSelection(new int[] {1, 3});
        resources.notifyListeners(SWT.Selection, new Event());
        Widgets.choose(resources.getMenu(), "Open as Table");
        assertThat(TableDriver.active(ide).column("name")).containsExactly("axe", "club");

        ide.whenDialog("Open Table", dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText("Items");
            Table types = Widgets.all(dialog, Table.class).get(0);
            ide.await("the match", () -> types.getItemCount() == 1 && types.getSelectionCount() == 1);
            Widgets.click(dialog, "OK");
        });
        ide.menu("Project", "Open Table…");
        assertThat(TableDriver.active(ide).column("name")).containsExactly("axe", "bow", "club");
    }

    private Map<String, String> items() {
        Map<String, String> files = new HashMap<>(folder.snapshot());
        files.keySet().removeIf(path -> !path.startsWith("Items/"));
        return files;
    }
}
