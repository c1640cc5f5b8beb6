package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingTest {
    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root).withSheet("bat", 2, 1);
    }

    static Stream<Arguments> brokenDocuments() {
        return Stream.of(
                Arguments.of(
                        "id: 1\nphases: [a\n",
                        "2:9: error: not valid YAML: the file ends before a bracket",
                        "yaml-syntax"),
                Arguments.of("id: 1\nphases:\n\tDefault:\n", "3:1: error: not valid YAML: a tab", "yaml-syntax"),
                Arguments.of(
                        "{text: How much is it?}",
                        "1:22: error: not valid YAML: between brackets, a text with a question mark needs quotes",
                        "yaml-syntax"),
                Arguments.of(
                        "{text: ?}",
                        "1:8: error: not valid YAML: between brackets, a text with a question mark needs quotes",
                        "yaml-syntax"),
                Arguments.of("id: 1\n---\nid: 2\n", "2:1: error: a second YAML document", "yaml-syntax"),
                Arguments.of(
                        "id: 1\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n",
                        "2:1: error: a merge left conflict markers",
                        "merge-conflict"),
                Arguments.of("id:\u00A01\nphases:\n", "1:4: error: not valid YAML: a no-break space", "yaml-syntax"),
                Arguments.of(
                        "```yaml\nid: 1\n```\n",
                        "1:1: error: not valid YAML: a backtick cannot start a line or a value; remove the code fence",
                        "yaml-syntax"),
                Arguments.of("id: one\n", "1:5: error: \"one\" cannot be read: expected a whole number", "bad-value"),
                Arguments.of(
                        "id: 010\n",
                        "1:5: error: \"010\" cannot be read: expected a whole number with no leading zero",
                        "bad-value"),
                Arguments.of("id: 2\nid: 1\n", "2:1: error: \"id\" is also given on line 1", "repeated-key"),
                Arguments.of("- id\n", "1:1: error: expected lines of the form", "bad-value"),
                Arguments.of(
                        "phases:\n  Default:\n    frameTime: 200\n",
                        "3:16: error: \"200\" cannot be read: expected a time with its unit",
                        "bad-value"),
                Arguments.of(
                        "phases:\n  Default:\n    South: bat@0\n",
                        "3:12: error: expected a list of frames",
                        "bad-value"),
                Arguments.of(
                        "phases:\n  Default:\n    South: [tile/blank]\n",
                        "3:13: error: \"tile/blank\" cannot be read: expected the name of one sprite",
                        "bad-value"),
                Arguments.of(
                        "phases:\n  Default:\n    South: [{duration: 1s}]\n",
                        "3:13: error: \"sprite\" is missing",
                        "missing-value"),
                Arguments.of(
                        "id: " + "[".repeat(60) + "]".repeat(60),
                        "1:55: error: values are nested more than 50 deep",
                        "yaml-syntax"),
                Arguments.of(
                        "a0: &a0 [x, x]\n"
                                + IntStream.range(1, 30)
                                        .mapToObj(
                                                i -> "a" + i + ": &a" + i + " [*a" + (i - 1) + ", *a" + (i - 1) + "]\n")
                                        .collect(Collectors.joining()),
                        "15:18: error: aliases expand",
                        "yaml-syntax"));
    }

    @ParameterizedTest
    @MethodSource("brokenDocuments")
    void aBrokenDocumentIsReportedAtItsPlaceAndLeftAlone(String text, String start, String rule) {
        Map<String, String> before = folder.write("Animations/fly.anim", text).snapshot();
        assertThat(folder.problems())
                .singleElement()
                .asString()
                .startsWith("Animations/fly.anim:" + start)
                .endsWith("[" + rule + "]");
        assertThat(folder.run("build").status()).isEqualTo(1);
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @Test
    void aDocumentThatDoesNotParseKeepsItsId() {
        Project project = folder.write("Animations/fly.anim", "id: 1\nphases: [a\nmore: b\n")
                .open();
        assertThat(project.snapshot().idLimits().givenOut(project.types().get("animation")))
                .isEqualTo(2);
        assertThat(project.problems()).singleElement().asString().contains("the bracket on line 2 is not closed");
    }

    @Test
    void textThatIsNotUnicodeIsReportedAtItsFirstBadByte() {
        folder.write("Notes/a.note", "done: true\ntext: café\n".getBytes(StandardCharsets.ISO_8859_1));
        assertThat(folder.problems())
                .containsExactly("Notes/a.note:2:10: error: this is not UTF-8 text; save the file as UTF-8 [encoding]");
    }

    @Test
    void theReplacementCharacterItselfIsText() {
        folder.write("Notes/a.note", "text: caf\uFFFD\ndone: true\n");
        assertThat(folder.problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"no", "010", "1e3", "null", "Größe 2.v1", "a%20b"})
    void aNameIsANameWhateverYamlWouldGuess(String name) {
        folder.withAnimation(name, 1, "bat@0")
                .withTile("t", 1, "layers: [" + name + "]")
                .succeed("build");
        assertThat(folder.read(TestProject.TILES)).contains("\"AnimatedSpriteIds\":[1]");
    }

    @Test
    void aSheetNameMayHoldAnAtSign() {
        folder.withSheet("hero@2x", 2, 1).withAnimation("hero", 1, "hero@2x@1").succeed("build");
        assertThat(folder.read(TestProject.ANIMATIONS)).contains("\"SpriteIds\":[4]");
    }

    @Test
    void aDanglingNameComesWithASuggestion() {
        folder.withAnimation("water", 1, "bat@0, bat@9, bta@0, bat").withTile("shore", 1, "layers: [watr]");
        assertThat(folder.problems())
                .containsExactly(
                        "Animations/water.anim:5:20: error: sheet \"bat\" has no sprite \"9\" [unknown-reference]",
                        "Animations/water.anim:5:27: error: no sheet named \"bta\"; did you mean \"bat\"? [unknown-reference]",
                        "Animations/water.anim:5:34: error: \"bat\" is no sprite; write sheet@number or sheet@name [unknown-reference]",
                        "Tiles/shore.tile:3:15: error: no animation named \"watr\"; did you mean \"water\"? [unknown-reference]");
    }

    @Test
    void namesThatDifferOnlyInCaseOrUnicodeFormClash() {
        folder.write("Notes/Caf\u00e9.note", "").write("Notes/more/cafe\u0301.note", "");
        assertThat(folder.problems()).singleElement().asString().contains("has the same name", "[duplicate-name]");
    }

    @Test
    void aSheetsExtensionInCapitalsIsNamedAsTheCause() {
        String sprites = folder.read("Spritesheet/bat.sprites");
        folder.delete("Spritesheet/bat.sprites").write("Spritesheet/bat.SPRITES", sprites);
        assertThat(folder.problems())
                .singleElement()
                .asString()
                .isEqualTo(
                        "Spritesheet/bat.SPRITES:1:1: error: the extension must be \".sprites\", in this letter case; rename the file [wrong-case]");
    }

    @Test
    void aRepeatedFrameIsKept() {
        folder.withAnimation("fly", 1, "bat@0, bat@0, bat@1, bat@0").succeed("build");
        assertThat(folder.read(TestProject.ANIMATIONS)).contains("[1,1,2,1]");
    }

    @Test
    void aNewerFormatIsRefusedByName() {
        Map<String, String> before = folder.replace("inlay.yaml", "format: 1", "format: 3\nnovelty: [1]")
                .snapshot();
        Outcome outcome = folder.run("build");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("inlay.yaml is in format 3, and this Inlay reads format 2");
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @Test
    void aTypeFromAPlainMetamodelGetsReadingReferencesAndSafeDelete() {
        Project project = folder.write("Notes/a.note", "text: wings\nabout: bat@1\nsee: [b, c]\n")
                .write("Notes/b.note", "done: TRUE\n")
                .open();
        assertThat(folder.problems())
                .containsExactly(
                        "Notes/a.note:3:10: error: no note named \"c\"; did you mean \"a\"? [unknown-reference]");
        assertThat(ResourceEdits.whyNotDelete(project, List.of(new Ref("sheet", "bat"))))
                .contains("sheet/bat is used by note/a");
        EObject note = project.get(new Ref("note", "a"));
        assertThat(note.eGet(note.eClass().getEStructuralFeature("about")))
                .isSameAs(project.get(Ref.byId("sprite", 2)));
    }

    @Test
    void anErrorInATypeThatTheEngineDoesNotLoadLetsTheBuildThrough() {
        folder.write("Notes/a.note", "text: [");
        assertThat(folder.run("build").status()).isEqualTo(1);
        assertThat(folder.read(TestProject.SPRITES)).contains("bat.png");
    }
}
