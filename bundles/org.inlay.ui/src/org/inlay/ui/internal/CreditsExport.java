package org.inlay.ui.internal;

import java.nio.file.Path;
import java.util.Map;
import org.inlay.core.output.ExportRequest;
import org.inlay.ui.Exports;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ProjectCommand;

/** Writes the credits of the art in use, as Markdown or HTML. */
public final class CreditsExport extends ProjectCommand {
    @Override
    protected void run(String command, OpenProject open) {
        Exports.askForFile(open, "Export Credits as Markdown or HTML", "*.md;*.html", "CREDITS.md")
                .ifPresent(file -> run(open, file));
    }

    public static void run(OpenProject open, Path file) {
        Exports.run(open, new ExportRequest("credits", Map.of()), file);
    }
}
