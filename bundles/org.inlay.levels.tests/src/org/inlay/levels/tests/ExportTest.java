package org.inlay.levels.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.Message;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

class ExportTest {
    private Path root;
    private LevelsFixture game;
    private TestProject out;

    @BeforeEach
    void start(@TempDir Path folder) {
        root = folder;
        game = LevelsFixture.in(root);
        out = new TestProject(root.resolve("out"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"kept", "flattened"})
    void allXmlFitsTheSchemaAndAllNamesAreInTheTable(String templates) throws SAXException, IOException {
        game.withOwnKinds()
                .entity(
                        "chest",
                        "template: wasp\ncomponents:\n  loot: {gold: 5, items: [key, map], chest: lily}\n  ai: {}\n  player: {}\n  sound: {}\n")
                .entity("empty", "template: chest\noverrides:\n  loot: {gold: 0, items: []}\n")
                .folder()
                .replace("Levels/patrol.level", "wait: {", "quake: {");
        assertThat(export("--templates", templates).status()).isZero();
        Validator validator = SchemaFactory.newDefaultInstance()
                .newSchema(root.resolve("out/levels.xsd").toFile())
                .newValidator();
        Map<String, String> paths = JsonValue.parse(out.read("assets.json")).get("assets").items().stream()
                .collect(Collectors.toMap(
                        row -> row.get("name").text(), row -> row.get("path").text()));
        assertThat(paths.values()).allMatch(out::has);
        List<String> markup = out.snapshot().keySet().stream()
                .filter(file -> file.endsWith(".xml"))
                .toList();
        assertThat(markup).contains("entities/empty.xml", "levels/patrol.xml", "animations/lily.xml", "assets.xml");
        for (String file : markup) {
            validator.validate(new StreamSource(root.resolve("out/" + file).toFile()));
            assertThat(Pattern.compile("\"((?:entity|animation|asset|sheet|map)/[^\"]+)\"")
                            .matcher(out.read(file))
                            .results()
                            .map(name -> name.group(1)))
                    .allMatch(paths::containsKey);
        }
        for (String wrong : List.of("gold=\"many\"", "silver=\"5\"")) {
            assertThatThrownBy(() -> validator.validate(new StreamSource(
                            new StringReader(out.read("entities/chest.xml").replace("gold=\"5\"", wrong)))))
                    .isInstanceOf(SAXException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"kept", "flattened"})
    void anEntityThatFacesWhereItIsGoingHasNoFacing(String templates) {
        game.entity("free", "components: {appearance: {animation: lily}}\n")
                .entity("fixed", "template: free\noverrides: {appearance: {facing: South}}\n");

        export("--templates", templates);

        assertThat(out.read("entities/free.json")).contains("\"facing\": null");
        assertThat(out.read("entities/free.xml")).doesNotContain("facing");
        assertThat(out.read("entities/fixed.json")).contains("\"facing\": \"South\"");
    }

    @Test
    void keptTemplatesGiveOnlyTheDifferences() {
        export();
        JsonValue skiff = JsonValue.parse(out.read("entities/skiff.json"));
        assertThat(skiff.get("template").text()).isEqualTo("entity/ship");
        assertThat(skiff.get("without").get(0).text()).isEqualTo("movementComponent");
        assertThat(skiff.get("overrides").get(0).members()).containsOnlyKeys("$type", "damage");
    }

    @Test
    void aComponentAddedToTheTemplateReachesAllFiveShips() throws XPathExpressionException {
        String level = game.folder().read("Levels/patrol.level");
        String count = "count(//members/item[components/item/@sight=77])";
        export("--templates", "flattened");
        assertThat(query(count)).isEqualTo("0");
        game.folder().replace("Entities/wasp.entity", "components:\n", "components:\n  ai: {sight: 77}\n");
        export("--templates", "flattened");
        assertThat(query(count)).isEqualTo("5");
        assertThat(query("sum(//members//@max)")).isEqualTo("21");
        assertThat(game.folder().read("Levels/patrol.level")).isEqualTo(level);
    }

    @Test
    void markupInNamesStaysText() throws XPathExpressionException {
        String name = "<b a=\"1\">&amp; ]]> 'é𝄞";
        String text = "two\nlines\t</content>";
        game.edit("level/patrol", Level.class, level -> {
            level.getEvents().get(1).setName(name);
            ((Message) level.getEvents().get(1).getContent()).setText(text);
        });
        export();
        assertThat(query("//events/item[2]/@name"))
                .isEqualTo(query("//events/item[1]/next/item[1]/@value"))
                .isEqualTo(name);
        assertThat(query("//@text")).isEqualTo(text);
        assertThat(JsonValue.parse(out.read("levels/patrol.json"))
                        .get("events")
                        .get(1)
                        .get("name")
                        .text())
                .isEqualTo(name);
    }

    @Test
    void aFaultIsNamedAndTheLastExportStays() {
        export();
        Map<String, String> before = out.snapshot();
        assertThat(export("--templates", "flat").err()).contains("kept or flattened");
        game.folder().replace("Levels/patrol.level", "Wasps ahead!", "\"bell \\a\"");
        assertThat(export().err()).contains("patrol.level", "[not-exportable]");
        game.folder().replace("Entities/ship.entity", "components:", "template: wasp\ncomponents:");
        assertThat(export().err()).contains("[template-cycle]");
        assertThat(out.snapshot()).isEqualTo(before);
    }

    @Test
    void whatIsGoneFromTheProjectGoesFromTheExport() {
        export();
        out.write("entities/mine.xml", "<mine/>");
        game.folder().succeed("rename", "entity/skiff", "boat");
        export();
        assertThat(out.snapshot())
                .containsKeys("entities/boat.xml", "entities/mine.xml")
                .doesNotContainKeys("entities/skiff.xml", "entities/skiff.json");
    }

    private Outcome export(String... options) {
        return Outcome.of(
                root,
                Stream.concat(Stream.of("export", "levels", "Data", "out"), Stream.of(options))
                        .toArray(String[]::new));
    }

    private String query(String path) throws XPathExpressionException {
        return XPathFactory.newDefaultInstance()
                .newXPath()
                .evaluate(path, new InputSource(new StringReader(out.read("levels/patrol.xml"))));
    }

    @Test
    void modesAndMarkersAreExportedAndFitTheSchema() throws SAXException, IOException {
        game.folder()
                .withSheet("imp", 3, 1)
                .write(
                        "Animations/imp.anim",
                        "id: 900\nphases:\n  Default: {frameTime: 1s, mode: ping-pong, South: [imp@0, imp@1, imp@2]}\n  Attack:\n    id: 901\n    frameTime: 1s\n    mode: once\n"
                                + "    next: Default\n    South: [{sprite: imp@1, events: [swing], boxes: {hit: '10,4 5x8'}, points: {muzzle: '15,7'}}]\n");
        game.entity("imp", "components: {appearance: {animation: imp}}\n");
        assertThat(export().err()).doesNotContain("error");
        SchemaFactory.newDefaultInstance()
                .newSchema(root.resolve("out/levels.xsd").toFile())
                .newValidator()
                .validate(
                        new StreamSource(root.resolve("out/animations/imp.xml").toFile()));
        assertThat(out.read("animations/imp.xml"))
                .contains("mode=\"once\"", "next=\"Default\"", "value=\"swing\"", "name=\"hit\"", "name=\"muzzle\"");
        assertThat(JsonValue.parse(out.read("animations/imp.json"))
                        .get("frames")
                        .items())
                .hasSize(5);
    }
}
