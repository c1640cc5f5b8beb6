package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.draw2d.geometry.PointList;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSource;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Tree;
import org.inlay.core.Ref;
import org.inlay.levels.ui.StagePainter;
import org.inlay.levels.ui.entity.EntityHierarchyView;
import org.inlay.levels.ui.level.LevelEditor;
import org.inlay.levels.ui.level.LevelTimeline;
import org.inlay.levels.ui.level.StageEditPart;
import org.inlay.levels.values.Spot;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.GraphDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The level editor's timeline, drops and panel, on a level of its own. */
class LevelStagingTest {
    private static final String FILE = "Levels/raid.level";
    private static final String RAID = """
            size: 640x360
            start: [hello]
            events:
              hello:
                at: 16,16
                message: {text: Hello, duration: 2s}
                next: [wasps]
              wasps:
                at: 224,16
                wave:
                  template: wasp
                  path: 600,100 300,100 300,300
                  duration: 4s
                next: [bell]
              bell:
                at: 432,16
                sound: {asset: chime}
            """;
    private static final long SECOND = 1_000_000;

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;
    private LevelEditor editor;
    private CanvasDriver canvas;
    private GraphDriver graph;
    private Composite surround;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.copyOf(Samples.own("Data"), root).write(FILE, RAID);
        ide.open(folder);
        canvas = ide.edit("level/raid");
        graph = new GraphDriver(canvas);
        editor = (LevelEditor) ide.page().getActiveEditor();
        surround = canvas.container().getParent().getParent();
    }

    @Test
    void barsAreDraggedInOneStepEach() {
        dragBar("wasps", 3 * SECOND, 4 * SECOND);
        assertThat(saved()).contains("next: [wait]", "wait: {}");
        canvas.press(SWT.MOD1 | 'z');
        assertThat(saved()).isEqualTo(RAID);
        dragBar("wasps", 3 * SECOND, 5 * SECOND);
        dragBar("wasps", 5 * SECOND, 0);
        assertThat(saved()).isEqualTo(RAID);
        dragBar("wasps", 3 * SECOND, 2 * SECOND);
        assertThat(Widgets.textOf(surround.getParent())).contains("cannot start before \"hello\" has ended");
        dragBar("hello", 2 * SECOND - 10_000, 3 * SECOND - 10_000);
        assertThat(saved()).isEqualTo(RAID.replace("2s", "3s"));
    }

    @Test
    void eventsAreSplicedIntoLinksAndDeletedFromThem() {
        graph.drop("asset/chime", graph.pointOn("hello", "wasps", 0.5));
        assertThat(saved()).contains("next: [chime]").containsOnlyOnce("next: [wasps]");
        canvas.click(graph.pointOn("chime"));
        canvas.press(SWT.DEL);
        assertThat(saved()).isEqualTo(RAID);
        canvas.click(graph.pointOn("wasps", "bell", 0.5));
        ide.whenDialog("Add Event", dialog -> Widgets.click(dialog, "OK"));
        Widgets.clickTool(surround, "Add Event…");
        assertThat(saved()).contains("next: [playerSpawn]").containsOnlyOnce("next: [bell]");
        graph.drop("entity/sting", graph.pointOn("bell"));
        assertThat(saved()).contains("next: [sting]", "path: 640,180 0,180");
        Widgets.clickTool(surround, "Lay Out");
        int width = canvas.viewer().visibleArea().width;
        assertThat(canvas.contents().childParts()).allMatch(card -> card.area().right() <= width);
    }

    @Test
    void thePanelEditsTheViewAndAWholeWave() {
        CanvasDriver stage = new CanvasDriver(ide, editor.stage());
        Widgets.enter(surround, "View", "320x360");
        Widgets.enter(surround, "Scroll", "100,0");
        org.eclipse.draw2d.geometry.Point edge =
                ((StageEditPart) stage.contents()).painter().toCanvas(new Spot(100, 200));
        Point outline = new Point(
                edge.x - stage.viewer().visibleArea().x, edge.y - stage.viewer().visibleArea().y);
        int floor = stage.colourAt(outline);
        editor.timeline().seek(SECOND);
        assertThat(stage.colourAt(outline)).isNotEqualTo(floor);
        canvas.click(graph.pointOn("wasps"));
        Widgets.enter(surround, "Max", "7");
        Widgets.pick(surround, "Until", "cleared");
        assertThat(saved())
                .contains("view: 320x360", "scroll: 100,0", "health: {max: 7}", "until: cleared")
                .doesNotContain("members");
    }

    @Test
    void anEntityIsDraggedFromTheHierarchyToTheStage() throws ReflectiveOperationException {
        EntityHierarchyView.show(Ref.parse("entity/sting"));
        Tree tree = ((TreeViewer)
                        ide.view("org.inlay.levels.ui.hierarchy").getSite().getSelectionProvider())
                .getTree();
        Constructor<?> event = Class.forName("org.eclipse.swt.dnd.DNDEvent", true, DND.class.getClassLoader())
                .getDeclaredConstructor();
        event.setAccessible(true);
        LocalSelectionTransfer transfer = LocalSelectionTransfer.getTransfer();
        transfer.setSelection(null);
        ((DragSource) tree.getData(DND.DRAG_SOURCE_KEY))
                .notifyListeners(DND.DragStart, (org.eclipse.swt.widgets.Event) event.newInstance());
        Widgets.drop(editor.stage().getControl(), new Point(100, 50), transfer, transfer.getSelection());
        ide.await("the editor to take the keys", () -> ide.page().getActivePart() == editor);
        assertThat(saved()).contains("start: [hello, sting]", "template: sting");
    }

    @Test
    void noLinkCrossesACardWhereLinesWrap() throws IOException {
        folder.write(FILE, Files.readString(Samples.own("Data").resolve(FILE)));
        ide.await("the sample's level", () -> canvas.contents().childParts().size() > 3);
        for (String from : List.of("north", "south")) {
            PointList way = graph.links(from, "wedge").get(0).getPoints();
            assertThat(canvas.contents().childParts())
                    .noneMatch(card -> way.intersects(card.area().getExpanded(-2, -2)));
        }
    }

    @Test
    void theStageScrollsAlongWithTheView() {
        Widgets.enter(surround, "Size", "6400x360");
        Widgets.enter(surround, "View", "320x180");
        Widgets.enter(surround, "Scroll", "1000,0");
        editor.stage().setZoom(1);
        editor.timeline().seek(5 * SECOND);
        StagePainter painter = ((StageEditPart) editor.stage().getContents()).painter();
        assertThat(editor.stage().visibleArea().contains(painter.toCanvas(new Spot(5160, 90))))
                .isTrue();
        saved();
    }

    @Test
    void aNarrowEditorGivesTheStageItsWholeWidth() {
        Control stage = editor.stage().getControl();
        Composite body = editor.timeline().getParent().getParent();
        body.setSize(500, 500);
        assertThat(stage.getSize().x).isEqualTo(500);
        assertThat(Widgets.textOf(surround))
                .contains("Drop an entity on the stage")
                .doesNotContain("on the graph");
        assertThat(body.getChildren()[1].getSize().y).isGreaterThan(100);
        assertThat(Widgets.field(surround, "View").toDisplay(0, 0).y)
                .isGreaterThan(editor.timeline().toDisplay(0, 0).y);

        body.setSize(1000, 500);
        assertThat(stage.getSize().x).isBetween(500, 700);
        assertThat(stage.getSize().y).isLessThan(300);
    }

    /** Drags from one time to another, at the height of an event's bar. */
    private void dragBar(String event, long from, long to) {
        LevelTimeline timeline = editor.timeline();
        int y = timeline.barOf(event).orElseThrow().y + 1;
        int start = timeline.xOf(from);
        int end = timeline.xOf(to);
        mouse(SWT.MouseDown, start, y);
        mouse(SWT.MouseMove, (start + end) / 2, y);
        mouse(SWT.MouseUp, end, y);
        ide.settle();
    }

    private void mouse(int type, int x, int y) {
        org.eclipse.swt.widgets.Event event = new org.eclipse.swt.widgets.Event();
        event.x = x;
        event.y = y;
        event.button = 1;
        editor.timeline().notifyListeners(type, event);
    }

    private String saved() {
        canvas.save();
        return folder.read(FILE);
    }
}
