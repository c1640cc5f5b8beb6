package org.inlay.core.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Ref;
import org.inlay.core.ResourceTypes;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.model.Layout;
import org.inlay.core.internal.yaml.MalformedText;
import org.inlay.core.internal.yaml.Text;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * The file {@code ids.log}: every id ever given out. A line is a counter and an id or a run, as in {@code sprite 0-41}
 * or {@code material#3/modifier 2}. Lines may repeat or overlap, so any union of two logs is a log. Only a
 * renumbering removes any.
 */
public final class IdLog {
    public static final String FILE = "ids.log";
    public static final int MAX_ID = 999_999;
    static final int MAX_LOCAL_ID = 9_999;

    private static final String HEADER =
            "# Every engine id that this project has given out. Inlay appends here; keep all lines.\n";
    private static final Pattern LINE = Pattern.compile("(\\S+)\\s+(\\d{1,6})(?:-(\\d{1,6}))?");

    private final Optional<byte[]> bytes;
    private final Map<String, BitSet> logged = new HashMap<>();
    private final List<Problem> problems = new ArrayList<>();
    private Text text = Text.EMPTY.with(HEADER);

    private IdLog(Optional<byte[]> bytes) {
        this.bytes = bytes;
    }

    public static IdLog read(Folder folder) {
        IdLog log = new IdLog(folder.read(FILE));
        log.bytes.ifPresent(log::parse);
        return log;
    }

    /** The counter of an attribute whose values are permanent within a document, if the document has an id. */
    public static Optional<String> counter(ResourceTypes types, EObject root, EAttribute localId) {
        return Layout.value(root, Layout.Role.ID)
                .map(id -> counter(
                        Ref.byId(types.of(root.eClass()).orElseThrow().name(), (Integer) id), localId.getName()));
    }

    public static String counter(Ref documentById, String localId) {
        return documentById + "/" + localId;
    }

    /** A copy of all the logged ids, by counter. */
    public Map<String, BitSet> counters() {
        Map<String, BitSet> copy = new HashMap<>();
        logged.forEach((counter, ids) -> copy.put(counter, (BitSet) ids.clone()));
        return copy;
    }

    /** The change after which the log holds just these ids. Comments stay, and the lines of counters that keep theirs. */
    public FileChange replacedBy(Map<String, BitSet> ids) {
        requireReadable();
        String kept = Pattern.compile("(?<=\n)")
                .splitAsStream(text.content())
                .filter(line -> {
                    Matcher match = LINE.matcher(line.strip());
                    return line.strip().startsWith("#")
                            || !match.matches()
                            || logged(match.group(1)).equals(ids.get(match.group(1)));
                })
                .collect(Collectors.joining());
        IdLog rest = new IdLog(Optional.of(text.with(kept).encode()));
        rest.bytes.ifPresent(rest::parse);
        return new FileChange(FILE, bytes, rest.extendedBy(ids).after());
    }

    List<Problem> problems() {
        return problems;
    }

    /** One more than the counter's highest id. */
    public int limit(String counter) {
        return logged(counter).length();
    }

    BitSet logged(String counter) {
        return logged.getOrDefault(counter, new BitSet());
    }

    /** Whether logging the ids would pass over one that is in neither the log nor them. */
    public boolean wouldSkip(String counter, BitSet ids, int firstId) {
        return ids.nextClearBit(Math.max(firstId, limit(counter))) < ids.length();
    }

    /**
     * The change that appends those of the ids that are not logged yet.
     *
     * @throws Refusal if there are any and the log has errors, since it cannot then say which ids are free
     */
    public FileChange extendedBy(Map<String, BitSet> ids) {
        String newline = text.content().contains("\r\n") ? "\r\n" : "\n";
        StringBuilder lines = new StringBuilder();
        new TreeMap<>(ids).forEach((counter, values) -> {
            BitSet fresh = (BitSet) values.clone();
            fresh.andNot(logged(counter));
            for (int first = fresh.nextSetBit(0); first >= 0; first = fresh.nextSetBit(fresh.nextClearBit(first))) {
                int last = fresh.nextClearBit(first) - 1;
                lines.append(counter)
                        .append(' ')
                        .append(first)
                        .append(last > first ? "-" + last : "")
                        .append(newline);
            }
        });
        if (lines.isEmpty()) {
            return new FileChange(FILE, bytes, bytes);
        }
        requireReadable();
        String gap = text.content().isEmpty() || text.content().endsWith("\n") ? "" : newline;
        return new FileChange(
                FILE, bytes, Optional.of(text.with(text.content() + gap + lines).encode()));
    }

    private void requireReadable() {
        if (!problems.isEmpty()) {
            throw Refusal.of("no id can be given out until " + FILE + " is corrected", problems);
        }
    }

    private void parse(byte[] content) {
        try {
            text = Text.decode(content);
        } catch (MalformedText e) {
            problems.add(e.in(FILE));
            return;
        }
        List<String> lines = text.content().lines().map(String::strip).toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (!line.isEmpty() && !line.startsWith("#") && !take(line)) {
                problems.add(Problem.error(
                        new Location(FILE, i + 1, 1),
                        "id-log",
                        Wording.quote(line)
                                + " cannot be read: expected a type and an id or a run, such as \"sprite 0-41\""));
            }
        }
    }

    private boolean take(String line) {
        Matcher match = LINE.matcher(line);
        if (!match.matches()) {
            return false;
        }
        int first = Integer.parseInt(match.group(2));
        int last = match.group(3) == null ? first : Integer.parseInt(match.group(3));
        if (first <= last) {
            logged.computeIfAbsent(match.group(1), counter -> new BitSet()).set(first, last + 1);
        }
        return first <= last;
    }
}
