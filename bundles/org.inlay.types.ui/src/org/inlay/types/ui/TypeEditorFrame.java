package org.inlay.types.ui;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.widgets.Icons;

/** The tool bar and hint line around the type editor's panes, and the page that takes their place while the file is broken. */
final class TypeEditorFrame {
    private final Composite pages;
    private final StackLayout layout = new StackLayout();
    private final Composite content;
    private final ToolBarManager tools = new ToolBarManager(SWT.FLAT | SWT.RIGHT);
    private final SashForm body;
    private final CLabel hintLine;
    private final Composite errorPage;
    private final Label errorText;
    private Location firstError;
    private String hint = "";

    TypeEditorFrame(Composite parent, OpenProject open) {
        pages = new Composite(parent, SWT.NONE);
        pages.setLayout(layout);
        content = new Composite(pages, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(content);
        ToolBar bar = tools.createControl(content);
        bar.addDisposeListener(event -> Stream.of(tools.getItems()).forEach(IContributionItem::dispose));
        GridDataFactory.fillDefaults().indent(6, 3).grab(true, false).applyTo(bar);
        body = new SashForm(content, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().indent(0, 3).grab(true, true).hint(1, 1).applyTo(body);
        hintLine = new CLabel(content, SWT.NONE);
        hintLine.setMargins(8, 4, 8, 4);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(hintLine);

        errorPage = new Composite(pages, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(32, 32).spacing(0, 16).applyTo(errorPage);
        errorText = new Label(errorPage, SWT.WRAP);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(errorText);
        WidgetFactory.button(SWT.PUSH)
                .text("Open as Text")
                .onSelect(event -> Editors.openAsText(open, firstError))
                .create(errorPage);
    }

    SashForm body() {
        return body;
    }

    boolean isDisposed() {
        return pages.isDisposed();
    }

    /** @param labelled the actions that show their text beside their icon */
    void toolBar(List<IAction> labelled, List<IAction> others) {
        for (IAction action : labelled) {
            ActionContributionItem item = new ActionContributionItem(action);
            item.setMode(ActionContributionItem.MODE_FORCE_TEXT);
            tools.add(item);
        }
        others.forEach(tools::add);
        tools.update(true);
    }

    void hint(String text) {
        hint = text;
        explain("");
    }

    /** Shows why something was not done, until the next hint. An empty reason restores the hint at once. */
    void explain(String reason) {
        if (!isDisposed()) {
            hintLine.setImage(reason.isEmpty() ? null : Icons.image(Icons.of("warning")));
            hintLine.setText(LegacyActionTools.escapeMnemonics(reason.isEmpty() ? hint : reason));
        }
    }

    void showContent() {
        layout.topControl = content;
        pages.layout();
    }

    void showErrors(String path, Refusal refusal) {
        firstError =
                refusal.problems().stream().findFirst().map(Problem::location).orElse(Location.startOf(path));
        errorText.setText(LegacyActionTools.escapeMnemonics(RefusalDialogs.describe(
                path
                        + " cannot be read. The file is left as it is, and shows here again as soon as the error is corrected.",
                refusal.problems())));
        layout.topControl = errorPage;
        pages.layout(true, true);
    }

    void focusErrors() {
        errorPage.setFocus();
    }
}
