package org.inlay.ui.internal.references;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.ISelectionProvider;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.ide.ResourceUtil;
import org.inlay.core.Entry;
import org.inlay.core.Index;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.ResourceSelectionProvider;
import org.inlay.ui.internal.recovery.UnsavedWork;

/**
 * The resources that a workbench part's selection represents: a frame represents its sprite, a file its document.
 *
 * @param refs at least one; the target of a dangling reference does not exist
 */
public record ResourceSelection(OpenProject open, List<Ref> refs) {
    private static final String SEPARATORS = " \t,:[]{}'\"";

    /** Returns a part's selected resources. For an editor with no selection, returns its document. */
    public static Optional<ResourceSelection> of(IWorkbenchPart part) {
        ISelection selection = Optional.ofNullable(part.getSite().getSelectionProvider())
                .map(ISelectionProvider::getSelection)
                .orElse(null);
        List<Object> selected = new ArrayList<>(
                part instanceof ResourceSelectionProvider holder
                        ? holder.selectedResources()
                        : selection instanceof IStructuredSelection rows ? List.of(rows.toArray()) : List.of());
        Optional<IFile> edited = Optional.of(part)
                .filter(IEditorPart.class::isInstance)
                .map(editor -> ResourceUtil.getFile(((IEditorPart) editor).getEditorInput()));
        Optional<IFile> file = edited.or(() -> selected.stream()
                .filter(IFile.class::isInstance)
                .map(IFile.class::cast)
                .findFirst());
        return (file.isPresent() ? OpenProjects.containing(file.get()) : OpenProjects.current()).flatMap(open -> {
            if (edited.isPresent() && selection instanceof ITextSelection caret) {
                UnsavedWork.bufferOf((IEditorPart) part)
                        .flatMap(buffer -> referenceAt(open, edited.get(), buffer.getDocument(), caret))
                        .ifPresent(selected::add);
            }
            List<Ref> refs = refsOf(open, selected);
            return Optional.of(refs.isEmpty() ? refsOf(open, edited.stream().toList()) : refs)
                    .filter(found -> !found.isEmpty())
                    .map(found -> new ResourceSelection(open, found));
        });
    }

    /** Whether all the resources exist in the project. */
    public boolean exist() {
        return open.isOpen()
                && refs.stream()
                        .allMatch(ref -> open.project().index().find(ref).isPresent());
    }

    /**
     * Returns the single resource.
     *
     * @throws Refusal if there are several
     */
    public Ref single() {
        if (refs.size() > 1) {
            throw Refusal.of("this takes one resource, and the selection stands for " + Wording.shortList(refs, 3));
        }
        return refs.get(0);
    }

    private static List<Ref> refsOf(OpenProject open, List<?> selected) {
        Index index = open.project().index();
        return selected.stream()
                .flatMap(element -> refsOf(open, element))
                .map(ref -> index.find(ref).map(Entry::ref).orElse(ref))
                .distinct()
                .toList();
    }

    private static Stream<Ref> refsOf(OpenProject open, Object element) {
        Project project = open.project();
        if (element instanceof IFile file) {
            String path = open.pathOf(file);
            return Stream.concat(project.index().inFile(path).stream(), project.index().usersOfFile(path).stream())
                    .map(Entry::ref);
        }
        if (element instanceof EObject object) {
            Stream<EObject> resources = project.types().of(object.eClass()).isPresent()
                    ? Stream.of(object)
                    : object.eCrossReferences().stream();
            return resources.filter(Ref::isResource).map(Ref::to);
        }
        if (element instanceof Entry entry) {
            return Stream.of(entry.ref());
        }
        if (element instanceof Usage usage) {
            return Stream.of(usage.user());
        }
        return element instanceof Ref ref ? Stream.of(ref) : Stream.empty();
    }

    /** Finds the reference by the word at the caret, not by its position, which unsaved typing may have shifted. */
    private static Optional<Ref> referenceAt(OpenProject open, IFile file, IDocument document, ITextSelection caret) {
        String text = document.get();
        int start = Math.min(Math.max(0, caret.getOffset()), text.length());
        int end = start;
        while (start > 0 && isInWord(text.charAt(start - 1))) {
            start--;
        }
        while (end < text.length() && isInWord(text.charAt(end))) {
            end++;
        }
        String word = text.substring(start, end);
        Index index = open.project().index();
        return index.inFile(open.pathOf(file)).stream()
                .flatMap(entry -> index.usagesIn(entry.ref()).stream())
                .filter(usage -> word.equals(usage.target().name())
                        || word.equals(usage.target().toString()))
                .min(Comparator.comparingInt(usage -> Math.abs(usage.location().line() - 1 - caret.getStartLine())))
                .map(Usage::target);
    }

    private static boolean isInWord(char character) {
        return character >= ' ' && SEPARATORS.indexOf(character) < 0;
    }
}
