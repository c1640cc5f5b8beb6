package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.inlay.testkit.Git.git;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.util.Policy;
import org.eclipse.jface.viewers.ViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Git;
import org.inlay.testkit.TestProject;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Finishing a merge in the IDE, in a repository that the real git has stopped in. */
class MergePageTest {
    private static final String WALK = "Animations/walk.anim";
    private static final String IMAGE = "Spritesheet/bat.png";
    private static final int RED = 0xFFE01020;
    private static final int GREEN = 0xFF10E020;
    private static final String OFFER = "Git has stopped in a merge";

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;

    @BeforeEach
    void createProject(@TempDir Path root) {
        folder = TestProject.blank(root).withSheet("bat", 4, 1).withAnimation("walk", 1, "bat@0, bat@1");
    }

    @Test
    void theEntrySaysThatThereIsNoRepository() {
        ide.open(folder);
        ide.whenAsked("Finish Merge", "not in a git repository", "OK");

        ide.menu("Project", "Finish Merge…");

        assertThat(ide.page().getEditorReferences()).isEmpty();
    }

    @Test
    void aMergeIsOfferedAndItsDocumentFollowsWhenItIsFinished() {
        branch(() -> folder.replace(WALK, "200ms", "90ms"), () -> folder.replace(WALK, "bat@1", "bat@2"));
        ide.open(folder);
        CanvasDriver editor = ide.edit("animation/walk");
        IEditorPart part = ide.page().getActiveEditor();

        String head = git(folder, "rev-parse", "HEAD");
        assertThat(Widgets.textOf(ide.shell())).doesNotContain(OFFER);

        git(folder, "merge", "art");
        ide.await("the offer", () -> Widgets.textOf(ide.shell()).contains(OFFER));
        assertThat(ide.page().getActivePart()).isSameAs(part);
        Widgets.click(ide.shell(), "Review…");
        ide.settle();
        assertThat(Widgets.textOf(ide.shell())).doesNotContain(OFFER);
        closePage();
        ide.await("the offer to return", () -> Widgets.textOf(ide.shell()).contains(OFFER));
        Widgets.click(ide.shell(), "Review…");
        ide.settle();
        assertThat(rows()).containsExactly("Will be merged", "  " + WALK);
        Tree tree = Widgets.all(page(), Tree.class).get(0);
        ViewerColumn what = (ViewerColumn) tree.getColumn(0).getData(Policy.JFACE + ".columnViewer");
        assertThat(what.getViewer()
                        .getLabelProvider(0)
                        .getToolTipText(tree.getItem(0).getItem(0).getData()))
                .isEqualTo(WALK);
        finish();

        assertThat(folder.read(WALK)).contains("90ms", "bat@2");
        assertThat(git(folder, "status", "--short")).isEqualTo("M  " + WALK + "\n");
        assertThat(git(folder, "rev-parse", "HEAD")).isEqualTo(head);
        assertThat(Widgets.textOf(page())).contains("git commit");
        closePage();
        ide.await("the offer to go", () -> !Widgets.textOf(ide.shell()).contains(OFFER));
        ide.page().activate(part);
        assertThat(Widgets.field(editor.container(), "Frame time").getText()).isEqualTo("90ms");
    }

    @Test
    void aCellIsShownFromBothSidesAndTakenWhileAnUndecidedConflictStays() {
        branch(
                () -> paint(RED).replace(WALK, "200ms", "90ms"),
                () -> paint(GREEN).replace(WALK, "200ms", "300ms"));
        git(folder, "merge", "art");
        review();

        select("bat: ");
        ide.await("both pictures", () -> Widgets.showsColour(page(), RED) && Widgets.showsColour(page(), GREEN));
        Widgets.click(page(), "Take art");
        assertThat(folder.pixels(IMAGE).argb(0, 0)).isEqualTo(GREEN);
        finish();

        assertThat(folder.pixels(IMAGE).argb(0, 0)).isEqualTo(RED);
        assertThat(git(folder, "status", "--short")).contains("M  " + IMAGE, "UU " + WALK);
        assertThat(Widgets.textOf(page()))
                .contains("1 conflict is undecided", "main set it to 300ms", "art set it to 90ms");
    }

    @Test
    void theSidesOfARebaseHaveTheNamesOfTheirBranches() {
        branchWithTwoFrameTimes();
        git(folder, "checkout", "art");
        Git.attempt(folder, "rebase", "main");
        review();

        assertThat(Widgets.textOf(page()))
                .contains("rebase of art onto main", "main set it to 300ms", "art set it to 90ms");
        Widgets.click(page(), "Take All from art");
        finish();

        assertThat(folder.read(WALK)).contains("90ms");
        assertThat(Widgets.textOf(page())).contains("git rebase --continue");
    }

    @Test
    void aFileThatIsResolvedByHandMeanwhileIsNotOverwritten() {
        branchWithTwoFrameTimes();
        String resolved = folder.read(WALK).replace("300ms", "150ms");
        git(folder, "merge", "art");
        review();
        Widgets.click(page(), "Take art");
        ide.settle();

        folder.write(WALK, resolved);
        finish();

        assertThat(folder.read(WALK)).isEqualTo(resolved);
        assertThat(git(folder, "status", "--short")).contains("UU " + WALK);
        assertThat(Widgets.textOf(page())).contains("nothing was written");
    }

