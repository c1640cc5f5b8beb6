package org.inlay.ui;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.inlay.core.Project;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.exchange.FileExporter;
import org.inlay.core.exchange.Report;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.CreditsExporter;
import org.inlay.core.problems.Refusal;

/** Runs the exporters from the IDE, on the saved files. Each method may throw a {@link Refusal}. */
public final class Exports {
    private Exports() {}

    /** Asks for a file, and writes the credits of the art in use into it. */
    public static void credits(OpenProject open) {
        askForFile(open, "Export Credits as Markdown or HTML", "*.md;*.html", "CREDITS.md")
                .ifPresent(file -> credits(open, file));
    }

    public static void credits(OpenProject open, Path file) {
        toFile(open, new CreditsExporter(), file);
    }

    /** Offers to save first. Nothing if the user declines or cancels. */
    public static Optional<Path> askForFile(OpenProject open, String title, String filter, String name) {
        FileDialog dialog = new FileDialog(Refusals.shell(), SWT.SAVE);
        dialog.setText(title);
        dialog.setFilterExtensions(filter);
        dialog.setFilterPath(String.valueOf(open.project().folder().root().getParent()));
        dialog.setFileName(name);
        dialog.setOverwrite(true);
        return Operations.saveAll(open) ? Optional.ofNullable(dialog.open()).map(Path::of) : Optional.empty();
    }

    /** The same for a folder. */
    public static Optional<Path> askForFolder(OpenProject open, String title) {
        DirectoryDialog dialog = new DirectoryDialog(Refusals.shell());
        dialog.setText(title);
        dialog.setFilterPath(String.valueOf(open.project().folder().root().getParent()));
        return Operations.saveAll(open) ? Optional.ofNullable(dialog.open()).map(Path::of) : Optional.empty();
    }

    public static void toFile(OpenProject open, FileExporter exporter, Path file) {
        String name = file.getFileName().toString();
        write(open, new Folder(file.getParent()), Set.of(), saved -> Map.of(name, exporter.write(saved, name)));
    }

    /** Shows what the exporter has left out, if anything. */
    public static void toFolder(OpenProject open, Exporter exporter, Map<String, String> options, Path folder) {
        Report report = new Report();
        write(
                open,
                new Folder(folder),
                exporter.earlierFiles(new Folder(folder)),
                saved -> exporter.write(saved, options, report));
        if (!report.problems().isEmpty()) {
            new ReportDialog("Exported", "All is written to " + folder + ", except for what is listed here.", report)
                    .open();
        }
    }

    private static void write(
            OpenProject open, Folder folder, Set<String> earlier, Function<Project, Map<String, byte[]>> files) {
        Project saved = open.snapshot();
        Work.compute("Exporting", monitor -> {
            ChangeSet changes = ChangeSet.replacing("Export", folder, earlier, files.apply(saved));
            SubMonitor.convert(monitor).checkCanceled();
            changes.applyOutsideProject(folder);
            return folder;
        });
    }
}
