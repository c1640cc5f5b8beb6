package org.inlay.product.state;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.IEditorDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.part.FileEditorInput;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.internal.files.RenameRecord;
import org.inlay.core.problems.Problem;
import org.inlay.ui.OpenProject;
import org.inlay.ui.graph.GraphEditor;
import org.inlay.ui.internal.ProjectEditors;

/**
 * An editor that can be opened again.
 *
 * @param state the platform's memento of the editor, with the reference of its document added
 */
record SavedEditor(String id, IEditorInput input, IMemento state) {
    private static final String DOCUMENT = "document";

    /** Copies the platform's memento of an editor into a new child. */
    static IMemento save(OpenProject open, IEditorReference editor, IMemento source, IMemento parent) {
        // Without this id, the platform would take the memento for the editor's own state, and wrap it in another.
        IMemento state = parent.createChild("editor", "editor");
        state.putMemento(source);
        Optional.ofNullable(editor.getEditor(false))
                .flatMap(part -> pathOf(open, part.getEditorInput()))
                .flatMap(open.project().index()::inFile)
                .ifPresent(entry -> state.putString(DOCUMENT, entry.ref().toString()));
        return state;
    }

    /**
     * Reads a memento, and follows its document to another file. The result is empty if the editor or what it showed
     * has gone.
     *
     * @param renames the new references of documents, by their old ones
     */
    static Optional<SavedEditor> read(OpenProject open, IMemento state, Map<Ref, Ref> renames) {
        return Optional.ofNullable(state.getString("id"))
                .map(PlatformUI.getWorkbench().getEditorRegistry()::findEditor)
                .filter(IEditorDescriptor::isInternal)
                .flatMap(editor -> inputOf(state).map(input -> new SavedEditor(editor.getId(), input, state)))
                .flatMap(saved -> saved.hasContent(open) ? Optional.of(saved) : saved.moved(open, renames));
    }

    /** Whether a memento that cannot be read now may be read once the settings or a metamodel are corrected. */
    static boolean mayReturn(OpenProject open, IMemento state) {
        return open.project().settings().problems().stream().anyMatch(Problem::isError)
                || documentOf(state)
                        .filter(ref -> open.project().types().find(ref.type()).isEmpty())
                        .isPresent();
    }

    String title() {
        return Objects.requireNonNullElse(state.getString("partName"), input.getName());
    }

    private boolean hasContent(OpenProject open) {
        return pathOf(open, input)
                .map(path -> open.project().folder().exists(path)
                        && (document().isEmpty()
                                || open.project()
                                        .index()
                                        .inFile(path)
                                        .filter(entry -> suits(open, entry))
                                        .isPresent()))
                .orElseGet(input::exists);
    }

    /** A type may have lost its graph, or a project's own type may have taken the place of a built-in one. */
    private boolean suits(OpenProject open, Entry entry) {
        ResourceType type = open.project().types().get(entry.ref().type());
        return ProjectEditors.isGeneric(id)
                ? !GraphEditor.ID.equals(id) || GraphEditor.canEdit(type)
                : ProjectEditors.appliesToType(id, type);
    }

    private Optional<SavedEditor> moved(OpenProject open, Map<Ref, Ref> renames) {
        return document()
                .flatMap(ref -> open.project()
                        .index()
                        .find(renames.getOrDefault(ref, ref))
                        .or(() -> renamedWhileClosed(open.project(), ref)))
                .filter(entry -> suits(open, entry) && open.project().folder().exists(entry.file()))
                .map(entry -> {
                    FileEditorInput file = new FileEditorInput(open.file(entry.file()));
                    file.saveState(state.getChild("input"));
                    state.putString(DOCUMENT, entry.ref().toString());
                    state.putString(
                            "partName",
                            title().equals(input.getName())
                                    ? file.getName()
                                    : entry.ref().name());
                    return new SavedEditor(id, file, state);
                });
    }

    private static Optional<Entry> renamedWhileClosed(Project project, Ref document) {
        List<RenameRecord> records =
                RenameRecord.read(project.folder(), project.snapshot().files());
        return project.index().find(RenameRecord.follow(records, document));
    }

    private Optional<Ref> document() {
        return documentOf(state);
    }

    private static Optional<Ref> documentOf(IMemento state) {
        return Optional.ofNullable(state.getString(DOCUMENT)).flatMap(Ref::parse);
    }

    private static Optional<IEditorInput> inputOf(IMemento state) {
        return Optional.ofNullable(state.getChild("input"))
                .flatMap(input -> Optional.ofNullable(input.getString("factoryID"))
                        .filter(SavedEditor::isInstalledFactory)
                        .map(PlatformUI.getWorkbench()::getElementFactory)
                        .map(factory -> factory.createElement(input)))
                .filter(IEditorInput.class::isInstance)
                .map(IEditorInput.class::cast);
    }

    /** The workbench logs an error when it is asked for a factory that it does not have. */
    private static boolean isInstalledFactory(String factory) {
        return Stream.of(Platform.getExtensionRegistry().getConfigurationElementsFor("org.eclipse.ui.elementFactories"))
                .anyMatch(element -> factory.equals(element.getAttribute("id")));
    }

    private static Optional<String> pathOf(OpenProject open, IEditorInput input) {
        return Optional.of(input)
                .filter(found -> ProjectEditors.isFileOf(open, found))
                .map(file -> open.pathOf(ResourceUtil.getFile(file)));
    }
}
