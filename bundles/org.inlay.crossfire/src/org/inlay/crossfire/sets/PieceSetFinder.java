package org.inlay.crossfire.sets;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.inlay.crossfire.names.FaceName;
import org.inlay.crossfire.names.Joins;
import org.inlay.crossfire.names.WallObjectName;
import org.inlay.crossfire.names.Wedge;
import org.inlay.crossfire.tree.ArchFace;
import org.inlay.crossfire.tree.ArchObject;
import org.inlay.crossfire.tree.ArchTree;

/**
 * Finds the walls, roads and rivers of a tree. A suffix alone is ambiguous: {@code _18} is N and SW on a road, N and NW
 * on a river, and a serial number on a cave. So each stem is judged by all its faces and by its objects.
 */
public final class PieceSetFinder {
    private static final Pattern SUFFIXED = Pattern.compile("(.+)_([0-9A-F]{1,4})");

    /** The fewest pieces, or objects, that make a set. */
    private static final int MIN_PIECES = 4;

    private final ArchTree tree;

    /** The first face of each part, by stem, suffix and part. */
    private final SortedMap<String, SortedMap<String, Map<Integer, ArchFace>>> members = new TreeMap<>();

    private final Map<String, Map<Joins, ArchFace>> suffixed = new TreeMap<>();
    private final Map<String, List<ArchObject>> wallObjects = new HashMap<>();
    private final Map<String, Set<String>> objectStems = new HashMap<>();

    private PieceSetFinder(ArchTree tree) {
        this.tree = tree;
        for (ArchFace face : tree.faces().values()) {
            FaceName.parse(face.name()).ifPresent(name -> {
                Matcher match = SUFFIXED.matcher(name.stem());
                if (match.matches()) {
                    members.computeIfAbsent(match.group(1), stem -> new TreeMap<>())
                            .computeIfAbsent(match.group(2), suffix -> new HashMap<>())
                            .putIfAbsent(name.part() == FaceName.ALL_PARTS ? 1 : name.part(), face);
                }
                WallObjectName.parse(name.stem())
                        .filter(wall -> wall.form() == WallObjectName.Form.PLAIN)
                        .ifPresent(wall -> suffixed.computeIfAbsent(wall.stem(), stem -> new HashMap<>())
                                .putIfAbsent(wall.joins(), face));
            });
        }
        tree.archetypes().stream()
                .filter(parts -> parts.size() == 1)
                .map(parts -> parts.get(0))
                .forEach(object -> WallObjectName.parse(object.name())
                        .filter(wall -> wall.form() != WallObjectName.Form.WINDOW)
                        .ifPresent(wall -> {
                            wallObjects
                                    .computeIfAbsent(wall.stem(), stem -> new ArrayList<>())
                                    .add(object);
                            object.face()
                                    .map(FaceName::stemOf)
                                    .map(SUFFIXED::matcher)
                                    .filter(Matcher::matches)
                                    .ifPresent(match -> objectStems
                                            .computeIfAbsent(match.group(1), stem -> new TreeSet<>())
                                            .add(wall.stem()));
                        }));
    }

    /** Returns the tree's sets, sorted by stem. */
    public static List<PieceSet> findAll(ArchTree tree) {
        PieceSetFinder finder = new PieceSetFinder(tree);
        Map<String, PieceSet> sets = new TreeMap<>();
        finder.members
                .keySet()
                .forEach(stem ->
                        finder.findWall(stem).or(() -> finder.findRiver(stem)).ifPresent(set -> sets.put(stem, set)));
        finder.suffixed.forEach((stem, pieces) -> {
            if (pieces.size() > MIN_PIECES + 2) {
                sets.putIfAbsent(
                        stem,
                        new PieceSet(stem, PieceSet.Kind.SUFFIXED, pieces, Map.of(), Map.of(), Map.of(), List.of()));
            }
        });
        return List.copyOf(sets.values());
    }

    /** The stem of a river's junctions: {@code lava_branch} for {@code lava_river}. */
    public static String branchStemOf(String river) {
        return river.endsWith("river")
                ? river.substring(0, river.length() - "river".length()) + "branch"
                : river + "_branch";
    }

