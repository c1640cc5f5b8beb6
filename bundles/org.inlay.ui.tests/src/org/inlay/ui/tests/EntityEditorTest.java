package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IEditorPart;
import org.inlay.core.Ref;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class EntityEditorTest {
    private static final String WASP = "Entities/wasp.entity";

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.copyOf(Samples.own("Data"), root);

        ide.open(folder);
    }

    @Test
    void aFieldIsOverriddenRevertedAndPushedUp() {
        CanvasDriver editor = ide.edit("entity/wasp");
        assertThat(Widgets.controlAfterLabel(editor.container(), "Damage", Link.class)
                        .getText())
                .isEqualTo("from <a>ship</a>");
        Widgets.enter(editor.container(), "Damage", "0");
        assertThat(Widgets.controlAfterLabel(editor.container(), "Damage", Link.class)
                        .getText())
                .isEqualTo("set here");
        Point middle = at(editor, -5, -5);
        editor.drag(middle, new Point(middle.x + editor.viewer().scaled(3), middle.y), SWT.NONE);
        use(editor, "Revert pattern");
        use(editor, "Remove health");
        editor.save();
        assertThat(folder.read(WASP))
                .contains("damage: 0", "-7,-10 20x20", "without: [health]")
                .doesNotContain("sine");

        use(editor, "Push damage up to the template");
        assertThat(folder.read("Entities/ship.entity")).contains("damage: 0");
        assertThat(Widgets.controlAfterLabel(editor.container(), "Damage", Link.class)
                        .getText())
                .isEqualTo("from <a>ship</a>");
        ide.whenDialog("Add Component", dialog -> Widgets.click(dialog, "OK"));
        editor.press(SWT.INSERT);
        editor.save();
        assertThat(folder.read(WASP)).doesNotContain("without");
    }

    @Test
    void aSecondWeaponIsNamedAndItsMuzzleIsDragged() {
        CanvasDriver editor = ide.edit("entity/wasp");
        ide.whenDialog("Add Component", dialog -> Widgets.click(dialog, "OK"));
        ide.whenDialog("Name the Weapon", dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText("tail");
            Widgets.click(dialog, "OK");
        });
        editor.clickTool("Add Component…");
        ide.await("the new weapon's fields", () -> scroller(editor).getOrigin().y > 0);
        editor.drag(at(editor, 0, 0), at(editor, 4, -6), SWT.NONE);
        editor.save();
        assertThat(folder.read(WASP).replaceAll("['\"]", ""))
                .contains("weapon.tail: {muzzle: 4,-6}")
                .containsOnlyOnce("4,-6");

        ide.whenDialog("Rename the Weapon", dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText("rear");
            Widgets.click(dialog, "OK");
        });
        Widgets.all(editor.container(), Link.class).stream()
                .filter(link -> link.getText().startsWith("tail"))
                .forEach(link -> link.notifyListeners(SWT.Selection, new Event()));
        ide.await("the new name", () -> Widgets.textOf(editor.container()).contains("Weapon: rear"));
        assertThat(folder.read(WASP)).contains("weapon.rear").doesNotContain("tail");
        assertThat(scroller(editor).getOrigin().y).isPositive();
    }

    @Test
    void thePanelKeepsItsPlaceWhenItsRowsChange() {
        CanvasDriver editor = ide.edit("entity/falcon");
        scroller(editor).setOrigin(0, 300);
        use(editor, "Remove weapon.fan");
        assertThat(scroller(editor).getOrigin().y).isEqualTo(300);
        editor.press(SWT.MOD1 | 'z');
        assertThat(Widgets.textOf(editor.container())).contains("Weapon: fan");
        assertThat(scroller(editor).getOrigin().y).isEqualTo(300);
    }

    @Test
    void fieldsShowOnlyWhileTheyHaveAnEffect() {
        CanvasDriver editor = ide.edit("entity/wasp");
        Text length = Widgets.field(editor.container(), "Beam length");
        assertThat(shownLabels(editor)).contains("Bullet").doesNotContain("Beam damage", "Burst gap");

        length.setFocus();
        length.setText("80");
        length.setSelection(2);
        length.notifyListeners(SWT.DefaultSelection, new Event());
        ide.await("the beam's fields", () -> shownLabels(editor).contains("Beam damage"));
        assertThat(length.isFocusControl()).isTrue();
        assertThat(length.getCaretPosition()).isEqualTo(2);

        Widgets.enter(editor.container(), "Beam damage", "3");
        Widgets.enter(editor.container(), "Beam length", "0");
        ide.settle();
        assertThat(shownLabels(editor))
                .as("a value that is set here stays")
                .contains("Beam damage")
                .doesNotContain("Beam duration");
    }

    @Test
    void theWheelScrollsPastAListAndDoesNotTurnIt() {
        CanvasDriver editor = ide.edit("entity/falcon");
        Event wheel = new Event();
        wheel.count = -3;
        Widgets.controlAfterLabel(editor.container(), "Pattern", Combo.class)
                .notifyListeners(SWT.MouseVerticalWheel, wheel);
        assertThat(wheel.doit).isFalse();
        assertThat(scroller(editor).getOrigin().y).isPositive();
    }

    @Test
    void aFacingThatIsNotSetHasANameAndCanBeChosenAgain() {
        CanvasDriver editor = ide.edit("entity/wasp");
        assertThat(Widgets.controlAfterLabel(editor.container(), "Facing", Combo.class)
                        .getText())
                .isEqualTo("Follows movement");
        Widgets.pick(editor.container(), "Facing", "South");
        editor.save();
        assertThat(folder.read("Entities/wasp.entity")).contains("{animation: wasp, facing: South}");
        Widgets.pick(editor.container(), "Facing", "Follows movement");
        editor.save();
        assertThat(folder.read("Entities/wasp.entity")).contains("{animation: wasp}");

        assertThat(Widgets.controlAfterLabel(ide.edit("entity/falcon").container(), "Facing", Combo.class)
                        .getItems())
                .as("the facing of a template can only be replaced by another")
                .contains("East")
                .doesNotContain("Follows movement");
    }

    @Test
    void aPhaseIsPickedAndABitmapIsDropped() {
        CanvasDriver editor = ide.edit("entity/villager");
        IEditorPart part = ide.page().getActiveEditor();
        ide.page().activate(ide.page().getViewReferences()[0].getPart(true));
        drop(editor, "animation/hero");
        ide.await("the editor to take the keys", () -> ide.page().getActivePart() == part);
        Widgets.pick(editor.container(), "Phase", "Moving");
        editor.save();
        assertThat(folder.read("Entities/villager.entity")).contains("{animation: hero, phase: Moving}");

        drop(editor, "asset/oak");
        editor.save();
        assertThat(folder.read("Entities/villager.entity"))
                .contains("bitmap: oak")
                .doesNotContain("animation");
        assertThat(shownLabels(editor)).contains("Bitmap").doesNotContain("Facing");
        assertThat(editor.contents().area().height)
                .as("the tall tree and its pivot are in sight")
                .isLessThanOrEqualTo(editor.viewer().visibleArea().height);
    }

    @Test
    void theEditorKeepsTheKeysAfterADialogHasChangedItsRows() {
        CanvasDriver editor = ide.edit("entity/wasp");
        Button choose = Widgets.all(
                        Widgets.controlAfterLabel(editor.container(), "Bitmap", Composite.class), Button.class)
                .get(0);
        ide.whenDialog("Choose Bitmap", dialog -> {
            dialog.forceActive();

            Text search = Widgets.all(dialog, Text.class).get(0);
            ide.await("the focus in the search field", search::isFocusControl);
            search.setText("oak");
            Widgets.click(dialog, "OK");
        });
        ide.press(choose, SWT.SHIFT);

        choose.notifyListeners(SWT.Selection, new Event());
        ide.await("new rows", choose::isDisposed);
        ide.shell().forceActive();

        ide.await(
                "the focus in the editor",
                () -> Widgets.all(editor.container(), Control.class).stream().anyMatch(Control::isFocusControl));
        ide.press(ide.shell().getDisplay().getFocusControl(), SWT.MOD1 | 's');
        assertThat(folder.read(WASP)).contains("bitmap: oak");
    }

    @Test
    void theHierarchyExtractsATemplate() {
        ide.edit("entity/wasp").clickTool("Hierarchy");
        Tree tree = Widgets.all(ide.shell(), Tree.class).stream()
                .filter(found -> Widgets.rows(found).contains("ship"))
                .findFirst()
                .orElseThrow();
        assertThat(Widgets.rows(tree))
                .containsSequence("ship", "  hive", "  skiff", "    falcon", "  wasp", "    raider");
        tree.setSelection(Arrays.copyOfRange(tree.getItem(1).getItems(), 1, 3));
        tree.notifyListeners(SWT.Selection, new Event());
        ide.whenAsked("Extract Template", "in common", "Finish");
        Widgets.click(tree.getParent(), "Extract Template…");
        ide.await(
                "the template",
                () -> Widgets.rows(tree).containsAll(List.of("  hive", "  template", "    skiff", "    wasp")));
        assertThat(folder.read("Entities/template.entity")).contains("appearance");
        ide.page().hideView(ide.page().findView("org.inlay.levels.ui.hierarchy"));
    }

    /** Returns the place on the canvas of a point given from the entity's pivot. */
    private static Point at(CanvasDriver editor, int x, int y) {
        return new Point(
                editor.viewer().visibleArea().width / 2 + editor.viewer().scaled(x),
                editor.viewer().visibleArea().height / 2 + editor.viewer().scaled(y));
    }

    private static List<String> shownLabels(CanvasDriver editor) {
        return Widgets.all(editor.container(), Label.class).stream()
                .filter(Label::getVisible)
                .map(Label::getText)
                .toList();
    }

    private static ScrolledComposite scroller(CanvasDriver editor) {
        return Widgets.all(editor.container(), ScrolledComposite.class).get(0);
    }

    private void drop(CanvasDriver editor, String ref) {
        StructuredSelection dragged = new StructuredSelection(Ref.parse(ref).orElseThrow());
        LocalSelectionTransfer.getTransfer().setSelection(dragged);
        Widgets.drop(editor.control(), at(editor, 0, 0), LocalSelectionTransfer.getTransfer(), dragged);
        ide.settle();
    }

    private void use(CanvasDriver editor, String hint) {
        Widgets.all(editor.container(), ToolBar.class).stream()
                .flatMap(bar -> Stream.of(bar.getItems()))
                .filter(item -> hint.equals(item.getToolTipText()) && item.isEnabled())
                .findFirst()
                .orElseThrow()
                .notifyListeners(SWT.Selection, new Event());
        ide.settle();
    }
}
