package org.inlay.assets.ui.catalogue;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.inlay.assets.atlas.AtlasExporter;
import org.inlay.assets.pack.PackExporter;
import org.inlay.ui.Exports;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ProjectCommand;

/** What assets add to the Project menu. */
public final class AssetCommands extends ProjectCommand {
    @Override
    protected void run(String command, OpenProject open) {
        switch (command.substring(command.lastIndexOf('.') + 1)) {
            case "catalogue" -> Catalogue.show();
            case "declare" -> VocabularyDialog.edit(open);
            case "exportPack" -> exportPack(open);
            case "exportAtlas" ->
                Exports.askForFolder(open, "Export the Atlas Into")
                        .ifPresent(folder -> Exports.toFolder(open, new AtlasExporter(), Map.of(), folder));
            default -> throw new IllegalArgumentException(command);
        }
    }

    /** Gives the file that was written, unless the user cancels. */
    static Optional<Path> exportPack(OpenProject open) {
        Optional<Path> chosen = Exports.askForFile(open, "Export the Pack", "*.zip", "assets.zip");
        chosen.ifPresent(file -> Exports.toFile(open, new PackExporter(), file));
        return chosen;
    }
}
