package org.inlay.formats.ui.crossfire;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;
import org.inlay.crossfire.CrossfireOrigin;
import org.inlay.crossfire.tree.ArchTree;

/** Asks where the tree is, and which of its face sets to take. */
final class ArchTreePage extends WizardPage {
    private Text source;
    private Combo set;
    private Text license;

    ArchTreePage() {
        super("tree");
        setTitle("The Tree");
        setDescription(
                "Choose an arch folder, or a zip of one. What was imported before is updated, and keeps its ids.");
        setPageComplete(false);
    }

    Path source() {
        return Path.of(source.getText().strip()).toAbsolutePath().normalize();
    }

    String set() {
        return set.getText().strip();
    }

    String license() {
        return license.getText().strip();
    }

    @Override
    public void createControl(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(4).applyTo(page);
        WidgetFactory.label(SWT.NONE).text("Tree").create(page);
        source = WidgetFactory.text(SWT.BORDER)
                .layoutData(GridDataFactory.fillDefaults().grab(true, false).create())
                .onModify(event -> validate())
                .create(page);
        WidgetFactory.button(SWT.PUSH)
                .text("Folder…")
                .onSelect(event -> Optional.ofNullable(new DirectoryDialog(getShell()).open())
                        .ifPresent(source::setText))
                .create(page);
        WidgetFactory.button(SWT.PUSH)
                .text("Zip…")
                .onSelect(event -> {
                    FileDialog dialog = new FileDialog(getShell());
                    dialog.setFilterExtensions("*.zip");
                    Optional.ofNullable(dialog.open()).ifPresent(source::setText);
                })
                .create(page);
        WidgetFactory.label(SWT.NONE).text("Face set").create(page);
        set = new Combo(page, SWT.DROP_DOWN);
        set.setItems(ArchTree.BASE_SET, "clsc");
        set.select(0);
        GridDataFactory.swtDefaults().span(3, 1).applyTo(set);
        WidgetFactory.label(SWT.NONE).text("Licence").create(page);
        license = WidgetFactory.text(SWT.BORDER)
                .text(CrossfireOrigin.DEFAULT_LICENSE)
                .layoutData(GridDataFactory.fillDefaults().create())
                .create(page);
        WidgetFactory.label(SWT.NONE)
                .text("without a sidecar")
                .layoutData(GridDataFactory.swtDefaults().span(2, 1).create())
                .create(page);
        setControl(page);
    }

    private void validate() {
        setErrorMessage(null);
        setPageComplete(!source.getText().isBlank() && new File(source.getText().strip()).exists());
    }
}
