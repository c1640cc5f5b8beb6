package org.inlay.ui.internal.form;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;
import org.inlay.core.LocalReferences;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.widgets.FormControls;

/** The row of a form that says what refers to its object from within the document, with a link to each holder. */
final class UsagesRow {
    private static final int MAX_LINKS = 20;

    private final FormEditor editor;
    private final EObject object;
    private final Link links;
    private List<LocalReferences.Link> usages = List.of();

    UsagesRow(Composite grid, FormEditor editor, EObject object, int width) {
        this.editor = editor;
        this.object = object;
        WidgetFactory.label(SWT.NONE)
                .text("Used by")
                .layoutData(GridDataFactory.swtDefaults()
                        .align(SWT.BEGINNING, SWT.BEGINNING)
                        .create())
                .create(grid);
        links = new Link(grid, SWT.NONE);
        GridDataFactory.swtDefaults().hint(width, SWT.DEFAULT).applyTo(links);
        links.addListener(
                SWT.Selection,
                event -> editor.reveal(usages.get(Integer.parseInt(event.text)).holder()));
    }

    void refresh() {
        usages = LocalReferences.usagesOf(editor.session().project().types(), object);
        List<String> lines = new ArrayList<>();
        for (LocalReferences.Link usage : usages.subList(0, Math.min(usages.size(), MAX_LINKS))) {
            String holder = FormControls.escapeLink(LocalReferences.describe(usage.holder()));
            lines.add(
                    "<a href=\"" + lines.size() + "\">" + holder + "</a> (" + ModelLabels.of(usage.reference()) + ")");
        }
        if (usages.size() > MAX_LINKS) {
            lines.add("and " + (usages.size() - MAX_LINKS) + " more");
        }
        links.setText(lines.isEmpty() ? "nothing" : String.join("\n", lines));
    }
}
