package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.files.ChangeSet;
import org.inlay.refactoring.Relocation;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.values.Size;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.Operations;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What undo and redo in an editor do around the operations that create, rename and delete documents. */
class UndoHistoryTest {
    private static final String FLY = "Animations/fly.anim";
    private static final int UNDO = SWT.MOD1 | 'z';
    private static final int REDO = SWT.MOD1 | SWT.SHIFT | 'z';

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .withSheet("bat", 3, 1)
                .withSheet("owl", 1, 1)
                .withAnimation("fly", 1, "owl@0, bat@0, bat@1, bat@2");
        ide.open(folder);
    }

    @Test
    void oneUndoTooManyInANewMapKeepsTheMapAndItsStrokes() {
        ide.whenDialog("New Map", dialog -> {
            Widgets.field(dialog, "Name").setText("cave");
            Widgets.click(dialog, "Finish");
        });
        ide.menu("File", "New", "Map…");
        CanvasDriver editor = ide.activeEditor();
        showPage(editor, "Properties");
        Widgets.enter(editor.container(), "Size", "7x5");

        press(editor, UNDO, UNDO, UNDO);
        assertThat(Widgets.textOf(editor.container())).contains("nothing more to undo");
        press(editor, REDO);
        editor.save();

        assertThat(folder.read("Maps/cave.map")).contains("7x5");
    }

    @Test
    void undoInACopyOrAnImportedSheetDoesNotRemoveIt() {
        run(project -> ResourceEdits.duplicate(project, ref("animation/fly"), "soar"));
        press(ide.edit("animation/soar"), UNDO);
        assertThat(folder.has("Animations/soar.anim")).isTrue();

        run(project -> {
            Draft draft = project.draft();
            SheetEdits.add(
                    draft,
                    new SheetEdits.NewSheet(
                            "cat", folder.bytes("Spritesheet/owl.png"), new Size(16, 16), "", "", true));
            return draft.changes("Import");
        });
        press(ide.edit("sheet/cat"), UNDO);
        assertThat(folder.has("Spritesheet/cat.yaml")).isTrue();
    }

    @Test
    void redoDoesNotDeleteTheEditorsDocumentAgain() {
        run(project -> ResourceEdits.delete(project, List.of(ref("animation/fly"))));
        ide.press(ide.select(""), UNDO);
        ide.awaitBuild();

        press(ide.edit("animation/fly"), REDO);

        assertThat(folder.has(FLY)).isTrue();
    }

    @Test
    void undoDoesNotRemoveAnotherDocumentThatHasStepsToRedo() {
        run(project -> {
            ChangeSet copy = ResourceEdits.duplicate(project, ref("animation/fly"), "soar");
            return copy.then(Relocation.rename(project.after(copy), ref("sheet/owl"), "cat"));
        });
        press(removeFirstFrame("animation/soar"), UNDO);

        CanvasDriver other = ide.edit("animation/fly");
        press(other, UNDO);

        assertThat(Widgets.textOf(other.container())).contains("would remove animation/soar");
        assertThat(folder.has("Animations/soar.anim")).isTrue();
    }

    @Test
    void editsAndARenameAreUndoneAndRedoneInTheirOrder() {
        CanvasDriver editor = removeFirstFrame("animation/fly");
        editor.save();
        run(project -> Relocation.rename(project, ref("sheet/bat"), "cat"));
        removeFirstFrame("animation/fly");

        assertThat(after(editor, UNDO)).contains("[cat@0, cat@1, cat@2]");
        assertThat(after(editor, UNDO)).contains("[bat@0, bat@1, bat@2]");
        assertThat(after(editor, UNDO)).contains("[owl@0, bat@0, bat@1, bat@2]");
        assertThat(after(editor, REDO)).contains("[bat@0, bat@1, bat@2]");
        assertThat(after(editor, REDO)).contains("[cat@0, cat@1, cat@2]");
        assertThat(after(editor, REDO)).contains("[cat@1, cat@2]");
    }

    @Test
    void whatOnlyTheHistoryUsesComesBackUnderItsNewName() {
        run(project -> Relocation.rename(project, ref("sprite/owl@0"), "perch"));
        CanvasDriver editor = removeFirstFrame("animation/fly");
        editor.save();

        run(project -> Relocation.rename(project, ref("sheet/owl"), "cat"));
        run(project -> Relocation.rename(project, ref("sprite/cat@0"), "sit"));

        assertThat(after(editor, UNDO)).contains("[cat@sit, bat@0,");
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void twoHistoriesFollowTheSameSheetThroughASwapOfNames() {
        folder.withAnimation("dive", 2, "owl@0, bat@0, owl@0");
        OpenProjects.requireCurrent().refreshAll();
        removeFirstFrame("animation/dive").save();
        removeFirstFrame("animation/fly").save();
        folder.succeed("rename-all", "sheet/owl", "sheet/bat", "--to", "art{n}");
        OpenProjects.requireCurrent().refreshAll();
        folder.succeed("rename-all", "sheet/art2", "sheet/art1", "--to", "art{n}");
        OpenProjects.requireCurrent().refreshAll();

        assertThat(after(ide.edit("animation/fly"), UNDO)).contains("[art2@0, art1@0, art1@1, art1@2]");
        after(ide.edit("animation/dive"), UNDO);
        assertThat(folder.read("Animations/dive.anim")).contains("[art2@0, art1@0, art2@0]");
    }

    @Test
    void bothDirectionsSurviveARenameOnTheCommandLine() {
        removeFirstFrame("animation/fly");
        removeFirstFrame("animation/fly");
        CanvasDriver editor = removeFirstFrame("animation/fly");
        after(editor, UNDO);

        folder.succeed("rename", "sheet/bat", "cat");
        OpenProjects.requireCurrent().refreshAll();

        assertThat(after(editor, REDO)).contains("[cat@2]");
        assertThat(after(editor, UNDO, UNDO, UNDO)).contains("[owl@0, cat@0, cat@1, cat@2]");
    }

    @Test
    void theDocumentItselfIsRenamedAndMovedWithItsHistory() {
        CanvasDriver editor = removeFirstFrame("animation/fly");
        editor.save();

        folder.succeed("rename", "animation/fly", "soar");
        OpenProjects.requireCurrent().refreshAll();
        folder.succeed("move", "animation/soar", "Animations/bats");
        OpenProjects.requireCurrent().refreshAll();
        press(editor, UNDO);
        editor.save();

        assertThat(folder.read("Animations/bats/soar.anim")).contains("[owl@0, bat@0,");
    }

    @Test
    void aMapKeepsItsStrokesWhenItAndAMaterialAreRenamedAndThatIsReplaced() {
        folder.write("Materials/rock.material", "id: 2\nsubtypes: [{modifier: 0, top: blank, front: blank}]")
                .write("Materials/sand.material", "id: 3\nsubtypes: [{modifier: 0, top: blank, front: blank}]")
                .write("Maps/m.map", "size: 6x3\n");
        OpenProjects.requireCurrent().refreshAll();
        CanvasDriver editor = ide.edit("map/m");
        showPage(editor, "Library");
        Table library = Widgets.all(editor.container(), Table.class).get(0);
        library.setSelection(
                Stream.of(library.getItems()).map(TableItem::getText).toList().indexOf("sand"));
        library.notifyListeners(SWT.Selection, new Event());
        press(editor, SWT.ARROW_UP, SWT.CR, SWT.ARROW_RIGHT, SWT.CR);
        editor.save();
        String painted = folder.read("Maps/m.map");
        assertThat(painted).contains("sand");

        for (String command :
                List.of("rename material/sand stone", "rename map/m cave", "replace material/stone material/rock")) {
            String[] words = command.split(" ");
            folder.succeed(words[0], words[1], words[2]);
            OpenProjects.requireCurrent().refreshAll();
        }
        String replaced = folder.read("Maps/cave.map");
        press(editor, UNDO, UNDO);
        editor.save();
        assertThat(folder.read("Maps/cave.map")).doesNotContain("rock", "sand", "stone");
        press(editor, REDO, REDO);
        editor.save();

        assertThat(folder.read("Maps/cave.map")).contains("rock").hasSameSizeAs(replaced);
    }

    @Test
    void theHistoryReturnsWhenAnOperationThatRewroteTheDocumentIsUndone() {
        CanvasDriver editor = removeFirstFrame("animation/fly");
        editor.save();
        run(project -> {
            Draft draft = project.draft();
            draft.edit(ref("animation/fly"), Animation.class)
                    .getPhases()
                    .get(0)
                    .getRows()
                    .get(0)
                    .getFrames()
                    .remove(2);
            return draft.changes("Shorten");
        });

        assertThat(after(editor, UNDO)).contains("[bat@0, bat@1, bat@2]");
        assertThat(after(editor, UNDO)).contains("[owl@0, bat@0, bat@1, bat@2]");
    }

    private void showPage(CanvasDriver mapEditor, String title) {
        CTabFolder pages = Widgets.all(mapEditor.container(), CTabFolder.class).get(0);
        pages.setSelection(
                Stream.of(pages.getItems()).map(page -> page.getText()).toList().indexOf(title));
        pages.notifyListeners(SWT.Selection, new Event());
        ide.settle();
    }

    private CanvasDriver removeFirstFrame(String animation) {
        CanvasDriver editor = ide.edit(animation);
        editor.click(editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 0)));
        editor.press(SWT.DEL);
        return editor;
    }

    private String after(CanvasDriver editor, int... keys) {
        press(editor, keys);
        editor.save();
        return folder.read(FLY);
    }

    private void press(CanvasDriver editor, int... keys) {
        for (int key : keys) {
            editor.press(key);
            ide.awaitBuild();
        }
    }

    private void run(Function<Project, ChangeSet> operation) {
        Operations.run(OpenProjects.requireCurrent(), operation);
        ide.awaitBuild();
    }

    private static Ref ref(String text) {
        return Ref.parse(text).orElseThrow();
    }
}
