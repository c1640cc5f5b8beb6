package org.inlay.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.inlay.core.Project;
import org.inlay.core.exchange.Report;
import org.inlay.core.output.ExportRequest;
import org.inlay.core.output.PendingOutput;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** Runs the exporters from the IDE, on the saved files. Each method may throw a {@link Refusal}. */
public final class Exports {
    private static final int FILES_SHOWN = 8;

    private Exports() {}

    /** Offers to save all editors, then asks for a file. Returns empty if the user declines or cancels. */
    public static Optional<Path> askForFile(OpenProject open, String title, String filter, String name) {
        FileDialog dialog = new FileDialog(RefusalDialogs.shell(), SWT.SAVE);
        dialog.setText(title);
        dialog.setFilterExtensions(filter);
        dialog.setFilterPath(String.valueOf(open.project().folder().root().getParent()));
        dialog.setFileName(name);
        dialog.setOverwrite(true);
        return Operations.saveAll(open) ? Optional.ofNullable(dialog.open()).map(Path::of) : Optional.empty();
    }

    /** Offers to save all editors, then asks for a folder. Returns empty if the user declines or cancels. */
    public static Optional<Path> askForFolder(OpenProject open, String title) {
        DirectoryDialog dialog = new DirectoryDialog(RefusalDialogs.shell());
        dialog.setText(title);
        dialog.setFilterPath(String.valueOf(open.project().folder().root().getParent()));
        return Operations.saveAll(open) ? Optional.ofNullable(dialog.open()).map(Path::of) : Optional.empty();
    }

    /**
     * Runs an export. Asks before replacing a file that Inlay did not write, and reports what the exporter left out.
     *
     * @param target a folder or, for a single-file format, that file
     */
    public static void run(OpenProject open, ExportRequest export, Path target) {
        Report report = new Report();
        Project saved = open.scannedCopy();
        PendingOutput output = BackgroundWork.compute("Exporting", monitor -> {
            PendingOutput prepared = export.prepare(saved, target, report);
            SubMonitor.convert(monitor).checkCanceled();
            return prepared;
        });
        if (!output.conflicts().isEmpty() && !confirmReplace(output)) {
            return;
        }
        BackgroundWork.compute("Writing", monitor -> {
            output.write(true);
            return output;
        });
        output.warnings().forEach(report::add);
        if (!report.problems().isEmpty()) {
            new ReportDialog("Exported", "All is written to " + target + ", except for what is listed here.", report)
                    .open();
        }
    }

    /** Asks whether to replace the conflicting files. Cancel is the default, so that Enter replaces nothing. */
    private static boolean confirmReplace(PendingOutput output) {
        List<Problem> conflicts = output.conflicts();
        String question = "This export would replace " + Wording.count(conflicts.size(), "file") + " in "
                + output.folder().root() + ":\n\n"
                + conflicts.stream()
                        .limit(FILES_SHOWN)
                        .map(conflict -> conflict.location().file() + ": " + conflict.message() + "\n")
                        .collect(Collectors.joining())
                + (conflicts.size() > FILES_SHOWN ? "and " + (conflicts.size() - FILES_SHOWN) + " more\n" : "")
                + "\nA copy of each would be kept there in the hidden folder " + PendingOutput.BACKUPS.replace("/", "")
                + ".";
        return MessageDialog.open(
                        MessageDialog.WARNING,
                        RefusalDialogs.shell(),
                        "Replace Files",
                        question,
                        SWT.NONE,
                        "Cancel",
                        "Replace")
                == 1;
    }
}
