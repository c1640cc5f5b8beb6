package org.inlay.core.internal.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.inlay.core.problems.Wording;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Mapping;
import org.inlay.core.yaml.Node.Pair;
import org.inlay.core.yaml.Node.Scalar;
import org.inlay.core.yaml.Node.Sequence;
import org.inlay.core.yaml.Node.Span;
import org.inlay.core.yaml.Node.Style;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.scanner.ScannerImpl;

/** Turns SnakeYAML's events into nodes that know their exact spans. No tag is resolved and no object constructed. */
public final class YamlParser {
    private static final int MAX_CHARACTERS = 32 << 20;
    private static final int MAX_DEPTH = 50;
    /** The most nodes that aliases may add to a document, however they nest. */
    private static final int MAX_ALIASED = 100_000;

    private static final String RULE = "yaml-syntax";

    private record Anchor(Node node, int size) {}

    private final String text;
    private final Parser events;
    private final Map<String, Anchor> anchors = new HashMap<>();

    /** Interns scalar values, so that equal strings share memory. */
    private final Map<String, String> texts = new HashMap<>();

    private int nodes;
    private int aliased;

    private YamlParser(String text) {
        this.text = text;
        this.events =
                new ParserImpl(new LookaheadScanner(new ScannerImpl(new WholeTextReader(text), new LoaderOptions())));
    }

    /** The one document in the text, or nothing if there are only comments. */
    public static Optional<Node> parse(String text) throws MalformedTextException {
        if (text.length() > MAX_CHARACTERS && text.codePointCount(0, text.length()) > MAX_CHARACTERS) {
            throw new MalformedTextException(
                    RULE, 1, 1, "a document can have at most " + MAX_CHARACTERS + " characters");
        }
        try {
            return new YamlParser(text).document();
        } catch (MarkedYAMLException e) {
            int hardSpace = text.indexOf(":\u00A0");
            if (hardSpace >= 0 && hardSpace <= e.getProblemMark().getIndex()) {
                throw MalformedTextException.after(
                        text.substring(0, hardSpace + 1),
                        RULE,
                        "not valid YAML: a no-break space follows this colon; type an ordinary one");
            }
            // An unclosed bracket or quote is noticed at the end of the file, but is best shown where it opens.
            boolean atEnd = e.getProblemMark().getIndex() >= text.length();
            Mark mark = atEnd && e.getContextMark() != null ? e.getContextMark() : e.getProblemMark();
            throw malformed(mark, "not valid YAML: " + explain(e));
        } catch (ReaderException e) {
            throw MalformedTextException.after(
                    text.substring(0, e.getPosition()),
                    RULE,
                    String.format("not valid YAML: the character U+%04X is not allowed", e.getCodePoint()));
        } catch (YAMLException e) {
            throw new MalformedTextException(RULE, 1, 1, "not valid YAML: " + e.getMessage());
        }
    }

    private static String explain(MarkedYAMLException e) {
        if (e.getProblem().contains("(TAB)")) {
            return "a tab cannot be used here; use spaces";
        }
        if (e.getProblem().startsWith("found character '`'")) {
            return "a backtick cannot start a line or a value; remove the code fence, or put the value in quotes";
        }
        if (e.getProblem().contains("mapping values are not allowed")) {
            return "a second colon is not allowed here; check the indentation, or put the value in quotes";
        }
        if (e.getProblem().matches(".*(<stream end>|end of stream).*")) {
            return "the file ends before a bracket or a quote is closed";
        }
        // SnakeYAML follows YAML 1.1, in which a question mark ends an unquoted text between brackets.
        if (e.getProblem().matches(".*but (got \\?|found '\\?')")) {
            return "between brackets, a text with a question mark needs quotes; put the value in quotes";
        }
        if (e.getProblem().startsWith("expected ',' or") && e.getContextMark() != null) {
            return "a comma is missing, or the bracket on line "
                    + (e.getContextMark().getLine() + 1) + " is not closed";
        }
        if (e.getProblem().startsWith("expected <block end>")) {
            return "this does not line up with the lines above; check the indentation";
        }
        return e.getProblem() + (e.getContext() == null ? "" : " (" + e.getContext() + ")");
    }

