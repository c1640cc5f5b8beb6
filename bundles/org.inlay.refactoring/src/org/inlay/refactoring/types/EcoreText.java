package org.inlay.refactoring.types;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EAnnotation;
import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Refusal;

/**
 * Edits the text of a project's {@code .ecore}, and keeps its comments and layout, which saving it through EMF would
 * not. The file has been loaded, so it is well formed and has no DOCTYPE, and a pattern is enough to find its tags.
 */
final class EcoreText {
    private static final Pattern ATTRIBUTE = Pattern.compile("\\s++([\\w:]++)\\s*+=\\s*+(\"[^\"]*+\"|'[^']*+')");
    private static final Pattern MARKUP =
            Pattern.compile("<!--.*?-->|<\\?.*?\\?>|<(/?)([\\w:]++)((?:" + ATTRIBUTE + ")*+)\\s*+/?>", Pattern.DOTALL);

    /** An element's range, and the range of the attributes in its start tag. */
    private record Tag(int start, int attributesStart, int attributesEnd, int end) {}

    private final Charset charset;
    private final List<EObject> elements = new ArrayList<>();
    private String text;

    EcoreText(EPackage model, byte[] bytes) {
        boolean isWide = (bytes[0] & bytes[1] & 0xFE) == 0xFE;
        charset = isWide
                ? bytes[0] == (byte) 0xFF ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE
                : Charset.forName(((XMLResource) model.eResource()).getEncoding());
        text = new String(bytes, charset);
        Deque<EObject> open = new ArrayDeque<>();
        Set<EObject> seen = new HashSet<>();
        for (Matcher tag = MARKUP.matcher(text); tag.find(); ) {
            if ("/".equals(tag.group(1))) {
                open.pop();
            } else if (tag.group(2) != null) {
                EObject element = open.isEmpty() ? model : nextChild(open.peek(), tag.group(2), seen);
                elements.add(element);
                if (!tag.group().endsWith("/>")) {
                    open.push(element);
                }
            }
        }
    }

    byte[] bytes() {
        return text.getBytes(charset);
    }

    /** Sets an XML attribute of an element, or removes it if the value is null. */
    void set(EObject element, String attribute, String value) {
        change(element, attribute, old -> value == null ? null : escaped(value));
    }

    /** Changes the path after the {@code #} in one of the URIs that an XML attribute lists. */
    void retarget(EObject element, String attribute, int position, String path) {
        change(element, attribute, old -> {
            MatchResult uri =
                    Pattern.compile("\\S*/\\S*").matcher(old).results().toList().get(position);
            return old.substring(0, uri.start() + uri.group().indexOf('#') + 1)
                    + escaped(path)
                    + old.substring(uri.end());
        });
    }

    /** Sets the value of a detail that an element's annotation {@code inlay} has, or removes the detail if the value is empty. */
    void setDetail(EModelElement element, String key, String value) {
        EAnnotation annotation = element.getEAnnotation(ModelAnnotations.SOURCE);
        if (annotation != null && annotation.getDetails().containsKey(key)) {
            EObject detail = (EObject)
                    annotation.getDetails().get(annotation.getDetails().indexOfKey(key));
            if (!value.isEmpty()) {
                set(detail, "value", value);
            } else {
                remove(detail);
                if (annotation.eContents().stream().noneMatch(elements::contains)) {
                    remove(annotation);
                }
            }
        }
    }

    /** Adds a detail to an element's annotation {@code inlay}, and the annotation too if there is none. */
    void addDetail(EModelElement element, String key, String value) {
        EAnnotation annotation = element.getEAnnotation(ModelAnnotations.SOURCE);
        String detail = "<details key=\"" + key + "\" value=\"" + escaped(value) + "\"/>";
        if (annotation == null) {
            addFirst(element, List.of("<eAnnotations source=\"inlay\">", "  " + detail, "</eAnnotations>"), 2);
        } else {
            addFirst(annotation, List.of(detail), 1);
        }
    }

