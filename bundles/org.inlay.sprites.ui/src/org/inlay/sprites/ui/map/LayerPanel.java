package org.inlay.sprites.ui.map;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.AbstractTreeViewer;
import org.eclipse.jface.viewers.CheckboxTreeViewer;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ICheckStateProvider;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.jface.viewers.ViewerDropAdapter;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSourceAdapter;
import org.eclipse.swt.dnd.DragSourceEvent;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.dnd.TransferData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Scale;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.GroupLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.ui.widgets.FormControls;
import org.inlay.ui.widgets.Icons;

/**
 * The tree of a map's layers, topmost first. A tick shows a layer, a click in the last column locks it, and a drag
 * reorders it.
 */
final class LayerPanel {
    private static final int LOCK_WIDTH = 28;
    private static final int PER_CENT = 100;
    private static final int MAX_ROWS_HEIGHT = 120;

    private final MapWorkspace workspace;
    private final LayerActions actions;
    private final CheckboxTreeViewer tree;
    private final Scale opacity;
    private List<Object> shown = List.of();
    private boolean isRefreshing;

    /** @param open called on a double click */
    LayerPanel(Composite parent, MapWorkspace workspace, LayerActions actions, Runnable open) {
        this.workspace = workspace;
        this.actions = actions;
        Composite panel = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(2, 0).applyTo(panel);
        actions.createToolBar(panel);
        opacity = new Scale(panel, SWT.HORIZONTAL);
        opacity.setMaximum(PER_CENT);
        opacity.setToolTipText("The layer's opacity");
        FormControls.fieldLayout().applyTo(opacity);
        // One drag is one step to undo.
        IntStream.of(SWT.MouseUp, SWT.KeyUp, SWT.MouseExit)
                .forEach(type -> opacity.addListener(type, event -> {
                    if ((event.stateMask & SWT.BUTTON1) == 0 || type == SWT.MouseUp) {
                        setOpacity();
                    }
                }));
        tree = new CheckboxTreeViewer(panel, SWT.SINGLE | SWT.FULL_SELECTION | SWT.NO_SCROLL | SWT.V_SCROLL);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, true)
                .hint(1, MAX_ROWS_HEIGHT)
                .applyTo(tree.getControl());
        createColumns();
        tree.setContentProvider(new Layers());
        tree.setCheckStateProvider(new Layers());
        tree.setAutoExpandLevel(AbstractTreeViewer.ALL_LEVELS);
        tree.addCheckStateListener(event -> workspace
                .session()
                .edit(
                        event.getChecked() ? "Show Layer" : "Hide Layer",
                        () -> ((MapLayer) event.getElement()).setVisible(event.getChecked())));
        tree.addSelectionChangedListener(event -> {
            if (!isRefreshing && event.getStructuredSelection().getFirstElement() instanceof MapLayer layer) {
                workspace.workOn(layer);
            }
        });
        tree.addDoubleClickListener(event -> open.run());
        tree.getTree().addListener(SWT.MouseDown, event -> {
            ViewerCell cell = tree.getCell(new Point(event.x, event.y));
            if (event.button == 1 && cell != null && cell.getColumnIndex() == 1) {
                actions.toggleLock((MapLayer) cell.getElement());
            }
        });
        tree.getTree().setMenu(actions.createMenu(tree.getTree()));
        Transfer[] transfers = {LocalSelectionTransfer.getTransfer()};
        tree.addDragSupport(DND.DROP_MOVE, transfers, new DragSourceAdapter() {
            @Override
            public void dragStart(DragSourceEvent event) {
                LocalSelectionTransfer.getTransfer().setSelection(tree.getSelection());
            }
        });
        tree.addDropSupport(DND.DROP_MOVE, transfers, new LayerDropAdapter());
    }

    Control control() {
        return tree.getControl();
    }

    void refresh() {
        isRefreshing = true;
        List<Object> now = MapLayers.all(workspace.map()).stream()
                .<Object>map(
                        layer -> List.of(layer, layer.eContainer(), label(layer), layer.isVisible(), layer.isLocked()))
                .toList();
        if (tree.getInput() != workspace.map()) {
            tree.setInput(workspace.map());
        } else if (!now.equals(shown)) {
            tree.refresh();
        }
        shown = now;
        StructuredSelection current =
                new StructuredSelection(workspace.layer().stream().toList());
        if (tree.getStructuredSelection().getFirstElement() != current.getFirstElement()) {
            tree.setSelection(current, true);
        }
        opacity.setEnabled(workspace.layer().isPresent());
        opacity.setSelection(workspace.layer().map(LayerPanel::perCent).orElse(PER_CENT));
        isRefreshing = false;
    }

    static String label(MapLayer layer) {
        return layer.getName()
                + (layer instanceof GridLayer grid
                                && grid.getLevel() > 0
                                && !layer.getName().endsWith(" " + grid.getLevel())
                        ? ", level " + grid.getLevel()
                        : "");
    }

    /** The layers that lie directly in a map or a group, topmost first. */
    static List<MapLayer> layersIn(Object parent) {
        List<MapLayer> layers = new ArrayList<>(
                parent instanceof BlockMap map
                        ? map.getLayers()
                        : parent instanceof GroupLayer group ? group.getLayers() : List.of());
        Collections.reverse(layers);
        return layers;
    }

    private static int perCent(MapLayer layer) {
        return (int) Math.round(layer.getOpacity() * PER_CENT);
    }

    private void setOpacity() {
        workspace
                .layer()
                .filter(layer -> perCent(layer) != opacity.getSelection())
                .ifPresent(layer -> {
                    double value = opacity.getSelection() / (double) PER_CENT;
                    workspace.session().edit("Set Opacity", () -> layer.setOpacity(value));
                });
    }

    private void createColumns() {
        TreeViewerColumn name = new TreeViewerColumn(tree, SWT.NONE);
        name.setLabelProvider(ColumnLabelProvider.createTextImageProvider(
                layer -> label((MapLayer) layer),
                layer -> Icons.image(LayerActions.iconOf(((MapLayer) layer).eClass()))));
        TreeViewerColumn lock = new TreeViewerColumn(tree, SWT.NONE);
        ImageDescriptor icon = Icons.of(LayerPanel.class, "map-lock");
        lock.setLabelProvider(ColumnLabelProvider.createTextImageProvider(
                layer -> "", layer -> Icons.image(((MapLayer) layer).isLocked() ? icon : Icons.disabled(icon))));
        lock.getColumn().setWidth(LOCK_WIDTH);
        tree.getTree()
                .addListener(
                        SWT.Resize,
                        event -> name.getColumn()
                                .setWidth(Math.max(1, tree.getTree().getClientArea().width - LOCK_WIDTH - 12)));
    }

    private static final class Layers implements ITreeContentProvider, ICheckStateProvider {
        @Override
        public Object[] getElements(Object map) {
            return getChildren(map);
        }

        @Override
        public Object[] getChildren(Object parent) {
            return layersIn(parent).toArray();
        }

        @Override
        public Object getParent(Object layer) {
            return layer instanceof MapLayer child ? child.eContainer() : null;
        }

        @Override
        public boolean hasChildren(Object layer) {
            return getChildren(layer).length > 0;
        }

        @Override
        public boolean isChecked(Object layer) {
            return ((MapLayer) layer).isVisible();
        }

        @Override
        public boolean isGrayed(Object layer) {
            return false;
        }
    }

    /** A drop on a group puts the layer into it, and any other drop beside the target. */
    private final class LayerDropAdapter extends ViewerDropAdapter {
        LayerDropAdapter() {
            super(tree);
        }

        @Override
        public boolean validateDrop(Object target, int operation, TransferData type) {
            return dragged()
                    .filter(layer -> !(target instanceof MapLayer other && EcoreUtil.isAncestor(layer, other)))
                    .isPresent();
        }

        @Override
        public boolean performDrop(Object data) {
            MapLayer layer = dragged().orElseThrow();
            if (getCurrentTarget() instanceof GroupLayer group && getCurrentLocation() == LOCATION_ON) {
                actions.move(layer, group.getLayers(), group.getLayers().size());
            } else if (getCurrentTarget() instanceof MapLayer other) {
                List<MapLayer> order = MapLayers.all(workspace.map());
                boolean goesAbove = getCurrentLocation() == LOCATION_BEFORE
                        || getCurrentLocation() == LOCATION_ON && order.indexOf(layer) < order.indexOf(other);
                actions.move(
                        layer,
                        MapLayers.siblings(other),
                        MapLayers.siblings(other).indexOf(other) + (goesAbove ? 1 : 0));
            } else {
                actions.move(layer, workspace.map().getLayers(), 0);
            }
            return true;
        }

        private Optional<MapLayer> dragged() {
            return LocalSelectionTransfer.getTransfer().getSelection() instanceof IStructuredSelection selection
                            && selection.getFirstElement() instanceof MapLayer layer
                            && Maps.of(layer) == workspace.map()
                    ? Optional.of(layer)
                    : Optional.empty();
        }
    }
}
