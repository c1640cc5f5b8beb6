package org.inlay.bake.ui;

import java.nio.file.Path;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IWorkbench;
import org.inlay.bake.formats.ModelFiles;
import org.inlay.core.Names;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.wizards.FileWizard;

/** The New Baked Model wizard. Opens from the New menu, or when a model file is dropped on the project. */
public final class NewRecipeWizard extends Wizard implements FileWizard {
    private NewRecipePage page;

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle("New Baked Model");
        page = new NewRecipePage(OpenProjects.requireCurrent());
        addPage(page);
    }

    @Override
    public boolean accepts(Path file) {
        return ModelFiles.EXTENSIONS.contains(Names.extension(file.toString()));
    }

    @Override
    public void startFrom(Path file) {
        page.startFrom(file);
    }

    @Override
    public boolean performFinish() {
        return page.finish();
    }
}
