package org.inlay.assets.ui.editor;

import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.inlay.assets.model.WorldMap;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.ui.map.MapPart;
import org.inlay.ui.canvas.Part;
import org.inlay.ui.canvas.Trace;

/** The editor mode for a world map. It draws the map as the map editor does, but read-only. */
final class WorldMapMode extends Mode implements MapPart.Owner {
    private final BlockMap map;
    private Optional<MapPart> part = Optional.empty();

    WorldMapMode(AssetEditor editor, WorldMap content) {
        super(editor);
        this.map = content.getMap();
    }

    @Override
    void createDetails(Composite row) {
        editor.button(row, "Edit Map", () -> open(map)).setEnabled(!map.eIsProxy());
    }

    @Override
    Part<?> createContents() {
        part = Optional.of(map).filter(found -> !found.eIsProxy()).map(found -> new MapPart(project, found, this));
        return part.isPresent()
                ? part.get()
                : new Gallery(
                        this,
                        () -> {
                            throw Refusal.of(Ref.to(map) + " is missing or cannot be read");
                        },
                        (section, index) -> {});
    }

    @Override
    String describe() {
        return map.eIsProxy()
                ? ""
                : map.getSize() + " blocks on " + Wording.count(map.getLevels().size(), "level");
    }

    @Override
    String hint() {
        return "The pack holds the map's cells, and the pictures that it starts with.";
    }

    @Override
    boolean tick() {
        return part.map(MapPart::tick).orElse(false);
    }

    @Override
    public Trace.Gesture gesture(MapPart canvas) {
        return new Trace.Gesture() {
            @Override
            public void reach(org.eclipse.draw2d.geometry.Point at) {
                editor.viewer().explain("The map is painted in its own editor; choose Edit Map.");
            }

            @Override
            public void end(boolean completed) {
                // The gesture changes nothing, so there is nothing to finish.
            }
        };
    }
}
