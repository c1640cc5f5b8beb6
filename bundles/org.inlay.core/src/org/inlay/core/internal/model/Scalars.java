package org.inlay.core.internal.model;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Reads text as a value of the type that the metamodel asks for. */
public final class Scalars {
    private static final Pattern INTEGER = Pattern.compile("[-+]?(0|[1-9]\\d*|0[xX]\\p{XDigit}+)");

    private Scalars() {}

    /** @throws IllegalArgumentException whose message says what was expected */
    public static Object parse(EDataType type, String text) {
        Class<?> kind = type.getInstanceClass();
        if (type instanceof EEnum choices) {
            return literal(choices, text)
                    .map(EEnumLiteral::getInstance)
                    .orElseThrow(() ->
                            new IllegalArgumentException("expected one of " + String.join(", ", literals(choices))));
        }
        if (kind == int.class || kind == Integer.class) {
            return integer(text);
        }
        if (kind == boolean.class || kind == Boolean.class) {
            if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
                throw new IllegalArgumentException("expected true or false");
            }
            return Boolean.valueOf(text);
        }
        try {
            return EcoreUtil.createFromString(type, text);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("expected a number", e);
        }
    }

    /** Like {@link #parse}, but returns empty if the text is no value of the type. */
    public static Optional<Object> tryParse(EDataType type, String text) {
        try {
            return Optional.ofNullable(parse(type, text));
        } catch (IllegalArgumentException unfit) {
            return Optional.empty();
        }
    }

    /** Returns the literal that the text spells, or else once spelt, in any letter case. */
    public static Optional<EEnumLiteral> literal(EEnum choices, String text) {
        for (EEnumLiteral literal : choices.getELiterals()) {
            if (literal.getLiteral().equalsIgnoreCase(text)) {
                return Optional.of(literal);
            }
        }
        return FormerNames.find(choices.getELiterals(), text);
    }

    public static List<String> literals(EEnum choices) {
        return choices.getELiterals().stream().map(EEnumLiteral::getLiteral).toList();
    }

    private static Integer integer(String text) {
        if (!INTEGER.matcher(text).matches()) {
            // 040 is forty to some YAML readers and thirty-two to others.
            throw new IllegalArgumentException(
                    "expected a whole number" + (text.matches("[-+]?0\\d+") ? " with no leading zero" : ""));
        }
        try {
            return Integer.decode(text);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("expected a whole number that fits in 32 bits", e);
        }
    }
}
