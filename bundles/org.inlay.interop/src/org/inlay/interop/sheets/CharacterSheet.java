package org.inlay.interop.sheets;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.Role;
import org.inlay.interop.art.Sequence;
import org.inlay.interop.files.Source;
import org.inlay.sprites.Grid;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;

/** An image cut into a grid, and the sequences that a layout finds on it. */
final class CharacterSheet {
    private final Source source;
    private final Pixels image;
    private final Grid grid;
    private final Optional<Pivot> pivot;
    private final SortedMap<Cell, Cel> cels = new TreeMap<>();
    private final List<Sequence> sequences = new ArrayList<>();

    CharacterSheet(Source source, Pixels image, Size cell, Optional<Pivot> pivot) {
        this.source = source;
        this.image = image;
        this.grid = Grid.of(image, cell);
        this.pivot = pivot;
        source.reserve(grid.size(), cell.width(), cell.height());
    }

    static Size divide(Source source, Pixels image, int columns, int rows) {
        if (image.width() % columns != 0 || image.height() % rows != 0) {
            throw source.wrong("its " + image.width() + "x" + image.height() + " pixels cannot be cut into " + columns
                    + " by " + rows + " frames; choose another layout");
        }
        return new Size(image.width() / columns, image.height() / rows);
    }

    Grid grid() {
        return grid;
    }

    Cel cel(Cell place) {
        return cels.computeIfAbsent(
                place,
                first -> new Cel(
                        "",
                        place.row() + "," + place.column(),
                        grid.cut(image, place),
                        Optional.empty(),
                        pivot,
                        Optional.of(place)));
    }

    /**
     * Adds a sequence from cells of one row. Adds nothing and returns false if the cells are all empty, or if any lies
     * outside the grid.
     */
    boolean add(String subject, Role role, int row, IntStream columns, long micros) {
        List<Cell> places = columns.mapToObj(column -> new Cell(row, column)).toList();
        boolean isDrawn =
                places.stream().allMatch(grid::contains) && places.stream().anyMatch(this::isDrawn);
        if (isDrawn) {
            add(subject, role, Sequence.evenly(places.stream().map(this::cel).toList(), micros), Optional.empty());
        }
        return isDrawn;
    }

    void add(String subject, Role role, List<Sequence.Step> steps, Optional<Facing> mirror) {
        sequences.add(new Sequence(
                (subject + " " + role.phase() + " " + role.facing().getLiteral()).strip(),
                steps,
                subject,
                role,
                mirror));
    }

    /**
     * Returns the artwork. Unless the image already belongs to a sheet, drawn cells that no sequence shows become
     * sprites too.
     */
    Artwork artwork(Optional<Sheet> home) {
        if (sequences.isEmpty()) {
            throw source.wrong("no character is drawn on it, in cells of " + grid.cell());
        }
        home.filter(sheet -> !Sheets.cellSize(sheet).equals(grid.cell())).ifPresent(sheet -> {
            throw Refusal.of(Ref.to(sheet) + " has cells of " + Sheets.cellSize(sheet) + ", and the layout needs "
                    + grid.cell());
        });
        grid.cells().filter(place -> home.isEmpty() && isDrawn(place)).forEach(this::cel);
        return new Artwork(
                source,
                EnumSet.of(Artwork.Trait.NAMED),
                List.copyOf(cels.values()),
                sequences,
                List.of(),
                Optional.empty(),
                home.map(Ref::to));
    }

    private boolean isDrawn(Cell place) {
        return !grid.cut(image, place).isTransparent();
    }
}
