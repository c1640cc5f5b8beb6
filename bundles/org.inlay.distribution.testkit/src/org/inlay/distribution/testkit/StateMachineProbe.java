package org.inlay.distribution.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.inlay.testkit.TestProject;
import org.inlay.ui.graph.GraphNodeEditPart;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.GraphDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Tests that run in a product with the example of a state machine among its drop-ins. See {@link ProbeRunner}. */
class StateMachineProbe {
    private static final String BAT = "Machines/bat.machine";

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;
    private CanvasDriver canvas;
    private GraphDriver graph;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .withSheet("bat", 3, 1)
                .write("Animations/bat.anim", """
                        id: 1
                        phases:
                          Default: {frameTime: 100ms, South: [bat@0]}
                          Flap: {frameTime: 100ms, South: [bat@1, bat@2]}
                        """)
                .write(BAT, """
                        start: hang
                        states:
                          hang:
                            animation: bat
                            transitions:
                              - {to: fly, trigger: wake}
                          fly:
                            animation: bat
                            phase: Flap
                        """);
        ide.open(folder);
        canvas = ide.edit("machine/bat");
        graph = new GraphDriver(canvas);
    }

    @Test
    void eachStatePlaysItsOwnPhase() {
        int still = canvas.colourAt(pictureOf("hang"));
        int first = canvas.colourAt(pictureOf("fly"));
        ide.await("the next frame", () -> canvas.colourAt(pictureOf("fly")) != first);
        assertThat(first).isNotEqualTo(still);
        assertThat(canvas.colourAt(pictureOf("hang"))).isEqualTo(still);
    }

    @Test
    void thePreviewFollowsTriggersAndTransitionsThatAreNotSavedYet() {
        assertThat(buttons()).contains("wake");
        Widgets.click(canvas.container(), "wake");
        assertThat(isCurrent(graph.node("fly"))).isTrue();
        assertThat(buttons()).doesNotContain("wake");

        graph.connect("fly", 0, "hang");
        ide.await("the transition that has no trigger", () -> isCurrent(graph.node("hang")));
        canvas.click(graph.pointOn("fly", "hang", 0.5));
        Widgets.enter(canvas.container(), "Trigger", "land");
        Widgets.click(canvas.container(), "wake");
        assertThat(buttons()).contains("land");
        canvas.save();
        assertThat(folder.read(BAT)).endsWith("    transitions:\n      - {to: hang, trigger: land}\n");
    }

    @Test
    void aDroppedAnimationBecomesAStateWhosePhaseIsChecked() {
        Point blank = new Point(150, 220);
        graph.drop("animation/bat", blank);
        canvas.click(blank);
        Widgets.enter(canvas.container(), "Phase", "Dive");
        assertThat(canvas.hover(blank)).contains("no phase \"Dive\"");

        canvas.click(graph.pointOn("hang"));
        canvas.press(SWT.DEL);
        assertThat(buttons()).doesNotContain("wake");
        canvas.save();
        assertThat(folder.read(BAT)).contains("  bat:\n", "phase: Dive").doesNotContain("hang");
    }

    private Point pictureOf(String state) {
        return canvas.pointOn(graph.node(state), 0.16, 0.5);
    }

    private List<String> buttons() {
        return Widgets.all(canvas.container(), Button.class).stream()
                .map(Button::getText)
                .toList();
    }

    private static <N extends EObject> boolean isCurrent(GraphNodeEditPart<N> state) {
        return state.graph().isHighlighted(state.model());
    }
}
