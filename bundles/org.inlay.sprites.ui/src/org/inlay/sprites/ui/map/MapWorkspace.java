package org.inlay.sprites.ui.map;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.maps.Brush;
import org.inlay.sprites.maps.BrushStroke;
import org.inlay.sprites.maps.CellSet;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.GroupLayer;
import org.inlay.sprites.model.MapLayer;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.ui.editor.DocumentSession;

/**
 * What the user has chosen in a map editor: the layer, the tool, the brush, the selected cells and the view's options.
 * None of it is saved.
 */
final class MapWorkspace {
    /** The settings that are on or off. */
    enum Option {
        GRID,
        SNAP,
        RANDOM,
        ALL_LAYERS,
        DIM_OTHERS,
        COLLISION
    }

    private final DocumentSession session;
    private final Runnable changed;
    private final Set<Option> options = EnumSet.of(Option.GRID, Option.SNAP);
    /** The layer is kept by its key, which outlasts an undo and a reload. */
    private String layerKey = "";

    private MapTool tool = MapTool.BRUSH;
    private Brush brush = Brush.NONE;
    private Optional<Ref> placed = Optional.empty();
    private CellSet selection = new CellSet();

    /** @param changed brings the editor up to date */
    MapWorkspace(DocumentSession session, Runnable changed) {
        this.session = session;
        this.changed = changed;
    }

    DocumentSession session() {
        return session;
    }

    Project project() {
        return session.project();
    }

    BlockMap map() {
        return (BlockMap) session.document().root();
    }

    /** The current layer. Until the user chooses one, it is the lowest. */
    Optional<MapLayer> layer() {
        List<MapLayer> all = MapLayers.all(map());
        return all.stream()
                .filter(layer -> MapLayers.keyOf(layer).equals(layerKey))
                .findFirst()
                .or(() -> all.stream()
                        .filter(layer -> !(layer instanceof GroupLayer))
                        .findFirst());
    }

    /** Chooses a layer and, if the tool cannot work on it, a tool that can. */
    void workOn(MapLayer layer) {
        choose(layer);
        if (layer instanceof ObjectLayer && !tool.isForObjects()) {
            choose(MapTool.SELECT_OBJECTS);
        } else if (layer instanceof GridLayer && tool.isForObjects()) {
            choose(MapTool.BRUSH);
        }
    }

    void choose(MapLayer layer) {
        if (!layerKey.equals(MapLayers.keyOf(layer))) {
            layerKey = MapLayers.keyOf(layer);
            changed.run();
        }
    }

    /** Returns the layers of cells that an action works on: the current one, or all visible ones.
     * @throws Refusal if the current layer has no cells */
    List<GridLayer> gridLayers(boolean takesAll) {
        if (takesAll || has(Option.ALL_LAYERS)) {
            return MapLayers.all(map(), GridLayer.class).stream()
                    .filter(MapLayers::isVisible)
                    .toList();
        }
        return List.of(layer().filter(GridLayer.class::isInstance)
                .map(GridLayer.class::cast)
                .orElseThrow(() -> Refusal.of("choose a layer of tiles or blocks first")));
    }

    /** Like {@link #gridLayers}, for a change. Of all layers, the locked ones are left out. */
    List<GridLayer> editableGridLayers(boolean takesAll) {
        List<GridLayer> layers = gridLayers(takesAll);
        if (layers.size() == 1) {
            BrushStroke.requireEditable(layers.get(0));
        }
        return layers.stream().filter(layer -> !MapLayers.isLocked(layer)).toList();
    }

    /**
     * Returns the layer for new objects: the current one, or else the topmost that can be edited. Empty if the map
     * needs a new one.
     */
    Optional<ObjectLayer> objectLayer() {
        return layer().filter(ObjectLayer.class::isInstance)
                .map(ObjectLayer.class::cast)
                .or(() -> MapLayers.all(map(), ObjectLayer.class).stream()
                        .filter(layer -> MapLayers.isVisible(layer) && !MapLayers.isLocked(layer))
                        .reduce((lower, upper) -> upper));
    }

    MapTool tool() {
        return tool;
    }

    void choose(MapTool choice) {
        tool = choice;
        changed.run();
    }

    Brush brush() {
        return brush;
    }

    /** Takes a brush, and a tool that uses it. A single sprite or animation can be placed as an object too. */
    void choose(Brush choice) {
        brush = choice;
        placed = choice.paints().stream()
                .map(MapPaint::ref)
                .findFirst()
                .filter(ref -> choice.paints().size() == 1
                        && Set.of(SpriteTypes.SPRITE, SpriteTypes.ANIMATION).contains(ref.type()));
        choose(tool.usesBrush() || tool == MapTool.PICTURE && placed.isPresent() ? tool : MapTool.BRUSH);
    }

    /** The resource that the tool for sprites and entities places. */
    Optional<Ref> placed() {
        return placed;
    }

    void place(Ref resource) {
        placed = Optional.of(resource);
        choose(MapTool.PICTURE);
    }

    /** The selected cells. While there are any, painting stays within them. */
    CellSet selection() {
        return selection;
    }

    void select(CellSet cells) {
        selection = cells.intersection(CellSet.all(map()));
        changed.run();
    }

    boolean has(Option option) {
        return options.contains(option);
    }

    void set(Option option, boolean isOn) {
        if (isOn) {
            options.add(option);
        } else {
            options.remove(option);
        }
        changed.run();
    }
}
