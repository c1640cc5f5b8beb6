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
import org.inlay.crossfire.importing.Choices;
import org.inlay.crossfire.importing.CrossfireImporter;
import org.inlay.crossfire.sets.PieceSets;
import org.inlay.crossfire.tree.Tree;
import org.inlay.sprites.imports.Conflicts;
import org.inlay.sprites.ui.imports.ConflictDialog;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.Refusals;

/** Asks for a tree, shows how its sets are read, and imports it. Both long steps show their progress, and can be cancelled. */
final class CrossfireWizard extends Wizard {
    private final OpenProject open;
    private final TreePage treePage = new TreePage();
    private final SetsPage setsPage;
    private Optional<Report> report = Optional.empty();
    private List<Object> readFrom = List.of();
    private Tree tree;

    CrossfireWizard(OpenProject open) {
        this.open = open;
        this.setsPage = new SetsPage(open);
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
            dialog.addPageChangingListener(event -> event.doit = event.getTargetPage() != setsPage || read());
        }
    }

    @Override
    public boolean performFinish() {
        return read() && finish(Map.of());
    }

    /** Runs the import. If there are conflicts, asks which side to keep and runs it again. */
    private boolean finish(Map<String, String> side) {
        Choices choices = new Choices(
                treePage.source(),
                Choices.folderFor(treePage.source()),
                treePage.license(),
                setsPage.readings(),
                setsPage.grounds(),
                side);
        List<Problem> conflicts = new ArrayList<>();
        Report made = new Report();
        Project saved = open.scannedCopy();
        Optional<ChangeSet> changes = attempt(monitor -> {
            SubMonitor progress = SubMonitor.convert(monitor, 2);
            Draft draft = saved.draft();
            try {
                CrossfireImporter.add(tree, choices, draft, made, progress.split(1));
            } catch (Refusal refusal) {
                conflicts.addAll(Conflicts.in(refusal));
                throw refusal;
            }
            progress.setTaskName("Composing the documents");
            ChangeSet all = draft.changes("Import Crossfire");
            progress.split(1).checkCanceled();
            return all;
        });
        if (!conflicts.isEmpty()) {
            ((WizardPage) getContainer().getCurrentPage()).setErrorMessage(null);
            return ConflictDialog.ask("Import Again", conflicts)
                    .map(this::finish)
                    .orElse(false);
        }
        changes.ifPresent(all -> Refusals.attempt(
                "Cannot Import",
                () -> report = Operations.run(open, project -> all).map(done -> made)));
        return report.isPresent();
    }

    /** Reads the tree chosen on the first page, unless it is already read. Returns whether it is available. */
    private boolean read() {
        Path source = treePage.source();
        String set = treePage.set();
        if (!readFrom.equals(List.of(source, set))) {
            attempt(monitor -> Tree.read(source, set, monitor)).ifPresent(found -> {
                tree = found;
                readFrom = List.of(source, set);
                setsPage.show(PieceSets.of(found));
            });
        }
        return readFrom.equals(List.of(source, set));
    }

    /** Runs work with a progress bar. Returns empty if it is cancelled or refused; the page shows a refusal. */
    private <T> Optional<T> attempt(Function<IProgressMonitor, T> work) {
        WizardPage page = (WizardPage) getContainer().getCurrentPage();
        AtomicReference<T> result = new AtomicReference<>();
        try {
            page.setErrorMessage(null);
            getContainer().run(true, true, monitor -> result.set(work.apply(monitor)));
        } catch (InvocationTargetException e) {
            if (!(e.getCause() instanceof Refusal refusal)) {
                throw new IllegalStateException(e.getCause());
            }
            page.setErrorMessage(Refusals.sentence(refusal.getMessage()));
        } catch (InterruptedException cancelled) {
            return Optional.empty();
        }
        return Optional.ofNullable(result.get());
    }
}
