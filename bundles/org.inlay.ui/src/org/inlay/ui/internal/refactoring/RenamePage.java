package org.inlay.ui.internal.refactoring;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.refactoring.Relocation;
import org.inlay.ui.OpenProject;
import org.inlay.ui.wizards.RefactoringInputPage;

/** Asks for a resource's new name. */
final class RenamePage extends RefactoringInputPage {
    private final Entry entry;
    private final boolean isPart;

    RenamePage(OpenProject open, Entry entry) {
        super(open, "Rename " + open.project().types().get(entry.ref().type()).label());
        this.entry = entry;
        this.isPart = open.project().types().get(entry.ref().type()).isPart();
    }

    @Override
    protected void fill(Composite grid) {
        paragraph(
                grid,
                isPart
                        ? "A name for " + entry.ref()
                                + ", or none. References to its old name follow, and its id stays."
                        : "The files of " + entry.ref() + " and all references to it follow. No id changes.");
        String old = isPart ? entry.alias().orElse("") : entry.ref().name();
        field(grid, "&Name", old, name -> {
                    Optional<String> objection = whyNotName(name);
                    if (name.equals(old) || objection.isPresent()) {
                        markIncomplete(objection.filter(reason -> !name.equals(old)));
                    } else {
                        markComplete(project -> Refactorings.withUsageWarnings(
                                project, List.of(entry.ref()), Relocation.rename(project, entry.ref(), name)));
                    }
                })
                .setFocus();
    }

    private Optional<String> whyNotName(String name) {
        Project project = openProject().project();
        return isPart
                ? ResourceEdits.whyNotName(project, entry.ref(), name)
                : Names.objection(name)
                        .or(() -> project.index()
                                .find(new Ref(entry.ref().type(), name))
                                .filter(other -> !other.ref().equals(entry.ref()))
                                .map(other -> other.ref() + " has that name"));
    }
}
