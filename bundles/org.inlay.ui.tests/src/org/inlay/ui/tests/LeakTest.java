package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.DeviceData;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IViewPart;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.ui.walk.WalkView;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.internal.ProjectRegistry;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.inlay.ui.widgets.PixelImages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A closed editor leaves nothing behind. With {@code -Dinlay.openings=200}, each is opened that often. */
class LeakTest {
    private static final int OPENINGS = Integer.getInteger("inlay.openings", 6);

    private static final int PROJECTS = 5;

    /** The workbench holds on to the last few parts, as for its history. */
    private static final int REMEMBERED = 2;

    @RegisterExtension
    private final Ide ide = new Ide();

    @Test
    void noEditorLeavesAHandleAListenerOrAModel(@TempDir Path root) {
        ide.open(TestProject.copyOf(Samples.own("Data"), root.resolve("Data")));
        SoftAssertions softly = new SoftAssertions();
        for (String ref : List.of(
                "sheet/hero",
                "animation/hero",
                "tile/water",
                "material/grass",
                "map/meadow",
                "asset/oak",
                "asset/chime",
                "asset/sprout",
                "asset/litter",
                "asset/hero",
                "asset/welcome",
                "asset/colours",
                "asset/meadow",
                "entity/wasp",
                "level/patrol",
                "bake/robot")) {
            check(Ref.parse(ref).orElseThrow(), softly);
        }
        softly.assertAll();
    }

    @Test
    void aClosedProjectLeavesNoModelEvenInAViewThatStaysOpen(@TempDir Path root) {
        IViewPart view = ide.view(WalkView.ID);
        List<WeakReference<Object>> models = new ArrayList<>();
        for (int opening = 0; opening < PROJECTS; opening++) {
            ide.open(TestProject.blank(root.resolve("Data" + opening)));
            models.add(new WeakReference<>(OpenProjects.requireCurrent().project()));
            openAndClose(Ref.byId("animation", 0));
            ProjectRegistry.unlink(OpenProjects.requireCurrent());
            ide.settle();
        }

        System.gc();
        long alive = alive(models);
        ide.page().hideView(view);
        assertThat(alive).isLessThanOrEqualTo(REMEMBERED);
    }

    private void check(Ref ref, SoftAssertions softly) {
        Display display = ide.shell().getDisplay();
        openAndClose(ref);
        long widgets = widgets();
        List<WeakReference<Object>> editors = new ArrayList<>();
        List<WeakReference<Object>> models = new ArrayList<>();
        display.setTracking(true);
        try {
            for (int opening = 0; opening < OPENINGS; opening++) {
                Project project = OpenProjects.current().orElseThrow().project();
                models.add(new WeakReference<>(project.get(ref)));
                editors.add(new WeakReference<>(openAndClose(ref)));
                project.loaded().revert(project.document(ref).orElseThrow());
            }
            // PixelImages keeps its images within a bound, and a colour holds no handle.
            Image witness = new Image(display, 1, 1);
            DeviceData tracked = display.getDeviceData();
            witness.dispose();
            assertThat(tracked.objects).as("what SWT tracks").contains(witness);
            softly.assertThat(IntStream.range(0, tracked.objects.length)
                            .filter(index -> !(tracked.objects[index] instanceof Color))
                            .mapToObj(index -> Stream.of(tracked.errors[index].getStackTrace())
                                    .map(StackTraceElement::toString)
                                    .toList())
                            .filter(origin -> origin.stream()
                                    .noneMatch(frame -> frame.contains(PixelImages.class.getName() + ".image(")))
                            .collect(Collectors.groupingBy(
                                    origin -> origin.stream().limit(8).toList(), Collectors.counting())))
                    .as("handles of %s", ref)
                    .allSatisfy((origin, count) ->
                            assertThat(count).as("%s", origin).isLessThan(OPENINGS - 1));
        } finally {
            display.setTracking(false);
        }
        softly.assertThat(widgets()).as("widgets after %s", ref).isLessThan(widgets + OPENINGS - 1);
        // A listener that stays holds its editor.
        System.gc();
        softly.assertThat(alive(editors)).as("editors of %s", ref).isLessThanOrEqualTo(REMEMBERED);
        softly.assertThat(alive(models)).as("models of %s", ref).isLessThanOrEqualTo(REMEMBERED);
    }

    private IEditorPart openAndClose(Ref ref) {
        IEditorPart editor =
                Editors.open(OpenProjects.current().orElseThrow(), ref).orElseThrow();
        ide.settle();
        ide.page().closeEditor(editor, false);
        ide.settle();
        return editor;
    }

    private long widgets() {
        return Stream.of(ide.shell().getDisplay().getShells())
                .mapToLong(shell -> Widgets.all(shell, Control.class).size())
                .sum();
    }

    private static long alive(List<WeakReference<Object>> references) {
        return references.stream().filter(reference -> reference.get() != null).count();
    }
}
