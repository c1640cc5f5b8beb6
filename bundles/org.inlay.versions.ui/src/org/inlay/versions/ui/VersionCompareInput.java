package org.inlay.versions.ui;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.CompareEditorInput;
import org.eclipse.compare.CompareUI;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.inlay.core.Snapshot;
import org.inlay.core.Workers;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.versions.Commit;

/**
 * Compares two versions of a resource in the platform's compare editor. A side that shows the saved files follows them.
 */
final class VersionCompareInput extends CompareEditorInput {
    private final OpenProject open;
    private final VersionedRef before;
    private final VersionedRef after;
    private Snapshot saved;
    private ComparisonPane pane;

    private VersionCompareInput(OpenProject open, VersionedRef before, VersionedRef after) {
        super(new CompareConfiguration());
        this.open = open;
        this.before = before;
        this.after = after;
        this.saved = open.project().snapshot();
        setTitle(after.title() + ": " + before.commit().orElseThrow().shortId() + " to "
                + after.commit().map(Commit::shortId).orElse("now"));
        CompareConfiguration configuration = getCompareConfiguration();
        configuration.setLeftEditable(false);
        configuration.setRightEditable(false);
        // The platform colours additions as if the left side were the later. Mirroring shows that side on the right.
        configuration.setLeftLabel(after.caption());
        configuration.setRightLabel(before.caption());
        configuration.setProperty(CompareConfiguration.MIRRORED, true);
    }

    /** Opens the comparison, or shows the editor that already has it. */
    static void open(IWorkbenchPage page, OpenProject open, VersionedRef before, VersionedRef after) {
        Stream.of(page.getEditorReferences())
                .map(reference -> reference.getEditor(false))
                .filter(editor -> editor != null
                        && editor.getEditorInput() instanceof VersionCompareInput input
                        && List.of(input.open, input.before, input.after).equals(List.of(open, before, after)))
                .findFirst()
                .ifPresentOrElse(
                        page::activate,
                        () -> CompareUI.openCompareEditorOnPage(new VersionCompareInput(open, before, after), page));
    }

    @Override
    public boolean canRunAsJob() {
        return true;
    }

    @Override
    public boolean belongsTo(Object family) {
        return LatestResultJob.FAMILY.equals(family) || super.belongsTo(family);
    }

    @Override
    protected Object prepareInput(IProgressMonitor monitor) {
        return Workers.reportingTo(monitor, () -> VersionComparison.read(saved, before, after));
    }

    @Override
    public Control createContents(Composite parent) {
        pane = new ComparisonPane(parent, getCompareConfiguration());
        pane.show((VersionComparison) getCompareResult());
        pane.addDisposeListener(event -> handleDispose());
        OpenProjects.trackCurrent(pane, () -> {
            if (!open.isOpen() && getWorkbenchPart() instanceof IEditorPart editor) {
                pane.getDisplay().asyncExec(() -> editor.getSite().getPage().closeEditor(editor, false));
            }
        });
        if (after.commit().isEmpty()) {
            LatestResultJob job = new LatestResultJob(pane, "Comparing versions");
            Runnable refresh = () -> {
                if (pane.isVisible() && open.isOpen() && saved != open.project().snapshot()) {
                    Snapshot latest = open.project().snapshot();
                    saved = latest;
                    job.submit(() -> VersionComparison.read(latest, before, after), pane::show);
                }
            };
            open.onChange(pane, changed -> refresh.run());
            pane.addPaintListener(event -> refresh.run()); // a hidden editor catches up when it is shown
        }
        return pane;
    }

    @Override
    public boolean setFocus2() {
        return pane != null && !pane.isDisposed() && pane.setFocus();
    }
}
