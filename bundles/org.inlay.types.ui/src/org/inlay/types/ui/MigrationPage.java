package org.inlay.types.ui;

import org.eclipse.swt.widgets.Composite;
import org.inlay.types.TypeChange;
import org.inlay.ui.OpenProject;
import org.inlay.ui.wizards.RefactoringInputPage;
import org.inlay.ui.wizards.RefactoringPlan;

/** Asks the user to confirm a change to a saved type, and offers the preview of the documents that follow it. */
final class MigrationPage extends RefactoringInputPage {
    private final TypeChange.Migration migration;

    MigrationPage(OpenProject open, TypeChange.Migration migration) {
        super(open, migration.label());
        this.migration = migration;
    }

    @Override
    protected void fill(Composite grid) {
        paragraph(grid, migration.explanation());
        markComplete(project -> new RefactoringPlan(migration.changes().apply(project)));
    }
}
