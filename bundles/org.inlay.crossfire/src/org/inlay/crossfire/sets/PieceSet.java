package org.inlay.crossfire.sets;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Wording;
import org.inlay.crossfire.names.Joins;
import org.inlay.crossfire.names.Wedge;
import org.inlay.crossfire.tree.ArchObject;
import org.inlay.crossfire.tree.Face;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Neighbourhood;

/**
 * The pictures of one wall, road or river.
 *
 * @param named the first face of each piece, by the joins that its name states
 * @param objects the archetypes with a wall suffix that show the set's pictures, by their stem, with the main stem
 *     first
 * @param byObjects the face that the main stem's objects show for each case, which may belong to another set
 * @param strays suffixes that look like masks but are not
 */
public record PieceSet(
        String stem,
        Kind kind,
        Map<Joins, Face> named,
        Map<Wedge, Face> wedges,
        Map<String, List<ArchObject>> objects,
        Map<Joins, Face> byObjects,
        List<String> strays) {
    /** A wall with fewer of its sixteen pieces than this becomes a tile only if the user asks. */
    private static final int ENOUGH = 12;

    /** How much better, from 0 to 2, the pictures' edges must fit another reading to overrule their names. */
    private static final double CONVINCING = 0.3;

    private static final List<Reading> OF_NAMES =
            List.of(Reading.NAMED, Reading.LAKE, Reading.INVERTED, Reading.SWAPPED);

    /** How the set's pictures are named. */
    public enum Kind {
        /** Named by masks, as walls and roads are. */
        WALL,
        /** Named by the suffixes that are meant for objects. */
        SUFFIXED,
        /** Named by direction digits. */
        RIVER
    }

    /** Returns the location of the set's first picture that is not a river branch. */
    public Location place() {
        return named.values().stream()
                .filter(face -> face.name().startsWith(stem))
                .map(Face::place)
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    /**
     * Detects what the pictures' names mean. The objects decide if enough of them show the set's pictures; otherwise
     * the pictures' edges do.
     */
    public Reading meaning() {
        if (kind != Kind.WALL) {
            return Reading.NAMED;
        }
        List<Map.Entry<Joins, Face>> own = named.entrySet().stream()
                .filter(piece -> byObjects.containsValue(piece.getValue()))
                .toList();
        if (own.size() >= ENOUGH / 2) {
            return OF_NAMES.stream()
                    .filter(reading -> own.stream()
                            .allMatch(
                                    piece -> piece.getValue().equals(byObjects.get(reading.meaningOf(piece.getKey())))))
                    .findFirst()
                    .orElse(Reading.NAMED);
        }
        return OF_NAMES.stream()
                .max(Comparator.comparingDouble(this::fit))
                .filter(best -> fit(best) > fit(Reading.NAMED) + CONVINCING)
                .orElse(Reading.NAMED);
    }

    /** Returns the reading that the import uses unless the user chooses another. */
    public Reading proposal() {
        return missing(meaning()).size() > Joins.WALLS.size() - ENOUGH ? Reading.NONE : meaning();
    }

    /** Returns what the user should check, as the end of a sentence whose subject is the set. */
    public Optional<String> doubt() {
        if (proposal() == Reading.NONE) {
            return Optional.of("has only "
                    + (Joins.WALLS.size() - missing(meaning()).size()) + " of 16 pieces, so no tile is made of it");
        }
        if (meaning() != Reading.NAMED) {
            return Optional.of(
                    "is read as " + (meaning() == Reading.LAKE ? "lake (inverted, except for 0 and F)" : meaning())
                            + ", which its " + (byObjects.isEmpty() ? "pictures' edges" : "objects") + " suggest");
        }
        if (!missing(Reading.NAMED).isEmpty()) {
            return Optional.of("lacks " + Wording.count(missing(Reading.NAMED).size(), "piece")
                    + ", for which the nearest stands in");
        }
        return pieces(Reading.OBJECTS).equals(pieces(Reading.NAMED))
                ? Optional.empty()
                : Optional.of("is read as named, although its objects use other pieces");
    }

    /**
     * Returns the face for each case. Faces that the objects show fill the gaps, since an object may borrow a picture.
     */
    public Map<Joins, Face> pieces(Reading reading) {
        Map<Joins, Face> pieces = new TreeMap<>(Comparator.comparingInt(Joins::bits));
        named.forEach((joins, face) -> pieces.put(reading.meaningOf(joins), face));
        byObjects.forEach(reading == Reading.OBJECTS ? pieces::put : pieces::putIfAbsent);
        return pieces;
    }

    /** Returns which of a wall's sixteen pieces are missing. A river requires no particular piece. */
    public List<Joins> missing(Reading reading) {
        Set<Joins> present = pieces(reading).keySet();
        return kind == Kind.RIVER
                ? List.of()
                : Joins.WALLS.stream().filter(joins -> !present.contains(joins)).toList();
    }

    /**
     * Scores a reading: the mean opacity of the edges where it says that a piece continues, minus that of the edges
     * where it says that a piece ends.
     */
    private double fit(Reading reading) {
        Map<Boolean, Double> cover = named.entrySet().stream()
                .filter(piece -> !piece.getKey().hasCorner())
                .flatMap(piece -> Joins.SIDES.directions().stream()
                        .map(side -> Map.entry(
                                reading.meaningOf(piece.getKey()).has(side),
                                cover(piece.getValue().pixels(), side))))
                .collect(Collectors.partitioningBy(Map.Entry::getKey, Collectors.averagingDouble(Map.Entry::getValue)));
        return cover.get(true) - cover.get(false);
    }

    private static double cover(Pixels pixels, org.inlay.sprites.model.Direction side) {
        int east = Neighbourhood.east(side);
        return (east == 0
                                ? IntStream.range(0, pixels.width())
                                        .map(x -> pixels.alpha(
                                                x, Neighbourhood.north(side) > 0 ? 0 : pixels.height() - 1))
                                : IntStream.range(0, pixels.height())
                                        .map(y -> pixels.alpha(east < 0 ? 0 : pixels.width() - 1, y)))
                        .average()
                        .orElseThrow()
                / 255;
    }
}
