package org.inlay.product;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.statushandlers.StatusManager;
import org.inlay.core.Snapshot;
import org.inlay.core.output.ListedOutput;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.editor.ReadOnlyEditorPage;
import org.inlay.ui.internal.InstalledWizards;
import org.inlay.ui.internal.WorkspaceProject;
import org.inlay.ui.widgets.Icons;

/** The page that a new project opens on. It says how to add art, and how that reaches the game. */
public final class FirstStepsPage extends ReadOnlyEditorPage {
    private static final String ID = "org.inlay.product.firstSteps";
    private static final int TEXT_WIDTH = 520;

    private Control first;

    static void show() {
        hide();
        open(ID, "First Steps", Icons.of("inlay"));
    }

    static void hide() {
        IWorkbenchPage page = PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
        page.closeEditors(page.findEditors(null, ID, IWorkbenchPage.MATCH_ID), false);
    }

    @Override
    public void createPartControl(Composite parent) {
        ScrolledComposite scroller = new ScrolledComposite(parent, SWT.V_SCROLL | SWT.H_SCROLL);
        Composite page = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(24, 12).spacing(0, 6).applyTo(page);
        step(
                page,
                "1. Add your art",
                "New Sheet cuts a PNG into sprites. Import Art reads the files of Aseprite, Tiled, LDtk and TexturePacker, with their animations and maps. You can also drop a file on Resources.");
        Composite buttons = new Composite(page, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(buttons);
        first = WidgetFactory.button(SWT.PUSH)
                .text("New Sheet…")
                .onSelect(event -> InstalledWizards.open("sheet"))
                .create(buttons);
        WidgetFactory.button(SWT.PUSH)
                .text("Import Art…")
                .onSelect(event -> importArt())
                .create(buttons);
        step(
                page,
                "2. Make something of it",
                "Choose File > New to make an animation, a tile or a map. All that you make is listed under Resources.");
        step(
                page,
                "3. Save, and see it in your game",
                OpenProjects.current()
                        .map(open -> destination(WorkspaceProject.of(open).snapshot()))
                        .orElse(""));
        scroller.setContent(page);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setMinSize(page.computeSize(SWT.DEFAULT, SWT.DEFAULT));
    }

    @Override
    public void setFocus() {
        first.setFocus();
    }

    private static String destination(Snapshot project) {
        Path root = project.folder().root();
        List<ListedOutput> outputs = project.settings().outputs();
        if (!outputs.isEmpty()) {
            return outputs.stream()
                            .map(output -> "Each save updates the files in "
                                    + root.resolve(output.to()).normalize() + ". ")
                            .collect(Collectors.joining())
                    + "To change that, choose Project > Settings.";
        }
        return project.target().usesIds()
                ? "Each save updates the engine's files in " + root + ". Use that folder as your game's Data folder."
                : "Add an output under Project > Settings, and each save updates its files.";
    }

    private void importArt() {
        try {
            getSite().getService(IHandlerService.class).executeCommand("org.inlay.formats.ui.importArt", null);
        } catch (CommandException e) {
            StatusManager.getManager().handle(Status.error("Cannot import art", e), StatusManager.SHOW);
        }
    }

    private static void step(Composite page, String title, String text) {
        WidgetFactory.label(SWT.NONE)
                .text(title)
                .font(JFaceResources.getBannerFont())
                .layoutData(GridDataFactory.swtDefaults().indent(0, 14).create())
                .create(page);
        WidgetFactory.label(SWT.WRAP)
                .text(LegacyActionTools.escapeMnemonics(text))
                .layoutData(GridDataFactory.swtDefaults()
                        .hint(TEXT_WIDTH, SWT.DEFAULT)
                        .create())
                .create(page);
    }
}
