package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConstraintsTest {
    private static final String MODEL = "Types/item.ecore";
    private static final String SWORD = "Items/sword.item";
    private static final String ITEM = """
<?xml version="1.0" encoding="UTF-8"?>
<ecore:EPackage xmi:version="2.0" xmlns:xmi="http://www.omg.org/XMI" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" name="item" nsURI="urn:game:item" nsPrefix="item">
  <eClassifiers xsi:type="ecore:EClass" name="Item">
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="title" lowerBound="1" eType="%1$sEString"/>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="price" eType="%1$sEInt">
      <eAnnotations source="inlay"><details key="min" value="1"/></eAnnotations>
    </eStructuralFeatures>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="odds" upperBound="-1" eType="%1$sEFloat">
      <eAnnotations source="inlay"><details key="min" value="0"/><details key="max" value="0.1"/></eAnnotations>
    </eStructuralFeatures>
    <eStructuralFeatures xsi:type="ecore:EReference" name="noise" lowerBound="1" eType="ecore:EClass urn:inlay:assets#//Asset">
      <eAnnotations source="inlay"><details key="kind" value="sound"/></eAnnotations>
    </eStructuralFeatures>
    <eStructuralFeatures xsi:type="ecore:EReference" name="icon" eType="ecore:EClass http://www.eclipse.org/emf/2002/Ecore#//EObject">
      <eAnnotations source="inlay"><details key="kind" value="sprite bitmap"/></eAnnotations>
    </eStructuralFeatures>
  </eClassifiers>
</ecore:EPackage>
""".formatted("ecore:EDataType http://www.eclipse.org/emf/2002/Ecore#//");

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .write(MODEL, ITEM)
                .write("Assets/oak.asset", "source: oak.png\nbitmap:\n")
                .write("Assets/ring.asset", "source: ring.wav\nsound:\n")
                .write(SWORD, "title: Sword\nprice: 1\nodds: [0, 0.1]\nnoise: ring\nicon: asset/oak\n");
        folder.write("inlay.yaml", folder.read("inlay.yaml") + "types: [" + MODEL + "]\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            price: 1     | price: -5        | 2:8: error: price must be at least 1, not -5 [out-of-range]
            price: 1     | ''               | 1:1: error: price must be at least 1, not 0 [out-of-range]
            0.1]         | 0.2]             | 3:7: error: odds must be from 0 to 0.1, not 0.2 [out-of-range]
            0.1]         | NaN]             | 3:7: error: odds must be from 0 to 0.1, not NaN [out-of-range]
            noise: ring  | noise: oak       | 4:8: error: noise must be of the kind sound, but asset/oak is of the kind bitmap [wrong-kind]
            asset/oak    | tile/blank       | 5:7: error: icon must be of the kind sprite or bitmap, but tile/blank is of the kind tile [wrong-kind]
            title: Sword | title: " "       | 1:8: error: title is required, and cannot be empty [missing-value]
            noise: ring  | ''               | 1:1: error: "noise" is missing [missing-value]
            """)
    void aValueThatIsNotAllowedIsAnErrorAtItsPlace(String good, String bad, String problem) {
        assertThat(problemsIn("Items/")).isEmpty();
        folder.replace(SWORD, good, bad);

        assertThat(problemsIn("Items/")).containsExactly(SWORD + ":" + problem);
    }

    @Test
    void aTargetThatChangesItsKindIsNoticed() {
        folder.aged();
        assertThat(problemsIn("Items/")).isEmpty();
        folder.replace("Assets/ring.asset", "sound:", "file:");

        assertThat(problemsIn("Items/")).singleElement().asString().endsWith("[wrong-kind]");
    }

    @Test
    void aDocumentThatLacksARequiredValueCanStillBeEdited() {
        Project project = folder.write(SWORD, "price: 1\n").open();
        Draft draft = project.draft();
        EObject sword = draft.edit(new Ref("item", "sword"), EObject.class);
        sword.eSet(sword.eClass().getEStructuralFeature("price"), 2);
        project.apply(draft.changes("Edit"));

        assertThat(folder.read(SWORD)).isEqualTo("price: 2\n");
    }

    @Test
    void aNewDocumentStartsValid() {
        Project project = folder.open();
        project.apply(ResourceEdits.create(project, project.types().get("item"), "axe"));

        assertThat(folder.read("Items/axe.item")).isEqualTo("title: axe\nprice: 1\nnoise: ring\n");
        assertThat(problemsIn("Items/")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            value="1"     | value="cheap" | price has the min "cheap", which is not a number
            value="1"     | value="1e99"  | price has a min that does not fit in 32 bits
            value="0"     | value="2"     | odds has a min that is above its max
            EFloat        | EString       | odds has a min, but is not a number
            value="sound" | value="sund"  | did you mean "sound"?
            """)
    void aConstraintThatMakesNoSenseIsAFaultOfTheType(String good, String bad, String message) {
        folder.replace(MODEL, good, bad);

        assertThat(problemsIn(MODEL)).singleElement().asString().contains(message, "[bad-type]");
    }

    @Test
    void theJsonSchemaHasTheRanges(@TempDir Path out) throws IOException {
        folder.delete("Assets/oak.asset", "Assets/ring.asset", SWORD);
        folder.replace(MODEL, "name=\"noise\" lowerBound=\"1\"", "name=\"noise\"")
                .write(SWORD, "title: A\nprice: 1\n");
        assertThat(Outcome.of(out, "export", "json", folder.root().toString(), out.toString())
                        .status())
                .isZero();

        JsonValue fields = JsonValue.parse(Files.readString(out.resolve("item.schema.json")))
                .get("properties");
        assertThat(fields.get("price").get("minimum").integer()).isEqualTo(1);
        assertThat(fields.get("odds").get("items").get("maximum")).hasToString("0.1");
    }

    private List<String> problemsIn(String path) {
        return folder.problems().stream().filter(line -> line.startsWith(path)).toList();
    }
}
