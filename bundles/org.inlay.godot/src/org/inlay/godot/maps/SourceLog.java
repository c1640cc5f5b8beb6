package org.inlay.godot.maps;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.files.ExportLog;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.values.Cell;

/**
 * The source ids and atlas coordinates that a project has published, as its {@link ExportLog} records them. The lines
 * of two branches may follow each other in either order.
 *
 * <p>The lines are {@code source ID NAME CHECKSUM}, {@code tiles ID NAME ITEMS}, {@code moved ID NAME NEW_ID},
 * {@code replaced NAME} and {@code warning TEXT}, and from the core {@code renamed NAME NEW_NAME} and
 * {@code renumbered NAME NUMBER NEW_NUMBER row=R column=C}.
 */
final class SourceLog {
    /** A cell stores its source id as a signed number of 16 bits. */
    private static final int IDS = 1 << 15;

    private static final String ANIMATION = ".anim";
    private static final Pattern LINE = Pattern.compile(
            "source \\d{1,5} \\S+ \\S+|tiles \\d{1,5} \\S+ .+|moved \\d{1,5} \\S+ \\d{1,5}|replaced \\S+|warning .+|renamed \\S+ \\S+|renumbered \\S+ \\d+ \\d+ .+");
    private static final Pattern SKIPPED = Pattern.compile("|\uFEFF?#.*|[<=>|]{7}.*");
    private static final Pattern CELL = Pattern.compile("row=(\\d{1,9}) column=(\\d{1,9})");

    /** A sheet or a tile that has been published. */
    static final class Source {
        private final String firstName;
        /** The lines that concern its coordinates. Most exports need not replay them. */
        private final StringBuilder history = new StringBuilder();

        private final List<Consumer<AtlasPlaces>> steps = new ArrayList<>();
        private int id;
        private String name;
        private boolean isRenamed;

        private Source(String firstName, int id) {
            this.firstName = firstName;
            this.id = id;
        }

        int id() {
            return id;
        }

        /** Returns a text that changes whenever {@link #places} may. */
        String revision() {
            return UUID.nameUUIDFromBytes(history.toString().getBytes(StandardCharsets.UTF_8))
                    .toString();
        }

        AtlasPlaces places() {
            AtlasPlaces places = new AtlasPlaces();
            steps.forEach(step -> step.accept(places));
            return places;
        }

        private void add(String line, Consumer<AtlasPlaces> step) {
            history.append(line).append('\n');
            steps.add(step);
        }
    }

    /**
     * The sources with each name, the latest first. The others were deleted, or are another branch's and yet to be
     * renamed.
     */
    private final Map<String, Deque<Source>> byName = new HashMap<>();
    /** A branch goes on using an id and a name that another has changed, so this also has the earlier ones. */
    private final Map<String, Source> byIdAndName = new HashMap<>();
    /** The source that each name last stood for, also on a branch whose rename may have lost to another's. */
    private final Map<String, Source> byFormerName = new HashMap<>();

    private final Set<String> sourceLines = new HashSet<>();
    private final BitSet taken = new BitSet();
    private final List<Problem> warnings = new ArrayList<>();
    private final List<String> added = new ArrayList<>();
    private int lineNumber;

    /** @throws Refusal if a line cannot be read, since an id could then be given out twice */
    SourceLog(byte[] content) {
        new String(content, StandardCharsets.UTF_8).lines().map(String::strip).forEach(this::replay);
    }

    /** The lines that the file lacks. */
    List<String> added() {
        return added;
    }

    /** A warning for each move whose line the user has not deleted yet. */
    List<Problem> warnings() {
        return warnings;
    }

    Source source(String name) {
        return byName.get(name).getFirst();
    }

    /**
     * Gives each document an id of its own. Only a merge can have given one id to two, and the first by name then keeps
     * it.
     *
     * @param documents by their names in the log
     * @param contents tells a new document from one of the same name on another branch
     */
    void giveIds(SortedMap<String, Ref> documents, Function<Ref, String> contents) {
        documents.forEach((name, ref) -> {
            Deque<Source> named = named(name);
            Source former = byFormerName.get(name);
            if (named.isEmpty()
                    && former != null
                    && !documents.containsKey(former.name)
                    && named(former.name).peekFirst() == former) {
                append("renamed " + former.name + " " + name);
            } else if (named.isEmpty()) {
                append("source " + freeId(name) + " " + name + " " + Long.toHexString(checksum(contents.apply(ref))));
            } else if (named.size() > 1 && !named.getFirst().isRenamed) {
                named.stream()
                        .map(Source::id)
                        .filter(id -> id != source(name).id)
                        .distinct()
                        .forEach(id -> warnOfMove(ref, id, source(name).id, "two branches each gave it one"));
                append("replaced " + name);
            }
        });
        Map<Integer, Ref> holders = new HashMap<>();
        for (String name : documents.keySet().stream()
                .sorted(Comparator.comparing(each -> source(each).firstName))
                .toList()) {
            int id = source(name).id;
            Ref holder = holders.putIfAbsent(id, documents.get(name));
            if (holder != null) {
                append("moved " + id + " " + name + " " + freeId(name));
                warnOfMove(documents.get(name), id, source(name).id, "another branch gave the same to " + holder);
            }
        }
    }

