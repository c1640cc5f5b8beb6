package org.inlay.formats.ui.art;

import java.util.stream.Stream;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.PlatformUI;
import org.inlay.interop.ArtFormat;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ProjectCommand;
import org.inlay.ui.wizards.NewWizards;

/** Opens the Import Art wizard, with the format that the command's id ends in. */
public final class ImportArtHandler extends ProjectCommand {
    @Override
    protected void run(String command, OpenProject open) {
        ImportArtWizard wizard = Stream.of(ArtFormat.values())
                .filter(format -> command.endsWith("." + format.id()))
                .findFirst()
                .map(ImportArtWizard::new)
                .orElseGet(ImportArtWizard::new);
        wizard.init(PlatformUI.getWorkbench(), StructuredSelection.EMPTY);
        NewWizards.open(wizard);
    }
}
