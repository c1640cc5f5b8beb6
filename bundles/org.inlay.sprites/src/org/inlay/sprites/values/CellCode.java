package org.inlay.sprites.values;

/**
 * What a map's row says of one cell.
 *
 * @param symbol the letters of an entry of the map's legend
 * @param number the sprite's number if that entry is a sheet, and otherwise {@link #NO_NUMBER}
 */
public record CellCode(String symbol, int number, Flip flip) {
    public static final int NO_NUMBER = -1;
    public static final CellCode EMPTY = new CellCode("_", NO_NUMBER, Flip.NONE);

    public boolean hasNumber() {
        return number != NO_NUMBER;
    }

    /**
     * This and {@link #hashCode} are written out, since they run for each cell and a record's generated ones start
     * slowly.
     */
    @Override
    public boolean equals(Object other) {
        return other instanceof CellCode code
                && number == code.number
                && flip == code.flip
                && symbol.equals(code.symbol);
    }

    @Override
    public int hashCode() {
        return (symbol.hashCode() * 8191 + number) * 8 + flip.ordinal();
    }

    @Override
    public String toString() {
        return symbol + (hasNumber() ? number : "") + (flip == Flip.NONE ? "" : "." + flip);
    }
}
