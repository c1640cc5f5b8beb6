package org.inlay.ui.internal.references;

import java.util.List;
import java.util.Optional;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.commands.CommandStack;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.part.ViewPart;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ResourceSelectionProvider;
import org.inlay.ui.WorkbenchParts;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.internal.ProjectRegistry;
import org.inlay.ui.widgets.ActionControls;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Keys;
import org.inlay.ui.widgets.ThumbnailQueue;

/** A graph of what the selected resource uses and what uses it. It follows the selection of other parts. */
public final class ReferencesView extends ViewPart implements ResourceSelectionProvider {
    public static final String ID = "org.inlay.ui.references";

    private final ISelectionListener selectionListener = (part, selection) -> showSelectionOf(part);
    private PixelViewer viewer;
    private ThumbnailQueue thumbnails;
    private LatestResultJob job;
    private Optional<ResourceSelection> shown = Optional.empty();

    /** Owns the change listener. Disposed when the view shows another resource, which removes the listener. */
    private Composite subscription;

    static void show(ResourceSelection subjects) {
        WorkbenchParts.showView(ID, ReferencesView.class).centreOn(Optional.of(subjects));
    }

    @Override
    public void createPartControl(Composite parent) {
        viewer = new PixelViewer(parent, new CommandStack());
        thumbnails = new ThumbnailQueue(viewer.getControl());
        job = new LatestResultJob(viewer.getControl(), "Following references");
        new EditorActions(getSite(), this::setContentDescription)
                .add("Show References", () -> ResourceSelection.of(this).ifPresent(ReferencesView::show))
                .command(Keys.CHOOSE);
        MenuManager menu = new MenuManager();
        ResourceCommands.addTo(menu, getSite());
        ActionControls.attachMenu(menu, viewer.getControl());
        getSite().getPage().addPostSelectionListener(selectionListener);
        ProjectRegistry.onSwitch(
                parent, () -> centreOn(shown.filter(subjects -> subjects.open().isOpen())));
        followEditor();
    }

    @Override
    public List<?> selectedResources() {
        List<?> selected = viewer.resourceTargets();
        return selected.isEmpty()
                ? shown.map(subjects -> subjects.refs().subList(0, 1)).orElse(List.of())
                : selected;
    }

    @Override
    public void setFocus() {
        viewer.getControl().setFocus();
    }

    @Override
    public void dispose() {
        getSite().getPage().removePostSelectionListener(selectionListener);
        super.dispose();
    }

    private void followEditor() {
        if (viewer.getControl() != null) {
            centreOn(Optional.ofNullable(getSite().getPage().getActiveEditor())
                    .flatMap(ResourceSelection::of)
                    .filter(ResourceSelection::exist));
        }
    }

    private void showSelectionOf(IWorkbenchPart part) {
        if (part != this) {
            ResourceSelection.of(part)
                    .filter(subjects -> !shown.equals(Optional.of(subjects)))
                    .ifPresent(subjects -> centreOn(Optional.of(subjects)));
        }
    }

    private void centreOn(Optional<ResourceSelection> subjects) {
        if (subscription != null) {
            subscription.dispose();
        }
        subscription = new Composite((Composite) viewer.getControl(), SWT.NONE);
        subscription.setVisible(false);
        shown = subjects;
        boolean existed = subjects.filter(ResourceSelection::exist).isPresent();
        shown.ifPresent(found -> found.open().onChange(subscription, changed -> {
            if (existed && !found.exist()) {
                found.open().runLater(this::followEditor); // once the editor has followed a rename
            } else {
                refresh();
            }
        }));
        job.cancel();
        viewer.setContents((EditPart) null);
        setContentDescription(shown.isEmpty() ? "Select a resource to see what it uses and what uses it." : "");
        refresh();
    }

    private void refresh() {
        shown.ifPresent(subjects -> job.submit(
                () -> ReferenceGraph.of(subjects.open().copy(), subjects.refs().get(0)),
                graph -> draw(subjects.open(), graph)));
    }

    private void draw(OpenProject open, ReferenceGraph graph) {
        if (viewer.getContents() == null || !graph.equals(viewer.getContents().getModel())) {
            viewer.setContents(new ReferenceGraphEditPart(open, thumbnails, graph));
        }
        viewer.refresh();
    }
}
