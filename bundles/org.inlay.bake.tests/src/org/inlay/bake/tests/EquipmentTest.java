package org.inlay.bake.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Leaving meshes out, and baking them as layers. */
class EquipmentTest {
    private static final String KNIGHT = "Running_A --frames 2 --size 64 --hide "
            + "1H_Sword_Offhand,2H_Sword,Badge_Shield,Rectangle_Shield,Spike_Shield";

    @TempDir
    private Path root;

    @ParameterizedTest
    @CsvSource({
        "1H_Sword,''",
        "Round_Shield,--shadow --outline 2b1d2e",
        "'1H_Sword,Round_Shield',--outline 000000 --outline-width 2 --hard-edges --bands 3"
    })
    void withOneSampleTheBodyAndItsLayerAreExactlyTheTwoBakedTogether(String meshes, String look) {
        String options = KNIGHT + " --samples 1 " + look;
        LooseBake apart = knight(options + " --layer arms=" + meshes);
        assertThat(apart.stacked("", "arms")).isEqualTo(knight(options).body()).isNotEqualTo(apart.body());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "--preset smooth --no-shadow", "--preset pixel --colours 0"})
    void withMoreSamplesTheyDifferOnlyInAFewPixelsWhereTheirEdgesMeet(String look) {
        List<Pixels> together = knight(KNIGHT + " " + look).body();
        List<Pixels> stacked = knight(KNIGHT + " " + look + " --layer arms=1H_Sword,Round_Shield")
                .stacked("", "arms");
        long different = 0;
        for (int frame = 0; frame < together.size(); frame++) {
            int[] one = LooseBake.pixelsOf(together.get(frame).premultiplied()).toArray();
            int[] other = LooseBake.pixelsOf(stacked.get(frame).premultiplied()).toArray();
            different += IntStream.range(0, one.length)
                    .filter(at -> IntStream.of(0, 8, 16, 24)
                            .anyMatch(shift -> Math.abs((one[at] >> shift & 255) - (other[at] >> shift & 255)) > 32))
                    .count();
        }
        assertThat(different).isLessThan(LooseBake.covered(together) / 100);
    }

    @Test
    void layersThatAreWornTogetherHideEachOtherAndOthersDoNot() {
        String options = KNIGHT + " --samples 1 --shadow --outline 000000";
        String layers = " --layer shield=Round_Shield --layer sword=1H_Sword";
        List<Pixels> together = knight(options).body();
        assertThat(knight(options + layers + " --worn-together").stacked("", "shield", "sword"))
                .isEqualTo(together);
        assertThat(knight(options + layers).stacked("", "shield", "sword")).isNotEqualTo(together);
    }

    @Test
    void theBodyIsWholeAndTheLayerIsCutAwayBehindIt() {
        String options = "walk --frames 2 --size 64 --pixels-per-unit 25 ";
        LooseBake apart = robot(options + "--layer tank");
        assertThat(apart.body()).isEqualTo(robot(options + "--hide tank").body());
        List<Long> tank = apart.layer("tank").stream()
                .map(frame -> LooseBake.covered(List.of(frame)))
                .toList();
        assertThat(Collections.min(tank)).isLessThan(Collections.max(tank) / 4);
    }

    @Test
    void aNodeHidesWhatLiesBelowItAndAMeshEachOfItsUses() {
        String options = KNIGHT.replaceAll("--hide.*", "--directions 4 --hide ");
        assertThat(knight(options + "handslot.r").body())
                .isEqualTo(knight(options + "1h_sword,Cube.12993").body())
                .isNotEqualTo(knight(options + "1H_Sword").body());
    }

    @Test
    void aCal3dMeshIsHiddenByTheEndOfItsName() {
        Path paladin = Samples.external("cal3d/paladin/paladin.cfg");
        String options = "jog --frames 1 --no-cloth --pixels-per-unit 0.5";
        assertThat(LooseBake.covered(
                        LooseBake.of(root, paladin, options + " --hide cape").body()))
                .isLessThan(
                        LooseBake.covered(LooseBake.of(root, paladin, options).body()));
    }

    @ParameterizedTest
    @CsvSource({
        "--hide wing, has no mesh or node",
        "--hide arm, more than one mesh or node",
        "--hide hip, leave one as the body",
        "--hide tank --layer tank, is hidden",
        "--layer ../up=tank, a layer's name",
        "--layer a=tank --layer A=head, two layers are named",
        "--layer normals=tank, choose another name"
    })
    void aWrongChoiceIsRefusedWithNothingWritten(String options, String words) {
        LooseBake refused = LooseBake.attempt(root, LooseBake.ROBOT, "walk " + options);
        assertThat(refused.outcome().status()).isEqualTo(2);
        assertThat(refused.outcome().toString()).contains(words);
        assertThat(refused.out().root()).doesNotExist();
    }

    private LooseBake knight(String options) {
        return LooseBake.of(root, Samples.external("gltf/Knight.glb"), options);
    }

    private LooseBake robot(String options) {
        return LooseBake.of(root, LooseBake.ROBOT, options);
    }
}
