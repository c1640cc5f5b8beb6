package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.FormDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class TypeEditorTest {
    private static final String MODEL = "Types/item.ecore";
    private static final String SWORD = "Items/sword.item";

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;
    private FormDriver editor;
    private Composite container;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root);
        ide.open(folder);
        ide.whenDialog("New Type", dialog -> {
            Widgets.field(dialog, "Name").setText("Item");
            Widgets.click(dialog, "Finish");
        });
        ide.menu("File", "New", "Type…");
        editor = FormDriver.active(ide);
        container = editor.container().getParent();
        addField("Price", "Whole number");
    }

    @Test
    void aTypeIsMadeAndItsFormAllowsOnlyWhatItSays() {
        folder.write("Assets/oak.asset", "source: oak.png\nbitmap:\n")
                .write("Assets/ring.asset", "source: ring.wav\nsound:\n");
        Widgets.enter(container, "Lowest", "1");
        ide.whenDialog("Choice", dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText("common, very rare");
            Widgets.click(dialog, "OK");
        });
        addField("Rarity", "Choice…");
        addField("Pickup sound", "Sound");
        assertThat(Widgets.textOf(container)).contains("Preview: Item", "Pickup sound");
        editor.save();

        ide.whenDialog("New Item", dialog -> {
            Widgets.field(dialog, "Name").setText("sword");
            Widgets.click(dialog, "Finish");
        });
        ide.menu("File", "New", "Item…");
        ide.await("the form", () -> ide.page().getActiveEditor().getTitle().equals("sword"));
        FormDriver form = FormDriver.active(ide);
        form.enter("Price", "-5");
        assertThat(hintIn(form.container())).contains("price must be at least 1, not -5");
        Widgets.pick(form.container(), "Rarity", "very rare");
        form.pick("Choose…", "Choose Pickup sound", ""); // takes the first that is listed
        form.save();

        assertThat(folder.read(SWORD)).isEqualTo("price: 1\nrarity: very rare\npickupSound: ring\n");
    }

    @Test
    void theNextFieldIsAddedByItsKeyFromTheDetails() {
        Text lowest = Widgets.field(container, "Lowest");
        lowest.setText("7");

        ide.press(lowest, SWT.MOD1 | SWT.CR);
        Widgets.enter(container, "Name", "Title");
        editor.save();

        assertThat(folder.read(MODEL)).contains("\"price\"", "value=\"7\"", "\"title\"");
    }

    @Test
    void editsAreUndoneAndARefusalSaysWhy() {
        editor.save();
        String saved = folder.read(MODEL);
        addField("Weight", "Number");
        Widgets.clickTool(container, "Move Up");
        Widgets.enter(container, "Name", "price");

        assertThat(hintIn(container)).isEqualTo("The name \"price\" is taken.");
        assertThat(Widgets.rows(editor.tree())).map(String::strip).containsExactly("Item", "weight", "price");
        editor.undo(4);
        assertThat(Widgets.rows(editor.tree())).map(String::strip).containsExactly("Item", "price");
        assertThat(ide.page().getActiveEditor().isDirty()).isFalse();
        assertThat(folder.read(MODEL)).isEqualTo(saved);
    }

    @Test
    void renamingASavedFieldIsPreviewedChangesItsDocumentsAndIsUndone() {
        editor.save();
        folder.write(SWORD, "price: 7 # fair\n");
        OpenProjects.requireCurrent().refreshAll();
        ide.whenDialog("Rename", dialog -> {
            assertThat(Widgets.preview(dialog)).contains("cost: 7");
            Widgets.click(dialog, "OK");
        });
        Widgets.enter(container, "Name", "cost");
        ide.await("the rename", () -> folder.read(SWORD).equals("cost: 7 # fair\n"));
        ide.settle();
        assertThat(Widgets.field(container, "Name").getText()).isEqualTo("cost");
        Widgets.enter(container, "Highest", "9");
        editor.save();

        editor.undo(2);

        assertThat(folder.read(SWORD)).isEqualTo("price: 7 # fair\n");
        assertThat(Widgets.field(container, "Name").getText()).isEqualTo("price");
        assertThat(ide.page().getActiveEditor().isDirty()).isFalse();
    }

    @Test
    void aBrokenFileSaysWhyOpensAsTextAndComesBackOnceCorrected() throws PartInitException {
        editor.save();
        String saved = folder.read(MODEL);
        ide.page().closeAllEditors(false);
        folder.write(MODEL, saved.replace("//EInt", "//EInteger"));
        OpenProjects.requireCurrent().refreshAll();
        IDE.openEditor(ide.page(), OpenProjects.requireCurrent().file(MODEL));
        Control page = FormDriver.active(ide).container().getParent().getParent();

        assertThat(Widgets.textOf(page)).contains("cannot be read", "EInteger");
        Widgets.click(page, "Open as Text");
        ITextEditor text = (ITextEditor) ide.page().getActiveEditor();
        Ide.textOf(text).set(saved);
        ide.page().saveEditor(text, false);
        ide.whenDialog("Types", dialog -> Widgets.click(dialog, "Edit Type"));
        ide.menu("Project", "Types…");
        assertThat(Widgets.rows(FormDriver.active(ide).tree()))
                .map(String::strip)
                .containsExactly("Item", "price");
    }

    @Test
    void removingTheOnlyTypeRemovesItsFileAndClosesTheEditor() {
        editor.save();
        editor.tree().setSelection(editor.tree().getItem(0));
        editor.tree().notifyListeners(SWT.Selection, new Event());
        ide.whenAsked("Remove", "Remove Item?", "OK");
        Widgets.clickTool(container, "Remove");
        ide.await("the editor to close", () -> ide.page().getActiveEditor() == null);

        assertThat(folder.has(MODEL)).isFalse();
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void aRectangleOnAMapBecomesOneOfTheProjectsKinds() {
        editor.save();
        ide.whenDialog("New Type", dialog -> {
            Widgets.field(dialog, "Name").setText("Chest");
            Widgets.click(dialog, "Kind of map object");
            Widgets.click(dialog, "Finish");
        });
        ide.menu("File", "New", "Type…");
        ide.await("the editor", () -> ide.page().getActiveEditor().getTitle().equals("chest.ecore"));
        editor = FormDriver.active(ide);
        container = editor.container().getParent();
        addField("Gold", "Whole number");
        editor.save();
        folder.write(
                "Maps/m.map", "size: 2x2\nlayers:\n  - objects: {name: Things, objects: [{number: 1, size: 32x32}]}\n");
        OpenProjects.requireCurrent().refreshAll();
        CanvasDriver map = ide.edit("map/m");
        map.press('v');
        map.click(map.pointOn(map.contents().childParts().get(0)));

        Widgets.pick(map.container(), "Kind", "Chest");
        ide.settle();
        Widgets.enter(map.container(), "Gold", "30");
        map.save();

        assertThat(folder.read("Maps/m.map")).contains("chest: {gold: 30}");
    }

    @Test
    void aDocumentLeadsToItsTypeAndTheTypeToItsTable() {
        editor.save();
        ide.page().closeAllEditors(false);
        folder.write(SWORD, "price: 7\n");
        OpenProjects.requireCurrent().refreshAll();

        Widgets.choose(ide.select("item/sword").getMenu(), "Edit Type");
        Widgets.clickTool(FormDriver.active(ide).container().getParent(), "Open Table");

        assertThat(ide.page().getActiveEditor().getTitle()).contains("Items");
    }

    private void addField(String name, String type) {
        Widgets.clickTool(container, "Add Field");
        Widgets.enter(container, "Name", name);
        Widgets.pick(container, "Holds", type);
        ide.settle();
    }

    private static String hintIn(Control root) {
        return Widgets.all(root, CLabel.class).get(0).getText();
    }
}
