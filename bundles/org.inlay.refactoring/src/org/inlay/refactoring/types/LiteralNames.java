package org.inlay.refactoring.types;

/**
 * The rules for a literal as documents spell it, which may be more than Ecore allows in a name, such as
 * {@code very rare}.
 */
public final class LiteralNames {
    private LiteralNames() {}

    public static boolean isAllowed(String spelling) {
        return spelling.matches("[\\p{L}\\p{Nd}_]([\\p{L}\\p{Nd}_ -]*[\\p{L}\\p{Nd}_])?");
    }

    /** Returns the name that Ecore needs for a literal besides its spelling. */
    public static String identifierOf(String spelling) {
        return spelling.replaceAll("[ -]|^(?=\\p{Nd})", "_");
    }
}
