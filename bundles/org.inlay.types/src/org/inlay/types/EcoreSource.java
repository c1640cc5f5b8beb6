package org.inlay.types;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.xmi.XMLResource;

/**
 * The XML of a metamodel that has been loaded, for edits that keep its comments and layout. An element is found by its
 * position in the loaded model, so remove or move elements last.
 */
final class EcoreSource {
    private static final String ATTRIBUTE = "\\s++([\\w:]++)\\s*+=\\s*+(\"[^\"]*+\"|'[^']*+')";
    private static final Pattern ATTRIBUTES = Pattern.compile(ATTRIBUTE);
    private static final Pattern MARKUP =
            Pattern.compile("<!--.*?-->|<\\?.*?\\?>|<(/?)([\\w:]++)((?:" + ATTRIBUTE + ")*+)\\s*+/?>", Pattern.DOTALL);

    /** An element of the text as it is now. */
    private static final class Tag {
        final List<Tag> children = new ArrayList<>();
        MatchResult opening;
        MatchResult closing;

        /** Where the element starts, with the comments on the lines above it. */
        int lead;

        Stream<Tag> children(String name) {
            return children.stream().filter(child -> child.opening.group(2).equals(name));
        }
    }

    private final Charset charset;
    private String text;

    EcoreSource(EPackage model, byte[] bytes) {
        if (bytes[0] == (byte) 0xFF || bytes[1] == 0) {
            charset = StandardCharsets.UTF_16LE;
        } else if (bytes[0] == (byte) 0xFE || bytes[0] == 0) {
            charset = StandardCharsets.UTF_16BE;
        } else {
            charset = Charset.forName(((XMLResource) model.eResource()).getEncoding());
        }
        text = new String(bytes, charset);
    }

    byte[] bytes() {
        return text.getBytes(charset);
    }

    /** Returns an element with no children. Each attribute is given as its name and then its value. */
    String element(String name, String... attributes) {
        return IntStream.range(0, attributes.length / 2)
                .filter(pair -> attributes[2 * pair + 1] != null)
                .mapToObj(pair -> spell(attributes[2 * pair], attributes[2 * pair + 1]))
                .collect(Collectors.joining("", "<" + name, "/>"));
    }

    /** Sets an XML attribute, or removes it if the value is null. */
    void set(EObject element, String attribute, String value) {
        set(tagOf(element), attribute, value);
    }

    /** Sets a detail of an element's annotation, or removes it if the value is empty. */
    void setDetail(EModelElement element, String source, String key, String value) {
        Supplier<Optional<Tag>> annotation = () -> withValue(tagOf(element).children("eAnnotations"), "source", source);
        Optional<Tag> detail = annotation.get().flatMap(found -> withValue(found.children("details"), "key", key));
        if (value.isEmpty()) {
            detail.ifPresent(found -> remove(
                    annotation.get().filter(all -> all.children.size() == 1).orElse(found)));
        } else if (detail.isPresent()) {
            set(detail.get(), "value", value);
        } else {
            if (annotation.get().isEmpty()) {
                insert(tagOf(element), 0, element("eAnnotations", "source", source));
            }
            Tag parent = annotation.get().orElseThrow();
            insert(parent, parent.children.size(), element("details", "key", key, "value", value));
        }
    }

    /** Adds an element, which may have several lines, as the last child of another. */
    void append(EObject parent, String xml) {
        Tag tag = tagOf(parent);
        insert(tag, tag.children.size(), xml);
    }

    void remove(EObject element) {
        remove(tagOf(element));
    }

    /** Exchanges two siblings, each with the comments above it. */
    void swap(EObject earlier, EObject later) {
        Tag first = tagOf(earlier);
        Tag second = tagOf(later);
        replace(
                first.lead,
                second.closing.end(),
                text.substring(second.lead, second.closing.end())
                        + text.substring(first.closing.end(), second.lead)
                        + text.substring(first.lead, first.closing.end()));
    }

