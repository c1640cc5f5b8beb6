package org.inlay.ui.internal.refactoring;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.ltk.ui.refactoring.ChangePreviewViewerInput;
import org.eclipse.ltk.ui.refactoring.IChangePreviewViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.internal.ProjectChange;
import org.inlay.ui.widgets.ThemePalette;

/** Previews a change set as a whole. Its files cannot be deselected, since none may be left out. */
public final class ChangePreview implements IChangePreviewViewer {
    private static final int MARGIN = 8;

    private StyledText text;

    @Override
    public void createControl(Composite parent) {
        text = new StyledText(parent, SWT.READ_ONLY | SWT.H_SCROLL | SWT.V_SCROLL);
        text.setFont(JFaceResources.getTextFont());
        text.setMargins(MARGIN, MARGIN, MARGIN, MARGIN);
    }

    @Override
    public Control getControl() {
        return text;
    }

    @Override
    public void setInput(ChangePreviewViewerInput input) {
        ProjectChange change = (ProjectChange) input.getChange();
        ThemePalette palette = ThemePalette.of(RefusalDialogs.shell());
        StringBuilder shown = new StringBuilder();
        List<StyleRange> styles = new ArrayList<>();
        change.notes().forEach(note -> shown.append(note).append('\n'));
        for (ChangeSetDiff.Line line : ChangeSetDiff.of(change.changes())) {
            boolean isHeading = line.kind() == ChangeSetDiff.Kind.FILE;
            shown.append(isHeading && !shown.isEmpty() ? "\n" : "");
            Color colour =
                    switch (line.kind()) {
                        case FILE -> palette.ink();
                        case NOTE -> palette.faintInk();
                        case REMOVED -> palette.alert();
                        case ADDED -> palette.accent();
                    };
            styles.add(new StyleRange(
                    shown.length(), line.text().length(), colour, null, isHeading ? SWT.BOLD : SWT.NORMAL));
            shown.append(line.text()).append('\n');
        }
        text.setText(shown.toString());
        text.setStyleRanges(styles.toArray(StyleRange[]::new));
    }
}
