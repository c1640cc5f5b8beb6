package org.inlay.product;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Link;
import org.inlay.graphics.Pixels;
import org.inlay.ui.editor.ReadOnlyEditorPage;
import org.inlay.ui.widgets.FormControls;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.PixelImages;

/** The first page that a user sees, with buttons to open or create a project. */
public final class StartPage extends ReadOnlyEditorPage {
    private static final String ID = "org.inlay.product.startPage";
    private static final int ZOOM = 2;

    private Control first;

    static void show() {
        hide(); // so that the list of recent projects is fresh
        open(ID, "Start", Icons.of("inlay"));
    }

    static void hide() {
        close(ID);
    }

    @Override
    public void createPartControl(Composite parent) {
        ScrolledComposite scroller = new ScrolledComposite(parent, SWT.V_SCROLL | SWT.H_SCROLL);
        Composite page = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(16, 16).applyTo(page);
        Composite column = new Composite(page, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(16, 10).applyTo(column);
        GridDataFactory.swtDefaults()
                .align(SWT.CENTER, SWT.CENTER)
                .grab(true, true)
                .applyTo(column);

        Pixels art = Branding.picture("splash.png");
        Canvas banner = new Canvas(column, SWT.NONE);
        GridDataFactory.swtDefaults()
                .span(2, 1)
                .hint(art.width() * ZOOM, art.height() * ZOOM)
                .applyTo(banner);
        banner.addPaintListener(event -> PixelImages.drawFitted(event.gc, art, banner.getClientArea()));
        first = choice(
                column, "Open Folder…", "A project, or an engine's Data folder to adopt", ProjectOpener::chooseAndOpen);
        choice(
                column,
                "New Project…",
                "For Godot, Phaser, PixiJS, libGDX, Sovereign or another engine",
                ProjectOpener::create);
        choice(column, "Open the Sample…", "A walking hero, grass, sand, water and a cliff", ProjectOpener::openSample);

        List<Path> recent = UserSettings.recentProjects();
        if (!recent.isEmpty()) {
            WidgetFactory.label(SWT.NONE)
                    .text("Recent projects")
                    .font(JFaceResources.getBannerFont())
                    .layoutData(wide().indent(0, 10).create())
                    .create(column);
        }
        for (Path project : recent) {
            Link link = new Link(column, SWT.NONE);
            link.setText("<a>" + FormControls.escapeLink(project.toString()) + "</a>");
            link.addListener(SWT.Selection, event -> event.display.asyncExec(() -> ProjectOpener.open(project)));
            wide().applyTo(link);
        }
        scroller.setContent(page);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setMinSize(page.computeSize(SWT.DEFAULT, SWT.DEFAULT));
    }

    @Override
    public void setFocus() {
        first.setFocus();
    }

    /** Adds a button. Its action runs asynchronously, since it may close the page that the button is on. */
    private static Control choice(Composite parent, String text, String description, Runnable action) {
        Button button = WidgetFactory.button(SWT.PUSH)
                .text(text)
                .onSelect(event -> event.display.asyncExec(action))
                .layoutData(GridDataFactory.fillDefaults().create())
                .create(parent);
        WidgetFactory.label(SWT.NONE).text(description).create(parent);
        return button;
    }

    private static GridDataFactory wide() {
        return GridDataFactory.fillDefaults().span(2, 1).hint(1, SWT.DEFAULT);
    }
}
