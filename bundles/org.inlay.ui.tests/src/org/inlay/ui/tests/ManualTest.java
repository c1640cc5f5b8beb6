package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.problems.Refusal;
import org.inlay.product.help.HelpPage;
import org.inlay.product.help.HelpSite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** F1 leads to a page that exists, and so does every link and picture on the pages. */
class ManualTest {
    private static final Pattern LINK = Pattern.compile("<(?:a href|img src)=\"([^\":]+)\"");

    @TempDir
    private Path folder;

    @Test
    void everyEditorAndViewNamesAPageThatExists() throws IOException {
        List<String> parts = Stream.of("org.eclipse.ui.editors", "org.eclipse.ui.views")
                .flatMap(point -> Stream.of(Platform.getExtensionRegistry().getConfigurationElementsFor(point)))
                .filter(part -> part.getName().matches("editor|view"))
                .map(part -> part.getAttribute("id"))
                .filter(id -> id.startsWith("org.inlay."))
                .toList();
        List<String> named = Stream.of(Platform.getExtensionRegistry().getConfigurationElementsFor("org.inlay.ui.help"))
                .filter(page -> page.getAttribute("manual") != null)
                .map(page -> page.getAttribute("part"))
                .toList();
        HelpPage fallback = HelpPage.of("a view without a page");
        Path start = HelpSite.write(fallback, folder);

        assertThat(parts).hasSizeGreaterThan(20).isSubsetOf(named);
        assertThat(named)
                .allSatisfy(part ->
                        assertLeadsSomewhere(start, HelpPage.of(part).link().replace(".md", ".html")));
        assertThat(start).content().contains("url=ide.html\"");
        List<Path> pages = Stream.of(folder.toFile().listFiles())
                .map(File::toPath)
                .filter(file -> file.toString().endsWith(".html"))
                .toList();
        assertThat(pages).hasSizeGreaterThan(10);
        for (Path page : pages) {
            assertThat(LINK.matcher(Files.readString(page))
                            .results()
                            .map(link -> link.group(1))
                            .distinct())
                    .allSatisfy(link -> assertLeadsSomewhere(page, link));
        }
    }

    @Test
    void aSearchListsThePagesThatHaveAllItsWords() throws IOException {
        assertThat(PlatformUI.getWorkbench().getHelpSystem().hasHelpUI()).isTrue();
        assertThat(HelpSite.writeSearch("TileMapLayer  godot", folder))
                .content()
                .contains("<li><a href=\"godot-maps.html\">")
                .doesNotContain("<li><a href=\"libgdx.html\">");
        assertThat(HelpSite.writeSearch("godot <b>(", folder))
                .content()
                .contains("There are none.", "&lt;b&gt;(")
                .doesNotContain("<b>");
    }

    @Test
    void aPlugInHasPagesOfItsOwn() throws IOException {
        HelpPage page = HelpPage.of("com.example.shelfEditor");

        assertThat(HelpSite.write(page, folder)).content().contains("url=shelf.html\"");
        assertThat(folder.resolve("shelf.html")).content().contains("<title>Shelves</title>", "&lt;name&gt;");
        assertThatThrownBy(() -> HelpSite.write(new HelpPage(page.bundle(), "gone.md"), folder))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("help/gone.md");
    }

    private static void assertLeadsSomewhere(Path page, String link) throws IOException {
        URI address = URI.create(link);
        Path target = address.getPath().isEmpty() ? page : page.resolveSibling(address.getPath());
        assertThat(target).as("%s in %s", link, page.getFileName()).isRegularFile();
        if (address.getFragment() != null) {
            assertThat(Files.readString(target).contains(" id=\"" + address.getFragment() + "\""))
                    .as("the heading of %s in %s", link, page.getFileName())
                    .isTrue();
        }
    }
}
