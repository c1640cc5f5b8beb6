package org.inlay.sovereign.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.problems.Problem;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Tile;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Every case of the vectors that were recorded from the engine, through the same commands that users run. */
class VectorsTest {
    private static final Map<String, String> ENGINES =
            Map.of("G3", "sovereign-0.3", "G4", "sovereign-0.6", "G5", "sovereign-main");
    private static final List<String> NEIGHBOUR_KEYS =
            List.of("North", "Northeast", "East", "Southeast", "South", "Southwest", "West", "Northwest");
    /** The cases that the engine loads and in which nothing is amiss. Every other one that loads must be warned of. */
    private static final Pattern HARMLESS = Pattern.compile(
            "baseline|json-(bom|whitespace|duplicate-key-last-wins|int-minus-zero)|sprites-(out-of-order|last-whole-cell)"
                    + "|animated-(lower-case-enum-keys|numeric-enum-keys|max-timestep)|tile-(empty-context-object|context-key-any-value|all-minus-.*)"
                    + "|material-null-name|yaml-(?!duplicate-key|second-file).*|yml-.*|G5 (tile-(layers-(empty|null)|name)|material-missing-file)");

    @TempDir
    private Path scratch;

    private JsonValue vectors;
    private int folders;

    @BeforeEach
    void load() throws IOException {
        vectors = JsonValue.parse(Files.readString(Samples.external("../formats/sovereign-vectors.json")));
    }

    @Test
    void everySetOfFacingsFallsBackAsInTheEngine() {
        JsonValue table = vectors.get("orientationFallback");
        TestProject folder = TestProject.blank(scratch).withSheet("s", 8, 1);
        for (int mask = 0; mask < 256; mask++) {
            int bits = mask;
            folder.write(
                    "Animations/m" + mask + ".anim",
                    "id: " + (mask + 1) + "\nphases:\n  Default:\n    frameTime: 1s\n"
                            + IntStream.range(0, 8)
                                    .filter(i -> (bits >> i & 1) == 1)
                                    .mapToObj(i ->
                                            "    " + table.get("orientations").get(i) + ": [s@" + i + "]\n")
                                    .collect(Collectors.joining()));
        }
        Project project = folder.open();
        Set<String> refused = project.problems().stream()
                .filter(Problem::isError)
                .map(problem -> problem.location().file())
                .collect(Collectors.toSet());
        Playback playback = new Playback(SpriteEngine.of(project));
        for (int mask = 0; mask < 256; mask++) {
            Animation animation = (Animation) project.get(new Ref("animation", "m" + mask));
            String answer = refused.contains("Animations/m" + mask + ".anim")
                    ? null
                    : table.get("orientations").items().stream()
                            .map(asked -> ""
                                    + playback.frameAt(animation, "Default", Facing.get(asked.text()), 0)
                                            .orElseThrow()
                                            .getSprite()
                                            .getNumber())
                            .collect(Collectors.joining());
            assertThat(answer)
                    .as("mask %d", mask)
                    .isEqualTo(table.get("answers").get(mask).text());
        }
    }

    @Test
    void everyTimeGivesTheEnginesFrameOrElseTheTrueOne() {
        JsonValue frames = vectors.get("frames");
        TestProject folder = base("G4").write("Spritesheet/a.png", ImageFiles.encodePng(Pixels.transparent(256, 32)));
        folder.write(
                TestProject.SPRITES,
                IntStream.range(0, 8)
                        .mapToObj(id -> "{\"Id\":" + id + ",\"SpritesheetName\":\"a.png\",\"Column\":" + id + "}")
                        .collect(Collectors.joining(",", "{\"Sprites\":[", "]}")));
        // The records hold only plain words and numbers, so quoting the words makes their printed form JSON again.
        folder.write(
                        TestProject.ANIMATIONS,
                        "{\"AnimatedSprites\":"
                                + frames.get("animatedSprites").toString().replaceAll("(\\w+)=", "\"$1\":") + "}")
                .succeed("init");
        Project project = folder.open();
        for (JsonValue each : frames.get("cases").items()) {
            long time = ((Number) each.get(3).value()).longValue();
            Animation animation =
                    (Animation) project.get(Ref.byId("animation", each.get(0).integer()));
            Frame frame = new Playback(SpriteEngine.of(project))
                    .frameAt(
                            animation,
                            each.get(1).text(),
                            Facing.get(each.get(2).text()),
                            time)
                    .orElseThrow();
            // The engine throws only for animation 2, whose three frames are sprites 0 to 2 at one microsecond each.
            assertThat(frame.getSprite().getId())
                    .as("%s", each)
                    .isEqualTo(
                            each.get(4).value() == null
                                    ? (int) (time % 3)
                                    : each.get(4).integer());
        }
    }

