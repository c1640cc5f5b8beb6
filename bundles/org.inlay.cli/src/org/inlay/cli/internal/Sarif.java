package org.inlay.cli.internal;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.inlay.cli.Command;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;

/** Problems as a SARIF 2.1.0 log, which code review tools show beside the lines. */
final class Sarif {
    private static final String BASE = "PROJECT";

    private Sarif() {}

    static Map<String, Object> log(Path root, List<Problem> problems) {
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
                                                        "name", "Inlay", "version", Shell.version(), "rules", rules)),
                                "originalUriBaseIds",
                                        Map.of(BASE, Map.of("uri", root.toUri().toASCIIString())),
                                "columnKind", "unicodeCodePoints",
                                "results", problems.stream().map(Sarif::result).toList())));
    }

    private static Map<String, Object> result(Problem problem) {
        Location at = problem.location();
        String uri = URLEncoder.encode(at.file(), StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        return Command.object(
                "ruleId", problem.rule(),
                "level", problem.severity(),
                "message", Map.of("text", literal(problem.message())),
                "locations",
                        List.of(Map.of(
                                "physicalLocation",
                                Command.object(
                                        "artifactLocation", Command.object("uri", uri, "uriBaseId", BASE),
                                        "region",
                                                Command.object("startLine", at.line(), "startColumn", at.column())))));
    }

    /** SARIF reads braces as placeholders, and {@code [a](b)} as a link. */
    private static String literal(String message) {
        String text = message.replace("{", "{{").replace("}", "}}");
        return text.contains("](") ? text.replaceAll("[\\\\\\[\\]]", "\\\\$0") : text;
    }
}
