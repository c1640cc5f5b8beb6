package org.inlay.ui.internal.refactoring;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.IdMove;
import org.inlay.core.Project;
import org.inlay.core.files.Folder;
import org.inlay.refactoring.IdBaseline;
import org.inlay.refactoring.ProjectRepair;
import org.inlay.ui.OpenProject;
import org.inlay.ui.wizards.RefactoringInputPage;
import org.inlay.ui.wizards.RefactoringPlan;

/** Asks for the published folder, whose ids take priority, before all safe fixes are applied. */
final class FixPage extends RefactoringInputPage {
    FixPage(OpenProject open) {
        super(open, "Fix Problems");
    }

    @Override
    protected void fill(Composite grid) {
        paragraph(
                grid,
                "Settles the clashes that a merge leaves, and applies the other safe fixes. Where two claim one id, the one in the published folder keeps it: the project or the built Data folder that servers have. If you name none, the last build on this computer counts.");
        Text folder = field(grid, "&Published", "", text -> markComplete(project -> plan(project, text)));

        WidgetFactory.button(SWT.PUSH)
                .text("&Browse…")
                .onSelect(event -> Optional.ofNullable(new DirectoryDialog(getShell()).open())
                        .ifPresent(folder::setText))
                .layoutData(wide().align(SWT.END, SWT.BEGINNING).create())
                .create(grid);
    }

    @Override
    protected boolean needsReview() {
        return true;
    }

    private static RefactoringPlan plan(Project project, String folder) {

        IdBaseline published = folder.isEmpty()
                ? IdBaseline.lastBuildOf(project)
                : IdBaseline.in(new Folder(project.folder().root().resolve(folder)));
        ProjectRepair repair = ProjectRepair.of(project, published, Set.of());
        return new RefactoringPlan(
                repair.changes(),
                Stream.concat(repair.moves().stream().map(IdMove::toString), repair.fixes().stream())
                        .toList(),
                repair.doubts());
    }
}
