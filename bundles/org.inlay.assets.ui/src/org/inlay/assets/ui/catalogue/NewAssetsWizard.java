package org.inlay.assets.ui.catalogue;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.wizards.FileWizard;
import org.inlay.ui.wizards.NewWizards;

/** The Add Assets wizard. It opens from the New menu, from the catalogue, or when files are dropped on the project. */
public final class NewAssetsWizard extends Wizard implements FileWizard {
    private NewAssetsPage page;

    /** @param type the asset type to suggest, which may be empty */
    static void open(List<Path> files, String type) {
        NewAssetsWizard wizard = new NewAssetsWizard();
        wizard.init(PlatformUI.getWorkbench(), StructuredSelection.EMPTY);
        wizard.page.suggestType(type);
        files.forEach(wizard::startFrom);
        NewWizards.open(wizard);
    }

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle("Add Assets");
        page = new NewAssetsPage(OpenProjects.requireCurrent());
        addPage(page);
        addPage(page.gridPage());
    }

    @Override
    public boolean canFinish() {
        return page.isPageComplete()
                && (!page.makesSpritesheets()
                        || getContainer().getCurrentPage() == page.gridPage()
                                && page.gridPage().isPageComplete());
    }

    @Override
    public boolean accepts(Path file) {
        return true;
    }

    @Override
    public int priority() {
        return -1;
    }

    @Override
    public boolean takesSeveral() {
        return true;
    }

    @Override
    public void startFrom(Path file) {
        page.add(List.of(file));
    }

    @Override
    public boolean performFinish() {
        return page.finish();
    }
}
