package org.inlay.sprites.ui.wizards;

import java.nio.file.Path;
import java.util.Locale;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IWorkbench;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.wizards.FileWizard;

/** New Sheet: from the New menu, or from a PNG that is dropped on the project. */
public final class AddSheetWizard extends Wizard implements FileWizard {
    private AddSheetPage page;

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle("New Sheet");
        page = new AddSheetPage(OpenProjects.requireCurrent());
        addPage(page);
    }

    @Override
    public boolean accepts(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".png");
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