    /** Removes an element with all that it contains, and its lines if nothing else is on them. */
    void remove(EObject element) {
        tagOf(element).ifPresent(tag -> {
            String before = text.substring(0, tag.start());
            String after = text.substring(tag.end());
            Matcher restOfLine = Pattern.compile("[ \\t]*\\r?\\n").matcher(after);
            int lineStart = before.lastIndexOf('\n') + 1;
            text = restOfLine.lookingAt() && before.substring(lineStart).isBlank()
                    ? before.substring(0, lineStart) + after.substring(restOfLine.end())
                    : before + after;
            elements.removeIf(each -> EcoreUtil.isAncestor(element, each));
        });
    }

    private void change(EObject element, String attribute, UnaryOperator<String> change) {
        tagOf(element).ifPresent(tag -> {
            Optional<MatchResult> old = ATTRIBUTE
                    .matcher(text)
                    .region(tag.attributesStart(), tag.attributesEnd())
                    .results()
                    .filter(found -> found.group(1).equals(attribute))
                    .findFirst();
            String value = change.apply(old.map(found -> text.substring(found.start(2) + 1, found.end(2) - 1))
                    .orElse(""));
            if (old.isPresent() && value != null) {
                replace(old.get().start(2) + 1, old.get().end(2) - 1, value);
            } else if (old.isPresent()) {
                replace(old.get().start(), old.get().end(), "");
            } else if (value != null) {
                replace(tag.attributesEnd(), tag.attributesEnd(), " " + attribute + "=\"" + value + "\"");
            }
        });
    }

    private void addFirst(EObject parent, List<String> lines, int elementCount) {
        Tag tag = tagOf(parent).orElseThrow();
        String margin = (text.contains("\r\n") ? "\r\n" : "\n")
                + text.substring(text.lastIndexOf('\n', tag.start()) + 1, tag.start())
                        .replaceAll("\\S.*", "");
        String content = lines.stream().map(line -> margin + "  " + line).collect(Collectors.joining());
        int close = text.indexOf('>', tag.attributesEnd()) + 1;
        String endTag = close == tag.end()
                ? margin + "</" + parent.eContainmentFeature().getName() + ">"
                : "";
        replace(tag.attributesEnd(), close, ">" + content + endTag);
        // The new tags need places in the list, although no object stands for them.
        elements.addAll(elements.indexOf(parent) + 1, Collections.nCopies(elementCount, parent));
    }

    private void replace(int start, int end, String replacement) {
        text = text.substring(0, start) + replacement + text.substring(end);
    }

    /** Finds an element in the text as it is now. Returns empty if it has been removed. */
    private Optional<Tag> tagOf(EObject element) {
        int wanted = elements.indexOf(element);
        Matcher tag = MARKUP.matcher(text);
        for (int index = -1; index < wanted && tag.find(); ) {
            index += "".equals(tag.group(1)) ? 1 : 0;
        }
        if (wanted < 0) {
            return Optional.empty();
        }
        MatchResult start = tag.toMatchResult();
        for (int depth = depthChange(tag); depth > 0 && tag.find(); ) {
            depth += depthChange(tag);
        }
        return Optional.of(new Tag(start.start(), start.start(3), start.end(3), tag.end()));
    }

    private static int depthChange(MatchResult tag) {
        return tag.group(2) == null || tag.group().endsWith("/>")
                ? 0
                : tag.group(1).isEmpty() ? 1 : -1;
    }

    /** A tag is named after the list that holds its object, and the list has the order of the tags. */
    private static EObject nextChild(EObject parent, String list, Set<EObject> seen) {
        return parent.eContents().stream()
                .filter(child -> child.eContainmentFeature().getName().equals(list) && seen.add(child))
                .findFirst()
                .orElseThrow(() -> Refusal.of("an annotation in the metamodel has one key twice; keep one"));
    }

    private String escaped(String value) {
        CharsetEncoder encoder = charset.newEncoder();
        return value.codePoints()
                .mapToObj(c -> c < ' ' || "<>&\"'".indexOf(c) >= 0 || !encoder.canEncode(Character.toString(c))
                        ? "&#" + c + ";"
                        : Character.toString(c))
                .collect(Collectors.joining());
    }
}
