package org.inlay.sprites.imports;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * Collects the things that both the project and an import's source have changed, or resolves them in favour of one
 * side.
 */
public final class ImportConflicts {
    /** The options of an import that keeps the project's side of each conflict. */
    public static final Map<String, String> PROJECT = Map.of(Origins.PREFER, "project");

    /** The options of an import that takes the source's side of each conflict. */
    public static final Map<String, String> SOURCE = Map.of(Origins.PREFER, "source");

    private final String side;
    private final Report report;
    private final List<Problem> unresolved = new ArrayList<>();

    /** @throws Refusal if the options name an unknown side, or both */
    public ImportConflicts(Map<String, String> options, Report report) {
        boolean isForced = options.containsKey(Origins.FORCE);
        this.side = options.getOrDefault(Origins.PREFER, isForced ? "source" : "");
        this.report = report;
        if (options.containsKey(Origins.PREFER) && !List.of("project", "source").contains(side)) {
            throw Refusal.badInput("--prefer takes project or source, not " + Wording.quote(side));
        }
        if (isForced && !side.equals("source")) {
            throw Refusal.badInput("--force takes the source's side, and --prefer project the other; give only one");
        }
    }

    /** The conflicts that a refusal lists; none if it has another cause. */
    public static List<Problem> listedIn(Refusal refusal) {
        return refusal.problems().stream()
                .filter(problem -> problem.rule().equals(Origins.CHANGED))
                .toList();
    }

    public static Refusal refusal(List<Problem> conflicts) {
        return Refusal.of(
                "nothing was imported; add --prefer project to keep your side of these, or --force to take the source's",
                conflicts.stream().distinct().toList());
    }

    /** @throws Refusal that lists every conflict, if there is one for which no side was chosen */
    public void requireResolved() {
        if (!unresolved.isEmpty()) {
            throw refusal(unresolved);
        }
    }

    /** Notes a conflict, and returns whether the source's side is taken. */
    boolean takesSource(Location place, String message) {
        if (side.isEmpty()) {
            unresolved.add(Problem.error(place, Origins.CHANGED, message));
        }
        return side.equals("source");
    }

    void warn(Location place, String message) {
        report.add(Problem.warning(place, "import-differs", message));
    }
}
