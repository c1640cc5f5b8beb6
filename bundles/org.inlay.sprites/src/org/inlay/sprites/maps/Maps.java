package org.inlay.sprites.maps;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.Level;
import org.inlay.sprites.model.Plane;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.Swatch;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;

/** Changes to a map's model. Each rewrites only the rows that it touches. */
public final class Maps {
    public static final int MAX_SIDE = 4096;
    public static final int MAX_LEVELS = 64;
    public static final int MAX_TILE_SIZE = 1024;
    /** The symbol of a cell that holds nothing. */
    public static final char EMPTY_SYMBOL = '_';

    private Maps() {}

    public static Optional<MapPaint> paintOf(Swatch swatch) {
        if (swatch.getMaterial() != null) {
            return Optional.of(new MapPaint.OfMaterial(swatch.getMaterial(), swatch.getModifier()));
        }
        return Optional.<EObject>ofNullable(swatch.getTile())
                .or(() -> Optional.ofNullable(swatch.getAnimation()))
                .flatMap(MapPaint::of);
    }

    /** Returns the side of a cell in pixels: the map's own tile size if that is valid, and otherwise the project's. */
    public static int tileSize(Project project, BlockMap map) {
        return map.getTileSize() > 0 && map.getTileSize() <= MAX_TILE_SIZE
                ? map.getTileSize()
                : project.settings().tileSize();
    }

    public static boolean contains(BlockMap map, Cell cell) {
        return cell.row() >= 0
                && cell.column() >= 0
                && cell.row() < map.getSize().height()
                && cell.column() < map.getSize().width();
    }

    /** Applies a stroke, and adds the levels, planes and swatches that it needs. Cells outside the map are skipped. */
    public static void paint(BlockMap map, Stroke stroke) {
        List<String> rows = ensurePlane(map, stroke.level(), stroke.layer()).getRows();
        Map<MapPaint, Character> symbols = new HashMap<>();
        Map<Integer, StringBuilder> changed = new TreeMap<>();
        stroke.cells().forEach((cell, paint) -> {
            if (contains(map, cell)) {
                changed.computeIfAbsent(
                                cell.row(),
                                row -> new StringBuilder(padOrTruncate(
                                        rows.get(row),
                                        Math.max(
                                                rows.get(row).length(),
                                                map.getSize().width()))))
                        .setCharAt(
                                cell.column(),
                                paint.map(wanted -> symbols.computeIfAbsent(wanted, key -> symbolFor(map, key)))
                                        .orElse(EMPTY_SYMBOL));
            }
        });
        changed.forEach((row, text) -> rows.set(row, text.toString()));
    }

