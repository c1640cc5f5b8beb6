package org.inlay.formats.ui.art;

import java.util.Map;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.output.ExportRequest;
import org.inlay.ui.Exports;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ProjectCommand;
import org.inlay.ui.wizards.NewWizards;

/** Handles the Project menu's commands that import art and export to Tiled or GIF. */
public final class ArtCommands extends ProjectCommand {
    @Override
    protected void run(String command, OpenProject open) {
        if (command.endsWith(".importArt")) {
            ImportArtWizard wizard = new ImportArtWizard();
            wizard.init(PlatformUI.getWorkbench(), StructuredSelection.EMPTY);
            NewWizards.open(wizard);
        } else {
            boolean isTiled = command.endsWith(".exportTiled");
            Exports.askForFolder(open, isTiled ? "Export Tiled Into" : "Export GIFs Into")
                    .ifPresent(folder ->
                            Exports.run(open, new ExportRequest(isTiled ? "tiled" : "gif", Map.of()), folder));
        }
    }
}
