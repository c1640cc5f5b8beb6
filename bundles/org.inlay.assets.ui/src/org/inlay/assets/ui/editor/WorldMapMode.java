package org.inlay.assets.ui.editor;

import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.inlay.assets.model.WorldMap;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.ui.map.MapEditPart;
import org.inlay.sprites.ui.map.PointGesture;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.GestureTracker;

/** The editor mode for a world map. It draws the map as the map editor does, but read-only. */
final class WorldMapMode extends AssetEditorMode implements MapEditPart.Owner {
    private final BlockMap map;
    private Optional<MapEditPart> part = Optional.empty();

    WorldMapMode(AssetEditor editor, WorldMap content) {
        super(editor);
        this.map = content.getMap();
    }

    @Override
    void createDetails(Composite row) {
        editor.button(row, "Edit Map", () -> open(map)).setEnabled(!map.eIsProxy());
    }

    @Override
    BaseEditPart<?> createContents() {
        part = Optional.of(map)
                .filter(found -> !found.eIsProxy())
                .map(found -> new MapEditPart(editor.session().openProject(), found, this));
        return part.isPresent()
                ? part.get()
                : new GalleryEditPart(
                        this,
                        () -> {
                            throw Refusal.of(Ref.to(map) + " is missing or cannot be read");
                        },
                        (section, index) -> {});
    }

    @Override
    String refreshDetails() {
        return map.eIsProxy()
                ? ""
                : map.getSize() + " cells on "
                        + Wording.count(MapLayers.all(map).size(), "layer");
    }

    @Override
    String hint() {
        return "The pack holds the map's cells, and the pictures that it starts with.";
    }

    @Override
    boolean tick() {
        return part.map(MapEditPart::tick).orElse(false);
    }

    @Override
    public GestureTracker.Gesture gesture(MapEditPart canvas, MapEditPart.Press press) {
        return new PointGesture(
                at -> editor.viewer().explain("The map is painted in its own editor; choose Edit Map."));
    }
}
