package org.inlay.sprites.ui.material;

import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Tile;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.DragAndDropTracker;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.canvas.DropRequest;

/** One face of a subtype: its tile's picture and name. A tile or another face can be dropped on it. */
final class FaceEditPart extends BaseEditPart<SubtypeFace> {
    private static final int DIMMED_ALPHA = 80;

    private final MaterialEditPart material;

    FaceEditPart(MaterialEditPart material, SubtypeFace face) {
        super(face);
        this.material = material;
    }

    @Override
    public Rectangle area() {
        return material.faceBounds(model());
    }

    @Override
    public Object propertySubject() {
        return model().subtype();
    }

    @Override
    public List<?> resourceTargets() {
        return List.of(model().tile().orElse(model().subtype().getTop()));
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        return new DragAndDropTracker(this);
    }

    @Override
    protected void open() {
        material.editor().chooseTile();
    }

    @Override
    protected Optional<String> hoverText(Point at) {
        return Optional.of(model().tile()
                .map(tile -> Ref.to(tile) + (tile.eIsProxy() ? " does not exist" : SpriteTypes.describeId(tile)))
                .orElse("Under a covering block, the top shows as it is."));
    }

    @Override
    protected void createEditPolicies() {
        installEditPolicy(DropPolicy.ROLE, new DropPolicy() {
            @Override
            protected Outcome evaluateDrop(DropRequest drop) {
                MaterialEditor editor = material.editor();
                return drop.items(SubtypeFace.class).stream()
                        .flatMap(face -> face.tile().stream())
                        .findFirst()
                        .or(() -> editor.firstTile(drop.items(Ref.class)))
                        .<Outcome>map(tile -> new Accepted(
                                pictureBounds(), editor.session().command("Set Face", () -> model().set(tile))))
                        .orElse(new Rejected("Only a tile can be dropped on a face."));
            }
        });
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        Rectangle picture = pictureBounds();
        Optional<Tile> own = model().tile();
        Pixels art = SpritePainter.forPreview(material.editor().session().project())
                .tile(own.orElse(model().subtype().getTop()), 0);
        gc.drawChecker(picture);
        gc.drawArt(
                art,
                picture.getBottomLeft().translate(0, gc.scaled(-art.height())),
                own.isPresent() ? CanvasGraphics.OPAQUE : DIMMED_ALPHA);
        gc.drawCaption(
                own.map(tile -> Ref.to(tile).shortForm()).orElse("same as top"),
                new Rectangle(area().x, picture.bottom(), area().width, MaterialEditPart.CAPTION),
                own.isPresent() ? gc.palette().ink() : gc.palette().faintInk());
        if (isSelected()) {
            gc.drawSelection(picture);
        }
    }

    private Rectangle pictureBounds() {
        Rectangle area = area();
        int size = material.artSize();
        return new Rectangle(area.x + (area.width - size) / 2, area.y, size, size);
    }
}
