package org.inlay.distribution.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plug-ins that fail in every way that they can, in {@code dropins/} of the real product. */
class FaultyPluginTest {
    private static final String SOURCE = """
package bad;
 import java.nio.file.Path;
 import java.util.*;
 import org.eclipse.emf.ecore.EObject;
 import org.inlay.core.*;
 import org.inlay.core.exchange.*;
public class Bad implements Rule, Renderer, Exporter, Importer {
    public void check(EObject root, Findings findings) { throw new NoClassDefFoundError("gone"); }
    public org.inlay.graphics.Pixels draw(Project project, EObject resource, long micros) { throw new IllegalStateException("no ink"); }
    public boolean isAnimated(Project project, EObject resource) { return false; }
    public Map<String, byte[]> write(Project project) { return write(project); }
    public void read(Path source, Optional<String> name, Map<String, String> options, Draft draft) { throw new IllegalStateException("no"); }
    @picocli.CommandLine.Command
    public static class Boom extends org.inlay.cli.Command {
        protected int run() { throw new IllegalStateException("boom"); }
    }
}
""";
    private static final String EXTENSIONS = """
<plugin>
  <extension point="org.inlay.core.resourceTypes">
    <type name="note" label="Note" pluralLabel="Notes" model="note.ecore" class="Note" extension="note" folder="Notes" renderer="bad.Bad">
      <rule class="bad.Bad"/>
    </type>
    <type name="odd" label="Odd" pluralLabel="Odds" model="odd.ecore" class="Note" extension="odd" folder="Odds"/>
                <type name="lost" label="Lost" pluralLabel="Losts" model="lost.ecore" class="Lost" extension="lost" folder="Losts"/>
    <type name="tile" label="Tile" pluralLabel="Tiles" model="note.ecore" class="Note" extension="t" folder="Tiles"/>
  </extension>
  <extension point="org.inlay.core.engineTargets"><target id="x" label="X" class="bad.Absent"/></extension>
  <extension point="org.inlay.core.exporters"><exporter format="bad" class="bad.Bad"/><exporter class="bad.Bad"/></extension>
  <extension point="org.inlay.core.importers"><importer format="bad" class="bad.Bad"/></extension>
  <extension point="org.inlay.core.commands">
    <command name="boom" class="bad.Bad$Boom"/><command name="absent" class="bad.Absent"/>
  </extension>
</plugin>
""";

    private static UserMachine machine;
    private static TestProject game;

    @BeforeAll
    static void install(@TempDir Path folder) {
        machine = new UserMachine(folder);
        Path home = machine.install("product");
        String note = new TestProject(BuildResults.ROOT).read("bundles/org.inlay.core.tests/types/note.ecore");
        new TestProject(home.resolve("dropins"))
                .write("bad/META-INF/MANIFEST.MF", manifest("acme.bad;singleton:=true", "org.inlay.cli"))
                .write("bad/plugin.xml", EXTENSIONS)
                .write("bad/Bad.java", SOURCE)
                .write("bad/note.ecore", note)
                .write("bad/odd.ecore", note.replace("test:note", "test:odd").replace("//Sprite", "//Frame"))
                .write("needy/META-INF/MANIFEST.MF", manifest("acme.needy", "acme.absent"))
                .write("torn.jar", "half a download");
        Path bad = home.resolve("dropins/bad");
        machine.succeed(
                Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
                "-proc:none",
                "-cp",
                home.resolve("plugins") + "/*",
                "-d",
                bad.toString(),
                bad.resolve("Bad.java").toString());
        game = machine.sample("Data").write("Notes/todo.note", "about: hero@0\n");
    }

    @Test
    void eachIsNamedInAProblemAndTheEnginesFilesAreBuiltAllTheSame() {
        Outcome build = machine.run("inlay", "build", "Data");
        assertThat(build.err().lines())
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line)
                                .startsWith(
                                        "Notes/todo.note:1:1: error: the plug-in acme.bad failed in bad.Bad: java.lang.NoClassDefFoundError"),
                        line -> assertThat(line)
                                .contains(
                                        "the plug-in acme.bad has a <type> that is left out",
                                        "lost.ecore",
                                        "[plugin-failed]"),
                        line -> assertThat(line).contains("the plug-in acme.bad has a type tile that is left out"),
                        line -> assertThat(line).contains("the plug-in acme.bad cannot provide bad.Absent"),
                        line -> assertThat(line)
                                .contains("the plug-in acme.needy (dropins/needy) is left out", "acme.absent"),
                        line -> assertThat(line)
                                .contains("acme.bad has a fault in its type odd: about refers to Frame"),
                        line -> assertThat(line).contains("dropins/torn.jar is left out"));
        assertThat(game.has(TestProject.SPRITES)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "export bad Data out",
                "import bad Data Data",
                "render Data note/todo --out note.png",
                "boom",
                "absent"
            })
    void aFailureOfWhatWasAskedForIsOneLineWithItsName(String command) {
        Outcome outcome = machine.run(("inlay " + command).split(" "));
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err().lines()).singleElement().asString().startsWith("inlay: the plug-in acme.bad ");
    }

    @Test
    void theOtherCommandsAndFormatsStillWork() {
        assertThat(machine.succeed("inlay", "--help").out()).contains("check", "boom");
        assertThat(machine.succeed("inlay", "export", "credits", "Data", "credits.md")
                        .out())
                .contains("created");
        assertThat(machine.succeed("inlay", "usages", "Data", "sprite/hero@0").out())
                .contains("note/todo");
    }

    private static String manifest(String name, String requirement) {
        return "Manifest-Version: 1.0\nBundle-ManifestVersion: 2\nBundle-SymbolicName: " + name
                + "\nBundle-Version: 1\nRequire-Bundle: " + requirement + "\n";
    }
}
