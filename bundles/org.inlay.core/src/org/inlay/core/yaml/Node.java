package org.inlay.core.yaml;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** A piece of YAML. Scalars are always text: the metamodel decides what they mean. */
public sealed interface Node {
    /** Returns the node's position in its file. */
    Span span();

    /** Whether the node stands for a value that is left out, as after a key alone. */
    default boolean isLeftOut() {
        return this instanceof Scalar scalar && scalar.text() == null;
    }

    /** How a collection is written. */
    enum Style {
        /** An entry on each line. */
        BLOCK,
        /** All on one line, in brackets. */
        FLOW,
        /** A mapping of one pair, for which the value alone may stand. */
        SHORTHAND
    }

    /**
     * A range of text.
     *
     * @param start the offset of the first character
     * @param end the offset after the last character
     * @param line the line of the first character, counted from 1
     * @param column the column of the first character, counted from 1
     */
    record Span(int start, int end, int line, int column) {
        /** The span of a node that was made rather than parsed. */
        public static final Span NOWHERE = new Span(0, 0, 1, 1);
    }

    /** Text, or null where a value is left out. */
    record Scalar(String text, Span span) implements Node {}

    /** A list. */
    record Sequence(List<Node> items, Style style, Span span) implements Node {}

    /** A key with its value. */
    record Pair(Scalar key, Node value) {
        public String name() {
            return key.text();
        }
    }

    /** Keys with values, in order. */
    record Mapping(List<Pair> pairs, Style style, Span span) implements Node {
        /** The last pair with this key. */
        public Optional<Pair> find(String name) {
            for (int i = pairs.size() - 1; i >= 0; i--) {
                if (pairs.get(i).name().equals(name)) {
                    return Optional.of(pairs.get(i));
                }
            }
            return Optional.empty();
        }
    }

    static Scalar scalar(Object value) {
        return new Scalar(value == null ? null : value.toString(), Span.NOWHERE);
    }

    static Pair pair(Object key, Node value) {
        return new Pair(scalar(key), value);
    }

    static Sequence sequence(Style style, List<Node> items) {
        return new Sequence(items, style, Span.NOWHERE);
    }

    static Mapping mapping(Style style, List<Pair> pairs) {
        return new Mapping(pairs, style, Span.NOWHERE);
    }

    /**
     * Whether two nodes have the same content, ignoring style, position and the order of keys. The values of a repeated
     * key must be in the same order.
     */
    static boolean same(Node one, Node other) {
        if (one instanceof Scalar a && other instanceof Scalar b) {
            return Objects.equals(a.text(), b.text());
        }
        if (one instanceof Sequence a && other instanceof Sequence b) {
            return a.items().size() == b.items().size()
                    && IntStream.range(0, a.items().size())
                            .allMatch(i -> same(a.items().get(i), b.items().get(i)));
        }
        return one instanceof Mapping a
                && other instanceof Mapping b
                && a.pairs().size() == b.pairs().size()
                && samePairs(a.pairs(), b.pairs());
    }

    private static boolean samePairs(List<Pair> one, List<Pair> other) {
        for (int i = 0; i < one.size(); i++) {
            if (!Objects.equals(one.get(i).name(), other.get(i).name())) {
                List<Pair> rest = sortedByName(one.subList(i, one.size()));
                List<Pair> otherRest = sortedByName(other.subList(i, other.size()));
                return IntStream.range(0, rest.size())
                        .allMatch(at -> Objects.equals(
                                        rest.get(at).name(), otherRest.get(at).name())
                                && same(rest.get(at).value(), otherRest.get(at).value()));
            }
            if (!same(one.get(i).value(), other.get(i).value())) {
                return false;
            }
        }
        return true;
    }

    private static List<Pair> sortedByName(List<Pair> pairs) {
        return pairs.stream()
                .sorted(Comparator.comparing(Pair::name, Comparator.nullsFirst(Comparator.naturalOrder())))
                .toList();
    }
}
