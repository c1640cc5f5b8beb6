package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.inlay.core.Ref;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.StateMachineType;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The JSON export, the ids, and how the other exports follow a project's own types. */
class JsonExportTest {
    private static final String VALIDATE = """
            const fs = require("fs");
            const Ajv = require("ajv/dist/2020");
            const read = path => JSON.parse(fs.readFileSync(path, "utf8"));
            for (const schema of fs.readdirSync(".").filter(name => name.endsWith(".schema.json"))) {
              const isValid = new Ajv({allowUnionTypes: true}).compile(read(schema));
              const type = schema.split(".")[0];
              for (const name of fs.existsSync(type) ? fs.readdirSync(type) : []) {
                console.log(isValid(read(type + "/" + name)) ? "valid" : "invalid", type + "/" + name);
              }
            }
    """;

    private TestProject game;
    private TestProject out;

    @BeforeEach
    void start(@TempDir Path folder) {
        game = OwnTypeSample.in(folder);
        out = new TestProject(folder.resolve("out"));
    }

    @Test
    void everyDocumentIsWrittenWithItsDefaultsReferencesAndFiles() {
        export("json");
        assertThat(game.open().index().documents())
                .isNotEmpty()
                .allMatch(document -> out.has(document.ref() + ".json"));
        JsonValue sword = json("item/sword.json");
        assertThat(sword.members()).containsOnlyKeys("title", "price", "weight", "lore", "icon", "sound", "related");
        assertThat(sword.get("title").text()).isEqualTo("<a \"b\">");
        assertThat(sword.get("price").integer()).isEqualTo(10);
        assertThat(sword.get("weight").value()).isNull();
        assertThat(sword.get("icon").text()).isEqualTo("sprite/icons@1");
        assertThat(out.read(sword.get("lore").text())).isEqualTo("Old and sharp.");
        assertThat(out.bytes(
                        json(sword.get("sound").text() + ".json").get("source").text()))
                .isEqualTo(game.bytes("Assets/chime.wav"));
        assertThat(out.pixels(json("sheet/icons.json").get("filename").text()).width())
                .isEqualTo(2 * TestProject.CELL);
        assertThat(json("index.json").get("documents").get("item").items())
                .extracting(JsonValue::text)
                .containsExactly("shield", "sword");
        assertThat(out.read("constants/documents.ts")).contains("SWORD: \"item/sword\"");
    }

    @Test
    void aReferenceWithinADocumentIsTheNameOfItsTarget(@TempDir Path other) {
        out = new TestProject(other.resolve("out"));
        game = StateMachineType.addTo(TestProject.blank(other.resolve("Data")))
                .replace(StateMachineType.DOOR, "next: open", "next: OPEN");
        export("json");
        JsonValue door = json("machine/door.json");
        assertThat(door.get("initial").text()).isEqualTo("shut");
        assertThat(door.get("states").get(0).get("next").text()).isEqualTo("open");
        assertThat(door.get("states").get(1).get("next").value()).isNull();
        assertThat(door.get("states").get(1).get("others").items())
                .extracting(JsonValue::text)
                .containsExactly("shut", "broken");
        assertThat(json("machine.schema.json")
                        .get("$defs")
                        .get("Transition")
                        .get("properties")
                        .get("to")
                        .get("type")
                        .text())
                .isEqualTo("string");
    }

    @Test
    void aRowOfAMapIsAnArrayOfCells() {
        game.write(
                "Maps/strip.map",
                "size: 4x1\nlegend: [{symbol: i, sheet: icons}]\nlayers:\n  - tiles: {name: ground, rows: [i0*2 _ 1.h]}\n");
        export("json");
        JsonValue layer = json("map/strip.json").get("layers").get(0);
        assertThat(layer.get("rows").get(0).items())
                .extracting(JsonValue::text)
                .containsExactly("i0", "i0", "_", "i1.h");
    }

    @Test
    void anOverrideHasOnlyWhatItSets() {
        export("json");
        JsonValue wasp = json("entity/wasp.json");
        assertThat(wasp.get("overrides").get(0).members()).containsOnlyKeys("$type", "pattern", "amplitude");
        assertThat(wasp.get("components").get(1).get("interval").integer()).isEqualTo(1_500_000);
        assertThat(wasp.get("$resolved").items())
                .filteredOn(component -> component.get("$type").text().equals("movement"))
                .singleElement()
                .satisfies(movement -> {
                    assertThat(movement.get("amplitude").integer()).isEqualTo(8);
                    assertThat(movement.get("speed").integer()).isPositive();
                });
    }

