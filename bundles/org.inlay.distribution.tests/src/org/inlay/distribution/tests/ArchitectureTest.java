package org.inlay.distribution.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.osgi.util.ManifestElement;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.osgi.framework.BundleException;

/** The rules of the design that the compiler cannot see. */
class ArchitectureTest {
    /** The table of bundles, from the bottom. A bundle may use only those in earlier rows. */
    private static final List<Set<String>> LAYERS = List.of(
            Set.of("graphics", "launcher", "gef.compat"),
            Set.of("core"),
            Set.of("refactoring", "tables", "versions"),
            Set.of("merge"),
            Set.of("sprites"),
            Set.of("assets", "types"),
            Set.of("levels", "bake"),
            Set.of("sovereign", "crossfire", "interop"),
            Set.of("engines"),
            Set.of("godot", "libgdx", "web"),
            Set.of("cli"),
            Set.of("sprites.cli", "assets.cli", "bake.cli"),
            Set.of("ui"),
            Set.of("sprites.ui"),
            Set.of("assets.ui", "levels.ui", "bake.ui", "formats.ui", "tables.ui", "versions.ui"),
            Set.of("types.ui", "merge.ui"),
            Set.of("product"));

    /** These serve every type, so they know none. */
    private static final Set<String> GENERIC =
            Set.of("core", "tables", "refactoring", "versions", "merge", "cli", "ui");

    private static final Pattern WORKBENCH =
            Pattern.compile("org\\.eclipse\\.(swt|jface|ui|gef|draw2d|e4|ltk|core\\.resources)\\b");

    /** The geometry of {@code java.awt.geom} needs no display and no native library, so any bundle may use it. */
    private static final Pattern AWT = Pattern.compile("import (java\\.awt\\.(?!geom\\.)|javax\\.imageio)");

    /** What GEF 3.2 has and GEF Classic has removed or marked for removal, as {@code javap} writes it. */
    private static final Pattern REMOVED_FROM_GEF = Pattern.compile(String.join(
            "|",
            "gef/commands/CommandStackListener",
            "\\.notifyListeners:\\(\\)V",
            "gef/dnd/Transfer(DragSource|DropTarget)Listener",
            "DelegatingDragAdapter\\.getTransferTypes",
            "gef/editparts/ZoomListener",
            "\\.getEditPolicyIterator:",
            "gef/GEF\\b",
            "gef/ui/(console|stackview)/",
            "FlyoutPaletteComposite\\.createFlyoutPreferences",
            "draw2d/ScaledGraphics",
            "\\.(getFreshPrinterGraphics|setupGraphicsForPage):",
            "geometry/\\w*Point\\.(getDistance2|\"<init>\":\\(DD\\))",
            "geometry/\\w*Dimension\\.(getDifference|expand:\\(L[\\w/]*Point;)",
            "geometry/\\w*Rectangle\\.(crop|getCropped|union:\\(L[\\w/]*Dimension;)"));

