package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IViewPart;
import org.inlay.graphics.ImageFiles;
import org.inlay.testkit.Git;
import org.inlay.testkit.TestProject;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.inlay.versions.ui.ChangesView;
import org.inlay.versions.ui.HistoryView;
import org.inlay.versions.ui.VersionsView;
import org.inlay.versions.ui.pair.PairCanvas;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The Changes view, History and the compare editor, on a real repository. */
class VersionsViewsTest {
    private static final String FLY = "Animations/fly.anim";
    private static final String IMAGE = "Spritesheet/bat.png";

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;
    private IViewPart view;
    private Tree tree;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root).withSheet("bat", 2, 1).withAnimation("fly", 1, "bat@0");
    }

    @AfterEach
    void closeView() {
        ide.page().hideView(view);
    }

    @Test
    void changesFollowsTheRepositoryFromBeforeItExists() {
        ide.open(folder);
        show(ChangesView.ID);
        awaitHeading("not in a git repository");
        Git.git(folder, "init");
        awaitHeading("no commit yet");
        Git.git(folder, "add", "Spritesheet", "inlay.yaml");
        Git.git(folder, "commit", "--message", "Sheets");
        awaitRow("animation/fly (added)");
    }

    @Test
    void aRepaintedSpriteListsItsUsersAndIsComparedInEachMode() {
        commit();
        folder.write(IMAGE, ImageFiles.encodePng(TestProject.image(2, 1).mirrored()));
        ide.open(folder);
        show(ChangesView.ID);
        awaitRow("sheet/bat (changed)");
        assertThat(tree.getItem(0).getItem(0).getText()).startsWith("animation/fly (indirect)");

        select(tree.getItem(0).getItem(0));
        PairCanvas canvas = compare();
        awaitColours(canvas, true, true);
        ide.press(canvas, '2');
        drag(canvas, canvas.getClientArea().width / 2, 0);
        awaitColours(canvas, false, true);
        ide.press(canvas, '3');
        awaitColours(canvas, true, false);

        folder.write(IMAGE, ImageFiles.encodePng(TestProject.image(2, 1)));
        awaitHeading("No saved changes");
        ide.await("the editor to follow", () -> editorText(canvas).contains("is the same in both versions"));
    }

    @Test
    void aDeletedResourceIsRestoredAndThatIsUndone() {
        commit();
        String committed = folder.read(FLY);
        ide.open(folder.delete(FLY));
        show(ChangesView.ID);
        select(awaitRow("animation/fly (removed)"));

        Widgets.choose(tree.getMenu(), "Restore");
        assertThat(folder.read(FLY)).isEqualTo(committed);
        awaitHeading("No saved changes");

        ide.press(tree, SWT.MOD1 | 'z');
        awaitRow("animation/fly (removed)");
        assertThat(folder.has(FLY)).isFalse();
    }

    @Test
    void historyFollowsARenameAndRestoringKeepsUnsavedWorkForUndo() {
        commit();
        folder.succeed("rename", "animation/fly", "flap");
        String flap = "Animations/flap.anim";
        Git.commit(folder.replace(flap, "bat@0", "bat@1"));
        ide.open(folder);
        IDocument text = Ide.textOf(ide.editAsText(flap));
        text.set(text.get() + "# Unsaved.\n");
        show(HistoryView.ID);
        awaitHeading("animation/flap: 2 commits");
        assertThat(tree.getItem(1).getText()).endsWith("as fly");
        select(tree.getItem(1));

        ide.whenAsked("Save First", "flap.anim", "Save");
        Widgets.choose(tree.getMenu(), "Restore");
        assertThat(folder.read(flap)).contains("bat@0").doesNotContain("Unsaved");

        ide.press(tree, SWT.MOD1 | 'z');
        ide.await("the undo", () -> folder.read(flap).contains("# Unsaved."));
    }

    @Test
    void anImageThatIsNotFetchedIsNamed() {
        commit();
        byte[] image = folder.bytes(IMAGE);
        folder.write(IMAGE, "version https://git-lfs.github.com/spec/v1\noid sha256:" + "a".repeat(64) + "\nsize 9\n");
        Git.git(folder, "commit", "--all", "--message", "Pointer");
        ide.open(folder.write(IMAGE, image));
        show(ChangesView.ID);
        select(awaitRow("sheet/bat"));

        assertThat(editorText(compare())).contains("Git LFS has not fetched " + IMAGE);
    }

    @Test
    void theViewsLeaveTheEditorItsWidth() {
        ide.open(folder);
        Control editor = ide.edit("sheet/bat").container();
        int width = editor.getSize().x;

        show(HistoryView.ID);

        assertThat(editor.getSize().x).isEqualTo(width);
    }

    @Test
    void aHiddenViewDoesNotWatchTheRepository() {
        commit();
        ide.open(folder);
        show(ChangesView.ID);
        awaitHeading("No saved changes");
        assertThat(Job.getJobManager().find(VersionsView.class)).isNotEmpty();

        ide.page().toggleZoom(ide.page().getReference(ide.view("org.inlay.ui.resources")));
        try {
            ide.await("the watching to end", () -> Job.getJobManager().find(VersionsView.class).length == 0);
            folder.delete(FLY);
        } finally {
            ide.page().toggleZoom(ide.page().getReference(ide.view("org.inlay.ui.resources")));
        }
        awaitRow("animation/fly (removed)");
    }

    private void commit() {
        Git.git(folder, "init");
        Git.commit(folder);
    }

    private void show(String id) {
        view = ide.view(id);
        tree = ((TreeViewer) view.getSite().getSelectionProvider()).getTree();
    }

    private void awaitHeading(String text) {
        ide.await(text, () -> Widgets.textOf(tree.getParent().getParent()).contains(text));
    }

    private TreeItem awaitRow(String start) {
        Supplier<Optional<TreeItem>> row = () -> Stream.of(tree.getItems())
                .filter(item -> item.getText().startsWith(start))
                .findFirst();
        ide.await(start, () -> row.get().isPresent());
        return row.get().orElseThrow();
    }

    private void select(TreeItem row) {
        view.getSite().getSelectionProvider().setSelection(new StructuredSelection(row.getData()));
    }

    private PairCanvas compare() {
        Widgets.choose(tree.getMenu(), "Compare with Saved");
        ide.await(
                "the comparison",
                () -> !Widgets.all(ide.shell(), PairCanvas.class).isEmpty());
        return Widgets.all(ide.shell(), PairCanvas.class).get(0);
    }

    private static String editorText(PairCanvas canvas) {
        return Widgets.all(canvas.getParent().getParent().getParent(), StyledText.class)
                .get(0)
                .getText();
    }

    private void awaitColours(PairCanvas canvas, boolean earlier, boolean later) {
        ide.await(
                "the earlier picture: " + earlier + ", the later: " + later,
                () -> Widgets.showsColour(canvas, TestProject.colourOf(0)) == earlier
                        && Widgets.showsColour(canvas, TestProject.colourOf(1)) == later);
    }

    private static void drag(PairCanvas canvas, int from, int to) {
        for (int type : new int[] {SWT.MouseDown, SWT.MouseMove, SWT.MouseUp}) {
            Event event = new Event();
            event.button = 1;
            event.x = type == SWT.MouseDown ? from : to;
            canvas.notifyListeners(type, event);
        }
    }

    @Test
    void showHistoryTakesTheSelectedResourceAndNotTheEditedOne() {
        commit();
        ide.open(folder);
        ide.edit("animation/fly");

        Widgets.choose(ide.select("sheet/bat").getMenu(), "Show History");

        show(HistoryView.ID);
        awaitHeading("sheet/bat: 1 commit");
    }

    @Test
    void theTextDifferenceHasTheEarlierVersionOnTheLeft() {
        commit();
        ide.open(folder.replace(FLY, "bat@0", "bat@1"));
        show(ChangesView.ID);
        select(awaitRow("animation/fly"));
        CTabFolder tabs = (CTabFolder) compare().getParent().getParent();

        tabs.setSelection(tabs.getItemCount() - 1);
        tabs.notifyListeners(SWT.Selection, new Event());

        assertThat(Widgets.all(tabs, StyledText.class).stream()
                        .filter(text -> !text.getText().isEmpty())
                        .sorted(Comparator.comparingInt(text -> text.toDisplay(0, 0).x))
                        .map(text -> text.getText().contains("bat@0")))
                .containsExactly(true, false);
        assertThat(Stream.of(Widgets.all(tabs, ToolBar.class).get(0).getItems()).map(ToolItem::getToolTipText))
                .anyMatch(hint -> hint != null && hint.contains("Next Difference"))
                .noneMatch(hint -> hint != null && hint.contains("Swap"));
    }
}
