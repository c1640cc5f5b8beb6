package org.inlay.crossfire.names;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.inlay.sprites.model.Direction;

/**
 * The name of a wall's archetype, such as {@code awall_2_1_1}. The server picks a wall's pieces by these names, not by
 * the names of the pictures.
 */
public record WallObjectName(String stem, Joins joins, Form form, int part) {
    /** How the suffix is spelt. */
    public enum Form {
        /** A suffix from the server's table, such as {@code _2_1_1}. */
        PLAIN,
        /** {@code _win1} for a wall from north to south, and {@code _win2} from east to west. */
        WINDOW,
        /** {@code _U_XYP}: the number of joins, both masks and the part. */
        EXTENDED
    }

    /** The server's suffixes, indexed by the mask digit of the picture. */
    private static final List<String> SUFFIXES = List.of(
            "0", "1_2", "1_4", "2_2_1", "1_1", "2_1_1", "2_2_2", "3_2", "1_3", "2_2_4", "2_1_2", "3_1", "2_2_3", "3_4",
            "3_3", "4");

    private static final List<Joins> WINDOWS =
            List.of(Joins.of(Direction.N, Direction.S), Joins.of(Direction.E, Direction.W));
    private static final Pattern SPELLING =
            Pattern.compile("(.+?)_(?:(" + String.join("|", SUFFIXES) + ")|win([12])|([0-8])_([0-9A-F]{2})([1-3]))");

    public WallObjectName {
        if (form == Form.PLAIN && joins.hasCorner() || form == Form.WINDOW && !WINDOWS.contains(joins)) {
            throw new IllegalArgumentException("no " + form + " wall joins " + joins);
        }
    }

    /** Returns the name in the plain form, or in the extended form if the piece joins at a corner. */
    public static WallObjectName of(String stem, Joins joins) {
        return new WallObjectName(stem, joins, joins.hasCorner() ? Form.EXTENDED : Form.PLAIN, 1);
    }

    /**
     * Parses a name. The shortest possible stem wins, so {@code wall_1_4} is piece {@code 1_4} of {@code wall}, not the
     * cross of {@code wall_1}.
     */
    public static Optional<WallObjectName> parse(String name) {
        Matcher match = SPELLING.matcher(name);
        if (!match.matches()) {
            return Optional.empty();
        }
        if (match.group(2) != null) {
            return Optional.of(of(match.group(1), Joins.WALL_PIECES.get(SUFFIXES.indexOf(match.group(2)))));
        }
        if (match.group(3) != null) {
            return Optional.of(new WallObjectName(
                    match.group(1), WINDOWS.get(Integer.parseInt(match.group(3)) - 1), Form.WINDOW, 1));
        }
        return Joins.parseMasks(match.group(5))
                .filter(joins -> joins.count() == Integer.parseInt(match.group(4)))
                .map(joins ->
                        new WallObjectName(match.group(1), joins, Form.EXTENDED, Integer.parseInt(match.group(6))));
    }

    @Override
    public String toString() {
        String suffix =
                switch (form) {
                    case PLAIN -> SUFFIXES.get(Joins.WALL_PIECES.indexOf(joins));
                    case WINDOW -> "win" + (WINDOWS.indexOf(joins) + 1);
                    case EXTENDED -> joins.count() + "_" + joins.maskCode() + (joins.hasCorner() ? "" : "0") + part;
                };
        return stem + "_" + suffix;
    }
}
