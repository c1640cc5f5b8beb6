import java.io.IOException;
import java.io.Reader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes Eclipse's projects, target and launch configurations for the checkout named as the argument. It derives them
 * from the files that Maven reads, so that there is no second description to keep up to date.
 */
public final class WriteEclipseFiles {
    private static final String HEADLESS_TESTS =
            "<stringAttribute key=\"application\" value=\"org.eclipse.pde.junit.runtime.coretestapplication\"/>";
    private static final String PRODUCT_TESTS = """
            <booleanAttribute key="useProduct" value="true"/>
            <stringAttribute key="product" value="org.inlay.product.inlay"/>""";

    private final Path root;
    private final Path generated;

    private WriteEclipseFiles(Path root) {
        this.root = root;
        this.generated = root.resolve("releng/eclipse/generated");
    }

    public static void main(String[] arguments) throws IOException {
        new WriteEclipseFiles(Path.of(arguments[0])).writeAll();
    }

    private void writeAll() throws IOException {
        fill("checkout-project.xml", root.resolve(".project"), Map.of());
        writeSettings(root, "org.eclipse.core.resources.prefs", Map.of());
        writeTarget();
        writeProductLaunch();
        for (Path feature : foldersWith("features", "feature.xml")) {
            // The SDK lists source bundles, which only Maven makes.
            if (!feature.endsWith("org.inlay.sdk.feature")) {
                writeProject(feature, List.of("pde.FeatureBuilder"), List.of("pde.FeatureNature"), "");
            }
        }
        for (Path bundle : foldersWith("bundles", "build.properties")) {
            writeBundle(bundle);
            String name = bundle.getFileName().toString();
            // The tests of the distribution need what only Maven builds.
            if (name.endsWith(".tests") && !name.equals("org.inlay.distribution.tests")) {
                writeTestLaunch(bundle);
            }
        }
    }

    /** Only Eclipse's target has sources, so that Maven neither fetches nor ships them. */
    private void writeTarget() throws IOException {
        String target = Files.readString(root.resolve("targetplatform/inlay.target"))
                .replace("<target name=\"Inlay\"", "<target name=\"Inlay with sources\"")
                .replace("includeSource=\"false\"", "includeSource=\"true\"");
        Files.writeString(Files.createDirectories(generated).resolve("inlay.target"), target);
    }

    private void writeBundle(Path bundle) throws IOException {
        Properties build = new Properties();
        try (Reader in = Files.newBufferedReader(bundle.resolve("build.properties"))) {
            build.load(in);
        }
        List<String> sources = new ArrayList<>();
        StringBuilder links = new StringBuilder();
        for (String entry : build.getProperty("source..").split(",")) {
            String folder = entry.strip().replaceFirst("/$", "");
            if (folder.startsWith("../../")) {
                // A source folder must be within its project, so one from elsewhere in the checkout is linked.
                String outside = folder.substring("../../".length());
                folder = outside.replace('/', '-');
                links.append(
                        "<link><name>%s</name><type>2</type><locationURI>PARENT-2-PROJECT_LOC/%s</locationURI></link>"
                                .formatted(folder, outside));
            }
            String attributes = folder.startsWith("target/")
                    ? "<attributes><attribute name=\"ignore_optional_problems\" value=\"true\"/></attributes>"
                    : "";
            sources.add("<classpathentry kind=\"src\" path=\"%s\">%s</classpathentry>".formatted(folder, attributes));
        }
        writeProject(
                bundle,
                List.of("jdt.core.javabuilder", "pde.ManifestBuilder", "pde.SchemaBuilder"),
                List.of("pde.PluginNature", "jdt.core.javanature"),
                links.toString());
        fill("classpath.xml", bundle.resolve(".classpath"), Map.of("sources", String.join("\n  ", sources)));
        String checks = Files.readString(root.resolve("releng/checks/compiler.prefs"));
        writeSettings(bundle, "org.eclipse.jdt.core.prefs", Map.of("checks", checks));
        writeSettings(bundle, "org.eclipse.pde.prefs", Map.of());
    }

