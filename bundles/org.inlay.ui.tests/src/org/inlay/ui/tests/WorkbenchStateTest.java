package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IViewReference;
import org.eclipse.ui.texteditor.ITextEditor;
import org.inlay.core.Ref;
import org.inlay.core.problems.Problem;
import org.inlay.product.ProjectOpener;
import org.inlay.product.RestartCommand;
import org.inlay.tables.ui.grid.CellPosition;
import org.inlay.testkit.TestProject;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.editor.CanvasEditor;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.inlay.versions.ui.ChangesView;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What comes back when a project is opened again. A restart takes the same path as a switch of projects. */
class WorkbenchStateTest {
    private static final String FILES = "org.inlay.ui.files";

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject game;
    private TestProject other;
    private Point size;

    @BeforeEach
    void openGame(@TempDir Path scratch) {
        game = TableDriver.itemProject(scratch.resolve("game"))
                .withSheet("big", 20, 20)
                .withSheet("small", 1, 1);
        other = TestProject.blank(scratch.resolve("other"));
        size = ide.shell().getSize();
        open(game);
        ide.page().closeAllEditors(false);
    }

    @AfterEach
    void resetWindow() {
        ide.shell().setSize(size);
        ide.page().resetPerspective();
        ide.settle();
        assertThat(ide.page().findViewReference(FILES)).isNull();
        assertThat(ide.page().findViewReference("org.inlay.ui.problems")).isNotNull();
    }

    @Test
    void eachKindOfEditorComesBackAsItWasAndLoadsOnlyWhenShown() {
        game.write("notes.txt", "line\n".repeat(300));
        IntStream.range(0, 80).forEach(price -> game.write("item/i" + price + ".item", "price: " + price + "\n"));
        OpenProjects.requireCurrent().refreshAll();
        ide.editAsText("notes.txt").selectAndReveal(1000, 4);
        TableDriver table = TableDriver.open(ide, "item");
        Widgets.all(table.container(), Text.class).get(0).setText("price>9");
        table.grid().select(new CellPosition(0, 1));
        table.press(SWT.MOD1 | SWT.MOD2 | 'o');
        table.press(SWT.MOD1 | SWT.MOD2 | 'o');
        CellPosition cursor = new CellPosition(65, 1);
        table.grid().select(cursor);
        Rectangle cell = table.grid().bounds(cursor);
        ide.edit("sheet/big");
        ide.edit("sheet/small");
        PixelViewer viewer = ide.edit("sheet/big").viewer();
        viewer.setZoom(12);
        viewer.centreOn(new org.eclipse.draw2d.geometry.Point(2000, 1500));
        var sight = viewer.visibleArea();
        List<String> titles = titles();
        Map<String, String> files = game.snapshot();

        open(other);
        assertThat(titles()).containsExactly("blank");
        open(game);
        open(other); // editors that have not loaded must keep their state too
        open(game);

        assertThat(titles()).isEqualTo(titles).hasSize(4);
        assertThat(ide.page().getEditorReferences())
                .filteredOn(editor -> editor.getEditor(false) != null)
                .hasSize(1);
        assertThat(tabs())
                .extracting(CTabItem::getToolTipText)
                .startsWith(game.root().resolve("notes.txt").toString());
        assertThat(tabs().get(2).getToolTipText())
                .startsWith(game.root().toString())
                .endsWith("big.sprites");
        assertThat(ide.page().getActiveEditor().getTitle()).isEqualTo("big");
        assertThat(ide.activeEditor().viewer().zoom()).isEqualTo(12);
        assertThat(ide.activeEditor().viewer().visibleArea()).isEqualTo(sight);
        ITextSelection selection = (ITextSelection)
                ((ITextEditor) load("notes.txt")).getSelectionProvider().getSelection();
        assertThat(selection.getOffset()).isEqualTo(1000);
        load(titles.get(1));
        table = TableDriver.active(ide);
        assertThat(table.grid().cursor()).isEqualTo(cursor);
        assertThat(table.grid().bounds(cursor).y).isEqualTo(cell.y);
        assertThat(table.grid().content().cell(cursor).text()).isEqualTo("14");
        assertThat(Widgets.textOf(table.container())).contains("70 of 80");
        assertThat(game.snapshot()).isEqualTo(files);
    }

