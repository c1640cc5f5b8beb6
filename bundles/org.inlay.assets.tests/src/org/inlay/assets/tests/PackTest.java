package org.inlay.assets.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.example.pack.AssetPack;
import com.example.pack.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.TimeZone;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.inlay.assets.AssetQuery;
import org.inlay.assets.Assets;
import org.inlay.assets.Vocabulary;
import org.inlay.assets.pack.PackBuilder;
import org.inlay.core.Project;
import org.inlay.core.engine.BuildPipeline;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackTest {
    private static final String KEPT = "Build/assets.zip";

    private TestProject folder;
    private Path zip;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.copyOf(Samples.own("Data"), root.resolve("Data"));
        zip = root.resolve("assets.zip");
    }

    @Test
    void everyKindIsReadBackThroughTheExample() throws IOException {
        folder.write("Assets/all.asset", "type: Hero\nspritesheet: {sheet: hero}\n");
        Pixels hero = folder.pixels("Spritesheet/hero.png");
        try (AssetPack pack = export()) {
            Json oak = pack.named("oak").orElseThrow();
            assertThat(AssetFixtures.pixels(pack.picture(oak.get("picture"))))
                    .isEqualTo(folder.pixels("Assets/oak.png"));
            assertThat(oak.get("picture").get("pivot").items())
                    .extracting(Json::number)
                    .containsExactly(0.5, 0.9375);
            assertThat(oak.get("tags").get("leaves").number()).isEqualTo(2);

            Json music = pack.named("lullaby").orElseThrow();
            assertThat(pack.bytes(music)).isEqualTo(folder.bytes("Assets/lullaby.ogg"));
            assertThat(Stream.of("loop", "seconds", "channels")
                            .map(key -> music.get(key).value()))
                    .containsExactly(true, 4.0, 2.0);

            Json step = pack.named("hero")
                    .orElseThrow()
                    .get("animations")
                    .get("Moving/South")
                    .get(1);
            assertThat(AssetFixtures.pixels(pack.picture(step.get("picture")))).isEqualTo(hero.crop(96, 0, 32, 32));
            assertThat(step.get("micros").integer()).isEqualTo(140_000);
            Json west = pack.named("all").orElseThrow().get("sprites").get(6);
            assertThat(west.get("name").text()).isEqualTo("west");
            assertThat(AssetFixtures.pixels(pack.picture(west.get("picture")))).isEqualTo(hero.crop(0, 32, 32, 32));

            Pixels stonesOnSand = Surface.stack(List.of(
                    folder.pixels("Spritesheet/terrain.png").crop(32, 0, 32, 32),
                    folder.pixels("Assets/litter.png").crop(32, 0, 32, 32)));
            assertThat(AssetFixtures.pixels(pack.picture(
                            pack.named("litter").orElseThrow().get("tiles").get(5))))
                    .isEqualTo(stonesOnSand);

            Json font = pack.named("sprout").orElseThrow();
            Json bang = font.get("glyphs").get('!' - ' ');
            assertThat(Stream.of("code", "advance", "left", "top")
                            .map(key -> bang.get(key).integer()))
                    .containsExactly((int) '!', 4, 0, -14);
            assertThat(AssetFixtures.pixels(pack.picture(bang.get("picture"))))
                    .isEqualTo(Pixels.of(2, 14, (x, y) -> y / 2 == 5 ? 0xFFFFFF : -1));
            assertThat(font.get("kerning").items())
                    .extracting(pair -> pair.items().stream().map(Json::integer).toList())
                    .contains(List.of((int) 'A', (int) 'V', -2));

            assertThat(pack.text(pack.named("welcome").orElseThrow())).isEqualTo(folder.read("Assets/welcome.txt"));
            assertThat(pack.bytes(pack.named("colours").orElseThrow())).isEqualTo(folder.bytes("Assets/colours.pal"));
            assertThat(pack.named("absent")).isEmpty();
        }
    }

    @Test
    void aWorldMapDrawsAsItsMapRenders() throws IOException {
        folder.replace("inlay.yaml", "engine: sovereign-0.6", "engine: none");
        folder.succeed("render", "map/meadow", "--out", "meadow.png");
        try (AssetPack pack = export()) {
            Json world = pack.named("meadow").orElseThrow();
            Json cells = Json.parse(pack.text(world));
            Surface surface = new Surface(
                    world.get("width").integer(), world.get("height").integer());
            List<Json> draws = cells.get("draws").items();
            for (int i = 0; i < draws.size(); i += 3) {
                surface.draw(
                        AssetFixtures.pixels(
                                pack.picture(world.get("tiles").get(draws.get(i).integer()))),
                        draws.get(i + 1).integer(),
                        draws.get(i + 2).integer());
            }
            assertThat(surface.pixels()).isEqualTo(folder.pixels("meadow.png"));
            assertThat(cells.get("legend")
                            .get(cells.get("levels")
                                    .get(0)
                                    .get("blocks")
                                    .get(0)
                                    .text()
                                    .substring(0, 1))
                            .get("ref")
                            .text())
                    .isEqualTo("material/grass");
        }
    }

    @Test
    void theExampleFindsWhatInlayFinds() throws IOException {
        Random random = new Random(6);
        Supplier<List<String>> tags = () -> Stream.of(
                        "height=" + random.nextInt(11),
                        "leaves=" + List.of("none", "some", "full").get(random.nextInt(3)),
                        "facing=" + 45 * random.nextInt(-8, 9))
                .filter(tag -> random.nextInt(4) > 0)
                .toList();
        IntStream.range(0, 25)
                .forEach(number -> folder.write(
                        "Assets/t" + number + ".asset",
                        "type: Tree\nsource: oak.png\nbitmap:\ntags: {"
                                + String.join(", ", tags.get()).replace("=", ": ") + "}\n"));
        Project project = folder.open();
        try (AssetPack pack = export()) {
            for (int round = 0; round < 200; round++) {
                List<String> wishes = tags.get().stream()
                        .map(wish -> wish + ":" + random.nextInt(4))
                        .toList();
                AssetPack.Wish[] theirs = wishes.stream()
                        .map(wish -> wish.split("[=:]"))
                        .map(parts ->
                                new AssetPack.Wish(parts[0], parts[1], OptionalDouble.of(Double.parseDouble(parts[2]))))
                        .toArray(AssetPack.Wish[]::new);
                assertThat(pack.best("Tree", theirs).orElseThrow().get("name").text())
                        .as("%s", wishes)
                        .isEqualTo(Assets.nameOf(AssetQuery.parse(Vocabulary.of(project), "Tree", wishes)
                                .rank(project)
                                .get(0)
                                .asset()));
            }
        }
    }

    @Test
    void theExampleNeedsNothingButTheJdk() throws IOException, InterruptedException {
        export().close();
        Path sources = Samples.own("examples/pack-reader/src/com/example/pack");
        String classes = zip.resolveSibling("classes").toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                classes,
                                "-d",
                                classes,
                                sources + "/AssetPack.java",
                                sources + "/Json.java"))
                .isZero();
        Process run = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        classes,
                        "com.example.pack.AssetPack",
                        zip.toString(),
                        "Tree",
                        "height=10",
                        "leaves=none")
                .start();
        assertThat(run.getInputStream()).hasContent("snag\n");
        assertThat(run.waitFor()).isZero();
    }

    @Test
    void theSameProjectGivesTheSameBytesAnywhere() throws IOException {
        export().close();
        TimeZone zone = TimeZone.getDefault();
        try {
            TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));
            assertThat(PackBuilder.of(TestProject.copyOf(folder.root(), zip.resolveSibling("elsewhere"))
                                    .open())
                            .zip())
                    .isEqualTo(Files.readAllBytes(zip));
        } finally {
            TimeZone.setDefault(zone);
        }
    }

    @Test
    void usersTextStaysTextAndNamesStayInTheirFolder() throws IOException {
        String text = "Grüße, \"𝄞\"\r\n";
        folder.write("Assets/..\\é.asset", "type: Tree\nsource: wide.txt\ntext:\nauthor: \"a \\\"b\\\"\\n\\\\ </c>\"\n")
                .write("Assets/x..\\é.asset", folder.read("Assets/..\\é.asset"))
                .write("Assets/wide.txt", text.getBytes(StandardCharsets.UTF_16));
        try (AssetPack pack = export()) {
            Json asset = pack.named("x..\\é").orElseThrow();
            assertThat(asset.get("file").text()).isEqualTo("text/x%2E%2E%5C%C3%A9.txt");
            assertThat(asset.get("author").text()).isEqualTo("a \"b\"\n\\ </c>");
            assertThat(pack.text(asset)).isEqualTo(text);
        }
    }

    @Test
    void anOpenProjectRedoesOnlyWhatHasChanged() {
        folder.replace("inlay.yaml", "assets:\n", "assets:\n  pageSize: 128\n")
                .write("Assets/dot.png", AssetFixtures.png(5, 5, -1))
                .write("Assets/dot.asset", "type: Tree\nsource: dot.png\nbitmap:\n");
        Project project = folder.open();
        assertThat(PackBuilder.of(project).files().keySet())
                .filteredOn(path -> path.startsWith("atlas/"))
                .hasSizeGreaterThan(3);
        assertThat(redone(project, "Tiles/bedrock.tile", "# a comment\n" + folder.read("Tiles/bedrock.tile")))
                .containsExactly("index.json", "maps/meadow.json");
        assertThat(redone(project, "Assets/welcome.txt", "Hello")).containsExactly("index.json", "text/welcome.txt");
        assertThat(redone(project, "notes.txt", "Hello")).isEmpty();
        assertThat(redone(project, "Assets/dot.png", AssetFixtures.png(5, 5, 0xFF000000)))
                .hasSize(2)
                .anyMatch(path -> path.startsWith("atlas/"));
        assertThat(PackBuilder.of(project).zip())
                .isEqualTo(PackBuilder.of(folder.open()).zip());
    }

    @Test
    void theBuildKeepsThePackCurrent() {
        keepPack();
        assertThat(folder.succeed("build").out()).isEqualTo("nothing to change\n");
        folder.write("Assets/welcome.txt", "Changed");
        assertThat(folder.succeed("build", "--dry-run").out()).isEqualTo("would update " + KEPT + "\n");
        assertThat(folder.succeed("build").out()).isEqualTo("updated " + KEPT + "\n");
        assertThat(folder.bytes(KEPT)).isEqualTo(PackBuilder.of(folder.open()).zip());
    }

    @Test
    void anErrorInAnAssetKeepsTheLastGoodPackAndNotTheEnginesFiles() {
        keepPack();
        byte[] good = folder.bytes(KEPT);
        folder.delete("Assets/oak.png").replace("Animations/hero.anim", "600ms", "700ms");
        Outcome build = folder.run("build");
        assertThat(build.status()).isOne();
        assertThat(build.err().lines())
                .containsExactly(
                        "Animations/villager.anim:3:3: warning: animation/villager is out of date with animation/hero in Default; run \"inlay fix\" [stale-recolour]",
                        "Assets/oak.asset:2:9: error: the source Assets/oak.png is missing [bad-source]",
                        "inlay.yaml:1:1: warning: the pack is left as it was, because of 1 error [stale-output]");
        assertThat(folder.read(TestProject.ANIMATIONS)).contains("700000");
        assertThat(Outcome.of(folder.root(), "export", "pack", ".", KEPT).status())
                .isOne();
        assertThat(folder.bytes(KEPT)).isEqualTo(good);
    }

    @Test
    void anErrorInTheEnginesResourcesKeepsThePackOnlyIfAnAssetUsesThem() {
        keepPack();
        folder.withAnimation("stray", 99, "absent@0").write("Assets/welcome.txt", "Changed");
        assertThat(folder.run("build").err()).contains("wrote " + KEPT, "the engine's files are left as they were");
        byte[] good = folder.bytes(KEPT);
        folder.replace("Animations/hero.anim", "hero@2,", "hero@222,").run("build");
        assertThat(folder.bytes(KEPT)).isEqualTo(good);
    }

    @Test
    void aFileThatIsNoPackIsNotOverwritten() {
        folder.replace("inlay.yaml", "assets:\n", "assets:\n  pack: " + KEPT + "\n")
                .write(KEPT, "somebody's only copy");
        assertThat(folder.run("build").err())
                .contains("error: " + KEPT + " is no asset pack, so it is not overwritten");
        assertThat(folder.read(KEPT)).isEqualTo("somebody's only copy");
    }

    @Test
    void noPackIsWrittenWhileTheSettingsHaveNeverBeenReadable() {
        folder.replace("inlay.yaml", "assets:\n", "assets:\n  pack: " + KEPT + "\n")
                .replace("inlay.yaml", "engine: ", "engine: unknown-");
        Project project = Project.openDespiteErrors(folder.root());

        assertThatThrownBy(() ->
                        new BuildPipeline(project, false).run(project.settings().engine(), false))
                .isInstanceOf(Refusal.class);
        assertThat(folder.has(KEPT)).isFalse();
    }

    private void keepPack() {
        folder.replace("inlay.yaml", "assets:\n", "assets:\n  pack: " + KEPT + "\n");
        assertThat(folder.succeed("build").out()).contains("created " + KEPT);
    }

    private List<String> redone(Project project, String path, String text) {
        return redone(project, path, text.getBytes(StandardCharsets.UTF_8));
    }

    /** The files that are not the very arrays that they were before a change. */
    private List<String> redone(Project project, String path, byte[] content) {
        Map<String, byte[]> before = PackBuilder.of(project).files();
        folder.write(path, content);
        project.moveTo(project.snapshot().refreshed(List.of(path))).documents();
        return PackBuilder.of(project).files().entrySet().stream()
                .filter(file -> file.getValue() != before.get(file.getKey()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private AssetPack export() throws IOException {
        Outcome outcome = Outcome.of(folder.root(), "export", "pack", ".", zip.toString());
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return new AssetPack(zip);
    }

    @Test
    void aWorldMapHasACharacterForEachPaintAndListsItsObjects() throws IOException {
        folder.write("Maps/yard.map", """
    format: 2
    size: 3x1
    background: "#102030"
    legend:
      - {symbol: grass, material: grass}
      - {symbol: w, material: water}
      - {symbol: h, sheet: hero}
    layers:
      - blocks: {name: Ground, rows: [grass*3]}
      - blocks: {name: Pond, rows: [_ w]}
      - tiles: {name: People, level: 1, blend: add, rows: [h1 1.h]}
      - objects:
          name: Doors
          objects:
            - {number: 2, name: gate, class: door, at: "100,4.5", size: 8x16, properties: {to: {ref: map/meadow}, cost: {integer: 3}}}
    """).write("Assets/yard.asset", "type: World\nworldMap: {map: yard}\n");
        try (AssetPack pack = export()) {
            JsonValue file = JsonValue.parse(pack.text(pack.named("yard").orElseThrow()));

            assertThat(file.get("levels"))
                    .isEqualTo(JsonValue.parse(
                            "[{'blocks': ['0w0'], 'overlays': []}, {'blocks': [], 'overlays': [['12_']]}]"
                                    .replace('\'', '"')));
            assertThat(file.get("legend").get("0").get("ref").text()).isEqualTo("material/grass");
            assertThat(file.get("legend").get("2").get("flip").text()).isEqualTo("h");
            assertThat(file.get("blends").get(0).get("first").integer())
                    .isEqualTo(file.get("draws").items().size() / 3 - 2);
            assertThat(file.get("background").text()).isEqualTo("#102030");
            assertThat(file.get("objects").get(0))
                    .isEqualTo(JsonValue.parse(
                            "{'number': 2, 'name': 'gate', 'class': 'door', 'layer': 'Doors', 'place': [100, 36.5], 'size': [8, 16], 'rotation': 0, 'solid': false, 'shape': 'rectangle', 'properties': {'to': 'map/meadow', 'cost': 3}}"
                                    .replace('\'', '"')));
        }
    }
}
