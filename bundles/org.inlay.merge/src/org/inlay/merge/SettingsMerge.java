package org.inlay.merge;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.inlay.core.internal.yaml.DecodedText;
import org.inlay.core.internal.yaml.MalformedTextException;
import org.inlay.core.internal.yaml.YamlParser;
import org.inlay.core.internal.yaml.YamlSplicer;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Mapping;
import org.inlay.core.yaml.Node.Pair;
import org.inlay.core.yaml.Node.Scalar;
import org.inlay.core.yaml.Node.Sequence;
import org.inlay.merge.model.Conflict;
import org.inlay.merge.model.Decisions;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.TextMerge;
import org.inlay.merge.model.ThreeWay;

/**
 * Merges {@code inlay.yaml} by key, with the sections of plug-ins. Its lists, such as the pins and the types, are sets.
 */
final class SettingsMerge {
    private SettingsMerge() {}

    /** Returns empty if a version is missing or is no mapping. */
    static Optional<byte[]> of(ThreeWay<Optional<byte[]>> files, Decisions decisions) {
        ThreeWay<Optional<Mapping>> roots = files.map(SettingsMerge::parse);
        if (roots.stream().anyMatch(Optional::isEmpty)) {
            return Optional.empty();
        }
        Mapping merged = (Mapping) merge("", roots.map(Optional::get), decisions);
        // The merge of the texts has both sides' comments, and is then corrected.
        Optional<byte[]> draft = new TextMerge(files, Side.OURS).result();
        return Stream.of(draft, files.ours())
                .filter(text -> parse(text).isPresent())
                .map(text -> spliced(text, merged))
                .filter(text ->
                        parse(text).filter(root -> Node.same(root, merged)).isPresent())
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** A value that a version lacks is null. */
    private static Node merge(String place, ThreeWay<Node> nodes, Decisions decisions) {
        for (Side side : Side.values()) {
            if (same(nodes.on(side.other()), nodes.base()) || same(nodes.ours(), nodes.theirs())) {
                return nodes.on(side);
            }
        }
        List<Node> present = nodes.stream().filter(Objects::nonNull).toList();
        if (nodes.ours() instanceof Mapping ours && nodes.theirs() instanceof Mapping theirs) {
            return Node.mapping(
                    ours.style(),
                    Stream.concat(ours.pairs().stream(), theirs.pairs().stream())
                            .map(Pair::name)
                            .distinct()
                            .flatMap(key -> Stream.ofNullable(merge(
                                            place.isEmpty() ? key : place + ", " + key,
                                            nodes.map(node -> valueOf(node, key)),
                                            decisions))
                                    .map(value -> Node.pair(key, value)))
                            .toList());
        }
        if (present.stream().allMatch(Sequence.class::isInstance)) {
            ThreeWay<List<Node>> items = nodes.map(node -> node == null ? List.of() : ((Sequence) node).items());
            if (items.base().stream()
                    .noneMatch(item ->
                            item instanceof Mapping && !has(items.ours(), item) && !has(items.theirs(), item))) {
                return Node.sequence(((Sequence) present.get(present.size() - 1)).style(), union(items));
            }
        }
        ThreeWay<String> deeds = nodes.map(node -> node == null
                ? "removed it"
                : node instanceof Scalar value ? "set it to " + value.text() : "changed it");
        return nodes.on(decisions.decide(new Conflict("key/" + place, place, deeds.ours(), deeds.theirs())));
    }

    private static List<Node> union(ThreeWay<List<Node>> items) {
        return Stream.concat(
                        items.ours().stream().filter(item -> has(items.theirs(), item) || !has(items.base(), item)),
                        items.theirs().stream().filter(item -> !has(items.ours(), item) && !has(items.base(), item)))
                .toList();
    }

    private static boolean has(List<Node> items, Node item) {
        return items.stream().anyMatch(other -> Node.same(other, item));
    }

    private static boolean same(Node one, Node other) {
        return one == null || other == null ? one == other : Node.same(one, other);
    }

    private static Node valueOf(Node node, String key) {
        return node instanceof Mapping mapping
                ? mapping.pairs().stream()
                        .filter(pair -> key.equals(pair.name()))
                        .map(Pair::value)
                        .findFirst()
                        .orElse(null)
                : null;
    }

    private static Optional<byte[]> spliced(Optional<byte[]> file, Mapping merged) {
        Mapping written = parse(file).orElseThrow();
        return decode(file)
                .map(text -> text.with(YamlSplicer.splice(
                                text.content(), Optional.of(written), written, merged, Set.of(), key -> null))
                        .encode());
    }

    private static Optional<Mapping> parse(Optional<byte[]> file) {
        try {
            return YamlParser.parse(decode(file).orElse(DecodedText.EMPTY).content())
                    .filter(Mapping.class::isInstance)
                    .map(Mapping.class::cast);
        } catch (MalformedTextException notYaml) {
            return Optional.empty();
        }
    }

    private static Optional<DecodedText> decode(Optional<byte[]> file) {
        try {
            return file.isEmpty() ? Optional.empty() : Optional.of(DecodedText.decode(file.get()));
        } catch (MalformedTextException notText) {
            return Optional.empty();
        }
    }
}
