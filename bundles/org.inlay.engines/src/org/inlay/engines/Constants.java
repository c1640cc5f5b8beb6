package org.inlay.engines;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * Named values in groups, written as source code so that a game's compiler checks the names that the game uses. A
 * constant is {@code GROUP.NAME} in every language; see {@link #identifier}. The files are ASCII, and sorted.
 */
public final class Constants {
    private static final String NOTICE = "Written by Inlay. Changes to this file are lost at the next export.\n";
    /** A constant takes three of the 65,535 entries in the constant pool of a Java class. */
    private static final int PER_JAVA_CLASS = 10_000;
    /** The words in capitals that GDScript reserves. The other languages reserve none. */
    private static final Set<String> RESERVED = Set.of(
            "PI",
            "TAU",
            "INF",
            "NAN",
            "AABB",
            "RID",
            "OS",
            "IP",
            "JSON",
            "JSONRPC",
            "UPNP",
            "XRVRS",
            "CCDIK3D",
            "FABRIK3D");

    private static final String SEPARATORS = "_-/";

    private final Map<String, Map<String, Object>> groups = new TreeMap<>();

    public Constants add(String group, String name, String value) {
        return put(group, name, value);
    }

    public Constants add(String group, String name, long value) {
        return put(group, name, value);
    }

    /**
     * Returns the identifier of a name or a group. It depends on no other name, and no other name has it.
     * <p>{@code hero_walk} gives {@code HERO_WALK}, {@code hero-walk} gives {@code HERO__WALK} and {@code hero/walk}
     * gives {@code HERO___WALK}. Small letters mark the rest: {@code u} precedes a capital, two {@code x} enclose the
     * hexadecimal code of any other character, and {@code n} precedes what could not be an identifier without it.
     */
    public static String identifier(String name) {
        StringBuilder text = new StringBuilder();
        int previous = 0;
        for (int character : name.codePoints().toArray()) {
            int separator = SEPARATORS.indexOf(character);
            if (character >= 'a' && character <= 'z' || character >= '0' && character <= '9') {
                text.append((char) Character.toUpperCase(character));
            } else if (character >= 'A' && character <= 'Z') {
                text.append('u').append((char) character);
            } else if (separator >= 0 && SEPARATORS.indexOf(previous) < 0) {
                text.append("_".repeat(separator + 1));
            } else {
                text.append('x')
                        .append(Integer.toHexString(character).toUpperCase(Locale.ROOT))
                        .append('x');
            }
            previous = character;
        }
        String identifier = text.toString();
        return identifier.isEmpty() || !Character.isLetter(identifier.charAt(0)) || RESERVED.contains(identifier)
                ? "n" + identifier
                : identifier;
    }

    /** Returns a script to preload, with an inner class for each group. */
    public byte[] gdScript() {
        StringBuilder text = new StringBuilder("# " + NOTICE + "extends RefCounted\n");
        groups.forEach((group, values) -> {
            text.append("\nclass " + group + ":\n");
            values.forEach((name, value) ->
                    text.append("\tconst " + name + " = " + literal(value, Constants::unicodeEscape) + "\n"));
        });
        return bytes(text);
    }

    /** Returns a module that exports an object for each group. */
    public byte[] typeScript() {
        StringBuilder text = new StringBuilder("// " + NOTICE + (groups.isEmpty() ? "export {};\n" : ""));
        groups.forEach((group, values) -> {
            text.append("\nexport const " + group + " = {\n");
            values.forEach((name, value) ->
                    text.append("  " + name + ": " + literal(value, Constants::unicodeEscape) + ",\n"));
            text.append("} as const;\n");
        });
        return bytes(text);
    }

    /**
     * Returns a class with a nested interface for each group. A large group inherits its constants from several parts.
     *
     * @param className the name of the class, after that of its package if it has one
     */
    public byte[] java(String className) {
        int dot = className.lastIndexOf('.');
        String simpleName = className.substring(dot + 1);
        StringBuilder text =
                new StringBuilder("// " + NOTICE + (dot < 0 ? "" : "package " + className.substring(0, dot) + ";\n"));
        text.append("\npublic final class " + simpleName + " {\n    private " + simpleName + "() {}\n");
        groups.forEach((group, values) -> {
            List<Map.Entry<String, Object>> all = List.copyOf(values.entrySet());
            List<String> parts = new ArrayList<>();
            int start = 0;
            for (; all.size() - start > PER_JAVA_CLASS; start += PER_JAVA_CLASS) {
                String part = group + "$Part" + (parts.size() + 1);
                parts.add(part);
                text.append(javaInterface(part, all.subList(start, start + PER_JAVA_CLASS)));
            }
            text.append(javaInterface(
                    group + (parts.isEmpty() ? "" : " extends " + String.join(", ", parts)),
                    all.subList(start, all.size())));
        });
        return bytes(text.append("}\n"));
    }

    /**
     * Returns a module with a table for each group. Lua checks no names when it compiles, so reading a missing one
     * raises an error.
     */
    public byte[] lua() {
        StringBuilder text = new StringBuilder("-- " + NOTICE);
        text.append(
                "local strict = {__index = function(_, name) error(\"no constant named \" .. tostring(name), 2) end}\n\nreturn setmetatable({\n");
        groups.forEach((group, values) -> {
            text.append("  " + group + " = setmetatable({\n");
            values.forEach(
                    (name, value) -> text.append("    " + name + " = " + literal(value, Constants::luaEscape) + ",\n"));
            text.append("  }, strict),\n");
        });
        return bytes(text.append("}, strict)\n"));
    }

    /** Returns a static class with a nested class for each group. */
    public byte[] cSharp(String className) {
        StringBuilder text = new StringBuilder("// " + NOTICE + "public static class " + className + "\n{\n");
        groups.forEach((group, values) -> {
            text.append("    public static class " + group + "\n    {\n");
            // C# forbids a member with the name of its class. No other identifier starts with m.
            values.forEach((name, value) -> text.append("        public const "
                    + declaration("string", name.equals(group) ? "m" + name : name, value, Constants::unicodeEscape)));
            text.append("    }\n");
        });
        return bytes(text.append("}\n"));
    }

    private Constants put(String group, String name, Object value) {
        Object other = groups.computeIfAbsent(identifier(group), first -> new TreeMap<>())
                .putIfAbsent(identifier(name), value);
        if (other != null && !other.equals(value)) {
            throw Refusal.of(
                    "the constant " + Wording.quote(name) + " of " + Wording.quote(group) + " would have two values");
        }
        return this;
    }

    private static String javaInterface(String head, List<Map.Entry<String, Object>> values) {
        return values.stream()
                .map(each -> "        " + declaration("String", each.getKey(), each.getValue(), Constants::javaEscape))
                .collect(Collectors.joining("", "\n    public interface " + head + " {\n", "    }\n"));
    }

    private static String declaration(String textType, String name, Object value, IntFunction<String> escape) {
        if (value instanceof Long number) {
            return number == number.intValue()
                    ? "int " + name + " = " + number + ";\n"
                    : "long " + name + " = " + number + "L;\n";
        }
        return textType + " " + name + " = " + literal(value, escape) + ";\n";
    }

    private static String literal(Object value, IntFunction<String> escape) {
        if (!(value instanceof String text)) {
            return value.toString();
        }
        return text.codePoints()
                .mapToObj(character -> character == '"' || character == '\\'
                        ? "\\" + (char) character
                        : character >= ' ' && character <= '~'
                                ? Character.toString(character)
                                : escape.apply(character))
                .collect(Collectors.joining("", "\"", "\""));
    }

    private static String unicodeEscape(int character) {
        return Character.toString(character)
                .chars()
                .mapToObj(unit -> "\\u" + HexFormat.of().toHexDigits((char) unit))
                .collect(Collectors.joining());
    }

    /** Java reads a Unicode escape before it finds the end of a line, so control characters are written in octal. */
    private static String javaEscape(int character) {
        return character < ' ' ? String.format(Locale.ROOT, "\\%03o", character) : unicodeEscape(character);
    }

    private static String luaEscape(int character) {
        StringBuilder text = new StringBuilder();
        for (byte unit : Character.toString(character).getBytes(StandardCharsets.UTF_8)) {
            text.append(String.format(Locale.ROOT, "\\%03d", Byte.toUnsignedInt(unit)));
        }
        return text.toString();
    }

    private static byte[] bytes(StringBuilder text) {
        return text.toString().getBytes(StandardCharsets.US_ASCII);
    }
}