    private Optional<Node> document() throws MalformedTextException {
        events.getEvent();
        if (events.getEvent().is(Event.ID.StreamEnd)) {
            return Optional.empty();
        }
        Node root = node(0);
        events.getEvent();
        if (!events.checkEvent(Event.ID.StreamEnd)) {
            throw malformed(events.peekEvent().getStartMark(), "a second YAML document starts here; a file holds one");
        }
        return root.isLeftOut() ? Optional.empty() : Optional.of(root);
    }

    private Node node(int depth) throws MalformedTextException {
        NodeEvent event = (NodeEvent) events.getEvent();
        if (depth > MAX_DEPTH) {
            throw malformed(event.getStartMark(), "values are nested more than " + MAX_DEPTH + " deep");
        }
        if (event instanceof AliasEvent) {
            return alias(event);
        }
        int before = nodes++;
        Node node =
                event instanceof ScalarEvent scalar ? scalar(scalar) : collection((CollectionStartEvent) event, depth);
        if (event.getAnchor() != null) {
            anchors.put(event.getAnchor(), new Anchor(node, nodes - before));
        }
        return node;
    }

    private Scalar scalar(ScalarEvent event) {
        int start = event.getStartMark().getIndex();
        int end = event.getEndMark().getIndex();
        while (end > start && Character.isWhitespace(text.charAt(end - 1))) {
            end--; // a block scalar's mark lies past its line breaks
        }
        boolean leftOut = event.isPlain() && event.getValue().isEmpty();
        return new Scalar(leftOut ? null : texts.computeIfAbsent(event.getValue(), first -> first), span(event, end));
    }

    private Node collection(CollectionStartEvent start, int depth) throws MalformedTextException {
        List<Node> children = new ArrayList<>();
        while (!events.checkEvent(Event.ID.SequenceEnd) && !events.checkEvent(Event.ID.MappingEnd)) {
            children.add(node(depth + 1));
        }
        Event end = events.getEvent();
        Style style = start.isFlow() ? Style.FLOW : Style.BLOCK;
        // SnakeYAML ends a block where the next token begins, so use the end of the last child.
        Span span = span(
                start,
                start.isFlow()
                        ? end.getEndMark().getIndex()
                        : children.get(children.size() - 1).span().end());
        if (end.is(Event.ID.SequenceEnd)) {
            return new Sequence(children, style, span);
        }
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < children.size(); i += 2) {
            if (!(children.get(i) instanceof Scalar key) || key.text() == null) {
                Span at = children.get(i).span();
                throw new MalformedTextException(RULE, at.line(), at.column(), "a key must be plain text");
            }
            pairs.add(new Pair(key, children.get(i + 1)));
        }
        return new Mapping(pairs, style, span);
    }

    /** The anchored node's content, at the alias's own span. */
    private Node alias(NodeEvent event) throws MalformedTextException {
        Anchor anchor = anchors.get(event.getAnchor());
        if (anchor == null) {
            throw malformed(
                    event.getStartMark(),
                    "no anchor is named " + Wording.quote(event.getAnchor()) + "; quote text that starts with *");
        }
        nodes += anchor.size();
        aliased += anchor.size();
        if (aliased > MAX_ALIASED) {
            throw malformed(event.getStartMark(), "aliases expand to more than " + MAX_ALIASED + " values");
        }
        Span span = span(event, event.getEndMark().getIndex());
        if (anchor.node() instanceof Sequence sequence) {
            return new Sequence(sequence.items(), sequence.style(), span);
        }
        if (anchor.node() instanceof Mapping mapping) {
            return new Mapping(mapping.pairs(), mapping.style(), span);
        }
        return new Scalar(((Scalar) anchor.node()).text(), span);
    }

    private Span span(Event event, int end) {
        Mark mark = event.getStartMark();
        return new Span(mark.getIndex(), end, mark.getLine() + 1, mark.getColumn() + 1);
    }

    private static MalformedTextException malformed(Mark mark, String message) {
        return new MalformedTextException(RULE, mark.getLine() + 1, mark.getColumn() + 1, message);
    }
}
