package org.inlay.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Fix;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Problem;
import org.inlay.refactoring.Fixes;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What happens after a metamodel is edited by hand, with and without {@code formerNames}. */
class OrphanedValuesTest {
    private TestProject shop;
    private String sword;

    @BeforeEach
    void createShop(@TempDir Path root) {
        shop = Shop.in(root);
        sword = shop.read(Shop.SWORD);
    }

    @Test
    void orphansFailTheCheckAndFixMovesThemWhereItIsTold() {
        shop.replace(Shop.ITEMS, "\"price\"", "\"cost\"")
                .replace(Shop.ITEMS, "\"icon\"", "\"picture\"")
                .replace(Shop.ITEMS, "\"power\"", "\"force\"");
        assertThat(shop.run("check").status()).isEqualTo(1);
        assertThat(errors()).hasSize(5).allMatch(error -> error.endsWith("[unknown-key]"));
        assertThat(shop.run("fix").status()).isEqualTo(1);
        assertThat(shop.read(Shop.SWORD)).isEqualTo(sword);
        shop.succeed("fix", "--move", "Item.price=cost", "--move", "Item.icon=picture", "--move", "Chill.power=force");
        assertThat(shop.read(Shop.SWORD))
                .isEqualTo(sword.replace("price", "cost")
                        .replace("icon:", "picture:")
                        .replace("power", "force"));
    }

    @ParameterizedTest
    @CsvSource({"sale_price, salePrice", "armor, armour", "wieght, weight", "dammage, damage"})
    void fixFollowsANameThatIsOnlySpeltDifferently(String old, String name) {
        replacePrice(old, name);

        assertThat(shop.succeed("fix").out()).contains("Change \"" + old + "\" to \"" + name + "\" in 2 documents");
        assertThat(shop.read(Shop.SWORD)).isEqualTo(sword.replace("price", name));
    }

    @ParameterizedTest
    @CsvSource({
        "price, weight",
        "height, weight",
        "minDamage, maxDamage",
        "hp, mp",
        "cost, coast",
        "slot12, slot21",
        "speed, speedX"
    })
    void anUnrelatedFieldDoesNotGetTheValuesOfADeletedOne(String old, String name) {
        replacePrice(old, name);

        assertThat(shop.run("fix").err()).contains("--move Item." + old + "=" + name);
        assertThat(shop.read(Shop.SWORD)).isEqualTo(sword.replace("price", old));
    }

    @Test
    void fixNeverRemovesOrMergesUnasked() {
        shop.replace(
                Shop.ITEMS,
                "name=\"price\" eType=\"ecore:EDataType http://www.eclipse.org/emf/2002/Ecore#//EInt",
                "name=\"lore\" eType=\"ecore:EDataType http://www.eclipse.org/emf/2002/Ecore#//EString");
        Outcome outcome = shop.run("fix");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("--move Item.Price=lore", "--remove Item.Price");
        assertThat(shop.read(Shop.SWORD)).isEqualTo(sword);
        shop.succeed("fix", "--remove", "Item.price");
        assertThat(shop.read(Shop.SWORD)).isEqualTo(sword.replace("price: 30 # in gold\n", ""));
    }

    @Test
    void aMoveTakesOnlyTheNamedOrphansAndOnlyToAFieldThatFits() {
        shop.replace(Shop.ITEMS, "\"price\"", "\"cost\"").write("Items/stick.item", "weight: 2\n");
        assertThat(shop.run("fix").status()).isEqualTo(1);
        assertThat(shop.read(Shop.SWORD)).isEqualTo(sword);
        assertThat(shop.run("fix", "--move", "Item.price=icon").err()).contains("they fit cost");
        shop.run("fix", "--move", "Item.price=cost");
        assertThat(shop.read(Shop.SWORD)).contains("cost: 30");
        assertThat(shop.read("Items/stick.item")).isEqualTo("weight: 2\n");
    }

    @Test
    void quickFixesOfferTheLikeliestFieldFirstAndKeepAValueThatIsThere() {
        shop.replace(Shop.ITEMS, "\"price\"", "\"cost\"").write("Items/stick.item", "price: 1\ncost: 2\n");
        Project project = shop.open();
        Problem problem = project.problems().stream()
                .filter(each -> each.location().file().equals("Items/axe.item"))
                .findFirst()
                .orElseThrow();
        assertThat(Fixes.exist(project, problem)).isTrue();
        List<Fix> fixes = Fixes.of(project, problem);
        assertThat(fixes)
                .extracting(Fix::label)
                .containsExactly(
                        "Change \"Price\" to \"cost\" in 2 documents",
                        "Change \"Price\" to \"title\" in 2 documents",
                        "Remove \"Price\" in 3 documents");
        project.apply(fixes.get(0).changes(project));
        assertThat(errors()).singleElement().asString().startsWith("Items/stick.item:1:1");
    }

    @Test
    void anOrphanedLiteralMovesOnlyWhenAsked() {
        shop.replace(Shop.ITEMS, "\"common\"", "\"plain\"");
        assertThat(shop.run("fix").err()).contains("--move Rarity.common=plain");
        shop.succeed("fix", "--move", "Rarity.common=plain");
        assertThat(shop.read(Shop.SWORD)).isEqualTo(sword.replace("common", "plain"));
    }

    @Test
    void aRenamedComponentIsOfferedByItsFields() {
        shop.replace(Shop.GAME, "\"Loot\"", "\"Treasure\"");

        assertThat(shop.run("fix").err()).contains("--move Component.loot=treasure");
        shop.succeed("fix", "--move", "Component.loot=treasure");
        assertThat(shop.read("Entities/poor.entity")).contains("without: [treasure]");
        assertThat(shop.read("Levels/camp.level")).contains("treasure: {gold: 50}");
    }

