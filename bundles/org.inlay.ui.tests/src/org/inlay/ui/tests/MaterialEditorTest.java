package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Ref;
import org.inlay.sprites.ui.material.SubtypeFace;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class MaterialEditorTest {
    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;
    private CanvasDriver editor;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root).withTile("rock", 1, "layers: [blank]").withTile("moss", 2, "layers: [blank]");
        ide.open(folder);
        editor = ide.edit("material/blank");
    }

    @Test
    void facesAreSetByPickerDropAndDragAndUndone() {
        ide.whenDialog("Choose a Tile", dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText("mos");
            Widgets.click(dialog, "OK");
        });
        editor.doubleClick(face(0, SubtypeFace.Side.TOP));
        StructuredSelection rock = new StructuredSelection(new Ref("tile", "rock"));
        LocalSelectionTransfer.getTransfer().setSelection(rock);
        Widgets.drop(editor.control(), face(0, SubtypeFace.Side.FRONT), LocalSelectionTransfer.getTransfer(), rock);
        editor.drag(face(0, SubtypeFace.Side.FRONT), face(0, SubtypeFace.Side.OBSCURED_TOP), SWT.NONE);
        assertThat(saved()).containsExactly("0: top 2, obscured 1, front 1");

        editor.press(SWT.MOD1 | 'z');
        assertThat(saved()).containsExactly("0: top 2, obscured 2, front 1");
    }

    @Test
    void removingASubtypeShiftsNoModifierAndItsOwnIsNotReused() {
        editor.clickTool("Add Subtype");
        editor.clickTool("Add Subtype");
        editor.save();
        OpenProjects.current().orElseThrow().refreshAll();
        editor.click(face(0, SubtypeFace.Side.TOP));
        editor.click(face(2, SubtypeFace.Side.TOP), SWT.MOD1);
        editor.press(SWT.DEL);
        editor.click(face(0, SubtypeFace.Side.TOP));
        assertThat(Widgets.tool(editor.container(), "Remove Subtype").getToolTipText())
                .contains("The last subtype stays");
        editor.press(SWT.INSERT);
        assertThat(saved())
                .containsExactly(
                        "0: top 3, obscured 3, front 3",
                        "1: top 0, obscured 0, front 0",
                        "2: top 3, obscured 3, front 3",
                        "3: top 0, obscured 0, front 0");
    }

    @Test
    void theNameGoesToTheEngineAsText() {
        Widgets.enter(editor.container(), "Name in the engine", "Grün & \"wet\"");
        editor.save();
        assertThat(folder.read(TestProject.MATERIALS))
                .contains("\"MaterialName\":\"Gr\\u00FCn \\u0026 \\u0022wet\\u0022\"");
    }

    private Point face(int row, SubtypeFace.Side side) {
        return editor.pointOn(
                editor.contents().childParts().get(row).childParts().get(side.ordinal()));
    }

    private List<String> saved() {
        editor.save();
        return JsonValue.parse(folder.read(TestProject.MATERIALS))
                .get("Materials")
                .get(0)
                .get("MaterialSubtypes")
                .items()
                .stream()
                .map(subtype -> subtype.get("MaterialModifier") + ": top " + subtype.get("TopFaceTileSpriteId")
                        + ", obscured " + subtype.get("ObscuredTopFaceTileSpriteId") + ", front "
                        + subtype.get("SideFaceTileSpriteId"))
                .toList();
    }
}
