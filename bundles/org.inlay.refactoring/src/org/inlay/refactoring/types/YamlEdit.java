package org.inlay.refactoring.types;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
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
import org.inlay.core.yaml.Node.Style;

/**
 * Collects edits to single nodes of a YAML file, and applies them with the rest of the text untouched. Nodes are told
 * apart by identity.
 */
final class YamlEdit {
    private final DecodedText text;
    private final Node root;
    private final Map<Node, Node> parents = new IdentityHashMap<>();
    private final Map<Scalar, String> spellings = new IdentityHashMap<>();
    private final Map<Node, UnaryOperator<Node>> replacements = new IdentityHashMap<>();
    private final Set<Node> removed = Collections.newSetFromMap(new IdentityHashMap<>());

    YamlEdit(byte[] bytes) throws MalformedTextException {
        text = DecodedText.decode(bytes);
        // The copy gives the content of each alias nodes of its own.
        root = copy(parse(text.content()), false);
        link(root);
    }

    /** The file's content, which is an empty mapping if it has only comments. */
    Node root() {
        return root;
    }

    /** Returns the list or mapping that holds an item, a key or a value. */
    Optional<Node> parentOf(Node node) {
        return Optional.ofNullable(parents.get(node));
    }

    /** Returns the pair whose key or value a node is. */
    Optional<Pair> pairOf(Node node) {
        return parents.get(node) instanceof Mapping mapping
                ? mapping.pairs().stream()
                        .filter(pair -> pair.key() == node || pair.value() == node)
                        .findFirst()
                : Optional.empty();
    }

    /** Gives a key or a value another text, in its place and with its quotes. */
    void respell(Scalar scalar, String spelling) {
        if (!spelling.equals(scalar.text())) {
            spellings.put(scalar, spelling);
        }
    }

    /** Replaces a value or an item. The function gets the node with all earlier edits in it. */
    void replace(Node node, UnaryOperator<Node> change) {
        replacements.merge(node, change, (first, next) -> old -> next.apply(first.apply(old)));
    }

    /** Removes an item, or the pair whose key or value the node is. */
    void remove(Node node) {
        removed.add(node);
    }

    /**
     * Returns the edited file, or empty if an edit would also reach another value, through an anchor that they share.
     */
    Optional<byte[]> result() {
        try {
            String content = YamlSplicer.respelt(text.content(), spellings);
            Node wanted = copy(root, true);
            if (copy(root, false) instanceof Mapping before
                    && wanted instanceof Mapping now
                    && !Node.same(before, now)) {
                content = YamlSplicer.splice(content, YamlParser.parse(content), before, now, Set.of(), key -> null);
            }
            return content.equals(text.content()) || Node.same(parse(content), wanted)
                    ? Optional.of(text.with(content).encode())
                    : Optional.empty();
        } catch (MalformedTextException anchorRemoved) {
            return Optional.empty();
        }
    }

    private static Node parse(String content) throws MalformedTextException {
        return YamlParser.parse(content).orElseGet(() -> Node.mapping(Style.BLOCK, List.of()));
    }

    private void link(Node parent) {
        Stream<Node> children = parent instanceof Mapping mapping
                ? mapping.pairs().stream().flatMap(pair -> Stream.of(pair.key(), pair.value()))
                : parent instanceof Sequence sequence ? sequence.items().stream() : Stream.empty();
        children.forEach(child -> {
            parents.put(child, parent);
            link(child);
        });
    }

    /** Copies a tree with its new spellings and, if asked, with its replacements and removals. */
    private Node copy(Node node, boolean reshapes) {
        Predicate<Node> stays = child -> !reshapes || !removed.contains(child);
        Node copy;
        if (node instanceof Mapping mapping) {
            copy = new Mapping(
                    mapping.pairs().stream()
                            .filter(pair -> stays.test(pair.key()) && stays.test(pair.value()))
                            .map(pair -> new Pair((Scalar) copy(pair.key(), false), copy(pair.value(), reshapes)))
                            .toList(),
                    mapping.style(),
                    node.span());
        } else if (node instanceof Sequence sequence) {
            copy = new Sequence(
                    sequence.items().stream()
                            .filter(stays)
                            .map(item -> copy(item, reshapes))
                            .toList(),
                    sequence.style(),
                    node.span());
        } else {
            copy = new Scalar(spellings.getOrDefault(node, ((Scalar) node).text()), node.span());
        }
        return reshapes
                ? replacements.getOrDefault(node, UnaryOperator.identity()).apply(copy)
                : copy;
    }
}
