package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.core.resources.IMarker;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.ide.ResourceUtil;
import org.inlay.core.Ref;
import org.inlay.sprites.model.Facing;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.internal.refactoring.Refactorings;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class RefactoringsTest {
    private static final String FLY = "Animations/fly.anim";

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;
    private Map<String, String> original;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .withSheet("bat", 3, 1)
                .withAnimation("spare", 1, "bat@2")
                .withAnimation("fly", 2, "bat@0, bat@1")
                .withTile("sky", 1, "layers: [fly]");
        ide.open(folder);
        original = folder.snapshot();
    }

    @Test
    void aRenamedSheetTakesItsFilesUsersAndEditorAlongAndAllIsUndoneFromThatEditor() {
        CanvasDriver editor = ide.edit("sheet/bat");
        ide.whenDialog("Rename Sheet", dialog -> {
            Widgets.field(dialog, "Name").setText("blank");
            assertThat(Widgets.textOf(dialog)).contains("sheet/blank has that name");
            Widgets.field(dialog, "Name").setText("owl");
            assertThat(Widgets.preview(dialog))
                    .contains(
                            "Spritesheet/bat.png becomes Spritesheet/owl.png", "+ Filename: owl.png", "[owl@0, owl@1]");
            assertThat(folder.snapshot()).isEqualTo(original);
            Widgets.click(dialog, "OK");
        });
        editor.press(SWT.F2);
        ide.awaitBuild();
        assertThat(folder.read(TestProject.SPRITES)).contains("owl.png").doesNotContain("bat.png");
        assertThat(ide.page().getActiveEditor().getTitle()).isEqualTo("owl");
        assertThat(ide.markers()).isEmpty();

        editor.press(SWT.MOD1 | 'z');
        ide.awaitBuild();
        assertThat(folder.snapshot()).isEqualTo(original);
        assertThat(ide.page().getActiveEditor().getTitle()).isEqualTo("bat");
    }

    @Test
    void severalResourcesAreRenamedByAPatternAndTheirEditorsFollowASwapAndItsUndoing() {
        folder.succeed("rename-all", "animation/fly", "animation/spare", "--to", "bat{n}");
        OpenProjects.current().orElseThrow().refreshAll();
        ide.awaitBuild();
        ide.edit("animation/bat1");
        IEditorPart first = ide.page().getActiveEditor();
        ide.edit("animation/bat2");
        IEditorPart second = ide.page().getActiveEditor();
        Map<String, String> before = folder.snapshot();
        Table table = ide.select("animation/bat");
        ide.whenDialog("Rename Resources", dialog -> {
            Widgets.field(dialog, "Replace with").setText("blank");
            assertThat(Widgets.textOf(dialog)).contains("animation/blank has that name");
            assertThat(Widgets.button(dialog, "OK").isEnabled()).isFalse();
            Widgets.field(dialog, "Replace with").setText("bat{n}");
            assertThat(Widgets.all(dialog, Table.class).get(0).getItems())
                    .extracting(row -> row.getText(0) + " " + row.getText(1))
                    .containsExactly("animation/bat2 bat1", "animation/bat1 bat2");
            Widgets.click(dialog, "OK");
        });
        Refactorings.rename(
                OpenProjects.current().orElseThrow(),
                List.of(new Ref("animation", "bat2"), new Ref("animation", "bat1")));
        ide.awaitBuild();
        assertThat(folder.read("Tiles/sky.tile")).contains("[bat2]");
        assertThat(List.of(first.getTitle(), second.getTitle())).containsExactly("bat2", "bat1");

        ide.press(table, SWT.MOD1 | 'z');
        ide.await(
                "the editors",
                () -> first.getTitle().equals("bat1") && second.getTitle().equals("bat2"));
        ide.awaitBuild();
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @Test
    void onlyTheEditorsThatARefactoringConcernsMustBeSaved() {
        Ide.textOf(ide.editAsText("Animations/spare.anim")).set(folder.read("Animations/spare.anim") + "# later\n");
        Ide.textOf(ide.editAsText("Tiles/blank.tile")).set("id: 0\ncontexts: [{layers: [fly]}]\n");
        ide.whenAsked("Save First", "Save blank.tile first?", "Save");
        ide.whenDialog("Rename Animation", dialog -> {
            Widgets.field(dialog, "Name").setText("soar");
            Widgets.click(dialog, "OK");
        });
        ide.press(ide.select("animation/fly"), SWT.F2);
        assertThat(folder.read("Tiles/blank.tile")).contains("[soar]");
        assertThat(ide.page().getDirtyEditors())
                .extracting(IEditorPart::getTitle)
                .containsExactly("spare.anim");
    }

    @Test
    void anEditorFollowsItsDocumentIntoAnotherFolderAndSavesThere() {
        CanvasDriver editor = ide.edit("animation/fly");
        ide.whenDialog("Move", dialog -> {
            Widgets.field(dialog, "Folder").setText("Animations/bats");
            Widgets.click(dialog, "OK");
        });
        ide.menu("Edit", "Move…");
        editor.click(editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 0)));
        editor.press(SWT.DEL);
        editor.save();
        assertThat(folder.read("Animations/bats/fly.anim")).contains("[bat@1]");
        assertThat(folder.has(FLY)).isFalse();
        assertThat(ResourceUtil.getFile(ide.page().getActiveEditor().getEditorInput())
                        .exists())
                .isTrue();
    }

    @Test
    void replacingFreesAResourceAndIsUndone() {
        Table table = ide.select("animation/fly");
        ide.whenDialog("Replace With", dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText("spare");
            ide.settle();
            Table choices = Widgets.all(dialog, Table.class).get(0);
            choices.setSelection(1);
            choices.notifyListeners(SWT.Selection, new Event());
            Widgets.click(dialog, "OK");
        });
        ide.menu("Edit", "Replace With…");
        assertThat(folder.read("Tiles/sky.tile")).contains("[spare]");
        ide.press(table, SWT.MOD1 | 'z');
        ide.awaitBuild();
        assertThat(folder.snapshot()).isEqualTo(original);
    }

    @Test
    void anUndoThatWouldPullAFileFromUnderUnsavedWorkIsRefused() {
        Table table = ide.select("animation/spare");
        ide.whenDialog("Rename Animation", dialog -> {
            Widgets.field(dialog, "Name").setText("idle");
            Widgets.click(dialog, "OK");
        });
        ide.press(table, SWT.F2);
        Ide.textOf(ide.editAsText("Animations/idle.anim")).set("# mine\n");
        ide.whenAsked("Undo Problem", "idle.anim has unsaved changes", "OK");
        ide.press(ide.select(""), SWT.MOD1 | 'z');
        assertThat(folder.has("Animations/idle.anim")).isTrue();
    }

    @Test
    void aRefusedDeleteListsTheUsersAndLeadsToThem() {
        ide.whenAsked("Cannot Delete", "Tiles/sky.tile, line 3: tile/sky uses animation/fly", "Find Usages");
        ide.press(ide.select("animation/fly"), SWT.DEL);
        ide.await("the usages", () -> Widgets.textOf(ide.shell()).contains("animation/fly: 1 direct usage"));
        assertThat(folder.snapshot()).isEqualTo(original);
    }

    @Test
    void compactingShowsEachMoveAndLeavesTheTable() {
        folder.succeed("delete", "animation/spare");
        ide.whenDialog("Compact Ids", dialog -> {
            assertThat(Widgets.preview(dialog)).contains("animation/fly: id 2 becomes 1");
            Widgets.click(dialog, "OK");
        });
        ide.menu("Project", "Engine", "Compact Ids…");
        assertThat(folder.read("id-moves.csv")).isEqualTo("type,name,old,new\nanimation,fly,2,1\n");
    }

    @Test
    void fixingSettlesAClashForWhatWasBuilt() {
        folder.withAnimation("dive", 2, "bat@2, bat@2");
        ide.whenDialog("Fix Problems", dialog -> {
            assertThat(Widgets.preview(dialog)).contains("animation/dive: id 2 becomes 3");
            Widgets.click(dialog, "OK");
        });
        ide.menu("Project", "Fix Problems…");
        ide.awaitBuild();
        assertThat(folder.read(TestProject.ANIMATIONS)).contains("\"Id\":3");
        assertThat(ide.markers()).isEmpty();
    }

    @Test
    void aProblemOffersItsFixAndTheFixCanBeUndone() {
        folder.replace("Tiles/sky.tile", "fly", "fyl");
        ide.await("the problem", () -> !ide.markers().isEmpty());
        IMarker marker = ide.markers().get(0);
        IMarkerResolution[] fixes = IDE.getMarkerHelpRegistry().getResolutions(marker);
        assertThat(fixes).extracting(IMarkerResolution::getLabel).containsExactly("Change fyl to fly");
        fixes[0].run(marker);
        ide.awaitBuild();
        assertThat(folder.snapshot()).isEqualTo(original);
        ide.edit("tile/sky").press(SWT.MOD1 | 'z');
        assertThat(folder.read("Tiles/sky.tile")).contains("fyl");
    }
}