    /** Records what has changed among a source's coordinates. */
    void record(String name, Ref document, String items, List<String> moves) {
        append("tiles " + source(name).id + " " + name + " " + items);
        moves.forEach(move ->
                append("warning in " + document + ", which has the source id " + source(name).id + ", " + move));
    }

    private void warnOfMove(Ref document, int from, int to, String cause) {
        append("warning " + document + " has moved from the source id " + from + " to " + to + ", since " + cause);
    }

    /** The search begins at a number that is made from the name, so that two branches seldom choose the same id. */
    private int freeId(String name) {
        int first = (int) (checksum(name) % IDS);
        return IntStream.range(0, IDS)
                .map(step -> (first + step * (first | 1)) % IDS)
                .filter(id -> !taken.get(id))
                .findFirst()
                .orElseThrow(() -> Refusal.of("all " + IDS
                        + " of Godot's source ids are taken; delete the lines of deleted sheets and tiles from "
                        + ExportLog.FILE));
    }

    private static long checksum(String text) {
        CRC32 sum = new CRC32();
        sum.update(text.getBytes(StandardCharsets.UTF_8));
        return sum.getValue();
    }

    private void append(String line) {
        added.add(line);
        replay(line);
    }

    private void replay(String line) {
        lineNumber++;
        if (SKIPPED.matcher(line).matches()) {
            return;
        }
        if (!LINE.matcher(line).matches()) {
            throw unreadable();
        }
        String[] words = line.split(" ", 4);
        switch (words[0]) {
            case "source" -> {
                if (sourceLines.add(line)) {
                    name(new Source(words[2], takeId(words[1])), words[2]);
                }
            }
            case "tiles" -> find(words).ifPresent(source -> source.add(line, places -> places.apply(words[3])));
            case "moved" ->
                find(words).ifPresent(source -> {
                    source.id = takeId(words[3]);
                    byIdAndName.put(source.id + " " + words[2], source);
                });
            case "replaced" -> {
                while (named(words[1]).size() > 1) {
                    named(words[1]).removeLast();
                }
            }
            case "renamed" -> rename(line, words[1], words[2]);
            case "renumbered" -> renumber(line, line.split(" ", 5));
            default ->
                warnings.add(Problem.warning(
                        new Location(ExportLog.FILE, lineNumber, 1),
                        "moved-cells",
                        line.substring(words[0].length() + 1)
                                + "; repair the Godot scenes that were painted with it, and then delete this line"));
        }
    }

    private void rename(String line, String from, String to) {
        if (from.endsWith(ANIMATION)) {
            String old = Names.stem(from);
            String now = Names.stem(to);
            byName.values().stream()
                    .flatMap(Deque::stream)
                    .filter(source -> source.history.indexOf("+" + old) >= 0 || source.history.indexOf(" " + from) >= 0)
                    .forEach(source -> source.add(line, places -> places.rename(old, now)));
        } else if (!named(from).isEmpty()) {
            Source source = named(from).removeFirst();
            source.isRenamed = true;
            byFormerName.put(from, source);
            name(source, to);
        } else if (byFormerName.containsKey(from)) {
            Source source = byFormerName.get(from);
            byFormerName.put(to, source);
            byIdAndName.put(source.id + " " + to, source);
        }
    }

    private void renumber(String line, String[] words) {
        Matcher cell = CELL.matcher(words[4]);
        if (cell.lookingAt() && !named(words[1]).isEmpty()) {
            source(words[1])
                    .add(
                            line,
                            places -> places.renumber(
                                    words[2],
                                    words[3],
                                    new Cell(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2)))));
        }
    }

    private void name(Source source, String name) {
        source.name = name;
        named(name).addFirst(source);
        byIdAndName.put(source.id + " " + name, source);
    }

    private Deque<Source> named(String name) {
        return byName.computeIfAbsent(name, first -> new ArrayDeque<>(1));
    }

    private Optional<Source> find(String[] words) {
        return Optional.ofNullable(byIdAndName.get(words[1] + " " + words[2]));
    }

    private int takeId(String word) {
        int id = Integer.parseInt(word);
        if (id >= IDS) {
            throw unreadable();
        }
        taken.set(id);
        return id;
    }

    private Refusal unreadable() {
        return Refusal.of("line " + lineNumber + " of " + ExportLog.FILE + " cannot be read; restore it from git");
    }
}
