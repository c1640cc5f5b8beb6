package org.inlay.sovereign.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sovereign.internal.format.EngineFile;
import org.inlay.sovereign.internal.format.EngineRecord.ContextDef;
import org.inlay.sovereign.internal.format.EngineRecord.TileDef;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.Neighbourhood;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.TerrainChooser;
import org.inlay.sprites.Terrains;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.model.Coverage;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Tile;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerrainLoweringTest {
    @TempDir
    private Path root;

    private TestProject folder;
    private int animations;

    private void start(String engine) {
        folder = TestProject.blank(root, engine).withSheet("s", 1, 1);
    }

    @Test
    void cornerTerrainsMatchInTheEngineAsInThePreview() {
        start("sovereign-0.6");
        corners("water", 1);
        corners("dirt", 2);
        corners("grass", 3);
        assertAgrees(Generation.G4, "water", "dirt", "grass");
    }

    @Test
    void orderedBlobsMatchInTheEngineAsInThePreview() {
        start("sovereign-0.6");
        blob("dirt", 1, "order: 1");
        blob("grass", 2, "order: 2");
        assertAgrees(Generation.G4, "dirt", "grass", "blank");
    }

    @Test
    void aTileThatCountsAsAnotherMatchesOnTheMainBranch() {
        start("sovereign-main");
        blob("grass", 1, "");
        folder.write("Tiles/flowers.tile", "id: 2\ncountsAs: grass\n");
        assertAgrees(Generation.G5, "grass", "flowers", "blank");
    }

    @Test
    void aNewTerrainReachesTheOthersAndSyncTakesNothing() {
        start("sovereign-0.6");
        corners("water", 1);
        folder.aged().succeed("build");
        corners("dirt", 2);
        folder.succeed("build");
        assertThat(built(Generation.G4).get(1).contexts()).hasSize(8);
        String before = folder.read("Tiles/water.tile");
        folder.succeed("sync");
        new FakeEngineEditor(folder).change(TestProject.TILES, 1, old -> FakeEngineEditor.plainTile(0));
        Outcome outcome = folder.run("sync");
        assertThat(outcome.out() + outcome.err()).contains("contexts that the build expands");
        assertThat(folder.read("Tiles/water.tile")).isEqualTo(before);
    }

    @Test
    void whatTheEngineCannotExpressIsAProblem() {
        start("sovereign-0.6");
        blob("a", 1, "order: 1");
        blob("b", 2, "order: 2");
        blob("c", 3, "order: 3");
        folder.withTile("d", 4, "layers: [blank], variants: [[blank]]");
        assertThat(String.join("\n", folder.problems()))
                .contains("tile/a would need more than 8192 contexts", "has no variants");
        assertThat(folder.run("build").status()).isNotZero();
    }

    @Test
    void theOldestEngineHasNoCorners() {
        start("sovereign-0.3");
        corners("water", 1);
        assertThat(String.join("\n", folder.problems())).contains("which a corner terrain needs");
    }

    private String animation() {
        animations++;
        folder.withAnimation("a" + animations, animations, "s@0");
        return "layers: [a" + animations + "]";
    }

    private void corners(String name, int id) {
        StringBuilder text = new StringBuilder("id: " + id + "\norder: " + id + "\ncorners:\n");
        for (int mask : CornerTerrains.MASKS) {
            text.append("  - {");
            IntStream.range(0, 4)
                    .filter(bit -> (mask >> bit & 1) == 1)
                    .forEach(bit -> text.append(CornerTerrains.CORNERS.get(bit).getName() + ": " + name + ", "));
            text.append(animation() + "}\n");
        }
        folder.write("Tiles/" + name + ".tile", text.toString());
    }

    private void blob(String name, int id, String extra) {
        StringBuilder text = new StringBuilder("id: " + id + "\n" + extra + "\ncontexts:\n");
        for (int mask : Terrains.cases(Coverage.BLOB)) {
            text.append("  - {");
            Direction.VALUES.stream()
                    .filter(direction -> (mask >> direction.getValue() & 1) == 1)
                    .forEach(direction -> text.append(direction + ": " + name + ", "));
            text.append(animation() + "}\n");
        }
        folder.write("Tiles/" + name + ".tile", text.toString());
    }

    private Map<Integer, TileDef> built(Generation generation) {
        return EngineFile.TILES
                .read(folder.bytes(TestProject.TILES), generation)
                .records();
    }
    /** Tries each tile in all 256 neighbourhoods of itself and each other tile, or nothing, and in 300 mixed ones. */
    private void assertAgrees(Generation generation, String... names) {
        folder.succeed("build");
        Project project = folder.open();
        Map<Integer, TileDef> records = built(generation);
        List<Tile> tiles = Stream.of(names)
                .map(name -> (Tile) project.get(new Ref("tile", name)))
                .toList();
        List<Tile> values = new ArrayList<>(tiles);
        values.add(null);
        TerrainChooser chooser = new TerrainChooser(SpriteEngine.of(project));
        Random random = new Random(1);
        for (Tile tile : tiles) {
            List<List<Tile>> all = new ArrayList<>();
            values.stream()
                    .filter(other -> other != tile)
                    .forEach(other -> IntStream.range(0, 256)
                            .forEach(mask -> all.add(IntStream.range(0, 8)
                                    .mapToObj(bit -> (mask >> bit & 1) == 1 ? tile : other)
                                    .toList())));
            IntStream.range(0, 300)
                    .forEach(round -> all.add(random.ints(8, 0, values.size())
                            .mapToObj(values::get)
                            .toList()));
            List<ContextDef> contexts =
                    records.get(tile.getId()).sorted(generation).contexts();
            for (List<Tile> around : all) {
                Map<Direction, Tile> neighbours = new HashMap<>();
                Direction.VALUES.forEach(
                        direction -> neighbours.compute(direction, (key, old) -> around.get(key.getValue())));
                ContextDef winner = contexts.stream()
                        .filter(context -> couldMatch(context, around, generation))
                        .filter(context -> generation
                                .mismatch(
                                        context.pattern(),
                                        direction -> around.get(direction) == null
                                                ? OptionalInt.empty()
                                                : OptionalInt.of(
                                                        around.get(direction).getId()),
                                        IntStream.empty())
                                .isEmpty())
                        .findFirst()
                        .orElseThrow();
                assertThat(winner.layers())
                        .isEqualTo(Tiles.layers(
                                        chooser.choose(tile, new Neighbourhood(neighbours, Set.of())),
                                        OptionalDouble.empty(),
                                        false)
                                .stream()
                                .map(layer -> layer.getAnimation().getId())
                                .toList());
            }
        }
    }

    @Test
    void theLimitIsKnownBeforeTheEditIsSaved() {
        start("sovereign-0.6");
        blob("a", 1, "order: 1");
        blob("b", 2, "order: 2");
        blob("c", 3, "");
        Project project = folder.open();
        Tile edited = project.draft().edit(new Ref("tile", "c"), Tile.class);
        SpriteEngine engine = SpriteEngine.of(project);
        assertThat(engine.whyNotBuild(project, edited)).isEmpty();
        edited.setOrder(3);
        assertThat(engine.whyNotBuild(project, edited).orElseThrow())
                .startsWith("tile/a would need more than 8192 contexts");
        assertThat(folder.problems()).noneMatch(line -> line.contains("8192"));
    }

    /** A quick test that rules out a context which names a tile that is not there. */
    private static boolean couldMatch(ContextDef context, List<Tile> around, Generation generation) {
        for (int direction = 0; direction < around.size(); direction++) {
            int wanted = context.pattern().get(direction);
            if (wanted != generation.any()
                    && around.get(direction) != null
                    && wanted != around.get(direction).getId()) {
                return false;
            }
        }
        return true;
    }
}
