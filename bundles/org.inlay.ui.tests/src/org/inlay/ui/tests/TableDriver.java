package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorPart;
import org.inlay.core.Settings;
import org.inlay.tables.ui.TableEditor;
import org.inlay.tables.ui.grid.CellGrid;
import org.inlay.tables.ui.grid.CellPosition;
import org.inlay.tables.ui.grid.GridCell;
import org.inlay.tables.ui.grid.GridColumn;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.inlay.ui.widgets.TextClipboard;

/** Drives the table in the active editor with keys and the mouse. */
record TableDriver(Ide ide, IEditorPart editor, CellGrid grid) {
    /** The type {@code item}, with a field of each style. */
    static final String MODEL = """
<ecore:EPackage xmi:version="2.0" xmlns:xmi="http://www.omg.org/XMI" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" name="item" nsURI="urn:game:item" nsPrefix="item">
  <eClassifiers xsi:type="ecore:EClass" name="Item">
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="price" eType="%1$sEInt">
      <eAnnotations source="inlay"><details key="min" value="0"/></eAnnotations>
    </eStructuralFeatures>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="rarity" eType="#//Rarity"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="icon" eType="ecore:EClass urn:inlay:sprites#//Sprite"/>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="stacks" eType="%1$sEBoolean"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="upgrade" eType="#//Item"/>
  </eClassifiers>
  <eClassifiers xsi:type="ecore:EEnum" name="Rarity">
    <eLiterals name="common"/><eLiterals name="rare" value="1"/><eLiterals name="epic" value="2"/>
  </eClassifiers>
</ecore:EPackage>
""".formatted("ecore:EDataType http://www.eclipse.org/emf/2002/Ecore#//");

    /** Returns a project with the type {@code item}, and no item. */
    static TestProject itemProject(Path root) {
        TestProject folder = TestProject.blank(root).withSheet("gear", 2, 1).write("item.ecore", MODEL);
        return folder.write(Settings.FILE, folder.read(Settings.FILE) + "types: [item.ecore]\n");
    }

    static TableDriver open(Ide ide, String type) {
        OpenProject open = OpenProjects.requireCurrent();
        TableEditor.show(open, open.project().types().get(type), List.of());
        return active(ide);
    }

    static TableDriver active(Ide ide) {
        ide.settle();
        CellGrid grid = Widgets.all(ide.shell(), Canvas.class).stream()
                .filter(canvas -> canvas.isVisible() && canvas.getData() instanceof CellGrid)
                .map(canvas -> (CellGrid) canvas.getData())
                .findFirst()
                .orElseThrow();
        TableDriver table = new TableDriver(ide, ide.page().getActiveEditor(), grid);
        table.press(SWT.ESC);
        return table;
    }

    Composite container() {
        return grid.control().getParent();
    }

    /** Types without waiting for any write. A tab stands for Tab, and a line end for Enter. */
    void typeAhead(String text) {
        for (char typed : text.replace('\n', SWT.CR).toCharArray()) {
            assertThat(ide.shell().isEnabled()).as("the window takes keys").isTrue();
            Control target = field().map(Control.class::cast).orElse(grid.control());
            if (target instanceof Text field && typed >= ' ') {
                field.insert(String.valueOf(typed));
            } else {
                Event key = new Event();
                key.character = typed;
                key.keyCode = Character.toLowerCase(typed);
                target.notifyListeners(SWT.KeyDown, key);
            }
            grid.control().getDisplay().readAndDispatch();
        }
    }

    void type(String text) {
        typeAhead(text);
        awaitWrites();
    }

    void press(int... keys) {
        for (int key : keys) {
            ide.press(field().map(Control.class::cast).orElse(grid.control()), key);
        }
        awaitWrites();
    }

    void awaitWrites() {
        ide.await("the writes", () -> !editor.isDirty() || field().isPresent());
        ide.settle();
    }

    /** The field of the cell that is being edited. */
    Optional<Text> field() {
        return Widgets.all(grid.control(), Text.class).stream().findFirst();
    }

    /** Scrolls to a cell, and puts the cursor on it. */
    void goTo(String row, String column) {
        grid.select(position(row, column));
    }

    /** Clicks near a cell's left edge, where a tick is. */
    void click(String row, String column, int modifiers) {
        click(position(row, column), modifiers);
    }

    void clickHeading(String column) {
        click(new CellPosition(-1, columns().indexOf(column)), SWT.NONE);
    }

    void paste(String text) {
        TextClipboard.copyText(text);
        press(SWT.MOD1 | 'v');
    }

    void multiply(String factor) {
        ide.whenDialog("Multiply", dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText(factor);
            Widgets.click(dialog, "OK");
        });
        press(SWT.MOD1 | SWT.SHIFT | 'm');
    }

    void filter(String text) {
        Widgets.all(container(), Text.class).get(0).setText(text);
        ide.settle();
    }

    List<String> columns() {
        return grid.content().columns().stream().map(GridColumn::key).toList();
    }

    List<String> column(String name) {
        int column = columns().indexOf(name);
        return IntStream.range(0, grid.content().filledRowCount())
                .mapToObj(row ->
                        grid.content().cell(new CellPosition(row, column)).text())
                .toList();
    }

    GridCell cell(String row, String column) {
        return grid.content().cell(position(row, column));
    }

    String status() {
        return Widgets.textOf(container());
    }

    private CellPosition position(String row, String column) {
        assertThat(column("name")).contains(row);
        assertThat(columns()).contains(column);
        return new CellPosition(column("name").indexOf(row), columns().indexOf(column));
    }

    private void click(CellPosition cell, int modifiers) {
        Rectangle bounds = grid.bounds(cell);
        for (int type : new int[] {SWT.MouseDown, SWT.MouseUp}) {
            Event mouse = new Event();
            mouse.x = bounds.x + 10;
            mouse.y = bounds.y + 10;
            mouse.button = 1;
            mouse.count = 1;
            mouse.stateMask = modifiers;
            grid.control().notifyListeners(type, mouse);
        }
        awaitWrites();
    }
}
