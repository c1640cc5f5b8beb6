package org.inlay.core.exchange;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** The report of an import or an export: what became of each file, and what could not be converted. */
public final class Report {
    /**
     * What became of one file of an import's source.
     *
     * @param reason why the file was skipped; empty if any resource was made from it
     */
    public record Account(String file, List<Ref> made, String reason) {
        @Override
        public String toString() {
            return describe("imported ", "skipped ");
        }

        /** Words the account for a dry run. */
        public String asPlanned() {
            return describe("would import ", "would skip ");
        }

        private String describe(String imports, String skips) {
            return Wording.escapeControls(
                    made.isEmpty()
                            ? skips + file + ": " + reason
                            : imports + file + " as " + Wording.shortList(made, 3));
        }
    }

    private final Map<String, Set<Ref>> made = new TreeMap<>();
    private final Map<String, String> reasons = new HashMap<>();
    private final List<Problem> problems = new ArrayList<>();

    public void imported(String file, Ref resource) {
        made.computeIfAbsent(file, first -> new LinkedHashSet<>()).add(resource);
    }

    /**
     * Records a skipped file. Only the first reason is kept, and a file that is also imported does not count as
     * skipped.
     */
    public void skipped(String file, String reason) {
        made.computeIfAbsent(file, first -> new LinkedHashSet<>());
        reasons.putIfAbsent(file, reason);
    }

    /** Records as skipped each file below a folder that is not in the report yet. Hidden folders are ignored. */
    public void skipOthersIn(Path source, String reason) {
        if (Files.isDirectory(source)) {
            new Folder(source)
                    .list()
                    .keySet()
                    .forEach(path -> skipped(source.resolve(path).toString(), reason));
        }
    }

    /** Records, with a warning, an unreadable file in a folder whose other files are imported. */
    public void skippedUnreadable(String file, Refusal cause) {
        skipped(file, "it cannot be read");
        add(Problem.warning(Location.startOf(file), "unreadable", cause.getMessage()));
    }

    /** @param omissions the file's visual properties that were not applied, each worded to follow "the file" */
    public void addOmissions(String file, List<String> omissions) {
        omissions.forEach(
                omission -> add(Problem.warning(Location.startOf(file), "not-imported", "the file " + omission)));
    }

    public void add(Problem problem) {
        problems.add(problem);
    }

    /** Returns what became of each file, sorted by path. */
    public List<Account> accounts() {
        return made.entrySet().stream()
                .map(file -> new Account(
                        file.getKey(),
                        List.copyOf(file.getValue()),
                        file.getValue().isEmpty() ? reasons.get(file.getKey()) : ""))
                .toList();
    }

    public List<Problem> problems() {
        return problems.stream().distinct().sorted(Problem.ORDER).toList();
    }

    /** Returns a line such as "12 files imported, 3 skipped". */
    public String summary() {
        long skipped = made.values().stream().filter(Set::isEmpty).count();
        return Wording.count(made.size() - skipped, "file") + " imported, " + skipped + " skipped";
    }

    /** Whether an error has kept something from being converted. */
    public boolean hasErrors() {
        return problems.stream().anyMatch(Problem::isError);
    }

    /** Warns, at a document, of something in it that the export leaves out or changes. */
    public void addNotExported(Project project, Ref document, String message) {
        add(Problem.warning(project.index().find(document).orElseThrow().location(), "not-exported", message));
    }
}
