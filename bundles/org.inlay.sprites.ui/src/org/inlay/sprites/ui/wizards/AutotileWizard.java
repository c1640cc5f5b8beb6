package org.inlay.sprites.ui.wizards;

import java.util.IntSummaryStatistics;
import java.util.List;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.inlay.core.Ref;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.edits.SheetRegion;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.PixelArea;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.wizards.NewWizards;

/** Makes a whole terrain from one image. */
public final class AutotileWizard extends Wizard implements INewWizard {
    private AutotilePage page;

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        start(OpenProjects.requireCurrent());
    }

    @Override
    public boolean performFinish() {
        return page.finish();
    }

    /** Opens the wizard on the block of cells that encloses some sprites of one sheet. */
    public static void openOn(OpenProject open, List<Sprite> sprites) {
        Sheet sheet = Sheets.of(sprites.get(0));
        IntSummaryStatistics rows = sprites.stream().mapToInt(Sprite::getRow).summaryStatistics();
        IntSummaryStatistics columns =
                sprites.stream().mapToInt(Sprite::getColumn).summaryStatistics();
        AutotileWizard wizard = new AutotileWizard();
        wizard.start(open);
        wizard.page.startFrom(new SheetRegion(
                Ref.to(sheet),
                new PixelArea(
                        columns.getMin() * sheet.getCellWidth(),
                        rows.getMin() * sheet.getCellHeight(),
                        (columns.getMax() - columns.getMin() + 1) * sheet.getCellWidth(),
                        (rows.getMax() - rows.getMin() + 1) * sheet.getCellHeight())));
        NewWizards.open(wizard);
    }

    private void start(OpenProject open) {
        setWindowTitle("New Autotile");
        page = new AutotilePage(open);
        addPage(page);
    }
}
