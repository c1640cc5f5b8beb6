package org.inlay.ui.internal.formats;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Draft;
import org.inlay.core.exchange.Importer;
import org.inlay.core.exchange.Report;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.internal.plugins.PluginGuard;
import org.inlay.core.problems.Wording;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.ReportDialog;
import org.inlay.ui.widgets.FileField;

/** Asks for the source and the options of any import format, and runs the import as one step that can be undone. */
final class ImportDialog extends Dialog {
    private static final int FILES_SHOWN = 5;

    private final OpenProject open;
    private final String format;
    private FileField source;
    private CheckedField<Composite> sourceRow;
    private Text name;
    private OptionFields options;

    ImportDialog(OpenProject open, String format) {
        super(RefusalDialogs.shell());
        this.open = open;
        this.format = format;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Import " + FormatMenu.IMPORT.label(format));
        Composite area = (Composite) super.createDialogArea(parent);
        Composite grid = CheckedField.grid(area);
        sourceRow = new CheckedField<>(grid, "&Source", "The file or folder to import.", holder -> {
            Composite row = new Composite(holder, SWT.NONE);
            GridLayoutFactory.fillDefaults().applyTo(row);
            source = new FileField(row, List.of("*"), this::check).orFolder();
            return row;
        });
        name = CheckedField.text(grid, "&Name", "What to call the result, if not after the source.", "", this::check)
                .control();
        options = new OptionFields(grid, Importer.options(format), Map.of(), this::check);
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, "Import", true).setEnabled(false);
        createButton(parent, CANCEL, "Cancel", false);
    }

    @Override
    protected void okPressed() {
        if (Operations.saveAll(open)) {
            RefusalDialogs.attempt("Cannot Import", this::runImport);
        }
    }

    private void runImport() {
        Path from = source.path().orElseThrow();
        Optional<String> chosenName = Optional.of(name.getText().strip()).filter(text -> !text.isEmpty());
        Map<String, String> values = options.values();
        String label = "Import " + from.getFileName();
        AtomicReference<Report> report = new AtomicReference<>();
        Operations.runInBackground(open, label, project -> {
                    Draft draft = project.draft();
                    Importer importer = Importer.installed().get(format).get();
                    PluginGuard.run(importer, () -> importer.read(from, chosenName, values, draft));
                    report.set(draft.report());
                    return draft.changes(label);
                })
                .ifPresent(changes -> {
                    super.okPressed();
                    showResult(changes, report.get());
                });
    }

    private static void showResult(ChangeSet changes, Report report) {
        List<String> files = changes.changes().stream()
                .filter(change -> !change.isInternal())
                .map(FileChange::path)
                .toList();
        String summary = files.isEmpty()
                ? "Nothing has changed."
                : "The import has written " + Wording.shortList(files, FILES_SHOWN) + ".";
        if (report.problems().isEmpty() && report.accounts().isEmpty()) {
            MessageDialog.openInformation(RefusalDialogs.shell(), "Imported", summary);
        } else {
            new ReportDialog("Imported", summary, report).open();
        }
    }

    private void check() {
        boolean isRight = sourceRow.show(
                source.path().filter(path -> !Files.exists(path)).map(path -> "there is no such file or folder"));
        getButton(OK).setEnabled(isRight && source.path().isPresent());
    }
}
