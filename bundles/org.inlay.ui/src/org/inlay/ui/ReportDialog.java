package org.inlay.ui;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Names;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Wording;

/** Shows the report of an import or an export: its problems, and then what became of each file. */
public final class ReportDialog extends MessageDialog {
    private final List<String> lines;

    /** Creates the dialog, with a message above the report. */
    public ReportDialog(String title, String message, Report report) {
        super(
                RefusalDialogs.shell(),
                title,
                null,
                LegacyActionTools.escapeMnemonics(message),
                report.problems().isEmpty() ? INFORMATION : WARNING,
                0,
                "Close");
        lines = Stream.concat(
                        report.problems().stream()
                                .map(problem -> RefusalDialogs.asSentence(problem.message()) + "  ("
                                        + Wording.escapeControls(
                                                problem.location().file()) + ":"
                                        + problem.location().line() + ")"),
                        report.accounts().stream()
                                .sorted(Comparator.comparing(
                                        account -> !account.made().isEmpty()))
                                .map(Object::toString))
                .toList();
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createCustomArea(Composite parent) {
        Text filter = WidgetFactory.text(SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL)
                .message("Filter")
                .layoutData(GridDataFactory.fillDefaults().create())
                .create(parent);
        StyledText text = new StyledText(parent, SWT.BORDER | SWT.READ_ONLY | SWT.V_SCROLL | SWT.H_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).hint(860, 340).applyTo(text);
        text.setMargins(6, 4, 6, 4);
        filter.addModifyListener(event -> text.setText(lines.stream()
                .filter(line -> Names.key(line).contains(Names.key(filter.getText())))
                .collect(Collectors.joining("\n"))));
        text.setText(String.join("\n", lines));
        return text;
    }
}
