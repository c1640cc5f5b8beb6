package org.inlay.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code inlay change-type}. */
class ChangeTypeTest {
    private TestProject shop;
    private Map<String, String> before;

    @BeforeEach
    void createShop(@TempDir Path root) {
        shop = Shop.in(root);
        before = shop.snapshot();
    }

    @Test
    void aRenamedFieldChangesOnlyItsKeys() {
        change("Item.price --rename cost");
        before.replaceAll((path, text) -> text.replaceAll("[Pp]rice", "cost"));
        expectRecord("Item.price", "cost");
        assertThat(shop.snapshot()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({
        "Loot.gold, gold, coins",
        "Effect.power, power, force",
        "Chest.holds, holds, has",
        "Odds.tier, tier, step",
        "Odds.chance, chance, share",
        "Rarity.epic, epic, mythic",
        "Rarity.rare, rare, odd",
        "Rarity, Rarity, Grade",
        "Odds, Odds, Roll",
        "Effect, Effect, Spell"
    })
    void aRenameReachesEachPlaceAndNothingElse(String element, String old, String name) {
        change(element + " --rename " + name);
        before.replaceAll((path, text) -> text.replaceAll("(?<!in )\\b" + old + "\\b", name));
        expectRecord(element, name);
        assertThat(shop.snapshot()).isEqualTo(before);
    }

    @Test
    void aRenamedComponentIsFollowedInOverridesAndWhereItIsLeftOut() {
        change("Loot --rename Treasure");
        before.replaceAll((path, text) -> text.replace("loot", "treasure").replace("Loot", "Treasure"));
        expectRecord("Loot", "Treasure");
        assertThat(shop.snapshot()).isEqualTo(before);
    }

    @Test
    void aRenamedNameStillNamesTheTargetsOfReferences() {
        change("Effect.name --rename id");
        assertThat(shop.read(Shop.SWORD)).contains("id: frost", "first: frost");
        assertThat(shop.read(Shop.ITEMS)).contains("""
                      <eAnnotations source="inlay">
                        <details key="role" value="name"/>
                      </eAnnotations>
                    </eStructuralFeatures>
                """);
    }

    @Test
    void aTypeFollowsItsClass() {
        change("Item --rename TradeGood");
        assertThat(shop.has(Shop.SWORD)).isFalse();
        assertThat(shop.read("Items/sword.trade-good"))
                .isEqualTo(before.get(Shop.SWORD).replace("item/", "trade-good/"));
        assertThat(shop.read(Shop.ORC)).contains("prize: trade-good/axe");
        assertThat(shop.read("inlay.yaml")).contains("pinned: [trade-good/sword]", "folder: Items", "# ours");
        assertThat(shop.succeed("usages", "trade-good/sword").out()).contains("Maps/inn.map", "Items/axe.trade-good");
    }

    @Test
    void aTypeWithANameOfItsOwnKeepsIt() {
        shop.replace("inlay.yaml", Shop.ITEMS, "{model: " + Shop.ITEMS + ", class: Item, name: item}");
        change("Item --rename Ware");
        assertThat(shop.read(Shop.SWORD)).isEqualTo(before.get(Shop.SWORD));
        assertThat(shop.read("inlay.yaml")).contains("class: Ware");
    }

    @Test
    void anOutputOfOneTypeFollowsItsRename() {
        String outputs = """
            outputs:
              - {format: csv, to: Sheets/item, options: {type: item}} # for the designers
              - {format: csv, to: Sheets/foes, options: {type: entity}}
            """;
        shop.write("inlay.yaml", shop.read("inlay.yaml") + outputs);

        change("Item --rename Ware");

        assertThat(shop.read("inlay.yaml")).endsWith(outputs.replace("type: item", "type: ware"));
    }

    @Test
    void aShorthandTextIsNotTakenForTheRenamedLiteral() {
        change("Rarity.common --rename sharp");
        assertThat(shop.read(Shop.SWORD)).contains("- {text: Sharp} # on both sides");
    }

    @Test
    void removalTakesTheValuesAlong() {
        change("Item.first --remove");
        change("Note.text --remove");
        change("Rarity.epic --remove");
        change("Chill --remove");
        change("Loot --remove");
        change("Chest --remove");
        change("Item.icon --remove");
        assertThat(shop.read(Shop.SWORD)).isEqualTo("""
                # The first weapon.
                price: 30 # in gold
                title: 'Short sword'
                drops: [common]
                notes:
                  - {} # on both sides
                  - {}
                  - {size: 9}
                odds:
                  common: 0.5
                effects:
                  - burn
                  # It is cold too.
                curse:
                  burn:
                    power: 4 # slow
                upgrade: item/axe
                """);
        assertThat(shop.snapshot().values()).noneMatch(text -> text.matches("(?is).*(loot|chest|chill).*"));
    }

    @Test
    void aRemovedClassTakesItsFieldsAlongAndLeavesTheTypeItsClass() {
        String model = shop.read(Shop.ITEMS);
        String note = model.substring(
                model.indexOf("<eClassifiers xsi:type=\"ecore:EClass\" name=\"Note\""),
                model.indexOf("<eClassifiers xsi:type=\"ecore:EClass\" name=\"Odds\""));
        shop.replace(Shop.ITEMS, note, "").replace(Shop.ITEMS, "<!--", note + "<!--");
        change("Item.notes --remove");
        change("Odds --remove");
        assertThat(shop.open().types().get("item").eClass().getName()).isEqualTo("Item");
        assertThat(shop.read(Shop.SWORD)).doesNotContain("notes", "odds", "chance");
    }

    @Test
    void aReplacedLiteralHandsOnItsValuesAndItsPartAsDefault() {
        change("Rarity.rare --replace epic");
        assertThat(shop.read("Items/axe.item")).contains("- epic # one\r\n");
        assertThat(shop.read(Shop.ITEMS))
                .contains("defaultValueLiteral=\"epic\"")
                .doesNotContain("rare");
    }

    @Test
    void aListGetsTheDefaultThatADocumentReliedOn() {
        change("Item.rarity --list");
        change("Effect.power --list");
        assertThat(shop.read("Items/stick.item")).isEqualTo("# Nothing yet.\nrarity: [rare]\n");
        assertThat(shop.read(Shop.SWORD)).contains("rarity: [epic]", "- {burn: {power: [1]}}", "power: [4] # slow");
        change("Item.rarity --single");
        assertThat(shop.read(Shop.SWORD)).contains("rarity: epic\n");
    }

    @Test
    void aNumberIsRespeltIfThatLosesNothing() {
        shop.replace(Shop.SWORD, "0.5", "5.0");
        change("Odds.chance --to integer");
        assertThat(shop.read(Shop.SWORD)).contains("common: 5\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Odds.chance --to integer      | 1 | Items/sword.item:12:11: error: "0.5" is no integer [lost-value]
            Item.drops --single           | 1 | Items/sword.item:6:8: error: drops has 2 values here
            Item.notes --to text          | 1 | Items/sword.item:8:3
            Item.title --to sprite        | 1 | Items/sword.item:4:8
            Item.upgrade --to entity      | 1 | Items/axe.item:2:10
            Item.price --rename Title     | 1 | Item has a field that is or was named "Title"
            Item.price --rename a"b       | 1 | will not do as a name
            Rarity.rare --rename Epic     | 1 | has a literal that is or was named
            Rarity.epic --replace common  | 1 | Items/sword.item:13:3
            Loot --rename Health          | 1 | has a kind "health" already
            Item --rename Level           | 1 | type level
            Item --remove                 | 1 | Item has 3 documents
            Effect --remove               | 1 | is extended by
            Odds.tier --remove            | 1 | is the key of the entries in Item.odds
            Item.odds --single            | 1 | must stay a list
            Item.prise --remove           | 2 | did you mean "price"?
            Health.max --remove           | 2 | no class or enumeration "Health"
            Item --list                   | 2 | is no field
            Item.price --to money         | 2 | cannot be of the type "money"
            Item.price --list --remove    | 2 | mutually exclusive
            """)
    void aRefusalNamesTheCauseAndChangesNothing(String arguments, int status, String message) {
        Outcome outcome = shop.run("change-type", arguments.split(" "));
        assertThat(outcome.err()).contains(message);
        assertThat(outcome.status()).isEqualTo(status);
        assertThat(shop.snapshot()).isEqualTo(before);
    }

    @Test
    void onlyAnUnreadableDocumentThatMayHoldTheClassStopsAChange() {
        shop.write("Entities/half.entity", "components: {loot: [\n");
        assertThat(shop.run("change-type", "Loot.gold", "--rename", "coins").err())
                .contains("Entities/half.entity cannot be read");
        shop.succeed("change-type", "Item.price", "--rename", "cost");
    }

    @Test
    void anAnchorThatAnotherFieldSharesStopsAChange() {
        shop.write("Items/stick.item", "rarity: &r epic\ntitle: *r\n");
        assertThat(shop.run("change-type", "Rarity.epic", "--rename", "mythic").err())
                .contains("Items/stick.item", "anchor");
        shop.write("Items/stick.item", "rarity: &r epic\ndrops: [*r]\n");
        change("Rarity.epic --rename mythic");
        assertThat(shop.read("Items/stick.item")).isEqualTo("rarity: &r mythic\ndrops: [mythic]\n");
    }

    @Test
    void aDryRunWritesNothing() {
        assertThat(shop.succeed("change-type", "Item.price", "--rename", "cost", "--dry-run")
                        .out())
                .contains("would update " + Shop.SWORD);
        assertThat(shop.snapshot()).isEqualTo(before);
    }

    private void change(String arguments) {
        shop.succeed("change-type", arguments.split(" "));
        assertThat(shop.problems()).noneMatch(problem -> problem.contains("error"));
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, UTF-8, true",
        "UTF-16, UTF-16LE, true",
        "UTF-16, UTF-16BE, true",
        "ISO-8859-1, ISO-8859-1, false"
    })
    void aMetamodelKeepsItsEncoding(String declared, Charset charset, boolean hasMark) {
        String model = (hasMark ? "\uFEFF" : "")
                + shop.read(Shop.ITEMS).replace("UTF-8", declared).replace("shop sells", "café sells <b>");
        shop.write(Shop.ITEMS, model.getBytes(charset));
        change("Item.price --rename coût");
        assertThat(shop.bytes(Shop.ITEMS))
                .isEqualTo(model.replace("price", "coût").getBytes(charset));
    }

    @Test
    void aTypeWithoutDocumentsGoesFromTheSettingsAndItsOtherClassesStay() {
        change("Loot.prize --remove");
        shop.delete(Shop.SWORD, "Items/axe.item", "Items/stick.item");
        change("Item --remove");
        assertThat(shop.open().types().find("item")).isEmpty();
        assertThat(shop.read("Maps/inn.map")).contains("chest: {}");
        assertThat(shop.read(Shop.ORC)).contains("grade: epic");
    }

    /** Adds the record of a rename to the expected files, under the name that it was given. */
    private void expectRecord(String element, String name) {
        String path = "Renames/" + shop.open().folder().namesIn("Renames").get(0);
        String model = before.keySet().stream()
                .filter(file -> file.endsWith(".ecore"))
                .filter(file -> before.get(file)
                        .contains("name=\"" + renamed(element, name).split("\\.")[0] + "\""))
                .findFirst()
                .orElseThrow();
        before.put(path, "from: */%s#%s\nto: */%s#%s\n".formatted(model, element, model, renamed(element, name)));
    }

    private static String renamed(String element, String name) {
        return element.replaceFirst("\\w+$", name);
    }
}
