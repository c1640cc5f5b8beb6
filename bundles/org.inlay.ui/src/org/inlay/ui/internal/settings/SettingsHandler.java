package org.inlay.ui.internal.settings;

import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.inlay.core.Project;
import org.inlay.core.Settings;
import org.inlay.core.engine.EngineBuild;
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
import org.inlay.ui.internal.ProjectEditors;

/** Opens the form for a project's settings, and saves its values as one step that can be undone. */
public final class SettingsHandler extends ProjectCommand {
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
        String question = "Change the engine to "
                + Wording.quote(wanted.engine().label()) + "? This will "
                + changes.changes().stream()
                        .filter(change -> !change.isInternal())
                        .collect(Collectors.groupingBy(FileChange::kind, TreeMap::new, Collectors.toList()))
                        .entrySet()
                        .stream()
                        .map(group -> group.getKey() + " "
                                + Wording.shortList(
                                        group.getValue().stream()
                                                .map(FileChange::path)
                                                .toList(),
                                        3))
                        .collect(Collectors.joining("; "))
                + "."
                + build.notes().stream().limit(8).map(note -> "\n\n" + note).collect(Collectors.joining())
                + (build.notes().size() > 8 ? "\n\nAnd " + (build.notes().size() - 8) + " more notes." : "");
        return RefusalDialogs.confirm(changes.label(), question, "Convert")
                && Operations.run(open, project -> changes).isPresent();
    }
}
