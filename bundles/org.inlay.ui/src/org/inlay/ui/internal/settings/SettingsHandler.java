package org.inlay.ui.internal.settings;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.inlay.core.Project;
import org.inlay.core.Settings;
import org.inlay.core.engine.EngineBuild;
import org.inlay.core.exchange.Report;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.ui.BackgroundWork;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.ProjectCommand;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.ReportDialog;
import org.inlay.ui.internal.ProjectEditors;

/** Opens the form for a project's settings, and saves its values as one step that can be undone. */
public final class SettingsHandler extends ProjectCommand {
    /** The id of the command. */
    public static final String COMMAND = "org.inlay.ui.settings";

    private static final int FILES_SHOWN = 3;

    @Override
    protected void run(String command, OpenProject open) {
        if (!ProjectEditors.unsaved(open, Settings.FILE::equals).isEmpty() && !Operations.saveAll(open)) {
            return;
        }
        open.refresh(List.of(Settings.FILE));
        Project project = open.copy();
        Optional<Problem> error =
                project.settings().problems().stream().filter(Problem::isError).findFirst();
        if (error.isPresent()) {
            Editors.openAsText(open, error.get().location());
            throw Refusal.of("the form cannot show the settings until their text is corrected", List.of(error.get()));
        }
        Optional<byte[]> shown = project.folder().read(Settings.FILE);
        SettingsDialog dialog = new SettingsDialog(project, wanted -> {
            AtomicBoolean isSaved = new AtomicBoolean();
            RefusalDialogs.attempt(SettingsDialog.TITLE, () -> {
                if (!FileChange.same(shown, project.folder().read(Settings.FILE))) {
                    throw Refusal.of(
                            "another program has changed " + Settings.FILE + "; cancel, and open the settings again");
                }
                isSaved.set(
                        wanted.engine().equals(project.settings().engine())
                                ? Operations.run(open, saved -> wanted.changesIn(saved.folder()))
                                        .isPresent()
                                : convert(open, wanted));
            });
            return isSaved.get();
        });
        if (dialog.open() == SettingsDialog.EDIT_AS_TEXT) {
            Editors.openAsText(open, Location.startOf(Settings.FILE));
        }
    }

    /** Converts the project as {@code inlay build --engine} does, once the user has seen what that changes. */
    private static boolean convert(OpenProject open, Settings wanted) {
        if (!Operations.saveAll(open)) {
            return false;
        }
        Project saved = open.scannedCopy();
        ChangeSet values = wanted.changesIn(saved.folder());
        EngineBuild build = BackgroundWork.compute(
                "Converting", monitor -> EngineBuild.converting(saved.after(values), wanted.engine(), false));
        ChangeSet changes =
                new ChangeSet("Change the Engine", values.then(build.changes()).changes());
        String question =
                "Change the engine to " + Wording.quote(wanted.engine().label()) + "?\n\n" + describe(changes);
        if (!RefusalDialogs.confirm(changes.label(), question, "Convert")
                || Operations.run(open, project -> changes).isEmpty()) {
            return false;
        }
        if (!build.notes().isEmpty()) {
            Report notes = new Report();
            build.notes()
                    .forEach(note -> notes.add(Problem.warning(Location.startOf(Settings.FILE), "converted", note)));
            new ReportDialog("Converted", "The project is converted. Please read these notes.", notes).open();
        }
        return true;
    }

    private static String describe(ChangeSet changes) {
        Map<FileChange.Kind, List<String>> paths = changes.changes().stream()
                .filter(change -> !change.isInternal())
                .collect(Collectors.groupingBy(
                        FileChange::kind, TreeMap::new, Collectors.mapping(FileChange::path, Collectors.toList())));
        return paths.entrySet().stream()
                .map(group ->
                        "Inlay will " + group.getKey() + " " + Wording.shortList(group.getValue(), FILES_SHOWN) + ".")
                .collect(Collectors.joining("\n"));
    }
}
