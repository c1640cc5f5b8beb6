package org.inlay.sprites.ui.wizards;

import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.ResourceType;
import org.inlay.core.files.ChangeSet;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.values.Size;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.wizards.CreationPage;

/** Asks for the name and the size of a new map. */
public final class NewMapWizard extends Wizard implements INewWizard {
    private static final String TITLE = "New Map";

    private Page page;

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle(TITLE);
        OpenProject open = OpenProjects.requireCurrent();
        page = new Page(open, open.project().types().get(SpriteTypes.MAP));
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        return page.finish();
    }

    private static final class Page extends CreationPage {
        private final ResourceType type;
        private Text size;

        Page(OpenProject open, ResourceType type) {
            super(open, type, TITLE);
            this.type = type;
            setDescription("The size is in cells. You can change it later, on the Properties tab.");
        }

        @Override
        public void createControl(Composite parent) {
            Composite grid = createGrid(parent);
            createName(grid);
            WidgetFactory.label(SWT.NONE).text("&Size").create(grid);
            size = WidgetFactory.text(SWT.BORDER)
                    .text(Maps.DEFAULT_SIZE.toString())
                    .layoutData(GridDataFactory.fillDefaults().create())
                    .create(grid);
            size.addModifyListener(event -> validate());
            suggestName("new_map");
            setControl(grid);
        }

        @Override
        protected Optional<String> whyNotFinish() {
            try {
                Size cells = Size.parse(size.getText());
                return cells.isEmpty() || Math.max(cells.width(), cells.height()) > Maps.MAX_SIDE
                        ? Optional.of("a map has from 1 to " + Maps.MAX_SIDE + " cells each way")
                        : Optional.empty();
            } catch (IllegalArgumentException e) {
                return Optional.of(e.getMessage());
            }
        }

        @Override
        protected ChangeSet changes(Project project, String name) {
            Draft draft = project.draft();
            Ref map = ResourceEdits.create(draft, type, name);
            ((BlockMap) draft.current(map).orElseThrow()).setSize(Size.parse(size.getText()));
            return draft.changes("Create " + map);
        }
    }
}
