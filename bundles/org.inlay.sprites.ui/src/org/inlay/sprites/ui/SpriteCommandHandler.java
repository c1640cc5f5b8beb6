package org.inlay.sprites.ui;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.inlay.core.Entry;
import org.inlay.core.Ref;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.ui.reskin.ReskinDialog;
import org.inlay.sprites.ui.walk.WalkView;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ProjectCommand;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.ResourceSelectionProvider;
import org.inlay.ui.WorkbenchParts;
import org.inlay.ui.editor.DocumentEditor;

/** Handles the Test Walk and Reskin commands, which act on the selection or the active editor's resource. */
public final class SpriteCommandHandler extends ProjectCommand {
    @Override
    protected void run(String command, OpenProject open) {
        IWorkbenchPage page = WorkbenchParts.page();
        IWorkbenchPart part = page.getActivePart() instanceof ResourceSelectionProvider
                ? page.getActivePart()
                : page.getActiveEditor();
        List<Ref> subjects = (part instanceof DocumentEditor<?> editor
                        ? Stream.of(editor.ref())
                        : part instanceof ResourceSelectionProvider holder
                                ? holder.selectedResources().stream()
                                        .filter(Entry.class::isInstance)
                                        .map(entry -> ((Entry) entry).ref())
                                : Stream.<Ref>empty())
                .toList();
        if (command.endsWith(".testWalk")) {
            WalkView.show(
                    open,
                    subjects.stream()
                            .filter(ref -> List.of(SpriteTypes.ANIMATION, SpriteTypes.MAP)
                                    .contains(ref.type()))
                            .findFirst());
        } else {
            Optional.of(subjects.stream()
                            .filter(ref -> canBeReskinned(ref.type()))
                            .toList())
                    .filter(refs -> !refs.isEmpty())
                    .or(() -> ResourcePicker.pick(open, type -> canBeReskinned(type.name()), "Reskin")
                            .map(List::of))
                    .ifPresent(refs -> ReskinDialog.open(open, refs));
        }
    }

    private static boolean canBeReskinned(String type) {
        return type.equals(SpriteTypes.ANIMATION) || type.equals(SpriteTypes.TILE);
    }
}
