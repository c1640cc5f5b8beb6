package org.inlay.core.internal.yaml;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.internal.yaml.TextPatch.Extent;
import org.inlay.core.internal.yaml.TextPatch.Slot;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Mapping;
import org.inlay.core.yaml.Node.Pair;
import org.inlay.core.yaml.Node.Scalar;
import org.inlay.core.yaml.Node.Sequence;
import org.inlay.core.yaml.Node.Span;
import org.inlay.core.yaml.Node.Style;

/**
 * Applies a model's changes to YAML text, and leaves the rest of the text untouched.
 *
 * <p>It walks three trees together: the text as <em>written</em>, the model as it was read (<em>before</em>), and the
 * model as it is <em>now</em>. The text is edited only where the last two differ. Comments, spellings, key order and
 * unknown keys are in neither of those two, so they stay.
 */
public final class YamlSplicer {
    private final String text;
    private final YamlComments comments;
    private final TextPatch patch;

    private final Function<Scalar, String> formerKey;

    private YamlSplicer(String text, YamlComments comments, Function<Scalar, String> formerKey) {
        this.formerKey = formerKey;
        this.text = text;
        this.comments = comments;
        this.patch = new TextPatch(text, comments);
    }

    /**
     * Returns the text, edited to say {@code now} where it said {@code before}.
     *
     * @param lastingKeys the top-level keys under which a comment stays even if its entry is deleted
     * @param formerKey gives the earlier spelling of a key of {@code now} that is known to be renamed, and otherwise
     *     null
     */
    public static String splice(
            String text,
            Optional<Node> written,
            Mapping before,
            Mapping now,
            Set<String> lastingKeys,
            Function<Scalar, String> formerKey) {
        YamlSplicer splicer = new YamlSplicer(text, new YamlComments(text, written, lastingKeys), formerKey);
        if (written.isEmpty()) {
            String gap = text.isEmpty() || text.endsWith("\n") ? "" : "\n";
            splicer.patch.replace(text.length(), text.length(), gap + YamlWriter.value(now, 0, false) + "\n");
        } else if (!splicer.edit(
                RepeatedKeys.numbered(written.get()), RepeatedKeys.numbered(before), RepeatedKeys.numbered(now))) {
            splicer.replace(written.get(), now, false);
        }
        return splicer.patch.apply();
    }

    /** Returns a text in which some of its scalars are spelt differently. */
    public static String respelt(String text, Map<Scalar, String> spellings) {
        SortedMap<Integer, Scalar> byStart = new TreeMap<>();
        spellings.keySet().forEach(scalar -> byStart.put(scalar.span().start(), scalar));
        StringBuilder result = new StringBuilder();
        int position = 0;
        for (Scalar scalar : byStart.values()) {
            Span span = scalar.span();
            String old = text.substring(span.start(), span.end());
            String written = YamlWriter.value(Node.scalar(spellings.get(scalar)), 0, true);
            int at = old.lastIndexOf(scalar.text());
            boolean keepsQuotes = at >= 0 && !old.startsWith("*") && written.matches("[^\"']*");
            result.append(text, position, span.start())
                    .append(
                            keepsQuotes
                                    ? old.substring(0, at)
                                            + written
                                            + old.substring(at + scalar.text().length())
                                    : written);
            position = span.end();
        }
        return result.append(text, position, text.length()).toString();
    }

