package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.ltk.core.refactoring.CheckConditionsOperation;
import org.eclipse.ltk.core.refactoring.PerformRefactoringOperation;
import org.eclipse.ltk.core.refactoring.RefactoringCore;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.resource.MoveResourcesDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.inlay.sprites.model.Facing;
import org.inlay.testkit.TestProject;
import org.inlay.ui.BackgroundWork;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileNavigatorTest {
    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;
    private Map<String, String> original;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .withSheet("bat", 2, 1)
                .withSheet("owl", 1, 1)
                .withAnimation("fly", 1, "bat@0, bat@1")
                .withTile("sky", 1, "N: sky, layers: [fly]", "layers: [fly]");
        ide.open(folder);
        original = folder.snapshot();
    }

    @ParameterizedTest
    @CsvSource({
        "Spritesheet/bat.png, moth.png, Animations/fly.anim, moth@0",
        "Spritesheet/bat.yaml, moth.yaml, Spritesheet/moth.yaml, moth.png",
        "Spritesheet/bat.sprites, moth.sprites, Animations/fly.anim, moth@1",
        "Tiles/sky.tile, air.tile, Tiles/air.tile, 'N: air'",
        "Animations, Moves, Moves/fly.anim, bat@0"
    })
    void renamingAFileRenamesItsResourceAndIsUndone(String path, String name, String witness, String saying) {
        rename(name);
        Tree tree = select(path);
        ide.press(tree, SWT.F2);
        ide.await("the file", () -> folder.has(witness));
        ide.awaitBuild();
        assertThat(folder.read(witness)).contains(saying);
        assertThat(folder.problems()).isEmpty();

        ide.press(select("ids.log"), SWT.MOD1 | 'z');
        ide.await(
                "the undo", () -> !folder.has(witness) || !folder.read(witness).contains(saying));
        ide.awaitBuild();
        assertThat(folder.snapshot()).isEqualTo(original);
    }

    @Test
    void editorsOfBothKindsAreSavedFirst() {
        CanvasDriver editor = ide.edit("animation/fly");
        editor.click(editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 0)));
        editor.press(SWT.DEL);
        Ide.textOf(ide.editAsText("Animations/blank.anim"))
                .set(folder.read("Animations/blank.anim").replace("blank@0", "bat@0"));
        rename("moth.png");
        ide.whenAsked("Save First", "blank.anim", "Save");
        ide.press(select("Spritesheet/bat.png"), SWT.F2);
        assertThat(folder.read("Animations/fly.anim")).contains("[moth@1]");
        assertThat(folder.read("Animations/blank.anim")).contains("[moth@0]");
        assertThat(ide.page().getDirtyEditors()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Animations/fly.anim, tile/sky uses animation/fly",
        "Spritesheet/bat.png, belongs to sheet/bat",
        "ids.log, must stay"
    })
    void aFileThatIsNeededCannotBeDeleted(String path, String reason) {
        ide.whenDialog("Delete Resources", dialog -> {
            Widgets.click(dialog, "OK");
            Widgets.click(dialog, "Cancel");
        });
        ide.whenDialog("Delete Resources", problems -> {
            assertThat(Widgets.all(problems, Table.class).get(0).getItems())
                    .anyMatch(item -> item.getText().contains(reason));
            Widgets.click(problems, "< Back");
        });
        ide.press(select(path), SWT.DEL);
        assertThat(folder.snapshot()).isEqualTo(original);
    }

    @Test
    void withoutSavingNothingIsRenamed() {
        Ide.textOf(ide.editAsText("Animations/fly.anim")).set("# mine\n");
        ide.whenDialog("Rename Resource", dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText("moth.png");
            Widgets.click(dialog, "OK");
            Widgets.click(dialog, "Cancel");
        });
        ide.whenAsked("Save First", "fly.anim", "Cancel");
        ide.whenDialog("Rename Resource", problems -> Widgets.click(problems, "< Back"));
        ide.press(select("Spritesheet/bat.png"), SWT.F2);
        assertThat(folder.snapshot()).isEqualTo(original);
    }

    @Test
    void anUnusedSheetGoesWithItsCompanion() {
        ide.whenDialog("Delete Resources", dialog -> Widgets.click(dialog, "OK"));
        ide.press(select("Spritesheet/owl.sprites"), SWT.DEL);
        ide.awaitBuild();
        assertThat(folder.has("Spritesheet/owl.yaml")).isFalse();
        assertThat(folder.problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Animations/fly.anim, true", "Spritesheet/bat.png, false"})
    void aFileMovesOnlyWhereItsResourceCanLive(String path, boolean moves) {
        MoveResourcesDescriptor move =
                (MoveResourcesDescriptor) RefactoringCore.getRefactoringContribution(MoveResourcesDescriptor.ID)
                        .createDescriptor();
        move.setResourcesToMove(new IResource[] {find(path)});
        move.setDestination((IContainer) find("Tiles"));
        RefactoringStatus status = BackgroundWork.compute("Moving", monitor -> {
            PerformRefactoringOperation operation = new PerformRefactoringOperation(
                    move.createRefactoring(new RefactoringStatus()), CheckConditionsOperation.ALL_CONDITIONS);
            ResourcesPlugin.getWorkspace().run(operation, monitor);
            return operation.getConditionStatus();
        });
        assertThat(status.isOK()).isEqualTo(moves);
        assertThat(folder.has(path)).isNotEqualTo(moves);
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void anImageOpensItsSheet() {
        Widgets.choose(select("Spritesheet/bat.png").getMenu(), "Open");
        assertThat(ide.page().getActiveEditor().getTitle()).isEqualTo("bat");
    }

    private void rename(String name) {
        ide.whenDialog("Rename Resource", dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText(name);
            Widgets.click(dialog, "OK");
        });
    }

    private Tree select(String path) {
        TreeViewer viewer =
                (TreeViewer) ide.view("org.inlay.ui.files").getSite().getSelectionProvider();
        viewer.setSelection(new StructuredSelection(find(path)), true);
        ide.settle();
        return viewer.getTree();
    }

    private static IResource find(String path) {
        return OpenProjects.current().orElseThrow().container().findMember(path);
    }
}
