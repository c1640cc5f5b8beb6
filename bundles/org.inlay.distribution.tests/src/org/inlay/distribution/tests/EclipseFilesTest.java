package org.inlay.distribution.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Prepares a copy of the checkout for Eclipse, as a contributor does, and reads the files that Eclipse would read. */
class EclipseFilesTest {
    private static final String GENERATED = "releng/eclipse/generated/";

    private static TestProject checkout;
    private static UserMachine machine;

    @BeforeAll
    static void prepare(@TempDir Path folder) throws IOException {
        copyCheckout(folder);
        checkout = new TestProject(folder);
        machine = new UserMachine(folder);
        machine.succeed("git", "init", "-q");
        machine.succeed("git", "add", ".");
        machine.succeed(
                "git",
                "-c",
                "user.name=test",
                "-c",
                "user.email=",
                "-c",
                "commit.gpgsign=false",
                "commit",
                "-qm",
                "Copy");
        machine.succeed("releng/eclipse/prepare");
    }

    static Stream<String> bundles() {
        return Stream.of(BuildResults.ROOT.resolve("bundles").toFile().list())
                .filter(name -> name.startsWith("org.inlay."))
                .sorted();
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void aBundleIsAPluginProjectWithAllItsSourcesAndTheBuildsChecks(String bundle) throws XPathExpressionException {
        String folder = "bundles/" + bundle + "/";
        assertThat(select(folder + ".project", "/*/name")).containsExactly(bundle);
        assertThat(select(folder + ".project", "//nature")).contains("org.eclipse.pde.PluginNature");
        List<String> sources = select(folder + ".classpath", "//*[@kind='src']/@path");
        assertThat(sources).contains("src");
        assertThat(sources.contains("target/generated-sources/emf")).isEqualTo(checkout.has(folder + "model"));
        for (String source : sources) {
            String location = select(folder + ".project", "//link[name='" + source + "']/locationURI").stream()
                    .map(link -> link.replace("PARENT-2-PROJECT_LOC", "../.."))
                    .findFirst()
                    .orElse(source);
            assertThat(checkout.root().resolve(folder + location)).isDirectoryRecursivelyContaining("glob:**.java");
        }
        assertThat(checkout.read(folder + ".settings/org.eclipse.jdt.core.prefs"))
                .contains(checkout.read("releng/checks/compiler.prefs"));
    }

    @Test
    void onlyEclipsesTargetHasSources() throws XPathExpressionException {
        String maven = "targetplatform/inlay.target";
        String eclipse = GENERATED + "inlay.target";
        assertThat(select(maven, "//@includeSource")).containsOnly("false");
        assertThat(select(eclipse, "//@includeSource")).containsOnly("true");
        assertThat(select(eclipse, "//dependency")).isEqualTo(select(maven, "//dependency"));
    }

    @Test
    void theProductIsLaunchedWithItsStartLevelsAndItsSample() throws XPathExpressionException {
        assertThat(select(GENERATED + "Inlay.launch", "//*[@key='additional_plugins']/*/@value"))
                .hasSameSizeAs(select("releng/org.inlay.distribution/inlay.product", "//plugin[@autoStart='true']"))
                .contains(
                        "org.eclipse.equinox.event:0.0.0:default:true:5:true",
                        "org.eclipse.core.runtime:0.0.0:default:true:default:true");
        assertThat(checkout.read("bundles/org.inlay.product/sample/inlay.yaml"))
                .isEqualTo(checkout.read("Data/inlay.yaml"));
    }

    @Test
    void onlyTheUiTestsAreLaunchedInTheProduct() throws XPathExpressionException {
        String setUp = "//*[@key='product' or @key='application']/@value | //*[@key='selected_features']/*/@value";
        assertThat(select(GENERATED + "org.inlay.ui.tests.launch", setUp))
                .containsExactly("org.inlay.product.inlay", "org.inlay.product.feature:default");
        assertThat(select(GENERATED + "org.inlay.core.tests.launch", setUp))
                .containsExactly("org.eclipse.pde.junit.runtime.coretestapplication");
    }

    /** Maven leaves a benchmark out for its name, but Eclipse can do so only for a tag. */
    @Test
    void eachBenchmarkHasTheTagThatTheLaunchesLeaveOut() throws XPathExpressionException {
        assertThat(select(GENERATED + "org.inlay.ui.tests.launch", "//*[contains(@key, '.EXCLUDE_TAGS')]/@value"))
                .containsExactly("benchmark");
        assertThat(BuildResults.listRecursively(checkout.root().resolve("bundles")))
                .filteredOn(file -> file.toString().endsWith("Benchmark.java"))
                .isNotEmpty()
                .allMatch(file -> checkout.read(checkout.root().relativize(file).toString())
                        .contains("@Tag(\"benchmark\")"));
    }

    @Test
    void gitIgnoresAllThatIsWritten() {
        assertThat(machine.succeed("git", "status", "--porcelain").out()).isEmpty();
    }

    private static List<String> select(String file, String path) throws XPathExpressionException {
        InputSource source =
                new InputSource(checkout.root().resolve(file).toUri().toString());
        NodeList nodes =
                (NodeList) XPathFactory.newInstance().newXPath().evaluate(path, source, XPathConstants.NODESET);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(index -> nodes.item(index).getTextContent())
                .toList();
    }

    /** Leaves out what Maven or Eclipse has written. */
    private static void copyCheckout(Path copy) throws IOException {
        Files.walkFileTree(BuildResults.ROOT, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
                if (isLeftOut(folder)) {
                    return FileVisitResult.SKIP_SUBTREE;
                }
                Files.createDirectories(copy.resolve(BuildResults.ROOT.relativize(folder)));
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                if (!isLeftOut(file)) {
                    Files.copy(
                            file, copy.resolve(BuildResults.ROOT.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
                }
                return FileVisitResult.CONTINUE;
            }
        });
    }

    private static boolean isLeftOut(Path path) {
        return !path.equals(BuildResults.ROOT)
                && path.getFileName().toString().matches("target|bin|generated|\\.(?!mvn$|gitignore$).*");
    }
}