    /** Edits within the node. Returns false, and changes nothing, if the node must be replaced as a whole. */
    private boolean edit(Node written, Node before, Node now) {
        if (Node.same(before, now)) {
            return true;
        }
        if (text.startsWith("*", written.span().start())) {
            return false; // an alias: its content is written elsewhere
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
        MappingKeyIndex inText = new MappingKeyIndex(written);
        MappingKeyIndex inBefore = new MappingKeyIndex(before);
        Map<String, String> formerKeys = formerKeys(before, now);
        MappingKeyIndex inNow = new MappingKeyIndex(Node.mapping(
                now.style(),
                now.pairs().stream()
                        .map(pair -> Node.pair(formerKeys.getOrDefault(pair.name(), pair.name()), pair.value()))
                        .toList()));
        List<Integer> kept = IntStream.range(0, pairs.size())
                .boxed()
                .filter(i -> inNow.find(pairs.get(i).name()).isPresent()
                        || inBefore.find(pairs.get(i).name()).isEmpty())
                .toList();
        if (kept.isEmpty()) {
            return false;
        }
        boolean flow = written.style() == Style.FLOW;
        int indent = patch.column(pairs.get(0).key().span().start());
        // New pairs, by the index of the written pair that they follow. If no written key is the model's, they go last.
        Map<Integer, List<Slot>> inserted = new HashMap<>();
        int last = before.pairs().isEmpty() ? pairs.size() - 1 : -1;
        for (Pair pair : now.pairs()) {
            String key = formerKeys.getOrDefault(pair.name(), pair.name());
            Optional<Node> old = inBefore.exactly(key).map(before.pairs()::get).map(Pair::value);
            Optional<Integer> place = inText.find(key);
            if (place.isPresent()) {
                Pair existing = pairs.get(place.get());
                if (!key.equals(pair.name())) {
                    replace(existing.key(), Node.scalar(RepeatedKeys.withoutSuffix(pair.name())), flow);
                }
                if (old.isEmpty() || !edit(existing.value(), old.get(), pair.value())) {
                    replaceValue(existing, pair.value(), flow);
                }
                last = Math.max(last, place.get());
            } else if (old.isEmpty() || !key.equals(pair.name()) || !Node.same(old.get(), pair.value())) {
                inserted.computeIfAbsent(last, after -> new ArrayList<>())
                        .add(Slot.insert(YamlWriter.pair(pair, indent, flow)));
            }
        }
        List<Slot> slots = new ArrayList<>(inserted.getOrDefault(-1, List.of()));
        for (int i : kept) {
            slots.add(Slot.keep(i));
            slots.addAll(inserted.getOrDefault(i, List.of()));
        }
        List<Extent> entries = pairs.stream()
                .map(pair -> new Extent(
                        pair.key().span().start(), pair.value().span().end()))
                .toList();
        patch.rearrange(entries, slots, flow);
        return true;
    }

    /**
     * Finds the renamed keys, whose entries keep their place and their comments. Besides those that the model knows of,
     * a new entry counts if it has the position and the inner keys of a removed one.
     */
    private Map<String, String> formerKeys(Mapping before, Mapping now) {
        Map<String, String> former = new HashMap<>();
        MappingKeyIndex inBefore = new MappingKeyIndex(before);
        MappingKeyIndex inNow = new MappingKeyIndex(now);
        for (int i = 0; i < now.pairs().size(); i++) {
            Pair pair = now.pairs().get(i);
            String old = formerKey.apply(pair.key());
            if (old != null
                    && inBefore.exactly(old).isPresent()
                    && inNow.find(old).orElse(i) == i
                    && !former.containsValue(old)) {
                former.put(pair.name(), old);
            }
        }
        if (before.pairs().size() == now.pairs().size()) {
            for (int i = 0; i < now.pairs().size(); i++) {
                Pair old = before.pairs().get(i);
                Pair pair = now.pairs().get(i);
                if (!former.containsKey(pair.name())
                        && inNow.exactly(old.name()).isEmpty()
                        && !former.containsValue(old.name())
                        && inBefore.exactly(pair.name()).isEmpty()
                        && !keysOf(old.value()).isEmpty()
                        && keysOf(old.value()).equals(keysOf(pair.value()))) {
                    former.put(pair.name(), old.name());
                }
            }
        }
        return former;
    }

    private static List<String> keysOf(Node node) {
        return node instanceof Mapping mapping
                ? mapping.pairs().stream().map(Pair::name).toList()
                : List.of();
    }

    private boolean editItems(Sequence written, List<Node> meant, List<Node> now) {
        // If the model has merged or split items, the new items must be matched with the items as written.
        List<Node> before = meant.size() == written.items().size() ? meant : written.items();
        boolean flow = written.style() == Style.FLOW;
        List<Extent> entries =
                written.items().stream().map(item -> extent(item, flow)).toList();
        int[] origins = ListAlignment.of(before, now);
        if (entries.stream().anyMatch(entry -> entry.start() < 0)
                || Arrays.stream(origins).allMatch(origin -> origin == ListAlignment.NEW)) {
            return false;
        }
        List<Integer> left =
                new ArrayList<>(IntStream.range(0, before.size()).boxed().toList());
        left.removeAll(Arrays.stream(origins).boxed().collect(Collectors.toSet()));
        List<Slot> slots = new ArrayList<>();
        for (int i = 0; i < now.size(); i++) {
            Node item = now.get(i);
            if (origins[i] != ListAlignment.NEW) {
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
                    .map(entry -> move(entry.start(), flow ? entry.end() : patch.lineEnd(entry.end())))
                    .orElseGet(() ->
                            YamlWriter.item(item, patch.column(entries.get(0).start()), flow))));
        }
        patch.rearrange(entries, slots, flow);
        return true;
    }

    private String move(int start, int end) {
        comments.markMoved(start, end);
        return text.substring(start, end);
    }

    /**
     * Returns an item's range. In block style it starts at the dash, or at -1 if a comment lies between dash and item.
     */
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
