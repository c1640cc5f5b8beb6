package org.inlay.core.internal.check;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.UnknownKeys;
import org.inlay.core.internal.yaml.DecodedText;
import org.inlay.core.internal.yaml.MalformedTextException;
import org.inlay.core.internal.yaml.YamlParser;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Mapping;
import org.inlay.core.yaml.Node.Pair;
import org.inlay.core.yaml.Node.Scalar;
import org.inlay.core.yaml.Node.Sequence;

/**
 * Searches the values under unknown keys for the names of resources. The index has no references for them, since
 * nothing reads them.
 */
public final class UnreadValues {
    private record Texts(Map<Location, List<String>> byKey) {}

    private UnreadValues() {}

    /** Returns the problem of each unknown key whose value may refer to a resource or to one of its parts. */
    public static List<Problem> mentioning(Project project, Ref ref) {
        List<Problem> keys = project.index().readProblems(UnknownKeys.RULE);
        Optional<Ref> resource =
                keys.isEmpty() ? Optional.empty() : project.index().find(ref).map(Entry::ref);
        return resource.stream()
                .flatMap(target -> keys.stream()
                        .filter(key -> textsUnder(project, key.location()).stream()
                                .anyMatch(text -> names(project, text, target))))
                .toList();
    }

    private static boolean names(Project project, String text, Ref resource) {
        Ref document = project.types().documentOf(resource);
        return Ref.parse(text)
                .map(Stream::of)
                .orElseGet(() -> project.types().all().stream()
                        .filter(type -> type.documentType().equals(document.type()))
                        .map(type -> new Ref(type.name(), text)))
                .flatMap(written -> project.index().find(written).stream())
                .anyMatch(found -> found.ref().equals(resource)
                        || project.types().documentOf(found.ref()).equals(resource));
    }

    private static List<String> textsUnder(Project project, Location key) {
        Ref holder = project.index().inFile(key.file()).orElseThrow().ref();
        Map<Location, List<String>> byKey = project.memo(
                        holder, Texts.class, () -> new Texts(new ConcurrentHashMap<>()))
                .byKey();
        return byKey.computeIfAbsent(key, place -> {
            try {
                byte[] bytes = project.folder().read(place.file()).orElse(new byte[0]);
                return YamlParser.parse(DecodedText.decode(bytes).content()).stream()
                        .flatMap(root -> pairsAt(root, place))
                        .flatMap(pair -> within(pair.value()))
                        .flatMap(node -> Stream.ofNullable(node instanceof Scalar scalar ? scalar.text() : null))
                        .toList();
            } catch (MalformedTextException e) {
                throw Refusal.of(place.file() + " has changed, and cannot be read", List.of(e.toProblem(place.file())));
            }
        });
    }

    /** Returns the pairs in a tree whose key starts at a place. */
    public static Stream<Pair> pairsAt(Node root, Location place) {
        return within(root)
                .flatMap(node -> node instanceof Mapping mapping ? mapping.pairs().stream() : Stream.empty())
                .filter(pair -> pair.key().span().line() == place.line()
                        && pair.key().span().column() == place.column());
    }

    /** Returns a node and all the values in it. */
    private static Stream<Node> within(Node node) {
        Stream<Node> children = node instanceof Mapping mapping
                ? mapping.pairs().stream().map(Pair::value)
                : node instanceof Sequence sequence ? sequence.items().stream() : Stream.empty();
        return Stream.concat(Stream.of(node), children.flatMap(UnreadValues::within));
    }
}
