package org.inlay.levels.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.Wave;
import org.inlay.levels.play.Actor;
import org.inlay.levels.play.PlayPainter;
import org.inlay.levels.play.Simulation;
import org.inlay.levels.play.Simulation.Controls;
import org.inlay.levels.play.WaveBehaviour;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ActorLookTest {
    private LevelsFixture folder;

    @BeforeEach
    void write(@TempDir Path root) {
        folder = LevelsFixture.in(root);
        folder.folder().write("Levels/test.level", """
                start: [spawn]
                events:
                  spawn: {playerSpawn: {entity: walker, place: '100,100'}}
                  wave: {wave: {template: walker, path: '200,100 260,100', duration: 9s}}
                """);
    }

    @Test
    void whatMovesPlaysMovingOnTheTimelineAndInPlay() {
        Project project = folder.entity("walker", "components:\n  appearance: {animation: hero}\n")
                .folder()
                .open();
        Level level = LevelsFixture.level(project, "test");
        Wave wave = (Wave) level.getEvents().get(1).getContent();
        Animation hero = (Animation) project.get(new Ref("animation", "hero"));
        SpritePainter painter = SpritePainter.forPreview(project);
        Pixels moving = painter.animation(hero, "Moving", Facing.EAST, 0);
        Pixels standing = painter.animation(hero, "Default", Facing.EAST, 0);
        Function<Actor, Pixels> look =
                actor -> actor.look(project, 0).orElseThrow().pixels();

        assertThat(look.apply(WaveBehaviour.member(project, wave, 0, 500_000)))
                .isEqualTo(moving)
                .isNotEqualTo(standing);
        assertThat(look.apply(WaveBehaviour.member(project, wave, 0, 2_000_000)))
                .isEqualTo(standing);

        Simulation game = new Simulation(project, level, Optional.empty());
        game.step(new Controls(1, 0, false));
        assertThat(look.apply(game.stage().actors().get(0))).isEqualTo(moving);
        game.step(Controls.NONE);
        assertThat(look.apply(game.stage().actors().get(0))).isEqualTo(standing);
    }

    @Test
    void aBitmapIsDrawnAtItsAlignment() {
        Project project = folder.entity("walker", "components:\n  appearance: {bitmap: dot}\n")
                .folder()
                .write("Assets/dot.png", ImageFiles.encodePng(Pixels.of(4, 2, (x, y) -> 0xFF123456)))
                .write("Assets/dot.asset", "source: dot.png\nbitmap: {align: '0,1'}\n")
                .open();
        Simulation game = new Simulation(project, LevelsFixture.level(project, "test"), Optional.empty());

        assertThat(PlayPainter.draw(game).crop(99, 97, 6, 4))
                .isEqualTo(Pixels.of(6, 4, (x, y) -> x % 5 == 0 || y % 3 == 0 ? 0 : 0xFF123456));
    }
}
