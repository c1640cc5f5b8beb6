package org.inlay.core.internal.yaml;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Mapping;
import org.inlay.core.yaml.Node.Sequence;

/** The comments of a text, and which of them must be put back when an edit covers them. */
final class Comments {
    private final String text;
    /** Where each comment starts that is to be kept. */
    private final BitSet starts = new BitSet();
    /** The stretches in which a comment outlasts even its own entry. */
    private final BitSet lasting = new BitSet();

    /** @param lastingKeys the keys of the root under which no comment is ever dropped */
    Comments(String text, Optional<Node> written, Set<String> lastingKeys) {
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
                    .forEach(pair -> lasting.set(
                            pair.key().span().start(), end(pair.value().span().end())));
        }
    }

    /** Lets the comments of a deleted entry go with it. */
    void drop(int start, int end) {
        if (!lasting.get(start)) {
            starts.clear(start, end);
        }
    }

    /** Takes note that a stretch is written elsewhere with its comments. */
    void moved(int start, int end) {
        starts.clear(start, end);
    }

    /** The comments to keep that start within a stretch. */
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
