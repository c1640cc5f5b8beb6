package org.inlay.core.output;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.inlay.core.Project;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.exchange.Report;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * One entry under {@code outputs} in the settings: an export that every build keeps up to date.
 *
 * @param to the folder as it is written there, relative to the project
 */
public record ListedOutput(String format, String to, Map<String, String> options, Location location) {
    /** The rule id of an entry that cannot be run. */
    public static final String RULE = "bad-output";

    /** Returns the problems of all the entries in a project's settings. */
    public static List<Problem> check(Project project) {
        return project.settings().outputs().stream()
                .flatMap(output -> output.problem(project).stream())
                .toList();
    }

    /**
     * Returns the folder's path within the project, ending in a slash, or empty unless it lies below the project's
     * root.
     */
    public Optional<String> prefixIn(Folder project) {
        try {
            return Optional.of(folderIn(project))
                    .filter(folder -> folder.startsWith(project.root()) && !folder.equals(project.root()))
                    .map(folder -> project.pathOf(folder) + "/");
        } catch (InvalidPathException reportedByCheck) {
            return Optional.empty();
        }
    }

    /** Returns why this entry cannot be run, if it cannot. */
    public Optional<Problem> problem(Project project) {
        return problem(project, project.settings().outputs());
    }

    /** Returns why this entry could not be run as one of the given entries, which need not be saved yet. */
    public Optional<Problem> problem(Project project, List<ListedOutput> all) {
        return whyUnknown()
                .or(() -> OutputPlaces.objection(project.folder().root(), to))
                .or(() -> whyTaken(project, all))
                .map(reason -> Problem.error(location, RULE, reason));
    }

    /**
     * Runs the exporter, and writes nothing. A file that Inlay did not write is listed as a conflict, and no change
     * touches it.
     *
     * @param project in which this entry has no {@link #problem}
     * @throws Refusal if the exporter refuses, or a symbolic link would lead a file out of the folder
     */
    public PendingOutput prepare(Project project, Report report) {
        Path folder = folderIn(project.folder());
        PendingOutput pending = new ExportRequest(format, options).prepareAroundConflicts(project, folder, report);
        OutputPlaces.requireWithin(folder, pending.changes().paths());
        return pending;
    }

    private Path folderIn(Folder project) {
        return project.root().resolve(to).normalize();
    }

    private Optional<String> whyUnknown() {
        Set<String> formats = new TreeSet<>(Exporter.installed().keySet());
        if (!formats.contains(format)) {
            return Optional.of("no plug-in exports the format " + Wording.quote(format) + "; the formats are "
                    + String.join(", ", formats));
        }
        Set<String> declared = Exporter.options(format).keySet();
        return options.keySet().stream()
                .filter(option -> !declared.contains(option))
                .sorted()
                .findFirst()
                .map(option -> "the format " + format + " has no option " + Wording.quote(option)
                        + Wording.didYouMean(option, List.copyOf(declared)));
    }

    private Optional<String> whyTaken(Project project, List<ListedOutput> all) {
        Folder root = project.folder();
        Path folder = OutputPlaces.real(folderIn(root));
        boolean isRepeated = all.stream()
                .takeWhile(other -> other != this)
                .anyMatch(other -> other.format.equals(format)
                        && OutputPlaces.objection(root.root(), other.to).isEmpty()
                        && OutputPlaces.real(other.folderIn(root)).equals(folder));
        if (isRepeated) {
            return Optional.of("an earlier output writes " + format + " to " + Wording.quote(to)
                    + " too; give each a folder of its own");
        }
        Path realRoot = OutputPlaces.real(root.root());
        if (!folder.startsWith(realRoot)) {
            return Optional.empty();
        }
        String prefix = new Folder(realRoot).pathOf(folder) + "/";
        if (!prefixIn(root).equals(Optional.of(prefix))) {
            return Optional.of(Wording.quote(to) + " is another name for the project's folder " + prefix
                    + "; write that name instead");
        }
        return project.snapshot().files().stream()
                .filter(path ->
                        path.startsWith(prefix) && project.index().inFile(path).isPresent())
                .sorted()
                .findFirst()
                .map(path -> Wording.quote(to) + " holds documents of the project, such as " + path
                        + "; give the output a folder of its own");
    }
}
