package org.inlay.bake.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbench;
import org.inlay.bake.formats.ModelFiles;
import org.inlay.bake.project.RecipeStarter;
import org.inlay.bake.project.Recipes;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.widgets.FileField;
import org.inlay.ui.wizards.CreationPage;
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
