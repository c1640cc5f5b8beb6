package org.inlay.formats.ui.crossfire;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jface.wizard.IWizardContainer;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.jface.wizard.WizardPage;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.exchange.Report;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.crossfire.importing.CrossfireImporter;
import org.inlay.crossfire.importing.TreeImportChoices;
import org.inlay.crossfire.sets.PieceSetFinder;
import org.inlay.crossfire.tree.ArchTree;
import org.inlay.sprites.imports.ImportConflicts;
import org.inlay.sprites.ui.imports.ImportConflictDialog;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;

/**
 * Asks for a tree, shows how its sets are read, and imports it. Both long steps show their progress, and can be
 * cancelled.
 */
final class CrossfireWizard extends Wizard {
    private final OpenProject open;
    private final ArchTreePage treePage = new ArchTreePage();
    private final PieceSetsPage setsPage;
    private Optional<Report> report = Optional.empty();
    private List<Object> readFrom = List.of();
    private ArchTree tree;

    CrossfireWizard(OpenProject open) {
        this.open = open;
        this.setsPage = new PieceSetsPage(open);
        setWindowTitle("Import Crossfire");
        setNeedsProgressMonitor(true);
        setForcePreviousAndNextButtons(true);
        addPage(treePage);
        addPage(setsPage);
    }

    /** The import's report, or empty until the import is done. */
    Optional<Report> report() {
        return report;
    }

    @Override
    public void setContainer(IWizardContainer container) {
        super.setContainer(container);
        if (container instanceof WizardDialog dialog) {
            dialog.addPageChangingListener(event -> event.doit = event.getTargetPage() != setsPage || readTree());
        }
    }

    @Override
    public boolean performFinish() {
        return readTree() && finish(Map.of());
    }

    /** Runs the import. If there are conflicts, asks which side to keep and runs it again. */
    private boolean finish(Map<String, String> side) {
        TreeImportChoices choices = new TreeImportChoices(
                treePage.source(),
                TreeImportChoices.folderFor(treePage.source()),
                treePage.license(),
                setsPage.readings(),
                setsPage.grounds(),
                side);
        List<Problem> conflicts = new ArrayList<>();
        Report made = new Report();
        Project saved = open.scannedCopy();
        Optional<ChangeSet> changes = runWithProgress(monitor -> {
            SubMonitor progress = SubMonitor.convert(monitor, 2);
            Draft draft = saved.draft();
            try {
                CrossfireImporter.importTree(tree, choices, draft, made, progress.split(1));
            } catch (Refusal refusal) {
                conflicts.addAll(ImportConflicts.listedIn(refusal));
                throw refusal;
            }
            progress.setTaskName("Composing the documents");
            ChangeSet all = draft.changes("Import Crossfire");
            progress.split(1).checkCanceled();
            return all;
        });
        if (!conflicts.isEmpty()) {
            ((WizardPage) getContainer().getCurrentPage()).setErrorMessage(null);
            return ImportConflictDialog.ask("Import Again", conflicts)
                    .map(this::finish)
                    .orElse(false);
        }
        changes.ifPresent(all -> RefusalDialogs.attempt(
                "Cannot Import",
                () -> report = Operations.run(open, project -> all).map(done -> made)));
        return report.isPresent();
    }

    /** Reads the tree chosen on the first page, unless it is already read. Returns whether it is available. */
    private boolean readTree() {
        Path source = treePage.source();
        String set = treePage.set();
        if (!readFrom.equals(List.of(source, set))) {
            runWithProgress(monitor -> ArchTree.read(source, set, monitor)).ifPresent(found -> {
                tree = found;
                readFrom = List.of(source, set);
                setsPage.show(PieceSetFinder.findAll(found));
            });
        }
        return readFrom.equals(List.of(source, set));
    }

    /** Runs work with a progress bar. Returns empty if it is cancelled or refused; the page shows a refusal. */
    private <T> Optional<T> runWithProgress(Function<IProgressMonitor, T> work) {
        WizardPage page = (WizardPage) getContainer().getCurrentPage();
        AtomicReference<T> result = new AtomicReference<>();
        try {
            page.setErrorMessage(null);
            getContainer().run(true, true, monitor -> result.set(work.apply(monitor)));
        } catch (InvocationTargetException e) {
            if (!(e.getCause() instanceof Refusal refusal)) {
                throw new IllegalStateException(e.getCause());
            }
            page.setErrorMessage(RefusalDialogs.asSentence(refusal.getMessage()));
        } catch (InterruptedException cancelled) {
            return Optional.empty();
        }
        return Optional.ofNullable(result.get());
    }
}
