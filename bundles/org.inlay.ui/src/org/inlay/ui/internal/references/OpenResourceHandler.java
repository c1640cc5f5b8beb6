package org.inlay.ui.internal.references;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.ResourcePicker;

/** Opens a resource of any type by its name or engine id. */
public final class OpenResourceHandler extends AbstractHandler {
    public static final String COMMAND = "org.inlay.ui.openResource";

    @Override
    public Object execute(ExecutionEvent event) {
        String title = "Open Resource";
        RefusalDialogs.attempt(title, () -> {
            OpenProject open = OpenProjects.requireCurrent();
            ResourcePicker.pick(open, type -> true, title).ifPresent(ref -> Editors.open(open, ref));
        });
        return null;
    }
}
