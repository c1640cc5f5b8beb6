package org.inlay.core.internal.ids;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Settings;
import org.inlay.core.files.Folder;
import org.inlay.core.files.WorkTree;
import org.inlay.core.problems.Refusal;

/**
 * Finds the ids that were given out and that {@code ids.log} no longer has, as after {@code git revert}.
 *
 * <p>The ids that a renumbering released are not lost. A renumbering leaves a comment in the log, so a log that lacks
 * one of today's comments belongs to an older numbering. Inlay 0.1 leaves no comment, so its renumberings are
 * recognised by their shape: all lines of a counter are replaced with one run at the end of the log.
 */
final class LostIds {
    private LostIds() {}

    /** Returns, by counter, the ids that are missing from the log but were built here or appear in git's history. */
    static Map<String, BitSet> of(Folder folder, IdLog log) {
        Map<String, BitSet> lost = new HashMap<>();
        if (new Folder(folder.root()).exists(Settings.FILE)) { // a project that is being created has no history
            List<IdLog> earlier = new ArrayList<>(BuiltIds.copies(folder).values());
            Path root = realPath(folder);
            WorkTree.containing(root).ifPresent(workTree -> earlier.addAll(IdHistory.logs(new Folder(root), workTree)));
            earlier.forEach(old -> between(old, log)
                    .forEach((counter, ids) ->
                            lost.computeIfAbsent(counter, key -> new BitSet()).or(ids)));
        }
        return lost;
    }

    /** Whether the later log has every id of the earlier log, in the same numbering. */
    static boolean isSuperseded(IdLog earlier, IdLog later) {
        return earlier.renumberings().equals(later.renumberings())
                && missing(earlier, later).isEmpty();
    }

    /** Returns a short log of the ids that the later log lost, plus the lines that identify their numbering. */
    static Optional<String> excerpt(IdLog earlier, IdLog later) {
        Map<String, BitSet> lost = between(earlier, later);
        if (lost.isEmpty()) {
            return Optional.empty();
        }
        Set<String> counters = lost.keySet().stream()
                .flatMap(counter -> Stream.of(counter, typeOf(counter)))
                .collect(Collectors.toSet());
        Stream<IdLog.Run> first = earlier.firstRuns().values().stream().filter(run -> counters.contains(run.counter()));
        return Optional.of(Stream.concat(
                        earlier.renumberings().stream(),
                        Stream.concat(first, IdLog.Run.all(lost).stream()).map(IdLog.Run::toString))
                .collect(Collectors.joining("\n")));
    }

    private static Map<String, BitSet> between(IdLog earlier, IdLog later) {
        if (!earlier.renumberings().containsAll(later.renumberings())) {
            return Map.of();
        }
        Map<String, BitSet> lost = missing(earlier, later);
        if (earlier.renumberings().equals(later.renumberings())) {
            lost.keySet()
                    .removeIf(counter ->
                            wasRewritten(counter, earlier, later) || wasRewritten(typeOf(counter), earlier, later));
        }
        return lost;
    }

    private static Map<String, BitSet> missing(IdLog earlier, IdLog later) {
        Map<String, BitSet> missing = earlier.counters();
        missing.forEach((counter, ids) -> ids.andNot(later.logged(counter)));
        missing.values().removeIf(BitSet::isEmpty);
        return missing;
    }

    /** Whether the counter's first run has a new last id, or now follows a line that it used to precede. */
    private static boolean wasRewritten(String counter, IdLog earlier, IdLog later) {
        IdLog.Run old = earlier.firstRuns().get(counter);
        IdLog.Run now = later.firstRuns().get(counter);
        if (old == null || now == null || now.first() != old.first()) {
            return false;
        }
        Map<IdLog.Run, Integer> places = earlier.runPositions();
        return !places.containsKey(now)
                || later.runPositions().keySet().stream()
                        .takeWhile(run -> !run.equals(now))
                        .anyMatch(run -> places.getOrDefault(run, -1) > places.get(now));
    }

    /** Returns the type in a counter's name: {@code material} for {@code material#3/modifier}. */
    private static String typeOf(String counter) {
        return counter.split("#", 2)[0];
    }

    /** Resolves links, since a link to the project's folder may lie outside the repository. */
    private static Path realPath(Folder folder) {
        try {
            return folder.root().toRealPath();
        } catch (IOException e) {
            throw Refusal.cannotRead(folder.root(), e);
        }
    }
}
