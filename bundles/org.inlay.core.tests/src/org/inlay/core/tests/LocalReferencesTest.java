package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.inlay.testkit.StateMachineType.DOOR;
import static org.inlay.testkit.StateMachineType.DOOR_TEXT;
import static org.inlay.testkit.StateMachineType.MODEL;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Draft;
import org.inlay.core.Findings;
import org.inlay.core.LocalReferences;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.problems.Refusal;
import org.inlay.testkit.StateMachineType;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalReferencesTest {
    private static final Ref REF = new Ref("machine", "door");

    private TestProject folder;
    private Project project;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = StateMachineType.addTo(TestProject.blank(root));
    }

    @Test
    void aNameLeadsToItsObjectInAnyLetterCase() {
        folder.replace(DOOR, "next: open", "next: OPEN");
        assertThat(folder.problems()).isEmpty();
        EObject door = folder.open().get(REF);

        assertThat(get(door, "initial")).isSameAs(named(door, "shut"));
        assertThat(get(named(door, "shut"), "next")).isSameAs(named(door, "open"));
        assertThat(get(named(door, "open"), "others")).isEqualTo(List.of(named(door, "shut"), named(door, "broken")));
        assertThat(get(named(door, "open"), "says")).isSameAs(named(door, "creak"));
        assertThat(edit(copy -> set(named(copy, "open"), "time", 4))).contains("next: OPEN", "time: 4");
    }

    @Test
    void anUnknownNameIsReportedAtItsPlaceAndKeepsItsSpelling() {
        folder.replace(DOOR, "[shut, broken]", "[shut, 'Brokn']");

        assertThat(folder.problems())
                .contains(DOOR
                        + ":11:20: error: there is no state \"Brokn\"; did you mean \"broken\"? [unknown-reference]");
        assertThat(edit(door -> set(named(door, "shut"), "name", "closed"))).contains("[closed, 'Brokn']");
    }

    @Test
    void anUnknownNameHasQuickFixes() {
        folder.replace(DOOR, "[shut, broken]", "[shut, brokn]");
        project = folder.open();
        Findings findings = Findings.in(project.document(REF).orElseThrow());

        assertThat(findings.fixesFor(findings.problems().get(0)))
                .map(fix -> new String(
                        project.folder().after(fix.changes(project)).read(DOOR).orElseThrow(), StandardCharsets.UTF_8))
                .containsExactly(DOOR_TEXT, DOOR_TEXT.replace("[shut, broken]", "[shut]"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"shut", "open", "broken", "creak"})
    void aNewNameRespellsEveryReferenceAndKeepsTheComments(String name) {
        assertThat(edit(door -> set(named(door, name), "name", "other"))).isEqualTo(DOOR_TEXT.replace(name, "other"));
    }

    @ParameterizedTest
    @ValueSource(strings = {" [broken] # why", "\n      # why\n      - broken # not"})
    void aRenameKeepsTheFormOfAListOfOne(String list) {
        String text = folder.replace(DOOR, " [shut, broken]", list).read(DOOR);
        assertThat(edit(door -> set(named(door, "broken"), "name", "gone"))).isEqualTo(text.replace("broken", "gone"));
    }

    @Test
    void aRenamedEntryKeepsItsCommentsAmongOtherChanges() {
        String text = edit(door -> {
            set(named(door, "open"), "name", "ajar");
            set(named(door, "ajar"), "next", named(door, "shut"));
            LocalReferences.remove(project.types(), List.of(named(door, "broken")));
        });

        assertThat(text).contains("  ajar: # for a while\n    # in seconds\n    time: 3\n    next: shut\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a/b", "#1", "tile#3", "null", "a: b", "a, b", "50% ", "Дверь", "a@1"})
    void aNameMayBeAnyText(String name) {
        edit(door -> set(named(door, "shut"), "name", name));
        assertThat(folder.problems()).isEmpty();
        assertThat(LocalReferences.nameOf((EObject) get(folder.open().get(REF), "initial")))
                .isEqualTo(name);
    }

    @Test
    void aRepeatInAListCountsOnceWithAWarning() {
        folder.replace(DOOR, "[shut, broken]", "[shut, broken, Shut]");
        assertThat(folder.problems())
                .containsExactly(
                        DOOR
                                + ":11:28: warning: \"Shut\" is in this list already, and counts only once [repeated-reference]");
        assertThat((List<?>) get(named(folder.open().get(REF), "open"), "others"))
                .hasSize(2);
        assertThat(edit(door -> set(named(door, "open"), "time", 4))).contains("[shut, broken, Shut]");
        assertThat(edit(door -> set(named(door, "shut"), "name", "closed"))).contains("[closed, broken]");
    }

    @Test
    void twoObjectsOfOneNameAreAnError() {
        folder.replace(DOOR, "name: bang", "name: Creak");
        assertThat(folder.problems())
                .contains(DOOR + ":16:12: error: the remark on line 15 has the same name, \"Creak\"; "
                        + "rename one of them [duplicate-name]");
    }

    @Test
    void aNameMeansTheNearestObjectAndATieIsAnError() {
        folder.write(DOOR, """
                states:
                  land: {next: idle, states: {idle: {time: 1}}}
                  water: {states: {idle: {time: 2}, dive: {next: idle, others: [land]}}}
                """);
        assertThat(folder.problems()).isEmpty();
        EObject door = folder.open().get(REF);
        assertThat(get((EObject) get(named(door, "land"), "next"), "time")).isEqualTo(1);
        assertThat(get((EObject) get(named(door, "dive"), "next"), "time")).isEqualTo(2);

        folder.write(DOOR, "initial: idle\n" + folder.read(DOOR));
        assertThat(String.join("\n", folder.problems()))
                .contains(":1:10: error: \"idle\" could mean the state on line 3 or that on line 4");
    }

    @Test
    void aChangeThatWouldTurnAReferenceToAnotherObjectIsRefused() {
        assertThatThrownBy(() -> edit(door -> {
                    set(named(door, "open"), "says", named(door, "bang"));
                    set(named(door, "bang"), "name", "creak");
                }))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("no other can have that name");
        assertThatThrownBy(() -> edit(door -> set(named(door, "creak"), "name", "")))
                .hasMessageContaining("needs a name");
        assertThatThrownBy(() -> edit(door -> EcoreUtil.remove(named(door, "broken"))))
                .hasMessageContaining("\"others\" refers to a removed state");
    }

    @Test
    void removingAnObjectClearsTheReferencesToIt() {
        String text = edit(door -> assertThat(LocalReferences.remove(project.types(), List.of(named(door, "shut"))))
                .map(link -> link.reference().getName())
                .containsExactly("initial", "others"));

        assertThat(text).doesNotContain("shut").contains("others: [broken]");
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void aRequiredTargetStaysUnlessItsHolderIsAConnection() {
        assertThat(edit(door -> assertThatThrownBy(
                                () -> LocalReferences.remove(project.types(), List.of(named(door, "open"))))
                        .hasMessageStartingWith("the transition in the state \"shut\" needs the state \"open\"")))
                .isEqualTo(DOOR_TEXT);

        folder.replace(
                MODEL,
                "<!--transitions-->",
                "<eAnnotations source=\"inlay\"><details key=\"graph\" value=\"link\"/></eAnnotations>");
        assertThat(edit(door -> LocalReferences.remove(project.types(), List.of(named(door, "open")))))
                .doesNotContain("open", "push");
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void anObjectKnowsItsUsages() {
        project = folder.open();
        assertThat(LocalReferences.usagesOf(project.types(), named(project.get(REF), "open")))
                .map(link -> LocalReferences.describe(link.holder()))
                .containsExactly("the state \"shut\"", "the transition in the state \"shut\"");
    }

    @Test
    void theDocumentCanBeRenamedAndDuplicated() {
        folder.write(DOOR, DOOR_TEXT + "like: door\n").succeed("rename", "machine/door", "gate");
        project = folder.open();
        project.apply(ResourceEdits.duplicate(project, new Ref("machine", "gate"), "hatch"));

        assertThat(folder.read("Machines/gate.machine")).isEqualTo(DOOR_TEXT + "like: gate\n");
        assertThat(folder.read("Machines/hatch.machine")).isEqualTo(DOOR_TEXT + "like: hatch\n");
        assertThat(folder.problems()).isEmpty();
    }

    @Test
    void aNewDocumentHasATargetForEachRequiredReference() {
        project = folder.replace(MODEL, "name=\"initial\"", "name=\"initial\" lowerBound=\"1\"")
                .open();
        project.apply(ResourceEdits.create(project, project.types().get("machine"), "fresh"));
        assertThat(folder.read("Machines/fresh.machine")).isEqualTo("initial: new 1\nstates:\n  new 1: {}\n");
    }

    @Test
    void aTargetThatCannotHaveANameIsAFaultOfTheType() {
        folder.replace(MODEL, "name=\"says\" eType=\"#//Remark\"", "name=\"says\" eType=\"#//Transition\"");
        assertThat(String.join("\n", folder.problems())).contains("says refers to Transition, which has no name");
    }

    /** Changes the door in a draft, and returns its text afterwards. */
    private String edit(Consumer<EObject> change) {
        project = folder.open();
        Draft draft = project.draft();
        change.accept(draft.edit(REF, EObject.class));
        project.apply(draft.changes("Edit"));
        return folder.read(DOOR);
    }

    private static EObject named(EObject root, String name) {
        return Stream.generate(root.eAllContents()::next)
                .filter(object -> LocalReferences.nameOf(object).equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static Object get(EObject object, String feature) {
        return object.eGet(object.eClass().getEStructuralFeature(feature));
    }

    private static void set(EObject object, String feature, Object value) {
        object.eSet(object.eClass().getEStructuralFeature(feature), value);
    }
}
