package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Ref;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Changes a recipe's look in the bake editor, and watches the preview. */
class RecipeSettingsTest {
    private static final String RECIPE = "Models/robot.bake";
    private static final int MAGENTA = 0xFFFF00FF;
    private static final int GREEN = 0xFF00FF00;

    @RegisterExtension
    private final Ide ide = new Ide();

    @TempDir
    private Path root;

    private TestProject folder;
    private Shell shell;

    static void showTab(Shell shell, String title) {
        for (CTabFolder tabs : Widgets.all(shell, CTabFolder.class)) {
            Stream.of(tabs.getItems())
                    .filter(tab -> tab.getText().equals(title))
                    .forEach(tab -> {
                        tabs.setSelection(tab);
                        tabs.notifyListeners(SWT.Selection, new Event());
                    });
        }
    }

    static void untick(TableItem item) {
        item.setChecked(false);
        Event event = new Event();
        event.item = item;
        event.detail = SWT.CHECK;
        item.getParent().notifyListeners(SWT.Selection, event);
    }

    @Test
    void aBadValueIsRefusedAtItsField() throws IOException {
        open("output: {size: 32x32, outline: ff00ff}\n");
        showTab(shell, "Style");

        Widgets.enter(shell, "Outline", "red");
        assertThat(noteAt("Outline")).startsWith("An outline is a colour such as");
        Widgets.enter(shell, "Outline", "ff00ff");
        assertThat(Widgets.textOf(shell)).doesNotContain("An outline is a colour such as");
        Widgets.enter(shell, "Most colours", "many");
        assertThat(noteAt("Most colours")).startsWith("Expected a whole number");

        assertThat(ide.page().getDirtyEditors()).isEmpty();
        awaitColour(MAGENTA);
        Widgets.enter(shell, "Outline", "00ff00");
        awaitColour(GREEN);
        assertThat(Widgets.textOf(shell)).doesNotContain("Expected a whole number");
    }

    @Test
    void badValuesInTheFileAreMarkedAndTheRestIsShown() throws IOException {
        open("hide: [tail]\nlight: {bands: 1}\noutput: {size: 32x32, samples: 12, outline: ff00ff}\n");

        awaitColour(MAGENTA);
        showTab(shell, "Style");
        assertThat(noteAt("Samples")).contains("not 12");
        showTab(shell, "Meshes");
        assertThat(Widgets.textOf(shell)).contains("\"tail\"");
        showTab(shell, "Light");
        assertThat(noteAt("Shading")).contains("not 1");
        Widgets.pick(shell, "Shading", "3 toon bands");
        assertThat(saved()).contains("bands: 3", "samples: 12");
    }

    @Test
    void aDraggedLightShowsAtOnceAndIsOneStepOfUndo() throws IOException {
        // The lit sides get the palette's green, and the others its dark colour.
        open("light: {azimuth: 180, elevation: 0, colour: 00ff00, strength: 2, ambient: \"000000\"}\n"
                + "output: {size: 32x32, palette: [\"100010\", 00ff00]}\n");
        awaitColour(0xFF100010);
        assertThat(Widgets.showsColour(largeView(), GREEN)).isFalse();
        showTab(shell, "Light");
        Canvas ball = canvas("LightBall", 0);
        Point middle = new Point(ball.getSize().x / 2, ball.getSize().y / 2);

        mouse(ball, SWT.MouseDown, new Point(middle.x + 30, middle.y - 30));
        mouse(ball, SWT.MouseMove, middle);
        awaitColour(GREEN);
        assertThat(ide.page().getDirtyEditors()).isEmpty();
        mouse(ball, SWT.MouseUp, middle);

        assertThat(Widgets.field(shell, "Azimuth").getText()).isEqualTo("0");
        undo();
        assertThat(Widgets.field(shell, "Azimuth").getText()).isEqualTo("180");
        assertThat(ide.page().getDirtyEditors()).isEmpty();
    }

    @Test
    void theFittedScaleIsPinnedAndOneTooLargeOrTooSmallIsExplained() throws IOException {
        open("output: {size: 32x32, outline: ff00ff}\n");
        showTab(shell, "Frame");
        ide.await("the scale", () -> Widgets.button(shell, "Pin").isEnabled());
        String fitted = Widgets.field(shell, "Pixels per unit").getMessage().replace("fitted: ", "");

        Widgets.click(shell, "Pin");
        assertThat(saved()).contains("pixelsPerUnit: " + fitted, "pivot: ");

        Widgets.enter(shell, "Pixels per unit", "500");
        ide.await("the reason", () -> Widgets.textOf(shell).contains("cut off"));
        assertThat(noteAt("Pixels per unit")).contains("cut off");
        awaitColour(MAGENTA);
        Widgets.enter(shell, "Pixels per unit", "0.01");
        ide.await("the reason", () -> Widgets.textOf(shell).contains("too small to be seen"));
        awaitColour(MAGENTA);
        Widgets.click(shell, "Fit");
        assertThat(saved()).doesNotContain("pixelsPerUnit", "pivot");
    }

    @Test
    void meshesAreHiddenAndMovedToALayerThatThePreviewShows() throws IOException {
        open("output: {size: 32x32, normals: true, outline: ff00ff}\n");
        showTab(shell, "Meshes");
        Table meshes = Widgets.all(Widgets.button(shell, "To Body").getParent(), Table.class)
                .get(0);
        ide.await("the meshes", () -> meshes.getItemCount() > 2);

        untick(meshes.getItem(0));
        meshes.setSelection(1);
        meshes.notifyListeners(SWT.Selection, new Event());
        ide.whenDialog("Move to Layer", dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText("gear");
            Widgets.click(dialog, "OK");
        });
        Widgets.click(shell, "To Layer…");