    @Test
    void choicesDoNotOutliveAnAbortedMerge() {
        branchWithTwoFrameTimes();
        git(folder, "merge", "art");
        review();
        Widgets.click(page(), "Take art");

        git(folder, "merge", "--abort");
        ide.await("the page to notice", () -> Widgets.textOf(page()).contains("No merge is under way"));
        git(folder, "merge", "art");

        ide.await("the question", () -> Widgets.textOf(page()).contains("1 conflict is undecided"));
    }

    @Test
    void editsFromBeforeTheMergeStayInTheirEditorAndDoNotOverwriteIt() {
        branchWithTwoFrameTimes();
        ide.open(folder);
        CanvasDriver editor = ide.edit("animation/walk");
        IEditorPart part = ide.page().getActiveEditor();
        Widgets.enter(editor.container(), "Frame time", "450");
        git(folder, "merge", "art");
        ide.menu("Project", "Finish Merge…");
        ide.settle();

        Widgets.click(page(), "Take art");
        finish();

        assertThat(git(folder, "show", ":" + WALK)).contains("90ms");
        ide.page().activate(part);
        assertThat(part.isDirty()).isTrue();
        assertThat(Widgets.field(editor.container(), "Frame time").getText()).isEqualTo("450ms");
    }

    @Test
    void aCommittedMergeIsMendedAndKeepsWhatIsSavedFirst() {
        branch(() -> folder.withAnimation("fly", 2, "bat@2"), () -> folder.withAnimation("run", 2, "bat@3"));
        git(folder, "merge", "art");
        ide.open(folder);
        ide.await("the offer", () -> Widgets.textOf(ide.shell()).contains("The last merge needs mending"));
        Widgets.enter(ide.edit("animation/fly").container(), "Frame time", "450");
        Widgets.click(ide.shell(), "Review…");
        ide.settle();
        assertThat(rows()).contains("Will be mended");

        ide.whenAsked("Save First", "fly", "Save");
        finish();

        assertThat(folder.read("Animations/fly.anim")).contains("450ms", "id: 3");
        assertThat(Widgets.textOf(page())).contains("Animations/fly.anim is not staged");
        closePage();
        ide.await("the offer to go", () -> !Widgets.textOf(ide.shell()).contains("needs mending"));
    }

    @Test
    void anOfferThatIsDeclinedDoesNotReturnWithTheWindow() {
        branchWithTwoFrameTimes();
        git(folder, "merge", "art");
        ide.open(folder);
        ide.await("the offer", () -> Widgets.textOf(ide.shell()).contains(OFFER));

        Widgets.click(ide.shell(), "Not Now");
        ide.await("the offer to go", () -> !Widgets.textOf(ide.shell()).contains(OFFER));
        ide.shell().notifyListeners(SWT.Activate, new Event());
        ide.settle();

        assertThat(Widgets.textOf(ide.shell())).doesNotContain(OFFER);
    }

    private void closePage() {
        ide.page()
                .closeEditors(ide.page().findEditors(null, "org.inlay.merge.ui.page", IWorkbenchPage.MATCH_ID), false);
        ide.settle();
    }

    private void branchWithTwoFrameTimes() {
        branch(() -> folder.replace(WALK, "200ms", "90ms"), () -> folder.replace(WALK, "200ms", "300ms"));
    }

    private void branch(Runnable onArt, Runnable onMain) {
        branch(folder, onArt, onMain);
    }

    /** Commits one change on the branch {@code art} and another on {@code main}, which stays checked out. */
    static void branch(TestProject folder, Runnable onArt, Runnable onMain) {
        git(folder, "init", "--initial-branch", "main");
        Git.commit(folder);
        git(folder, "checkout", "-b", "art");
        onArt.run();
        Git.commit(folder);
        git(folder, "checkout", "main");
        onMain.run();
        Git.commit(folder);
    }

    private TestProject paint(int colour) {
        Pixels image = folder.pixels(IMAGE);
        return folder.write(
                IMAGE,
                ImageFiles.encodePng(Pixels.of(
                        image.width(), image.height(), (x, y) -> x < TestProject.CELL ? colour : image.argb(x, y))));
    }

    private void review() {
        ide.open(folder);
        ide.menu("Project", "Finish Merge…");
        ide.settle();
    }

    private void finish() {
        Widgets.click(page(), "Finish");
        ide.settle();
    }

    private void select(String start) {
        Tree tree = Widgets.all(page(), Tree.class).get(0);
        tree.setSelection(Stream.of(tree.getItem(0).getItems())
                .filter(row -> row.getText().startsWith(start))
                .findFirst()
                .orElseThrow());
        tree.notifyListeners(SWT.Selection, new Event());
    }

    private List<String> rows() {
        return Widgets.rows(Widgets.all(page(), Tree.class).get(0));
    }

    private Control page() {
        return controlOf(ide.page().getActiveEditor());
    }

    private static Control controlOf(IEditorPart editor) {
        return editor.getSite().getService(Composite.class);
    }
}
