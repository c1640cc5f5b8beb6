package org.inlay.tables.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.inlay.core.ResourceType;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {
    private static final String CLEAN =
            "name,title,price,weight,stacks\nsword,Sword,90,2.25,false\naxe,Äxe,5,-0.5,true\n";

    @TempDir
    Path root;

    private TestProject work;
    private TestProject folder;

    @BeforeEach
    void create() {
        work = new TestProject(root);
        folder = ItemProject.in(root.resolve("Data"));
    }

    @Test
    void everyTypeOfTheSampleComesBackUnchanged() {
        TestProject sample = TestProject.copyOf(Samples.own("Data"), root.resolve("Sample"));
        assertRoundTrip(sample);
    }

    @ParameterizedTest
    @ValueSource(strings = {"entity", "asset"})
    void theSamplesDocumentsAreMadeAgainWithTheirKindsAndOverrides(String type) {
        folder = TestProject.copyOf(Samples.own("Data"), root.resolve("Sample"));
        String exported = export(type);
        folder.delete(folder.snapshot().keySet().stream()
                .filter(path -> path.endsWith("." + type))
                .toArray(String[]::new));
        Outcome outcome = load(type, exported);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(export(type)).isEqualTo(exported);
    }

    @Test
    void aComponentNeedsNoValueAndAValueKeepsItsComponent() {
        String text = "name,components,health.max\nfoe,player,4";
        load("entity", text);
        assertThat(folder.read("Entities/foe.entity")).contains("player", "max: 4");
        assertThat(load("entity", text).out()).contains("nothing to change");
        load("entity", "name,components,health.max\nfoe,player,");
        assertThat(folder.read("Entities/foe.entity")).contains("player").doesNotContain("health");
    }

    @Test
    void aRowUpdatesOnlyItsChangedCellsOrMakesADocument() {
        assertThat(load("item", CLEAN).status()).isZero();
        assertThat(folder.read(ItemProject.SWORD))
                .isEqualTo("title: Sword # sharp\nprice: 90\nweight: 2.25\nrarity: rare\n");
        assertThat(folder.read("Items/axe.item")).isEqualTo("title: Äxe\nprice: 5\nweight: -0.5\nstacks: true\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFName;Title;Price;Weight;Stacks\r\nsword;Sword;90;2,25;FALSE\r\naxe;Äxe;5,00;-0,5;TRUE\r\n",
                "name, title, price, weight, stacks\nsword, Sword , 90, \"2,25\", false\naxe, Äxe, 5, -0.5, true",
                "sep=;\r\nname;title;price;weight;stacks\r\nsword;Sword;90;2.25;false\r\naxe;Äxe;5;-0.5;true",
                "Items, by name\t\t\n\n NAME \ttitle\tprice\tweight\tstacks\t\t\nsword\tSword\t90\t2,25\tfalse\t\t\n\t\t\naxe\tÄxe\t 5\t-0,5\tTrue\n\n",
                ",name,# value,stacks,title,price,weight\r,Sword,=F2,false,Sword,90,\"2,25\"\r,axe,,true,Äxe,5,-.5\r,,sum\r"
            })
    void aFileAsASpreadsheetSavesItGivesTheSameResult(String saved) {
        Outcome outcome = load("item", saved);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        Map<String, String> result = folder.snapshot();
        folder.write(ItemProject.SWORD, ItemProject.SWORD_TEXT).delete("Items/axe.item");
        load("item", CLEAN);
        assertThat(result).isEqualTo(folder.snapshot());
    }

    @ParameterizedTest
    @MethodSource("badFiles")
    void aBadCellIsNamedAndNothingIsWritten(String text, String message) {
        Map<String, String> before = folder.snapshot();
        Outcome outcome = load("item", text);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(message);
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    static Stream<Arguments> badFiles() {
        return Stream.of(
                Arguments.of(
                        "name,title,price\naxe,Axe,1\n\nsword,S,lots",
                        "row 4, column \"price\": \"lots\" is not a whole number"),
                Arguments.of("name,price\nsword,-5", "row 2, column \"price\": price must be at least 0"),
                Arguments.of("name,weight\nsword,\"1,234\"", "\"1,234\" is ambiguous"),
                Arguments.of("name;weight\nsword;1.234", "\"1.234\" is ambiguous"),
                Arguments.of("name,weight\nsword,1,5", "row 2, column C: \"5\" has no heading"),
                Arguments.of(
                        "name,prise\nsword,1",
                        "row 1, column B: the type item has no column \"prise\"; did you mean \"price\"?"),
                Arguments.of("name,price,Price\nsword,1,2", "heads an earlier column too"),
                Arguments.of("name,price\nsword,1\nSWORD,2", "row 3, column \"name\": \"SWORD\" is also in row 2"),
                Arguments.of("name,effect\nsword,freeze", "expected one of heal, burn"),
                Arguments.of("name,effect,effect.burn.turns\nsword,heal,2", "also has values of the kind burn"),
                Arguments.of(
                        "name,title,price\nsword,S,1\nTotal,1,1\n",
                        "row 3, column \"name\": the last row looks like a total"),
                Arguments.of("name,price\n,1", "has values but no name"),
                Arguments.of("name,title\n../axe,Axe", "row 2, column \"name\""),
                Arguments.of("name,icon\nsword,icons@7", "no sprite named \"icons@7\""),
                Arguments.of("name,title\nsword,", "column \"title\": a value is required"),
                Arguments.of("name,price\naxe,1", "item/axe needs a value for title"),
                Arguments.of("name,bonus.attack,bonus.luck\nsword,,3", "column \"bonus.attack\": a value is required"),
                Arguments.of("axe,Axe\nname,title\nsword,S", "\"axe\" stands above the headings"),
                Arguments.of("name,title\nsword,\"open\naxe,Axe", "row 2: a cell that starts with a quote"),
                Arguments.of("title,price\nSword,1", "no column headed \"name\""),
                Arguments.of("name\n" + "\n".repeat(100_000), "more than 100000 rows"));
    }

    @Test
    void otherNumbersOrTheOptionSayWhatAnAmbiguousNumberMeans() {
        load("item", "name;title;weight\nsword;S;1,234\naxe;A;0,5");
        assertThat(folder.read(ItemProject.SWORD)).contains("weight: 1.234");
        load("item", "name;weight\nsword;2,345", "--decimal", "comma");
        assertThat(folder.read(ItemProject.SWORD)).contains("weight: 2.345");
    }

    @Test
    void aTextKeepsItsSpacesWhenASpreadsheetDropsItsQuotes() {
        folder.write(ItemProject.SWORD, "title: \" Sword \"\n");
        assertThat(load("item", export("item").replace("\"", "")).out()).contains("nothing to change");
    }

    @Test
    void anErrorThatARuleFindsIsNamedByItsCell() {
        assertThat(load("entity", "name,health.max,movement.speed\nimp,3,-1").err())
                .contains("row 2, column \"movement.speed\": a speed cannot be less than 0");
        assertThat(folder.read("Entities/imp.entity")).isEqualTo("template: foe\n");
    }

    @Test
    void anInheritedValueStaysInheritedWhenItsTemplateChanges() {
        String changed = export("entity").replace(",10,", ",20,");
        load("entity", changed);
        load("entity", changed);
        assertThat(folder.read("Entities/foe.entity")).contains("max: 20");
        assertThat(folder.read("Entities/imp.entity")).isEqualTo("template: foe\n");
    }

    @Test
    void aRowCanChangeItsKindAndDropANestedObject() {
        folder.write(ItemProject.SWORD, "title: S\nbonus: {attack: 1, luck: 2}\neffect:\n  burn: {turns: 2}\n");
        load("item", "name,bonus.attack,bonus.luck,effect.heal.amount,effect.burn.turns\nsword,,,4,");
        assertThat(folder.read(ItemProject.SWORD)).contains("heal", "amount: 4").doesNotContain("burn", "bonus");
    }

    @Test
    void anIdIsGivenOutAndNeverChanged() {
        assertThat(load("material", "name,id\nblank,7").err()).contains("the id cannot be changed");
        assertThat(load("material", "name,id\nblank,1\nrock,1").status()).isZero();
        assertThat(folder.read("Materials/rock.material")).contains("id: 2");
    }

    @Test
    void deletedDocumentsAreMadeAgainAndNoTextIsAFormula() {
        folder.write("Items/axe.item", """
                title: "=1+1"
                name: "'@a, \\"b\\"\\n剣"
                weight: -1.125
                tags: ["-x", "a, b", "", " c"]
                odds: [0.5, -2.0]
                icon: icons@1
                parts: [sword, axe]
                bonus: {attack: -3}
                effect: {heal: {amount: 2}}
                """);
        String exported = export("item");
        assertThat(exported).startsWith("\uFEFFname,").contains("axe,'=1+1,\"''@a,", ",-1.125,", ",-3,", "\"'-x,");
        assertRoundTrip(folder);
        folder.delete("Items/axe.item", ItemProject.SWORD);
        Outcome outcome = load("item", exported);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(export("item")).isEqualTo(exported);
        assertThat(folder.read("Items/axe.item")).contains("=1+1").doesNotContain("'=1+1\"", "price", "rarity");
    }

    @Test
    void anUnreadableDocumentIsReportedAndNotOverwritten() {
        folder.write("Items/axe.item", "title: [");
        Outcome outcome = Outcome.of(root, "export", "csv", "Data", "out");
        assertThat(outcome.err()).contains("item/axe has no row");
        assertThat(work.read("out/item.csv")).contains("sword").doesNotContain("axe");
        assertThat(load("item", CLEAN).err()).contains("row 3, column \"name\": item/axe cannot be read");
    }

    /** Exports everything, then each type into the same folder, and imports each file. */
    private void assertRoundTrip(TestProject project) {
        Map<String, String> before = project.snapshot();
        String data = project.root().toString();
        assertThat(Outcome.of(root, "export", "csv", data, "all").status()).isZero();
        for (ResourceType type : project.open().types().all()) {
            Outcome exported = Outcome.of(root, "export", "csv", data, "all", "--type", type.name());
            assertThat(exported.status()).as(exported.err()).isZero();
            Outcome imported = Outcome.of(root, "import", "csv", "all/" + type + ".csv", data, "--type", type.name());
            assertThat(imported.out()).as(imported.err()).contains("nothing to change");
        }
        assertThat(project.snapshot()).isEqualTo(before);
    }

    private String export(String type) {
        assertThat(Outcome.of(root, "export", "csv", folder.root().toString(), "out", "--type", type)
                        .status())
                .isZero();
        return work.read("out/" + type + ".csv");
    }

    private Outcome load(String type, String text, String... options) {
        work.write("in.csv", text);
        return Outcome.of(
                root,
                Stream.concat(
                                Stream.of(
                                        "import", "csv", "in.csv", folder.root().toString(), "--type", type),
                                Stream.of(options))
                        .toArray(String[]::new));
    }
}
