package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.inlay.core.Settings;
import org.inlay.testkit.Git;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One side changes a type's classes, fields or literals, while the other adds a document that uses the old ones. */
class TypeRenameMergeTest {
    private static final String MODEL = "Types/item.ecore";
    private static final String AXE = "Items/axe.item";
    private static final String BOW = "Items/bow.item";
    private static final String RARE = "<eLiterals name=\"rare\" value=\"1\"/>";

    private static final String ECORE = """
<?xml version="1.0" encoding="UTF-8"?>
<ecore:EPackage xmi:version="2.0" xmlns:xmi="http://www.omg.org/XMI" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" name="item" nsURI="urn:game:item" nsPrefix="item">
  <eClassifiers xsi:type="ecore:EClass" name="Item">
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="rarity" eType="#//Rarity"/>
%s%s%s  </eClassifiers>
  <eClassifiers xsi:type="ecore:EEnum" name="Rarity">
    <eLiterals name="common"/>
    %s
  </eClassifiers>
</ecore:EPackage>
""".formatted(field("weight"), field("price"), field("level"), RARE);

    @TempDir
    private Path root;

    private BranchedRepository repository;

    @BeforeEach
    void start() {
        repository = new BranchedRepository(
                        root,
                        data -> data.write(MODEL, ECORE)
                                .write(AXE, "rarity: rare\nweight: 1\nprice: 2\n")
                                .write(Settings.FILE, data.read(Settings.FILE) + "types: [" + MODEL + "]\n"))
                .on("side", data -> data.write(BOW, "rarity: rare\nweight: 3\nprice: 4\nlevel: 5\n"));
    }

    @Test
    void aRenamedFieldDoesNotTakeTheValuesOfARemovedOneBeforeIt() {
        merge(data -> data.replace(MODEL, field("weight") + field("price"), field("cost"))
                .write(AXE, "rarity: rare\ncost: 2\n"));

        assertThat(repository.data.read(BOW)).contains("weight: 3", "cost: 4");
        assertThat(errors()).singleElement().asString().contains("has no field \"weight\"");
    }

    @Test
    void aFieldThatReplacesARemovedOneDoesNotTakeItsValues() {
        merge(data -> data.replace(MODEL, field("price"), field("damage"))
                .write(AXE, "rarity: rare\nweight: 1\ndamage: 9\n"));

        assertThat(repository.data.read(BOW)).contains("price: 4").doesNotContain("damage");
        assertThat(errors()).singleElement().asString().contains("has no field \"price\"");
        assertThat(repository.data.succeed("diff", "HEAD~1", "HEAD").out())
                .contains("has a new field damage", "lost field price");
    }

    @Test
    void aClassThatReplacesARemovedOneDoesNotTakeItsDocuments() {
        merge(data -> data.replace(MODEL, "name=\"Item\"", "name=\"Quest\"")
                .replace(MODEL, field("weight") + field("price") + field("level"), "")
                .delete(AXE));

        assertThat(repository.data.read(BOW)).contains("weight: 3");
        assertThat(repository.data.open().index().documents())
                .noneMatch(entry -> entry.ref().name().equals("bow"));
    }

    @Test
    void aLiteralThatReplacesARemovedOneDoesNotTakeItsUses() {
        merge(data -> data.replace(MODEL, RARE, RARE.replace("rare", "cursed")).replace(AXE, "rarity: rare\n", ""));

        assertThat(repository.data.read(BOW)).contains("rarity: rare");
        assertThat(errors()).singleElement().asString().contains("\"rare\" cannot be read");
    }

    @Test
    void aLiteralThatIsRenamedByHandIsKnownByItsUses() {
        merge(data -> data.replace(MODEL, RARE, RARE.replace("rare", "scarce")).replace(AXE, "rare", "scarce"));

        assertThat(repository.data.read(BOW)).contains("rarity: scarce");
        assertThat(errors()).isEmpty();
    }

    @Test
    void anUnusedFieldIsKnownByItsRecords() {
        merge(data -> {
            data.succeed("change-type", "Item.level", "--rename", "rank");
            data.succeed("change-type", "Item.rank", "--rename", "tier");
        });

        assertThat(repository.data.read(BOW)).contains("tier: 5");
        assertThat(errors()).isEmpty();
    }

    @Test
    void aFieldCanTakeOverTheNameOfAnother() {
        merge(data -> {
            data.succeed("change-type", "Item.price", "--rename", "cost");
            data.succeed("change-type", "Item.weight", "--rename", "price");
        });

        assertThat(repository.data.read(BOW)).isEqualTo("rarity: rare\nprice: 3\ncost: 4\nlevel: 5\n");
        assertThat(errors()).isEmpty();
    }

    @Test
    void twoFieldsCanExchangeTheirNames() {
        merge(data -> {
            data.succeed("change-type", "Item.price", "--rename", "spare");
            data.succeed("change-type", "Item.weight", "--rename", "price");
            data.succeed("change-type", "Item.spare", "--rename", "weight");
        });

        assertThat(repository.data.read(BOW)).isEqualTo("rarity: rare\nprice: 3\nweight: 4\nlevel: 5\n");
        assertThat(errors()).isEmpty();
    }

    @Test
    void theValueOfARemovedFieldIsNotReadAsThatOfItsSuccessor() {
        merge(data -> {
            data.succeed("change-type", "Item.weight", "--remove");
            data.succeed("change-type", "Item.price", "--rename", "weight");
        });

        assertThat(repository.data.read(BOW)).contains("weight_removed: 3", "weight: 4");
        assertThat(repository.data.read(AXE)).isEqualTo("rarity: rare\nweight: 2\n");
        assertThat(errors()).singleElement().asString().contains("has no field \"weight_removed\"");
    }