    @Test
    void everyDocumentFitsItsSchema() {
        Path modules = EngineSamples.engine("INLAY_WEB").resolve("node_modules");
        export("json");
        out.write("sheet/wrong.json", "{\"cellWidth\": \"ten\"}").write("validate.cjs", VALIDATE);
        String lines = EngineSamples.run(out.root(), Map.of("NODE_PATH", modules.toString()), "node", "validate.cjs");
        assertThat(lines.lines())
                .containsExactlyInAnyOrderElementsOf(Stream.concat(
                                Stream.of("invalid sheet/wrong.json"),
                                game.open().index().documents().stream()
                                        .map(document -> "valid " + document.ref() + ".json"))
                        .toList());
    }

    @Test
    void aHiddenOrOutsideFileIsNeverCopied() {
        game.write(".private/notes.txt", "private");
        new TestProject(game.root().getParent()).write("notes.txt", "private");
        for (String path : List.of("../.private/notes.txt", "../../notes.txt")) {
            game.write("Items/sword.item", "lore: " + path + "\n");
            Outcome json = OwnTypeSample.export(game, "json", "out");
            assertThat(json.out() + json.err()).contains("sword.item", "is hidden or lies outside the project");
            assertThat(OwnTypeSample.export(game, "levels", "levels").err())
                    .contains("sword.item", "is hidden or lies outside the project");
            assertThat(out.snapshot().containsValue("private")).isFalse();
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileWithALineBreakInItsNameBlocksNoDocument() {
        game.write("Items/a\nb.txt", "text").write("Items/sword.item", "lore: \"a\\nb.txt\"\n");
        Outcome outcome = OwnTypeSample.export(game, "json", "out");
        assertThat(outcome.out() + outcome.err()).contains("sword.item", "control character");
        assertThat(out.has("item/shield.json")).isTrue();
    }

    @Test
    void theLevelsExportFollowsAProjectsOwnType() throws Exception {
        export("levels");
        Map<String, String> paths = json("assets.json").get("assets").items().stream()
                .collect(Collectors.toMap(
                        row -> row.get("name").text(), row -> row.get("path").text()));
        JsonValue sword = json(paths.get("item/sword"));
        assertThat(sword.get("price").integer()).isEqualTo(10);
        assertThat(out.pixels(paths.get(sword.get("icon").text())).width()).isEqualTo(TestProject.CELL);
        assertThat(out.bytes(paths.get(sword.get("sound").text()))).isEqualTo(game.bytes("Assets/chime.wav"));
        assertThat(out.read(paths.get(sword.get("lore").text()))).isEqualTo("Old and sharp.");
        assertThat(paths).containsKeys("item/shield", "tile/grass", "asset/hero");
        Validator validator = SchemaFactory.newDefaultInstance()
                .newSchema(out.root().resolve("levels.xsd").toFile())
                .newValidator();
        List<String> markup = out.snapshot().keySet().stream()
                .filter(path -> path.endsWith(".xml"))
                .toList();
        assertThat(markup).contains("items/sword.xml", "tiles/grass.xml");
        for (String path : markup) {
            validator.validate(new StreamSource(out.root().resolve(path).toFile()));
        }
    }

    @Test
    void theCreditsFollowAProjectsOwnType() {
        export("credits", "out/credits.md");
        assertThat(out.read("credits.md")).contains("icons.png");
        game.replace("Items/sword.item", "icon: icons@1\n", "");
        export("credits", "out/credits.md");
        assertThat(out.read("credits.md")).doesNotContain("icons.png");
    }

    @Test
    void aRenameChangesTheConstantAndKeepsTheId() {
        int id = game.open()
                .index()
                .find(new Ref("animation", "villager"))
                .orElseThrow()
                .id()
                .orElseThrow();
        export("sovereign-ids");
        assertThat(out.read("ids.lua")).contains(" VILLAGER = " + id + ",", " ICONS___1 = ");
        game.succeed("rename", "animation/villager", "farmer");
        export("sovereign-ids");
        assertThat(out.read("InlayIds.cs"))
                .contains("const int FARMER = " + id + ";")
                .doesNotContain(" VILLAGER = ");
    }

    @Test
    void aProjectWithNoEngineHasNoIds() {
        game.replace("inlay.yaml", "sovereign-0.6", "none");
        assertThat(OwnTypeSample.export(game, "sovereign-ids", "out").err()).contains("uses no ids");
    }

    private void export(String format) {
        export(format, "out");
    }

    private void export(String format, String to) {
        Outcome outcome = OwnTypeSample.export(game, format, to);
        assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    }

    private JsonValue json(String path) {
        return JsonValue.parse(out.read(path));
    }
}
