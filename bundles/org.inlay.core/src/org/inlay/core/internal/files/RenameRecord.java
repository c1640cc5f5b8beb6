package org.inlay.core.internal.files;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.core.Ref;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;

/**
 * One rename, in a small file of the folder {@code Renames} that is committed with it. A file is named by its checksum
 * and never changes. Git therefore cannot find a conflict in it, and an undo, a revert or a cherry-pick takes exactly
 * its own records along.
 *
 * @param id the file's name without its extension
 * @param from a document such as {@code map/cave}, a whole type such as {@code item/*}, or an
 *     {@link ElementRename element of a metamodel}
 * @param to likewise; empty if a renamed document was deleted, so that the next one of its name is not taken for it
 * @param after the ids of the records with one of these names that existed already. Records of two branches do not list
 *     each other, so they never form a chain.
 */
public record RenameRecord(String id, String from, String to, Set<String> after) {
    public static final String FOLDER = "Renames";

    private static final String WHOLE_TYPE = "/*";
    private static final Pattern PATH = Pattern.compile(FOLDER + "/(\\p{XDigit}{16})\\.txt");
    private static final Pattern TEXT =
            Pattern.compile("\\x{FEFF}?from: (.+/.+)\\R+to: ?(.+/.+|)(?:\\R+after: (.+))?\\s*");

    /** Reads the records among some files. A file that is no record is left out, so its rename is guessed. */
    public static List<RenameRecord> read(Folder folder, Collection<String> paths) {
        List<RenameRecord> records = new ArrayList<>();
        for (String path : paths) {
            Matcher name = PATH.matcher(path);
            if (name.matches()) {
                folder.read(path)
                        .map(bytes -> TEXT.matcher(new String(bytes, StandardCharsets.UTF_8)))
                        .filter(Matcher::matches)
                        .ifPresent(text -> records.add(new RenameRecord(
                                name.group(1),
                                text.group(1).strip(),
                                text.group(2).strip(),
                                Stream.ofNullable(text.group(3))
                                        .flatMap(ids -> Stream.of(ids.split(" ")))
                                        .collect(Collectors.toSet()))));
            }
        }
        return records;
    }

    /** Reads the records among some files of one version that another version lacks. */
    public static List<RenameRecord> readMissingFrom(Set<String> otherFiles, Folder folder, Collection<String> paths) {
        return read(
                folder,
                paths.stream().filter(path -> !otherFiles.contains(path)).toList());
    }

    /**
     * Returns the files that record what has become of some documents.
     *
     * @param files all files of the project
     * @param newRefs the new reference of each document, or empty if it is deleted
     */
    public static List<FileChange> write(Folder folder, Collection<String> files, Map<Ref, Optional<Ref>> newRefs) {
        List<RenameRecord> known = newRefs.isEmpty()
                ? List.of()
                : read(folder, files).stream()
                        .filter(RenameRecord::isAboutDocument)
                        .toList();
        List<FileChange> changes = new ArrayList<>();
        newRefs.forEach((ref, newRef) -> {
            String from = ref.toString();
            String to = newRef.map(Ref::toString).orElse("");
            // Types are not compared, since one may have been renamed between two records.
            List<String> after = known.stream()
                    .filter(other -> Stream.of(other.from, other.to)
                            .anyMatch(name -> haveSameName(name, from) || haveSameName(name, to)))
                    .map(RenameRecord::id)
                    .sorted()
                    .toList();
            if (newRef.isPresent() || known.stream().anyMatch(other -> haveSameName(other.to, from))) {
                changes.add(file(folder, from, to, after));
            }
        });
        return changes;
    }

    /**
     * Returns the name that the latest records give to a document. The result is the same name if they do not rename
     * it.
     */
    public static Ref follow(List<RenameRecord> records, Ref document) {
        String name = document.toString();
        List<RenameRecord> open = new ArrayList<>(records);
        while (true) {
            String current = name;
            // A record lists all earlier ones with its names, so the latest has the longest list.
            Optional<RenameRecord> latest = open.stream()
                    .filter(record -> record.from.equals(current))
                    .max(Comparator.comparingInt(record -> record.after.size()));
            if (latest.isEmpty()) {
                return Ref.parse(name).orElse(document);
            }
            name = latest.get().to;
            open.removeIf(record -> record == latest.get() || latest.get().after.contains(record.id));
        }
    }

    /** Returns the file that records a type's new name. It is the same file on every branch. */
    public static FileChange writeType(Folder folder, String from, String to) {
        return file(folder, from + WHOLE_TYPE, to + WHOLE_TYPE, List.of());
    }

    public boolean isAboutDocument() {
        return renamedType().isEmpty() && ElementRename.of(this).isEmpty();
    }

    /** Returns the old and the new name of the type that this record renames, if it is about one. */
    public List<String> renamedType() {
        return from.endsWith(WHOLE_TYPE) && to.endsWith(WHOLE_TYPE)
                ? List.of(from.replace(WHOLE_TYPE, ""), to.replace(WHOLE_TYPE, ""))
                : List.of();
    }

    private static boolean haveSameName(String one, String other) {
        return !one.isEmpty()
                && Names.key(one.substring(one.indexOf('/') + 1))
                        .equals(Names.key(other.substring(other.indexOf('/') + 1)));
    }

    static FileChange file(Folder folder, String from, String to, List<String> after) {
        byte[] text = ("from: " + from + "\n" + ("to: " + to).strip() + "\n"
                        + (after.isEmpty() ? "" : "after: " + String.join(" ", after) + "\n"))
                .getBytes(StandardCharsets.UTF_8);
        return FileChange.write(folder, "%s/%016x.txt".formatted(FOLDER, Checksum64.of(text)), text);
    }
}
