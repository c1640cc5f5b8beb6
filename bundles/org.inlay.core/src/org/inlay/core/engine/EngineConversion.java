package org.inlay.core.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.internal.build.LastBuild;
import org.inlay.core.internal.settings.SettingsFormat;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;

/**
 * The changes that convert a project to another engine, without building. No existing id changes.
 *
 * @param notes notes for whoever stores engine ids outside the project
 */
public record EngineConversion(ChangeSet changes, List<String> notes) {
    /** @throws Refusal if the project cannot be converted */
    static EngineConversion of(Project project, Engine engine) {
        EngineTarget previous = project.target();
        EngineTarget next = engine.target();
        ChangeSet changes = settingsOnly(project, engine)
                .then(new ChangeSet(
                        "Delete the earlier output",
                        obsoleteOutput(project, next)
                                .flatMap(path -> Stream.of(
                                        FileChange.delete(project.folder(), path),
                                        LastBuild.forget(project.folder(), path)))
                                .toList()));
        Project source = project;
        List<String> notes = new ArrayList<>();
        if (next.usesIds() && !previous.usesIds()) {
            GitFiles git = GitFiles.of(project.folder(), next, Set.of());
            notes.addAll(git.advice());
            changes = changes.then(giveIds(project.after(changes))).then(git.changes());
            source = project.after(changes);
        }
        Draft draft = source.draft();
        notes.addAll(next.convertFrom(previous, draft));
        return new EngineConversion(changes.then(draft.changes("Convert")), notes);
    }

    /** The change to the settings alone. */
    public static ChangeSet settingsOnly(Project project, Engine engine) {
        return new ChangeSet("Convert to " + engine.id(), List.of(SettingsFormat.withEngine(project.folder(), engine)));
    }

    /**
     * Returns the current engine's output files if the project is to have no engine. They must be deleted, since some
     * would then count as documents.
     */
    static Stream<String> obsoleteOutput(Project project, EngineTarget next) {
        return project.snapshot().files().stream()
                .filter(path -> project.target().isOutput(path) && !next.usesIds())
                .sorted();
    }

    /**
     * Assigns the missing ids. A project that never had ids first gets the engine's initial resources, so that these
     * take the engine's fallback ids.
     */
    private static ChangeSet giveIds(Project project) {
        List<Problem> clashes = project.problems().stream()
                .filter(problem -> problem.rule().equals("id-clash")
                        && project.index().inFile(problem.location().file()).stream()
                                .noneMatch(
                                        entry -> project.problemsOf(entry.ref()).contains(problem)))
                .map(problem -> Problem.error(
                        problem.location(), problem.rule(), problem.message().replaceFirst(";.*", "")))
                .toList();
        if (!clashes.isEmpty()) {
            throw Refusal.of(
                    "some resources share an id; delete the id of each that is a copy, and it gets a new one", clashes);
        }
        Draft start = project.draft();
        if (project.types().all().stream()
                .allMatch(type -> project.snapshot().idLimits().givenOut(type) == type.firstId())) {
            project.target().start(start);
        }
        ChangeSet started = start.changes("Start");
        Draft draft = project.after(started).draft();
        project.types().all().stream()
                .filter(type -> type.idAttribute().isPresent())
                .flatMap(type -> project.index().entries(type).stream())
                .filter(entry -> entry.id().isEmpty())
                .map(entry -> project.types().documentOf(entry.ref()))
                .distinct()
                .forEach(draft::giveMissingIds);
        return started.then(draft.changes("Give ids"));
    }
}