    private void writeProject(Path folder, List<String> builders, List<String> natures, String links)
            throws IOException {
        fill(
                "project.xml",
                folder.resolve(".project"),
                Map.of(
                        "name", folder.getFileName().toString(),
                        "builders", each("<buildCommand><name>org.eclipse.%s</name></buildCommand>", builders),
                        "natures", each("<nature>org.eclipse.%s</nature>", natures),
                        "links", links));
        writeSettings(folder, "org.eclipse.core.resources.prefs", Map.of());
    }

    private void writeProductLaunch() throws IOException {
        fill(
                "product-launch.xml",
                generated.resolve("Inlay.launch"),
                Map.of("features", features(List.of("org.inlay.product.feature")), "plugins", plugins(List.of())));
    }

    /** As in Maven, tests run with what their bundle requires, and with any feature that its POM adds. */
    private void writeTestLaunch(Path bundle) throws IOException {
        String name = bundle.getFileName().toString();
        Path pomFile = bundle.resolve("pom.xml");
        String pom = Files.exists(pomFile) ? Files.readString(pomFile) : "";
        List<String> features = matches("<id>(.+\\.feature)</id>", pom)
                .map(match -> match.group(1))
                .toList();
        fill(
                "tests-launch.xml",
                generated.resolve(name + ".launch"),
                Map.of(
                        "name",
                        name,
                        "application",
                        pom.contains("<useUIHarness>true") ? PRODUCT_TESTS : HEADLESS_TESTS,
                        "features",
                        features(features),
                        "plugins",
                        plugins(List.of(name, "junit-jupiter-engine", "junit-platform-launcher"))));
    }

    private static String features(List<String> ids) {
        return each("<setEntry value=\"%s:default\"/>", ids);
    }

    /** Lists the named plug-ins, and those that the product starts, with their start levels. */
    private String plugins(List<String> ids) throws IOException {
        String product = Files.readString(root.resolve("releng/org.inlay.distribution/inlay.product"));
        Stream<String> started = matches("<plugin id=\"(.+)\" autoStart=\"true\" startLevel=\"(\\d+)\"", product)
                .map(match -> plugin(match.group(1), match.group(2).equals("0") ? "default" : match.group(2), "true"));
        Stream<String> others = ids.stream().map(id -> plugin(id, "default", "default"));
        return each("<setEntry value=\"%s\"/>", Stream.concat(started, others).toList());
    }

    /** PDE's fields are the id, the version, where to look for the plug-in, whether it is ticked, and these two. */
    private static String plugin(String id, String startLevel, String autoStart) {
        return String.join(":", id, "0.0.0", "default", "true", startLevel, autoStart);
    }

    private void writeSettings(Path project, String name, Map<String, String> values) throws IOException {
        fill(name, Files.createDirectories(project.resolve(".settings")).resolve(name), values);
    }

    /** Writes a template with a value in place of each {@code @key@}. */
    private void fill(String template, Path file, Map<String, String> values) throws IOException {
        String text = Files.readString(root.resolve("releng/eclipse/templates").resolve(template));
        for (Map.Entry<String, String> value : values.entrySet()) {
            text = text.replace("@" + value.getKey() + "@", value.getValue());
        }
        Files.writeString(file, text);
    }

    private List<Path> foldersWith(String parent, String file) throws IOException {
        List<Path> folders = new ArrayList<>();
        try (DirectoryStream<Path> found =
                Files.newDirectoryStream(root.resolve(parent), folder -> Files.exists(folder.resolve(file)))) {
            found.forEach(folders::add);
        }
        return folders;
    }

    private static Stream<MatchResult> matches(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results();
    }

    private static String each(String format, List<String> values) {
        return values.stream().map(format::formatted).collect(Collectors.joining("\n    ", "\n    ", "\n  "));
    }
}
