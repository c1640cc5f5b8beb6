package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.inlay.core.Ref;
import org.inlay.sprites.collision.WalkPhases;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WalkPhasesTest {
    @Test
    void spaceStartsAnAttackAgainAndWalkingWaitsForItsEnd(@TempDir Path root) {
        TestProject folder = TestProject.blank(root).withSheet("s", 4, 2);
        folder.write(
                "Animations/hero.anim",
                "id: 1\nphases:\n  Default: {frameTime: 1s, South: [s@0]}\n  Attack: {frameTime: 1s, mode: once, next: Default, South: [s@1, s@2]}\n");
        Animation hero = (Animation) folder.open().get(new Ref("animation", "hero"));
        WalkPhases phases = new WalkPhases();
        phases.startNext(hero, 5);
        assertThat(phases.current(hero, Facing.SOUTH, 6)).isEqualTo(new WalkPhases.Started("Attack", 5));
        phases.startNext(hero, 9_000_000);
        phases.setWalking(true, 9_500_000);
        assertThat(phases.current(hero, Facing.SOUTH, 10_999_999))
                .isEqualTo(new WalkPhases.Started("Attack", 9_000_000));
        assertThat(phases.current(hero, Facing.SOUTH, 11_000_000).phase()).isEqualTo("Moving");
    }
}
