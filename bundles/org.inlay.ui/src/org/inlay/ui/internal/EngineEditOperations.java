package org.inlay.ui.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.inlay.core.Project;
import org.inlay.core.engine.EngineBuild;
import org.inlay.core.problems.Wording;
import org.inlay.refactoring.EngineSync;
import org.inlay.ui.BackgroundWork;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;

/** Takes or overwrites the edits that another program has made to the engine's files. */
public final class EngineEditOperations {

    private EngineEditOperations() {}

    /** Merges the edits that were made to the engine's files into the documents, and shows the result. */
    public static void take(OpenProject open) {
        String title = "Take the Engine's Edits";
        if (Operations.saveAll(open)) {
            RefusalDialogs.attempt(
                    title,
                    () -> askAndSync(open, title).ifPresent(sync -> {
                        Operations.run(open, project -> sync.changes());
                        Builds.request(open.container());
                        List<?> done = Stream.concat(sync.taken().stream(), sync.moves().stream())
                                .toList();
                        String taken = done.isEmpty()
                                ? "No edit was taken."
                                : RefusalDialogs.asSentence(Wording.shortList(done, 12));
                        MessageDialog.open(
                                sync.left().isEmpty() ? MessageDialog.INFORMATION : MessageDialog.WARNING,
                                RefusalDialogs.shell(),
                                title,
                                RefusalDialogs.describe(taken, sync.left()),
                                SWT.NONE);
                    }));
        }
    }

    /** Computes the sync. Returns empty if ids were shifted and the user cancels the choice of whose to keep. */
    private static Optional<EngineSync> askAndSync(OpenProject open, String title) {
        Project saved = open.scannedCopy();
        EngineSync sync = BackgroundWork.compute(title, monitor -> EngineSync.of(saved));
        if (!sync.needsChoice()) {
            return Optional.of(sync);
        }
        String question = RefusalDialogs.describe(
                "The engine's editor has shifted ids. Whose do you keep?\n\nWith Inlay's, no id changes, and the engine's files get them back. With the engine's, the documents are renumbered, which is right if a server has stored the new ids.",
                sync.left());
        int answer = MessageDialog.open(
                MessageDialog.QUESTION,
                RefusalDialogs.shell(),
                "Whose Ids?",
                question,
                SWT.NONE,
                "Keep Inlay's",
                "Keep the Engine's",
                "Cancel");
        return answer == 0 || answer == 1
                ? Optional.of(BackgroundWork.compute(
                        title,
                        monitor -> EngineSync.of(
                                saved,
                                Optional.of(answer == 0 ? EngineSync.IdsToKeep.INLAY : EngineSync.IdsToKeep.ENGINE))))
                : Optional.empty();
    }

    /** Writes the engine's files over another program's edits, once the user has confirmed it. */
    public static void overwrite(OpenProject open) {
        String title = "Overwrite the Engine's Edits";
        String question =
                "Write the engine's files from the saved documents?\n\nA copy of each file that another program has edited is kept in "
                        + EngineBuild.BACKUPS + ".";
        if (RefusalDialogs.confirm(title, question, "Overwrite")) {
            RefusalDialogs.attempt(
                    title,
                    () -> BackgroundWork.compute(title, monitor -> {
                        Project saved = Project.open(open.project().folder().root());
                        return saved.apply(EngineBuild.of(saved, true).changes());
                    }));
            Builds.request(open.container());
        }
    }
}
