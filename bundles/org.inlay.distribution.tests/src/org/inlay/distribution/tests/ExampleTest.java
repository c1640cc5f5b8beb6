package org.inlay.distribution.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Follows the tutorial on a copy of the product, which builds the example plug-ins against the site and drops them in.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ExampleTest {
    /** A block of code, with the file that the sentence before it ends in, if it does. */
    private static final Pattern BLOCK =
            Pattern.compile("(?:`([^`\\n]+)`)?:\\n\\n```(\\w+)\\n(.*?)```", Pattern.DOTALL);

    private static UserMachine machine;
    private static TestProject work;
    private static Path home;

    @BeforeAll
    static void install(@TempDir Path folder) {
        machine = new UserMachine(folder).set("SITE", BuildResults.SITE.toUri().toString());
        work = new TestProject(folder);
        home = machine.install("product");
        machine.sample("Data");
        machine.succeed("cp", "-R", BuildResults.ROOT.resolve("examples").toString(), ".");
    }

    @Test
    @Order(1)
    void theTutorialIsTrue() {
        String page = new TestProject(BuildResults.ROOT).read("docs/tutorial.md");
        List<MatchResult> blocks = BLOCK.matcher(page).results().toList();
        assertThat(blocks).hasSize((page.split("```", -1).length - 1) / 2);
        for (MatchResult block : blocks) {
            String file = block.group(1);
            if (block.group(2).equals("console")) {
                Stream.of(block.group(3).split("(?m)^\\$ "))
                        .skip(1)
                        .map(step -> step.split("\n", 2))
                        .forEach(step -> assertThat(machine.run("bash", "-c", "exec 2>&1; " + step[0])
                                        .out())
                                .as(step[0])
                                .isEqualTo(step[1]));
            } else if (file.startsWith("Data/")) {
                work.write(file, (work.has(file) ? work.read(file) : "") + block.group(3));
            } else {
                assertThat(work.read(file)).containsIgnoringWhitespaces(block.group(3));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"DialogueProbe", "StateMachineProbe"})
    @Order(2)
    @ResourceLock(UserMachine.SCREEN)
    void eachExampleWorksInTheIde(String probe) {
        BuildResults.probesFor(home)
                .forEach(jar -> machine.succeed(
                        "cp", jar.toString(), home.resolve("dropins").toString()));
        assertThat(machine.succeed("INLAY_JAVA_OPTS=-XX:TieredStopAtLevel=1 -Dinlay.probe=" + probe, "inlay")
                        .out())
                .contains("all passed");
    }

    @Test
    @Order(3)
    void withoutThePluginItsDocumentsAreLeftAloneWithAWarning() {
        machine.succeed("bash", "-c", "rm \"$INLAY\"/dropins/*.jar");
        String greeting = work.read("Data/Dialogues/greeting.dialogue");
        assertThat(machine.succeed("inlay", "rename", "Data", "sheet/ferryman", "pilot")
                        .err())
                .contains(
                        "could not look into 2 .dialogue files",
                        "greeting.dialogue:1:1: warning: this file holds the name of sheet/ferryman");
        assertThat(work.read("Data/Dialogues/greeting.dialogue"))
                .isEqualTo(greeting)
                .contains("ferryman@south");
    }

    @ParameterizedTest
    @CsvSource({"dialogue, 100", "state-machine, 250"})
    void anExampleStaysUnderItsLinesOfJava(String example, long limit) {
        TestProject sources = new TestProject(BuildResults.ROOT.resolve("examples/" + example + "/src"));
        assertThat(sources.snapshot().values().stream().flatMap(String::lines).count())
                .isBetween(20L, limit - 1);
    }
}
