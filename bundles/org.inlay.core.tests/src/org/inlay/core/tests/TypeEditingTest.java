package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Constraints;
import org.inlay.core.Project;
import org.inlay.core.Settings;
import org.inlay.core.problems.Refusal;
import org.inlay.refactoring.types.TypeElement;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.inlay.types.FieldType;
import org.inlay.types.FieldValues;
import org.inlay.types.NewType;
import org.inlay.types.TypeChange;
import org.inlay.types.TypeChanges;
import org.inlay.types.TypeEdits;
import org.inlay.types.TypeFile;
import org.inlay.types.TypePurpose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypeEditingTest {
    private static final String MODEL = "Types/item.ecore";
    private static final String HAND_WRITTEN = """
<?xml version="1.0" encoding="%s"?>
<!-- Ours, é -->
<ecore:EPackage xmi:version="2.0" xmlns:xmi="http://www.omg.org/XMI" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" name="item" nsURI="urn:game:item" nsPrefix="item">
  <eClassifiers name='Item' xsi:type='ecore:EClass'>
    <!-- not <eStructuralFeatures name="old"/> any more -->
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="seed" unsettable="true"
        eType="ecore:EDataType http://www.eclipse.org/emf/2002/Ecore#//ELong">
      <eAnnotations source="inlay"><details key="note" value="a > b"/></eAnnotations>
    </eStructuralFeatures>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="rank" upperBound="-1" eType="#//Rank"/>
  </eClassifiers>
  <eClassifiers xsi:type="ecore:EEnum" name="Rank"><eLiterals name="low"/></eClassifiers>
</ecore:EPackage>
""";

    private TestProject folder;
    private Project project;
    private TypeFile file;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root);
        project = folder.open();
        project.apply(NewType.of(project, "item", TypePurpose.DOCUMENT).changes());
        file = TypeFile.read(project, MODEL);
    }

    @Test
    void everyOfferedFieldTypeLoadsAndIsRecognisedAgain() {
        add("thing", "Text");
        for (String label : offered().map(FieldType::label).toList()) {
            apply(changes().setType(field("thing"), type(label)));
            assertThat(FieldType.of(file, field("thing")).label()).isEqualTo(label);
        }
        assertThat(offered().map(FieldType::label)).contains("Picture", "Sound", "Link to Item", "Link to Asset: font");
    }

    @Test
    void aTypeMadeInADesignersWordsChecksItsDocuments() {
        add("Sale price", "Whole number");
        file = TypeEdits.setBound(file, field("salePrice"), Constraints.MIN, "0");
        add("icon", "Picture");
        file = TypeEdits.setRequired(file, field("icon"), true);
        add("rarity", "Text");
        apply(changes().makeChoice(field("rarity"), List.of("common", " very rare")));
        add("stats", "Text");
        apply(changes().makeGroup(field("stats")));
        apply(changes().setList(field("stats"), true));
        save();
        folder.write("Items/good.item", "salePrice: 3\nicon: sprite/blank@0\nrarity: very rare\nstats: [{}]\n")
                .write("Items/bad.item", "salePrice: -5\n");

        assertThat(folder.problems())
                .filteredOn(line -> line.contains("error"))
                .containsExactly(
                        "Items/bad.item:1:1: error: \"icon\" is missing [missing-value]",
                        "Items/bad.item:1:12: error: salePrice must be at least 0, not -5 [out-of-range]");
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8,UTF-8,",
        "UTF-8,UTF-8,BOM",
        "ISO-8859-1,ISO-8859-1,",
        "UTF-16,UTF-16LE,BOM",
        "UTF-16,UTF-16BE,BOM"
    })
    void aHandWrittenFileKeepsAllThatIsNotEdited(String declared, String charset, String mark) {
        String text = (mark == null ? "" : "\uFEFF")
                + HAND_WRITTEN.formatted(declared).replace("\n", "\r\n");
        byte[] original = text.getBytes(Charset.forName(charset));
        file = new TypeFile(project.folder(), MODEL, original);
        String description = "<b> & \"Ж\"\nnext";

        file = TypeEdits.describe(file, field("seed"), description);
        file = TypeEdits.setBound(file, field("seed"), Constraints.MAX, "9");
        file = TypeEdits.move(file, field("seed"), 1);
        add("extra", "Sound");

        assertThat(EcoreUtil.getDocumentation(field("seed"))).isEqualTo(description);
        assertThat(new String(file.bytes(), Charset.forName(charset)))
                .containsSubsequence("name=\"rank\"", "<!-- not", "name=\"seed\"", "name=\"extra\"")
                .doesNotContainPattern("[^\r]\n");
        apply(changes().remove(field("extra")));
        file = TypeEdits.move(file, field("seed"), -1);
        file = TypeEdits.setBound(file, field("seed"), Constraints.MAX, "");
        file = TypeEdits.describe(file, field("seed"), "");
        assertThat(file.bytes()).isEqualTo(original);
    }

    @Test
    void reorderingOptionsKeepsTheValueOfADocumentThatLeavesItOut() {
        add("rarity", "Text");
        apply(changes().makeChoice(field("rarity"), List.of("common", "rare")));

        file = TypeEdits.move(file, ((EEnum) field("rarity").getEType()).getEEnumLiteral("rare"), -1);

        assertThat(((EEnum) field("rarity").getEType()).getELiterals())
                .map(EEnumLiteral::getName)
                .containsExactly("rare", "common");
        assertThat(field("rarity").getDefaultValue()).hasToString("common");
    }

    @Test
    void aNewDefaultChangesNoSavedDocumentsValue() {
        add("price", "Whole number");
        save();
        folder.write("Items/free.item", "# a gift\n{}\n").write("Items/dear.item", "price: 10\n");
        project.refresh();

        apply(changes().setDefault(field("price"), "10"));

        assertThat(field("price").getDefaultValue()).isEqualTo(10);
        assertThat(folder.read("Items/free.item")).contains("# a gift", "price: 0");
        assertThat(folder.read("Items/dear.item")).isEqualTo("price: 10\n");
    }

    @Test
    void documentsFollowASavedField() {
        add("grade", "Text");
        add("price", "Whole number");
        save();
        folder.write("Items/axe.item", "grade: fine\nprice: 3\n").write("Items/bow.item", "grade: very poor\n");
        project.refresh();

        assertThatThrownBy(() -> apply(changes().setType(field("grade"), type("Number"))))
                .hasMessageContaining("lose 2 values");
        apply(changes().makeChoice(field("grade"), FieldValues.distinct(project, file.nameOf(field("grade")))));
        apply(changes().rename(field("price"), "Sale cost"));
        apply(changes().setList(field("saleCost"), true));

        assertThat(FieldType.of(file, field("grade")).label()).isEqualTo("Choice: Grade");
        assertThat(field("saleCost").isUnique()).isFalse();
        assertThat(folder.read("Items/axe.item")).isEqualTo("grade: fine\nsaleCost: [3]\n");
        apply(changes().remove(field("saleCost")));
        assertThat(folder.read("Items/axe.item")).isEqualTo("grade: fine\n");
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void aChoiceThatWasNeverSavedGoesWithItsField() {
        add("rarity", "Text");
        apply(changes().makeChoice(field("rarity"), List.of("common")));
        apply(changes().setType(field("rarity"), FieldType.TEXT));

        assertThat(file.model().getEClassifiers()).map(EClassifier::getName).containsExactly("Item");
    }

    @Test
    void whatWouldBreakTheTypeIsRefused() {
        add("price", "Whole number");
        add("weight", "Number");
        file = TypeEdits.setBound(file, field("price"), Constraints.MAX, "5");

        assertThatThrownBy(() -> changes().rename(field("weight"), "PRICE")).hasMessageContaining("is taken");
        assertThatThrownBy(() -> changes().rename(field("weight"), "2 <b>"))
                .hasMessageContaining("starts with a letter");
        assertThatThrownBy(() -> TypeEdits.setBound(file, field("price"), Constraints.MIN, "6"))
                .hasMessageContaining("above its max");
        assertThatThrownBy(() -> TypeEdits.setBound(file, field("price"), Constraints.MIN, "0.5"))
                .hasMessageContaining("whole number");
        assertThatThrownBy(() -> changes().setDefault(field("price"), "6")).hasMessageContaining("out of range");
        assertThatThrownBy(() -> changes().makeChoice(field("price"), List.of("a", "A")))
                .hasMessageContaining("twice");
    }

    @ParameterizedTest
    @CsvSource({
        "Item,DOCUMENT",
        "Level,DOCUMENT",
        "Anim,DOCUMENT",
        "Png,DOCUMENT",
        "Con,DOCUMENT",
        "Épée,DOCUMENT",
        "Health,COMPONENT",
        "Point,MAP_OBJECT",
        "Size,MAP_OBJECT"
    })
    void aNameThatWouldHideSomethingOrNotWorkIsRefused(String name, TypePurpose purpose) {
        assertThatThrownBy(() -> NewType.of(project, name, purpose)).isInstanceOf(Refusal.class);
    }

    @Test
    void aComponentAndAKindOfMapObjectAreReadFromDocuments() {
        project.apply(NewType.of(project, "Loot table", TypePurpose.COMPONENT).changes());
        project.apply(NewType.of(project, "Chest", TypePurpose.MAP_OBJECT).changes());
        folder.write("Entities/rat.entity", "components:\n  lootTable: {}\n")
                .write(
                        "Maps/cave.map",
                        "size: 1x1\nlayers:\n  - objects: {name: O, objects: [{number: 1, chest: {}}]}\n");

        assertThat(folder.read(Settings.FILE)).contains("kinds:\n  - Types/loot-table.ecore\n  - Types/chest.ecore\n");
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void theFieldsOfAMapObjectReachTiledAndGodotWithTheirDefaults(@TempDir Path out) throws IOException {
        project.apply(NewType.of(project, "Chest", TypePurpose.MAP_OBJECT).changes());
        file = TypeFile.read(project, "Types/chest.ecore");
        file = TypeEdits.addMember(file, file.model().getEClassifier("Chest"));
        apply(changes()
                .setDefault(
                        (EStructuralFeature)
                                file.find(TypeElement.parse("Chest.newField")).orElseThrow(),
                        "rubies"));
        save();
        folder.write(
                "Maps/cave.map",
                "size: 1x1\nlayers:\n  - objects: {name: O, objects: [{number: 1, size: 8x8, chest: {}}]}\n");

        assertThat(exportedMap("tiled", out.resolve("tiled"))).contains("chest", "newField", "rubies");
        assertThat(exportedMap("godot", out.resolve("godot"))).contains("Area2D", "chest", "newField", "rubies");
    }

    private String exportedMap(String format, Path out) throws IOException {
        Outcome outcome =
                Outcome.of(folder.root(), "export", format, folder.root().toString(), out.toString());
        assertThat(outcome.status()).as(outcome.err()).isZero();
        try (Stream<Path> files = Files.walk(out)) {
            return Files.readString(
                    files.filter(path -> path.getFileName().toString().matches("cave\\.(tm[xj]|tscn)"))
                            .findFirst()
                            .orElseThrow());
        }
    }

    private TypeChanges changes() {
        return new TypeChanges(project, file);
    }

    private Stream<FieldType> offered() {
        return Stream.concat(FieldType.common(file.types()).stream(), FieldType.further(file).stream());
    }

    private FieldType type(String label) {
        return offered().filter(type -> type.label().equals(label)).findFirst().orElseThrow();
    }

    private EStructuralFeature field(String name) {
        return ((EClass) file.model().getEClassifier("Item")).getEStructuralFeature(name);
    }

    private void add(String name, String type) {
        file = TypeEdits.addMember(file, file.model().getEClassifier("Item"));
        apply(changes().setType(field("newField"), type(type)));
        apply(changes().rename(field("newField"), name));
    }

    private void apply(TypeChange change) {
        if (change instanceof TypeChange.Migration migration) {
            project.apply(migration.changes().apply(project));
            file = TypeFile.read(project, MODEL);
        } else {
            file = ((TypeChange.Edit) change).result();
        }
    }

    private void save() {
        project.apply(file.saving("Save"));
    }
}
