package org.inlay.tables;

import java.util.regex.Pattern;

/**
 * Keeps a spreadsheet from taking text for a formula, by putting an apostrophe before it. Text that already starts with
 * apostrophes and a formula gets one more, so that removing the guard always gives back the original.
 */
public final class FormulaGuard {
    /**
     * A spreadsheet that expects another separator starts a cell at a semicolon, a tab or a line end, quoted or not.
     */
    private static final String CELL_START = "(?:^|(?<=[;\\t\\r\\n]))";

    private static final String FORMULA = "(?=['\"\\h]*+[-=+@\uFF0D\uFF1D\uFF0B\uFF20])";
    private static final Pattern UNGUARDED = Pattern.compile(CELL_START + FORMULA);
    private static final Pattern GUARDED = Pattern.compile(CELL_START + "'" + FORMULA);
    private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-\\d+(\\.\\d+)?(E[-+]?\\d+)?");

    private FormulaGuard() {}

    public static String add(String text) {
        return NEGATIVE_NUMBER.matcher(text).matches()
                ? text
                : UNGUARDED.matcher(text).replaceAll("'");
    }

    public static String remove(String text) {
        return GUARDED.matcher(text).replaceAll("");
    }
}
