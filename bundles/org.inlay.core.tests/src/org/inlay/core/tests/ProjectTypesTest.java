package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Document;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.ResourceType;
import org.inlay.core.Settings;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectTypesTest {
    private static final String MODEL = "Types/quest.ecore";
    private static final String ECORE = "ecore:EDataType http://www.eclipse.org/emf/2002/Ecore#//";
    private static final String QUEST = """
<?xml version="1.0" encoding="UTF-8"?>
<ecore:EPackage xmi:version="2.0" xmlns:xmi="http://www.omg.org/XMI" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" name="quest" nsURI="urn:game:quest" nsPrefix="quest">
  <eClassifiers xsi:type="ecore:EClass" name="Step">
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="text" lowerBound="1" eType="%1$sEString"/>
  </eClassifiers>
  <eClassifiers xsi:type="ecore:EClass" name="Quest">
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="gold" eType="%1$sEInt"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="icon" lowerBound="1" eType="ecore:EClass urn:inlay:sprites#//Sprite"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="after" eType="#//Quest"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="steps" lowerBound="1" upperBound="-1" eType="#//Step" containment="true"/>
    <!--feature-->
  </eClassifiers>
  <!--classifier-->
</ecore:EPackage>
""".formatted(ECORE);

    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .withSheet("bat", 2, 1)
                .write(MODEL, QUEST)
                .write("Quests/hunt.quest", "icon: bat@1 # ours\nsteps: [{text: Go}]\n")
                .write("Quests/feast.quest", "icon: bat@0\nafter: hunt\nsteps: [{text: Eat}]\n");
        declare(MODEL);
    }

    @Test
    void aListedMetamodelGetsEveryService() {
        assertThat(folder.problems()).isEmpty();
        assertThat(folder.succeed("list", "quest").out()).contains("quest/feast", "Quests/hunt.quest");
        assertThat(folder.succeed("usages", "sprite/bat@1", "--all").out()).contains("quest/hunt", "quest/feast");
        assertThat(folder.run("delete", "sprite/bat@1").err()).contains("used by quest/hunt");
        folder.succeed("rename", "sheet/bat", "owl");
        folder.succeed("rename", "quest/hunt", "chase");
        assertThat(folder.read("Quests/chase.quest")).startsWith("icon: owl@1 # ours");
        assertThat(folder.read("Quests/feast.quest")).contains("after: chase");
    }

    @Test
    void aNewDocumentHasWhatItsMetamodelRequires() {
        Project project = folder.open();
        project.apply(ResourceEdits.create(project, project.types().get("quest"), "fresh"));
        assertThat(folder.read("Quests/fresh.quest")).isEqualTo("icon: blank@0\nsteps:\n  - text: fresh\n");
        assertThat(folder.problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 1001})
    void aNewDocumentThatWouldNotReadBackIsRefusedAmongAnyNumber(int count) {
        Project project = folder.open();
        ResourceType type = project.types().get("quest");
        Draft draft = project.draft();
        for (int number = 0; number < count; number++) {
            EObject quest = EcoreUtil.copy(project.get(new Ref("quest", "hunt")));
            if (number == 0) {
                quest.eSet(type.eClass().getEStructuralFeature("after"), project.reference(new Ref("quest", "#")));
            }
            draft.create(type, "q" + number, quest);
        }

        assertThatThrownBy(() -> draft.changes("Create"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("q0");
    }

    @Test
    void aDeclarationMayChooseClassNameExtensionAndFolder() {
        declare("{model: " + MODEL + ", class: Quest, name: job, extension: task, folder: Story/Jobs}");
        Project project = folder.open();
        assertThat(project.types().get("job").pathFor("x")).isEqualTo("Story/Jobs/x.task");
    }

    @Test
    void anOpenProjectAndTheCacheFollowTheMetamodel() {
        folder.replace("Quests/hunt.quest", "steps", "xp: 5\nsteps");
        Project project = folder.open();
        project.saveCache();
        assertThat(project.problems()).extracting(Problem::rule).containsExactly("unknown-key");
        folder.replace(MODEL, "name=\"gold\"", "name=\"xp\"");
        assertThat(folder.problems()).isEmpty();
        assertThat(project.refresh()).contains(new Ref("quest", "hunt"));
        assertThat(project.problems()).isEmpty();
        declare("");
        project.refresh();
        assertThat(project.types().find("quest")).isEmpty();
    }

    @Test
    void aProjectTakesTheNewTypesOfACopyThatHasReadAhead() {
        folder.replace("Quests/hunt.quest", "steps", "xp: 5\nsteps");
        Project project = folder.open();
        folder.replace(MODEL, "name=\"gold\"", "name=\"xp\"");
        Project ahead = project.after(new ChangeSet("Copy", List.of()));
        ahead.refresh();

        assertThat(project.moveTo(ahead.snapshot()).documents()).contains(new Ref("quest", "hunt"));

        assertThat(project.types()).isSameAs(ahead.types());
        assertThat(project.problems()).isEmpty();
        assertThat(project.index().entries(project.types().get("quest"))).hasSize(2);
    }

    @Test
    void unsavedWorkHoldsAChangeOfItsMetamodelBack() {
        Project project = folder.open();
        Document hunt = project.document(new Ref("quest", "hunt")).orElseThrow();
        hunt.root().eSet(hunt.root().eClass().getEStructuralFeature("gold"), 7);
        hunt.setModified(true);
        folder.replace(MODEL, "name=\"gold\"", "name=\"xp\"");
        project.refresh();
        ChangeSet save = new ChangeSet("Save", hunt.changes());
        hunt.markSaved();
        project.apply(save);
        assertThat(project.problems()).singleElement().asString().contains("Quest has no field \"gold\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
<!--classifier--> | <eClassifiers xsi:type="ecore:EDataType" name="P" instanceClassName="java.lang.ProcessBuilder"/> | 14:1: error: this type is left out: it names the Java class "java.lang.ProcessBuilder"
name="Step"       | name="Step" instanceTypeName="java.io.File"                                          | names the Java class "java.io.File"
<!--classifier--> | <eClassifiers xsi:type="ecore:EDataType" name="P"/>                                  | cannot have an ecore:EDataType
<!--feature-->    | <eAnnotations source="http://www.eclipse.org/emf/2002/Ecore"/>                       | cannot have an annotation from
<!--feature-->    | <eOperations name="run"/>                                                            | cannot have <eOperations>
name="gold"       | name="gold" derived="true"                                                           | cannot have the attribute derived
name="quest"      | name="quest" xsi:schemaLocation="urn:x other.ecore"                                  | cannot have the attribute xsi:schemaLocation
name="quest"      | name="quest" xmlns:x="file:other.ecore"                                              | cannot have the namespace
?>                | ?><!DOCTYPE x [<!ENTITY e SYSTEM "ids.log">]>                                        | DOCTYPE is disallowed
//EInt            | //EJavaClass                                                                         | 8:1: error: this type is left out: gold cannot be an EJavaClass
//EInt"           | //EJavaObject" defaultValueLiteral="ACED"                                            | gold cannot be an EJavaObject
urn:inlay:sprites | platform:/plugin/org.inlay.sprites/model/sprites.ecore                               | neither in the project nor of an installed type
urn:inlay:sprites | ../../outside.ecore                                                                  | neither in the project nor of an installed type
name="Step"       | name="Step" eSuperTypes="urn:inlay:sprites#//Sprite"                                 | can extend only classes of the project
name="icon"       | name="icon" containment="true"                                                       | can contain only a class of the project
sprites#//Sprite  | sprites#//Frame                                                                      | which is no resource type
sprites#//Sprite  | sprites#//Sprite/row                                                                 | leads to something else
name="Step"       | name="Step" eSuperTypes="#//Step"                                                    | may not be a super type of itself
name="Step"       | name="Step" abstract="true"                                                          | Step is abstract
name="after"      | name="gold"                                                                          | two features named 'gold'
//EInt"/>         | //EInt"><eAnnotations source="inlay"><details key="role" value="id"/></eAnnotations></eStructuralFeatures> | must be unsettable
eType="#//Quest"  | eType="#//Qest"                                                                      | Qest
</ecore:EPackage> | ``                                                                                   | must start and end within the same entity
""")
    void aMetamodelThatIsMoreThanDataIsRefusedAndStopsNothingElse(String old, String replacement, String message) {
        folder.replace(MODEL, old, replacement);
        assertThat(folder.problems())
                .singleElement()
                .asString()
                .startsWith(MODEL + ":")
                .contains(message)
                .endsWith("[bad-type]");
        Map<String, String> before = folder.snapshot();
        assertThat(folder.run("build").out()).contains("updated " + TestProject.SPRITES);
        assertThat(folder.read("Quests/hunt.quest")).isEqualTo(before.get("Quests/hunt.quest"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
../outside.ecore                             | there is no file ../outside.ecore in the project
{model: Types/quest.ecore, class: Job}       | has no class "Job"
{model: Types/quest.ecore, name: tile}       | the type tile has its name
{model: Types/quest.ecore, extension: ANIM}  | the type animation has its name, class or extension
{model: Types/quest.ecore, extension: yaml}  | is that of other files
{model: Types/quest.ecore, folder: ../Up}    | must each start with a letter
""")
    void aFaultyDeclarationIsReportedAtItsLine(String declaration, String message) {
        declare(declaration);
        assertThat(folder.problems())
                .singleElement()
                .asString()
                .startsWith("inlay.yaml:4:")
                .contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rename sheet/bat owl", "delete sheet/bat", "replace sprite/bat@1 sprite/bat@0"})
    void documentsOfAMissingTypeAreLeftAloneWithAWarning(String command) {
        declare("");
        folder.write("notes.txt", "Todo: bat\n").write("Scripts/bat.lua", "local bat = 1\n");
        String hunt = folder.read("Quests/hunt.quest");
        String[] words = command.split(" ");
        assertThat(folder.succeed(words[0], Arrays.copyOfRange(words, 1, words.length))
                        .err()
                        .lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .contains("could not look into 2 .quest files")
                                .endsWith("[unknown-type]"),
                        line -> assertThat(line)
                                .startsWith("Quests/feast.quest")
                                .contains("holds the name of sheet/bat"),
                        line -> assertThat(line).startsWith("Quests/hunt.quest"));
        assertThat(folder.read("Quests/hunt.quest")).isEqualTo(hunt);
    }

    private void declare(String entry) {
        folder.write(
                Settings.FILE,
                "format: 1\nengine: sovereign-0.6\ntypes:\n" + (entry.isEmpty() ? "" : "  - " + entry + "\n"));
    }
}
