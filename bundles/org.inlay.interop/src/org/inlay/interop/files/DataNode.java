package org.inlay.interop.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * A JSON value, or an XML element or attribute, so that one reader serves both syntaxes. Names match in any letter
 * case, and a number may be quoted. A JSON list of numbers becomes one comma-separated text, as in Tiled's XML.
 *
 * @param name empty for an item of a list
 */
public record DataNode(Path file, int line, String name, String text, List<DataNode> children, Kind kind) {
    /** How a value is written in JSON. Everything in XML is text. */
    public enum Kind {
        TEXT,
        NUMBER,
        FLAG,
        LIST,
        OBJECT,
        /** Only {@link ImportSource#readDataWithNulls} keeps a null, and only in a list. */
        NULL
    }

    public DataNode(Path file, int line, String name, String text, List<DataNode> children) {
        this(file, line, name, text, children, Kind.TEXT);
    }

    public Optional<DataNode> find(String key) {
        return children.stream()
                .filter(child -> child.name.equalsIgnoreCase(key))
                .findFirst();
    }

    /** @throws Refusal if there is no child with that name */
    public DataNode get(String key) {
        return find(key).orElseThrow(() -> refusal(Wording.quote(key) + " is missing"));
    }

    /** Returns the children of the named child, or an empty list if it is absent. */
    public List<DataNode> childrenOf(String key) {
        return find(key).map(DataNode::children).orElse(List.of());
    }

    /** Returns the items of the JSON list named {@code list}, or the XML elements named {@code element}. */
    public List<DataNode> items(String list, String element) {
        return Stream.concat(
                        childrenOf(list).stream(),
                        children.stream()
                                .filter(child -> child.name.equalsIgnoreCase(element) && !child.children.isEmpty()))
                .toList();
    }

    public String text(String key, String otherwise) {
        return find(key).map(DataNode::text).orElse(otherwise);
    }

    /** Returns a child's text stripped and in lower case, for comparison with known words. */
    public String keyword(String key, String otherwise) {
        return text(key, otherwise).strip().toLowerCase(Locale.ROOT);
    }

    public boolean flag(String key, boolean otherwise) {
        return switch (keyword(key, String.valueOf(otherwise))) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw get(key).expectedRefusal("true or false");
        };
    }

    public double number(String key, double otherwise) {
        return find(key).map(DataNode::number).orElse(otherwise);
    }

    /** @throws Refusal if the child is missing, or is not a whole number within the range */
    public int integer(String key, int least, int most) {
        double number = get(key).number();
        if (number != Math.rint(number) || number < least || number > most) {
            throw get(key).expectedRefusal("a whole number from " + least + " to " + most);
        }
        return (int) number;
    }

    public int integer(String key, int least, int most, int otherwise) {
        return find(key).isPresent() ? integer(key, least, most) : otherwise;
    }

    /** Returns this list's items as unsigned 32-bit numbers. */
    public int[] integers() {
        try {
            return children.isEmpty() || !text.isBlank()
                    ? Pattern.compile("[^,\\s]+")
                            .matcher(text)
                            .results()
                            .mapToInt(number -> parseUnsigned(number.group()))
                            .toArray()
                    : children.stream()
                            .mapToInt(item -> parseUnsigned(item.text.strip()))
                            .toArray();
        } catch (NumberFormatException e) {
            throw refusal(Wording.quote(name) + " must be a list of whole numbers");
        }
    }

    /** Scripts often write a whole number as {@code 3.0}. */
    private static int parseUnsigned(String number) {
        return Integer.parseUnsignedInt(number.endsWith(".0") ? number.substring(0, number.length() - 2) : number);
    }

    public Refusal refusal(String cause) {
        return Refusal.badInput("cannot read " + file + ", line " + line + ": " + cause);
    }

    public Location location() {
        return new Location(file.toString(), line, 1);
    }

    /** @throws Refusal if this is no number */
    public double number() {
        if (!text.strip().matches("[-+]?\\d+(\\.\\d*)?([eE][-+]?\\d{1,2})?")) {
            throw expectedRefusal("a number");
        }
        return Double.parseDouble(text);
    }

    private Refusal expectedRefusal(String what) {
        return refusal(Wording.quote(name) + " must be " + what + ", not " + Wording.quote(text));
    }
}
