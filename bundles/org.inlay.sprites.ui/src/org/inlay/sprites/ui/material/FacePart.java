package org.inlay.sprites.ui.material;

import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Painter;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Tile;
import org.inlay.ui.canvas.Brush;
import org.inlay.ui.canvas.Carry;
import org.inlay.ui.canvas.CarryTracker;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.canvas.Part;

/** One face of a subtype: its tile's picture and name. A tile or another face can be dropped on it. */
final class FacePart extends Part<Face> {
    private static final int DIMMED = 80;

    private final MaterialPart material;

    FacePart(MaterialPart material, Face face) {
        super(face);
        this.material = material;
    }

    @Override
    public Rectangle area() {
        return material.cell(model());
    }

    @Override
    public Object subject() {
        return model().subtype();
    }

    @Override
    public List<?> targets() {
        return List.of(model().tile().orElse(model().subtype().getTop()));
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        return new CarryTracker(this);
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
            protected Outcome consider(Carry carry) {
                MaterialEditor editor = material.editor();
                return carry.load(Face.class).stream()
                        .flatMap(face -> face.tile().stream())
                        .findFirst()
                        .or(() -> editor.firstTile(carry.load(Ref.class)))
                        .<Outcome>map(tile ->
                                new Accepted(picture(), editor.session().command("Set Face", () -> model().set(tile))))
                        .orElse(new Rejected("Only a tile can be dropped on a face."));
            }
        });
    }

    @Override
    protected void paint(Brush brush) {
        Rectangle picture = picture();
        Optional<Tile> own = model().tile();
        Pixels art = new Painter(material.editor().session().project())
                .tile(own.orElse(model().subtype().getTop()), 0);
        brush.checker(picture);
        brush.art(
                art,
                picture.getBottomLeft().translate(0, -art.height() * brush.zoom()),
                own.isPresent() ? Brush.OPAQUE : DIMMED);
        brush.caption(
                own.map(tile -> Ref.to(tile).shortForm()).orElse("same as top"),
                new Rectangle(area().x, picture.bottom(), area().width, MaterialPart.CAPTION),
                own.isPresent() ? brush.palette().ink() : brush.palette().faintInk());
        if (isSelected()) {
            brush.selection(picture);
        }
    }

    private Rectangle picture() {
        Rectangle area = area();
        int size = material.artSize();
        return new Rectangle(area.x + (area.width - size) / 2, area.y, size, size);
    }
}
