package org.inlay.ui.wizards;

import java.util.function.BiFunction;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.swt.widgets.Composite;
import org.inlay.core.Project;
import org.inlay.core.ResourceType;
import org.inlay.core.files.ChangeSet;
import org.inlay.ui.OpenProject;

/** A wizard for an operation that needs nothing but the name of the document that it makes. */
public final class NamingWizard extends Wizard {
    private final CreationPage page;

    /** Creates a wizard that suggests a name, runs the operation with the chosen one, and opens the result. */
    public NamingWizard(
            OpenProject open,
            ResourceType type,
            String title,
            String suggestion,
            BiFunction<Project, String, ChangeSet> operation) {
        setWindowTitle(title);
        page = new CreationPage(open, type, title) {
            @Override
            public void createControl(Composite parent) {
                Composite grid = createGrid(parent);
                createName(grid);
                suggestName(suggestion);
                setControl(grid);
            }

            @Override
            protected ChangeSet changes(Project project, String name) {
                return operation.apply(project, name);
            }
        };
        page.setDescription("Other documents refer to it by this name."
                + (type.idAttribute().isPresent()
                        ? " Its engine id will be "
                                + open.project().snapshot().idLimits().givenOut(type) + "."
                        : ""));
        addPage(page);
    }

    /** Replaces the text below the title, and returns this wizard. */
    public NamingWizard describedAs(String description) {
        page.setDescription(description);
        return this;
    }

    @Override
    public boolean performFinish() {
        return page.finish();
    }
}
