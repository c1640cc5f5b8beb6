package org.inlay.types.ui;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.inlay.core.Project;
import org.inlay.core.problems.Refusal;
import org.inlay.types.NewType;
import org.inlay.types.TypePurpose;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.widgets.Icons;

/** Asks for a type's name and purpose, adds it to the project, and opens its editor. */
public final class NewTypeWizard extends Wizard implements INewWizard {
    private OpenProject open;
    private NamePage page;

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        open = OpenProjects.requireCurrent();
        setWindowTitle("New Type");
        page = new NamePage();
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        try {
            String path = page.typeIn(open.copy()).path();
            if (Operations.run(open, shared -> page.typeIn(open.copy()).changes())
                    .isEmpty()) {
                return false;
            }
            open.runLater(() -> RefusalDialogs.attempt("New Type", () -> TypeEditor.open(open, path)));
            return true;
        } catch (Refusal refusal) {
            page.setErrorMessage(RefusalDialogs.asSentence(refusal.getMessage()));
            return false;
        }
    }

    private final class NamePage extends WizardPage {
        private Text name;
        private TypePurpose purpose = TypePurpose.DOCUMENT;

        NamePage() {
            super("New Type", "New Type", Icons.of("banner"));
            setDescription("Name it in the singular, such as Item. You add its fields next.");
            setPageComplete(false);
        }

        @Override
        public void createControl(Composite parent) {
            Composite grid = new Composite(parent, SWT.NONE);
            GridLayoutFactory.fillDefaults()
                    .numColumns(2)
                    .margins(10, 14)
                    .spacing(12, 8)
                    .applyTo(grid);
            WidgetFactory.label(SWT.NONE).text("&Name").create(grid);
            name = WidgetFactory.text(SWT.BORDER)
                    .layoutData(GridDataFactory.fillDefaults().grab(true, false).create())
                    .onModify(event -> validate())
                    .create(grid);
            List<Button> radios = new ArrayList<>();
            for (TypePurpose each : TypePurpose.available(open.project().types())) {
                Button radio =
                        WidgetFactory.button(SWT.RADIO).text(each.label()).create(grid);
                radio.setSelection(each == purpose);
                radios.add(radio);
                radio.addListener(SWT.Selection, event -> {
                    if (radio.getSelection()) {
                        // A label between radio buttons parts them into groups on some systems.
                        radios.forEach(other -> other.setSelection(other == radio));
                        purpose = each;
                        validate();
                    }
                });
                WidgetFactory.label(SWT.NONE).text(each.description()).create(grid);
            }
            setControl(grid);
        }

        @Override
        public void setVisible(boolean visible) {
            super.setVisible(visible);
            name.setFocus(); // otherwise a radio button would have it
        }

        NewType typeIn(Project project) {
            return NewType.of(project, name.getText(), purpose);
        }

        private void validate() {
            try {
                typeIn(open.copy());
                setErrorMessage(null);
                setPageComplete(true);
            } catch (Refusal refusal) {
                setErrorMessage(name.getText().isBlank() ? null : RefusalDialogs.asSentence(refusal.getMessage()));
                setPageComplete(false);
            }
        }
    }
}
