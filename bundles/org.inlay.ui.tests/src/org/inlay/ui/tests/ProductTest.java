package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.views.IViewDescriptor;
import org.inlay.graphics.ImageFiles;
import org.inlay.product.ProjectOpener;
import org.inlay.sprites.model.Facing;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.internal.ProjectRegistry;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ProductTest {
    @RegisterExtension
    private final Ide ide = new Ide();

    @TempDir
    private Path scratch;

    @Test
    void theProductStartsWithoutLoggingAnything() throws IOException {
        Path log = Platform.getLogFileLocation().toPath();
        assertThat(Files.exists(log) ? Files.readAllLines(log) : List.<String>of())
                .noneMatch(line -> line.startsWith("!ENTRY") && !line.contains("org.eclipse.tycho"));
    }

    @Test
    void anArtistChangesAnAnimationOfTheLpcFolderAndTheEngineGetsThatChangeAlone() {
        TestProject folder = TestProject.copyOf(Samples.external("sovereign/lpc/Data"), scratch);
        Map<String, String> expected = folder.snapshot();
        ide.whenAsked("Adopt Folder", "Sovereign Engine 0.3", "Adopt");
        ProjectOpener.open(scratch);
        CanvasDriver editor = ide.edit("animation#1");
        editor.drag(
                editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 0)),
                SpriteCanvases.plusSlotOf(editor, Facing.EAST),
                SWT.MOD1);
        editor.save();
        expected.compute(
                TestProject.ANIMATIONS,
                (path, text) -> text.replace("[1443]}", "[1443]},\"East\":{\"SpriteIds\":[1443]}"));
        assertThat(folder.snapshot()).containsAllEntriesOf(expected).doesNotContainKey(".project");
    }

    @Test
    void theStartPageCopiesTheSampleAndThenListsItAsRecent() {
        TestProject folder = new TestProject(scratch.resolve("my sample"));
        place("Open the Sample", folder.root());
        startPage("Open the Sample…");
        assertThat(SpriteCanvases.lane(ide.activeEditor(), Facing.NORTH).childParts())
                .isNotEmpty();
        ide.awaitBuild();
        assertThat(ide.markers()).isEmpty();
        assertThat(folder.read(TestProject.MATERIALS)).contains("Cliff");
        assertThat(folder.read(".gitattributes")).contains("merge=union");

        ProjectRegistry.unlink(OpenProjects.current().orElseThrow());
        ide.menu("View", "Start Page");
        Widgets.all(ide.shell(), Link.class).stream()
                .filter(link -> link.getText().contains(folder.root().toString()))
                .findFirst()
                .orElseThrow()
                .notifyListeners(SWT.Selection, new Event());
        ide.await("the project", () -> OpenProjects.current().isPresent());
    }

    @Test
    void aNewProjectTakesThePlaceOfTheOpenOne() {
        ide.open(TestProject.blank(scratch.resolve("old")));
        ide.edit("sheet/blank");
        place("New Project", scratch.resolve("new"));
        startPage("New Project…");
        ide.await(
                "the project",
                () -> ide.shell().getText().startsWith(scratch.resolve("new").toString()));
        ide.awaitBuild();
        assertThat(ide.page().getEditorReferences()).hasSize(1);
        assertThat(new TestProject(scratch.resolve("new")).problems()).isEmpty();
    }

    @Test
    void aNewProjectWritesIntoTheGamesFolderAndOpensOnItsFirstSteps() {
        ide.whenDialog("New Project", dialog -> {
            Widgets.pick(dialog, "Made with", "Godot");
            assertThat(Widgets.field(dialog, "Tile size").getText()).isEqualTo("32");
            Widgets.field(dialog, "Tile size").setText("16x8");
            Widgets.field(dialog, "Game's folder")
                    .setText(scratch.resolve("quest").toString());
            assertThat(Widgets.field(dialog, "Project's folder").getText())
                    .isEqualTo(scratch.resolve("quest-art").toString());
            Widgets.field(dialog, "Project's folder")
                    .setText(scratch.resolve("far/away").toString());
            Widgets.click(dialog, "OK");
            assertThat(scratch.resolve("far")).doesNotExist();
            Widgets.field(dialog, "Project's folder")
                    .setText(scratch.resolve("quest/art").toString());
            Widgets.click(dialog, "OK");
            assertThat(Widgets.textOf(dialog)).contains("are square");
            Widgets.field(dialog, "Tile size").setText("16");
            Widgets.click(dialog, "OK");
        });
        startPage("New Project…");
        ide.await(
                "the page",
                () -> Widgets.textOf(ide.shell())
                        .contains("Each save updates the files in " + scratch.resolve("quest/inlay")));
        ide.await("the build", () -> Widgets.textOf(ide.shell()).contains("Outputs are up to date"));
        TestProject folder = new TestProject(scratch.resolve("quest/art"));
        assertThat(folder.read("inlay.yaml")).contains("engine: none", "format: godot", "../inlay", "tileSize: 16");
        assertThat(folder.has(".gdignore")).isTrue();
        new TestProject(scratch).write("ground.png", ImageFiles.encodePng(TestProject.image(6, 4)));
        ide.whenDialog("New Sheet", dialog -> {
            Widgets.field(dialog, "Image").setText(scratch.resolve("ground.png").toString());
            Widgets.click(dialog, "Finish");
        });
        Widgets.click(ide.shell(), "New Sheet…");
        assertThat(folder.read("Spritesheet/ground.sprites")).contains("cell: 16x16");
        folder.write("Animations/broken.anim", "phases: [");
        ide.await("the error", () -> Widgets.textOf(ide.shell()).contains("outputs are out of date"));
    }

    @Test
    void theAutotileWizardOffersAnOldProjectTheUpgradeAndIsOneStepToUndo() throws PartInitException {
        TestProject folder = TestProject.blank(scratch.resolve("Data"), "sovereign-0.3");
        new TestProject(scratch)
                .write("odd.png", ImageFiles.encodePng(TestProject.image(5, 1)))
                .write("meadow.png", ImageFiles.encodePng(TestProject.image(4, 6)));
        ide.open(folder);
        Map<String, String> before = folder.snapshot();
        ide.whenDialog("New Autotile", dialog -> {
            Widgets.field(dialog, "Image").setText(scratch.resolve("odd.png").toString());
            assertThat(Widgets.textOf(dialog)).contains("fits no layout", "64x96 (a2)");
            Widgets.field(dialog, "Image").setText(scratch.resolve("meadow.png").toString());
            assertThat(Widgets.button(dialog, "Finish").isEnabled()).isFalse();
            Widgets.click(dialog, "Upgrade the project's engine");
            Widgets.click(dialog, "Finish");
        });
        ide.menu("File", "New", "Autotile…");
        ide.await("the build", () -> folder.read(TestProject.TILES).contains("\"NorthwestTileSpriteId\":1"));
        assertThat(JsonValue.parse(folder.read(TestProject.TILES))
                        .get("TileSprites")
                        .get(1)
                        .get("TileContexts")
                        .items())
                .hasSize(47);

        ide.press(
                ((TableViewer) ide.page()
                                .showView("org.inlay.ui.resources")
                                .getSite()
                                .getSelectionProvider())
                        .getTable(),
                SWT.MOD1 | 'z');
        ide.await("the undo", () -> folder.snapshot().equals(before));
    }

    @Test
    void theAutotileWizardFindsTheTileToBorderOnByItsName() {
        TestProject folder = TestProject.blank(scratch.resolve("Data")).withTile("sand", 1, "layers: [blank]");
        new TestProject(scratch).write("meadow.png", ImageFiles.encodePng(TestProject.image(4, 6)));
        ide.open(folder);
        ide.whenDialog("New Autotile", dialog -> {
            Widgets.field(dialog, "Image").setText(scratch.resolve("meadow.png").toString());
            Widgets.pick(dialog, "Border at", "Only one tile…");
            ide.await(
                    "the tile",
                    () -> Widgets.controlAfterLabel(dialog, "Border at", Combo.class)
                            .getText()
                            .equals("Only sand"));
            dialog.forceActive();
            ide.await(
                    "the focus on the list",
                    Widgets.controlAfterLabel(dialog, "Border at", Combo.class)::isFocusControl);
            Widgets.click(dialog, "Finish");
        });
        ide.whenDialog("Border At", dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText("sand");
            Widgets.click(dialog, "OK");
        });
        ide.menu("File", "New", "Autotile…");
        assertThat(folder.read("Tiles/meadow.tile")).contains("against: sand");
    }

    @Test
    void aFolderThatCannotBeOpenedSaysWhy() {
        TestProject.blank(scratch.resolve("newer")).replace("inlay.yaml", "format: 1", "format: 7");
        ide.whenAsked("Cannot Open newer", "is in format 7", "OK");
        ProjectOpener.open(scratch.resolve("newer"));
        TestProject broken = new TestProject(scratch.resolve("broken")).write(TestProject.SPRITES, "{\"Sprites\": [}");
        ide.whenAsked("Cannot Open broken", "Sprite/SpriteDefinitions.json, line 1: not valid JSON", "OK");
        ProjectOpener.open(broken.root());
        assertThat(broken.snapshot()).hasSize(1);
    }

    @Test
    void noCopyOfTheLayoutIsWrittenIntoTheWorkingFolder() {
        assertThat(Platform.getPreferencesService()
                        .getInt("org.eclipse.ui.workbench", "WORKBENCH_SAVE_INTERVAL", -1, null))
                .isZero();
    }

    @Test
    void theMenusHoldOnlyInlaysOwnItems() {
        assertThat(ide.shell().getMenuBar().getItems())
                .extracting(item -> Widgets.withoutMnemonics(item.getText()))
                .containsExactly("File", "Edit", "Navigate", "Project", "View", "Window", "Help");
    }

    /** The New menu is left out, since it lists wizards, which Ctrl+3 finds as such. */
    @Test
    void everyMenuItemIsACommandThatCanBeFoundAndGivenAKey() {
        ide.open(TestProject.blank(scratch));
        assertThat(leaves(ide.shell().getMenuBar()))
                .anyMatch(item -> item.getText().contains("Compact Ids"))
                .filteredOn(item -> !(item.getData() instanceof CommandContributionItem))
                .extracting(MenuItem::getText)
                .isEmpty();
    }

    @Test
    void findActionsOffersNoWayOutOfInlaysLayoutOrPastItsOperations() {
        IWorkbench workbench = PlatformUI.getWorkbench();
        assertThat(workbench.getPerspectiveRegistry().getPerspectives())
                .extracting(IPerspectiveDescriptor::getId)
                .contains("org.inlay.ui.perspective")
                .noneMatch(id -> id.startsWith("org.eclipse.team."));
        assertThat(workbench.getViewRegistry().getViews())
                .extracting(IViewDescriptor::getId)
                .noneMatch(id -> id.startsWith("org.eclipse.team."));
        assertThat(workbench.getService(ICommandService.class).getDefinedCommands())
                .extracting(command -> command.getId().replace("org.eclipse.", ""))
                .contains("org.inlay.product.resetLayout", "ui.edit.rename", "ui.window.quickAccess")
                .doesNotContain(
                        "ui.window.closeAllPerspectives",
                        "ui.window.newWindow",
                        "ui.file.import",
                        "team.ui.applyPatch",
                        "ltk.ui.refactoring.commands.deleteResources");
    }

    @Test
    void thePreferencesShowOnlyPagesThatApply() {
        ide.whenDialog("Preferences", dialog -> {
            assertThat(Widgets.rows(Widgets.all(dialog, Tree.class).get(0)))
                    .containsExactly("Appearance", "Colors and Fonts", "Keys", "Text Editors");
            Widgets.click(dialog, "Cancel");
        });
        ide.menu("Window", "Preferences…");
    }

    private static List<MenuItem> leaves(Menu menu) {
        menu.notifyListeners(SWT.Show, new Event());
        List<MenuItem> leaves = Stream.of(menu.getItems())
                .filter(item -> (item.getStyle() & SWT.SEPARATOR) == 0
                        && !item.getText().equals("&New"))
                .flatMap(item -> item.getMenu() == null ? Stream.of(item) : leaves(item.getMenu()).stream())
                .toList();
        menu.notifyListeners(SWT.Hide, new Event());
        return leaves;
    }

    private void place(String title, Path root) {
        ide.whenDialog(title, dialog -> {
            Widgets.field(dialog, "Project's folder").setText(root.toString());
            Widgets.click(dialog, "OK");
        });
    }

    private void startPage(String button) {
        ide.menu("View", "Start Page");
        Widgets.click(ide.shell(), button);
        ide.settle();
    }
}
