package org.inlay.ui.wizards;

import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.widgets.Icons;

/**
 * A wizard page that creates a named document. It asks for the name, checks it as it is typed, and opens the result.
 */
public abstract class CreationPage extends WizardPage {
    private final OpenProject open;
    private final ResourceType type;
    private Text name;

    /** Creates a page for a new document of a type. */
    protected CreationPage(OpenProject open, ResourceType type, String title) {
        super(title, title, Icons.of("banner"));
        this.open = open;
        this.type = type;
    }

    /** The changes that finishing makes. */
    protected abstract ChangeSet changes(Project project, String chosenName);

    /** The reason why the page cannot be finished, other than a bad name. */
    protected Optional<String> whyNotFinish() {
        return Optional.empty();
    }

    /** The working copies of the project. */
    protected final Project project() {
        return open.project();
    }

    /** Creates a grid of two columns, for labels and their fields. */
    protected static Composite createGrid(Composite parent) {
        Composite grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(10, 14)
                .spacing(12, 8)
                .applyTo(grid);
        return grid;
    }

    /** Adds the label and field for the name to a grid. */
    protected final Text createName(Composite grid) {
        WidgetFactory.label(SWT.NONE).text("&Name").create(grid);
        name = WidgetFactory.text(SWT.BORDER)
                .layoutData(GridDataFactory.fillDefaults().grab(true, false).create())
                .onModify(event -> validate())
                .create(grid);
        return name;
    }

    /** Fills in an unused name based on the wanted one. */
    protected final void suggestName(String wanted) {
        name.setText(project()
                .draft()
                .freeName(
                        type,
                        Names.objection(wanted).isEmpty()
                                ? wanted
                                : Names.from(wanted).orElse(type.name())));
        name.selectAll();
    }

    /** Moves the focus to the name, and selects it. */
    protected final void focusName() {
        name.setFocus();
        name.selectAll();
    }

    /** Checks the name and {@link #whyNotFinish}, and shows the result. Call it after each change to a field. */
    protected final void validate() {
        String chosen = name.getText().strip();
        Optional<String> objection = whyNotFinish()
                .or(() -> Names.objection(chosen))
                .or(() -> project()
                        .index()
                        .find(new Ref(type.name(), chosen))
                        .map(other -> other.ref() + " has that name"));
        setErrorMessage(objection.map(RefusalDialogs::asSentence).orElse(null));
        setPageComplete(objection.isEmpty());
    }

    /** Makes the document and opens it. A refusal is shown on the page, which stays open. */
    public final boolean finish() {
        String chosen = name.getText().strip();
        try {
            if (Operations.run(open, project -> changes(project, chosen)).isEmpty()) {
                return false;
            }
        } catch (Refusal refusal) {
            setErrorMessage(RefusalDialogs.asSentence(refusal.getMessage()));
            return false;
        }
        open.runLater(() -> Editors.open(open, new Ref(type.name(), chosen)));
        return true;
    }
}
