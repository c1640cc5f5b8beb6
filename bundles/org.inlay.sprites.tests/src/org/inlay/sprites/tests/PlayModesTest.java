package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Renderer;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.ImageSequence;
import org.inlay.sprites.Animations;
import org.inlay.sprites.FrameMarkers;
import org.inlay.sprites.PhaseTimeline;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.PixelArea;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayModesTest {
    private static final String FILE = "Animations/bat.anim";
    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root, "none").withSheet("bat", 6, 1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "mode: loop | mode: loop | 0120120120",
                "mode: ping-pong | mode: loop | 0121012101",
                "mode: once | mode: loop | 0122222222",
                "mode: once, next: b | mode: loop | 0123434343",
                "mode: once, next: B | mode: once | 0123444444",
                "mode: once, next: B | mode: once, next: A | 0123401234",
                "mode: once, next: B | mode: once, next: C | 0123455555"
            })
    void phasesPlayByTheirModes(String first, String second, String cells) {
        Animation bat = animation(first, second);
        SpritePainter painter = new SpritePainter(folder.open());
        assertThat(IntStream.range(0, 10)
                        .mapToObj(step -> painter.animation(bat, "A", Facing.SOUTH, step * 100_000L)
                                .argb(0, 0)))
                .containsExactlyElementsOf(cells.chars()
                        .mapToObj(cell -> TestProject.colourOf(cell - '0'))
                        .toList());
    }

    @Test
    void nothingChangesOnceTheLastFrameShows() {
        PhaseTimeline timeline = timeline(animation("mode: once, next: B", "mode: once"));
        assertThat(LongStream.of(0, 250_000, 300_000, 400_000, 9_000_000).map(timeline::nextChange))
                .containsExactly(100_000L, 300_000L, 400_000L, Long.MAX_VALUE, Long.MAX_VALUE);
    }

    @ParameterizedTest
    @CsvSource({"once, 3, 1", "ping-pong, 4, 0"})
    void aGifPlaysAsItsPhaseDoes(String mode, int frames, int plays) throws IOException {
        Animation bat = animation("mode: " + mode, "mode: loop");
        ImageSequence gif = ImageSequence.decode(
                new SpritePainter(folder.open())
                        .gif(bat.getPhases().get(0), Facing.SOUTH)
                        .orElseThrow(),
                ImageFiles.MAX_PIXELS);
        assertThat(gif.frames()).hasSize(frames);
        assertThat(gif.playCount()).isEqualTo(plays);
    }

    @Test
    void nextFollowsARename() {
        Animation bat = animation("mode: once, next: b", "mode: loop");
        Animations.rename(bat.getPhases().get(1), "Rest");
        assertThat(bat.getPhases().get(0).getNext()).isEqualTo("Rest");
    }

    @Test
    void removingAPhaseClearsTheNextOfOthers() {
        Animation bat = animation("mode: once, next: b", "mode: loop");
        Animations.remove(bat.getPhases().get(1));
        assertThat(bat.getPhases().get(0).getNext()).isNull();
    }

    @Test
    void aWrongNextAndABlankNameAreErrors() {
        animation("mode: once, next: Rets", "next: A");
        folder.replace(FILE, "C: {", "Rest: {").replace(FILE, "[bat@5]", "[{sprite: bat@5, events: [' ']}]");
        assertThat(String.join("\n", folder.problems()))
                .contains("no phase named \"Rets\"; did you mean \"Rest\"?", "never ends", "an event needs a name");
    }

    @Test
    void markersAreMirroredAboutTheSpritesWidth() {
        animation("mode: loop", "mode: loop");
        Project project = folder.replace(
                        FILE, "bat@0", "{sprite: bat@0, boxes: {hit: '10,4 5x8'}, points: {muzzle: '15,7'}}")
                .open();
        Frame frame = timeline((Animation) project.get(new Ref("animation", "bat")))
                .at(0)
                .frame();
        assertThat(FrameMarkers.of(new SpritePainter(project), frame, true))
                .isEqualTo(new FrameMarkers(
                        List.of(), Map.of("hit", new PixelArea(1, 4, 5, 8)), Map.of("muzzle", new Pivot(1, 7))));
    }

    private static PhaseTimeline timeline(Animation animation) {
        return Playback.of(animation).timeline(animation, "A", Facing.SOUTH).orElseThrow();
    }

    private Animation animation(String first, String second) {
        return (Animation) folder.write(
                        FILE,
                        "phases:\n  A: {frameTime: 100ms, " + first + ", South: [bat@0, bat@1, bat@2]}\n"
                                + "  B: {frameTime: 100ms, " + second + ", South: [bat@3, bat@4]}\n"
                                + "  C: {frameTime: 100ms, South: [bat@5]}\n")
                .open()
                .get(new Ref("animation", "bat"));
    }

    @Test
    void onlyAnEditorsPreviewStartsAgain() {
        Animation bat = animation("mode: once", "mode: loop");
        Project project = folder.open();
        PhaseTimeline replay = Playback.of(project)
                .replaying()
                .timeline(bat, "A", Facing.SOUTH)
                .orElseThrow();
        assertThat(LongStream.of(0, 1_100_000, 1_200_000, 1_300_000)
                        .mapToObj(time -> replay.at(time).frame().getSprite().getNumber()))
                .containsExactly(0, 2, 0, 1);
        assertThat(LongStream.of(0, 250_000, 1_200_000).map(replay::nextChange))
                .containsExactly(100_000L, 1_200_000L, 1_300_000L);
        Renderer renderer =
                project.types().get(SpriteTypes.ANIMATION).renderer().orElseThrow();
        assertThat(renderer.drawReplaying(project, bat, 1_200_000))
                .isEqualTo(renderer.draw(project, bat, 0))
                .isNotEqualTo(renderer.draw(project, bat, 1_200_000));
    }
}
