package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.inlay.testkit.StateMachineType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One side removes the field {@code delay} and renames the one after it, while the other side uses both. */
class TypeRenameMergeTest {
    private static final String GATE = "Machines/gate.machine";
    private static final String ATTRIBUTE = "<eStructuralFeatures xsi:type=\"ecore:EAttribute\" name=\"";
    private static final String NUMBER = "\" eType=\"ecore:EDataType http://www.eclipse.org/emf/2002/Ecore#//EInt\"";
    private static final String TIME = ATTRIBUTE + "time" + NUMBER + "/>\n";
    private static final String DELAY = ATTRIBUTE + "delay" + NUMBER + "/>\n";
    private static final String SECONDS = ATTRIBUTE + "seconds" + NUMBER;

    @TempDir
    private Path root;

    @Test
    void aFormerNameDecidesWhichFieldWasRenamed() {
        BranchedRepository repository =
                merge(SECONDS + "><eAnnotations source=\"inlay\"><details key=\"formerNames\" value=\"time\"/>"
                        + "</eAnnotations></eStructuralFeatures>\n");
        repository.data.run("merge");

        assertThat(repository.data.read(GATE)).contains("seconds: 7", "delay: 2");
    }

    @Test
    void withoutOneNoValueIsMovedAndBothAreReported() {
        BranchedRepository repository = merge(SECONDS + "/>\n");
        String said = repository.data.run("merge").out();

        assertThat(said).doesNotContain("followed the rename");
        assertThat(repository.data.read(GATE)).contains("time: 7", "delay: 2");
        assertThat(repository.data.problems())
                .anyMatch(problem -> problem.contains("has no field \"time\""))
                .anyMatch(problem -> problem.contains("has no field \"delay\""));
    }

    private BranchedRepository merge(String renamed) {
        BranchedRepository repository = new BranchedRepository(
                        root, data -> StateMachineType.addTo(data).replace(StateMachineType.MODEL, TIME, DELAY + TIME))
                .on(
                        "side",
                        data -> data.write(GATE, "states:\n  up: {delay: 2, time: 7}\n")
                                .replace(StateMachineType.DOOR, "# in seconds", "# in whole seconds"))
                .on(
                        "main",
                        data -> data.replace(StateMachineType.MODEL, DELAY + TIME, renamed)
                                .replace(StateMachineType.DOOR, "time: 3", "seconds: 3"));
        repository.stop("merge", "side");
        return repository;
    }
}
