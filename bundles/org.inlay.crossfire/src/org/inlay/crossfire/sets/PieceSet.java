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
import org.inlay.crossfire.tree.ArchFace;
import org.inlay.crossfire.tree.ArchObject;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Neighbourhood;

/**
 * The pictures of one wall, road or river.
 *
 * @param namedPieces the first face of each piece, by the joins that its name states
 * @param objects the archetypes with a wall suffix that show the set's pictures, by their stem, with the main stem
 *     first
 * @param objectPieces the face that the main stem's objects show for each case, which may belong to another set
 * @param nonMaskSuffixes suffixes that look like masks but are not
 */
public record PieceSet(
        String stem,
        Kind kind,
        Map<Joins, ArchFace> namedPieces,
        Map<Wedge, ArchFace> wedges,
        Map<String, List<ArchObject>> objects,
        Map<Joins, ArchFace> objectPieces,
        List<String> nonMaskSuffixes) {
    /** A wall with fewer of its sixteen pieces than this becomes a tile only if the user asks. */
    private static final int MIN_WALL_PIECES = 12;

    /** How much better, from 0 to 2, the pictures' edges must fit another reading to overrule their names. */
    private static final double MIN_FIT_ADVANTAGE = 0.3;

    private static final List<MaskReading> NAME_READINGS =
            List.of(MaskReading.NAMED, MaskReading.LAKE, MaskReading.INVERTED, MaskReading.SWAPPED);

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
        return namedPieces.values().stream()
                .filter(face -> face.name().startsWith(stem))
                .map(ArchFace::place)
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    /**
     * Detects what the pictures' names mean. The objects decide if enough of them show the set's pictures; otherwise
     * the pictures' edges do.
     */
    public MaskReading detectedReading() {
        if (kind != Kind.WALL) {
            return MaskReading.NAMED;
        }
        List<Map.Entry<Joins, ArchFace>> own = namedPieces.entrySet().stream()
                .filter(piece -> objectPieces.containsValue(piece.getValue()))
                .toList();
        if (own.size() >= MIN_WALL_PIECES / 2) {
            return NAME_READINGS.stream()
                    .filter(reading -> own.stream()
                            .allMatch(piece ->
                                    piece.getValue().equals(objectPieces.get(reading.meaningOf(piece.getKey())))))
                    .findFirst()
                    .orElse(MaskReading.NAMED);
        }
        return NAME_READINGS.stream()
                .max(Comparator.comparingDouble(this::edgeFit))
                .filter(best -> edgeFit(best) > edgeFit(MaskReading.NAMED) + MIN_FIT_ADVANTAGE)
                .orElse(MaskReading.NAMED);
    }

    /** Returns the reading that the import uses unless the user chooses another. */
    public MaskReading proposedReading() {
        return missingPieces(detectedReading()).size() > Joins.WALL_PIECES.size() - MIN_WALL_PIECES
                ? MaskReading.NONE
                : detectedReading();
    }

    /** Returns what the user should check, as the end of a sentence whose subject is the set. */
    public Optional<String> caveat() {
        if (proposedReading() == MaskReading.NONE) {
            return Optional.of("has only "
                    + (Joins.WALL_PIECES.size()
                            - missingPieces(detectedReading()).size()) + " of 16 pieces, so no tile is made of it");
        }
        if (detectedReading() != MaskReading.NAMED) {
            return Optional.of("is read as "
                    + (detectedReading() == MaskReading.LAKE
                            ? "lake (inverted, except for 0 and F)"
                            : detectedReading())
                    + ", which its " + (objectPieces.isEmpty() ? "pictures' edges" : "objects") + " suggest");
        }
        if (!missingPieces(MaskReading.NAMED).isEmpty()) {
            return Optional.of(
                    "lacks " + Wording.count(missingPieces(MaskReading.NAMED).size(), "piece")
                            + ", for which the nearest stands in");
        }
        return pieces(MaskReading.OBJECTS).equals(pieces(MaskReading.NAMED))
                ? Optional.empty()
                : Optional.of("is read as named, although its objects use other pieces");
    }

    /**
     * Returns the face for each case. Faces that the objects show fill the gaps, since an object may borrow a picture.
     */
    public Map<Joins, ArchFace> pieces(MaskReading reading) {
        Map<Joins, ArchFace> pieces = new TreeMap<>(Comparator.comparingInt(Joins::bits));
        namedPieces.forEach((joins, face) -> pieces.put(reading.meaningOf(joins), face));
        objectPieces.forEach(reading == MaskReading.OBJECTS ? pieces::put : pieces::putIfAbsent);
        return pieces;
    }

    /** Returns which of a wall's sixteen pieces are missing. A river requires no particular piece. */
    public List<Joins> missingPieces(MaskReading reading) {
        Set<Joins> present = pieces(reading).keySet();
        return kind == Kind.RIVER
                ? List.of()
                : Joins.WALL_PIECES.stream()
                        .filter(joins -> !present.contains(joins))
                        .toList();
    }

    /**
     * Scores a reading: the mean opacity of the edges where it says that a piece continues, minus that of the edges
     * where it says that a piece ends.
     */
    private double edgeFit(MaskReading reading) {
        Map<Boolean, Double> cover = namedPieces.entrySet().stream()
                .filter(piece -> !piece.getKey().hasCorner())
                .flatMap(piece -> Joins.SIDES.directions().stream()
                        .map(side -> Map.entry(
                                reading.meaningOf(piece.getKey()).has(side),
                                edgeCoverage(piece.getValue().pixels(), side))))
                .collect(Collectors.partitioningBy(Map.Entry::getKey, Collectors.averagingDouble(Map.Entry::getValue)));
        return cover.get(true) - cover.get(false);
    }

    private static double edgeCoverage(Pixels pixels, org.inlay.sprites.model.Direction side) {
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
