package org.inlay.sprites.ui.map;

import java.awt.geom.Rectangle2D;
import java.util.List;
import org.eclipse.draw2d.geometry.Rectangle;
import org.inlay.core.Ref;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.Stamp;
import org.inlay.sprites.resolved.ObjectOutlines;
import org.inlay.sprites.values.Position;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.canvas.DropRequest;

/** Handles resources that are dropped on a map. An entity, a sprite or an animation becomes an object there. */
final class MapDropPolicy extends DropPolicy {
    private final MapWorkspace workspace;
    private final ObjectGestures objects;

    MapDropPolicy(MapWorkspace workspace, ObjectGestures objects) {
        this.workspace = workspace;
        this.objects = objects;
    }

    @Override
    protected Outcome evaluateDrop(DropRequest drop) {
        MapEditPart canvas = (MapEditPart) getHost();
        List<MapObject> added = drop.items(Ref.class).stream()
                .flatMap(ref -> workspace.project().resolve(ref).stream())
                .flatMap(resource -> objects.objectFor(canvas, resource, drop.location()).stream())
                .toList();
        if (added.isEmpty() || workspace.map() instanceof Stamp) {
            return new Rejected(
                    added.isEmpty() ? "Drop an entity, a sprite or an animation here." : "A stamp holds only cells.");
        }
        if (workspace
                .objectLayer()
                .filter(layer -> MapLayers.isLocked(layer) || !MapLayers.isVisible(layer))
                .isPresent()) {
            return new Rejected("The layer is locked or hidden.");
        }
        Rectangle2D box =
                ObjectOutlines.outline(canvas.resolved().art(), added.get(0)).getBounds2D();
        return new Accepted(
                new Rectangle(
                                canvas.toCanvas(new Position(box.getMinX(), box.getMinY())),
                                canvas.toCanvas(new Position(box.getMaxX(), box.getMaxY())))
                        .expand(2, 2),
                workspace.session().command("Place", () -> {
                    objects.addToLayer(added);
                    workspace.session().openProject().runLater(() -> {
                        workspace.choose(MapTool.SELECT_OBJECTS);
                        canvas.viewer().selectModels(added);
                        objects.showProperties();
                    });
                }));
    }
}
