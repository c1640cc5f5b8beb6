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
    private ModelPage page;

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle("New Baked Model");
        page = new ModelPage(OpenProjects.requireCurrent());
        addPage(page);
    }

    @Override
    public boolean accepts(Path file) {
        return ModelFiles.EXTENSIONS.contains(Names.extension(file.toString()));
    }

    @Override
    public void startFrom(Path file) {
        page.start = Optional.of(file);
    }

    @Override
    public boolean performFinish() {
        return page.finish();
    }

    /** Asks for the model. */
    private static final class ModelPage extends CreationPage {
        private Optional<Path> start = Optional.empty();
        private FileField model;

        ModelPage(OpenProject open) {
            super(open, open.project().types().get(Recipes.TYPE), "New Baked Model");
            setDescription("Choose a glTF or Cal3D model. One from outside the project is copied in.");
        }

        @Override
        public void createControl(Composite parent) {
            Composite grid = createGrid(parent);
            WidgetFactory.label(SWT.NONE).text("&Model").create(grid);
            model = new FileField(
                    grid,
                    ModelFiles.EXTENSIONS,
                    () -> suggestName(model.path()
                            .map(Path::getFileName)
                            .map(file -> Names.stem(file.toString()))
                            .orElse("model")));
            createName(grid);
            setControl(grid);
            setPageComplete(false);
            start.ifPresent(model::set);
        }

        @Override
        protected Optional<String> whyNotFinish() {
            return model.path().filter(Files::isRegularFile).isPresent()
                    ? Optional.empty()
                    : Optional.of("choose a .gltf, .glb or .cfg file");
        }

        @Override
        protected ChangeSet changes(Project project, String name) {
            return RecipeStarter.fromModel(project, name, model.path().orElseThrow());
        }
    }
}
