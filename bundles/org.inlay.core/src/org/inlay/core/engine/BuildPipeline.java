package org.inlay.core.engine;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.eclipse.core.runtime.IConfigurationElement;
import org.inlay.core.Project;
import org.inlay.core.Settings;
import org.inlay.core.exchange.Report;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.plugins.Extensions;
import org.inlay.core.internal.plugins.PluginGuard;
import org.inlay.core.internal.settings.SettingsFormat;
import org.inlay.core.output.ListedOutput;
import org.inlay.core.output.PendingOutput;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Severity;

/**
 * One build of a project in its own folder, for the command line and the IDE alike. It updates each registered
 * {@link Output}, the engine's files, and then the outputs that the settings list. An error holds up only the step that
 * it concerns.
 */
public final class BuildPipeline {
    /** The rule id for an output that could not be updated. */
    public static final String STALE = "stale-output";

    private final Project project;
    private final boolean isDryRun;
    private final SortedSet<Problem> problems = new TreeSet<>(Problem.ORDER);
    private boolean areOutputsCurrent = true;
    private ChangeSet changes = new ChangeSet("Build", List.of());

    /** @param project should be refreshed, and its folder {@link Folder#inTurn locked} unless this is a dry run */
    public BuildPipeline(Project project, boolean isDryRun) {
        this.project = project;
        this.isDryRun = isDryRun;
    }

    /**
     * @param engine the project's engine, or another engine to convert the project to
     * @param force overwrite engine files that another program has edited, and keep a backup of each
     * @return after a conversion, notes for whoever stores engine ids outside the project
     * @throws Refusal if the engine's files must stay as they are. The other outputs are written by then.
     */
    public List<String> run(Engine engine, boolean force) {
        if (!SettingsFormat.isSubstitute(project.settings())) {
            Extensions.of("outputs").forEach(this::update);
        }
        try {
            EngineBuild build = engine.equals(project.settings().engine())
                    ? EngineBuild.of(project, force)
                    : EngineBuild.converting(project, engine, force);
            write(build.changes());
            problems.addAll(build.problems());
            project.settings().outputs().forEach(this::export);
            return build.notes();
        } catch (Refusal refusal) {
            write(EngineBuild.acceptMatchingOutput(project));
            if (project.settings().problems().stream().noneMatch(Problem::isError)) {
                project.settings().outputs().forEach(this::export);
            }
            throw refusal;
        }
    }

    /** What has been written so far or, in a dry run, would have been. */
    public ChangeSet changes() {
        return changes;
    }

    /** The problems that have been found so far, without those of a refusal. */
    public List<Problem> problems() {
        return List.copyOf(problems);
    }

    private void update(IConfigurationElement extension) {
        attempt(
                () -> {
                    Output output = Extensions.create(extension, "class", Output.class);
                    write(PluginGuard.call(output, () -> output.update(project)));
                },
                refusal -> new Problem(
                        Location.startOf(Settings.FILE),
                        refusal.problems().isEmpty() ? Severity.ERROR : Severity.WARNING,
                        STALE,
                        refusal.getMessage()),
                problems::add);
    }

    /** Whether every file of the outputs that the settings list is up to date. */
    public boolean areOutputsCurrent() {
        return areOutputsCurrent;
    }

    private void export(ListedOutput output) {
        Report report = new Report();
        output.problem(project)
                .ifPresentOrElse(
                        report::add,
                        () -> attempt(
                                () -> write(output, output.prepare(project, report), report),
                                refusal -> Problem.error(
                                        output.location(),
                                        STALE,
                                        output.to() + " is left as it was: " + refusal.getMessage()),
                                report::add));
        problems.addAll(report.problems());
        areOutputsCurrent &= !report.hasErrors();
    }

    private void write(ListedOutput output, PendingOutput pending, Report report) {
        if (!isDryRun) {
            pending.write(true); // replaces no conflicting file, since the changes leave those out
        }
        UnaryOperator<String> fromProject =
                path -> project.folder().pathOf(pending.folder().root().resolve(path));
        for (Problem conflict : pending.conflicts()) {
            report.add(Problem.error(
                    output.location(),
                    conflict.rule(),
                    fromProject.apply(conflict.location().file()) + " is not replaced: " + conflict.message()
                            + "; move it away or delete it"));
        }
        for (Problem warning : pending.warnings()) {
            report.add(Problem.warning(
                    output.location(),
                    warning.rule(),
                    fromProject.apply(warning.location().file()) + ": " + warning.message()));
        }
        changes = changes.then(pending.inProject().changes())
                .then(new ChangeSet(
                        pending.changes().label(),
                        pending.changes().changes().stream()
                                .filter(change -> !change.isInternal())
                                .map(change -> new FileChange(
                                        fromProject.apply(change.path()), change.before(), change.after()))
                                .toList()));
    }

    private void write(ChangeSet step) {
        if (!isDryRun && !step.isEmpty()) {
            project.apply(step);
        }
        changes = changes.then(step);
    }

    /** Runs a step whose refusal must not end the build, and reports the refusal's problems and its summary instead. */
    private static void attempt(Runnable step, Function<Refusal, Problem> summary, Consumer<Problem> report) {
        try {
            step.run();
        } catch (Refusal refusal) {
            refusal.problems().forEach(report);
            report.accept(summary.apply(refusal));
        }
    }
}
