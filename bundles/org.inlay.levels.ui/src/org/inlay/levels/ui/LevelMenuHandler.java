package org.inlay.levels.ui;

import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.inlay.core.output.ExportRequest;
import org.inlay.levels.export.LevelsExporter;
import org.inlay.levels.ui.entity.EntityHierarchyView;
import org.inlay.ui.Exports;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ProjectCommand;
import org.inlay.ui.RefusalDialogs;

/** Handles the entity and level commands of the menu bar. */
public final class LevelMenuHandler extends ProjectCommand {
    private static final String TITLE = "Export Levels";

    @Override
    protected void run(String command, OpenProject open) {
        if (command.endsWith(".entities")) {
            EntityHierarchyView.show(Optional.empty());
            return;
        }
        int answer = MessageDialog.open(
                MessageDialog.QUESTION,
                RefusalDialogs.shell(),
                TITLE,
                "Every level and entity is written as XML and as JSON.\n\nWith templates kept, the game applies the overrides. Flattened, each entity comes with all its components.",
                SWT.NONE,
                "Keep Templates",
                "Flatten",
                "Cancel");
        if (answer == 0 || answer == 1) {
            Map<String, String> options =
                    Map.of(LevelsExporter.TEMPLATES, answer == 0 ? LevelsExporter.KEPT : LevelsExporter.FLATTENED);
            Exports.askForFolder(open, TITLE + " Into")
                    .ifPresent(folder -> Exports.run(open, new ExportRequest("levels", options), folder));
        }
    }
}
