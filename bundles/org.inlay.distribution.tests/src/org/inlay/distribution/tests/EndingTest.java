package org.inlay.distribution.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is left of unsaved work after the real product has ended. */
@ResourceLock(UserMachine.SCREEN)
class EndingTest {
    private static UserMachine machine;
    private static Path scratch;

    @BeforeAll
    static void install(@TempDir Path folder) {
        scratch = folder;
        machine = new UserMachine(folder);
        Path home = machine.install("programs");
        BuildResults.probesFor(home)
                .forEach(jar -> machine.succeed(
                        "cp", jar.toString(), home.resolve("dropins").toString()));
    }

    @ParameterizedTest
    @CsvSource({"QUIT, 0", "ERROR, 1", "DISPLAY, 1", "EMERGENCY, 1"})
    void recoveryCopiesGoOnlyAfterAnOrderlyExit(String ending, int copies) {
        TestProject game = TestProject.blank(scratch.resolve(ending));

        Outcome outcome = machine.run(
                "INLAY_JAVA_OPTS=-XX:TieredStopAtLevel=1 -Dinlay.ending=" + ending + " -Dinlay.project=" + ending,
                "inlay");

        assertThat(outcome.out()).as("%s", outcome).contains("ending by " + ending);
        assertThat(BuildResults.listRecursively(game.root().resolve(".inlay/unsaved")))
                .filteredOn(file -> file.toString().endsWith(".edits"))
                .hasSize(copies)
                .allSatisfy(copy ->
                        assertThat(copy).content(StandardCharsets.ISO_8859_1).contains("label: Unsaved"));
    }
}
