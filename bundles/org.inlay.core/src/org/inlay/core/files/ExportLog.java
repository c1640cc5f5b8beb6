package org.inlay.core.files;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.inlay.core.Names;
import org.inlay.core.internal.yaml.DecodedText;

/**
 * The file {@code exports.ids}, in which an exporter records the numbers that a game's own files store. Lines are only
 * appended, so git can merge two logs. Once the file exists, each rename is appended too, so that a number stays with
 * its resource.
 */
public final class ExportLog {
    public static final String FILE = "exports.ids";

    private ExportLog() {}

    /** Returns how the log names the document at a path: by its file's name, as one word. */
    public static String nameOf(String path) {
        return Names.escaped(Names.key(Names.stem(path))) + "." + Names.extension(path);
    }

    /**
     * Returns the line for a part that gets another number, unless no numbers tell it from the part that keeps the old
     * one.
     *
     * @param place where the part lies in its document, as values such as {@code row=2}. Those with text are left out.
     */
    public static Optional<String> renumbering(String path, int from, int to, List<Object> place) {
        return place.stream()
                .map(String::valueOf)
                .filter(value -> value.matches("\\w+=\\d+"))
                .reduce((one, next) -> one + " " + next)
                .map(where -> "renumbered " + nameOf(path) + " " + from + " " + to + " " + where);
    }

    /** Returns the log with more lines, which end as its own do. */
    public static byte[] extended(byte[] log, List<String> lines) {
        return DecodedText.EMPTY
                .with(new String(log, StandardCharsets.UTF_8))
                .withLines(lines)
                .encode();
    }

    /**
     * Returns the changes with the lines for their renames. The lines are no part of a change set, so that undoing it
     * appends the reverse, whatever has been appended since.
     */
    static ChangeSet withRenames(Folder folder, ChangeSet changes) {
        Map<String, String> renames = new TreeMap<>();
        changes.moves().forEach((from, to) -> renames.put(nameOf(from), nameOf(to)));
        // The log is replayed line by line. No document's name has a tilde, since that is escaped.
        List<String> lines = RenameOrder.of(renames, name -> "~" + name).stream()
                .filter(step -> !step.from().equals(step.to()))
                .map(step -> "renamed " + step.from() + " " + step.to())
                .toList();
        Optional<byte[]> log = folder.after(changes).read(FILE);
        return lines.isEmpty()
                ? changes
                : changes.then(new ChangeSet(
                        changes.label(), List.of(new FileChange(FILE, log, log.map(old -> extended(old, lines))))));
    }
}
