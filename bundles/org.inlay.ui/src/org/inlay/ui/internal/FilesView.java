package org.inlay.ui.internal;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.ltk.ui.refactoring.resource.DeleteResourcesWizard;
import org.eclipse.ltk.ui.refactoring.resource.MoveResourcesWizard;
import org.eclipse.ltk.ui.refactoring.resource.RenameResourceWizard;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.model.WorkbenchContentProvider;
import org.eclipse.ui.model.WorkbenchLabelProvider;
import org.eclipse.ui.part.ViewPart;
import org.eclipse.ui.views.navigator.ResourceComparator;
import org.inlay.core.Index;
import org.inlay.core.problems.Location;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.Operations;
import org.inlay.ui.internal.references.ResourceCommands;
import org.inlay.ui.widgets.ActionControls;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.wizards.RefactoringInputPage;

/**
 * The current project's files, for the product, which has no Project Explorer. Its refactorings are the platform's own.
 */
public final class FilesView extends ViewPart {
    static final String ID = "org.inlay.ui.files";

    /** The number of rows that a folder shows at a time. */
    private static final int PAGE = 500;

    private TreeViewer tree;

    @Override
    public void createPartControl(Composite parent) {
        tree = new TreeViewer(parent, SWT.MULTI | SWT.H_SCROLL | SWT.V_SCROLL);
        tree.setContentProvider(new WorkbenchContentProvider());
        tree.setLabelProvider(new WorkbenchLabelProvider());
        tree.setComparator(new ResourceComparator(ResourceComparator.NAME));
        tree.setDisplayIncrementally(PAGE);
        tree.addOpenListener(event -> open());
        getSite().setSelectionProvider(tree);
        contributeActions();
        ProjectRegistry.onSwitch(parent, this::showCurrentProject);
        showCurrentProject();
    }

    @Override
    public void setFocus() {
        tree.getControl().setFocus();
    }

    private void showCurrentProject() {
        tree.setInput(OpenProjects.current().map(OpenProject::container).orElse(null));
    }

    private void contributeActions() {
        EditorActions actions = new EditorActions(
                getSite(), reason -> MessageDialog.openInformation(getSite().getShell(), "Files", reason));
        Supplier<Optional<String>> nothing =
                () -> EditorAction.reasonIf(selection().length == 0, "Select a file first.");
        MenuManager menu = new MenuManager();
        menu.add(actions.add("Open", this::open).disabledWhen(nothing));
        menu.add(ResourceCommands.item(getSite(), ResourceCommands.FIND_USAGES, null));
        menu.add(new Separator());
        menu.add(actions.add("Rename…", () -> RefactoringInputPage.open(new RenameResourceWizard(selection()[0])))
                .command(IWorkbenchCommandConstants.FILE_RENAME)
                .disabledWhen(() -> EditorAction.reasonIf(selection().length != 1, "Select one file first.")));
        menu.add(actions.add("Move…", () -> RefactoringInputPage.open(new MoveResourcesWizard(selection())))
                .command(IWorkbenchCommandConstants.FILE_MOVE)
                .disabledWhen(nothing));
        menu.add(actions.add("Delete…", () -> RefactoringInputPage.open(new DeleteResourcesWizard(selection())))
                .command(IWorkbenchCommandConstants.EDIT_DELETE)
                .disabledWhen(nothing));
        ActionControls.attachMenu(menu, tree.getControl());
        tree.addSelectionChangedListener(event -> actions.refresh());
        Operations.addUndoTo(getSite(), getViewSite().getActionBars());
        actions.refresh();
    }

    /** Opens the selected files. For an image, opens the document that uses it. */
    private void open() {
        for (IResource resource : selection()) {
            if (resource instanceof IFile file) {
                OpenProject open = ProjectRegistry.of(file);
                String path = open.pathOf(file);
                Index index = open.project().index();
                index.inFile(path)
                        .or(() -> index.usersOfFile(path).stream().findFirst())
                        .ifPresentOrElse(
                                entry -> Editors.open(open, entry.ref()),
                                () -> Editors.openAsText(open, Location.startOf(path)));
            } else {
                tree.setExpandedState(resource, !tree.getExpandedState(resource));
            }
        }
    }

    private IResource[] selection() {
        return Stream.of(tree.getStructuredSelection().toArray())
                .filter(IResource.class::isInstance)
                .map(IResource.class::cast)
                .toArray(IResource[]::new);
    }
}
