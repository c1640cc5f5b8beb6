package org.inlay.sprites.ui.map;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.ToolBar;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.Maps;
import org.inlay.sprites.model.BlockLayer;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.GroupLayer;
import org.inlay.sprites.model.ImageLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.TileLayer;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.widgets.ActionControls;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;

/** The actions that add, remove and reorder a map's layers. */
final class LayerActions {
    private final MapEditor editor;
    private final MapWorkspace workspace;
    private final List<EditorAction> additions;
    private final EditorAction addMenu;
    private final List<EditorAction> onLayer;
    private final EditorAction lock;
    private final EditorAction dim;
    private ToolBar bar;

    LayerActions(MapEditor editor, MapWorkspace workspace, EditorActions actions) {
        this.editor = editor;
        this.workspace = workspace;
        additions = List.of(
                addition(actions, SpritesPackage.Literals.TILE_LAYER, "Tile Layer", "Tiles"),
                addition(actions, SpritesPackage.Literals.OBJECT_LAYER, "Object Layer", "Objects"),
                addition(actions, SpritesPackage.Literals.BLOCK_LAYER, "Block Layer", "Blocks"),
                addition(actions, SpritesPackage.Literals.IMAGE_LAYER, "Image Layer…", "Image"),
                addition(actions, SpritesPackage.Literals.GROUP_LAYER, "Group", "Group"));
        addMenu = actions.add("Add Layer", () -> menuOf(bar, additions).setVisible(true))
                .icon(Icons.of("add"));
        onLayer = List.of(
                layerAction(actions, "Duplicate Layer", layer -> add(EcoreUtil.copy(layer)))
                        .icon(Icons.of("duplicate")),
                layerAction(actions, "Remove Layer", this::remove).icon(Icons.of("delete")),
                layerAction(actions, "Raise Layer", layer -> shift(layer, 1)).icon(Icons.of("up")),
                layerAction(actions, "Lower Layer", layer -> shift(layer, -1)).icon(Icons.of("down")));
        lock = layerAction(actions, "Lock or Unlock", this::toggleLock);
        dim = actions.toggle(
                        "Dim the Others",
                        () -> workspace.has(MapWorkspace.Option.DIM_OTHERS),
                        on -> workspace.set(MapWorkspace.Option.DIM_OTHERS, on))
                .icon(Icons.of(LayerActions.class, "map-dim"))
                .hint("Dim the other layers");
        dim.command(MapActions.KEYS + ".dim");
    }

    static ImageDescriptor iconOf(EClass kind) {
        return Icons.of(
                LayerActions.class,
                switch (kind.getClassifierID()) {
                    case SpritesPackage.BLOCK_LAYER -> "map-blocks";
                    case SpritesPackage.OBJECT_LAYER -> "map-polygon";
                    case SpritesPackage.IMAGE_LAYER -> "map-picture";
                    case SpritesPackage.GROUP_LAYER -> "map-group";
                    default -> "map-grid";
                });
    }

    void createToolBar(Composite parent) {
        ToolBarManager manager = new ToolBarManager(SWT.FLAT);
        Stream.of(List.of(addMenu), onLayer, List.of(dim)).flatMap(List::stream).forEach(manager::add);
        bar = ActionControls.createToolBar(manager, parent);
    }

    Menu createMenu(Control owner) {
        return menuOf(
                owner,
                Stream.of(additions, onLayer, List.of(lock))
                        .flatMap(List::stream)
                        .toList());
    }

    void toggleLock(MapLayer layer) {
        workspace
                .session()
                .edit(layer.isLocked() ? "Unlock Layer" : "Lock Layer", () -> layer.setLocked(!layer.isLocked()));
    }

    void move(MapLayer layer, EList<MapLayer> target, int index) {
        workspace.session().edit("Move Layer", () -> MapLayers.move(layer, target, index));
    }

    private static Menu menuOf(Control owner, List<EditorAction> items) {
        if (owner.getData(Menu.class.getName()) == null) {
            MenuManager manager = new MenuManager();
            items.forEach(manager::add);
            owner.setData(Menu.class.getName(), manager.createContextMenu(owner));
            owner.addDisposeListener(event -> manager.dispose());
        }
        return (Menu) owner.getData(Menu.class.getName());
    }

    private EditorAction layerAction(EditorActions actions, String text, Consumer<MapLayer> action) {
        return actions.add(text, () -> editor.runAction(() -> workspace.layer().ifPresent(action)))
                .disabledWhen(() -> EditorAction.reasonIf(workspace.layer().isEmpty(), "The map has no layer."));
    }

    private EditorAction addition(EditorActions actions, EClass kind, String text, String name) {
        return actions.add("Add " + text, () -> {
                    MapLayer layer = MapLayers.create(kind, name);
                    if (layer instanceof BlockLayer blocks) {
                        blocks.setLevel(Math.min(
                                Maps.MAX_LEVELS - 1,
                                MapLayers.all(workspace.map(), BlockLayer.class).stream()
                                        .mapToInt(other -> other.getLevel() + 1)
                                        .max()
                                        .orElse(0)));
                    } else if (layer instanceof TileLayer tiles
                            && workspace.layer().orElse(null) instanceof GridLayer below) {
                        tiles.setLevel(below.getLevel());
                    } else if (layer instanceof ImageLayer image) {
                        Optional<Ref> chosen = ResourcePicker.pick(
                                workspace.session().openProject(),
                                type -> Set.of(SpriteTypes.SHEET, SpriteTypes.SPRITE)
                                        .contains(type.name()),
                                "Choose an Image");
                        if (chosen.isEmpty()) {
                            return;
                        }
                        image.setImage(workspace.project().reference(chosen.get()));
                    }
                    add(layer);
                })
                .icon(iconOf(kind));
    }

    /** Blocks go above all other blocks, since each level is drawn over the one below. */
    private void add(MapLayer layer) {
        Optional<MapLayer> below = layer instanceof BlockLayer
                ? MapLayers.all(workspace.map(), BlockLayer.class).stream()
                        .<MapLayer>map(each -> each)
                        .reduce((lower, upper) -> upper)
                        .or(workspace::layer)
                : workspace.layer();
        workspace.session().edit("Add Layer", () -> MapLayers.add(workspace.map(), layer, below));
        workspace.workOn(layer);
    }

    private void remove(MapLayer layer) {
        if (MapLayers.isLocked(layer)) {
            throw Refusal.of("the layer " + Wording.quote(layer.getName()) + " is locked");
        }
        Refusal.throwIfPresent(MapObjects.whyNotRemove(workspace.project(), MapObjects.within(layer)));
        workspace.session().edit("Remove Layer", () -> MapLayers.remove(layer));
    }

    /** Moves a layer one step up or down. It enters a group that it meets, and leaves its own at either end. */
    private void shift(MapLayer layer, int direction) {
        EList<MapLayer> siblings = MapLayers.siblings(layer);
        int next = siblings.indexOf(layer) + direction;
        boolean isAtEnd = next < 0 || next >= siblings.size();
        if (!isAtEnd && siblings.get(next) instanceof GroupLayer group) {
            move(layer, group.getLayers(), direction > 0 ? 0 : group.getLayers().size());
        } else if (!isAtEnd) {
            move(layer, siblings, direction > 0 ? next + 1 : next);
        } else if (layer.eContainer() instanceof GroupLayer group) {
            move(layer, MapLayers.siblings(group), MapLayers.siblings(group).indexOf(group) + (direction > 0 ? 1 : 0));
        }
    }
}
