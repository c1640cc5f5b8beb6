package com.example.pack;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A JSON value, and as small a parser as a well-formed file needs. A game that has a JSON library should use that. */
public record Json(Object value) {
    private static final Pattern TOKEN = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|[{}\\[\\]]|[^\\s,:{}\\[\\]]+");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(.{4})|(.))");

    public static Json parse(String text) {
        Matcher tokens = TOKEN.matcher(text);
        return read(next(tokens), tokens);
    }

    /** A member of an object. One that is absent has the value null. */
    public Json get(String key) {
        return members().getOrDefault(key, new Json(null));
    }

    public Json get(int index) {
        return (Json) ((List<?>) value).get(index);
    }

    @SuppressWarnings("unchecked") // the parser makes no other map
    public Map<String, Json> members() {
        return (Map<String, Json>) value;
    }

    public List<Json> items() {
        return ((List<?>) value).stream().map(Json.class::cast).toList();
    }

    public double number() {
        return (Double) value;
    }

    public int integer() {
        return (int) number();
    }

    public String text() {
        return (String) value;
    }

    private static Json read(String token, Matcher tokens) {
        if (token.equals("{")) {
            Map<String, Json> members = new LinkedHashMap<>();
            for (String key = next(tokens); !key.equals("}"); key = next(tokens)) {
                members.put(unquote(key), read(next(tokens), tokens));
            }
            return new Json(members);
        }
        if (token.equals("[")) {
            List<Json> items = new ArrayList<>();
            for (String item = next(tokens); !item.equals("]"); item = next(tokens)) {
                items.add(read(item, tokens));
            }
            return new Json(items);
        }
        return new Json(
                switch (token.charAt(0)) {
                    case '"' -> unquote(token);
                    case 't', 'f' -> Boolean.valueOf(token);
                    case 'n' -> null;
                    default -> Double.valueOf(token);
                });
    }

    private static String next(Matcher tokens) {
        if (!tokens.find()) {
            throw new IllegalArgumentException("the JSON ends too early");
        }
        return tokens.group();
    }

    private static String unquote(String token) {
        return ESCAPE.matcher(token.substring(1, token.length() - 1))
                .replaceAll(escape -> Matcher.quoteReplacement(Character.toString(
                        escape.group(1) != null
                                ? Integer.parseInt(escape.group(1), 16)
                                : "\b\f\n\r\t\"\\/".charAt("bfnrt\"\\/".indexOf(escape.group(2))))));
    }
}
