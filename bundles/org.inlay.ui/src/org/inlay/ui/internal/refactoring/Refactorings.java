package org.inlay.ui.internal.refactoring;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.inlay.core.Entry;
import org.inlay.core.IdMove;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.Usages;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.refactoring.Relocation;
import org.inlay.refactoring.Renumbering;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.internal.references.UsagesQuery;
import org.inlay.ui.wizards.RefactoringPlan;

/** Starts the refactorings. Each first offers to save the affected editors, and may throw a {@link Refusal}. */
public final class Refactorings {
    private static final String ID_TABLE = "id-moves";

    private Refactorings() {}

    public static void rename(OpenProject open, Ref ref) {
        if (Operations.saveAffected(open, List.of(ref))) {
            new RenamePage(open, entry(open, ref)).run();
        }
    }

    /** Renames one resource, or several by a pattern. */
    public static void rename(OpenProject open, List<Ref> refs) {
        if (refs.size() == 1) {
            rename(open, refs.get(0));
        } else if (Operations.saveAffected(open, refs)) {
            new BatchRenamePage(
                            open,
                            refs.stream().map(ref -> entry(open, ref).ref()).toList())
                    .run();
        }
    }

    public static void move(OpenProject open, List<Ref> refs) {
        refs.stream()
                .flatMap(ref -> Relocation.whyNotMove(open.project().types().get(ref.type())).stream())
                .forEach(reason -> {
                    throw Refusal.of(reason);
                });
        if (Operations.saveAffected(open, refs)) {
            new MovePage(open, refs.stream().map(ref -> entry(open, ref)).toList()).run();
        }
    }

    public static void replace(OpenProject open, Ref ref) {
        if (Operations.saveAffected(open, List.of(ref))) {
            if (open.computeOnCopy("Finding usages", project -> Usages.direct(project, ref))
                    .isEmpty()) {
                throw Refusal.of("nothing uses " + ref + ", so there is nothing to replace");
            }
            new ReplacePage(open, entry(open, ref)).run();
        }
    }

    /** Deletes resources. If they are in use, lists their users instead. */
    public static void delete(OpenProject open, List<Ref> refs) {
        if (!Operations.saveAffected(open, refs)) {
            return;
        }
        try {
            open.computeOnCopy("Finding usages", project -> ResourceEdits.delete(project, refs));
        } catch (Refusal refusal) {
            if (refusal.problems().isEmpty()) {
                throw refusal;
            }
            String reason = RefusalDialogs.describe(refusal);
            if (MessageDialog.open(
                            MessageDialog.WARNING,
                            RefusalDialogs.shell(),
                            "Cannot Delete",
                            reason,
                            SWT.NONE,
                            "OK",
                            "Find Usages")
                    == 1) {
                UsagesQuery.show(open, refs);
            }
            return;
        }
        String question = "Delete " + Wording.shortList(refs, 5)
                + "?\n\nNothing else uses this, and no other id changes. A deleted id is never given out again, and the game draws nothing for it. Images stay on disk.";
        new ConfirmationPage(
                        open,
                        "Delete",
                        question,
                        false,
                        project -> withUsageWarnings(project, refs, ResourceEdits.delete(project, refs)))
                .run();
    }

    public static void fix(OpenProject open) {
        if (Operations.saveAll(open)) {
            open.refreshAll();
            new FixPage(open).run();
        }
    }

    public static void compact(OpenProject open) {
        String explanation =
                "Closes the holes that deleted resources have left, by changing the ids after them.\n\nWhatever stores ids outside the project, such as a server or a script, must then be updated."
                        + " The old and new ids are written to a table in the project's folder, " + ID_TABLE
                        + ".csv, for its owner.";
        if (Operations.saveAll(open)) {
            open.refreshAll();
            new ConfirmationPage(open, "Compact Ids", explanation, true, Refactorings::compaction).run();
        }
    }

    private static RefactoringPlan compaction(Project project) {
        Renumbering compaction = Renumbering.compacting(project);
        if (compaction.moves().isEmpty()) {
            return new RefactoringPlan(compaction.changes());
        }
        String file = Names.unique(ID_TABLE, name -> project.folder().exists(name + ".csv")) + ".csv";
        byte[] table = (String.join("\n", compaction.table(project)) + "\n").getBytes(StandardCharsets.UTF_8);
        return new RefactoringPlan(
                compaction
                        .changes()
                        .then(new ChangeSet(file, List.of(FileChange.write(project.folder(), file, table)))),
                compaction.moves().stream().map(IdMove::toString).toList(),
                List.of());
    }

    private static Entry entry(OpenProject open, Ref ref) {
        return open.project().index().find(ref).orElseThrow(() -> Refusal.badInput("there is no " + ref));
    }

    /**
     * Creates a plan that depends on the usages of some resources. It warns of documents that could not be searched.
     */
    static RefactoringPlan withUsageWarnings(Project project, List<Ref> refs, ChangeSet changes) {
        return new RefactoringPlan(changes, List.of(), Usages.unknownTypeWarnings(project, refs));
    }
}
