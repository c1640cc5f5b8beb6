package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.inlay.core.Ref;
import org.inlay.levels.ui.level.LevelEditor;
import org.inlay.levels.ui.level.StageEditPart;
import org.inlay.levels.values.Spot;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.GraphDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class LevelEditorTest {
    private static final String PATROL = "Levels/patrol.level";

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;
    private LevelEditor editor;
    private CanvasDriver graph;
    private CanvasDriver stage;
    private Composite surround;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.copyOf(Samples.own("Data"), root);
        ide.open(folder);
        graph = ide.edit("level/patrol");
        editor = (LevelEditor) ide.page().getActiveEditor();
        stage = new CanvasDriver(ide, editor.stage());
        surround = graph.container().getParent().getParent();
    }

    @Test
    void eventsAreMovedConnectedReconnectedAndRenamed() {
        String before = folder.read(PATROL);
        Point alarm = graph.pointOn(card("alarm"));
        graph.drag(alarm, new Point(alarm.x, alarm.y + 20), SWT.NONE);
        assertThat(saved()).isEqualTo(before.replace("224,80", "224,100"));

        graph.drag(graph.pointOn(card("alarm"), 0.95, 0.5), graph.pointOn(card("warning")), SWT.NONE);
        assertThat(saved()).contains("next: [wedge, warning]");
        graph.press(SWT.MOD1 | 'z');

        GraphDriver links = new GraphDriver(graph);
        graph.click(links.pointOn("launch", "alarm", 0.5));
        graph.drag(links.pointOn("launch", "alarm", 1), graph.pointOn(card("wedge")), SWT.NONE);
        assertThat(saved()).contains("next: [warning, wedge]");
        assertThat(ide.markers()).hasSize(1);

        graph.click(graph.pointOn(card("wedge")));
        graph.press(SWT.F2);
        links.typeName("swarm");
        assertThat(saved()).contains("next: [warning, swarm]", "  swarm:\n");
    }

    @Test
    void eventsAreAddedPastedLaidOutAndDeleted() {
        graph.click(graph.pointOn(card("alarm")));
        ide.whenDialog("Add Event", dialog -> Widgets.click(dialog, "OK"));
        graph.press(SWT.INSERT);
        assertThat(saved()).contains("next: [wedge, playerSpawn]");
        graph.press(SWT.DEL);
        graph.click(graph.pointOn(card("warning")));
        graph.click(graph.pointOn(card("wedge")), SWT.MOD1);
        graph.press(SWT.MOD1 | 'c');
        graph.press(SWT.MOD1 | 'v');
        Widgets.clickTool(surround, "Lay Out");
        assertThat(saved())
                .contains("  warning_2:\n    at: 16,80", "next: [wedge_2]")
                .doesNotContain("[wedge, playerSpawn]");
    }

    @Test
    void spawnsPathsAndMembersAreDraggedOnTheStage() {
        stage.drag(at(64, 128), at(80, 100), SWT.NONE);
        graph.click(graph.pointOn(card("wedge")));
        stage.drag(at(288, 88), at(288, 150), SWT.NONE);
        stage.doubleClick(at(128, 88));
        stage.drag(at(576, 160), at(566, 170), SWT.NONE);
        Widgets.enter(surround, "Max", "0");
        assertThat(saved()).contains("place: 80,100", "path: 544,128 384,128 288,150\n", "-10,10", "health: {max: 0}");

        StructuredSelection sting = new StructuredSelection(new Ref("entity", "sting"));
        LocalSelectionTransfer.getTransfer().setSelection(sting);
        Widgets.drop(stage.control(), at(500, 40), LocalSelectionTransfer.getTransfer(), sting);
        assertThat(saved()).contains("template: sting", "500,40 0,40");
    }

    @Test
    void theTimelineMovesTheSpritesWhichFollowTheirTemplate() {
        Point wing = at(488, 160);
        int water = stage.colourAt(wing);
        editor.timeline().seek(3_000_000);
        int wasp = stage.colourAt(wing);
        assertThat(wasp).isNotEqualTo(water);
        folder.replace("Entities/wasp.entity", "animation: wasp", "animation: skiff");
        ide.await("the other ship", () -> stage.colourAt(wing) != wasp);
        graph.press('p');
        ide.await("the playhead", () -> editor.timeline().time() > 3_100_000);
        assertThat(editor.isDirty()).isFalse();
    }

    private BaseEditPart<?> card(String name) {
        return new GraphDriver(graph).node(name);
    }

    private Point at(int x, int y) {
        org.eclipse.draw2d.geometry.Point point = ((StageEditPart) stage.contents())
                .painter()
                .toCanvas(new Spot(x, y))
                .getTranslated(stage.viewer().visibleArea().getLocation().negate());
        return new Point(point.x, point.y);
    }

    private String saved() {
        graph.save();
        return folder.read(PATROL);
    }
}
