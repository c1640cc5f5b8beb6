package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.WorkbenchException;
import org.eclipse.ui.texteditor.ITextEditor;
import org.inlay.core.Ref;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Layer;
import org.inlay.sprites.model.Sprite;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.WorkbenchParts;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.internal.references.ReferencesView;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NavigationTest {
    private static final int FIND_USAGES = SWT.MOD1 | SWT.MOD2 | 'g';

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .withSheet("bat", 3, 1)
                .withAnimation("fly", 1, "bat@0, bat@1")
                .withAnimation("rest", 2, "bat@1")
                .withTile("sky", 1, "N: sky, layers: [rest]", "layers: [fly]")
                .write("Materials/air.material", "id: 2\nsubtypes:\n  - {modifier: 0, front: sky, top: blank}\n");
        ide.open(folder);
    }

    @Test
    void aFrameLeadsToAllUsersOfItsSpriteAndEachRowToItsPlace() {
        CanvasDriver editor = ide.edit("animation/rest");
        editor.click(editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 0)));
        editor.press(FIND_USAGES);
        Tree tree = results();
        assertThat(Widgets.rows(tree))
                .map(row -> row.replaceAll("  in .*", ""))
                .containsExactly(
                        "fly  uses sprite/bat@1",
                        "  sky  uses animation/fly",
                        "    air  uses tile/sky",
                        "rest  uses sprite/bat@1",
                        "  sky  uses animation/rest");

        TreeItem row = tree.getItem(1).getItem(0);
        tree.setSelection(row);
        Event open = new Event();
        open.item = row;
        tree.notifyListeners(SWT.DefaultSelection, open);
        assertThat(ide.activeEditor().viewer().selected(Layer.class))
                .map(layer -> Ref.to(layer.getAnimation()).name())
                .containsExactly("rest");
    }

    @Test
    void theUsagesFollowTheFiles() {
        ide.press(ide.select("sprite/bat@0"), FIND_USAGES);
        Tree tree = results();
        folder.withAnimation("dive", 3, "bat@0");
        ide.await("the new user", () -> Widgets.rows(tree).get(0).startsWith("dive"));
        assertThat(Widgets.textOf(ide.shell())).contains("sprite/bat@0: 2 direct usages, 2 indirect");
    }

    @Test
    void aCardStandsForItsLayers() {
        CanvasDriver editor = ide.edit("tile/sky");
        editor.viewer()
                .selectModels(List.of(editor.contents().childParts().get(0).model()));
        editor.press(SWT.F3);
        assertThat(ide.page().getActiveEditor().getTitle()).isEqualTo("rest");
    }

    @Test
    void f3OpensWhatAFrameOrAWordOfTheTextRefersTo() {
        CanvasDriver editor = ide.edit("animation/fly");
        editor.click(editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 1)));
        editor.press(SWT.F3);
        assertThat(ide.activeEditor().viewer().selected(Sprite.class))
                .map(Sprite::getNumber)
                .containsExactly(1);

        ITextEditor text = ide.editAsText("Tiles/sky.tile");
        Ide.textOf(text).set("# typed\n" + folder.read("Tiles/sky.tile"));
        text.selectAndReveal(Ide.textOf(text).get().indexOf("rest") + 2, 0);
        ide.press(text.getAdapter(Control.class), SWT.F3);
        assertThat(ide.page().getActiveEditor().getTitle()).isEqualTo("rest");
    }

    @Test
    void f3OnADanglingReferenceSaysSo() {
        folder.withAnimation("fly", 1, "bat@9");
        OpenProjects.current().orElseThrow().refreshAll();
        CanvasDriver editor = ide.edit("animation/fly");
        editor.click(editor.pointOn(SpriteCanvases.frame(editor, Facing.SOUTH, 0)));
        ide.whenAsked("Open Declaration", "There is no sprite/bat@9", "OK");
        editor.press(SWT.F3);
    }

    @ParameterizedTest
    @CsvSource({"SK, sky", "animation#2, rest", "material/ai, air", "sprite/bat@2, bat"})
    void anyResourceOpensByNameOrId(String typed, String opened) {
        ide.whenDialog("Open Resource", dialog -> {
            Text search = Widgets.all(dialog, Text.class).get(0);
            dialog.forceActive();
            ide.await(
                    "the focus",
                    () -> Widgets.all(dialog, Control.class).stream().anyMatch(Control::isFocusControl));
            assertThat(dialog.getDisplay().getFocusControl()).isSameAs(search);
            assertThat(Widgets.all(dialog, Table.class).get(0).getItems())
                    .extracting(TableItem::getText)
                    .anyMatch(row -> row.startsWith("Sheets"))
                    .noneMatch(row -> row.startsWith("Stamps"));
            search.setText(typed);
            Widgets.click(dialog, "OK");
        });
        ide.press(ide.select(""), SWT.MOD1 | SWT.MOD2 | 'r');
        assertThat(ide.page().getActiveEditor().getTitle()).isEqualTo(opened);
    }

    @Test
    void theGraphShowsBothSidesFollowsTheSelectionAndCanBeWalked() {
        ide.press(ide.select("animation/fly"), SWT.F4);
        Control canvas = Display.getCurrent().getFocusControl();
        CanvasDriver graph = new CanvasDriver(ide, PixelViewer.of(canvas).orElseThrow());
        assertThat(nodes(graph)).containsExactly("tile/sky", "animation/fly", "sprite/bat@0", "sprite/bat@1");

        graph.click(graph.pointOn(graph.contents().childParts().get(0)));
        graph.press(SWT.CR);
        assertThat(nodes(graph)).containsExactly("material/air", "tile/sky", "animation/rest", "animation/fly");

        graph.doubleClick(graph.pointOn(graph.contents().childParts().get(0)));
        ide.await("the material", () -> nodes(graph).equals(List.of("material/air", "tile/sky", "tile/blank")));
        assertThat(ide.page().getActiveEditor().getTitle()).isEqualTo("air");
    }

    private static List<String> nodes(CanvasDriver graph) {
        return graph.contents().childParts().stream()
                .map(node -> node.resourceTargets().get(0).toString())
                .toList();
    }

    private Tree results() {
        String id = "org.eclipse.search.ui.views.SearchView";
        ide.await("the Search view", () -> ide.page().findView(id) != null);
        ide.view(id).setFocus();
        return (Tree) Display.getCurrent().getFocusControl();
    }

    @Test
    void aViewOpensInTheActiveWindow() throws WorkbenchException {
        IWorkbenchWindow second = PlatformUI.getWorkbench().openWorkbenchWindow(null);
        try {
            second.getShell().notifyListeners(SWT.Activate, new Event());
            IViewPart view = WorkbenchParts.showView(ReferencesView.ID, ReferencesView.class);

            assertThat(view.getSite().getWorkbenchWindow()).isSameAs(second);
        } finally {
            second.close();
            ide.shell().forceActive();
        }
    }
}
