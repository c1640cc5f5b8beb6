package org.inlay.core.internal.yaml;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Mapping;
import org.inlay.core.yaml.Node.Sequence;

/**
 * Distinguishes the pairs of a mapping that share a key, as can happen after a merge. All but the last get a suffix
 * that valid YAML cannot contain. The suffix is removed when the key is written.
 */
final class RepeatedKeys {
    private static final String MARK = "\uFFFF#";

    private RepeatedKeys() {}

    /** The tree with distinct keys in each mapping. */
    static Node numbered(Node node) {
        if (node instanceof Sequence sequence) {
            return new Sequence(
                    sequence.items().stream().map(RepeatedKeys::numbered).toList(), sequence.style(), sequence.span());
        }
        if (!(node instanceof Mapping mapping)) {
            return node;
        }
        Map<String, Integer> seen = new HashMap<>();
        Node.Pair[] pairs = new Node.Pair[mapping.pairs().size()];
        for (int i = pairs.length - 1; i >= 0; i--) {
            Node.Pair pair = mapping.pairs().get(i);
            int count = seen.merge(pair.name(), 1, Integer::sum);
            pairs[i] = new Node.Pair(
                    count == 1
                            ? pair.key()
                            : new Node.Scalar(
                                    pair.name() + MARK + count, pair.key().span()),
                    numbered(pair.value()));
        }
        return new Mapping(List.of(pairs), mapping.style(), mapping.span());
    }

    /** Returns a key without its suffix. */
    static String withoutSuffix(String key) {
        return key == null || !key.contains(MARK) ? key : key.substring(0, key.lastIndexOf(MARK));
    }
}
