package org.inlay.core.internal.yaml;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Mapping;
import org.inlay.core.yaml.Node.Pair;
import org.inlay.core.yaml.Node.Scalar;
import org.inlay.core.yaml.Node.Sequence;
import org.inlay.core.yaml.Node.Style;

/** Writes new nodes as YAML text. Lines end in a line feed, and the first line of a result is never indented. */
final class YamlWriter {
    private static final int STEP = 2;
    /** Text that needs no quotes, given the further checks in {@link #isPlain}. */
    private static final Pattern PLAIN = Pattern.compile("(?:-?[\\p{L}\\p{N}_(])[\\p{L}\\p{M}\\p{N} _.,@#/()+*'-]*");

    private static final Set<String> NULLS = Set.of("null", "Null", "NULL");

    private YamlWriter() {}

    /** What follows a key at the given indentation: the colon and the value. */
    static String afterKey(Node value, int indent, boolean inFlow) {
        Node node = expand(value);
        if (!inFlow && isBlock(node)) {
            return ":\n" + " ".repeat(indent + STEP) + value(node, indent + STEP, false);
        }
        String text = value(node, indent, inFlow);
        return text.isEmpty() && !inFlow ? ":" : ": " + text;
    }

    static String pair(Pair pair, int indent, boolean inFlow) {
        return scalar(RepeatedKeys.withoutSuffix(pair.name()), inFlow) + afterKey(pair.value(), indent, inFlow);
    }

    static String item(Node item, int indent, boolean inFlow) {
        return inFlow ? value(item, indent, true) : "- " + value(item, indent + STEP, false);
    }

    static String value(Node value, int indent, boolean inFlow) {
        Node node = expand(value);
        if (node instanceof Scalar scalar) {
            return scalar(scalar.text(), inFlow);
        }
        boolean flow = inFlow || !isBlock(node);
        String separator = flow ? ", " : "\n" + " ".repeat(indent);
        if (node instanceof Sequence sequence) {
            String items = sequence.items().stream()
                    .map(item -> item(item, indent, flow))
                    .collect(Collectors.joining(separator));
            return flow ? "[" + items + "]" : items;
        }
        String pairs = ((Mapping) node)
                .pairs().stream().map(pair -> pair(pair, indent, flow)).collect(Collectors.joining(separator));
        return flow ? "{" + pairs + "}" : pairs;
    }

    /** Returns the text as a literal block scalar, or empty if that style cannot represent it. */
    static Optional<String> literal(String text, int indent) {
        String body = text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
        if (body.isEmpty()
                || !body.equals(body.strip())
                || body.codePoints().anyMatch(c -> c != '\n' && needsEscape(c))) {
            return Optional.empty();
        }
        String margin = "\n" + " ".repeat(indent + STEP);
        return Optional.of((text.endsWith("\n") ? "|" : "|-") + margin + body.replace("\n", margin));
    }

    /** Returns the single value of a shorthand mapping, and any other node unchanged. */
    static Node expand(Node node) {
        return node instanceof Mapping mapping && mapping.style() == Style.SHORTHAND
                ? mapping.pairs().get(0).value()
                : node;
    }

    static boolean isBlock(Node node) {
        return node instanceof Sequence sequence
                        && sequence.style() == Style.BLOCK
                        && !sequence.items().isEmpty()
                || node instanceof Mapping mapping
                        && mapping.style() == Style.BLOCK
                        && !mapping.pairs().isEmpty();
    }

    private static String scalar(String text, boolean inFlow) {
        if (text == null) {
            return "";
        }
        if (isPlain(text, inFlow)) {
            return text;
        }
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints()
                .forEach(c -> quoted.append(
                        switch (c) {
                            case '"' -> "\\\"";
                            case '\\' -> "\\\\";
                            case '\n' -> "\\n";
                            case '\t' -> "\\t";
                            default -> needsEscape(c) ? String.format("\\u%04X", c) : Character.toString(c);
                        }));
        return quoted.append('"').toString();
    }

    private static boolean isPlain(String text, boolean inFlow) {
        return (isSimple(text) || PLAIN.matcher(text).matches())
                && !text.endsWith(" ")
                && !text.contains(" #")
                && !NULLS.contains(text)
                && !(inFlow && text.contains(","));
    }

    /** A fast path for nearly all values, far quicker than matching {@link #PLAIN}. */
    private static boolean isSimple(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!(c >= 'a' && c <= 'z'
                    || c >= 'A' && c <= 'Z'
                    || c >= '0' && c <= '9'
                    || c == '_'
                    || i > 0 && " .@/*-".indexOf(c) >= 0)) {
                return false;
            }
        }
        return !text.isEmpty();
    }

    private static boolean needsEscape(int c) {
        return Character.isISOControl(c)
                || c == 0x2028
                || c == 0x2029
                || c == 0xFEFF
                || c == 0xFFFE
                || c == 0xFFFF
                || Character.getType(c) == Character.SURROGATE;
    }
}
