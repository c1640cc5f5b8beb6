package org.inlay.ui.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.ui.IEditorDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.ResourceUtil;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.Settings;
import org.inlay.core.Usages;
import org.inlay.core.internal.plugins.PluginGuard;
import org.inlay.core.problems.Wording;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.graph.GraphEditor;
import org.inlay.ui.internal.form.FormEditor;
import org.inlay.ui.internal.recovery.UnsavedWork;

/** Finds the open editors of a project, and the editor for a type. */
public final class ProjectEditors {
    private ProjectEditors() {}

    /**
     * Returns the editor registered for a type's extension, or else the graph editor or the form editor. May be called
     * on any thread.
     */
    public static String editorId(ResourceType type) {
        IEditorDescriptor editor = PlatformUI.getWorkbench()
                .getEditorRegistry()
                .getDefaultEditor(type.pathFor("any").replaceAll(".*/", ""));
        return editor != null && editor.isInternal() && appliesToType(editor.getId(), type)
                ? editor.getId()
                : GraphEditor.canEdit(type) ? GraphEditor.ID : FormEditor.ID;
    }

    /**
     * Whether an editor or wizard may be used for a type. Inlay's own are not used for a third-party type that has the
     * name of a built-in one.
     */
    public static boolean appliesToType(String contribution, ResourceType type) {
        return !contribution.startsWith("org.inlay.")
                || PluginGuard.isOwn(type.eClass().getEPackage());
    }

    /** Returns the path and, if it is a document or its companion file, the paths of both. May contain duplicates. */
    public static Stream<String> filesOfDocument(OpenProject open, String path) {
        return Stream.concat(
                Stream.of(path),
                open.project().types().all().stream()
                        .flatMap(type -> type.documentOf(path).stream()
                                .flatMap(document ->
                                        Stream.concat(Stream.of(document), type.companionOf(document).stream()))));
    }

    /** The editors with unsaved changes whose files have matching paths. */
    public static List<IEditorPart> unsaved(OpenProject open, Predicate<String> paths) {
        return all(open)
                .filter(IEditorPart::isDirty)
                .filter(editor -> paths.test(open.pathOf(ResourceUtil.getFile(editor.getEditorInput()))))
                .toList();
    }

    /**
     * Closes the editors of the project's files, and those whose input adapts to its folder. The unsaved ones go first,
     * since the user may cancel. Those that have not loaded go next, or each would load as it came to the front.
     */
    public static boolean closeAll(OpenProject open) {
        return references()
                .filter(editor -> inputOf(editor)
                        .filter(input ->
                                isFileOf(open, input) || open.container().equals(input.getAdapter(IContainer.class)))
                        .isPresent())
                .sorted(Comparator.comparing((IEditorReference editor) -> !editor.isDirty())
                        .thenComparing(editor -> editor.getEditor(false) != null))
                .toList()
                .stream()
                .allMatch(editor -> editor.getPage().closeEditors(new IEditorReference[] {editor}, true));
    }

    /** Returns an editor's input without loading the editor, or empty if the input cannot be restored. */
    public static Optional<IEditorInput> inputOf(IEditorReference editor) {
        try {
            return Optional.ofNullable(editor.getEditorInput());
        } catch (PartInitException e) {
            return Optional.empty();
        }
    }

    /** The loaded editors of the project's files, in all windows. */
    public static Stream<IEditorPart> all(OpenProject open) {
        return references()
                .flatMap(reference -> Stream.ofNullable(reference.getEditor(false)))
                .filter(editor -> isFileOf(open, editor.getEditorInput()));
    }

    /** Whether an input is a file in the project's folder. */
    public static boolean isFileOf(OpenProject open, IEditorInput input) {
        return input instanceof IFileEditorInput file
                && open.container().getFullPath().isPrefixOf(file.getFile().getFullPath());
    }

    /**
     * Returns the unsaved editors of the given resources, of the settings, and of the documents that use those
     * resources or would once saved.
     */
    public static List<IEditorPart> affectedEditors(OpenProject open, List<Ref> refs) {
        Project project = open.project();
        Set<Ref> documents = refs.stream()
                .flatMap(ref -> Usages.documentOf(project, ref).stream())
                .collect(Collectors.toSet());
        List<IEditorPart> known =
                unsaved(open, path -> path.equals(Settings.FILE) || holdsOrUses(project, path, documents));
        return unsaved(open, path -> true).stream()
                .filter(editor -> known.contains(editor)
                        || UnsavedWork.of(open, editor)
                                .map(work -> work.texts()
                                        .anyMatch(text -> documents.stream()
                                                .anyMatch(ref -> Usages.mayReferTo(project, text, ref))))
                                .orElse(true))
                .toList();
    }

    /** Asks the user whether the editors may be saved. */
    public static boolean confirmSave(List<IEditorPart> editors) {
        return RefusalDialogs.confirm(
                "Save First",
                "This works on saved files. Save "
                        + Wording.shortList(
                                editors.stream().map(IEditorPart::getTitle).toList(), 5) + " first?",
                "Save");
    }

    private static boolean holdsOrUses(Project project, String path, Set<Ref> documents) {
        return project.index().inFile(path).stream()
                .flatMap(entry -> Stream.concat(
                        Stream.of(entry.ref()),
                        project.index().usagesIn(entry.ref()).stream()
                                .flatMap(usage -> Usages.documentOf(project, usage.target()).stream())))
                .anyMatch(documents::contains);
    }

    private static Stream<IEditorReference> references() {
        return Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows())
                .flatMap(window -> Stream.of(window.getPages()))
                .flatMap(page -> Stream.of(page.getEditorReferences()));
    }

    /** Whether an editor is one of those that are derived from a type's metamodel. */
    public static boolean isGeneric(String editorId) {
        return editorId.equals(FormEditor.ID) || editorId.equals(GraphEditor.ID);
    }
}
