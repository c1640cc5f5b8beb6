package org.inlay.sprites.ui.imports;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Draft;
import org.inlay.core.Ref;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.imports.ImportConflicts;
import org.inlay.sprites.imports.Origins;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.ReportDialog;
import org.inlay.ui.editor.Notice;

/** Runs an import as one step that can be undone. */
public final class ImportRunner {
    /** An import, which runs off the UI thread. */
    public interface ImportOperation<T> {
        /** @param side the options that resolve conflicts; empty at the first attempt */
        T run(Draft draft, Map<String, String> side);
    }

    private ImportRunner() {}

    /**
     * Runs an import. If there are conflicts, asks the user which side to take and runs it again.
     *
     * @return nothing if the user declines
     * @throws Refusal if the import is refused
     */
    public static <T> Optional<T> run(OpenProject open, String label, ImportOperation<T> job) {
        try {
            return run(open, label, job, Map.of());
        } catch (Refusal refusal) {
            if (ImportConflicts.listedIn(refusal).isEmpty()) {
                throw refusal;
            }
            return ImportConflictDialog.ask(label, ImportConflicts.listedIn(refusal))
                    .flatMap(side -> run(open, label, job, side));
        }
    }

    /** Returns a notice that offers to import again the first of the sheets or maps whose source has changed. */
    public static Optional<Notice> staleSourceNotice(OpenProject open, Stream<? extends EObject> resources) {
        return resources
                .filter(resource -> Origins.isStale(open.project(), resource))
                .findFirst()
                .map(stale -> {
                    Ref ref = Ref.to(stale);
                    return new Notice(
                            Origins.describeStaleness(open.project(), stale) + ".",
                            List.of(new Notice.Choice("Import Again", () -> importAgain(open, ref))));
                });
    }

    /** Lists what an import has left out, if anything. */
    public static void showReport(Report report) {
        if (!report.problems().isEmpty()) {
            new ReportDialog("Imported", "All is imported, except for what is listed here.", report).open();
        }
    }

    private static void importAgain(OpenProject open, Ref ref) {
        run(open, "Import Again", (draft, side) -> {
                    Origins.importAgain(draft, ref, Optional.empty(), side);
                    return draft.report();
                })
                .ifPresent(ImportRunner::showReport);
    }

    private static <T> Optional<T> run(
            OpenProject open, String label, ImportOperation<T> job, Map<String, String> side) {
        AtomicReference<T> result = new AtomicReference<>();
        return Operations.runInBackground(open, label, saved -> {
                    Draft draft = saved.draft();
                    result.set(job.run(draft, side));
                    return draft.changes(label);
                })
                .map(changes -> result.get());
    }
}
