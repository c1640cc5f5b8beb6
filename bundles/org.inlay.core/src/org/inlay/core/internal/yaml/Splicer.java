package org.inlay.core.internal.yaml;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.internal.yaml.Patch.Extent;
import org.inlay.core.internal.yaml.Patch.Slot;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Mapping;
import org.inlay.core.yaml.Node.Pair;
import org.inlay.core.yaml.Node.Scalar;
import org.inlay.core.yaml.Node.Sequence;
import org.inlay.core.yaml.Node.Span;
import org.inlay.core.yaml.Node.Style;

/**
 * Carries a change of meaning into YAML text, and touches nothing else.
 *
 * <p>It walks three trees together: the text as <em>written</em>, what the model made of it (<em>before</em>), and what
 * the model holds <em>now</em>. Only where the last two differ is the text edited. Comments, spellings, key order and
 * unknown keys are in neither, so they stay.
 */
public final class Splicer {
    private final String text;
    private final Patch patch;

    private Splicer(String text) {
        this.text = text;
        this.patch = new Patch(text);
    }

    /** The text changed to say {@code now} where it said {@code before}. */
    public static String splice(String text, Optional<Node> written, Mapping before, Mapping now) {
        Splicer splicer = new Splicer(text);
        if (written.isEmpty()) {
            String gap = text.isEmpty() || text.endsWith("\n") ? "" : "\n";
            splicer.patch.replace(text.length(), text.length(), gap + YamlWriter.value(now, 0, false) + "\n");
        } else if (!splicer.edit(written.get(), before, now)) {
            splicer.replace(written.get(), now, false);
        }
        return splicer.patch.apply();
    }

    /** Edits within the node. If that cannot be done it changes nothing and says false. */
    private boolean edit(Node written, Node before, Node now) {
        if (Node.same(before, now)) {
            return true;
        }
        if (text.startsWith("*", written.span().start())) {
            return false; // an alias: its content stands elsewhere
        }
        if (written instanceof Mapping mapping) {
            return before instanceof Mapping old && now instanceof Mapping changed && editPairs(mapping, old, changed);
        }
        return written instanceof Sequence sequence
                && YamlWriter.expand(before) instanceof Sequence old
                && YamlWriter.expand(now) instanceof Sequence changed
                && editItems(sequence, old.items(), changed.items());
    }

    private boolean editPairs(Mapping written, Mapping before, Mapping now) {
        List<Pair> pairs = written.pairs();
        List<Slot> slots = new ArrayList<>();
        for (int i = 0; i < pairs.size(); i++) {
            String key = pairs.get(i).name();
            if (match(now, key).isPresent() || match(before, key).isEmpty()) {
                slots.add(Slot.keep(i));
            }
        }
        if (slots.isEmpty()) {
            return false;
        }
        boolean flow = written.style() == Style.FLOW;
        int indent = patch.column(pairs.get(0).key().span().start());
        int position =
                before.pairs().isEmpty() ? slots.size() : 0; // among keys that are all somebody else's, at the end
        for (Pair pair : now.pairs()) {
            Optional<Node> old = before.find(pair.name()).map(Pair::value);
            Optional<Pair> existing = match(written, pair.name());
            if (existing.isPresent()) {
                if (old.isEmpty() || !edit(existing.get().value(), old.get(), pair.value())) {
                    replaceValue(existing.get(), pair.value(), flow);
                }
                position = Math.max(position, slots.indexOf(Slot.keep(pairs.indexOf(existing.get()))) + 1);
            } else if (old.isEmpty() || !Node.same(old.get(), pair.value())) {
                slots.add(position++, Slot.insert(YamlWriter.pair(pair, indent, flow)));
            }
        }
        List<Extent> entries = pairs.stream()
                .map(pair -> new Extent(
                        pair.key().span().start(), pair.value().span().end()))
                .toList();
        patch.rearrange(entries, slots, flow);
        return true;
    }

    /** Readers take a known key in any letter case, so the writer has to find it in any. */
    private static Optional<Pair> match(Mapping mapping, String key) {
        return mapping.find(key)
                .or(() -> mapping.pairs().stream()
                        .filter(pair -> pair.name().equalsIgnoreCase(key))
                        .findFirst());
    }

    private boolean editItems(Sequence written, List<Node> before, List<Node> now) {
        boolean flow = written.style() == Style.FLOW;
        List<Extent> entries =
                written.items().stream().map(item -> extent(item, flow)).toList();
        int[] origins = Alignment.of(before, now);
        if (entries.size() != before.size()
                || entries.stream().anyMatch(entry -> entry.start() < 0)
                || Arrays.stream(origins).allMatch(origin -> origin == Alignment.NEW)) {
            return false;
        }
        List<Integer> left =
                new ArrayList<>(IntStream.range(0, before.size()).boxed().toList());
        left.removeAll(Arrays.stream(origins).boxed().collect(Collectors.toSet()));
        List<Slot> slots = new ArrayList<>();
        for (int i = 0; i < now.size(); i++) {
            Node item = now.get(i);
            if (origins[i] != Alignment.NEW) {
                Node old = written.items().get(origins[i]);
                if (!edit(old, before.get(origins[i]), item)) {
                    replace(old, item, flow);
                }
                slots.add(Slot.keep(origins[i]));
                continue;
            }
            // An item that has only moved takes its own text along.
            Optional<Integer> moved = left.stream()
                    .filter(index -> Node.same(before.get(index), item))
                    .findFirst();
            moved.ifPresent(left::remove);
            slots.add(Slot.insert(moved.map(entries::get)
                    .map(entry -> text.substring(entry.start(), flow ? entry.end() : patch.lineEnd(entry.end())))
                    .orElseGet(() ->
                            YamlWriter.item(item, patch.column(entries.get(0).start()), flow))));
        }
        patch.rearrange(entries, slots, flow);
        return true;
    }

    /** In a block an item starts at its dash; at -1 if a comment hides that. */
    private Extent extent(Node item, boolean flow) {
        int start = item.span().start();
        if (!flow) {
            do {
                start--;
            } while (start > 0 && Character.isWhitespace(text.charAt(start)));
            start = text.charAt(start) == '-' ? start : -1;
        }
        return new Extent(start, item.span().end());
    }

    private void replace(Node written, Node now, boolean inFlow) {
        Span span = written.span();
        String gap = span.start() == span.end() ? " " : "";
        patch.replace(
                span.start(),
                span.end(),
                gap + YamlWriter.value(now, patch.column(span.start()) + gap.length(), inFlow));
    }

    private void replaceValue(Pair written, Node now, boolean inFlow) {
        Span key = written.key().span();
        Span old = written.value().span();
        int indent = patch.column(key.start());
        Node value = YamlWriter.expand(now);
        boolean wasBlockScalar = old.end() > old.start() && "|>".indexOf(text.charAt(old.start())) >= 0;
        Optional<String> literal = wasBlockScalar && value instanceof Scalar scalar && scalar.text() != null
                ? YamlWriter.literal(scalar.text(), indent)
                : Optional.empty();
        if (literal.isPresent()) {
            patch.replace(old.start(), old.end(), literal.get());
        } else if (old.line() == key.line() && old.end() > old.start() && (inFlow || !YamlWriter.isBlock(value))) {
            replace(written.value(), value, inFlow);
        } else {
            patch.replace(key.end(), old.end(), YamlWriter.afterKey(value, indent, inFlow));
        }
    }
}