    @Test
    void tabsFollowRenamesAndGoWithTheirFiles() {
        Stream.of("big", "small", "gear", "blank").forEach(name -> ide.edit("sheet/" + name));
        open(other);
        game.succeed("delete", "sheet/small");
        game.succeed("rename", "sheet/big", "large");
        game.succeed("rename", "sheet/large", "big");
        game.succeed("rename", "sheet/big", "wide");
        game.succeed("rename", "sheet/wide", "vast");
        open(game);
        assertThat(titles()).containsExactly("vast", "gear", "blank");

        game.succeed("rename", "sheet/vast", "huge");
        game.succeed("delete", "sheet/gear");
        OpenProjects.requireCurrent().refreshAll();
        ide.settle();
        assertThat(titles()).containsExactly("huge", "blank");
        assertThat(load("huge")).isInstanceOf(CanvasEditor.class);
    }

    @Test
    void theLayoutComesBackWithoutWhatIsNoLongerInstalled() throws IOException {
        ide.edit("sheet/big");
        ide.edit("sheet/small");
        ide.view(FILES);
        ide.view(ChangesView.ID);
        ide.page().hideView(ide.page().findViewReference("org.inlay.ui.problems"));
        ide.shell().setSize(1000, 700);
        open(other);
        ide.shell().setSize(1100, 800);
        ide.whenDialog("Reset Layout", dialog -> Widgets.click(dialog, "Reset"));
        ide.menu("Window", "Reset Layout…");
        assertThat(ide.shell().getMenuBar().getItems())
                .noneMatch(menu -> menu.getText().replace("&", "").equals("Search"));
        assertThat(ide.page().findViewReference(FILES)).isNull();
        changeState(text -> text.replaceFirst("org.inlay.sprites.ui.sheetEditor", "gone.editor")
                .replace(IPageLayout.ID_OUTLINE, "gone.view"));
        open(game);

        assertThat(ide.shell().getSize()).isEqualTo(new Point(1000, 700));
        assertThat(Stream.of(ide.page().getViewReferences()).map(IViewReference::getId))
                .contains(FILES)
                .doesNotContain("org.inlay.ui.problems", "gone.view");
        assertThat(ide.page().isPartVisible(ide.page().findView(FILES))).isTrue();
        assertThat(titles()).containsExactly("small");
        ide.await(
                "Changes to learn that it is visible",
                () -> Widgets.textOf(ide.shell()).contains("not in a git repository"));
    }

    @Test
    void editorsComeBackSideBySideAndALevelKeepsItsScrollPosition() throws IOException {
        game.write(
                "Levels/raid.level",
                "view: 64x64\nscroll: 32,0\nstart: [calm]\nevents:\n  calm:\n    message: {text: Calm, duration: 60s}\n");
        OpenProjects.requireCurrent().refreshAll();
        ide.edit("sheet/big");
        ide.edit("level/raid");
        stage().setZoom(2);
        stage().centreOn(new org.eclipse.draw2d.geometry.Point(2000, 0));
        int scrolled = stage().visibleArea().x;
        open(other);
        changeState(text -> text.replaceFirst("</editor>", "</editor></stack><stack>"));
        open(game);

        assertThat(titles()).containsExactly("raid");
        assertThat(ide.page().getEditorReferences())
                .hasSize(2)
                .allMatch(editor -> ide.page().isPartVisible(editor.getEditor(false)));
        assertThat(stage().visibleArea().x).isPositive().isEqualTo(scrolled);
    }

    private PixelViewer stage() {
        return Widgets.all(ide.activeEditor().container(), Canvas.class).stream()
                .flatMap(canvas -> PixelViewer.of(canvas).stream())
                .findFirst()
                .orElseThrow();
    }

    @Test
    void damagedStateGivesTheFirstDocument() throws IOException {
        List<UnaryOperator<String>> damages = List.of(
                text -> text.substring(0, text.length() / 2),
                text -> text.replace("format=\"1\"", "format=\"2\""),
                text -> text.replaceAll("(id|weight|bounds|factoryID)=\"[^\"]*\"", "$1=\"-1\""));
        for (UnaryOperator<String> damage : damages) {
            ide.edit("sheet/small");
            open(other);
            changeState(damage);
            open(game);
            assertThat(titles()).hasSize(1);
            assertThat(ide.activeEditor().control().isVisible()).isTrue();
        }
    }

