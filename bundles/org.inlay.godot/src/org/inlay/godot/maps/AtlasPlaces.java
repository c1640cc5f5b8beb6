package org.inlay.godot.maps;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.files.ExportLog;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.values.Cell;

/**
 * The atlas coordinates that the pictures of one source have been given, replayed from the {@link SourceLog}. A picture
 * keeps its place for as long as it exists.
 */
final class AtlasPlaces {
    private static final Pattern ITEM = Pattern.compile(
            "(-?)(\\d{1,10})(?:\\.\\.(\\d{1,10})|((?:\\+[^@+]+)+))?@(\\d{1,9}),(\\d{1,9})(?:>(\\d{1,9}),(\\d{1,9}))?");

    /**
     * A picture at its coordinates. The log writes it as {@code KEY@COLUMN,ROW} for its home, followed by
     * {@code >COLUMN,ROW} if its place is another.
     *
     * @param key a sprite's number, or a case's number and its animations with {@code +} between them
     * @param home where the picture lies in its document: a sprite's cell, or a variant's case and position
     */
    record Placed(String key, Cell home, Cell place) {
        boolean shows(String animation) {
            return List.of(key.split("\\+")).lastIndexOf(animation) > 0;
        }
    }

    /**
     * Where a source's pictures lie now.
     *
     * @param places one for each picture, in their order
     * @param items what the log lacks: the entries that are gone, each after a minus sign, and then the new ones
     * @param moves a description of each picture that could not keep a place
     */
    record Layout(List<Cell> places, String items, List<String> moves) {}

    private final Set<Placed> entries = new LinkedHashSet<>();

    /** Writes entries. Sprites that are numbered along a row become one run, such as {@code 0..15@0,0}. */
    static String format(List<Placed> all, String sign) {
        StringJoiner items = new StringJoiner(" ");
        int first = 0;
        while (first < all.size()) {
            int last = first;
            while (last + 1 < all.size() && continues(all.get(last), all.get(last + 1))) {
                last++;
            }
            Placed entry = all.get(first);
            items.add(sign + entry.key + (last > first ? ".." + all.get(last).key : "") + "@" + format(entry.home)
                    + (entry.place.equals(entry.home) ? "" : ">" + format(entry.place)));
            first = last + 1;
        }
        return items.toString();
    }

    static String format(Cell cell) {
        return cell.column() + "," + cell.row();
    }

    /** Reads what {@link #format(List, String)} writes, whatever the signs. */
    static List<Placed> parse(String items) {
        return words(items).flatMap(item -> expand(item).stream()).toList();
    }

    /** Replays items of the log. */
    void apply(String items) {
        words(items).forEach(item -> expand(item).forEach(item.startsWith("-") ? entries::remove : entries::add));
    }

    /** Replays the renaming of an animation. An entry that has the new name already is that of a deleted animation. */
    void rename(String from, String to) {
        if (entries.stream().noneMatch(entry -> entry.shows(from))) {
            return; // two branches may have made the same rename
        }
        entries.removeIf(entry -> entry.shows(to));
        replace(entry -> {
            List<String> parts = Arrays.asList(entry.key.split("\\+"));
            Collections.replaceAll(parts.subList(1, parts.size()), from, to);
            return new Placed(String.join("+", parts), entry.home, entry.place);
        });
    }

    /** Replays the renumbering of the sprite on a cell, which shared its number with another after a merge. */
    void renumber(String from, String to, Cell home) {
        replace(entry -> entry.key.equals(from) && entry.home.equals(home) ? new Placed(to, home, entry.place) : entry);
    }

    /**
     * Places a source's pictures. Each takes a recorded place of its own, or else that of the picture that it replaces,
     * or else its home, or else a place below all others.
     *
     * @param pictures each at its home
     * @param step the rows between two places that a picture may take
     */
    Layout place(List<Placed> pictures, int step) {
        Assignment assignment = new Assignment(pictures);
        assignment.match(entry -> List.of(entry.key, entry.home));
        assignment.match(Placed::key);
        assignment.match(Placed::home);
        assignment.placeNew(step);
        Set<Placed> current = new LinkedHashSet<>(List.of(assignment.placed));
        Map<String, Placed> byKey = new HashMap<>();
        current.forEach(entry -> byKey.putIfAbsent(entry.key, entry));
        List<Placed> gone = entries.stream()
                .filter(entry -> !current.contains(entry)
                        && (byKey.containsKey(entry.key) || assignment.holders.containsKey(entry.place)))
                .toList();
        List<String> moves = gone.stream()
                .filter(entry -> byKey.containsKey(entry.key)
                        && !assignment.used.contains(entry)
                        && !entry.key.equals(assignment.holders.get(entry.place)))
                .map(entry -> describe(entry.key) + " has moved from the atlas coordinates " + format(entry.place)
                        + " to " + format(byKey.get(entry.key).place))
                .distinct()
                .toList();
        return new Layout(
                current.stream().map(Placed::place).toList(),
                (format(gone, "-") + " "
                                + format(
                                        current.stream()
                                                .filter(entry -> !entries.contains(entry))
                                                .toList(),
                                        ""))
                        .strip(),
                moves);
    }

