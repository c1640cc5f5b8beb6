package org.inlay.distribution.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** Installs the site into a plain Eclipse IDE with the p2 director, and then works in it. */
class UpdateSiteTest {
    @Test
    @ResourceLock(UserMachine.SCREEN)
    void theFeatureInstallsIntoAnotherEclipseAndIsAGoodGuestThere(@TempDir Path folder) throws IOException {
        UserMachine machine = new UserMachine(folder).set("LC_ALL", "C.UTF-8");
        machine.succeed(
                "cp",
                "-R",
                BuildResults.find(BuildResults.HOST, "plugins").getParent().toString(),
                "eclipse");
        TestProject eclipse = new TestProject(folder.resolve("eclipse"));
        String bundles = "configuration/org.eclipse.equinox.simpleconfigurator/bundles.info";
        String launcher = BuildResults.find(eclipse.root(), "org\\.eclipse\\.equinox\\.launcher_.*")
                .toString();
        assertThat(eclipse.read(bundles)).doesNotContain("org.inlay", "org.eclipse.gef");

        // The director as Tycho embeds it. The host's own would need p2's transport, which is no Maven artifact.
        machine.succeed(
                System.getenv("MAVEN_HOME") + "/bin/mvn",
                "-B",
                "org.eclipse.tycho:tycho-p2-director-plugin:" + System.getProperty("tycho.version") + ":director",
                "-Ddestination=" + eclipse.root(),
                "-Dprofile=DefaultProfile",
                "-Drepositories=" + BuildResults.SITE.toUri(),
                "-DinstallIUs=org.inlay.feature.feature.group");
        assertThat(eclipse.read(bundles))
                .contains("org.inlay.sprites.ui,", "org.inlay.gef.compat,")
                .doesNotContain("org.inlay.product", "junit");

        for (Path jar : BuildResults.probesFor(eclipse.root())) {
            String name = jar.getFileName().toString();
            machine.succeed("cp", jar.toString(), "eclipse/plugins");
            try (JarFile file = new JarFile(jar.toFile())) {
                Attributes manifest = file.getManifest().getMainAttributes();
                String line = String.join(
                        ",",
                        manifest.getValue("Bundle-SymbolicName").split(";")[0],
                        manifest.getValue("Bundle-Version"),
                        "plugins/" + name,
                        "4",
                        "false");
                eclipse.write(bundles, eclipse.read(bundles) + line + "\n");
            }
        }
        assertThat(machine.succeed(
                                "java",
                                "-XX:TieredStopAtLevel=1",
                                "-Dinlay.probe=HostProbe",
                                "-Djava.awt.headless=true",
                                "-jar",
                                launcher,
                                "-nosplash",
                                "-data",
                                "workspace")
                        .out())
                .contains("all passed");
    }

    @Test
    void itHoldsTheTestKitAndTheSourcesAndSchemasOfTheApi() throws IOException {
        Path plugins = BuildResults.SITE.resolve("plugins");
        for (Map.Entry<String, String> held : Map.of(
                        "testkit", "org/inlay/testkit/TestProject.class",
                        "ui.testkit", "org/inlay/ui/testkit/Ide.class",
                        "ui.source", "org/inlay/ui/editor/CanvasEditor.java",
                        "core.source", "org/inlay/core/Project.java",
                        "sprites.source", "org/inlay/sprites/model/Sprite.java",
                        "sprites", "model/sprites.ecore",
                        "core", "schema/resourceTypes.exsd")
                .entrySet()) {
            try (ZipFile jar = new ZipFile(BuildResults.find(plugins, "org\\.inlay\\." + held.getKey() + "_.*")
                    .toFile())) {
                assertThat(jar.getEntry(held.getValue())).as(held.toString()).isNotNull();
            }
        }
    }

    @Test
    void theApiIsDocumentedAgainstTheSite(@TempDir Path folder) {
        new UserMachine(folder)
                .succeed(BuildResults.ROOT.resolve("releng/scripts/javadoc").toString(), "api");
        assertThat(new TestProject(folder).read("api/org/inlay/ui/OpenProject.html"))
                .contains("Do not implement:");
    }
}
