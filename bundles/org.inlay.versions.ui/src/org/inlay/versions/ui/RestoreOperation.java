package org.inlay.versions.ui;

import java.util.List;
import java.util.Optional;
import org.inlay.core.Ref;
import org.inlay.core.Snapshot;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.BackgroundWork;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.versions.restore.Restoration;

/** Restores a committed version as one step that can be undone. */
final class RestoreOperation {
    private RestoreOperation() {}

    /** Unsaved changes are saved first, so that undoing brings them back. New errors need the user's consent. */
    static void run(OpenProject open, VersionedRef version, Ref today) {
        if (!Operations.saveAffected(open, List.of(today))) {
            return;
        }
        Snapshot saved = open.project().snapshot();
        Restoration restoration = BackgroundWork.compute("Restoring " + today, monitor -> {
            try (VersionReader reader = new VersionReader(saved)) {
                return Restoration.of(
                        reader.project(version.commit()),
                        version.ref(),
                        reader.project(Optional.empty()),
                        today,
                        version.commit().orElseThrow().shortId());
            }
        });
        if (restoration.changes().isEmpty()) {
            throw Refusal.of(today
                    + " is already as it was in that version, apart from today's names and engine ids, which it keeps");
        }
        String question = RefusalDialogs.describe(
                "That version does not fit the project as it is now. Restoring it adds these errors:",
                restoration.errors());
        if (restoration.errors().isEmpty() || RefusalDialogs.confirm("Restore", question, "Restore Anyway")) {
            Operations.run(open, project -> restoration.changes());
        }
    }
}
