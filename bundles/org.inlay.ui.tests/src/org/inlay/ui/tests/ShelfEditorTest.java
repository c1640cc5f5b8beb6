package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.draw2d.Figure;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.Label;
import org.eclipse.draw2d.StackLayout;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.editparts.AbstractGraphicalEditPart;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.inlay.core.Ref;
import org.inlay.core.Settings;
import org.inlay.testkit.TestProject;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The editor that the manual shows, as a third party would write and test it. */
class ShelfEditorTest {
    private static final String TOYS = "Shelves/toys.shelf";
    private static final Path ROOT = Path.of(System.getProperty("inlay.root"));

    @RegisterExtension
    private final Ide ide = new Ide();

    private final String manual = new TestProject(ROOT).read("docs/editors.md");
    private TestProject folder;
    private CanvasDriver editor;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .withSheet("bat", 2, 1)
                .write(
                        "shelf.ecore",
                        manual.substring(manual.indexOf("<ecore:EPackage")).split("```")[0])
                .write(TOYS, "slots:\n  - sprite: bat@0\n");
        folder.write(Settings.FILE, folder.read(Settings.FILE) + "types: [{model: shelf.ecore, folder: Shelves}]\n");
        ide.open(folder);
        editor = ide.edit("shelf/toys");
    }

    @Test
    void theManualShowsThisEditor() {
        String source =
                new TestProject(ROOT).read("bundles/org.inlay.ui.tests/src/org/inlay/ui/tests/ShelfEditor.java");

        assertThat(manual).contains(source.substring(source.indexOf("/**")));
        assertThat(source).doesNotContain(".internal.");
    }

    @Test
    void aDropAndARemovalAreSavedAndUndone() {
        drop(new Ref("sheet", "bat"));
        assertThat(Widgets.textOf(editor.container())).contains("A shelf holds only sprites.");
        drop(new Ref("sprite", "bat@1"));
        editor.click(editor.pointOn(editor.contents().childParts().get(0)));
        editor.press(SWT.DEL);
        editor.save();
        assertThat(folder.read(TOYS)).isEqualTo("slots:\n  - sprite: bat@1\n");

        editor.press(SWT.MOD1 | 'z');
        editor.save();
        assertThat(folder.read(TOYS)).isEqualTo("slots:\n  - sprite: bat@0\n  - sprite: bat@1\n");
    }

    @Test
    void ordinaryFiguresArePaintedAndZoomed() {
        BaseEditPart<?> slot = editor.contents().childParts().get(0);
        Label label = (Label) slot.getFigure().getChildren().get(0);
        RGB band = editor.viewer().palette().band().getRGB();

        editor.clickTool("Zoom In");

        assertThat(label.getText()).contains("bat@0");
        assertThat(label.getBounds()).isEqualTo(new Rectangle(12, 12, 192, 192));
        assertThat(editor.colourAt(editor.pointOn(slot, 0.9, 0.9)))
                .isEqualTo(0xFF000000 | band.red << 16 | band.green << 8 | band.blue);
    }

    @Test
    void aPartOfGefsOwnIsRefreshedWithTheOthers() {
        StringBuilder text = new StringBuilder("before");
        Label label = new Label();
        EditPart plain = new AbstractGraphicalEditPart() {
            @Override
            protected IFigure createFigure() {
                return label;
            }

            @Override
            protected void createEditPolicies() {
                // It only shows text.
            }

            @Override
            protected void refreshVisuals() {
                label.setText(text.toString());
            }
        };
        plain.setModel("plain");
        showAlone(plain);

        text.append(" and after");
        editor.viewer().refresh();

        assertThat(label.getText()).isEqualTo("before and after");
    }

    @Test
    void theFiguresOfAPartAreLaidOutWhenItAloneGrows() {
        Rectangle area = new Rectangle(0, 0, 20, 20);
        Label label = new Label();
        showAlone(new BaseEditPart<>("box") {
            @Override
            public Rectangle area() {
                return area;
            }

            @Override
            protected IFigure createFigure() {
                IFigure box = new Figure();
                box.setLayoutManager(new StackLayout());
                box.add(label);
                return box;
            }
        });

        area.width = 60;
        editor.viewer().refresh();

        assertThat(label.getBounds()).isEqualTo(area);
    }

    /** Replaces the canvas's contents with some of a fixed size, which hold one part. */
    private void showAlone(EditPart part) {
        editor.viewer().setContents(new BaseEditPart<>("contents") {
            @Override
            public Rectangle area() {
                return new Rectangle(0, 0, 100, 100);
            }

            @Override
            protected List<?> childModels() {
                return List.of(part.getModel());
            }

            @Override
            protected EditPart createChild(Object model) {
                return part;
            }
        });
        editor.viewer().flush();
    }

    private void drop(Ref ref) {
        LocalSelectionTransfer.getTransfer().setSelection(new StructuredSelection(ref));
        Widgets.drop(editor.control(), new Point(300, 50), LocalSelectionTransfer.getTransfer(), ref);
        ide.settle();
    }
}
