package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.inlay.testkit.StateMachineType.DOOR;
import static org.inlay.testkit.StateMachineType.DOOR_TEXT;

import java.nio.file.Path;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.inlay.core.problems.Location;
import org.inlay.testkit.StateMachineType;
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

class LocalReferencesFormTest {
    private static final int SHUT = 4;
    private static final int OPEN = 8;
    private static final int BROKEN = 13;
    private static final int CREAK = 15;

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;
    private FormDriver form;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = StateMachineType.addTo(TestProject.blank(root));
    }

    @Test
    void aRenameRespellsTheReferencesAndIsOneStep() throws PartInitException {
        open();
        select(OPEN);
        form.enter("Name", "ajar");
        assertThat(saved()).isEqualTo(DOOR_TEXT.replace("open", "ajar"));
        form.undo(1);
        assertThat(saved()).isEqualTo(DOOR_TEXT);

        select(CREAK);
        form.enter("Name", "BANG");
        assertThat(shown()).containsIgnoringCase("another remark has that name");
        assertThat(ide.page().getDirtyEditors()).isEmpty();
    }

    @Test
    void targetsArePickedAndANewTransitionHasOne() throws PartInitException {
        open();
        select(BROKEN);
        form.pick("Choose…", "Choose Next", "op");
        form.pick("Add…", "Choose Others", "bro");
        form.click("Add Transition");

        assertThat(saved()).containsSubsequence("broken:", "next: open", "others:", "broken", "to: shut");
        assertThat(ide.markers()).isEmpty();
    }

    @Test
    void theFormShowsWhatUsesAnObjectAndLeadsThere() throws PartInitException {
        open();
        select(OPEN);
        Link usages = Widgets.all(form.container(), Link.class).stream()
                .filter(link -> link.getText().contains("(Next)"))
                .findFirst()
                .orElseThrow();
        assertThat(usages.getText()).contains("the state \"shut\"", "(To)", "the transition in the state \"shut\"");

        Event click = new Event();
        click.text = "1";
        usages.notifyListeners(SWT.Selection, click);
        assertThat(form.tree().getSelection()[0].getText()).isEqualTo("Transition: push");
    }

    @Test
    void removingClearsTheReferencesUnlessOneIsRequired() throws PartInitException {

        open();
        select(OPEN);
        ide.press(form.tree(), SWT.DEL);
        assertThat(shown()).contains("transition in the state \"shut\" needs the state \"open\"");
        assertThat(ide.page().getDirtyEditors()).isEmpty();

        select(SHUT);
        ide.press(form.tree(), SWT.DEL);
        assertThat(saved()).doesNotContain("shut").contains("others: [broken]");
        form.undo(1);
        assertThat(saved()).contains("initial: shut", "others: [shut, broken]");
    }

    @Test
    void aNameThatLeadsNowhereIsShownAndFindsAnObjectThatGetsIt() throws PartInitException {
        folder.replace(DOOR, "next: open", "next: opem");
        open();
        select(SHUT);
        assertThat(shown()).contains("opem does not exist", "did you mean \"open\"");

        select(BROKEN);
        form.enter("Name", "opem");
        form.enter("Name", "gone");
        assertThat(saved()).contains("next: gone");
        form.undo(2);
        assertThat(saved()).contains("next: opem", "  broken: {} # for ever");
    }

    @Test
    void aCopyRefersToItselfAndToWhatItsOriginalDoes() throws PartInitException {
        folder.replace(DOOR, "next: open", "next: shut");
        open();
        select(SHUT);
        ide.press(form.tree(), SWT.MOD1 | 'c');
        ide.press(form.tree(), SWT.MOD1 | 'v');
        assertThat(saved())
                .contains("initial: shut #", "  shut_2:\n    next: shut_2\n    transitions:\n      - to: open\n");

        form.undo(1);
        form.save();
        select(OPEN);
        form.enter("Name", "ajar");
        ide.press(form.tree(), SWT.MOD1 | 'v');
        assertThat(shown()).contains("no state \"open\"");
    }

    private void open() throws PartInitException {
        ide.open(folder);
        IDE.openEditor(ide.page(), OpenProjects.current().orElseThrow().file(DOOR));
        form = FormDriver.active(ide);
    }

    private void select(int line) {
        ((DocumentEditor<?>) ide.page().getActiveEditor()).reveal(new Location(DOOR, line, 5));
        ide.settle();
    }

    private String shown() {
        return Widgets.textOf(form.container());
    }

    private String saved() {
        form.save();
        return folder.read(DOOR);
    }
}
