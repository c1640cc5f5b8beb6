package org.inlay.formats.ui.csv;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.output.ExportRequest;
import org.inlay.core.problems.Wording;
import org.inlay.tables.csv.CsvImporter;
import org.inlay.ui.Exports;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.ProjectCommand;
import org.inlay.ui.RefusalDialogs;

/** Handles the commands that export a type as CSV and import it again. */
public final class CsvCommands extends ProjectCommand {
    @Override
    protected void run(String command, OpenProject open) {
        if (command.equals("org.inlay.export.csv")) {
            askForType(open, "Export CSV", "Write a row for each document of the type:", "")
                    .ifPresent(type -> Exports.askForFolder(open, "Export " + type + ".csv Into")
                            .ifPresent(folder -> Exports.run(
                                    open, new ExportRequest("csv", Map.of(CsvImporter.TYPE, type.name())), folder)));
            return;
        }
        FileDialog dialog = new FileDialog(RefusalDialogs.shell(), SWT.OPEN);
        dialog.setText("Import CSV");
        dialog.setFilterExtensions("*.csv;*.tsv;*.txt", "*");
        dialog.setFilterPath(String.valueOf(open.project().folder().root().getParent()));
        Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(file -> importFile(open, file));
    }

    private static void importFile(OpenProject open, Path file) {
        String name = file.getFileName().toString();
        Optional<ResourceType> type =
                askForType(open, "Import CSV", "Each row is a document of the type:", Names.stem(name));
        if (type.isEmpty() || !Operations.saveAll(open)) {
            return;
        }

        Operations.runInBackground(open, "Import " + name, project -> {
                    Draft draft = project.draft();
                    new CsvImporter()
                            .read(
                                    file,
                                    Optional.empty(),
                                    Map.of(CsvImporter.TYPE, type.get().name()),
                                    draft);

                    return draft.changes("Import " + name);
                })
                .ifPresent(CsvCommands::showResult);
    }

    private static void showResult(ChangeSet changes) {
        List<String> files = changes.changes().stream()
                .filter(change -> !change.isInternal())
                .map(FileChange::path)
                .toList();
        String summary = files.isEmpty()
                ? "Every row equals its document, so nothing has changed."
                : "The import has written " + Wording.shortList(files, 5) + ".";
        MessageDialog.openInformation(RefusalDialogs.shell(), "Imported", summary);
    }

    /** @param likely the name of the type to select at first, if there is such a type */
    private static Optional<ResourceType> askForType(OpenProject open, String title, String message, String likely) {
        ResourceTypes types = open.project().types();
        ElementListSelectionDialog dialog = new ElementListSelectionDialog(
                RefusalDialogs.shell(), LabelProvider.createTextProvider(type -> ((ResourceType) type).label()));
        dialog.setTitle(title);
        dialog.setMessage(message);
        dialog.setHelpAvailable(false);
        dialog.setElements(types.all().stream().filter(type -> !type.isPart()).toArray());
        types.find(Names.key(likely)).ifPresent(dialog::setInitialSelections);
        return dialog.open() == Window.OK ? Optional.of((ResourceType) dialog.getFirstResult()) : Optional.empty();
    }
}
