package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.inlay.core.Ref;
import org.inlay.core.Settings;
import org.inlay.core.problems.Location;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.testkit.FormDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** On a type that the project itself declares, with a feature of every kind. */
class FormEditorTest {
    private static final String HUNT = "Quests/hunt.quest";
    private static final String MODEL = """
<ecore:EPackage xmi:version="2.0" xmlns:xmi="http://www.omg.org/XMI" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" name="quest" nsURI="urn:game:quest" nsPrefix="quest">
  <eClassifiers xsi:type="ecore:EClass" name="Quest">
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="gold" eType="%1$sEInt"/>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="daily" eType="%1$sEBoolean"/>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="rank" eType="#//Rank"/>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="tags" upperBound="-1" eType="%1$sEString"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="icon" eType="ecore:EClass urn:inlay:sprites#//Sprite"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="after" upperBound="-1" eType="#//Quest"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="steps" lowerBound="1" upperBound="-1" eType="#//Step" containment="true" eKeys="#//Step/key"/>
  </eClassifiers>
  <eClassifiers xsi:type="ecore:EClass" name="Step">
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="key" eType="%1$sEString"/>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="text" eType="%1$sEString"/>
  </eClassifiers>
  <eClassifiers xsi:type="ecore:EEnum" name="Rank"><eLiterals name="easy"/><eLiterals name="hard" value="1"/></eClassifiers>
</ecore:EPackage>
""".formatted("ecore:EDataType http://www.eclipse.org/emf/2002/Ecore#//");
    private static final String TEXT = "gold: 5 # fair\nicon: bat@0\nsteps:\n  go: {text: Go}\n";

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;
    private FormDriver form;

    @BeforeEach
    void start(@TempDir Path root) throws PartInitException {
        folder = TestProject.blank(root)
                .withSheet("bat", 2, 1)
                .write("quest.ecore", MODEL)
                .write(HUNT, TEXT);
        folder.write(Settings.FILE, folder.read(Settings.FILE) + "types: [quest.ecore]\n");
        ide.open(folder);
        IDE.openEditor(ide.page(), OpenProjects.current().orElseThrow().file(HUNT));
        form = FormDriver.active(ide);
    }

    @Test
    void everyKindOfValueIsSetAndAllIsUndone() {
        form.enter("Gold", "12");
        form.click("");
        Combo rank = Widgets.all(form.container(), Combo.class).get(0);
        rank.select(1);
        rank.notifyListeners(SWT.Selection, new Event());
        form.click("Add");
        form.enter("Tags", "no: text");
        form.pick("Choose…", "Choose Icon", "bat@1");
        form.pick("Add…", "Choose After", "hunt");
        form.save();
        assertThat(folder.read(HUNT))
                .contains(
                        "gold: 12 # fair",
                        "daily: true",
                        "rank: hard",
                        "- \"no: text\"",
                        "icon: bat@1",
                        "after:\n  - hunt");
        assertThat(ide.markers()).isEmpty();
        form.undo(7);
        form.save();
        assertThat(folder.read(HUNT)).isEqualTo(TEXT);
    }

    @Test
    void entriesAreAddedMovedAndRemoved() {
        form.click("Add Step");
        form.enter("Key", "rest");
        Widgets.clickTool(form.container(), "Move Up");
        assertThat(Widgets.rows(form.tree())).containsExactly("Quest: hunt", "  Step: rest", "  Step: go");
        form.save();
        assertThat(folder.read(HUNT)).containsSubsequence("rest:", "go:");
        ide.press(form.tree(), SWT.DEL);
        assertThat(Widgets.rows(form.tree())).containsExactly("Quest: hunt", "  Step: go");
    }

    @Test
    void aPartGetsItsNumberAndIdFromTheSavedFilesAndIsNotRemovedWhileInUse() throws PartInitException {
        IDE.openEditor(
                ide.page(),
                OpenProjects.current().orElseThrow().file("Spritesheet/bat.sprites"),
                "org.inlay.ui.formEditor");
        FormDriver sheet = FormDriver.active(ide);
        sheet.click("Add Sprite");
        assertThat(folder.read("Spritesheet/bat.sprites")).contains("{number: 2, count: 1, id: 3,");
        ((DocumentEditor<?>) ide.page().getActiveEditor())
                .reveal(OpenProjects.current().orElseThrow().project().get(new Ref("sprite", "bat@0")));
        ide.whenAsked("Cannot Delete", "used by quest/hunt", "OK");
        Widgets.clickTool(sheet.container(), "Remove");
    }

    @Test
    void whatTheMetamodelForbidsIsRefusedWithTheReason() {
        form.enter("Gold", "lots");
        assertThat(Widgets.textOf(form.container())).contains("expected a whole number");
        form.pick("Add…", "Choose After", "hunt");
        form.pick("Add…", "Choose After", "hunt");
        assertThat(Widgets.textOf(form.container())).contains("The list holds that already");
        form.click("Add Step");
        form.enter("Key", "GO");
        assertThat(Widgets.textOf(form.container())).contains("each entry needs a key of its own");
        form.undo(2);
        assertThat(ide.page().getDirtyEditors()).isEmpty();
        ((DocumentEditor<?>) ide.page().getActiveEditor()).reveal(new Location(HUNT, 4, 3));
        Widgets.clickTool(form.container(), "Remove");
        assertThat(Widgets.textOf(form.container())).contains("Steps is required");
        assertThat(ide.page().getDirtyEditors()).isEmpty();
    }

    @Test
    void theFormAndTheMenusFollowTheMetamodel() {
        folder.replace("quest.ecore", "name=\"daily\"", "name=\"everyWeek\"");
        ide.await("the new row", () -> Widgets.textOf(form.container()).contains("Every week"));
        ide.whenAsked("New Quest", "refer to it by this name", "Finish");
        ide.menu("File", "New", "Quest…");
        ide.awaitBuild();
        assertThat(folder.has("Quests/new_quest.quest")).isTrue();
        assertThat(ide.markers()).isEmpty();
    }

    @Test
    void withoutItsTypeADocumentClosesAndARenameWarnsOfIt() {
        folder.replace(Settings.FILE, "[quest.ecore]", "[]");
        ide.await("the editor to close", () -> form.tree().isDisposed());
        ide.whenDialog("Rename Sheet", dialog -> {
            Widgets.field(dialog, "Name").setText("owl");
            Widgets.click(dialog, "OK");
        });
        ide.whenDialog("Rename Sheet", warning -> {
            assertThat(Widgets.all(warning, Table.class).get(0).getItem(0).getText())
                    .contains("could not look into 1 .quest file");
            Widgets.click(warning, "Continue");
        });
        ide.press(ide.select("sheet/bat"), SWT.F2);
        assertThat(folder.has("Spritesheet/owl.png")).isTrue();
        assertThat(folder.read(HUNT)).isEqualTo(TEXT);
    }
}
