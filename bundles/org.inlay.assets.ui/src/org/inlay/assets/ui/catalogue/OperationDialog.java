package org.inlay.assets.ui.catalogue;

import java.util.function.Function;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.widgets.Icons;

/** A dialog whose OK button runs one operation. If the operation is refused, the dialog shows why and stays open. */
abstract class OperationDialog extends TitleAreaDialog {
    final OpenProject project;

    private final String title;
    private final String message;

    OperationDialog(OpenProject project, String title, String message) {
        super(RefusalDialogs.shell());
        this.project = project;
        this.title = title;
        this.message = message;
    }

    /** Adds the controls to a grid of one column. */
    abstract void createFields(Composite area);

    /** Reads the controls, and returns the operation to run. */
    abstract Function<Project, ChangeSet> operation();

    @Override
    protected final Control createDialogArea(Composite parent) {
        getShell().setText(title);
        setTitle(title);
        setMessage(message);
        setTitleImage(Icons.image(Icons.of("banner")));
        Composite outer = (Composite) super.createDialogArea(parent);
        Composite area = new Composite(outer, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(12, 12).spacing(8, 8).applyTo(area);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(area);
        createFields(area);
        return outer;
    }

    @Override
    protected final boolean isResizable() {
        return true;
    }

    @Override
    protected final void okPressed() {
        try {

            if (Operations.runInBackground(project, getShell().getText(), operation())
                    .isPresent()) {
                super.okPressed();
            }
        } catch (Refusal refusal) {
            setErrorMessage(RefusalDialogs.asSentence(refusal.getMessage()));
        }
    }
}
