package org.inlay.assets.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.inlay.core.Findings;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Problem;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
    private static final String SETTINGS =
            "assets:\n  types: [Tree]\n  pageSize: 64\n  tags:\n    height: {max: 10}\n    leaves: {values: {none: 0, full: 1}}\n";

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root.resolve("Data"));
        folder.write("inlay.yaml", folder.read("inlay.yaml") + SETTINGS)
                .write("Assets/ok.png", AssetFixtures.png(32, 32, -1));
        new TestProject(root).write("outside.png", AssetFixtures.png(1, 1, -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            bitmap:                                  | bad-source    | a bitmap needs a source
            bitmap:; source: OK.png                  | bad-source    | Assets/OK.png is missing; did you mean "ok.png"?
            file:; source: ../../outside.png         | bad-source    | lies outside the project
            file:; source: /etc/hostname             | bad-source    | lies outside the project
            file:; source: 'C:/art/ok.png'           | bad-source    | lies outside the project
            file:; source: ../.inlay/.gitignore      | bad-source    | hidden folder
            bitmap:; source: ..\\Assets\\ok.png      | bad-source    | write / instead
            sound:; source: ok.png                   | bad-source    | it is not a WAV or Ogg Vorbis sound
            font:; source: ok.png                    | bad-source    | it is not a TrueType or OpenType font
            font: {size: 0}; source: ok.png          | bad-source    | from 1 to 512
            text:; source: ok.png                    | bad-source    | line 1: this is not UTF-8 text
            file:; source: ok.png; tags: {hieght: 1} | unknown-tag   | did you mean "height"?
            file:; source: ok.png; tags: {height: 11} | tag-value    | height is a number from 0 to 10, not 11
            file:; source: ok.png; tags: {height: .NaN} | tag-value  | not ".NaN"
            file:; source: ok.png; tags: {leaves: ful} | tag-value   | did you mean "full"?
            tileset: {tile: 33x33}; source: ok.png   | asset-content | no cell of 33x33 fits
            tileset: {grounds: [{cell: 1}]}; source: ok.png | asset-content | there is no tile 1
            tileset: {grounds: [sheet/blank]}; source: ok.png | asset-content | a ground is a tile, an animation or a sprite
            tileset: {tile: 16x16, grounds: [tile/blank]}; source: ok.png | asset-content | is 32x32, and the tiles are 16x16
            spritesheet:                             | asset-content | either a sheet or an animation
            worldMap: {map: absent}                  | unknown-reference | no map named "absent"
            source: ok.png                           | missing-value | add one of the keys bitmap, sound
            file:; text:; source: ok.png             | bad-value     | "file" is given already
            bitmap: {align: middle}; source: ok.png  | bad-value     | expected two fractions
            font: {characters: 126-32}; source: ok.png | bad-value   | to run upwards
            """)
    void eachIsOneProblemOnThatAssetAndNoPackIsWritten(String lines, String rule, String message) {
        assertRefused(lines.replace("; ", "\n"), rule, message);
    }

    @ParameterizedTest
    @CsvSource({"bitmap,oak.png", "sound,chime.wav", "sound,lullaby.ogg", "font,sprout.ttf"})
    void aSourceThatIsCutShortOrMisnamedIsNamed(String kind, String file) {
        byte[] whole = AssetFixtures.repositoryFile("Data/Assets/" + file);
        folder.write("Assets/" + file, Arrays.copyOf(whole, whole.length * 9 / 10))
                .write("Assets/other.gif", whole);
        assertRefused(kind + ":\nsource: " + file, "bad-source", "damaged or only partly written");
        assertRefused(kind + ":\nsource: other.gif", "bad-source", "so its name must end in ." + Names.extension(file));
    }

    @Test
    void aLinkCannotLeadOutOfTheProject() throws IOException {
        Files.createSymbolicLink(
                folder.root().resolve("Assets/link.png"), folder.root().resolveSibling("outside.png"));
        assertRefused("bitmap:\nsource: link.png", "bad-source", "lies outside the project");
    }

    @Test
    void anImageMustFitOnAPageOnceTrimmedAndExtruded() {
        folder.write("Assets/wide.png", AssetFixtures.png(63, 2, -1));
        assertRefused(
                "bitmap:\nsource: wide.png",
                "not-packable",
                "is 63x2, needs 1 more on each side for extrusion, and does not fit on a page of 64x64");
        folder.write("Assets/wide.png", ImageFiles.encodePng(Pixels.of(500, 2, (x, y) -> x < 62 ? -1 : 0)));
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void anUnknownTypeIsDeclaredByItsQuickFixAndABackslashByFix() {
        folder.write("Assets/a.asset", "type: Rock\nlicense: x\nsource: ..\\Assets\\ok.png\nbitmap:\n");
        Project project = folder.open();
        Findings findings = Findings.in(project.document(new Ref("asset", "a")).orElseThrow());
        project.apply(findings.fixesFor(findings.problems().get(0)).get(0).changes(project));
        folder.succeed("fix");
        assertThat(folder.read("inlay.yaml"))
                .endsWith(SETTINGS.replace("[Tree]", "[Tree, Rock#1]") + "  nextTypeNumber: 2\n");
        assertThat(folder.problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {max: 10}    | {min: 10, max: 10}      | give it a max above its min
            {max: 10}    | {period: 0}             | must be more than 0
            {max: 10}    | {weight: -1}            | cannot be less than 0
            {max: 10}    | {max: tall}             | expected a number
            {max: 10}    | {max: 1, values: {a: 2}} | outside the range
            [Tree]       | [Tree, tree]            | declared twice
            [Tree]       | [Tall Tree]             | will not do as a name
            pageSize: 64 | pageSize: 9000          | from 1 to 8192
            pageSize: 64 | pack: ../assets.zip     | inside the project
            pageSize: 64 | pack: ids.log           | must be a .zip
            """)
    void anErrorInTheVocabularyHoldsUpOnlyThePack(String old, String replacement, String message) {
        folder.replace("inlay.yaml", old, replacement)
                .withAnimation("more", 1, "blank@0")
                .write("Assets/a.asset", "type: Tree\nlicense: x\nsource: ok.png\nbitmap:\ntags: {height: 1}\n");
        assertThat(folder.run("build").out()).contains("updated " + TestProject.ANIMATIONS);
        assertThat(folder.problems())
                .singleElement()
                .asString()
                .startsWith("inlay.yaml:")
                .contains(message)
                .endsWith("[bad-section]");
        assertThat(Outcome.of(folder.root(), "export", "pack", ".", "a.zip").err())
                .contains(message, "must be corrected first");
    }

    @Test
    void anOpenProjectChecksItsAssetsAgainWhenTheVocabularyOrAFarSourceChanges() {
        folder.write("Art/far.png", AssetFixtures.png(2, 2, -1))
                .write(
                        "Assets/a.asset",
                        "type: Tree\nlicense: x\nsource: ../Art/far.png\nbitmap:\ntags: {height: 9}\n");
        Project project = folder.open();
        assertThat(project.problems()).isEmpty();
        folder.delete("Art/far.png");
        project.moveTo(project.snapshot().refreshed(List.of("Art/far.png"))).documents();
        assertThat(project.problems()).extracting(Problem::rule).containsExactly("bad-source");
        folder.replace("inlay.yaml", "max: 10", "max: 5");
        project.moveTo(project.snapshot().refreshed(List.of("inlay.yaml"))).documents();
        assertThat(project.problems()).extracting(Problem::rule).containsExactly("bad-source", "tag-value");
    }

    private void assertRefused(String document, String rule, String message) {
        folder.write("Assets/a.asset", "type: Tree\nlicense: CC0-1.0\n" + document + "\n");
        assertThat(folder.problems())
                .filteredOn(problem -> !problem.endsWith("[wrong-case]")) // which offers the fix
                .singleElement()
                .asString()
                .startsWith("Assets/a.asset:")
                .contains(": error: ", message)
                .endsWith("[" + rule + "]");
        assertThat(Outcome.of(folder.root(), "export", "pack", ".", "a.zip").status())
                .isOne();
        assertThat(folder.has("a.zip")).isFalse();
    }
}