        assertThat(saved()).contains("hide: [" + meshes.getItem(0).getText() + "]", "gear");
        Combo views = Widgets.all(shell, Combo.class).stream()
                .filter(combo -> combo.indexOf("Result") == 0)
                .findFirst()
                .orElseThrow();
        ide.await("the layer", () -> views.indexOf("Layer gear: normals") > 0);
        views.select(views.indexOf("Body: normals"));
        views.notifyListeners(SWT.Selection, new Event());
        awaitColour(0xFF8080FF);
        untick(meshes.getItem(1));
        assertThat(saved()).doesNotContain("gear");
    }

    @Test
    void theViewsFollowADragWhileAllFramesAreStillBeingDrawn() throws IOException {
        open("  Moving: {clip: walk, frames: 240}\ncamera: {directions: 16}\n"
                + "light: {azimuth: 180, elevation: 0, colour: 00ff00, strength: 2, ambient: \"000000\"}\n"
                + "output: {size: 64x64, samples: 8, normals: true, palette: [\"100010\", 00ff00]}\n");
        awaitColour(0xFF100010);
        showTab(shell, "Light");
        Canvas ball = canvas("LightBall", 0);

        mouse(ball, SWT.MouseDown, new Point(ball.getSize().x / 2, ball.getSize().y / 2));

        awaitColour(GREEN);
        assertThat(Widgets.textOf(shell)).contains("Drawing the preview");
    }

    @Test
    void aPhaseKeepsANameOfItsOwn() throws IOException {
        open("  Moving: {clip: walk, frames: 1}\n");
        Combo phases = Widgets.all(shell, Combo.class).stream()
                .filter(combo -> combo.indexOf("Moving") == 1)
                .findFirst()
                .orElseThrow();
        assertThat(Widgets.tool(shell, "Remove Phase").isEnabled()).isFalse();
        phases.select(1);
        phases.notifyListeners(SWT.Selection, new Event());

        for (String name : List.of("", "Default")) {
            Widgets.enter(shell, "Phase", name);
            assertThat(noteAt("Phase")).as(name).isNotEqualTo("Clip");
            assertThat(ide.page().getDirtyEditors()).isEmpty();
        }
        Widgets.enter(shell, "Phase", "Running");
        assertThat(saved()).contains("Running: ");
    }

    @Test
    void aPresetIsOneStepOfUndo() throws IOException {
        open("");
        showTab(shell, "Style");

        Widgets.click(shell, "Pixel Art");
        assertThat(Widgets.controlAfterLabel(shell, "Hard edges", Button.class).getSelection())
                .isTrue();
        undo();

        assertThat(Widgets.controlAfterLabel(shell, "Hard edges", Button.class).getSelection())
                .isFalse();
        assertThat(ide.page().getDirtyEditors()).isEmpty();
    }

    @Test
    void changingTheColoursOfAPaletteFileLeavesTheFileAlone() throws IOException {
        open("output: {size: 32x32, paletteFile: Models/two.hex}\n");
        showTab(shell, "Style");
        ide.await("the swatches", () -> Widgets.showsColour(canvas("SwatchGrid", 0), GREEN));

        Widgets.click(shell, "Remove");

        awaitColour(MAGENTA);
        assertThat(saved()).contains("ff00ff").doesNotContain("paletteFile", "00ff00");
        assertThat(folder.read("Models/two.hex")).contains("00ff00");
    }

    private void open(String settings) throws IOException {
        folder = TestProject.blank(root)
                .write("Models/robot.gltf", Files.readString(Samples.own("Data/Models/robot.gltf")))
                .write("Models/two.hex", "ff00ff\n00ff00\n")
                .write(RECIPE, "model: Models/robot.gltf\nclips:\n  Default: {clip: idle, frames: 1}\n" + settings);
        ide.open(folder);
        Editors.open(OpenProjects.requireCurrent(), new Ref("bake", "robot"));
        ide.settle();
        shell = ide.shell();
    }

    private String saved() {
        ide.page().saveAllEditors(false);
        return folder.read(RECIPE);
    }

    private void undo() {
        ide.press(canvas("OrbitView", 0), SWT.MOD1 | 'z');
    }

    /** Returns the text of the label that follows a field's own. */
    private String noteAt(String field) {
        return Widgets.all(shell, Label.class).stream()
                .dropWhile(label -> !label.getText().equals(field))
                .skip(1)
                .filter(label -> !label.getText().isEmpty())
                .findFirst()
                .orElseThrow()
                .getText();
    }

    private Canvas canvas(String kind, int index) {
        return Widgets.all(shell, Canvas.class).stream()
                .filter(canvas -> canvas.getClass().getSimpleName().equals(kind))
                .toList()
                .get(index);
    }

    private Canvas largeView() {
        return canvas("FrameRow", 0);
    }

    private void awaitColour(int argb) {
        ide.await("the preview", () -> Widgets.showsColour(largeView(), argb));
    }

    private static void mouse(Control control, int type, Point at) {
        Event event = new Event();
        event.x = at.x;
        event.y = at.y;
        event.button = 1;
        control.notifyListeners(type, event);
    }
}
