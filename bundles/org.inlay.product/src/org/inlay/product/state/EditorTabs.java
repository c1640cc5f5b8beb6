package org.inlay.product.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.e4.ui.model.application.ui.MElementContainer;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.advanced.MPlaceholder;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainer;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.IWorkbenchWindow;
import org.inlay.core.Ref;
import org.inlay.ui.OpenProject;
import org.inlay.ui.internal.ProjectEditors;
import org.inlay.ui.internal.WorkspaceProject;

/**
 * Saves and restores the tabs of the editor area, and how it is split. An editor loads only once its tab comes to the
 * front.
 */
final class EditorTabs {
    private final IWorkbenchPage page;
    private final OpenProject open;
    private final EModelService models;
    private final MUIElement area;

    /** The saved editors whose types are missing for now. They are saved again, and open when their types return. */
    private final List<IMemento> waiting = new ArrayList<>();

    EditorTabs(IWorkbenchWindow window, OpenProject open) {
        this.open = open;
        page = window.getActivePage();
        models = window.getService(EModelService.class);
        MUIElement perspective = models.getActivePerspective(window.getService(MWindow.class));
        area = ((MPlaceholder) models.find(IPageLayout.ID_EDITOR_AREA, perspective)).getRef();
        WorkspaceProject.of(open).addSnapshotListener(delta -> followFiles(delta.renames()));
    }

    static Optional<IEditorReference> editorOf(MUIElement tab) {
        return tab.getTransientData().get(IWorkbenchPartReference.class.getName()) instanceof IEditorReference editor
                ? Optional.of(editor)
                : Optional.empty();
    }

    void save(IMemento state) {
        save(area, state);
        stacksIn(state)
                .findFirst()
                .ifPresent(stack -> waiting.forEach(
                        editor -> stack.createChild("editor", "editor").putMemento(editor)));
    }

    /**
     * Replaces the open editors with the saved ones. Returns false, and closes nothing, if none of those can be
     * opened.
     */
    boolean restore(IMemento state) {
        stacksIn(state)
                .flatMap(stack -> Stream.of(stack.getChildren("editor")))
                .filter(editor -> SavedEditor.mayReturn(open, editor)
                        && SavedEditor.read(open, editor, Map.of()).isEmpty())
                .forEach(waiting::add);
        if (!hasEditors(state) || !page.closeAllEditors(true)) {
            return false;
        }
        List<MPart> fronts = new ArrayList<>();
        MPartStack first = models.findElements(area, null, MPartStack.class).stream()
                .filter(MUIElement::isToBeRendered)
                .findFirst()
                .orElseThrow();
        fill(first, List.of(state), true, fronts);
        fronts.forEach(tab -> tab.getParent().setSelectedElement(tab));
        fronts.stream()
                .findFirst()
                .flatMap(EditorTabs::editorOf)
                .map(editor -> editor.getEditor(true))
                .ifPresent(page::activate);
        return !fronts.isEmpty();
    }

    /**
     * Does for the editors that have not loaded yet what a loaded one does itself: it follows a rename, and closes when
     * its file goes.
     */
    void followFiles(Map<Ref, Ref> renames) {
        addWaitingTabs(renames);
        for (MPart tab : models.findElements(area, null, MPart.class)) {
            editorOf(tab).filter(editor -> editor.getEditor(false) == null).ifPresent(editor -> {
                Optional<SavedEditor> now = stateOf(editor).flatMap(state -> SavedEditor.read(open, state, renames));
                if (now.isEmpty() || !now.map(SavedEditor::input).equals(ProjectEditors.inputOf(editor))) {
                    List<MUIElement> siblings = tab.getParent().getChildren();
                    now.flatMap(this::addTab)
                            .ifPresent(added -> moveTab(added, tab.getParent(), siblings.indexOf(tab)));
                    page.closeEditors(new IEditorReference[] {editor}, false);
                }
            });
        }
    }

    private void addWaitingTabs(Map<Ref, Ref> renames) {
        List<IMemento> ready = waiting.stream()
                .filter(editor -> !SavedEditor.mayReturn(open, editor))
                .toList();
        waiting.removeAll(ready);
        ready.stream()
                .flatMap(editor -> SavedEditor.read(open, editor, renames).stream())
                .filter(saved -> page.findEditors(saved.input(), null, IWorkbenchPage.MATCH_INPUT).length == 0)
                .forEach(this::addTab);
    }

