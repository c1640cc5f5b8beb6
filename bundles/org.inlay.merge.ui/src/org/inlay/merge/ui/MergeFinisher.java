package org.inlay.merge.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ide.ResourceUtil;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Cancellation;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.merge.MergePlan;
import org.inlay.merge.model.Side;
import org.inlay.ui.BackgroundWork;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.editor.DocumentEditor;

/** Writes and stages a merge, if it is still the one that the user has seen. */
final class MergeFinisher {
    private MergeFinisher() {}

    /**
     * Plans once more from the files as they are now, and applies that plan.
     *
     * @return the applied plan, or empty if it differs from the one that was shown and nothing was written
     * @throws Refusal if it cannot be written, or the user cancels
     */
    static Optional<MergePlan> finish(OpenProject open, MergeReview shown, Map<String, Side> choices) {
        save(open, shown.plan().changes());
        Path root = open.project().folder().root();
        Optional<MergePlan> applied = BackgroundWork.compute("Finishing the merge", monitor -> {
            ISchedulingRule rule = open.container().getProject();
            try {
                // The rule keeps a build from writing between planning and applying.
                Job.getJobManager().beginRule(rule, monitor);
                Optional<MergePlan> plan = MergeReview.read(root, merge -> choices)
                        .filter(shown::looksLike)
                        .map(MergeReview::plan);
                SubMonitor.convert(monitor).checkCanceled();
                plan.ifPresent(MergePlan::apply);
                return plan;
            } finally {
                Job.getJobManager().endRule(rule);
            }
        });
        applied.ifPresent(plan -> open.refresh(plan.changes().paths()));
        GitChanges.announce(open);
        return applied;
    }

    /**
     * Asks to save the editors of the files that will be written. An editor whose edits began before git wrote its file
     * is left as it is, since saving it would overwrite the other side's work.
     */
    private static void save(OpenProject open, ChangeSet changes) {
        open.refreshAll();
        List<IEditorPart> unsaved = Editors.unsaved(open, changes).stream()
                .filter(editor -> !isStale(editor))
                .toList();
        if (unsaved.isEmpty()) {
            return;
        }
        String titles =
                Wording.shortList(unsaved.stream().map(IEditorPart::getTitle).toList(), 5);
        if (!RefusalDialogs.confirm(
                "Save First", "The merge works on saved files. Save " + titles + " first?", "Save")) {
            throw new Cancellation();
        }
        unsaved.forEach(editor -> editor.getSite().getPage().saveEditor(editor, false));
        if (unsaved.stream().anyMatch(IEditorPart::isDirty)) {
            throw new Cancellation();
        }
    }

    private static boolean isStale(IEditorPart editor) {
        if (editor instanceof DocumentEditor<?> document) {
            return document.session().document().isStale();
        }
        IFileBuffer buffer = FileBuffers.getTextFileBufferManager()
                .getFileBuffer(ResourceUtil.getFile(editor.getEditorInput()).getFullPath(), LocationKind.IFILE);
        return buffer != null && !buffer.isSynchronized();
    }
}