    /** The places of some pictures, as they are found. */
    private final class Assignment {
        private final List<Placed> pictures;
        private final Placed[] placed;
        /** The key of the picture at each place. */
        private final Map<Cell, String> holders = new HashMap<>();

        private final Set<Placed> used = new HashSet<>();

        Assignment(List<Placed> pictures) {
            this.pictures = pictures;
            this.placed = new Placed[pictures.size()];
        }

        /** Gives each picture without a place that of the latest entry with the same trait whose place is free. */
        void match(Function<Placed, Object> trait) {
            Map<Object, List<Placed>> candidates =
                    entries.stream().filter(entry -> !used.contains(entry)).collect(Collectors.groupingBy(trait));
            for (int index : unplaced()) {
                candidates.getOrDefault(trait.apply(pictures.get(index)), List.of()).stream()
                        .filter(entry -> !holders.containsKey(entry.place))
                        .reduce((earlier, later) -> later)
                        .ifPresent(entry -> {
                            used.add(entry);
                            put(index, entry.place);
                        });
            }
        }

        /** The place of a picture that is gone stays empty, since an undo or a merge may bring the picture back. */
        void placeNew(int step) {
            Set<Cell> taken = entries.stream().map(Placed::place).collect(Collectors.toCollection(HashSet::new));
            for (int index : unplaced()) {
                if (taken.add(pictures.get(index).home)) {
                    put(index, pictures.get(index).home);
                }
            }
            int rows = pictures.stream()
                    .mapToInt(picture -> picture.home.row() + 1)
                    .max()
                    .orElse(0);
            for (int index : unplaced()) {
                Cell place = pictures.get(index).home;
                while (place.row() < rows || !taken.add(place)) {
                    place = place.plus(new Cell(step, 0));
                }
                put(index, place);
            }
        }

        private int[] unplaced() {
            return IntStream.range(0, placed.length)
                    .filter(index -> placed[index] == null)
                    .toArray();
        }

        private void put(int index, Cell place) {
            placed[index] = new Placed(pictures.get(index).key, pictures.get(index).home, place);
            holders.put(place, placed[index].key);
        }
    }

    private void replace(UnaryOperator<Placed> change) {
        List<Placed> changed = entries.stream().map(change).toList();
        entries.clear();
        entries.addAll(changed);
    }

    private static String describe(String key) {
        return key.contains("+") ? "the picture " + key.substring(key.indexOf('+') + 1) : "the sprite " + key;
    }

    private static boolean continues(Placed one, Placed next) {
        return !one.key.contains("+")
                && next.key.equals(String.valueOf(Long.parseLong(one.key) + 1))
                && one.place.equals(one.home)
                && next.place.equals(next.home)
                && next.home.equals(one.home.plus(new Cell(0, 1)));
    }

    private static Stream<String> words(String items) {
        return Stream.of(items.split(" ")).filter(item -> !item.isEmpty());
    }

    private static List<Placed> expand(String item) {
        Matcher match = ITEM.matcher(item);
        long count = !match.matches()
                ? 0
                : match.group(3) == null ? 1 : Long.parseLong(match.group(3)) - Long.parseLong(match.group(2)) + 1;
        if (count < 1 || count > SourceImage.MAX_SIDE) {
            throw Refusal.of(
                    Wording.quote(item) + " in " + ExportLog.FILE + " cannot be read; restore its line from git");
        }
        Cell home = new Cell(Integer.parseInt(match.group(6)), Integer.parseInt(match.group(5)));
        Cell place = match.group(7) == null
                ? home
                : new Cell(Integer.parseInt(match.group(8)), Integer.parseInt(match.group(7)));
        return IntStream.range(0, (int) count)
                .mapToObj(index -> new Placed(
                        Long.parseLong(match.group(2)) + index + Objects.requireNonNullElse(match.group(4), ""),
                        home.plus(new Cell(0, index)),
                        place.plus(new Cell(0, index))))
                .toList();
    }
}
