package org.inlay.distribution.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.FormDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Tests that run in a product with the example plug-in among its drop-ins. See {@link ProbeRunner}. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class DialogueProbe {
    private static final String HELLO = "Dialogues/hello.dialogue";

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .withSheet("bat", 2, 1)
                .write(HELLO, "speaker: Bat\nportrait: bat@1\nlines: [Hello]\n");
        ide.open(folder);
    }

    /** This runs first in a new process, since any earlier save would have loaded the handler of Save. */
    @Test
    @Order(1)
    void theSaveKeyWorksAfterItWasFirstPressedWithNothingToSave() {
        folder.write("Entities/rock.entity", "components:\n  health: {max: 2}\n");
        OpenProjects.requireCurrent().refreshAll();
        CanvasDriver editor = ide.edit("entity/rock");
        editor.save();
        Widgets.enter(editor.container(), "Max", "3");
        editor.save();
        assertThat(folder.read("Entities/rock.entity")).contains("max: 3");
    }

    @Test
    void theWizardMakesOneAndTheFormEditsItWithPickersAndUndo() {
        ide.whenDialog("New Dialogue", dialog -> {
            Widgets.field(dialog, "Name").setText("bye");
            Widgets.click(dialog, "Finish");
        });
        ide.menu("File", "New", "Dialogue…");
        FormDriver form = FormDriver.active(ide);
        form.enter("Speaker", "Owl");
        form.pick("Choose…", "Choose Portrait", "bat@0");
        form.pick("Add…", "Choose Links", "hello");
        form.click("Add Line");
        form.enter("Text", "Farewell");

        form.save();
        assertThat(folder.read("Dialogues/bye.dialogue"))
                .isEqualTo("speaker: Owl\nportrait: bat@0\nlines:\n  - Farewell\nlinks: [hello]\n");
        form.undo(3);
        form.save();
        assertThat(folder.read("Dialogues/bye.dialogue")).isEqualTo("speaker: Owl\nportrait: bat@0\n");
    }

    @Test
    void theInstalledProductHasOnlyItsOwnMenus() {
        assertThat(ide.shell().getMenuBar().getItems())
                .extracting(item -> Widgets.withoutMnemonics(item.getText()))
                .containsExactly("File", "Edit", "Navigate", "Project", "View", "Window", "Help");
    }

    @Test
    void itsRuleGivesAProblemThatOpensTheLine() throws PartInitException {
        folder.replace(HELLO, "Hello", "Hi, " + "o".repeat(61));
        ide.await("the problem", () -> !ide.markers().isEmpty());
        IDE.openEditor(ide.page(), ide.markers().get(0));
        assertThat(Widgets.textOf(FormDriver.active(ide).container())).contains("ooo", "split this line");
    }

    @Test
    void itIsFoundAmongTheUsagesKeepsItsPortraitAndFollowsARename() {
        assertThat(ide.select("dialogue/hello").getItems())
                .extracting(TableItem::getText)
                .containsExactly("Dialogues", "hello");
        ide.whenAsked("Cannot Delete", "sheet/bat is used by dialogue/hello", "Find Usages");
        ide.press(ide.select("sheet/bat"), SWT.DEL);
        ide.await("the usages", () -> Widgets.textOf(ide.shell()).contains("sheet/bat: 1 direct usage"));
        ide.whenDialog("Rename Sheet", dialog -> {
            Widgets.field(dialog, "Name").setText("owl");
            Widgets.click(dialog, "OK");
        });
        ide.press(ide.select("sheet/bat"), SWT.F2);
        assertThat(folder.read(HELLO)).contains("portrait: owl@1");
        ide.whenAsked("Delete", "Delete dialogue/hello?", "OK");
        ide.press(ide.select("dialogue/hello"), SWT.DEL);
        assertThat(folder.has(HELLO)).isFalse();
    }
}
