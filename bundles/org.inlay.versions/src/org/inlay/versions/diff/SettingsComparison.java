package org.inlay.versions.diff;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Settings;
import org.inlay.core.internal.yaml.MalformedTextException;
import org.inlay.core.internal.yaml.YamlParser;
import org.inlay.core.problems.Refusal;
import org.inlay.core.yaml.Node;

/** Compares two versions of {@code inlay.yaml} by their YAML, which covers the sections of any plug-in. */
final class SettingsComparison {

    private SettingsComparison() {}

    static List<String> describe(ComparedProject before, ComparedProject after) {
        Optional<Node> old = parse(before.project(), Settings.FILE);
        Optional<Node> now = parse(after.project(), Settings.FILE);
        if (old.isEmpty() || now.isEmpty()) {
            return List.of(now.isEmpty() ? "cannot be read" : "could not be read before");
        }
        Map<String, List<String>> olds = new LinkedHashMap<>();
        Map<String, List<String>> news = new LinkedHashMap<>();
        collect(before, "", old.get(), olds);
        collect(after, "", now.get(), news);
        return Stream.concat(news.keySet().stream(), olds.keySet().stream())
                .distinct()
                .filter(key -> !key.equals("format") && !Objects.equals(olds.get(key), news.get(key)))
                .map(key -> key + " " + change(olds.getOrDefault(key, List.of()), news.getOrDefault(key, List.of())))
                .toList();
    }

    /** Returns a file's YAML, or empty if it has none or cannot be read. */
    static Optional<Node> parse(Project project, String path) {
        try {
            return YamlParser.parse(project.folder().readText(path).orElse(""));
        } catch (MalformedTextException | Refusal unreadable) {
            return Optional.empty();
        }
    }

    private static String change(List<String> olds, List<String> news) {
        return olds.isEmpty() || news.isEmpty()
                ? ValuePhrases.change(olds, news)
                : ValuePhrases.listChange(
                        olds.stream().filter(value -> !news.contains(value)).toList(),
                        news.stream().filter(value -> !olds.contains(value)).toList());
    }

    private static void collect(ComparedProject side, String path, Node node, Map<String, List<String>> values) {
        if (node instanceof Node.Mapping mapping && !mapping.pairs().isEmpty()) {
            mapping.pairs().forEach(pair -> collect(side, SubjectNames.join(path, pair.name()), pair.value(), values));
        } else {
            List<Node> items = node instanceof Node.Sequence list ? list.items() : List.of(node);
            items.forEach(item ->
                    values.computeIfAbsent(path, first -> new ArrayList<>()).add(text(side, item)));
        }
    }

    private static String text(ComparedProject side, Node node) {
        if (node instanceof Node.Mapping mapping) {
            return mapping.pairs().stream()
                    .map(pair -> pair.name() + ": " + text(side, pair.value()))
                    .sorted()
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (node instanceof Node.Sequence list) {
            return list.items().stream().map(item -> text(side, item)).toList().toString();
        }
        String text = Objects.requireNonNullElse(((Node.Scalar) node).text(), "nothing");
        return Ref.parse(text).map(side::target).map(Ref::toString).orElse(text);
    }
}
