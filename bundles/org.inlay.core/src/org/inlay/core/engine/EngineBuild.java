package org.inlay.core.engine;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.build.LastBuild;
import org.inlay.core.internal.check.ProjectChecker;
import org.inlay.core.internal.ids.BuiltIds;
import org.inlay.core.internal.plugins.PluginGuard;
import org.inlay.core.internal.settings.SettingsSections;
import org.inlay.core.internal.types.ProjectTypes;
import org.inlay.core.internal.yaml.DecodedText;
import org.inlay.core.output.ListedOutput;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * A build that is ready to be written.
 *
 * @param problems the project's problems; none is an error in anything that the engine loads
 * @param notes after a conversion, notes for whoever stores engine ids outside the project
 */
public record EngineBuild(ChangeSet changes, List<Problem> problems, List<String> notes) {
    /** The rule id of an output file that another program has edited. */
    public static final String FOREIGN_EDIT = "engine-file-edited";

    /** Where a forced build keeps the files that it overwrites. */
    public static final String BACKUPS = Folder.STATE + "/backup/";

    private static final int DIFFERENCES_SHOWN = 20;

    /**
     * Brings the engine's files up to date.
     *
     * @param force overwrite files that another program has edited, and keep a backup of each
     * @throws Refusal with all the project's problems, if errors or such edits stand in the way
     */
    public static EngineBuild of(Project project, boolean force) {
        return of(project, project.target(), force);
    }

    /** Converts the project to another engine, and builds for that engine. */
    public static EngineBuild converting(Project project, Engine engine, boolean force) {
        List<String> going =
                EngineConversion.obsoleteOutput(project, engine.target()).toList();
        List<Problem> foreign = going.isEmpty()
                ? List.of()
                : check(project).stream()
                        .filter(problem -> problem.rule().equals(FOREIGN_EDIT)
                                && going.contains(problem.location().file()))
                        .toList();
        if (!foreign.isEmpty() && !force) {
            throw foreignEditRefusal(foreign);
        }
        Map<String, byte[]> last = LastBuild.read(project.folder());
        ChangeSet backups = new ChangeSet(
                "Keep backups",
                going.stream()
                        .flatMap(path -> project
                                .folder()
                                .read(path)
                                .filter(bytes -> !Arrays.equals(bytes, last.get(path)))
                                .map(bytes -> backup(project.folder(), path, bytes))
                                .stream())
                        .toList());
        EngineConversion change = EngineConversion.of(project, engine);
        EngineBuild build = of(project.after(change.changes()), project.target(), force);
        return new EngineBuild(change.changes().then(backups).then(build.changes), build.problems, change.notes());
    }

    /** Returns the project's problems, plus the edits that other programs have made to the engine's files. */
    public static List<Problem> check(Project project) {
        List<Problem> problems = new ArrayList<>(project.problems());
        Map<String, byte[]> last = LastBuild.read(project.folder());
        if (!isUntouched(project.folder(), last)
                && hasOutput(project)
                && problems.stream().noneMatch(problem -> blocks(project, problem))) {
            filesOf(project)
                    .forEach((path, content) -> problems.addAll(
                            foreignEdits(FileChange.write(project.folder(), path, content), project.target(), last)));
            problems.sort(Problem.ORDER);
        }
        return problems;
    }

    /** A folder that holds the engine's files as they were last built or accepted, if they ever were. */
    public static Folder lastOutput(Project project) {
        return LastBuild.copyIn(project.folder());
    }

    /**
     * Records as the last build those engine files that differ from it but match the documents, as happens when version
     * control delivers both together. Otherwise they would look like another program's edits once the documents change.
     * The returned changes touch only {@code .inlay}.
     */
    public static ChangeSet acceptMatchingOutput(Project project) {
        Folder folder = project.folder();
        Map<String, byte[]> last = LastBuild.read(folder);
        List<FileChange> changes = new ArrayList<>();
        // Id clashes do not prevent the comparison, since references to a clashing id stay as each branch built them.
        if (!isUntouched(folder, last)
                && hasOutput(project)
                && project.problems().stream()
                        .noneMatch(problem ->
                                blocks(project, problem) && !ProjectChecker.CLASHES.contains(problem.rule()))) {
            filesOf(project)
                    .forEach((path, built) -> folder.read(path)
                            .filter(actual -> project.target()
                                    .differences(path, built, actual)
                                    .isEmpty())
                            .ifPresent(actual -> changes.add(LastBuild.remember(folder, path, actual))));
        }
        return new ChangeSet("Recognise the engine's files", changes);
    }

    /** Whether a problem keeps the engine's files from being written. */
    public static boolean blocks(Project project, Problem problem) {
        return problem.isError()
                && !problem.rule().equals(ProjectTypes.RULE)
                && !problem.rule().equals(ListedOutput.RULE)
                && !problem.rule().equals(SettingsSections.RULE)
                && project.index()
                        .inFile(problem.location().file())
                        .map(entry -> project.target()
                                .loads(project.types().get(entry.ref().type())))
                        .orElse(true);
    }

