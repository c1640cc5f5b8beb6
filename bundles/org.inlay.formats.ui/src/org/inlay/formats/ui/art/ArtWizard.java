package org.inlay.formats.ui.art;

import java.nio.file.Path;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IWorkbench;
import org.inlay.interop.ArtFormat;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.wizards.FileWizard;

/** The Import Art wizard, which opens from a menu or when a file is dropped on the project. */
public final class ArtWizard extends Wizard implements FileWizard {
    private ArtPage page;

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle("Import Art");
        page = new ArtPage(OpenProjects.required());
        addPage(page);
    }

    @Override
    public boolean accepts(Path file) {
        return ArtFormat.of(file).isPresent();
    }

    @Override
    public int eagerness() {
        return 1;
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
