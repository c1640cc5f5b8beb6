package org.inlay.refactoring.types;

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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * Edits the text of a project's {@code .ecore}, and keeps its comments and layout, which saving it through EMF would
 * not. An element is found by its position in the loaded model, so swap elements last. An edit to an element that has
 * been removed does nothing.
 */
public final class EcoreText {
    private static final String ATTRIBUTE = "\\s++([\\w:]++)\\s*+=\\s*+(\"[^\"]*+\"|'[^']*+')";
    private static final Pattern ATTRIBUTES = Pattern.compile(ATTRIBUTE);
    private static final Pattern URI = Pattern.compile("\\S*/\\S*");
    private static final Pattern REST_OF_LINE = Pattern.compile("[ \\t]*\\r?\\n");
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
    private final List<EObject> removed = new ArrayList<>();
    private String text;

    public EcoreText(EPackage model, byte[] bytes) {
        if (bytes[0] == (byte) 0xFF || bytes[1] == 0) {
            charset = StandardCharsets.UTF_16LE;
        } else if (bytes[0] == (byte) 0xFE || bytes[0] == 0) {
            charset = StandardCharsets.UTF_16BE;
        } else {
            charset = Charset.forName(((XMLResource) model.eResource()).getEncoding());
        }
        text = new String(bytes, charset);
    }

    public byte[] bytes() {
        return text.getBytes(charset);
    }

    /** Returns an element with no children. Each attribute is given as its name and then its value. */
    public String element(String name, String... attributes) {
        return IntStream.range(0, attributes.length / 2)
                .filter(pair -> attributes[2 * pair + 1] != null)
                .mapToObj(pair -> spell(attributes[2 * pair], attributes[2 * pair + 1]))
                .collect(Collectors.joining("", "<" + name, "/>"));
    }

    /** Sets an XML attribute, or removes it if the value is null. */
    public void set(EObject element, String attribute, String value) {
        if (isPresent(element)) {
            set(tagOf(element), attribute, value);
        }
    }

    /** Changes the path after the {@code #} in one of the URIs that an XML attribute lists. */
    void retarget(EObject element, String attribute, int position, String path) {
        if (isPresent(element)) {
            MatchResult uris = attribute(tagOf(element), attribute).orElseThrow();
            MatchResult uri = URI.matcher(text)
                    .region(uris.start(2) + 1, uris.end(2) - 1)
                    .results()
                    .toList()
                    .get(position);
            replace(uri.start() + uri.group().indexOf('#') + 1, uri.end(), escaped(path, text.charAt(uris.start(2))));
        }
    }

    /** Sets a detail of an element's annotation {@code inlay}, or removes it if the value is empty. */
    public void setDetail(EModelElement element, String key, String value) {
        setDetail(element, ModelAnnotations.SOURCE, key, value);
    }

    /** Sets a detail of an element's annotation, or removes it if the value is empty. */
    public void setDetail(EModelElement element, String source, String key, String value) {
        if (!isPresent(element)) {
            return;
        }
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
    public void append(EObject parent, String xml) {
        Tag tag = tagOf(parent);
        insert(tag, tag.children.size(), xml);
    }

    /** Removes an element with all that it contains, and its lines if nothing else is on them. */
    public void remove(EObject element) {
        if (isPresent(element)) {
            remove(tagOf(element));
            removed.add(element);
        }
    }

    /** Exchanges two siblings, each with the comments above it. */
    public void swap(EObject earlier, EObject later) {
        Tag first = tagOf(earlier);
        Tag second = tagOf(later);
        replace(
                first.lead,
                second.closing.end(),
                text.substring(second.lead, second.closing.end())
                        + text.substring(first.closing.end(), second.lead)
                        + text.substring(first.lead, first.closing.end()));
    }

    private boolean isPresent(EObject element) {
        return !EcoreUtil.isAncestor(removed, element);
    }

    private void set(Tag tag, String attribute, String value) {
        Optional<MatchResult> old = attribute(tag, attribute);
        if (old.isPresent() && value != null) {
            int quote = old.get().start(2);
            replace(quote + 1, old.get().end(2) - 1, escaped(value, text.charAt(quote)));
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
        String before = lineBefore(tag.opening.start());
        Matcher after = REST_OF_LINE.matcher(text).region(tag.closing.end(), text.length());
        if (before.isBlank() && after.lookingAt()) {
            replace(tag.opening.start() - before.length(), after.end(), "");
        } else if (text.startsWith("</", tag.closing.end())) { // the parent's end tag goes back to the line before
            replace(text.substring(0, tag.opening.start()).stripTrailing().length(), tag.closing.end(), "");
        } else {
            replace(tag.opening.start(), tag.closing.end(), "");
        }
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
                .reduce((first, second) -> {
                    throw Refusal.of("an element of the metamodel has the " + attribute + " " + Wording.quote(value)
                            + " twice; keep one");
                });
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
        List<?> siblings = ((List<?>) element.eContainer().eGet(list))
                .stream().filter(sibling -> !removed.contains(sibling)).toList();
        return tagOf(element.eContainer()).children(list.getName()).toList().get(siblings.indexOf(element));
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
        return " " + attribute + "=\"" + escaped(value, '"') + "\"";
    }

    private String escaped(String value, char quote) {
        CharsetEncoder encoder = charset.newEncoder();
        return value.codePoints()
                .mapToObj(
                        c -> c < ' ' || c == '<' || c == '&' || c == quote || !encoder.canEncode(Character.toString(c))
                                ? "&#" + c + ";"
                                : Character.toString(c))
                .collect(Collectors.joining());
    }
}