    private void save(MUIElement element, IMemento parent) {
        if (element instanceof MPartSashContainer sash) {
            IMemento state = parent.createChild("sash");
            state.putString("weight", sash.getContainerData());
            state.putBoolean("horizontal", sash.isHorizontal());
            sash.getChildren().forEach(child -> save(child, state));
        } else if (element instanceof MPartStack stack) {
            IMemento state = parent.createChild("stack");
            state.putString("weight", stack.getContainerData());
            stack.getChildren().forEach(child -> save(child, state));
        } else {
            editorOf(element)
                    .ifPresent(editor -> stateOf(editor).ifPresent(source -> {
                        IMemento state = SavedEditor.save(open, editor, source, parent);
                        state.putBoolean("selected", element.getParent().getSelectedElement() == element);
                        state.putBoolean(
                                "active",
                                page.getActiveEditor() != null && page.getActiveEditor() == editor.getEditor(false));
                    }));
        }
    }

    private Optional<IMemento> stateOf(IEditorReference editor) {
        return Optional.ofNullable(page.getEditorState(new IEditorReference[] {editor}, true)[0]);
    }

    /**
     * Fills a stack with saved sashes and stacks that lay side by side, and splits it as often as that takes.
     *
     * @param fronts receives the front tab of each stack, with the active one first
     */
    private void fill(MPartStack stack, List<IMemento> siblings, boolean isHorizontal, List<MPart> fronts) {
        IMemento first = siblings.get(0);
        if (siblings.size() > 1) {
            MPartStack rest = models.createModelElement(MPartStack.class);
            float total = siblings.stream().mapToInt(WindowLayout::weightOf).sum();
            models.insert(
                    rest,
                    stack,
                    isHorizontal ? EModelService.RIGHT_OF : EModelService.BELOW,
                    1 - WindowLayout.weightOf(first) / total);
            fill(stack, List.of(first), isHorizontal, fronts);
            fill(rest, siblings.subList(1, siblings.size()), isHorizontal, fronts);
        } else if ("stack".equals(first.getType())) {
            addTabs(stack, first, fronts);
        } else {
            List<IMemento> children =
                    Stream.of(first.getChildren()).filter(this::hasEditors).toList();
            fill(stack, children, Boolean.TRUE.equals(first.getBoolean("horizontal")), fronts);
        }
    }

    private void addTabs(MPartStack stack, IMemento state, List<MPart> fronts) {
        MPart front = null;
        for (SavedEditor saved : editorsIn(state).toList()) {
            Optional<MPart> tab = addTab(saved);
            tab.ifPresent(added -> moveTab(added, stack, stack.getChildren().size()));
            if (front == null || Boolean.TRUE.equals(saved.state().getBoolean("selected"))) {
                front = tab.orElse(front);
            }
        }
        if (front != null) {
            boolean isActive =
                    Stream.of(state.getChildren()).anyMatch(editor -> Boolean.TRUE.equals(editor.getBoolean("active")));
            fronts.add(isActive ? 0 : fronts.size(), front);
        }
    }

    private boolean hasEditors(IMemento state) {
        return stacksIn(state).flatMap(this::editorsIn).findAny().isPresent();
    }

    private static Stream<IMemento> stacksIn(IMemento state) {
        return "stack".equals(state.getType())
                ? Stream.of(state)
                : Stream.of(state.getChildren()).flatMap(EditorTabs::stacksIn);
    }

    private Stream<SavedEditor> editorsIn(IMemento stack) {
        return Stream.of(stack.getChildren("editor"))
                .flatMap(state -> SavedEditor.read(open, state, Map.of()).stream());
    }

    /** Adds a tab whose editor is not loaded. */
    private Optional<MPart> addTab(SavedEditor saved) {
        try {
            // The workspace may not have reached the file yet.
            if (saved.input() instanceof IFileEditorInput input
                    && !input.getFile().isSynchronized(IResource.DEPTH_ZERO)) {
                input.getFile().refreshLocal(IResource.DEPTH_ZERO, null);
            }
            IEditorReference editor = page.openEditors(
                            new IEditorInput[] {saved.input()},
                            new String[] {saved.id()},
                            new IMemento[] {saved.state()},
                            IWorkbenchPage.MATCH_NONE,
                            -1)[0];
            Optional<MPart> tab = models.findElements(area, null, MPart.class).stream()
                    .filter(part -> editorOf(part).equals(Optional.of(editor)))
                    .findFirst();
            tab.ifPresent(part -> {
                part.setLabel(saved.title());
                part.setTooltip(TabTooltips.pathOf(saved.input()).orElseGet(saved.input()::getToolTipText));
            });
            return tab;
        } catch (CoreException e) {
            ILog.of(EditorTabs.class).log(e.getStatus());
            return Optional.empty();
        }
    }

    private static void moveTab(MUIElement tab, MElementContainer<?> stack, int index) {
        if (tab.getParent() != stack || index < stack.getChildren().indexOf(tab)) {
            @SuppressWarnings("unchecked")
            List<MUIElement> target = (List<MUIElement>) stack.getChildren();
            tab.getParent().getChildren().remove(tab);
            target.add(index, tab);
        }
    }
}
