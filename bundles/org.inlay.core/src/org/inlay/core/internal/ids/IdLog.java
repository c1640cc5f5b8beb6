package org.inlay.core.internal.ids;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Ref;
import org.inlay.core.ResourceTypes;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.files.Checksum64;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.yaml.DecodedText;
import org.inlay.core.internal.yaml.MalformedTextException;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * The file {@code ids.log}: every id ever given out. A line is a counter and an id or a run, as in {@code sprite 0-41}
 * or {@code material#3/modifier 2}. Lines may repeat or overlap, so any union of two logs is a log. Only a renumbering
 * removes lines on purpose. Lines that are lost in other ways are {@link LostIds found again} when an id is given out
 * or the log is written.
 */
public final class IdLog {
    public static final String FILE = "ids.log";
    public static final int MAX_ID = 999_999;
    public static final int MAX_LOCAL_ID = 9_999;

    private static final String HEADER =
            "# Every engine id that this project has given out. Inlay appends here; keep all lines.\n";
    private static final Pattern LINE = Pattern.compile("(\\S+)\\s+(\\d{1,6})(?:-(\\d{1,6}))?");

    private static final String RENUMBERING = "# Renumbering ";

    /** One line of the log. */
    record Run(String counter, int first, int last) {
        /** Returns the fewest lines that cover the ids, sorted by counter. */
        static List<Run> all(Map<String, BitSet> ids) {
            List<Run> runs = new ArrayList<>();
            new TreeMap<>(ids).forEach((counter, values) -> {
                for (int first = values.nextSetBit(0);
                        first >= 0;
                        first = values.nextSetBit(values.nextClearBit(first))) {
                    runs.add(new Run(counter, first, values.nextClearBit(first) - 1));
                }
            });
            return runs;
        }

        @Override
        public String toString() {
            return counter + " " + first + (last > first ? "-" + last : "");
        }
    }

    private final Optional<byte[]> bytes;
    private final Optional<Folder> folder;
    private final Map<String, BitSet> logged = new HashMap<>();
    private final List<Run> runs = new ArrayList<>();
    private final Map<String, Run> firstRuns = new LinkedHashMap<>();
    private final Set<String> renumberings = new HashSet<>();
    private final List<Problem> problems = new ArrayList<>();
    private DecodedText text = DecodedText.EMPTY.with(HEADER);
    private volatile Map<Run, Integer> runPositions;
    private volatile Map<String, BitSet> lost;

    private IdLog(Optional<byte[]> bytes, Optional<Folder> folder) {
        this.bytes = bytes;
        this.folder = folder;
        bytes.ifPresent(this::parse);
    }

    public static IdLog read(Folder folder) {
        return new IdLog(folder.read(FILE), Optional.of(folder));
    }

    /** Parses a log that belongs to no project, and so has no lost ids. */
    static IdLog of(byte[] content) {
        return new IdLog(Optional.of(content), Optional.empty());
    }

    /** Returns the name of the counter for a document's local ids, or empty if the document has no engine id. */
    public static Optional<String> counter(ResourceTypes types, EObject root, EAttribute localId) {
        return ModelAnnotations.value(root, ModelAnnotations.Role.ID)
                .map(id -> counter(
                        Ref.byId(types.of(root.eClass()).orElseThrow().name(), (Integer) id), localId.getName()));
    }

    public static String counter(Ref documentById, String localId) {
        return documentById + "/" + localId;
    }

    /** A copy of all the logged ids, by counter. */
    Map<String, BitSet> counters() {
        Map<String, BitSet> copy = new HashMap<>();
        logged.forEach((counter, ids) -> copy.put(counter, (BitSet) ids.clone()));
        return copy;
    }

    /** A copy of all the ids that were given out, by counter: the logged ones and the lost ones. */
    public Map<String, BitSet> givenOut() {
        Map<String, BitSet> all = counters();
        addAll(all, lost());
        return all;
    }

    /**
     * Returns the change after which the log holds exactly these ids. Comments are kept, as are the lines of counters
     * that lose no id. If ids are released, a comment is added so that they do not count as lost.
     */
    public FileChange replacedBy(Map<String, BitSet> ids) {
        requireReadable();
        String kept = Pattern.compile("(?<=\n)")
                .splitAsStream(text.content())
                .filter(line -> {
                    Matcher match = LINE.matcher(line.strip());
                    return line.strip().startsWith("#")
                            || !match.matches()
                            || without(logged(match.group(1)), ids.get(match.group(1)))
                                    .isEmpty();
                })
                .collect(Collectors.joining());
        IdLog rest = of(text.with(kept).encode());
        List<String> lines = new ArrayList<>();
        if (givenOut().entrySet().stream()
                .anyMatch(counter ->
                        !without(counter.getValue(), ids.get(counter.getKey())).isEmpty())) {
            // The checksum tells this renumbering from others, whichever line ends the file has.
            long checksum = Checksum64.of((runs + " " + new TreeSet<>(renumberings)).getBytes(StandardCharsets.UTF_8));
            lines.add(RENUMBERING + Long.toHexString(checksum) + " released ids on purpose. Keep this line too.");
        }
        lines.addAll(rest.linesFor(ids));
        return new FileChange(
                FILE,
                bytes,
                lines.isEmpty() && kept.equals(text.content())
                        ? bytes
                        : Optional.of(rest.text.withLines(lines).encode()));
    }

    /** The comments that renumberings have left. */
    public Set<String> renumberings() {
        return renumberings;
    }

    /** Each counter's first line, in the order of the log. */
    Map<String, Run> firstRuns() {
        return firstRuns;
    }

    /** The distinct lines in the order of the log, each with its position. */
    Map<Run, Integer> runPositions() {
        if (runPositions == null) {
            Map<Run, Integer> found = new LinkedHashMap<>();
            runs.forEach(run -> found.putIfAbsent(run, found.size()));
            runPositions = found;
        }
        return runPositions;
    }

    public List<Problem> problems() {
        return problems;
    }

    /** One more than the counter's highest id in the file. */
    public int limit(String counter) {
        return logged(counter).length();
    }

    /** One more than the counter's highest id, logged or lost. The first call may read git's history. */
    public int limitWithLost(String counter) {
        return Math.max(
                limit(counter), lost().getOrDefault(counter, new BitSet()).length());
    }

    /** Discards the cached lost ids. A build or a pull can add lost ids without changing the log file. */
    public void invalidateLost() {
        lost = null;
    }

    BitSet logged(String counter) {
        return logged.getOrDefault(counter, new BitSet());
    }

    /** Whether logging the ids would leave a gap at an id that was never given out. */
    public boolean wouldSkip(String counter, BitSet ids, int firstId) {
        return ids.nextClearBit(Math.max(firstId, limit(counter))) < ids.length()
                && ids.nextClearBit(Math.max(firstId, limitWithLost(counter))) < ids.length();
    }

    /**
     * Returns the change that appends the ids that are not logged yet. If there are any, the lost ids are appended too.
     *
     * @throws Refusal if there are new ids and the log has errors, since the log cannot then say which ids are free
     */
    public FileChange extendedBy(Map<String, BitSet> ids) {
        if (linesFor(ids).isEmpty()) {
            return new FileChange(FILE, bytes, bytes);
        }
        requireReadable();
        Map<String, BitSet> all = new HashMap<>();
        addAll(all, ids);
        addAll(all, lost());
        return new FileChange(
                FILE, bytes, Optional.of(text.withLines(linesFor(all)).encode()));
    }

    private Map<String, BitSet> lost() {
        Map<String, BitSet> found = lost;
        if (found == null) {
            found = folder.map(home -> LostIds.of(home, this)).orElse(Map.of());
            lost = found;
        }
        return found;
    }

    /** Returns the log lines for the ids that are not logged yet. */
    private List<String> linesFor(Map<String, BitSet> ids) {
        Map<String, BitSet> fresh = new HashMap<>();
        ids.forEach((counter, values) -> fresh.put(counter, without(values, logged(counter))));
        return Run.all(fresh).stream().map(Run::toString).toList();
    }

    private static void addAll(Map<String, BitSet> into, Map<String, BitSet> ids) {
        ids.forEach((counter, values) ->
                into.computeIfAbsent(counter, key -> new BitSet()).or(values));
    }

    /** @param others null for none */
    private static BitSet without(BitSet ids, BitSet others) {
        BitSet rest = (BitSet) ids.clone();
        if (others != null) {
            rest.andNot(others);
        }
        return rest;
    }

    private void requireReadable() {
        if (!problems.isEmpty()) {
            throw Refusal.of("no id can be given out until " + FILE + " is corrected", problems);
        }
    }

    private void parse(byte[] content) {
        try {
            text = DecodedText.decode(content);
        } catch (MalformedTextException e) {
            problems.add(e.toProblem(FILE));
            return;
        }
        List<String> lines = text.content().lines().map(String::strip).toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.startsWith(RENUMBERING)) {
                renumberings.add(line);
            } else if (!line.isEmpty() && !line.startsWith("#") && !parseLine(line)) {
                problems.add(Problem.error(
                        new Location(FILE, i + 1, 1),
                        "id-log",
                        Wording.quote(line)
                                + " cannot be read: expected a type and an id or a run, such as \"sprite 0-41\""));
            }
        }
    }

    private boolean parseLine(String line) {
        Matcher match = LINE.matcher(line);
        if (!match.matches()) {
            return false;
        }
        int first = Integer.parseInt(match.group(2));
        int last = match.group(3) == null ? first : Integer.parseInt(match.group(3));
        if (first <= last) {
            logged.computeIfAbsent(match.group(1), counter -> new BitSet()).set(first, last + 1);
            Run run = new Run(match.group(1), first, last);
            runs.add(run);
            firstRuns.putIfAbsent(run.counter(), run);
        }
        return first <= last;
    }
}
