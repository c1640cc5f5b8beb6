package org.inlay.types.ui;

import java.util.List;
import org.inlay.core.ResourceEdits;
import org.inlay.core.ResourceType;
import org.inlay.tables.ui.TableEditor;
import org.inlay.ui.OpenProject;
import org.inlay.ui.wizards.NamingWizard;
import org.inlay.ui.wizards.NewWizards;

/** What leads from a project's type to its documents. Each method takes the name of a saved type. */
final class TypeDocuments {
    private TypeDocuments() {}

    /**
     * Whether the editors still use older types than the saved ones. They do while an unsaved document may hold objects
     * of the older types.
     */
    static boolean areTypesHeldBack(OpenProject open) {
        return open.project().types() != open.copy().types();
    }

    static void create(OpenProject open, String name) {
        ResourceType type = open.project().types().get(name);
        NewWizards.open(new NamingWizard(
                open,
                type,
                "New " + type.label(),
                "new_" + name,
                (project, document) ->
                        ResourceEdits.create(project, project.types().get(name), document)));
    }

    static void openTable(OpenProject open, String name) {
        TableEditor.show(open, open.project().types().get(name), List.of());
    }
}