    @Test
    void brokenSettingsOpenAsTextAndCanBeCorrected() {
        String settings = game.read("inlay.yaml");
        game.write("item/lamp.item", "price: 1\n");
        OpenProjects.requireCurrent().refreshAll();
        Editors.open(OpenProjects.requireCurrent(), Ref.parse("item/lamp").orElseThrow());
        String lamp = ide.page().getActiveEditor().getTitle();
        open(other);
        game.write("inlay.yaml", settings.replace("tileSize: 32", "tileSize: wide"));
        Map<String, String> files = game.snapshot();

        open(game);
        open(other); // a tab that could not be shown must be saved again
        open(game);

        assertThat(ide.page().getEditorReferences())
                .noneMatch(tab -> tab.getName().equals(lamp));
        OpenProject open = OpenProjects.requireCurrent();
        ITextEditor editor = (ITextEditor) ide.page().getActiveEditor();
        assertThat(editor.getTitle()).isEqualTo("inlay.yaml");
        assertThat(open.project().problems()).singleElement().asString().contains("wide");
        assertThatThrownBy(open.project()::draft).hasMessageContaining("until inlay.yaml is corrected");
        assertThat(game.snapshot()).isEqualTo(files);
        ide.await("the status", () -> Widgets.textOf(ide.shell()).contains("Nothing is built until"));

        editor.getDocumentProvider().getDocument(editor.getEditorInput()).set(settings);
        ide.page().saveEditor(editor, false);
        open.refreshAll();
        ide.awaitBuild();

        assertThat(open.project().problems()).noneMatch(Problem::isError);
        assertThat(open.project().types().find("item")).isPresent();
        assertThat(open.project().draft().project().target().usesIds()).isTrue();
        ide.await(
                "the tab of the item",
                () -> Stream.of(ide.page().getEditorReferences())
                        .anyMatch(tab -> tab.getTitle().startsWith("lamp")));
        assertThat(ide.page().getActiveEditor()).isSameAs(editor);
    }

    @Test
    void aRestartKeepsTheFirstThreadOnMacOs() {
        Properties system = new Properties();
        system.putAll(Map.of("java.home", "jdk", "java.class.path", "launcher.jar", "os.name", "Mac OS X"));
        String java = Path.of("jdk", "bin", "java").toString();
        Optional<Path> project = Optional.of(Path.of("my game"));
        assertThat(RestartCommand.of(system, List.of("-Xmx2g"), project))
                .containsExactly(java, "-XstartOnFirstThread", "-Xmx2g", "-jar", "launcher.jar", "my game");
        system.put("os.name", "Linux");
        assertThat(RestartCommand.of(system, List.of("-Xmx2g"), Optional.empty()))
                .containsExactly(java, "-Xmx2g", "-jar", "launcher.jar");
        system.put("jpackage.app-path", "inlay");
        assertThat(RestartCommand.of(system, List.of("-Xmx2g"), project)).containsExactly("inlay", "my game");
    }

    private void open(TestProject project) {
        ProjectOpener.open(project.root());
        ide.settle();
        ide.awaitBuild();
    }

    private List<CTabItem> tabs() {
        Control editor = ide.activeEditor().control();
        return List.of(Stream.iterate(editor, Control::getParent)
                .filter(CTabFolder.class::isInstance)
                .map(CTabFolder.class::cast)
                .findFirst()
                .orElseThrow()
                .getItems());
    }

    private List<String> titles() {
        return tabs().stream().map(CTabItem::getText).toList();
    }

    private IEditorPart load(String title) {
        IEditorPart editor = Stream.of(ide.page().getEditorReferences())
                .filter(reference -> reference.getName().startsWith(title))
                .findFirst()
                .orElseThrow()
                .getEditor(true);
        ide.page().activate(editor);
        ide.settle();
        return editor;
    }

    private void changeState(UnaryOperator<String> change) throws IOException {
        String name = UUID.nameUUIDFromBytes(game.root().toString().getBytes(StandardCharsets.UTF_8)) + ".xml";
        Path file = Path.of(System.getenv("INLAY_HOME"), "windows", name);
        Files.writeString(file, change.apply(Files.readString(file)));
    }
}
