package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Clip;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.inlay.levels.play.Simulation;
import org.inlay.levels.ui.level.LevelEditor;
import org.inlay.levels.ui.play.PlaySounds;
import org.inlay.levels.ui.play.PlayView;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.GraphDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.inlay.ui.widgets.AnimationClock;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class PlayViewTest {
    @RegisterExtension
    private final Ide ide = new Ide();

    private final List<String> told = new CopyOnWriteArrayList<>();
    private TestProject folder;
    private CanvasDriver graph;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.copyOf(Samples.own("Data"), root)
                .write(
                        "Entities/pilot.entity",
                        "components:\n  appearance: {animation: skiff}\n  health: {max: 4}\n  weapon: {bullet: sting}\n")
                .write("Levels/test.level", """
                        start: [launch]
                        events:
                          launch: {at: '16,16', playerSpawn: {entity: pilot}, next: [calm]}
                          calm: {at: '224,16', wait: {duration: 600s}, next: [swarm]}
                          swarm: {at: '16,80', wave: {template: villager, path: '400,300', duration: 600s}}
                        """);
        PlaySounds.setDevice(() -> (Clip) Proxy.newProxyInstance(
                Clip.class.getClassLoader(), new Class<?>[] {Clip.class}, (clip, method, arguments) -> {
                    told.add(method.getName());
                    return null;
                }));
        ide.open(folder);
        graph = ide.edit("level/test");
    }

    @AfterEach
    void restore() {
        PlaySounds.setDevice(AudioSystem::getClip);
        Optional.ofNullable(ide.page().findView(PlayView.ID)).ifPresent(ide.page()::hideView);
    }

    @Test
    void thePlayerIsSteeredFiresAndIsHeard() {
        graph.press('g');
        PlayView view = (PlayView) ide.page().getActivePart();
        Simulation game = view.game().orElseThrow();

        hold(view, SWT.ARROW_DOWN);
        hold(view, ' ');
        ide.await(
                "the player to move", () -> game.stage().actors().get(0).place().y() > 140);
        ide.await("the shot's sound", () -> told.contains("loop"));
        assertThat(game.stage().actors()).hasSizeGreaterThan(1);

        hold(view, SWT.ESC);
        assertThat(ide.page().findView(PlayView.ID)).isNull();
        ide.await("the device to be given back", () -> told.contains("close"));
    }

    @Test
    void playStartsAtTheSelectedEventAndTakesInEdits() {
        graph.click(graph.pointOn(new GraphDriver(graph).node("swarm")));
        ide.press(((LevelEditor) ide.page().getActiveEditor()).timeline(), SWT.SHIFT | 'g');
        PlayView view = (PlayView) ide.page().getActivePart();
        Simulation game = view.game().orElseThrow();
        assertThat(game.time()).isBetween(600_000_000L, 660_000_000L);

        Widgets.enter(graph.container().getParent().getParent(), "Count", "3");
        ide.await("the unsaved count", () -> game.stage().actors().size() == 4);
        folder.replace("Entities/pilot.entity", "max: 4", "max: 6");
        ide.await("the other health", () -> game.status().health() == 6);
        graph.save();

        ide.page().activate(view);
        ide.press(view.canvas(), 'p');
        long paused = game.time();
        AtomicInteger ticks = new AtomicInteger();
        AnimationClock.subscribe(graph.control(), () -> ticks.incrementAndGet() < 4);
        AnimationClock.wake();
        ide.await("some ticks of the clock", () -> ticks.get() >= 4);
        assertThat(game.time()).isEqualTo(paused);
        ide.press(view.canvas(), 'r');
        assertThat(view.game().orElseThrow()).isNotSameAs(game);
    }

    private static void hold(PlayView view, int key) {
        Event event = new Event();
        event.keyCode = key;
        view.canvas().notifyListeners(SWT.KeyDown, event);
    }
}
