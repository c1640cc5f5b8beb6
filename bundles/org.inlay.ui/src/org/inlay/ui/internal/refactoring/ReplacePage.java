package org.inlay.ui.internal.refactoring;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.inlay.core.Entry;
import org.inlay.refactoring.Replacement;
import org.inlay.ui.OpenProject;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.ResourceBrowser;
import org.inlay.ui.widgets.ResourceList;
import org.inlay.ui.wizards.RefactoringInputPage;

/** Asks for the resource that replaces another in all its usages. */
final class ReplacePage extends RefactoringInputPage {
    private final Entry old;

    ReplacePage(OpenProject open, Entry old) {
        super(open, "Replace With");
        this.old = old;
    }

    @Override
    protected void fill(Composite grid) {
        paragraph(
                grid,
                "Whatever uses " + old.preferredRef() + " will use the one that you choose. No id changes, and "
                        + old.preferredRef() + " stays until you delete it.");
        Composite chooser = new Composite(grid, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(chooser);
        wide().grab(true, true).applyTo(chooser);
        ResourceList list = new ResourceBrowser(
                        chooser,
                        ResourceBrowser.Place.PICKER,
                        type -> type.name().equals(old.ref().type()),
                        entry -> {})
                .list();
        list.show(Optional.of(openProject()));
        list.viewer().addSelectionChangedListener(event -> {
            List<Entry> chosen = list.selection();
            if (chosen.size() != 1 || chosen.get(0).ref().equals(old.ref())) {
                markIncomplete(EditorAction.reasonIf(
                        !chosen.isEmpty(), "choose one other " + old.ref().type()));
            } else {
                markComplete(project -> Refactorings.withUsageWarnings(
                        project,
                        List.of(old.ref()),
                        Replacement.of(project, old.ref(), chosen.get(0).ref())));
            }
        });
        markIncomplete(Optional.empty());
    }
}