    @Test
    void theDocumentsOfARenamedClassAreNotLostSilently() {
        shop.replace(Shop.ITEMS, "Item\"", "Ware\"")
                .replace(Shop.GAME, "Item\"", "Ware\"")
                .replace(Shop.GAME, "item sprite", "");
        assertThat(errors()).anyMatch(error -> error.contains("no type reads 2 .item files with the fields of Ware"));
        shop.succeed("fix");
        assertThat(shop.succeed("list", "item").out()).contains("item/sword");
    }

    @Test
    void oneMistypedKeyDoesNotHideTheDocumentsOfARenamedClass() {
        shop.write("Items/club.item", "colour: brown\n")
                .replace(Shop.ITEMS, "Item\"", "Ware\"")
                .replace(Shop.GAME, "Item\"", "Ware\"")
                .replace(Shop.GAME, "item sprite", "");
        assertThat(errors()).anyMatch(error -> error.contains("no type reads 3 .item files with the fields of Ware"));
        shop.run("fix");
        assertThat(shop.run("list", "item").out()).contains("item/sword", "item/club");
    }

    @Test
    void aResourceThatAnOrphanMentionsIsNeitherRenamedNorDeleted() {
        shop.replace(Shop.ITEMS, "\"icon\"", "\"picture\"");
        assertThat(shop.run("rename", "sheet/icons", "pictures").err()).contains("may be used at Items/sword.item:2:1");
        assertThat(shop.run("delete", "sprite/icons@0").err()).contains("may be used at Items/sword.item:2:1");
        shop.succeed("delete", "sprite/icons@1");
        shop.succeed("rename", "item/axe", "hatchet");
        assertThat(shop.read(Shop.SWORD)).contains("icon: icons@0", "upgrade: hatchet");
    }

    @Test
    void anUnknownKeyOfAnInstalledClassIsAWarningThatARenameRepeats() {
        shop.replace(Shop.ORC, "max: 3", "max: 3, badge: icons@1");
        shop.succeed("check");
        assertThat(shop.succeed("rename", "sheet/icons", "pictures").err())
                .contains("Entities/orc.entity:3", "may refer to sheet/icons");
    }

    @Test
    void formerNamesAreReadFollowedAndReplacedOnSaving() {
        String poor = shop.read("Entities/poor.entity");
        renameWithFormerName(Shop.ITEMS, "price", "cost");
        renameWithFormerName(Shop.ITEMS, "icon", "picture");
        renameWithFormerName(Shop.ITEMS, "epic", "mythic");
        renameWithFormerName(Shop.ITEMS, "Item", "Ware");
        renameWithFormerName(Shop.GAME, "Loot", "Treasure");
        shop.replace(Shop.ITEMS, "//Item", "//Ware").replace(Shop.GAME, "//Item", "//Ware");
        assertThat(errors()).isEmpty();
        Project project = shop.open();
        EObject item = project.get(new Ref("item", "sword"));
        assertThat(item.eGet(item.eClass().getEStructuralFeature("cost"))).isEqualTo(30);
        assertThat(project.document(new Ref("item", "sword")).orElseThrow().changes())
                .isEmpty();
        shop.succeed("rename", "sheet/icons", "art");
        shop.succeed("rename", "entity/orc", "ogre");
        assertThat(shop.read(Shop.SWORD))
                .isEqualTo(sword.replace("icon: icons", "picture: art")
                        .replace("price", "cost")
                        .replaceAll("(?<!best: )epic", "mythic"));
        assertThat(shop.read("Entities/poor.entity"))
                .isEqualTo(poor.replace("orc", "ogre").replace("loot", "treasure"));
        assertThat(shop.read("Levels/camp.level")).contains("treasure: {gold: 50}");
    }

    @Test
    void aValueUnderBothNamesIsAnError() {
        renameWithFormerName(Shop.ITEMS, "price", "cost");
        shop.write("Items/stick.item", "price: 1\ncost: 2\n");
        assertThat(errors())
                .singleElement()
                .asString()
                .startsWith("Items/stick.item:2:1")
                .endsWith("[repeated-key]");
    }

    @Test
    void theCacheNoticesALiteralsNewFormerName() {
        shop.replace(Shop.ITEMS, "\"epic\"", "\"mythic\"").aged();
        assertThat(errors()).isNotEmpty();
        shop.replace(Shop.ITEMS, "\"mythic\"", "\"epic\"");
        renameWithFormerName(Shop.ITEMS, "epic", "mythic");
        assertThat(errors()).isEmpty();
    }

    /** Gives the price one name in the documents, and another in the metamodel. */
    private void replacePrice(String inDocuments, String inModel) {
        shop.replace(Shop.SWORD, "price", inDocuments)
                .replace("Items/axe.item", "Price", inDocuments)
                .replace(Shop.ITEMS, "\"price\"", "\"" + inModel + "\"");
    }

    private void renameWithFormerName(String model, String old, String name) {
        String annotation =
                "<eAnnotations source=\"inlay\"><details key=\"formerNames\" value=\"" + old + "\"/></eAnnotations>";
        shop.write(
                model,
                Pattern.compile("<(\\w+)([^>]*) name=\"" + old + "\"([^>]*?)(/?)>")
                        .matcher(shop.read(model))
                        .replaceFirst(tag -> "<$1$2 name=\"" + name + "\"$3>" + annotation
                                + (tag.group(4).isEmpty() ? "" : "</$1>")));
    }

    private List<String> errors() {
        return shop.problems().stream()
                .filter(problem -> problem.contains(": error: "))
                .toList();
    }
}
