package org.inlay.versions.ui;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.inlay.core.Ref;
import org.inlay.core.problems.Wording;
import org.inlay.versions.Commit;
import org.inlay.versions.ResourceVersion;
import org.inlay.versions.diff.Difference;
import org.inlay.versions.diff.Differences;

/** What a view shows: a line of text above its rows. */
record VersionListing(String heading, List<VersionRow> rows) {
    static VersionListing message(String text) {
        return new VersionListing(text, List.of());
    }

    /** Lists what differs between the last commit and the saved files, with indirect changes under their causes. */
    static VersionListing changes(VersionReader reader) {
        Commit head = reader.head();
        List<Difference> differences =
                Differences.between(reader.project(Optional.of(head)), reader.project(Optional.empty()));
        Map<Ref, List<VersionRow>> effects = new HashMap<>();
        differences.stream()
                .filter(difference -> difference.change() != Difference.Change.INDIRECT)
                .forEach(cause -> effects.put(cause.ref(), new ArrayList<>()));
        List<Difference> top = new ArrayList<>();
        for (Difference difference : differences) {
            List<Ref> causes =
                    difference.via().stream().filter(effects::containsKey).toList();
            if (difference.change() == Difference.Change.INDIRECT && !causes.isEmpty()) {
                causes.forEach(cause -> effects.get(cause).add(row(head, difference, List.of())));
            } else {
                top.add(difference);
            }
        }
        return new VersionListing(
                (top.isEmpty() ? "No saved changes" : Wording.count(top.size(), "change")) + " since " + head.shortId()
                        + ", " + Wording.quote(head.subject()),
                top.stream()
                        .map(difference -> row(head, difference, effects.getOrDefault(difference.ref(), List.of())))
                        .toList());
    }

    /** Lists the commits that changed a document. */
    static VersionListing history(VersionReader reader, Ref document) {
        DateTimeFormatter dates =
                DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", Locale.ENGLISH).withZone(ZoneId.systemDefault());
        List<VersionRow> rows = new ArrayList<>();
        for (ResourceVersion version : reader.history(document)) {
            Commit commit = version.commit();
            VersionedRef then = VersionedRef.at(commit, version.ref());
            String words = commit.author() + ", " + dates.format(commit.time())
                    + (version.ref().equals(document)
                            ? ""
                            : ", as " + version.ref().name());
            rows.add(new VersionRow(
                    Wording.escapeControls(commit.subject()),
                    commit.shortId(),
                    Wording.escapeControls(words),
                    then,
                    VersionedRef.saved(document),
                    then,
                    Optional.empty(),
                    List.of()));
        }
        return new VersionListing(
                document + (rows.isEmpty() ? " is in no commit yet." : ": " + Wording.count(rows.size(), "commit")),
                rows);
    }

    private static VersionRow row(Commit head, Difference difference, List<VersionRow> effects) {
        VersionedRef before = VersionedRef.at(head, difference.earlier().orElse(difference.ref()));
        VersionedRef after = VersionedRef.saved(difference.ref());
        return new VersionRow(
                after.title(),
                difference.change().toString(),
                Wording.escapeControls(String.join("; ", difference.details())),
                before,
                after,
                difference.later().isPresent() ? after : before,
                whyNotRestore(difference),
                effects);
    }

    private static Optional<String> whyNotRestore(Difference difference) {
        if (difference.isFile()) {
            return Optional.of("Only a resource can be restored, with the files that it names.");
        }
        return switch (difference.change()) {
            case ADDED -> Optional.of("It is in no commit yet. Delete it instead.");
            case INDIRECT -> Optional.of("It has not changed itself. Restore what it uses.");
            case REMOVED, RENAMED, CHANGED -> Optional.empty();
        };
    }
}
