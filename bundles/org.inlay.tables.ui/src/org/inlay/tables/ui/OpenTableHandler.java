package org.inlay.tables.ui;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.inlay.core.Entry;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ProjectCommand;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.WorkbenchParts;
import org.inlay.ui.widgets.Icons;

/** Opens the table for the selected type or resources, or for a type that the user chooses. */
public final class OpenTableHandler extends ProjectCommand {
    private static final String FOR_SELECTION = "org.inlay.tables.ui.openSelection";

    @Override
    protected void run(String command, OpenProject open) {
        ISelection selection = WorkbenchParts.window().getSelectionService().getSelection();
        List<?> selected = command.equals(FOR_SELECTION) && selection instanceof IStructuredSelection rows
                ? rows.toList()
                : List.of();
        List<Ref> resources = selected.stream()
                .filter(Entry.class::isInstance)
                .map(entry -> ((Entry) entry).ref())
                .toList();
        Map<ResourceType, List<Ref>> byType = resources.stream()
                .collect(Collectors.groupingBy(
                        ref -> open.project().types().get(ref.type()), LinkedHashMap::new, Collectors.toList()));
        selected.stream()
                .map(element -> Adapters.adapt(element, ResourceType.class))
                .filter(Objects::nonNull)
                .forEach(type -> byType.putIfAbsent(type, List.of()));
        if (byType.isEmpty()) {
            chooseType(open).ifPresent(type -> byType.put(type, List.of()));
        }
        byType.forEach((type, rows) -> TableEditor.show(open, type, rows));
    }

    private static Optional<ResourceType> chooseType(OpenProject open) {
        ElementListSelectionDialog dialog = new ElementListSelectionDialog(
                RefusalDialogs.shell(),
                LabelProvider.createTextImageProvider(
                        type -> ((ResourceType) type).pluralLabel(),
                        type -> Icons.image(Icons.of((ResourceType) type))));
        dialog.setTitle("Open Table");
        dialog.setMessage("Show as a table:");
        dialog.setHelpAvailable(false);
        dialog.setElements(open.project().types().all().toArray());
        return dialog.open() == Window.OK
                ? Optional.ofNullable((ResourceType) dialog.getFirstResult())
                : Optional.empty();
    }
}
