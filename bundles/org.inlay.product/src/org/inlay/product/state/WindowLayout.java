package org.inlay.product.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.e4.ui.model.application.ui.MElementContainer;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;
import org.eclipse.e4.ui.model.application.ui.advanced.MPlaceholder;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainer;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainerElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MTrimmedWindow;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.model.application.ui.basic.MWindowElement;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.jface.util.Geometry;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.XMLMemento;

/** Saves and restores the bounds of the window, and the arrangement of the views in its perspective. */
final class WindowLayout {
    private static final int SMALLEST_WINDOW = 200;

    private final IWorkbenchWindow window;
    private final MWindow model;
    private final EModelService models;

    WindowLayout(IWorkbenchWindow window) {
        this.window = window;
        model = window.getService(MWindow.class);
        models = window.getService(EModelService.class);
    }

    void save(IMemento state) {
        saveBounds(model, state);
        state.putBoolean("maximised", window.getShell().getMaximized());
        saveViews(state.createChild("views"));
    }

    void restoreBounds(IMemento state) {
        Shell shell = window.getShell();
        boolean isMaximised = Boolean.TRUE.equals(state.getBoolean("maximised"));
        if (!isMaximised || !shell.getMaximized()) {
            shell.setMaximized(false);
            boundsOnScreen(state).ifPresent(shell::setBounds);
            shell.setMaximized(isMaximised);
        }
    }

    void restore(IMemento state) {
        restoreBounds(state);
        IMemento views = state.getChild("views");
        XMLMemento shown = XMLMemento.createWriteRoot("views");
        saveViews(shown);
        if (views != null && !shown.toString().equals(views.toString())) {
            restoreViews(views);
        }
    }

    /** The share of its sash container that an element takes, relative to its siblings. */
    static int weightOf(IMemento element) {
        String weight = String.valueOf(element.getString("weight"));
        return weight.matches("[1-9]\\d{0,6}") ? Integer.parseInt(weight) : 5000;
    }

    private void saveViews(IMemento views) {
        MPerspective perspective = models.getActivePerspective(model);
        perspective.getChildren().forEach(child -> save(child, views));
        for (MWindow detached : perspective.getWindows()) {
            if (detached.isToBeRendered()) {
                IMemento state = views.createChild("detached");
                saveBounds(detached, state);
                detached.getChildren().forEach(child -> save(child, state));
            }
        }
    }

    private static void save(MUIElement element, IMemento parent) {
        IMemento state = parent.createChild(
                element instanceof MPartSashContainer ? "sash" : element instanceof MPartStack ? "stack" : "part");
        state.putString("id", element.getElementId());
        state.putString("weight", element.getContainerData());
        state.putBoolean("open", element.isToBeRendered());
        if (!element.getTags().contains(IPresentationEngine.MINIMIZED_BY_ZOOM)) {
            sizeTags().filter(element.getTags()::contains).forEach(tag -> state.putString("size", tag));
        }
        if (element instanceof MPartSashContainer sash) {
            state.putBoolean("horizontal", sash.isHorizontal());
        }

        if (element instanceof MPartStack stack && stack.getSelectedElement() != null) {
            state.putString("selected", stack.getSelectedElement().getElementId());
        }
        if (element instanceof MElementContainer<?> container) {
            container.getChildren().forEach(child -> save(child, state));
        }
    }

    /**
     * Replaces the perspective's contents as the platform's reset does: the new ones come first, so that open views
     * live on.
     */
    private void restoreViews(IMemento views) {
        MPerspective perspective = models.getActivePerspective(model);
        LayoutReader reader =
                new LayoutReader(window, (MPlaceholder) models.find(IPageLayout.ID_EDITOR_AREA, perspective));
        List<MPartSashContainerElement> contents = reader.childrenOf(views);
        if (!reader.hasEditorArea()) {
            return;
        }
        for (String tag : sizeTags().toList()) {
            models.findElements(perspective, null, MUIElement.class, List.of(tag))
                    .forEach(element -> element.getTags().remove(tag));
        }
        List<MUIElement> old = new ArrayList<>(perspective.getChildren());
        old.addAll(perspective.getWindows());
        perspective.getChildren().addAll(contents);
        for (IMemento state : views.getChildren("detached")) {
            MWindow detached = models.createModelElement(MTrimmedWindow.class);
            reader.childrenOf(state).forEach(child -> detached.getChildren().add((MWindowElement) child));
            boundsOnScreen(state)
                    .filter(bounds -> models.countRenderableChildren(detached) > 0)
                    .ifPresent(bounds -> {
                        detached.setX(bounds.x);
                        detached.setY(bounds.y);
                        detached.setWidth(bounds.width);
                        detached.setHeight(bounds.height);
                        perspective.getWindows().add(detached);
                    });
        }
        old.forEach(element -> element.setToBeRendered(false));
        perspective.getChildren().removeIf(old::contains);
        perspective.getWindows().removeIf(old::contains);
        window.getShell().layout(true, true);
        reader.finish();
    }

    static Stream<String> sizeTags() {
        return Stream.of(IPresentationEngine.MAXIMIZED, IPresentationEngine.MINIMIZED);
    }

    /** The model keeps the bounds that a maximised window returns to. */
    private static void saveBounds(MWindow source, IMemento state) {
        state.putString(
                "bounds", source.getX() + " " + source.getY() + " " + source.getWidth() + " " + source.getHeight());
    }

    /** Returns the saved bounds, moved and cut to fit the nearest of today's monitors. */
    private Optional<Rectangle> boundsOnScreen(IMemento state) {
        return Optional.ofNullable(state.getString("bounds"))
                .filter(text -> text.matches("-?\\d{1,6}( -?\\d{1,6}){3}"))
                .map(text ->
                        Stream.of(text.split(" ")).mapToInt(Integer::parseInt).toArray())
                .map(saved -> {
                    Rectangle bounds = new Rectangle(saved[0], saved[1], saved[2], saved[3]);
                    Rectangle screen = Util.getClosestMonitor(
                                    window.getShell().getDisplay(), Geometry.centerPoint(bounds))
                            .getClientArea();
                    bounds.width = Math.min(Math.max(SMALLEST_WINDOW, bounds.width), screen.width);
                    bounds.height = Math.min(Math.max(SMALLEST_WINDOW, bounds.height), screen.height);
                    Geometry.moveInside(bounds, screen);
                    return bounds;
                });
    }
}
