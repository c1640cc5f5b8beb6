package org.inlay.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.inlay.graphics.ImageFiles;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    private static final String[] SAND_TO_THE_NORTH = {
        "tile/sand", "empty", "empty", "empty", "empty", "empty", "empty", "empty"
    };

    @TempDir
    private Path scratch;

    private TestProject folder;
    private TestProject beside;

    @BeforeEach
    void start() {
        beside = new TestProject(scratch);
        folder = TestProject.blank(scratch.resolve("Data"))
                .withSheet("s", 4, 1)
                .withAnimation("wave", 1, "s@0, s@1")
                .withAnimation("edge", 2, "s@2");
        folder.withTile("sand", 1, "layers: [edge]")
                .withTile(
                        "sea",
                        2,
                        "layers: [wave]",
                        "N: sand, layers: [wave, edge]",
                        "N: sand, E: sand, layers: [edge]");
    }

    @Test
    void checkPrintsProblemsAsJsonAndFailsOnWarningsOnlyIfStrict() {
        folder.write("Tiles/a \"b\".tile", "id: 3\ncontexts: [{layers: []}]\n");
        assertThat(folder.succeed("check", "--format", "json").json().get(1))
                .hasToString(
                        "{file=Tiles/a \"b\".tile, line=2, column=12, severity=warning, rule=no-layers, message=this context has no layers, so it draws nothing and crashes the engine's editor}");
        assertThat(folder.run("check", "--strict").status()).isEqualTo(1);
        JsonValue result = folder.succeed("check", "--format", "sarif")
                .json()
                .get("runs")
                .get(0)
                .get("results")
                .get(0);
        assertThat(result.get("locations")
                        .get(0)
                        .get("physicalLocation")
                        .get("artifactLocation")
                        .get("uri")
                        .text())
                .isEqualTo("Tiles/a%20%22b%22.tile");
    }

    @Test
    void sarifPathsStartAtTheRootOfTheRepository() {
        new TestProject(scratch).write(".git/HEAD", "ref: refs/heads/main\n");
        folder.withTile("t", 3, "layers: [nothing]");

        assertThat(folder.run("check", "--format", "sarif").out())
                .contains("\"uri\":\"Data/Tiles/t.tile\"", "\"uri\":\"" + scratch.toUri() + "\"");
    }

    @Test
    void aNewProjectKeepsTheBuildsOutputOutOfGit() {
        assertThat(folder.read(".gitignore").lines())
                .contains("/" + TestProject.SPRITES, "/" + TestProject.MATERIALS, "/Spritesheet/inlay-*")
                .containsExactlyElementsOf(new TestProject(Samples.own("Data"))
                        .read(".gitignore")
                        .lines()
                        .toList());

        TestProject other = new TestProject(scratch.resolve("other")).write(".gitignore", "*.psd\n");
        Outcome init = other.succeed("init");
        assertThat(init.out() + init.err()).contains("\"/Spritesheet/inlay-*\" to .gitignore");
        assertThat(other.read(".gitignore")).isEqualTo("*.psd\n");
    }

    @Test
    void usersTextIsNeitherALinkNorAPlaceholderInSarif() {
        folder.withTile("t", 3, "layers: [\"[a](b){0}\"]");
        JsonValue run =
                folder.run("check", "--format", "sarif").json().get("runs").get(0);
        assertThat(run.get("results").get(0).get("message").get("text").text()).contains("\\[a\\](b){{0}}");
        assertThat(run.get("tool").get("driver").get("rules")).hasToString("[{id=unknown-reference}]");
    }

    @Test
    void theHelpOfEveryCommandHasAnExampleOfIt() {
        String listed = Outcome.of(folder.root(), "--help").out().replaceAll("(?s).*Commands:", "");
        assertThat(Pattern.compile("(?m)^  ([\\w-]+)").matcher(listed).results().map(found -> found.group(1)))
                .hasSizeGreaterThan(15)
                .allSatisfy(name -> assertThat(
                                Outcome.of(folder.root(), name, "--help").out().replaceAll("\\s+", " "))
                        .containsPattern("Example: .*inlay " + name));
    }

    @Test
    void eachFormatHasItsOwnHelp() {
        assertThat(help("import", "--help"))
                .contains("tiled Imports Tiled's", "import FORMAT --help")
                .doesNotContain("--cell=", "--author");
        assertThat(help("import", "tiled", "--help"))
                .startsWith("Usage: inlay import tiled SOURCE DIR")
                .contains("--author", "--force", "--dry-run", "Example: inlay import tiled ")
                .doesNotContain("--cell", "FORMAT")
                .isEqualTo(help("help", "import", "tiled"))
                .isEqualTo(help("import", "-h", "tiled"));
        assertThat(help("import", "sheet", "-h"))
                .contains("--cell=WxH The cell size", "--name=NAME")
                .doesNotContain("--force");
        assertThat(help("import", "csv", "-h")).contains("--type=TYPE").doesNotContain("--name", "VALUE");
        assertThat(help("explain", "-h")).contains("--at=COLUMN ROW The cell's");
        assertThat(help("export", "names", "--help"))
                .contains("Lists 100% of the ${names}.", "--case=VALUE Upper for 100% capitals.", "--force")
                .doesNotContain("--as", "Example");
        assertThat(help("export", "--help")).contains("names Lists 100% of the ${names}.");
        assertThat(help("lint", "crossfire", "--help")).contains("--max-name", "--strict");
        assertThat(Outcome.of(folder.root(), "import", "tild", "--help"))
                .matches(outcome -> outcome.status() == 2 && outcome.err().contains("the formats are "));
    }

    private String help(String... arguments) {
        Outcome outcome = Outcome.of(folder.root(), arguments);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome.out().replaceAll("\\s+", " ");
    }

    @Test
    void usersTextCannotForgeALineOfOutput() {
        folder.withTile("t", 3, "layers: [\"x\\nforged\\e[2J\"]");
        assertThat(folder.problems()).singleElement().asString().contains("x\\u000Aforged\\u001B[2J");
    }

    @Test
    void listGivesIdsAndFilesAndFindsTheUnused() {
        assertThat(folder.succeed("list", "animation", "--format", "json")
                        .json()
                        .get(1))
                .hasToString("{ref=animation/wave, type=animation, name=wave, id=1, file=Animations/wave.anim}");
        assertThat(folder.succeed("list", "--unused", "--format", "json").json().items())
                .map(entry -> entry.get("ref").text())
                .containsExactly("sprite/s@3", "tile/sea", "material/blank");
    }

    @Test
    void explainNamesTheWinnerAndWhyEachEarlierContextLost() {
        String[] arguments = Stream.concat(Stream.of("--format", "json", "tile#2"), Stream.of(SAND_TO_THE_NORTH))
                .toArray(String[]::new);
        assertThat(folder.succeed("explain", arguments).out())
                .isEqualTo(
                        "{\"layers\":[1,2],\"context\":1,\"rejected\":[{\"context\":2,\"reason\":\"E must be tile/sand, but is empty\"}]}\n");
    }

    @Test
    void renderDrawsTheAskedTimeAndNeighbours() {
        folder.succeed("render", "tile/sea", "--out", "../late.png", "--time", "200000");
        folder.succeed(
                "render", "tile/sea", "--out", "../shore.png", "--neighbours", String.join(",", SAND_TO_THE_NORTH));
        folder.succeed(
                "render", "animation/wave", "--out", "../wave.gif", "--phase", "moving", "--facing", "northwest");
        assertThat(Stream.of("late.png", "shore.png", "wave.gif").map(beside::pixels))
                .containsExactlyElementsOf(Stream.of(1, 2, 0)
                        .map(cell -> TestProject.image(4, 1).crop(16 * cell, 0, 16, 16))
                        .toList());
        assertThat(scratch.toFile().list()).containsExactlyInAnyOrder("Data", "late.png", "shore.png", "wave.gif");
    }

    @Test
    void renderSaysWhyItDrewAPlaceholder() {
        Outcome outcome = folder.delete("Spritesheet/s.png").run("render", "tile/sea", "--out", "../sea.png");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("the image Spritesheet/s.png is missing");
    }

    @Test
    void importAndExportFindTheirFormatsThroughTheExtensionPoints() {
        beside.write("My Owl.png", ImageFiles.encodePng(TestProject.image(2, 1)));
        assertThat(Outcome.of(scratch, "import", "sheet", "My Owl.png", "Data", "--cell", "16x16", "--author", "a: b")
                        .status())
                .isZero();
        assertThat(folder.read("Spritesheet/my_owl.yaml"))
                .isEqualTo("Filename: my_owl.png\nSpriteWidth: 16\nSpriteHeight: 16\nAuthor: \"a: b\"\n");
        assertThat(Outcome.of(scratch, "export", "names", "Data", "out").status())
                .isZero();
        assertThat(beside.read("out/tiles/names.txt")).isEqualTo("blank,sand,sea");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "init New",
                "build Data",
                "build Data --out out",
                "build Data --engine sovereign-main",
                "generate Data sheet/s",
                "render Data tile/sea --out x.png",
                "export names Data out"
            })
    void aDryRunListsChangesAndWritesNothing(String line) {
        folder.write("Spritesheet/s.png", ImageFiles.encodePng(TestProject.image(5, 1)));
        Map<String, String> before = beside.snapshot();
        JsonValue result = Outcome.of(scratch, (line + " --dry-run --format json").split(" "))
                .json();
        assertThat(result.get("changes").items()).isNotEmpty();
        assertThat(beside.snapshot()).isEqualTo(before);
        assertThat(scratch.toFile().list()).containsExactly("Data");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chekc Data                               | did you mean "check"?
            check                                    | Missing required parameter: 'DIR'
            check Nowhere                            | there is no folder
            check .                                  | is not an Inlay project
            init New --engine godot                  | the engines are sovereign-0.3, sovereign-0.6, sovereign-main
            list Data tiles                          | there is no type "tiles"
            list Data --format sarif                 | only check and lint print sarif
            generate Data s                          | write type/name or type#id
            generate Data tile/sea                   | is not a sheet
            render Data tile/see --out x.png         | did you mean "sea"?
            render Data tile#77 --out x.png          | no tile has the id 77
            render Data tile/sea --out x.jpg         | must be a .png or a .gif
            render Data animation/wave --out x.png --phase Runing | there is no phase "Runing"
            explain Data tile/sea empty              | expected 8 neighbours
            import sheet Data/inlay.yaml Data        | it is not a PNG
            import sheet x.png Data --layout wang    | the format sheet has no option --layout
            build Data --out Data/out                | must lie outside the project
            """)
    void wrongUsageGivesStatus2AndOneLineThatSaysWhy(String line, String reason) {
        Outcome outcome = Outcome.of(scratch, line.split(" "));
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err().lines())
                .singleElement()
                .asString()
                .startsWith("inlay: ")
                .contains(reason);
    }

    @Test
    void helpListsEveryCommand() {
        assertThat(Outcome.of(scratch, "--help").out())
                .contains("init", "check", "build", "sync", "list", "generate", "render", "explain");
        assertThat(Outcome.of(scratch, "help", "render").out()).contains("--facing", "Example: inlay render");
    }

    @Test
    void watchBuildsAgainAfterAHalfWrittenImageIsFinished() throws InterruptedException {
        byte[] image = folder.bytes("Spritesheet/s.png");
        Thread watching = new Thread(() -> folder.run("build", "--watch"));
        watching.start();
        awaitIn(TestProject.ANIMATIONS, "[1,2]");
        folder.write("Spritesheet/s.png", Arrays.copyOf(image, 40)).withAnimation("wave", 1, "s@3, s@3");
        // The cache is written after each build, also after one that is refused.
        folder.withAnimation("later", 3, "s@0");
        awaitIn(".inlay/index", "later.anim");
        folder.write("Spritesheet/s.png", image);
        awaitIn(TestProject.ANIMATIONS, "[4,4]");
        watching.interrupt();
        watching.join();
    }

    private void awaitIn(String file, String text) throws InterruptedException {
        for (int tries = 0;
                tries < 6000 && !(folder.has(file) && folder.read(file).contains(text));
                tries++) {
            Thread.sleep(20);
        }
        assertThat(folder.read(file)).contains(text);
    }
}
