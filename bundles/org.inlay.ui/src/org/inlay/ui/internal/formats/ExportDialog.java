package org.inlay.ui.internal.formats;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.output.ExportRequest;
import org.inlay.ui.Exports;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;

/** Asks for the folder and the options of any export format, and runs the export. */
final class ExportDialog extends Dialog {
    private final OpenProject open;
    private final String format;
    private CheckedField<FolderField> folder;
    private OptionFields options;

    ExportDialog(OpenProject open, String format) {
        super(RefusalDialogs.shell());
        this.open = open;
        this.format = format;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Export " + FormatMenu.EXPORT.label(format));
        Composite area = (Composite) super.createDialogArea(parent);
        Composite grid = CheckedField.grid(area);
        folder = new CheckedField<>(
                grid,
                "&Folder",
                "This exports once. To export at each save, add an output in the project's settings.",
                row -> new FolderField(row, open.project().folder().root(), "", Path::toString, this::check));
        options = new OptionFields(grid, Exporter.options(format), Map.of(), this::check);
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, "Export", true).setEnabled(false);
        createButton(parent, CANCEL, "Cancel", false);
    }

    @Override
    protected void okPressed() {
        ExportRequest request = new ExportRequest(format, options.values());
        Path target = Path.of(folder.control().text());
        if (Operations.saveAll(open)
                && RefusalDialogs.attempt("Cannot Export", () -> Exports.run(open, request, target))) {
            super.okPressed();
        }
    }

    private void check() {
        String typed = folder.control().text();
        boolean isFolderRight =
                folder.show(Optional.of(typed).filter(text -> !text.isEmpty()).flatMap(ExportDialog::objection));
        getButton(OK).setEnabled(options.checkForExport(format) && isFolderRight && !typed.isEmpty());
        CheckedField.fit(getShell());
    }

    private static Optional<String> objection(String folder) {
        try {
            return Path.of(folder).isAbsolute() ? Optional.empty() : Optional.of("give the folder's whole path");
        } catch (InvalidPathException e) {
            return Optional.of("this cannot be a path on this system");
        }
    }
}