    static Stream<String> bundles() {
        return Stream.of(BuildResults.ROOT.resolve("bundles").toFile().list())
                .filter(name -> name.startsWith("org.inlay.") && !name.matches(".*\\.(tests|testkit)"))
                .map(name -> name.substring("org.inlay.".length()))
                .sorted();
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void aBundleUsesOnlyThoseBelowIt(String bundle) throws IOException, BundleException {
        List<String> used = clauses(bundle, "Require-Bundle")
                .map(ManifestElement::getValue)
                .filter(name -> name.startsWith("org.inlay."))
                .map(name -> name.substring("org.inlay.".length()))
                .toList();
        assertThat(layerOf(bundle)).as("its place in the table").isNotNegative();
        assertThat(used)
                .allMatch(other -> layerOf(other) >= 0 && layerOf(other) < layerOf(bundle), "lies below " + bundle);
        assertThat(clauses(bundle, "Import-Package"))
                .noneMatch(clause -> clause.getValue().startsWith("org.inlay."));
        if (GENERIC.contains(bundle)) {
            assertThat(used).isSubsetOf("graphics", "core", "refactoring", "versions", "merge");
        }
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void onlyTheUiSeesTheWorkbenchAndOnlyGraphicsAwt(String bundle) {
        String sources = String.join(
                "\n",
                new TestProject(folderOf(bundle).resolve("src")).snapshot().values());
        assertThat(WORKBENCH.matcher(sources).find()).isEqualTo(bundle.matches("product|gef.compat|(.*\\.)?ui"));
        assertThat(AWT.matcher(sources).find()).isEqualTo(bundle.equals("graphics"));
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void anExportedPackageIsVersionedApiOrForNamedFriends(String bundle) throws IOException, BundleException {
        assertThat(clauses(bundle, "Export-Package")
                        .filter(clause -> clause.getValue().startsWith("org.inlay.")))
                .allMatch(clause -> clause.getDirective("x-friends") != null
                        || clause.getAttribute("version") != null
                                && !clause.getValue().contains(".internal"));
    }

    @Test
    void eachExtensionPointHasASchemaWithAnExample() {
        List<String> schemas = bundles()
                .map(bundle -> new TestProject(folderOf(bundle)))
                .filter(bundle -> bundle.has("plugin.xml"))
                .flatMap(bundle -> Pattern.compile("<extension-point [^>]*?(?:schema=\"([^\"]+)\")?/>")
                        .matcher(bundle.read("plugin.xml"))
                        .results()
                        .map(point -> bundle.read(String.valueOf(point.group(1)))))
                .toList();
        assertThat(schemas)
                .hasSizeGreaterThanOrEqualTo(5)
                .allMatch(schema -> schema.matches("(?s).*type=\"examples\".*extension point=.*"));
    }

    @Test
    void theCoresInternalPackagesDependInOneDirection() {
        List<String> order = List.of(
                "project",
                "git",
                "yaml",
                "files",
                "plugins",
                "model",
                "ids",
                "build",
                "types",
                "settings",
                "index",
                "cache",
                "check");
        new TestProject(folderOf("core").resolve("src/org/inlay/core/internal"))
                .snapshot()
                .forEach((path, source) -> {
                    String own = path.substring(0, path.indexOf('/'));
                    assertThat(order).contains(own);
                    assertThat(Pattern.compile("import org\\.inlay\\.core\\.internal\\.(\\w+)")
                                    .matcher(source)
                                    .results()
                                    .map(used -> used.group(1)))
                            .as(path)
                            .isSubsetOf(order.subList(0, order.indexOf(own) + 1));
                });
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(bundles()
                        .flatMap(
                                bundle -> new TestProject(folderOf(bundle).resolve("src")).snapshot().keySet().stream())
                        .map(path -> path.substring(path.lastIndexOf('/') + 1))
                        .filter(name -> !name.equals("package-info.java")))
                .doesNotHaveDuplicates();
    }

    private static int layerOf(String bundle) {
        return IntStream.range(0, LAYERS.size())
                .filter(layer -> LAYERS.get(layer).contains(bundle))
                .findFirst()
                .orElse(-1);
    }

    private static Path folderOf(String bundle) {
        return BuildResults.ROOT.resolve("bundles/org.inlay." + bundle);
    }

    private static Stream<ManifestElement> clauses(String bundle, String header) throws IOException, BundleException {
        try (InputStream in = Files.newInputStream(folderOf(bundle).resolve("META-INF/MANIFEST.MF"))) {
            return Stream.ofNullable(ManifestElement.parseHeader(
                            header, ManifestElement.parseBundleManifest(in).get(header)))
                    .flatMap(Stream::of);
        }
    }

    /** What Inlay's editors can do, a third party's can. */
    @Test
    void inlaysEditorsUseOnlyThePublicPackagesOfUiAndTheCore() throws IOException, BundleException {
        List<String> editors = bundles()
                .filter(name -> name.matches(".+\\.ui|ui\\..+") && !name.equals("formats.ui"))
                .toList();

        Pattern internal = Pattern.compile("org\\.inlay\\.(ui|core)\\.internal");

        assertThat(editors).contains("sprites.ui", "assets.ui", "levels.ui", "bake.ui");
        assertThat(editors.stream()
                        .flatMap(editor ->
                                new TestProject(folderOf(editor).resolve("src")).snapshot().entrySet().stream())
                        .filter(source -> internal.matcher(source.getValue()).find())
                        .map(Map.Entry::getKey))
                .isEmpty();
        assertThat(editors)
                .filteredOn(editor ->
                        new TestProject(folderOf(editor)).read("plugin.xml").contains("org.inlay.ui.internal"))
                .isEmpty();
        assertThat(clauses("ui", "Export-Package").filter(clause -> clause.getAttribute("version") == null))
                .allMatch(clause -> clause.getValue().startsWith("org.inlay.ui.internal"))
                .flatExtracting(
                        clause -> List.of(clause.getDirective("x-friends").split(",\\s*")))
                .allMatch(friend -> friend.matches("org\\.inlay\\.(product|formats\\.ui|.*\\.(tests|testkit))"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ui", "ui.testkit"})
    void theApiForEditorsMentionsNoTypeThatIsHidden(String bundle) throws IOException, BundleException {
        Set<String> versioned = new HashSet<>();
        for (String other :
                Stream.concat(bundles(), Stream.of("testkit", "ui.testkit")).toList()) {
            clauses(other, "Export-Package")
                    .filter(clause -> clause.getAttribute("version") != null)
                    .forEach(clause -> versioned.add(clause.getValue()));
        }
        Map<String, String> declarations = CompiledClasses.declarations(folderOf(bundle));
        Predicate<String> isApi = type -> versioned.contains(type.substring(0, type.lastIndexOf('.')))
                && Stream.of(type, type.split("\\$")[0])
                        .allMatch(name ->
                                declarations.getOrDefault(name, "public").startsWith("public"));

        List<String> api = declarations.keySet().stream().filter(isApi).toList();

        assertThat(api).isNotEmpty();
        assertThat(api.stream()
                        .flatMap(type -> Pattern.compile("org\\.inlay\\.[\\w$]+(\\.[\\w$]+)*")
                                .matcher(declarations.get(type))
                                .results()
                                .map(MatchResult::group)
                                .filter(isApi.negate())
                                .map(hidden -> type + " mentions " + hidden)))
                .isEmpty();
    }

    @Test
    void nothingIsUsedThatGefClassicRemoves() {
        assertThat(Stream.concat(bundles(), Stream.of("ui.testkit"))
                        .filter(name -> name.matches("product|(.+\\.)?ui(\\..+)?"))
                        .flatMap(name -> CompiledClasses.references(folderOf(name))))
                .anyMatch(reference -> reference.contains("gef/commands/CommandStack.execute"))
                .filteredOn(REMOVED_FROM_GEF.asPredicate())
                .isEmpty();
    }
}
