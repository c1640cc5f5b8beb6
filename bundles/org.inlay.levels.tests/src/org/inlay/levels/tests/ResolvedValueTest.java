package org.inlay.levels.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.inlay.testkit.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResolvedValueTest {
    private LevelsFixture game;

    @BeforeEach
    void start(@TempDir Path root) {
        game = LevelsFixture.in(root);
    }

    @Test
    void aFaultIsReportedWhereItArisesAndNotInHeirs() {
        game.entity("bad", """
                        components:
                          appearance: {animation: lily, phase: Flying}
                          weapon: {}
                          weapon.ray: {beamLength: 50, interval: 0s}
                          health: {max: 0}
                        """).entity("heir", "template: bad\noverrides:\n  health: {invulnerable: true}\n");
        assertThat(problems())
                .containsExactly(
                        "Entities/bad.entity:2 unknown-phase", "Entities/bad.entity:3 no-bullet",
                        "Entities/bad.entity:4 zero-interval", "Entities/bad.entity:5 no-health");
        assertThat(Outcome.of(game.folder().root().getParent(), "export", "levels", "Data", "out")
                        .status())
                .isZero();
    }

    @Test
    void anotherAnimationThatLacksTheInheritedPhaseIsAtFault() {
        game.entity("walker", "components:\n  appearance: {animation: hero, phase: moving}\n")
                .entity("plant", "template: walker\noverrides:\n  appearance: {animation: lily}\n")
                .entity("statue", "template: walker\noverrides:\n  appearance: {bitmap: oak}\n");
        assertThat(problems()).containsExactly("Entities/plant.entity:3 unknown-phase");
    }

    @Test
    void wavesMembersAndPlacedEntitiesAreJudgedToo() {
        game.entity("walker", "components:\n  appearance: {animation: hero}\n  weapon: {bullet: sting}\n")
                .entity("plant", "components:\n  appearance: {animation: lily}\n")
                .folder()
                .write("Levels/test.level", """
                        start: [a]
                        events:
                          a:
                            wave:
                              template: walker
                              count: 3
                              overrides:
                                appearance: {phase: Moving}
                                weapon: {interval: 0s}
                              members:
                                0: {offset: '1,1'}
                                1: {overrides: {weapon: {bullet: }}}
                                2: {template: plant}
                        """)
                .write(
                        "Maps/test.map",
                        "size: 4x4\nlayers:\n  - objects:\n      name: a\n      objects:\n"
                                + "        - {number: 1, at: '0,0', entity: {template: plant, components: {health: {max: 0}}}}\n");
        assertThat(problems())
                .containsExactly(
                        "Levels/test.level:9 zero-interval", "Levels/test.level:12 no-bullet",
                        "Levels/test.level:13 unknown-phase", "Maps/test.map:6 no-health");
    }

    @Test
    void aBitmapIsABitmapAssetAndStandsAlone() {
        game.entity("both", "components:\n  appearance: {animation: lily, bitmap: oak}\n")
                .entity("noisy", "components:\n  appearance: {bitmap: chime}\n");
        assertThat(problems())
                .containsExactly("Entities/both.entity:2 bad-value", "Entities/noisy.entity:2 not-a-bitmap");
    }

    private List<String> problems() {
        return game.folder().problems().stream()
                .map(line -> line.replaceFirst(":\\d+: .* \\[(.+)]$", " $1"))
                .toList();
    }
}
