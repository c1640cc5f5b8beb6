package org.inlay.ui.wizards;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.ltk.ui.refactoring.RefactoringWizard;
import org.eclipse.ltk.ui.refactoring.RefactoringWizardOpenOperation;
import org.eclipse.ltk.ui.refactoring.UserInputWizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Project;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.internal.OperationUndo;
import org.inlay.ui.internal.refactoring.ProjectRefactoring;

/** The first page of a refactoring's dialog. The toolkit adds the preview, the list of problems, and undo. */
public abstract class RefactoringInputPage extends UserInputWizardPage {
    private static final int TEXT_WIDTH = 520;

    private final OpenProject open;
    private final ProjectRefactoring refactoring;

    /** Creates the page of a refactoring of a project. */
    protected RefactoringInputPage(OpenProject open, String title) {
        super(title);
        this.open = open;
        this.refactoring = new ProjectRefactoring(open, title);
    }

    /** Adds the controls to a grid of two columns, and then calls {@link #markComplete} or {@link #markIncomplete}. */
    protected abstract void fill(Composite grid);

    /** Whether the user must see the preview before the refactoring can run. */
    protected boolean needsReview() {
        return false;
    }

    /** Shows the dialog, and returns whether the refactoring was carried out. */
    public final boolean run() {
        RefactoringWizard wizard =
                new RefactoringWizard(
                        refactoring,
                        RefactoringWizard.DIALOG_BASED_USER_INTERFACE | RefactoringWizard.PREVIEW_EXPAND_FIRST_NODE) {
                    @Override
                    protected void addUserInputPages() {
                        addPage(RefactoringInputPage.this);
                    }
                };
        wizard.setDefaultPageTitle(getName());
        wizard.setForcePreviewReview(needsReview());
        boolean done = open(wizard);
        if (done) {
            OperationUndo.recordPerformed(open, refactoring.plan().changes());
        }
        return done;
    }

    /** Shows any refactoring's dialog, and returns whether the refactoring was carried out. */
    public static boolean open(RefactoringWizard wizard) {
        try {
            return new RefactoringWizardOpenOperation(wizard).run(RefusalDialogs.shell(), wizard.getDefaultPageTitle())
                    == IDialogConstants.OK_ID;
        } catch (InterruptedException cancelled) {
            return false;
        }
    }

    @Override
    public final void createControl(Composite parent) {
        Composite grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(10, 10)
                .spacing(12, 10)
                .applyTo(grid);
        setControl(grid);
        fill(grid);
    }

    /** The project that is refactored. */
    protected final OpenProject openProject() {
        return open;
    }

    /** Marks the page as complete. The planner runs on another thread, so it must not read any control. */
    protected final void markComplete(Function<Project, RefactoringPlan> planner) {
        refactoring.setPlanner(planner);
        setErrorMessage(null);
        setPageComplete(true);
    }

    /** Marks the page as incomplete, and shows the reason if there is one. */
    protected final void markIncomplete(Optional<String> reason) {
        setErrorMessage(reason.map(RefusalDialogs::asSentence).orElse(null));
        setPageComplete(false);
    }

    /** Adds text that wraps, across both columns. */
    protected static Label paragraph(Composite grid, String text) {
        return WidgetFactory.label(SWT.WRAP)
                .text(LegacyActionTools.escapeMnemonics(text))
                .layoutData(wide().hint(TEXT_WIDTH, SWT.DEFAULT).create())
                .create(grid);
    }

    /** Adds a labelled text field. The listener is also called with the initial text. */
    protected static Text field(Composite grid, String label, String first, Consumer<String> listener) {
        WidgetFactory.label(SWT.NONE).text(label).create(grid);
        Text text = WidgetFactory.text(SWT.BORDER)
                .text(first)
                .layoutData(wide().span(1, 1).create())
                .create(grid);
        text.addModifyListener(event -> listener.accept(text.getText().strip()));
        text.selectAll();
        listener.accept(first);
        return text;
    }

    /** The layout of a control that spans both columns. */
    protected static GridDataFactory wide() {
        return GridDataFactory.fillDefaults().span(2, 1).grab(true, false);
    }
}
