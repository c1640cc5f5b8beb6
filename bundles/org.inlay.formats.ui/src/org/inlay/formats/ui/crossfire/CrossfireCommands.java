package org.inlay.formats.ui.crossfire;

import java.util.Map;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.inlay.core.output.ExportRequest;
import org.inlay.crossfire.exporting.CrossfireExporter;
import org.inlay.ui.Exports;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.ProjectCommand;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.ReportDialog;
import org.inlay.ui.wizards.NewWizards;

/** Handles the commands that import and export Crossfire trees. */
public final class CrossfireCommands extends ProjectCommand {
    @Override
    protected void run(String command, OpenProject open) {
        if (command.equals("org.inlay.import.crossfire")) {
            if (Operations.saveAll(open)) {
                CrossfireWizard wizard = new CrossfireWizard(open);
                NewWizards.open(wizard);
                wizard.report()
                        .ifPresent(report -> new ReportDialog("Imported", report.summary() + ".", report).open());
            }
            return;
        }
        int answer = MessageDialog.open(
                MessageDialog.QUESTION,
                RefusalDialogs.shell(),
                "Export Crossfire",
                "Images, .face and .arc files are written as an arch tree.\n\nHow should a sprite be written that is larger than a tile?",
                SWT.NONE,
                "As One Picture",
                "As Numbered Parts",
                "Cancel");
        if (answer == 0 || answer == 1) {
            Map<String, String> options =
                    Map.of(CrossfireExporter.PARTS, answer == 0 ? CrossfireExporter.WHOLE : CrossfireExporter.NUMBERED);
            Exports.askForFolder(open, "Export Crossfire Into")
                    .ifPresent(folder -> Exports.run(open, new ExportRequest("crossfire", options), folder));
        }
    }
}
