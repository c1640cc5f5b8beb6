package org.inlay.formats.ui.art;

import java.nio.file.Path;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IWorkbench;
import org.inlay.interop.ArtFormat;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.wizards.FileWizard;

/** The Import Art wizard, which opens from a menu or when a file is dropped on the project. */
public final class ImportArtWizard extends Wizard implements FileWizard {
    private final ArtFormat expected;
    private ImportArtPage page;

    /** Creates a wizard for any format. */
    public ImportArtWizard() {
        this(ArtFormat.IMAGES);
    }

    ImportArtWizard(ArtFormat expected) {
        this.expected = expected;
    }

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle("Import Art");
        page = new ImportArtPage(OpenProjects.requireCurrent(), expected);
        addPage(page);
    }

    @Override
    public boolean accepts(Path file) {
        return ArtFormat.detect(file).isPresent();
    }

    @Override
    public int priority() {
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
