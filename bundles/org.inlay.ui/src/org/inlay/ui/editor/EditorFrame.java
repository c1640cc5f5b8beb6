package org.inlay.ui.editor;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Sash;
import org.inlay.core.Document;
import org.inlay.core.problems.Problem;
import org.inlay.ui.internal.session.SharedSession;
import org.inlay.ui.widgets.ActionControls;

/** The controls around an editor's canvas, and the page that takes their place while the document cannot be read. */
public final class EditorFrame {
    private static final int SASH_WIDTH = 5;
    private static final int MIN_COLUMN_WIDTH = 120;

    private final SharedSession session;
    private final EditorPages pages;
    private final MenuManager menu = new MenuManager();
    private NoticeBar noticeBar;
    private Composite header;
    private Composite body;

    EditorFrame(Composite parent, SharedSession session, Runnable focusEditor) {
        this.session = session;
        pages = new EditorPages(parent, session.openProject(), content -> createContent(content, focusEditor));
    }

    private void createContent(Composite content, Runnable focusEditor) {
        content.addDisposeListener(event -> menu.dispose());
        noticeBar = new NoticeBar(content, focusEditor);
        header = new Composite(content, SWT.NONE);
        RowLayoutFactory.fillDefaults()
                .margins(6, 3)
                .spacing(8)
                .center(true)
                .wrap(true)
                .applyTo(header);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(header);
        body = new Composite(content, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(body);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(body);
    }

    /** The row above the canvas, for tool bars and fields. */
    public Composite header() {
        return header;
    }

    /** Holds the canvas, and has room for one panel to the right of it. */
    public Composite body() {
        return body;
    }

    /**
     * Adds the panel to the right of the canvas, with a sash by which the user changes its width. Call it after the
     * canvas is created. The panel has a fill layout.
     */
    public Composite resizablePanel(int width) {
        return resizablePanel(width, width);
    }

    /**
     * Like {@link #resizablePanel(int)}, but until its edge is dragged the panel shrinks in a narrow editor, down to a
     * least width.
     */
    public Composite resizablePanel(int width, int least) {
        // A sash moves only within its parent, so it needs a column of the body itself.
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(0, 0).applyTo(body);
        Sash sash = new Sash(body, SWT.VERTICAL | SWT.SMOOTH);
        GridDataFactory.fillDefaults().hint(SASH_WIDTH, 1).applyTo(sash);
        Composite panel = new Composite(body, SWT.NONE);
        panel.setLayout(new FillLayout());
        GridData placement =
                GridDataFactory.fillDefaults().grab(false, true).hint(width, 1).create();
        panel.setLayoutData(placement);
        Listener shrink = event -> {
            placement.widthHint = Math.max(least, Math.min(width, body.getClientArea().width * 2 / 5));
            body.layout();
        };
        body.addListener(SWT.Resize, shrink);
        sash.addListener(SWT.Selection, event -> {
            body.removeListener(SWT.Resize, shrink);
            int room = body.getClientArea().width - SASH_WIDTH;
            placement.widthHint =
                    Math.max(Math.min(width, MIN_COLUMN_WIDTH), Math.min(room - MIN_COLUMN_WIDTH, room - event.x));
            event.x = room - placement.widthHint;
            body.layout();
        });
        return panel;
    }

    /** The canvas's context menu. */
    public IMenuManager menu() {
        return menu;
    }

    /** Adds a separator and some actions to the canvas's context menu. */
    public void menuGroup(IAction... actions) {
        menu.add(new Separator());
        Stream.of(actions).forEach(menu::add);
    }

    /** Adds a tool bar to the header. An action without an icon shows its text. */
    public ToolBarManager toolBar(IAction... actions) {
        return toolBarIn(header, actions);
    }

    /** Adds a tool bar and a label, which wrap to the next row together. The label has room for a given text. */
    Label toolBarWithLabel(String widestText, IAction... actions) {
        Composite group = new Composite(header, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(2, 0).applyTo(group);
        toolBarIn(group, actions);
        Label label = WidgetFactory.label(SWT.NONE).text(widestText).create(group);
        GridDataFactory.swtDefaults()
                .hint(label.computeSize(SWT.DEFAULT, SWT.DEFAULT).x, SWT.DEFAULT)
                .applyTo(label);
        label.setText("");
        return label;
    }

    private static ToolBarManager toolBarIn(Composite parent, IAction... actions) {
        ToolBarManager bar = new ToolBarManager(SWT.FLAT | SWT.RIGHT);
        Stream.of(actions).forEach(bar::add);
        ActionControls.createToolBar(bar, parent);
        return bar;
    }

    /** Adds a tool bar that shows each action's text beside its icon. */
    public void labelledToolBar(IAction... actions) {
        ToolBarManager bar = toolBar();
        Stream.of(actions).map(ActionControls::labelled).forEach(bar::add);
        bar.update(true);
    }

    /** Shows why something was not done, until the next hint. An empty reason restores the hint at once. */
    public void explain(String reason) {
        pages.explain(reason);
    }

    /** Reports a success whose result is not visible, until the next hint. */
    public void showSuccess(String message) {
        pages.showSuccess(message);
    }

    void attachMenu(Control canvas) {
        canvas.setMenu(menu.createContextMenu(canvas));
    }

    void showNotice(Optional<Notice> question) {
        noticeBar.show(question);
    }

    void hint(String text) {
        pages.hint(text);
    }

    void showContent() {

        pages.showContent();
    }

    void showErrors(List<Problem> errors) {
        Document document = session.document();
        pages.showErrors(document.ref().toString(), document.path(), errors);
    }
}