    /**
     * Returns the cells that a flood fill from a cell reaches: those connected by their sides that hold the same
     * resource, in any subtype.
     */
    public static List<Cell> region(BlockMap map, int level, int layer, Cell start) {
        Map<Character, EObject> resources = new HashMap<>();
        map.getLegend()
                .forEach(swatch -> swatch.getSymbol()
                        .chars()
                        .findFirst()
                        .ifPresent(symbol ->
                                paintOf(swatch).ifPresent(paint -> resources.put((char) symbol, paint.resource()))));
        EObject wanted = resources.get(symbolAt(map, level, layer, start));
        List<Cell> region = new ArrayList<>();
        BitSet seen = new BitSet();
        Deque<Cell> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            Cell cell = open.remove();
            int index = cell.row() * map.getSize().width() + cell.column();
            if (contains(map, cell) && !seen.get(index) && resources.get(symbolAt(map, level, layer, cell)) == wanted) {
                seen.set(index);
                region.add(cell);
                for (int step : new int[] {-1, 1}) {
                    open.add(new Cell(cell.row() + step, cell.column()));
                    open.add(new Cell(cell.row(), cell.column() + step));
                }
            }
        }
        return region;
    }

    /** Adds or cuts off cells at the east and the south. */
    public static void resize(BlockMap map, Size size) {
        map.setSize(size);
        planes(map).forEach(plane -> {
            List<String> old = List.copyOf(plane.getRows());
            plane.getRows().clear();
            IntStream.range(0, size.height())
                    .forEach(row ->
                            plane.getRows().add(padOrTruncate(row < old.size() ? old.get(row) : "", size.width())));
        });
    }

    /** The swatches that no cell uses, and which only keep their resource from being deleted. */
    public static List<Swatch> unusedSwatches(BlockMap map) {
        BitSet used = new BitSet();
        planes(map)
                .flatMap(plane -> plane.getRows().stream())
                .forEach(row -> row.chars().forEach(used::set));
        return map.getLegend().stream()
                .filter(swatch -> swatch.getSymbol().chars().noneMatch(used::get))
                .toList();
    }

    static char symbolAt(BlockMap map, int level, int layer, Cell cell) {
        Plane plane = plane(map, level, layer);
        if (plane == null || cell.row() < 0 || cell.row() >= plane.getRows().size()) {
            return EMPTY_SYMBOL;
        }
        String row = plane.getRows().get(cell.row());
        return cell.column() >= 0 && cell.column() < row.length() ? row.charAt(cell.column()) : EMPTY_SYMBOL;
    }

    private static Stream<Plane> planes(BlockMap map) {
        return map.getLevels().stream()
                .flatMap(level -> Stream.concat(Stream.ofNullable(level.getBlocks()), level.getOverlays().stream()));
    }

    private static Plane plane(BlockMap map, int level, int layer) {
        if (level < 0 || level >= map.getLevels().size()) {
            return null;
        }
        Level planes = map.getLevels().get(level);
        return layer == Stroke.BLOCKS
                ? planes.getBlocks()
                : layer < planes.getOverlays().size() ? planes.getOverlays().get(layer) : null;
    }

    private static Plane ensurePlane(BlockMap map, int level, int layer) {
        while (map.getLevels().size() <= level) {
            map.getLevels().add(SpritesFactory.eINSTANCE.createLevel());
        }
        Level planes = map.getLevels().get(level);
        if (layer == Stroke.BLOCKS && planes.getBlocks() == null) {
            planes.setBlocks(SpritesFactory.eINSTANCE.createPlane());
        }
        while (planes.getOverlays().size() <= layer) {
            planes.getOverlays().add(SpritesFactory.eINSTANCE.createPlane());
        }
        Plane plane = plane(map, level, layer);
        int lacking = map.getSize().height() - plane.getRows().size();
        if (lacking > 0) {
            plane.getRows()
                    .addAll(Collections.nCopies(
                            lacking, padOrTruncate("", map.getSize().width())));
        }
        return plane;
    }

    /**
     * Returns a paint's symbol, and adds a swatch if the legend has none. A new symbol is the resource's initial if
     * that is free, and otherwise the first free digit or letter of any left-to-right script.
     */
    public static char symbolFor(BlockMap map, MapPaint paint) {
        Predicate<MapPaint> same = other -> other.equals(paint)
                || other.resource().eIsProxy()
                        && !(other instanceof MapPaint.OfMaterial)
                        && Ref.to(other.resource()).equals(Ref.to(paint.resource()));
        Optional<Swatch> known = map.getLegend().stream()
                .filter(swatch -> swatch.getSymbol().length() == 1
                        && paintOf(swatch).filter(same).isPresent())
                .findFirst();
        if (known.isPresent()) {
            return known.get().getSymbol().charAt(0);
        }
        Set<String> taken = map.getLegend().stream().map(Swatch::getSymbol).collect(Collectors.toSet());
        char initial = Ref.to(paint.resource()).name().charAt(0);
        char symbol = (char) IntStream.concat(
                        IntStream.of(initial, Character.toUpperCase(initial)),
                        IntStream.range('0', Character.MIN_SURROGATE))
                .filter(candidate -> Character.isLetterOrDigit(candidate)
                        && Character.getDirectionality(candidate) != Character.DIRECTIONALITY_RIGHT_TO_LEFT
                        && Character.getDirectionality(candidate) != Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC
                        && !taken.contains(Character.toString(candidate)))
                .findFirst()
                .orElseThrow(() -> Refusal.of("the map's legend is full"));
        Swatch swatch = SpritesFactory.eINSTANCE.createSwatch();
        swatch.setSymbol(Character.toString(symbol));
        if (paint instanceof MapPaint.OfMaterial block) {
            swatch.setMaterial(block.material());
            swatch.setModifier(block.modifier());
        } else if (paint instanceof MapPaint.OfTile overlay) {
            swatch.setTile(overlay.tile());
        } else {
            swatch.setAnimation((Animation) paint.resource());
        }
        map.getLegend().add(swatch);
        return symbol;
    }

    private static String padOrTruncate(String row, int width) {
        return row.length() >= width
                ? row.substring(0, width)
                : row + String.valueOf(EMPTY_SYMBOL).repeat(width - row.length());
    }
}