    @Test
    void aFieldThatIsAddedAgainUnderItsNameKeepsTheOtherSidesValues() {
        merge(data -> {
            data.succeed("change-type", "Item.weight", "--remove");
            data.replace(MODEL, field("level"), field("level") + field("spare"));
            data.succeed("change-type", "Item.spare", "--rename", "weight");
        });

        assertThat(repository.data.read(BOW)).contains("weight: 3", "price: 4", "level: 5");
        assertThat(errors()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"main, side", "side, main"})
    void thePublishedNameStaysIfBothSidesRenameAField(String ours, String theirs) {
        repository.on("side", data -> data.succeed("change-type", "Item.price", "--rename", "worth"));
        repository.on("main", data -> data.succeed("change-type", "Item.price", "--rename", "cost"));
        repository.git("checkout", ours);
        Git.attempt(repository.top, "merge", "--no-commit", theirs);
        repository.finish();

        assertThat(repository.data.read(AXE)).contains("cost: 2");
        assertThat(repository.data.read(BOW)).contains("cost: 4");
    }

    @Test
    void clearingAwayOldRecordsRenamesNothing() {
        repository.git("checkout", "main");
        repository.git("merge", "side");
        repository.commit(data -> {
            data.succeed("change-type", "Item.price", "--rename", "spare");
            data.succeed("change-type", "Item.weight", "--rename", "price");
            data.succeed("change-type", "Item.spare", "--rename", "weight");
        });
        repository.git("branch", "--force", "side");
        repository.on("side", data -> data.write("Items/cap.item", "price: 6\nweight: 7\n"));
        merge(data -> {
            repository.git("rm", "-r", "Data/Renames");
            data.succeed("change-type", "Item.level", "--rename", "rank");
        });

        assertThat(repository.data.read("Items/cap.item")).isEqualTo("price: 6\nweight: 7\n");
        assertThat(errors()).isEmpty();
    }

    @Test
    void aClassOfTheSameNameInAnotherFileIsNotRenamed() {
        repository.on(
                "main",
                data -> data.write("Types/part.ecore", ECORE.replace("urn:game:item", "urn:game:part"))
                        .replace(Settings.FILE, MODEL + "]", MODEL + ", {model: Types/part.ecore, name: part}]"));
        repository.data.succeed("change-type", MODEL + "#Item.weight", "--remove");
        repository.data.succeed("change-type", MODEL + "#Item.price", "--rename", "weight");
        repository.data.replace("Types/part.ecore", field("level"), field("level") + field("rank"));

        assertThat(repository.data.succeed("diff").out())
                .containsOnlyOnce("renamed from price")
                .contains("has a new field rank");
    }

    @Test
    void aRenameInOneClassSaysNothingAboutAnother() {
        String enumeration = "  <eClassifiers xsi:type=\"ecore:EEnum\"";
        String shop = "  <eClassifiers xsi:type=\"ecore:EClass\" name=\"Shop\">\n" + field("rent") + field("level")
                + field("rank") + "  </eClassifiers>\n";
        repository.on("main", data -> data.replace(MODEL, enumeration, shop + enumeration));
        repository.data.succeed("change-type", "Shop.rent", "--remove");
        repository.data.succeed("change-type", "Item.level", "--rename", "rank");

        assertThat(repository.data.succeed("diff").out())
                .contains("Item.rank renamed from level", "Shop lost field rent")
                .doesNotContain("Shop.rank");
    }

    @Test
    void aFieldFollowsItsRecordAlthoughTheOtherSideRenamedItsClass() {
        repository.on("side", data -> data.succeed("change-type", "Item.level", "--rename", "rank"));
        merge(data -> {
            data.write("Items/cap.item", "level: 6\n");
            data.succeed("change-type", "Item", "--rename", "Ware");
        });

        assertThat(repository.data.read("Items/cap.ware")).isEqualTo("rank: 6\n");
        assertThat(errors()).isEmpty();
    }

    @Test
    void anUnusedFieldIsKnownByItsFormerName() {
        String former = "><eAnnotations source=\"inlay\"><details key=\"formerNames\" value=\"level\"/>"
                + "</eAnnotations></eStructuralFeatures>";
        merge(data -> data.replace(MODEL, field("level"), field("tier").replace("/>", former)));

        assertThat(repository.data.read(BOW)).contains("tier: 5");
        assertThat(errors()).isEmpty();
    }

    @Test
    void aLiteralKeepsASpellingThatIsNoIdentifier() {
        merge(data -> data.succeed("change-type", "Rarity.rare", "--rename", "very rare"));

        assertThat(repository.data.read(BOW)).contains("rarity: very rare");
        assertThat(errors()).isEmpty();
    }

    private void merge(Consumer<TestProject> change) {
        repository.on("main", change);
        Git.attempt(repository.top, "merge", "--no-commit", "side");
        repository.data.run("merge");
    }

    private List<String> errors() {
        return repository.data.problems().stream()
                .filter(problem -> problem.contains("error"))
                .toList();
    }

    private static String field(String name) {
        return "    <eStructuralFeatures xsi:type=\"ecore:EAttribute\" name=\"" + name
                + "\" eType=\"ecore:EDataType http://www.eclipse.org/emf/2002/Ecore#//EInt\"/>\n";
    }
}