    @TestFactory
    Stream<DynamicTest> contextsAreOrderedAndMatchedAsInTheEngine() {
        return Stream.of("G3", "G4", "G5")
                .flatMap(generation -> vectors.get("tileContexts").get(generation).items().stream()
                        .map(each -> dynamicTest(
                                generation + " " + each.get("name"), () -> checkContexts(generation, each))));
    }

    @TestFactory
    Stream<DynamicTest> checkFailsExactlyWhereTheEngineRefuses() {
        Stream<JsonValue> shared = vectors.get("loading").get("G4").get("cases").items().stream()
                .filter(each -> !each.get("name").text().matches("(tile|material)-.*"));
        return Stream.concat(
                Stream.of("G4", "G5")
                        .flatMap(generation -> vectors.get("loading").get(generation).get("cases").items().stream()
                                .map(each -> loading(generation, each))),
                shared.map(each -> loading("G5", each)));
    }

    @TestFactory
    Stream<DynamicTest> filesAreWrittenByteForByte() {
        return vectors.get("writing").get("cases").items().stream()
                .map(each -> dynamicTest(each.get("generation") + " " + each.get("name"), () -> {
                    String generation = each.get("generation").text();
                    TestProject folder = base(generation);
                    each.get("input").members().forEach((path, text) -> folder.write(path, text.text()));
                    folder.succeed("init", "--engine", ENGINES.get(generation));
                    Map<String, String> expected = new HashMap<>();
                    each.get("output").members().forEach((path, text) -> expected.put(path, text.text()));
                    if (each.get("operation").value() != null) {
                        perform(each.get("operation").text(), folder, expected);
                    }
                    folder.succeed("build");
                    expected.forEach(
                            (path, text) -> assertThat(folder.read(path)).isEqualTo(text));
                }));
    }

    /**
     * Inlay never renumbers by itself, so the engine's inserts and deletes are made by editing the ids in the
     * documents. References by name then follow, which repairs the one neighbour id that the engine is known to leave
     * behind.
     */
    private static void perform(String operation, TestProject folder, Map<String, String> expected) {
        Project project = folder.open();
        BiConsumer<Ref, Integer> renumber = (ref, id) -> folder.replace(
                project.index().find(ref).orElseThrow().file(),
                "id: " + ref.id().getAsInt(),
                "id: " + id);
        String layer = project.index()
                .find(Ref.byId("animation", 0))
                .orElseThrow()
                .ref()
                .name();
        String tile =
                project.index().find(Ref.byId("tile", 0)).orElseThrow().ref().name();
        switch (operation) {
            case "generate missing sprites for a.png" -> folder.succeed("generate", "sheet/a");
            case "insert a new animated sprite at id 1" -> {
                renumber.accept(Ref.byId("animation", 1), 2);
                folder.withAnimation("new", 1, "a@0").replace("Animations/new.anim", "200ms", "1us");
            }
            case "insert a new tile sprite at id 1" -> {
                renumber.accept(Ref.byId("tile", 2), 3);
                renumber.accept(Ref.byId("tile", 1), 2);
                folder.withTile("new", 1, "layers: [" + layer + "]");
                expected.compute(
                        TestProject.TILES,
                        (path, text) -> text.replace("\"NorthTileSpriteId\":2", "\"NorthTileSpriteId\":3"));
            }
            case "delete tile sprite 1" -> {
                folder.delete(project.index()
                                .find(Ref.byId("tile", 1))
                                .orElseThrow()
                                .file())
                        .replace("ids.log", "tile 0-2", "tile 0-1");
                renumber.accept(Ref.byId("tile", 2), 1);
                expected.compute(
                        TestProject.TILES,
                        (path, text) -> text.replace("\"NorthTileSpriteId\":2", "\"NorthTileSpriteId\":1"));
            }
            case "insert a new material at id 2" ->
                folder.write(
                        "Materials/new.material",
                        "id: 2\nlabel: ''\nsubtypes: [{modifier: 0, top: " + tile + ", front: " + tile + "}]");
            case "append a new tile sprite" -> {
                project.apply(ResourceEdits.create(project, project.types().get("tile"), "new"));
                folder.replace("Tiles/new.tile", "label: new", "label: New Tile Sprite");
            }
            default -> throw new AssertionError("the vectors have a new operation: " + operation);
        }
    }