    /**
     * Returns the stem's wall, if it is one. Masks mix digits and letters, which serial numbers and serial letters do
     * not.
     */
    private Optional<PieceSet> findWall(String stem) {
        Map<String, Map<Integer, ArchFace>> all = members.get(stem);
        List<String> digits =
                all.keySet().stream().filter(suffix -> suffix.length() == 1).toList();
        Map<String, List<ArchObject>> objects = objectsOf(stem);
        boolean hasLetter = digits.stream().anyMatch(digit -> Character.isLetter(digit.charAt(0)));
        boolean looksLikeOne = digits.size() > MIN_PIECES
                && Character.isDigit(digits.get(0).charAt(0))
                && (digits.contains("F") || digits.size() > 13);
        if (!hasLetter || !looksLikeOne && objects.isEmpty()) {
            return Optional.empty();
        }
        Map<Joins, ArchFace> byObjects = new HashMap<>();
        for (ArchObject object : objects.values().stream().findFirst().orElse(List.of())) {
            WallObjectName wall = WallObjectName.parse(object.name()).orElseThrow();
            object.face()
                    .map(tree.faces()::get)
                    .filter(face -> wall.part() == 1)
                    .ifPresent(face -> byObjects.put(wall.joins(), face));
        }
        // A doubled digit is a free-standing piece, unless an object says otherwise.
        Predicate<String> isMask = suffix -> suffix.length() == 1
                || suffix.length() == 2
                        && (byObjects.containsValue(all.get(suffix).get(1))
                                || !isSerial(all) && suffix.charAt(0) != suffix.charAt(1));
        Map<Joins, Map<Integer, ArchFace>> pieces = new HashMap<>();
        all.keySet().stream()
                .filter(isMask)
                .forEach(suffix -> pieces.putIfAbsent(Joins.parseMasks(suffix).orElseThrow(), all.get(suffix)));
        return newSet(
                stem,
                PieceSet.Kind.WALL,
                pieces,
                objects,
                byObjects,
                all.keySet().stream()
                        .filter(suffix -> suffix.length() == 2 && !isMask.test(suffix))
                        .toList());
    }

    /**
     * Returns the stem's river, if it is one. A branch with a diagonal arm is left out, since its neighbours do not
     * distinguish it from a bend.
     */
    private Optional<PieceSet> findRiver(String stem) {
        Map<String, Map<Integer, ArchFace>> all = members.get(stem);
        Map<Joins, Map<Integer, ArchFace>> pieces = new HashMap<>();
        all.forEach((suffix, parts) -> Joins.parseRiver(suffix)
                .filter(joins -> suffix.length() == 2)
                .ifPresent(joins -> pieces.putIfAbsent(joins, parts)));
        boolean hasStraight = pieces.keySet().stream()
                .anyMatch(joins -> joins.count() == 2 && joins.rotated(4).equals(joins));
        if (pieces.size() < MIN_PIECES
                || !hasStraight
                || isSerial(all)
                || all.containsKey("01") && all.containsKey("09")
                || all.keySet().stream()
                                .filter(suffix -> Joins.parseRiver(suffix).isEmpty())
                                .count()
                        > pieces.size() / 2) {
            return Optional.empty();
        }
        Stream.of(all, members.getOrDefault(branchStemOf(stem), new TreeMap<>()))
                .forEach(branches -> branches.forEach((suffix, parts) -> Joins.parseRiver(suffix)
                        .filter(joins -> !joins.hasCorner())
                        .ifPresent(joins -> pieces.putIfAbsent(joins, parts))));
        return newSet(stem, PieceSet.Kind.RIVER, pieces, Map.of(), Map.of(), List.of());
    }

    /**
     * Returns the wall objects that show a stem's pictures, by their own stem. The pictures' stem comes first, then the
     * stems with the most objects.
     */
    private Map<String, List<ArchObject>> objectsOf(String stem) {
        Map<String, List<ArchObject>> objects = new LinkedHashMap<>();
        objectStems.getOrDefault(stem, Set.of()).stream()
                .filter(other -> wallObjects.get(other).stream()
                                .filter(object -> object.face()
                                        .filter(face -> face.startsWith(stem + "_"))
                                        .isPresent())
                                .count()
                        > MIN_PIECES)
                .sorted(Comparator.<String, Boolean>comparing(other -> !other.equals(stem))
                        .thenComparing(other -> -wallObjects.get(other).size()))
                .forEach(other -> objects.put(other, wallObjects.get(other)));
        return objects;
    }

    private static boolean isSerial(Map<String, ?> suffixes) {
        return suffixes.containsKey("10") && suffixes.containsKey("11");
    }

    private static Optional<PieceSet> newSet(
            String stem,
            PieceSet.Kind kind,
            Map<Joins, Map<Integer, ArchFace>> pieces,
            Map<String, List<ArchObject>> objects,
            Map<Joins, ArchFace> byObjects,
            List<String> nonMaskSuffixes) {
        Map<Joins, ArchFace> named = new HashMap<>();
        Map<Wedge, ArchFace> wedges = new EnumMap<>(Wedge.class);
        pieces.forEach((joins, parts) -> parts.forEach((part, face) -> {
            if (part == 1) {
                named.put(joins, face);
            }
            Wedge.of(joins, part).ifPresent(wedge -> wedges.put(wedge, face));
        }));
        return named.isEmpty()
                ? Optional.empty()
                : Optional.of(new PieceSet(stem, kind, named, wedges, objects, byObjects, nonMaskSuffixes));
    }
}
