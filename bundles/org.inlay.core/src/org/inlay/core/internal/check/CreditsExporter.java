package org.inlay.core.internal.check;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.exchange.FileExporter;
import org.inlay.core.internal.check.Credits.Credit;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * Writes the credits as HTML if the file name ends in an HTML extension, and otherwise as Markdown. Users' text is
 * escaped in both formats.
 */
public final class CreditsExporter implements FileExporter {

    private static final String PAGE = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <title>Credits</title>
            <style>body { font-family: sans-serif; max-width: 48em; margin: 2em auto } dt { font-weight: bold } dd { white-space: pre-line }</style>
            </head>
            <body>
            <h1>Credits</h1>
            %s</body>
            </html>
            """;

    /**
     * Matches the characters that start markup in CommonMark or its usual extensions, anywhere or at the start of a
     * line.
     */
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]#|~$]|^[-+=:]|(?<=^\\d{1,9})[.)]");

    @Override
    public Map<String, byte[]> write(Project project) {
        return Stream.of("credits.md", "credits.html")
                .collect(Collectors.toMap(name -> name, name -> write(project, name)));
    }

    @Override
    public byte[] write(Project project, String fileName) {
        List<Problem> unreadable = project.index().unreadable().stream()
                .flatMap(entry -> project.index().readErrors(entry.ref()).stream())
                .toList();
        if (!unreadable.isEmpty()) {
            throw Refusal.of("which art is in use cannot be known until every document can be read", unreadable);
        }
        Stream<Credit> credits = Credits.inUse(project).stream();
        String text = fileName.matches("(?is).*\\.x?html?")
                ? PAGE.formatted(credits.map(CreditsExporter::html).collect(Collectors.joining()))
                : "# Credits\n" + credits.map(CreditsExporter::markdown).collect(Collectors.joining());
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static String html(Credit credit) {
        return "<h2>" + html(credit.title()) + "</h2>\n<dl>\n<dt>Author</dt><dd>" + html(orNotStated(credit.author()))
                + "</dd>\n<dt>Licence</dt><dd>" + html(orNotStated(credit.license())) + "</dd>\n</dl>\n";
    }

    private static String markdown(Credit credit) {
        return "\n## " + markdown(credit.title(), " ") + "\n\n- Author: "
                + markdown(orNotStated(credit.author()), "\\\n  ") + "\n- Licence: "
                + markdown(orNotStated(credit.license()), "\\\n  ") + "\n";
    }

    private static String html(String text) {
        return text.lines().map(CreditsExporter::escapeHtml).collect(Collectors.joining("\n"));
    }

    private static String markdown(String text, String lineBreak) {
        return text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .map(line -> MARKUP.matcher(escapeHtml(line)).replaceAll("\\\\$0"))
                .collect(Collectors.joining(lineBreak));
    }

    private static String escapeHtml(String line) {
        return Wording.escapeControls(line.replace('\t', ' '))
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }

    private static String orNotStated(String text) {
        return text.isEmpty() ? "not stated" : text;
    }
}
