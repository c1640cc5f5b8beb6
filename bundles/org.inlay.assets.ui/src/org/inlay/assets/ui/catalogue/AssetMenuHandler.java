package org.inlay.assets.ui.catalogue;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.inlay.core.output.ExportRequest;
import org.inlay.ui.Exports;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ProjectCommand;

/** Handles the asset commands of the menu bar. */
public final class AssetMenuHandler extends ProjectCommand {
    @Override
    protected void run(String command, OpenProject open) {
        switch (command.substring(command.lastIndexOf('.') + 1)) {
            case "catalogue" -> AssetCataloguePage.show();
            case "declare" -> VocabularyDialog.edit(open);
            case "pack" -> exportPack(open);
            default -> throw new IllegalArgumentException(command);
        }
    }

    /** Asks for a file and exports the pack to it. Returns the file, or empty if the user cancels. */
    static Optional<Path> exportPack(OpenProject open) {
        Optional<Path> chosen = Exports.askForFile(open, "Export the Pack", "*.zip", "assets.zip");
        chosen.ifPresent(file -> Exports.run(open, new ExportRequest("pack", Map.of()), file));
        return chosen;
    }
}