    private DynamicTest loading(String generation, JsonValue each) {
        String name = each.get("name").text();
        return dynamicTest(generation + " " + name, () -> {
            TestProject folder = base(generation);
            String file = each.get("file").text();
            if (each.get("text").value() != null) {
                folder.write(file, each.get("text").text());
            } else if (folder.has(file)) {
                folder.delete(file);
            }
            Map<String, String> before = folder.snapshot();
            boolean loads = (Boolean) each.get("loads").value();
            Outcome check = folder.run("check", "--engine", ENGINES.get(generation), "--format", "json");
            assertThat(check.status()).as(check.out()).isEqualTo(loads ? 0 : 1);
            assertThat(check.json().items().isEmpty())
                    .as(check.out())
                    .isEqualTo(loads
                            && (HARMLESS.matcher(name).matches()
                                    || HARMLESS.matcher(generation + " " + name).matches()));

            boolean adopted =
                    folder.run("init", "--engine", ENGINES.get(generation)).status() == 0;
            assertThat(adopted && folder.run("check").status() == 0).isEqualTo(loads);
            assertThat(folder.snapshot())
                    .containsAllEntriesOf(before)
                    .matches(files -> adopted || files.equals(before));
            if (loads) {
                // The build overwrites without a last build only if its output means the same as what is there.
                Stream.of(TestProject.SPRITES, TestProject.ANIMATIONS, TestProject.TILES, TestProject.MATERIALS)
                        .map(path -> ".inlay/build/" + path)
                        .filter(folder::has)
                        .forEach(folder::delete);
                folder.succeed("build");
            }
        });
    }

    private void checkContexts(String generation, JsonValue each) {
        int any = generation.equals("G5") ? -3 : -1;
        List<List<Integer>> patterns =
                each.get("contexts").items().stream().map(JsonValue::integers).toList();
        String tiles = IntStream.range(0, 10)
                .mapToObj(id -> (id == 0 ? patterns : List.of(Collections.nCopies(8, any)))
                        .stream()
                                .map(pattern -> context(generation, pattern))
                                .collect(Collectors.joining(",", "{\"Id\":" + id + ",\"TileContexts\":[", "]}")))
                .collect(Collectors.joining(","));
        TestProject folder = base(generation).write(TestProject.TILES, "{\"TileSprites\":[" + tiles + "]}");
        folder.succeed("init", "--engine", ENGINES.get(generation));
        Project project = folder.open();
        Tile tile = (Tile) project.get(Ref.byId("tile", 0));
        assertThat(SpriteEngine.of(project).order(tile))
                .map(tile.getContexts()::indexOf)
                .isEqualTo(each.get("sorted").integers());
        for (JsonValue match : each.get("matches").items()) {
            List<String> arguments = new ArrayList<>(List.of("--format", "json", "tile#0"));
            match.get("neighbours").integers().forEach(id -> arguments.add(id < 0 ? "empty" : "tile#" + id));
            if (match.get("covered").value() != null) {
                match.get("covered")
                        .items()
                        .forEach(direction ->
                                arguments.add("--covered=" + Direction.get(NEIGHBOUR_KEYS.indexOf(direction.text()))));
            }
            assertThat(folder.succeed("explain", arguments.toArray(String[]::new))
                            .json()
                            .get("context"))
                    .as("%s", match)
                    .isEqualTo(match.get("chosen"));
        }
    }

    private static String context(String generation, List<Integer> pattern) {
        return IntStream.range(0, 8)
                .filter(direction -> !generation.equals("G3") || direction % 2 == 0)
                .mapToObj(
                        direction -> "\"" + NEIGHBOUR_KEYS.get(direction) + "TileSpriteId\":" + pattern.get(direction))
                .collect(Collectors.joining(",", "{", "}"));
    }

    private TestProject base(String generation) {
        TestProject folder = new TestProject(scratch.resolve("case" + folders++));
        vectors.get("loading")
                .get(generation.equals("G5") ? "G5" : "G4")
                .get("base")
                .members()
                .forEach((path, text) -> folder.write(path, text.text()));
        return folder.write("Spritesheet/a.png", ImageFiles.encodePng(Pixels.transparent(100, 70)));
    }
}
