package org.inlay.sprites.ui.wizards;

import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.inlay.ui.OpenProjects;

/** Makes a whole terrain from one image. */
public final class AutotileWizard extends Wizard implements INewWizard {
    private AutotilePage page;

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle("New Autotile");
        page = new AutotilePage(OpenProjects.requireCurrent());
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        return page.finish();
    }
}
