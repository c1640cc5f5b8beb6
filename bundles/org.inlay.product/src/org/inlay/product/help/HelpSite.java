package org.inlay.product.help;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;
import org.inlay.core.problems.Refusal;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** Writes a bundle's folder {@code help} as web pages, each with a list of them all, which need no network. */
public final class HelpSite {
    private static final String FOLDER = "/help/";
    private static final List<Extension> EXTENSIONS =
            List.of(TablesExtension.create(), HeadingAnchorExtension.create());
    private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
    private static final HtmlRenderer HTML =
            HtmlRenderer.builder().extensions(EXTENSIONS).escapeHtml(true).build();
    private static final String PAGE = """
            <!DOCTYPE html>
            <html><head><meta charset="utf-8"><title>%s</title><style>%s</style></head>
            <body><nav>%s</nav><main>%s</main></body></html>
            """;

    private HelpSite() {}

    /**
     * Writes the pages and pictures into a folder. Returns a file that forwards to the wanted page, since a desktop
     * drops the heading from the address of a file.
     *
     * @throws Refusal if the bundle has no such page
     */
    public static Path write(HelpPage wanted, Path folder) throws IOException {
        Bundle bundle = wanted.bundle();
        if (bundle.getEntry(FOLDER + wanted.link().replaceFirst("#.*", "")) == null) {
            throw Refusal.of("the plug-in " + bundle.getSymbolicName() + " has no page help/" + wanted.link());
        }
        writePages(bundle, folder);
        return Files.writeString(
                folder.resolve("inlay-help.html"),
                "<!DOCTYPE html><meta charset=\"utf-8\"><meta http-equiv=\"refresh\" content=\"0; url=%s\">\n"
                        .formatted(escaped(asHtml(wanted.link()))));
    }

    /** Writes the manual, and returns a page that lists its pages with all of some words, the most mentions first. */
    public static Path writeSearch(String words, Path folder) throws IOException {
        Map<String, Node> pages = writePages(HelpPage.HOME.bundle(), folder);
        String found = pages.entrySet().stream()
                .map(page -> Map.entry(page, mentions(words, page.getValue())))
                .filter(counted -> counted.getValue() > 0)
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .map(page -> "<li><a href=\"%s\">%s</a></li>".formatted(escaped(page.getKey()), titleOf(page)))
                .collect(Collectors.joining("\n"));
        String title = "Pages that mention " + escaped(words);
        String body =
                "<h1>" + title + "</h1>" + (found.isEmpty() ? "<p>There are none.</p>" : "<ul>" + found + "</ul>");
        return Files.writeString(
                folder.resolve("inlay-search.html"), PAGE.formatted(title, style(), contents(pages, "", ""), body));
    }

    /** Returns how often a page has the rarest of some words. */
    private static long mentions(String words, Node page) {
        String text = TextContentRenderer.builder()
                .extensions(List.of(TablesExtension.create()))
                .build()
                .render(page);
        return Stream.of(words.strip().split("\\s+"))
                .map(word -> Pattern.compile(word, Pattern.LITERAL | Pattern.CASE_INSENSITIVE))
                .mapToLong(word -> word.matcher(text).results().count())
                .min()
                .orElse(0);
    }

    private static Map<String, Node> writePages(Bundle bundle, Path folder) throws IOException {
        Map<String, Node> pages = new TreeMap<>();
        for (URL entry : Collections.list(bundle.findEntries(FOLDER, "*", true))) {
            String path = entry.getPath().substring(FOLDER.length());
            if (path.endsWith(".md")) {
                pages.put(asHtml(path), PARSER.parse(new String(read(entry), StandardCharsets.UTF_8)));
            } else if (!path.endsWith("/")) {
                save(folder.resolve(path), read(entry));
            }
        }
        String style = style();
        for (Map.Entry<String, Node> page : pages.entrySet()) {
            String root = "../".repeat(page.getKey().split("/").length - 1);
            page.getValue().accept(new LinkRewriter(root));
            String text = PAGE.formatted(
                    titleOf(page), style, contents(pages, page.getKey(), root), HTML.render(page.getValue()));
            save(folder.resolve(page.getKey()), text.getBytes(StandardCharsets.UTF_8));
        }
        return pages;
    }

    private static String style() throws IOException {
        return new String(
                read(FrameworkUtil.getBundle(HelpSite.class).getEntry("css/manual.css")), StandardCharsets.UTF_8);
    }

    private static String contents(Map<String, Node> pages, String current, String root) {
        return pages.entrySet().stream()
                .sorted(Comparator.comparing(HelpSite::titleOf, String.CASE_INSENSITIVE_ORDER))
                .map(page -> "<a href=\"%s\"%s>%s</a>"
                        .formatted(
                                escaped(root + page.getKey()),
                                page.getKey().equals(current) ? " aria-current=\"page\"" : "",
                                titleOf(page)))
                .collect(Collectors.joining("\n"));
    }

    private static String titleOf(Map.Entry<String, Node> page) {
        return escaped(
                page.getValue().getFirstChild() instanceof Heading heading
                        ? TextContentRenderer.builder().build().render(heading).strip()
                        : page.getKey());
    }

    private static String escaped(String text) {
        return HTML.render(new Text(text));
    }

    private static String asHtml(String link) {
        return link.replaceFirst("\\.md(?=#|$)", ".html");
    }

    private static byte[] read(URL entry) throws IOException {
        try (InputStream in = entry.openStream()) {
            return in.readAllBytes();
        }
    }

    private static void save(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.getParent());
        Files.write(file, bytes);
    }

    /** Points links at the written pages. A link that leaves the folder would lead nowhere, so only its text stays. */
    private static final class LinkRewriter extends AbstractVisitor {
        private final String root;

        LinkRewriter(String root) {
            this.root = root;
        }

        @Override
        public void visit(Link link) {
            if (link.getDestination().startsWith(root + "../")) {
                while (link.getFirstChild() != null) {
                    link.insertBefore(link.getFirstChild());
                }
                link.unlink();
            } else if (!link.getDestination().contains(":")) {
                link.setDestination(asHtml(link.getDestination()));
            }
        }
    }
}
