package org.inlay.versions;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.core.internal.files.Checksum64;
import org.inlay.core.internal.ids.IdLog;

/** Scores how likely a document of a later version is one of an earlier version, where no record tells. */
final class RenameEvidence {
    private static final double SAME_NAME = 1;
    private static final double SAME_ID = 0.95;
    private static final double SAME_USERS = 0.4;
    private static final double SAME_FILE = 0.6;

    /** What is compared of one document. A document that cannot be read has no values. */
    private record Facts(Optional<List<String>> values, Set<Ref> users, Optional<Long> file) {}

    private final Project before;
    private final Project after;
    private final Map<Ref, Facts> earlier = new HashMap<>();
    private final Map<Ref, Facts> later = new HashMap<>();
    private final boolean areIdsStable;

    RenameEvidence(Project before, Project after) {
        this.before = before;
        this.after = after;
        areIdsStable = IdLog.read(before.folder()).renumberings().size()
                == IdLog.read(after.folder()).renumberings().size();
    }

    /** Returns the lowest engine id in a document. */
    static OptionalInt idOf(Project project, Ref document) {
        return project.index().entriesIn(document).stream()
                .flatMapToInt(entry -> entry.id().stream())
                .min();
    }

    /** Ids alone do not decide, since a compaction or the mending of a clash hands them on to other documents. */
    double score(Ref old, Ref now) {
        OptionalInt oldId = idOf(before, old);
        OptionalInt newId = idOf(after, now);
        if (oldId.isPresent() && newId.isPresent() && !oldId.equals(newId) && !haveSameName(old, now)) {
            return 0;
        }
        return likeness(old, now) + apartFromValues(old, now);
    }

    /** Whether more than a likeness speaks for two documents being one. */
    boolean hasProof(Ref old, Ref now) {
        return apartFromValues(old, now) > 0 || likeness(old, now) == 1;
    }

    /** Returns what an earlier document must share with a later one for the two to be scored among very many. */
    Stream<Object> earlierKeys(Ref old) {
        return keys(before, old, earlierFacts(old));
    }

    Stream<Object> laterKeys(Ref now) {
        return keys(after, now, laterFacts(now));
    }

    private static Stream<Object> keys(Project project, Ref ref, Facts facts) {
        return Stream.of(
                        Stream.of(ref.key().name()), idOf(project, ref).stream().boxed(), facts.values().stream())
                .flatMap(keys -> keys);
    }

    private double likeness(Ref old, Ref now) {
        return earlierFacts(old)
                .values()
                .flatMap(one -> laterFacts(now).values().map(other -> Likeness.of(one, other)))
                .orElse(0.0);
    }

    private double apartFromValues(Ref old, Ref now) {
        Facts one = earlierFacts(old);
        Facts other = laterFacts(now);
        OptionalInt id = idOf(before, old);
        return (haveSameName(old, now) ? SAME_NAME : 0)
                + (areIdsStable && id.isPresent() && id.equals(idOf(after, now)) ? SAME_ID : 0)
                + (Collections.disjoint(one.users(), other.users()) ? 0 : SAME_USERS)
                + (one.file().isPresent() && one.file().equals(other.file()) ? SAME_FILE : 0);
    }

    private static boolean haveSameName(Ref one, Ref other) {
        return one.key().name().equals(other.key().name());
    }

    private Facts earlierFacts(Ref old) {
        return earlier.computeIfAbsent(old, ref -> factsOf(before, ref));
    }

    private Facts laterFacts(Ref now) {
        return later.computeIfAbsent(now, ref -> factsOf(after, ref));
    }

    private static Facts factsOf(Project project, Ref ref) {
        Optional<Document> document = project.document(ref);
        return new Facts(
                document.map(found -> Likeness.values(found.root()))
                        .filter(values -> !values.isEmpty() || document.get().isReadable()),
                project.index().usagesOf(ref).stream().map(Usage::user).collect(Collectors.toSet()),
                document.flatMap(Document::namedFile)
                        .flatMap(project.folder()::read)
                        .map(Checksum64::of));
    }
}
