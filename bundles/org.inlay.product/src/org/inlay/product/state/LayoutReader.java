package org.inlay.product.state;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.advanced.MPlaceholder;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainer;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainerElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** Makes the model elements of a saved {@link WindowLayout}. It leaves out the views that are no longer installed. */
final class LayoutReader {
    private final EModelService models;
    private final EPartService parts;
    private final MPlaceholder editorArea;
    private final List<MUIElement> frontViews = new ArrayList<>();
    private final Set<String> placed = new HashSet<>();
    private final Map<MUIElement, String> sizeTags = new LinkedHashMap<>();

    LayoutReader(IWorkbenchWindow window, MPlaceholder editorArea) {
        models = window.getService(EModelService.class);
        parts = window.getService(EPartService.class);
        this.editorArea = editorArea;
    }

    List<MPartSashContainerElement> childrenOf(IMemento parent) {
        List<MPartSashContainerElement> children = new ArrayList<>();
        for (IMemento state : parent.getChildren()) {
            create(state).ifPresent(element -> {
                element.setElementId(state.getString("id"));
                if (state.getString("weight") != null) {
                    element.setContainerData(Integer.toString(WindowLayout.weightOf(state)));
                }
                WindowLayout.sizeTags()
                        .filter(tag -> element.isToBeRendered() && tag.equals(state.getString("size")))
                        .forEach(tag -> sizeTags.put(element, tag));
                children.add(element);
            });
        }
        return children;
    }

    /** Whether what has been read has a place for the editors. Without one, the layout cannot be used. */
    boolean hasEditorArea() {
        return placed.contains(editorArea.getElementId());
    }

    /**
     * Selects tabs, and minimises and maximises. The platform keeps these only if they are set on elements that are
     * shown.
     */
    void finish() {
        for (MUIElement view : frontViews) {
            // A view is told that it is visible only when its stack's selection changes.
            view.getParent().setSelectedElement(null);
            view.getParent().setSelectedElement(view);
        }
        sizeTags.forEach((element, tag) -> element.getTags().add(tag));
    }

    private Optional<? extends MPartSashContainerElement> create(IMemento state) {
        return switch (state.getType()) {
            case "sash" -> Optional.of(sash(state));
            case "stack" -> Optional.of(stack(state));
            case "part" -> editorArea.getElementId().equals(state.getString("id")) ? editorArea() : view(state);
            default -> Optional.empty();
        };
    }

    private MPartSashContainer sash(IMemento state) {
        MPartSashContainer sash = models.createModelElement(MPartSashContainer.class);
        sash.setHorizontal(Boolean.TRUE.equals(state.getBoolean("horizontal")));
        sash.getChildren().addAll(childrenOf(state));
        sash.setToBeRendered(models.countRenderableChildren(sash) > 0);
        return sash;
    }

    private MPartStack stack(IMemento state) {
        MPartStack stack = models.createModelElement(MPartStack.class);
        for (IMemento child : state.getChildren("part")) {
            view(child).ifPresent(view -> {
                stack.getChildren().add(view);
                if (view.isToBeRendered()
                        && (stack.getSelectedElement() == null
                                || child.getString("id").equals(state.getString("selected")))) {
                    stack.setSelectedElement(view);
                }
            });
        }
        stack.setToBeRendered(stack.getSelectedElement() != null);
        Optional.ofNullable(stack.getSelectedElement()).ifPresent(frontViews::add);
        return stack;
    }

    private Optional<MPlaceholder> editorArea() {
        MPlaceholder area = models.createModelElement(MPlaceholder.class);
        area.setRef(editorArea.getRef());
        return Optional.of(area).filter(found -> placed.add(editorArea.getElementId()));
    }

    private Optional<MPlaceholder> view(IMemento state) {
        Optional<MPlaceholder> view = Optional.ofNullable(state.getString("id"))
                .filter(id -> PlatformUI.getWorkbench().getViewRegistry().find(id) != null && placed.add(id))
                .map(parts::createSharedPart);
        view.ifPresent(placeholder -> {
            placeholder.setCloseable(true);
            placeholder.getRef().setToBeRendered(true);
            placeholder.setToBeRendered(Boolean.TRUE.equals(state.getBoolean("open")));
        });
        return view;
    }
}
