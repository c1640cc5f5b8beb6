package org.inlay.types.ui;

import java.util.Optional;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.inlay.core.Entry;
import org.inlay.core.ResourceType;
import org.inlay.types.TypeFile;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.WorkbenchParts;
import org.inlay.ui.widgets.Icons;

/** Offers Edit Type in a context menu, if one of the project's own types or a document of one is selected. */
public final class EditTypeMenu extends CompoundContributionItem {
    @Override
    protected IContributionItem[] getContributionItems() {
        ISelection selection = WorkbenchParts.window().getSelectionService().getSelection();
        Object selected = selection instanceof IStructuredSelection rows ? rows.getFirstElement() : null;
        return OpenProjects.current().stream()
                .flatMap(open -> (selected instanceof Entry entry
                                ? open.project().types().find(entry.ref().type())
                                : Optional.ofNullable(Adapters.adapt(selected, ResourceType.class)))
                                .flatMap(TypeFile::declaring)
                                .map(path -> new ActionContributionItem(
                                        new Action("Edit Type", Icons.of(EditTypeMenu.class, "type")) {
                                            @Override
                                            public void run() {
                                                RefusalDialogs.attempt("Edit Type", () -> TypeEditor.open(open, path));
                                            }
                                        }))
                                .stream())
                .toArray(IContributionItem[]::new);
    }
}
