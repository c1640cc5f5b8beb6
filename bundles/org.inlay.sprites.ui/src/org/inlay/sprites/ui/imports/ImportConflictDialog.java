package org.inlay.sprites.ui.imports;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.core.problems.Problem;
import org.inlay.sprites.imports.ImportConflicts;
import org.inlay.ui.RefusalDialogs;

/** Lists everything that both the artist and the source of an import have changed, and asks whose side to take. */
public final class ImportConflictDialog extends MessageDialog {
    private final List<Problem> conflicts;

    private ImportConflictDialog(String title, List<Problem> conflicts) {
        super(
                RefusalDialogs.shell(),
                title,
                null,
                "The source and the project disagree on these things. All other changes of both are kept.",
                QUESTION,
                0,
                "Keep Mine",
                "Take the Source's",
                "Cancel");
        this.conflicts = conflicts;
    }

    /** @return the options that resolve the conflicts; nothing if the user cancels */
    public static Optional<Map<String, String>> ask(String title, List<Problem> conflicts) {
        return switch (new ImportConflictDialog(title, conflicts).open()) {
            case 0 -> Optional.of(ImportConflicts.PROJECT);
            case 1 -> Optional.of(ImportConflicts.SOURCE);
            default -> Optional.empty();
        };
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createCustomArea(Composite parent) {
        StyledText text = new StyledText(parent, SWT.BORDER | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).hint(720, 200).applyTo(text);
        text.setMargins(6, 4, 6, 4);
        text.setText(conflicts.stream()
                .map(conflict -> RefusalDialogs.asSentence(conflict.message()))
                .collect(Collectors.joining("\n")));
        return text;
    }
}
