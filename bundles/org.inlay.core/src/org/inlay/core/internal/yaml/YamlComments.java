package org.inlay.core.internal.yaml;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Mapping;
import org.inlay.core.yaml.Node.Sequence;

/** Tracks the comments of a YAML text, and which of them must be put back when an edit overwrites them. */
public final class YamlComments {
    private final String text;
    /** The start offsets of the comments to keep. */
    private final BitSet starts = new BitSet();
    /** The ranges in which a comment is kept even if its entry is deleted. */
    private final BitSet alwaysKept = new BitSet();

    /** @param lastingKeys the top-level keys under which no comment is ever dropped */
    YamlComments(String text, Optional<Node> written, Set<String> lastingKeys) {
        this.text = text;
        if (text.indexOf('#') < 0 || written.isEmpty()) {
            return;
        }
        BitSet scalars = new BitSet();
        markScalars(written.get(), scalars);
        int at = text.indexOf('#');
        while (at >= 0) {
            starts.set(at, !scalars.get(at));
            at = text.indexOf('#', scalars.get(at) ? at + 1 : end(at));
        }
        if (written.get() instanceof Mapping root) {
            root.pairs().stream()
                    .filter(pair -> lastingKeys.stream().anyMatch(pair.name()::equalsIgnoreCase))
                    .forEach(pair -> alwaysKept.set(
                            pair.key().span().start(), end(pair.value().span().end())));
        }
    }

    /** Returns the offset at which each comment of a text starts. */
    public static IntStream offsetsIn(String text) throws MalformedTextException {
        return text.indexOf('#') < 0
                ? IntStream.empty()
                : new YamlComments(text, YamlParser.parse(text), Set.of()).starts.stream();
    }

    /** Drops the comments of a deleted entry, unless the entry is under a key whose comments are always kept. */
    void drop(int start, int end) {
        if (!alwaysKept.get(start)) {
            starts.clear(start, end);
        }
    }

    /** Records that a range is written elsewhere together with its comments, so they need not be put back. */
    void markMoved(int start, int end) {
        starts.clear(start, end);
    }

    /** Returns the comments to keep that start within a range. */
    List<String> startingIn(int start, int end) {
        return starts.get(start, end).stream()
                .mapToObj(offset -> text.substring(start + offset, end(start + offset)))
                .toList();
    }

    private int end(int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return end;
    }

    private static void markScalars(Node node, BitSet scalars) {
        if (node instanceof Sequence sequence) {
            sequence.items().forEach(item -> markScalars(item, scalars));
        } else if (node instanceof Mapping mapping) {
            for (Node.Pair pair : mapping.pairs()) {
                markScalars(pair.key(), scalars);
                markScalars(pair.value(), scalars);
            }
        } else {
            scalars.set(node.span().start(), node.span().end());
        }
    }
}
