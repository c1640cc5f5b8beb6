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
import org.inlay.interop.art.CelDetails;
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.art.SequenceRole;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.Grid;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;

/** An image cut into a grid, and the sequences that a layout finds on it. */
final class CharacterSheet {
    private final ImportSource source;
    private final Pixels image;
    private final Grid grid;
    private final Optional<Pivot> pivot;
    private final SortedMap<Cell, Cel> cels = new TreeMap<>();
    private final List<CelSequence> sequences = new ArrayList<>();

    CharacterSheet(ImportSource source, Pixels image, Size cell, Optional<Pivot> pivot) {
        this.source = source;
        this.image = image;
        this.grid = Grid.of(image, cell);
        this.pivot = pivot;
        source.reservePixels(grid.size(), cell.width(), cell.height());
    }

    static Size cellSizeFor(ImportSource source, Pixels image, int columns, int rows) {
        if (image.width() % columns != 0 || image.height() % rows != 0) {
            throw source.refusal("its " + image.width() + "x" + image.height() + " pixels cannot be cut into " + columns
                    + " by " + rows + " frames; choose another layout");
        }
        return new Size(image.width() / columns, image.height() / rows);
    }

    Grid grid() {
        return grid;
    }

    Cel celAt(Cell place) {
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
    boolean addSequence(String subject, SequenceRole role, int row, IntStream columns, long micros) {
        List<Cell> places = columns.mapToObj(column -> new Cell(row, column)).toList();
        boolean isDrawn =
                places.stream().allMatch(grid::contains) && places.stream().anyMatch(this::isDrawn);
        if (isDrawn) {
            addSequence(
                    subject,
                    role,
                    CelSequence.equalSteps(places.stream().map(this::celAt).toList(), micros),
                    Optional.empty());
        }
        return isDrawn;
    }

    void addSequence(String subject, SequenceRole role, List<CelSequence.Step> steps, Optional<Facing> mirror) {
        sequences.add(new CelSequence(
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
            throw source.refusal("no character is drawn on it, in cells of " + grid.cell());
        }
        home.filter(sheet -> !Sheets.cellSize(sheet).equals(grid.cell())).ifPresent(sheet -> {
            throw Refusal.of(Ref.to(sheet) + " has cells of " + Sheets.cellSize(sheet) + ", and the layout needs "
                    + grid.cell());
        });
        grid.cells().filter(place -> home.isEmpty() && isDrawn(place)).forEach(this::celAt);
        return new Artwork(
                source,
                EnumSet.of(Artwork.Trait.NAMED),
                List.copyOf(cels.values()),
                sequences,
                List.of(),
                List.of(),
                new CelDetails(),
                home.map(Ref::to));
    }

    private boolean isDrawn(Cell place) {
        return !grid.cut(image, place).isTransparent();
    }
}
