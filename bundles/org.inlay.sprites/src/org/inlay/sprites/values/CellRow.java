package org.inlay.sprites.values;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.problems.Wording;

/**
 * One row of a map's cells, spelt {@code grass*3 town12 13.h _*4}. A cell is a symbol of the legend or {@code _} for
 * nothing. A sheet's symbol is followed by the sprite's number, and may be left out while the sheet stays the same.
 * Then come the {@link Flip} after a dot, and a count of equal cells after a star.
 */
public final class CellRow {
    public static final int MAX_LENGTH = 4096;
    public static final CellRow EMPTY = parse("_");

    private final String text;
    private final List<CellCode> codes;
    /** For each run of equal cells, the index of its code. */
    private final char[] runs;
    /** For each run, the column after its last cell. Null if every run is one cell. */
    private final char[] ends;

    private CellRow(String text, List<CellCode> codes, char[] runs, char[] ends) {
        this.text = text;
        this.codes = codes;
        this.runs = runs;
        this.ends = ends;
    }

    /** Returns the row of the given cells, without the empty ones at its end. */
    public static CellRow of(List<CellCode> cells) {
        int length = cells.size();
        while (length > 0 && cells.get(length - 1).equals(CellCode.EMPTY)) {
            length--;
        }
        StringBuilder text = new StringBuilder();
        String sheet = "";
        for (int start = 0, end = 0; start < length; start = end) {
            CellCode code = cells.get(start);
            while (end < length && cells.get(end).equals(code)) {
                end++;
            }
            text.append(start == 0 ? "" : " ")
                    .append(code.toString()
                            .substring(code.hasNumber() && code.symbol().equals(sheet) ? sheet.length() : 0));
            if (end - start > 1) {
                text.append('*').append(end - start);
            }
            sheet = code.hasNumber() ? code.symbol() : sheet;
        }
        return length == 0 ? EMPTY : parse(text.toString());
    }

    public static CellRow parse(String text) {
        return new Parser(text).row();
    }

    /** The number of cells that the text gives. */
    public int length() {
        return ends == null ? runs.length : ends[ends.length - 1];
    }

    /** The distinct codes of the row. */
    public List<CellCode> codes() {
        return codes;
    }

    /** Returns the index in {@link #codes} of a cell's code, or -1 outside the row. */
    public int indexAt(int column) {
        if (column < 0 || column >= length()) {
            return -1;
        }
        if (ends == null) {
            return runs[column];
        }
        int found = Arrays.binarySearch(ends, (char) column);
        return runs[found < 0 ? -found - 1 : found + 1];
    }

    public CellCode at(int column) {
        int index = indexAt(column);
        return index < 0 ? CellCode.EMPTY : codes.get(index);
    }

    /** Returns a list of the cells that the caller may change, filled up with empty ones to a width. */
    public List<CellCode> cells(int width) {
        return IntStream.range(0, Math.max(width, length()))
                .mapToObj(this::at)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    public boolean isEmpty() {
        return codes.stream().allMatch(CellCode.EMPTY::equals);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof CellRow row && text.equals(row.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }

    /** Scans the text by hand, since a large map has millions of cells. */
    private static final class Parser {
        private static final int MAX_DIGITS = 9;

        private final String text;
        private final Map<CellCode, Integer> indices = new LinkedHashMap<>();
        private int at;
        private int start;
        private String sheet = "";

        Parser(String text) {
            this.text = text;
        }

        CellRow row() {
            StringBuilder runs = new StringBuilder();
            StringBuilder ends = new StringBuilder();
            int length = 0;
            while (at < text.length()) {
                if (skip(' ')) {
                    continue;
                }
                start = at;
                runs.append((char) (int) indices.computeIfAbsent(code(), first -> indices.size()));
                int count = skip('*') ? number() : 1;
                if (count < 1 || at < text.length() && text.charAt(at) != ' ') {
                    throw badCell();
                }
                length += count;
                if (length > MAX_LENGTH) {
                    throw new IllegalArgumentException("a row has at most " + MAX_LENGTH + " cells");
                }
                ends.append((char) length);
            }
            return new CellRow(
                    text,
                    List.copyOf(indices.keySet()),
                    runs.toString().toCharArray(),
                    length == runs.length() ? null : ends.toString().toCharArray());
        }

        private CellCode code() {
            if (skip('_')) {
                return CellCode.EMPTY;
            }
            String symbol = letters();
            int number = number();
            if (number != CellCode.NO_NUMBER) {
                sheet = symbol.isEmpty() ? sheet : symbol.intern();
                symbol = sheet;
            }
            if (symbol.isEmpty()) {
                throw badCell();
            }
            return new CellCode(symbol, number, skip('.') ? Flip.parse(letters()) : Flip.NONE);
        }

        private boolean skip(char wanted) {
            boolean isThere = at < text.length() && text.charAt(at) == wanted;
            at += isThere ? 1 : 0;
            return isThere;
        }

        private String letters() {
            int first = at;
            while (at < text.length() && Character.isLetter(text.charAt(at))) {
                at++;
            }
            return text.substring(first, at);
        }

        private int number() {
            int first = at;
            while (at < text.length() && at - first < MAX_DIGITS && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
                at++;
            }
            return at == first ? CellCode.NO_NUMBER : Integer.parseInt(text, first, at, 10);
        }

        private IllegalArgumentException badCell() {
            return new IllegalArgumentException(
                    Wording.quote(text.substring(start).split(" ")[0])
                            + " is no cell; write one as _, grass, town12, town12.h or grass*3");
        }
    }
}
