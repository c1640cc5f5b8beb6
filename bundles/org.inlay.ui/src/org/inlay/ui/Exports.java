package org.inlay.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.CreditsExporter;

/** The exports that the IDE offers. */
public final class Exports {
    private Exports() {}

    /** Asks for a file, and writes the credits of the art in use into it. */
    public static void credits(OpenProject open) {
        FileDialog dialog = new FileDialog(Refusals.shell(), SWT.SAVE);
        dialog.setText("Export Credits as Markdown or HTML");
        dialog.setFilterExtensions("*.md;*.html");
        dialog.setFilterPath(String.valueOf(open.project().folder().root().getParent()));
        dialog.setFileName("CREDITS.md");
        dialog.setOverwrite(true);
        if (Operations.saveAll(open)) {
            Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(file -> credits(open, file));
        }
    }

    public static void credits(OpenProject open, Path file) {
        Folder folder = new Folder(file.getParent());
        String name = file.getFileName().toString();
        byte[] credits = new CreditsExporter().write(open.snapshot(), name);
        new ChangeSet("Export credits", List.of(FileChange.write(folder, name, credits))).applyOutsideProject(folder);
    }
}
