package org.inlay.assets.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.inlay.assets.AssetEdits;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.model.Sheet;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OperationsTest {
    private TestProject work;
    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        work = new TestProject(root);
        folder = TestProject.copyOf(Samples.own("Data"), root.resolve("Data"));
    }

    @Test
    void aFolderOfFilesBecomesAssetsOfTheirKindsAndTheTypeIsDeclared() {
        work.write("in/Big Rock.PNG", AssetFixtures.png(2, 2, -1))
                .write("in/deep/oak.ogg", AssetFixtures.tone())
                .write("in/app.map", "{}")
                .write("in/.DS_Store", "");
        assertThat(Outcome.of(
                                work.root(),
                                "import",
                                "assets",
                                "in",
                                "Data",
                                "--type",
                                "Rock",
                                "--tags",
                                "height=3,leaves=none",
                                "--license",
                                "CC0-1.0")
                        .status())
                .isZero();
        assertThat(folder.read("Assets/big_rock.asset"))
                .isEqualTo(
                        "type: Rock\nsource: big_rock.png\ntags: {height: 3, leaves: none}\nbitmap: {}\nlicense: CC0-1.0\n");
        assertThat(folder.read("Assets/oak_2.asset")).contains("source: oak_2.ogg", "sound: {}");
        assertThat(folder.read("Assets/app.map.bin")).isEqualTo("{}");
        assertThat(folder.read("inlay.yaml")).contains("Interface#7, Rock#8]", "# The server gives");
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void theFirstAssetOfAProjectAddsTheSection() {
        TestProject blank =
                TestProject.blank(work.root().resolve("blank")).write("Art/a.png", AssetFixtures.png(32, 32, -1));
        String settings = blank.read("inlay.yaml");
        Outcome.of(work.root(), "import", "assets", "blank/Art/a.png", "blank", "--type", "Rock", "--kind", "tileset");
        assertThat(blank.read("inlay.yaml"))
                .isEqualTo(settings.replace("format: 1", "format: 2")
                        + "assets:\n  types: [Rock#1]\n  nextTypeNumber: 2\n");
        assertThat(blank.read("Assets/a.asset")).contains("source: \"../Art/a.png\"", "tileset: {}");
        assertThat(blank.problems()).singleElement().asString().endsWith("[no-license]");
    }

    @Test
    void aDryRunDoesNotClaimToHaveImported() {
        work.write("in/a.png", AssetFixtures.png(2, 2, -1)).write("in/b.wav", "RIFF");
        Outcome outcome = Outcome.of(work.root(), "import", "assets", "in", "Data", "--type", "Rock", "--dry-run");
        assertThat(outcome.out())
                .contains("would import ", "a.png as asset/a", "would skip ")
                .doesNotContain("imported");
        assertThat(outcome.err()).contains("a dry run that wrote nothing");
    }

    @Test
    void oneBadFileIsNamedAndTheRestIsImported() {
        work.write("in/\u0434\u0443\u0431.png", AssetFixtures.png(2, 2, -1)).write("in/b.wav", "RIFF");
        Outcome outcome = Outcome.of(work.root(), "import", "assets", "in", "Data", "--type", "Rock");
        assertThat(outcome.out() + outcome.err()).contains("b.wav: it is not a WAV", "1 file imported, 1 skipped");
        assertThat(folder.read("Assets/dub.asset")).contains("label: \u0434\u0443\u0431");
        assertThat(folder.snapshot()).doesNotContainKey("Assets/b.asset");
    }

    @Test
    void taggingManyChangesOneLineOfEach() {
        String oak = folder.read("Assets/oak.asset");
        Project project = folder.open();
        project.apply(AssetEdits.setMetadata(
                project,
                List.of(new Ref("asset", "oak"), new Ref("asset", "chime")),
                new AssetEdits.AssetMetadata("", Map.of("facing", "90", "height", ""), "", "")));
        assertThat(folder.read("Assets/oak.asset"))
                .isEqualTo(oak.replace("height: 9, leaves: full", "leaves: full, facing: 90"));
        assertThat(folder.read("Assets/chime.asset")).contains("chime.wav\ntags: {facing: 90}\nsound");
    }

    @Test
    void refactoringsCrossAssetsAndTheirSources() {
        folder.write("Assets/twin.asset", folder.read("Assets/snag.asset"));
        folder.succeed("rename", "asset/oak", "elm");
        folder.succeed("move", "asset/elm", "Assets/trees");
        folder.succeed("move", "asset/twin", "Dead");
        folder.succeed("rename", "animation/sand", "dune");
        assertThat(folder.has("Assets/trees/elm.png")).isTrue();
        assertThat(folder.read("Dead/twin.asset")).contains("../Assets/snag.png");
        assertThat(folder.read("Assets/litter.asset")).contains("animation/dune");
        assertThat(folder.run("delete", "map/meadow").err()).contains("asset/meadow uses map/meadow");
        folder.succeed("delete", "asset/elm");
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void assetsCountAsUsedAndAreCredited() {
        assertThat(folder.succeed("list", "asset", "--unused").out()).isEmpty();
        Outcome.of(work.root(), "export", "credits", "Data", "credits.md");
        assertThat(work.read("credits.md")).contains("## lullaby.ogg");
    }

    @Test
    void aProjectsOwnTypeKeepsTheNameAsset() {
        TestProject own = TestProject.blank(work.root().resolve("own"))
                .write("note.ecore", AssetFixtures.repositoryFile("bundles/org.inlay.core.tests/types/note.ecore"))
                .write("Notes/a.asset", "about: blank@0\n");
        own.write("inlay.yaml", own.read("inlay.yaml") + "types: [{model: note.ecore, name: asset}]\n");
        assertThat(own.problems()).isEmpty();
        assertThat(own.succeed("usages", "sprite/blank@0").out()).contains("asset/a");
        own.succeed("build");
    }

    @Test
    void aPublishedSheetKeepsItsIdsAsGroundsComeAndGo() {
        folder.succeed("publish", "asset/litter");
        assertThat(folder.read("Spritesheet/litter.yaml")).contains("SpriteWidth: 32", "CC0-1.0");
        Pixels stonesOnSand = render("sprite/litter@5");
        int id = folder.open()
                .index()
                .find(new Ref("sprite", "litter@5"))
                .orElseThrow()
                .id()
                .getAsInt();
        folder.withAnimation(
                "stones",
                folder.open()
                        .snapshot()
                        .idLimits()
                        .givenOut(folder.open().types().get("animation")),
                "litter@5");
        assertThat(folder.problems()).isEmpty();

        folder.replace(
                "Assets/litter.asset", "animation/grass, animation/sand", "animation/sand, animation/water, {cell: 0}");
        assertThat(folder.problems()).singleElement().asString().endsWith("publish them again [stale-sheet]");
        folder.succeed("publish", "asset/litter");
        assertThat(render("sprite#" + id)).isEqualTo(stonesOnSand);
        assertThat(((Sheet) folder.open().get(new Ref("sheet", "litter"))).getSprites())
                .hasSize(12);
        assertThat(folder.problems()).isEmpty();
        assertThat(folder.succeed("publish", "asset/litter").out()).isEqualTo("nothing to change\n");

        folder.replace("Assets/litter.asset", "animation/sand, ", "");
        assertThat(folder.run("publish", "asset/litter").err()).contains("sprite/litter@5 is used by animation/stones");
    }

    @Test
    void aPublishedSheetThatWasPaintedOnIsNotOverwritten() {
        folder.succeed("publish", "asset/litter", "--name", "ground");
        folder.write("Spritesheet/ground.png", AssetFixtures.png(128, 64, -1));
        assertThat(folder.run("publish", "asset/litter").err()).contains("has been changed since it was published");
        assertThat(folder.run("publish", "asset/oak").err()).contains("asset/oak is no tileset");
    }

    private Pixels render(String ref) {
        folder.succeed("render", ref, "--out", "../render.png");
        return work.pixels("render.png");
    }
}
