package org.inlay.core.output;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.inlay.core.Project;
import org.inlay.core.Settings;
import org.inlay.core.exchange.ConfigurableExporter;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.exchange.FileExporter;
import org.inlay.core.exchange.RecordingExporter;
import org.inlay.core.exchange.Report;
import org.inlay.core.exchange.SharedFiles;
import org.inlay.core.internal.plugins.PluginGuard;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** One run of a registered exporter, for the command line and the IDE alike. */
public record ExportRequest(String format, Map<String, String> options) {

    /**
     * Runs the exporter, and writes nothing. If the exporter reports errors, no file of an earlier export is deleted.
     *
     * @param target a folder or, for a {@link FileExporter}, also a file
     * @throws Refusal if there is no such format, or the project cannot be expressed in it
     */
    public PendingOutput prepare(Project project, Path target, Report report) {
        Exporter exporter = exporter(report);
        if (exporter instanceof FileExporter single && !Files.isDirectory(target)) {
            String name = target.getFileName().toString();
            return PendingOutput.toFile(project, target, PluginGuard.call(single, () -> single.write(project, name)));
        }
        return withRecord(exporter, project, intoFolder(exporter, project, target, report, false));
    }

    /** @throws Refusal if there is no such format, or it does not accept the options */
    public void checkOptions() {
        exporter(new Report());
    }

    /** Like {@link #prepare}, but the target is always a folder, and the changes leave the conflicting files alone. */
    PendingOutput prepareAroundConflicts(Project project, Path target, Report report) {
        Exporter exporter = exporter(report);
        return withRecord(exporter, project, intoFolder(exporter, project, target, report, true));
    }

    private static PendingOutput withRecord(Exporter exporter, Project project, PendingOutput output) {
        return exporter instanceof RecordingExporter recording
                ? output.after(project.folder(), PluginGuard.call(exporter, recording::projectChanges))
                : output;
    }

    private Exporter exporter(Report report) {
        Exporter exporter = Optional.ofNullable(Exporter.installed().get(format))
                .orElseThrow(() -> Refusal.badInput("no plug-in exports the format " + Wording.quote(format)))
                .get();
        if (exporter instanceof ConfigurableExporter configurable) {
            PluginGuard.run(exporter, () -> configurable.configure(options, report));
        } else if (!options.isEmpty()) {
            throw Refusal.badInput("the exporter of " + format
                    + " cannot take options, since it does not implement ConfigurableExporter");
        }
        return exporter;
    }

    private PendingOutput intoFolder(Exporter exporter, Project project, Path target, Report report, boolean isListed) {
        OutputFolder folder = new OutputFolder(target, project);

        String variant = exporter instanceof ConfigurableExporter configured
                ? PluginGuard.call(exporter, configured::variant)
                : "";
        OutputFolder.Update update = folder.startUpdate(
                (format + " " + variant).strip(),
                Optional.of(exporter).filter(SharedFiles.class::isInstance).map(SharedFiles.class::cast),
                isListed);
        Map<String, byte[]> files = PluginGuard.call(exporter, () -> Map.copyOf(exporter.write(project, update)));
        if (files.isEmpty() && !update.keepsAny() && !report.hasErrors() && !isListed) {
            report.add(Problem.warning(
                    Location.startOf(Settings.FILE),
                    "empty-export",
                    "the project has nothing that the format " + format + " holds"));
        }
        return update.finish(files, !report.hasErrors());
    }
}
