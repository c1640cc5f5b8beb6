package org.inlay.ui.internal.form;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.inlay.core.ClipboardFormat;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.editor.EditorFrame;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.TextClipboard;

/** Copy, Paste and Duplicate for the entries of a form's lists. */
final class EntryActions {
    /** What only operations give out, and so no copy may have. */
    private static final List<Role> IDS = List.of(Role.ID, Role.DERIVED_ID, Role.LOCAL_ID, Role.NUMBER);

    private final FormEditor editor;

    private EntryActions(FormEditor editor) {
        this.editor = editor;
    }

    static void contribute(FormEditor editor, EditorActions actions, EditorFrame frame) {
        EntryActions entries = new EntryActions(editor);
        Stream.of(
                        actions.add("Copy", () -> editor.runAction(() -> TextClipboard.copy(List.of(entries.text()))))
                                .command(IWorkbenchCommandConstants.EDIT_COPY)
                                .disabledWhen(entries::whyNotCopy),
                        actions.add(
                                        "Paste",
                                        () -> editor.runAction(() ->
                                                entries.insert("Paste", String.join("\n", TextClipboard.paste()))))
                                .command(IWorkbenchCommandConstants.EDIT_PASTE),
                        actions.add(
                                        "Duplicate Entry",
                                        () -> editor.runAction(() -> entries.insert("Duplicate", entries.text())))
                                .disabledWhen(entries::whyNotCopy))
                .forEach(frame.menu()::add);
    }

    private Optional<String> whyNotCopy() {
        return editor.selectedObject()
                .filter(FormEdits::isInList)
                .map(entry -> EditorAction.reasonIf(hasIds(entry), "An entry with an id of its own cannot be copied."))
                .orElse(Optional.of("Select an entry of a list first."));
    }

    private static boolean hasIds(EObject entry) {
        return ModelAnnotations.objects(entry).stream()
                .anyMatch(object -> IDS.stream()
                        .anyMatch(role -> ModelAnnotations.value(object, role).isPresent()));
    }

    private String text() {
        return ClipboardFormat.writeEntries(
                editor.session().project(), List.of(editor.selectedObject().orElseThrow()));
    }

    /** Adds the text's entries after the selected object, or else to the nearest list that takes them. */
    private void insert(String label, String text) {
        for (EObject near = editor.selectedObject().orElse(null); near != null; near = near.eContainer()) {
            if (FormEdits.isInList(near) && insert(label, text, near.eContainer(), near.eContainmentFeature(), near)) {
                return;
            }
            for (EReference list : near.eClass().getEAllContainments()) {
                if (list.isMany() && ModelAnnotations.isAuthored(list) && insert(label, text, near, list, null)) {
                    return;
                }
            }
        }
        throw Refusal.of("the clipboard holds no entry that fits here");
    }

    /** @param previous the entry that the new ones follow, or null to add them at the end */
    private boolean insert(String label, String text, EObject owner, EReference list, EObject previous) {
        List<EObject> entries = ClipboardFormat.readEntries(editor.session().project(), owner, list, text);
        if (entries.isEmpty() || entries.stream().anyMatch(EntryActions::hasIds)) {
            return false;
        }
        List<Object> values = new ArrayList<>(ModelAnnotations.values(owner, list));
        values.addAll(previous == null ? values.size() : values.indexOf(previous) + 1, entries);
        editor.session().editIfValid(label, () -> owner.eSet(list, values));
        editor.reveal(entries.get(0));
        return true;
    }
}
