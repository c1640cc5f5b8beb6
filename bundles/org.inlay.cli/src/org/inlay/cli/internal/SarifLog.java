package org.inlay.cli.internal;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.inlay.cli.Command;
import org.inlay.core.Names;
import org.inlay.core.files.Folder;
import org.inlay.core.files.WorkTree;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;

/** Problems as a SARIF 2.1.0 log, which code review tools show beside the lines. */
final class SarifLog {
    private static final String BASE = "SRCROOT";

    private SarifLog() {}

    /**
     * Builds the log. Paths are relative to the repository's root if there is one, since code scanning expects that.
     *
     * @param checked the folder that the problems' paths start from, or a file in it
     */
    static Map<String, Object> log(Path checked, List<Problem> problems) {
        Path folder = realPath(Files.isDirectory(checked) ? checked : checked.getParent());
        Folder root = new Folder(WorkTree.containing(folder).orElse(folder));
        String prefix = root.root().equals(folder) ? "" : root.pathOf(folder) + "/";
        List<Map<String, Object>> rules = problems.stream()
                .map(Problem::rule)
                .distinct()
                .sorted()
                .map(rule -> Command.object("id", rule))
                .toList();
        return Command.object(
                "version", "2.1.0",
                "$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
                "runs",
                        List.of(Command.object(
                                "tool",
                                        Map.of(
                                                "driver",
                                                Command.object(
                                                        "name",
                                                        "Inlay",
                                                        "version",
                                                        RootCommand.version(),
                                                        "rules",
                                                        rules)),
                                "originalUriBaseIds",
                                        Map.of(
                                                BASE,
                                                Map.of(
                                                        "uri",
                                                        root.root().toUri().toASCIIString())),
                                "columnKind", "unicodeCodePoints",
                                "results",
                                        problems.stream()
                                                .map(problem -> result(problem, prefix))
                                                .toList())));
    }

    private static Map<String, Object> result(Problem problem, String prefix) {
        Location at = problem.location();
        String uri = URLEncoder.encode(
                        prefix.isEmpty() ? at.file() : Names.beside(prefix, at.file()), StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        return Command.object(
                "ruleId", problem.rule(),
                "level", problem.severity(),
                "message", Map.of("text", escape(problem.message())),
                "locations",
                        List.of(Map.of(
                                "physicalLocation",
                                Command.object(
                                        "artifactLocation", Command.object("uri", uri, "uriBaseId", BASE),
                                        "region",
                                                Command.object("startLine", at.line(), "startColumn", at.column())))));
    }

    /** SARIF reads braces as placeholders, and {@code [a](b)} as a link. */
    private static String escape(String message) {
        String text = message.replace("{", "{{").replace("}", "}}");
        return text.contains("](") ? text.replaceAll("[\\\\\\[\\]]", "\\\\$0") : text;
    }

    /** Resolves links, since git knows a file only by its real path. */
    private static Path realPath(Path folder) {
        try {
            return folder.toRealPath();
        } catch (IOException e) {
            throw Refusal.cannotRead(folder, e);
        }
    }
}
