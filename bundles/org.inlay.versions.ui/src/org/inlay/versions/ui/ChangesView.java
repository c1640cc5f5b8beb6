package org.inlay.versions.ui;

import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.action.MenuManager;
import org.inlay.core.Ref;
import org.inlay.core.Snapshot;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;

/** Lists what differs between the last commit and the saved files. */
public final class ChangesView extends VersionsView {
    public static final String ID = "org.inlay.versions.ui.changes";

    @Override
    Object subject(Snapshot saved) {
        return saved;
    }

    @Override
    Function<VersionReader, VersionListing> lister() {
        return VersionListing::changes;
    }

    @Override
    void contribute(EditorActions owner, MenuManager menu) {
        menu.add(owner.add(
                        "Open",
                        () -> selectedDocument().ifPresent(ref -> Editors.open(OpenProjects.requireCurrent(), ref)))
                .disabledWhen(() -> EditorAction.reasonIf(
                        selectedDocument()
                                .flatMap(ref -> OpenProjects.current()
                                        .flatMap(open -> open.project().index().find(ref)))
                                .isEmpty(),
                        "Select a resource that exists.")));
        menu.add(owner.add(
                        "Show History",
                        () -> selectedDocument()
                                .ifPresent(ref -> HistoryView.show().setDocument(ref)))
                .icon(Icons.of(ChangesView.class, "history"))
                .disabledWhen(() -> EditorAction.reasonIf(selectedDocument().isEmpty(), "Select a resource first.")));
    }

    private Optional<Ref> selectedDocument() {
        return selectedRow()
                .map(VersionRow::after)
                .filter(version -> !version.isFile())
                .map(VersionedRef::ref);
    }
}
