package org.inlay.levels.ui;

import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.Window;
import org.inlay.core.Kinds;
import org.inlay.core.Names;
import org.inlay.levels.ResolvedComponent;
import org.inlay.levels.ResolvedEntity;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.editor.ModelLabels;

/** Asks for the name of a component, of a kind of which an entity can have several. */
final class ComponentNameDialog {
    private ComponentNameDialog() {}

    /** Returns the whole name for a further component, such as {@code weapon.left}, or empty if the user cancels. */
    static Optional<String> askForNew(EClass kind, ResolvedEntity entity) {
        Predicate<String> isTaken = name -> entity.component(keyOf(kind, name)).isPresent();
        return ask(
                "Name the ",
                kind,
                "There is a " + Kinds.name(kind) + " already. What is the new one called?",
                Names.unique("extra", isTaken),
                isTaken);
    }

    /** Returns another whole name for a component, or empty if the user cancels or keeps the name. */
    static Optional<String> askForOther(ResolvedComponent component, ResolvedEntity entity) {
        return ask(
                        "Rename the ",
                        component.kind(),
                        "The name changes wherever this " + Kinds.name(component.kind())
                                + " is added, overridden or removed.",
                        Kinds.qualifierIn(component.name()).orElse(""),
                        name -> entity.component(keyOf(component.kind(), name))
                                .filter(other -> other.declaration() != component.declaration())
                                .isPresent())
                .filter(name -> !name.equals(component.name()));
    }

    private static Optional<String> ask(
            String titleStart, EClass kind, String message, String initial, Predicate<String> isTaken) {
        InputDialog dialog = new InputDialog(
                RefusalDialogs.shell(),
                titleStart + ModelLabels.ofName(Kinds.name(kind)),
                message,
                initial,
                typed -> Kinds.whyNoQualifier(typed.strip())
                        .or(() -> Optional.of("that name is taken").filter(taken -> isTaken.test(typed.strip())))
                        .map(RefusalDialogs::asSentence)
                        .orElse(null));
        return dialog.open() == Window.OK
                ? Optional.of(keyOf(kind, dialog.getValue().strip()))
                : Optional.empty();
    }

    private static String keyOf(EClass kind, String name) {
        return Kinds.name(kind) + "." + name;
    }
}