    private void set(Tag tag, String attribute, String value) {
        Optional<MatchResult> old = attribute(tag, attribute);
        if (old.isPresent() && value != null) {
            replace(old.get().start(2), old.get().end(2), quoted(value));
        } else if (old.isPresent()) {
            replace(old.get().start(), old.get().end(), "");
        } else if (value != null) {
            replace(tag.opening.end(3), tag.opening.end(3), spell(attribute, value));
        }
    }

    private void insert(Tag parent, int position, String xml) {
        String before = lineBefore(parent.opening.start());
        String newLine = (text.contains("\r\n") ? "\r\n" : "\n") + (before.isBlank() ? before : "");
        String lines = ("\n" + xml).replace("\n", newLine + "  ");
        if (parent.closing == parent.opening) {
            replace(
                    parent.opening.end(3),
                    parent.opening.end(),
                    ">" + lines + newLine + "</" + parent.opening.group(2) + ">");
        } else {
            int at = position == 0
                    ? parent.opening.end()
                    : text.substring(0, parent.closing.start()).stripTrailing().length();
            replace(at, at, lines);
        }
    }

    private void remove(Tag tag) {
        replace(text.substring(0, tag.opening.start()).stripTrailing().length(), tag.closing.end(), "");
    }

    private void replace(int start, int end, String replacement) {
        text = text.substring(0, start) + replacement + text.substring(end);
    }

    private String lineBefore(int offset) {
        return text.substring(text.lastIndexOf('\n', offset) + 1, offset);
    }

    private Optional<Tag> withValue(Stream<Tag> tags, String attribute, String value) {
        return tags.filter(tag -> attribute(tag, attribute)
                        .filter(found -> text.substring(found.start(2) + 1, found.end(2) - 1)
                                .equals(value))
                        .isPresent())
                .findFirst();
    }

    private Optional<MatchResult> attribute(Tag tag, String name) {
        return ATTRIBUTES
                .matcher(text)
                .region(tag.opening.start(3), tag.opening.end(3))
                .results()
                .filter(found -> found.group(1).equals(name))
                .findFirst();
    }

    /** A tag is named after the list that holds its object, and the list has the order of the tags. */
    private Tag tagOf(EObject element) {
        if (element.eContainer() == null) {
            return parse();
        }
        EReference list = element.eContainmentFeature();
        return tagOf(element.eContainer())
                .children(list.getName())
                .toList()
                .get(((List<?>) element.eContainer().eGet(list)).indexOf(element));
    }

    /** The text has been loaded, so it is well formed and has no DOCTYPE, and a pattern is enough to find its tags. */
    private Tag parse() {
        Deque<Tag> open = new ArrayDeque<>(List.of(new Tag()));
        int comment = -1;
        for (MatchResult markup : MARKUP.matcher(text).results().toList()) {
            if (markup.group(2) == null) {
                comment = comment < 0 && lineBefore(markup.start()).isBlank() ? markup.start() : comment;
                continue;
            }
            if (markup.group(1).isEmpty()) {
                Tag tag = new Tag();
                tag.opening = markup;
                tag.lead = comment < 0 ? markup.start() : comment;
                open.peek().children.add(tag);
                open.push(tag);
            }
            if (!markup.group(1).isEmpty() || markup.group().endsWith("/>")) {
                open.pop().closing = markup;
            }
            comment = -1;
        }
        return open.peek().children.get(0);
    }

    private String spell(String attribute, String value) {
        return " " + attribute + "=" + quoted(value);
    }

    private String quoted(String value) {
        CharsetEncoder encoder = charset.newEncoder();
        return value.codePoints()
                .mapToObj(c -> c < ' ' || "<&\"".indexOf(c) >= 0 || !encoder.canEncode(Character.toString(c))
                        ? "&#" + c + ";"
                        : Character.toString(c))
                .collect(Collectors.joining("", "\"", "\""));
    }
}
