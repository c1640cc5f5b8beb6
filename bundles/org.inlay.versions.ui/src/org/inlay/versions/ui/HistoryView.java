package org.inlay.versions.ui;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.ide.ResourceUtil;
import org.inlay.core.Entry;
import org.inlay.core.Ref;
import org.inlay.core.Snapshot;
import org.inlay.core.Usages;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.ResourceSelectionProvider;
import org.inlay.ui.WorkbenchParts;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;

/** Lists the commits that changed the resource that was last selected or edited. */
public final class HistoryView extends VersionsView {
    public static final String ID = "org.inlay.versions.ui.history";

    private final ISelectionListener selection = (part, selected) -> follow(part);
    private Optional<Ref> document = Optional.empty();
    /** The files in which the document was last seen, so that a rename can be followed; null if it was not seen. */
    private Snapshot seen;

    static HistoryView show() {
        return WorkbenchParts.showView(ID, HistoryView.class);
    }

    @Override
    public void createPartControl(Composite parent) {
        super.createPartControl(parent);
        IWorkbenchPage page = getSite().getPage();
        page.addSelectionListener(selection);
        parent.addDisposeListener(event -> page.removeSelectionListener(selection));
        Stream.of(page.getViewReferences()).forEach(view -> follow(view.getPart(false)));
        follow(page.getActiveEditor());
    }

    @Override
    Object subject(Snapshot saved) {
        if (seen != null
                && seen != saved
                && seen.folder().root().equals(saved.folder().root())) {
            document = document.map(ref -> saved.index().find(ref).isPresent()
                    ? ref
                    : saved.since(seen).renames().getOrDefault(ref, ref));
        }
        seen = document.flatMap(saved.index()::find).isPresent() ? saved : null;
        return document;
    }

    @Override
    Function<VersionReader, VersionListing> lister() {
        Optional<Ref> wanted = document;
        return reader -> {
            reader.head();
            return wanted.map(ref -> VersionListing.history(reader, ref))
                    .orElse(VersionListing.message("Select a resource to see its commits."));
        };
    }

    @Override
    void contribute(EditorActions owner, MenuManager menu) {
        menu.add(owner.add(
                        "Compare with Previous",
                        () -> compare(
                                previousRow().orElseThrow().before(),
                                selectedRow().orElseThrow().before()))
                .disabledWhen(() -> whyNoRow()
                        .or(() -> EditorAction.reasonIf(previousRow().isEmpty(), "This is the first version."))));
    }

    private Optional<VersionRow> previousRow() {
        return selectedRow()
                .flatMap(row -> rows().stream().skip(rows().indexOf(row) + 1L).findFirst());
    }

    /** An editor stands for its own document, whatever is selected in it. */
    void follow(IWorkbenchPart part) {
        OpenProjects.current().ifPresent(open -> {
            Optional<IFile> file = Optional.ofNullable(
                    part instanceof IEditorPart editor ? ResourceUtil.getFile(editor.getEditorInput()) : null);
            Stream<?> selected = file.isPresent()
                    ? file
                            .filter(found -> open.container().getFullPath().isPrefixOf(found.getFullPath()))
                            .flatMap(found -> open.project().index().inFile(open.pathOf(found)))
                            .stream()
                    : part instanceof ResourceSelectionProvider provider
                            ? provider.selectedResources().stream()
                            : Stream.empty();
            selected.map(element -> element instanceof Entry entry ? entry.ref() : element)
                    .filter(Ref.class::isInstance)
                    .findFirst()
                    .flatMap(ref -> Usages.documentOf(open.project(), (Ref) ref))
                    .ifPresent(this::setDocument);
        });
    }

    void setDocument(Ref ref) {
        if (!document.equals(Optional.of(ref))) {
            document = Optional.of(ref);
            clear("Reading the history of " + ref + "…");
            refresh();
        }
    }
}