    /** @param writer the target that wrote the files now on disk */
    private static EngineBuild of(Project project, EngineTarget writer, boolean force) {
        List<Problem> problems = requireNoErrors(project, writer);
        Folder folder = project.folder();
        Map<String, byte[]> output = filesOf(project);
        Map<String, byte[]> last = LastBuild.read(folder);
        List<FileChange> changes = new ArrayList<>();
        List<Problem> foreign = new ArrayList<>();
        output.forEach((path, content) -> {
            // Read the file before checking it for edits: if it changes in between, applying the change set is refused.
            FileChange write = FileChange.write(folder, path, content);
            List<Problem> edits = foreignEdits(write, writer, last);
            if (!edits.isEmpty()) {
                foreign.addAll(edits);

                write.before().ifPresent(bytes -> changes.add(backup(folder, path, bytes)));
            }
            changes.add(write);
            changes.add(LastBuild.remember(folder, path, content));
        });
        if (!foreign.isEmpty() && !force) {
            foreign.addAll(problems);
            throw foreignEditRefusal(foreign);
        }
        for (String path : last.keySet()) {
            if (!output.containsKey(path)) {
                changes.add(LastBuild.forget(folder, path));
                if (project.target().isOutput(path)) {
                    folder.read(path)
                            .filter(bytes -> !Arrays.equals(bytes, last.get(path)))
                            .ifPresent(edited -> changes.add(backup(folder, path, edited)));
                    changes.add(FileChange.delete(folder, path));
                }
            }
        }
        Draft draft = project.draft();
        draft.logIdsInUse();
        ChangeSet built = new ChangeSet("Build", changes).then(draft.changes("Log ids"));
        return new EngineBuild(built.then(BuiltIds.remember(folder.after(built))), problems, List.of());
    }

    static List<Problem> requireNoErrors(Project project, EngineTarget previous) {
        List<Problem> problems = new ArrayList<>(project.problems());
        long errors =
                problems.stream().filter(problem -> blocks(project, problem)).count();
        if (errors > 0) {
            throw Refusal.of(
                    "the engine's files are left as they were, because of " + Wording.count(errors, "error"), problems);
        }
        if (previous != project.target()) {
            problems.addAll(project.target().changesFrom(previous, project));
            problems.sort(Problem.ORDER);
        }
        return problems;
    }

    static Map<String, byte[]> filesOf(Project project) {
        return PluginGuard.call(project.target(), () -> project.target().build(project));
    }

    /**
     * Returns how a file on disk differs from the last build. Returns nothing if the file matches the last or the new
     * build, or holds conflict markers.
     */
    private static List<Problem> foreignEdits(FileChange write, EngineTarget target, Map<String, byte[]> last) {
        String path = write.path();
        byte[] next = write.after().orElseThrow();
        byte[] actual = write.before().orElse(next);
        byte[] expected = last.getOrDefault(path, next);
        if (Arrays.equals(actual, expected)
                || Arrays.equals(actual, next)
                || DecodedText.conflictMarker(new String(actual, StandardCharsets.ISO_8859_1))
                        .isPresent()
                || target.differences(path, next, actual).isEmpty()) {
            return List.of();
        }
        List<Problem> differences = target.differences(path, expected, actual);
        List<Problem> shown = new ArrayList<>(differences.stream()
                .limit(DIFFERENCES_SHOWN)
                .map(problem -> new Problem(problem.location(), problem.severity(), FOREIGN_EDIT, problem.message()))
                .toList());
        if (differences.size() > DIFFERENCES_SHOWN) {
            shown.add(Problem.warning(
                    differences.get(DIFFERENCES_SHOWN).location(),
                    FOREIGN_EDIT,
                    "and " + Wording.count(differences.size() - DIFFERENCES_SHOWN, "more difference")));
        }
        return shown;
    }

    /** Whether any output file exists. A fresh checkout has none. */
    private static boolean hasOutput(Project project) {
        return project.snapshot().files().stream().anyMatch(project.target()::isOutput);
    }

    private static boolean isUntouched(Folder folder, Map<String, byte[]> last) {
        return !last.isEmpty()
                && last.keySet().stream()
                        .allMatch(path -> FileChange.same(folder.read(path), Optional.of(last.get(path))));
    }

    private static FileChange backup(Folder folder, String path, byte[] content) {
        return FileChange.write(folder, Names.unique(BACKUPS + path, folder::exists), content);
    }

    private static Refusal foreignEditRefusal(List<Problem> problems) {
        return Refusal.of(
                "another program has edited the engine's files; take its edits with \"inlay sync\", or overwrite them with \"inlay build --force\", which keeps a backup",
                problems);
    }
}
