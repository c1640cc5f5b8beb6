package org.inlay.ui.form;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.dialogs.ListDialog;
import org.inlay.core.Kinds;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.editor.ModelLabels;

/** A dialog for choosing one of an abstract class's kinds. */
public final class KindPicker {
    private KindPicker() {}

    /**
     * Opens the dialog. Returns empty if the user cancels.
     *
     * @throws Refusal if there is no kind to choose
     */
    public static Optional<EClass> pick(String title, List<EClass> kinds) {
        if (kinds.isEmpty()) {
            throw Refusal.of("it has one of every kind already");
        }
        ListDialog dialog = new ListDialog(RefusalDialogs.shell());
        dialog.setTitle(title);
        dialog.setMessage("Choose its kind:");
        dialog.setHelpAvailable(false);
        dialog.setWidthInChars(70);
        dialog.setHeightInChars(Math.min(16, 2 * kinds.size()));
        dialog.setContentProvider(ArrayContentProvider.getInstance());
        dialog.setLabelProvider(LabelProvider.createTextProvider(kind -> ModelLabels.ofName(Kinds.name((EClass) kind))
                + Optional.ofNullable(EcoreUtil.getDocumentation((EClass) kind))
                        .map(text -> ": " + text)
                        .orElse("")));
        dialog.setInput(kinds);
        dialog.setInitialSelections(kinds.get(0));
        return dialog.open() == Window.OK
                ? Stream.of(dialog.getResult()).findFirst().map(EClass.class::cast)
                : Optional.empty();
    }
}
