package org.inlay.assets.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.inlay.assets.DeclarationKind;
import org.inlay.assets.VocabularyEdits;
import org.inlay.assets.model.AssetsFactory;
import org.inlay.assets.model.TagDeclaration;
import org.inlay.assets.values.Decimal;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The permanent numbers of asset types and tags, as libGDX's JSON reader finds them in the pack. */
class NumbersTest {
    private static final String RELEASED = """
            assets:
              types: [Tree, Rock]
              tags:
                height: {max: 10}
                age: {max: 5}
            """;

    /** 1,000,000 plus the CRC-32 of each name in lower case, modulo a thousand million, as Python's zlib gives it. */
    private static final Map<String, Integer> DERIVED =
            Map.of("Tree", 75_318_044, "Rock", 928_579_042, "height", 116_522_831, "age", 705_281_778);

    private TestProject folder;
    private Path zip;

    @BeforeEach
    void start(@TempDir Path root) {
        zip = root.resolve("assets.zip");
        folder = TestProject.blank(root.resolve("Data"))
                .write("Assets/oak.png", AssetFixtures.png(2, 2, -1))
                .write(
                        "Assets/oak.asset",
                        "type: Tree\nsource: oak.png\ntags: {height: 9}\nbitmap: {}\nlicense: CC0-1.0\n");
        folder.write("inlay.yaml", folder.read("inlay.yaml") + RELEASED);
    }

    @Test
    void aProjectWithNoNumbersExportsUntouchedAndKeepsThemThroughEditsByHand() throws IOException {
        String settings = folder.read("inlay.yaml");
        folder.succeed("build");
        assertThat(folder.problems()).isEmpty();
        assertThat(numbers()).isEqualTo(DERIVED);
        assertThat(folder.read("inlay.yaml")).isEqualTo(settings).contains("format: 1");

        folder.replace("inlay.yaml", "[Tree, Rock]", "[Bush, Rock, Tree]")
                .replace("inlay.yaml", "    age: {max: 5}\n", "")
                .replace("inlay.yaml", "  tags:\n", "  tags:\n    age: {max: 5}\n    wet: {}\n");
        assertThat(numbers()).containsAllEntriesOf(DERIVED).hasSize(6);
    }

    @Test
    void aNumberSurvivesRenamingAndReorderingAndIsNotGivenAgain() throws IOException {
        declare(
                List.of("Bush", "Plant"),
                List.of("wet", "stature", "height"),
                Map.of("Tree", "Plant"),
                Map.of("height", "stature"));
        assertThat(numbers())
                .isEqualTo(Map.of(
                        "Bush",
                        1,
                        "Plant",
                        DERIVED.get("Tree"),
                        "wet",
                        1,
                        "stature",
                        DERIVED.get("height"),
                        "height",
                        2));
        assertThat(folder.read("Assets/oak.asset")).contains("type: Plant", "{stature: 9}");
        assertThat(folder.read("inlay.yaml")).contains("format: 2");

        declare(List.of("Plant"), List.of("stature", "wet"), Map.of(), Map.of());
        declare(
                List.of("Plant", "Bush"),
                List.of("cold", "stature", "wet"),
                Map.of(),
                Map.of("stature", "wet", "wet", "stature"));
        assertThat(numbers())
                .isEqualTo(Map.of(
                        "Bush",
                        2,
                        "Plant",
                        DERIVED.get("Tree"),
                        "stature",
                        1,
                        "wet",
                        DERIVED.get("height"),
                        "cold",
                        3));
    }

    @Test
    void aNumberThatWillNotDoIsReportedWithAFreeOne() {
        folder.replace("inlay.yaml", "[Tree, Rock]", "[Tree#4, Rock#4]")
                .replace("inlay.yaml", "age: {", "age: {number: 0, ");
        assertThat(String.join("\n", folder.problems()))
                .contains(
                        "Tree and Rock both have the number 4", "next free one is 5", "the tag age must be 1 or more");
        folder.replace("inlay.yaml", "Rock#4", "Rock#four");
        assertThat(String.join("\n", folder.problems())).contains("such as Tree#3");
    }

    @Test
    void aRepeatedTypeIsRefused() {
        assertThatThrownBy(() -> declare(List.of("Tree", "Tree"), List.of(), Map.of(), Map.of()))
                .hasMessageContaining("declared twice");
    }

    @Test
    void whatFormatOneDescribesKeepsItsShape() throws IOException {
        declare(List.of("Tree", "Bush"), List.of("height"), Map.of(), Map.of());
        JsonValue index = index();
        assertThat(index.getInt("format")).isEqualTo(1);
        assertThat(index.get("types").asStringArray()).containsExactly("Tree", "Bush");
        assertThat(index.get("tags").size).isEqualTo(1);
        assertThat(index.get("tags").get("height").getDouble("max")).isEqualTo(10);
        assertThat(index.get("assets").get(0).getString("type")).isEqualTo("Tree");
        assertThat(index.get("assets").get(0).get("tags").getDouble("height")).isEqualTo(9);
    }

    private void declare(
            List<String> types, List<String> tags, Map<String, String> renamedTypes, Map<String, String> renamedTags) {
        Project project = folder.open();
        Draft draft = project.draft();
        VocabularyEdits.replace(
                draft,
                types,
                tags.stream().map(NumbersTest::tag).toList(),
                Map.of(DeclarationKind.TYPE, renamedTypes, DeclarationKind.TAG, renamedTags));
        draft.changes("Declare").apply(project.folder());
    }

    private static TagDeclaration tag(String name) {
        TagDeclaration tag = AssetsFactory.eINSTANCE.createTagDeclaration();
        tag.setName(name);
        tag.setMax(new Decimal(10));
        return tag;
    }

    private Map<String, Integer> numbers() throws IOException {
        JsonValue index = index();
        Map<String, Integer> numbers = new HashMap<>();
        index.get("typeNumbers").forEach(type -> numbers.put(type.name, type.asInt()));
        index.get("tags").forEach(tag -> numbers.put(tag.name, tag.getInt("number")));
        return numbers;
    }

    private JsonValue index() throws IOException {
        Outcome outcome = Outcome.of(zip.getParent(), "export", "pack", "Data", "assets.zip");
        assertThat(outcome.status()).as(outcome.err()).isZero();
        try (ZipFile pack = new ZipFile(zip.toFile())) {
            return new JsonReader().parse(pack.getInputStream(pack.getEntry("index.json")));
        }
    }
}
