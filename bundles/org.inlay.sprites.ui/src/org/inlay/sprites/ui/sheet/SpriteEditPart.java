package org.inlay.sprites.ui.sheet;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.draw2d.ColorConstants;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.collision.CollisionOutlines;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.ObjectOutlines;
import org.inlay.sprites.values.Pivot;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.ClickTracker;
import org.inlay.ui.canvas.MarqueeTracker;
import org.inlay.ui.widgets.ThemePalette;

/** One sprite on a sheet's canvas: a box on the image, or its own picture with a caption. */
final class SpriteEditPart extends BaseEditPart<Sprite> {
    private static final int BOX_ALPHA = 130;

    private final SheetEditPart sheet;

    SpriteEditPart(SheetEditPart sheet, Sprite sprite) {
        super(sprite);
        this.sheet = sheet;
    }

    /** Describes a sprite's id and users in two lines. */
    static String describe(Project project, Sprite sprite) {
        List<Ref> users = project.index().usagesOf(Ref.to(sprite)).stream()
                .map(Usage::user)
                .distinct()
                .toList();
        return Ref.to(sprite).name() + SpriteTypes.describeId(sprite) + "\n"
                + (users.isEmpty() ? "Not used" : "Used by " + Wording.shortList(users, 2));
    }

    @Override
    public Rectangle area() {
        return sheet.layout().areaOf(model());
    }

    @Override
    protected Optional<String> hoverText(Point at) {
        return Optional.of(describe(sheet.project(), model()));
    }

    @Override
    protected void open() {
        if (sheet.owner().pixelTool().isEmpty() && sheet.owner().drawingTool().isEmpty()) {
            sheet.owner().open(model());
        }
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        return sheet.owner().drawingTool().orElseGet(this::spriteTracker);
    }

    private DragTracker spriteTracker() {
        return sheet.owner()
                .pixelTool()
                .<DragTracker>map(tool -> new ClickTracker(at -> {
                    if (artBounds().contains(at)) {
                        tool.accept(model(), new Pivot((int) ((at.x - artBounds().x) / viewer().zoom()), (int)
                                ((at.y - artBounds().y) / viewer().zoom())));
                    }
                }))
                .orElseGet(() -> new MarqueeTracker(this) {
                    @Override
                    protected List<?> modelsInRange(Object from, Object to) {
                        return between(sheet.sprites(), from, to);
                    }
                });
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        Rectangle art = artBounds();
        ThemePalette palette = gc.palette();
        if (sheet.layout().image().isEmpty()) {
            gc.drawChecker(art);
            gc.drawArt(
                    SpritePainter.forPreview(sheet.project()).sprite(model()),
                    art.getLocation(),
                    CanvasGraphics.OPAQUE);
            String caption = Objects.requireNonNullElse(model().getName(), Integer.toString(model().getNumber()));
            gc.drawCaption(
                    caption,
                    new Rectangle(area().x, art.bottom(), area().width, SheetLayout.CAPTION),
                    model().getName() == null ? palette.faintInk() : palette.ink());
        }
        if (sheet.owner().showsCollision() && !model().getCollision().isEmpty()) {
            CollisionOutlines.ofSprite(new MapArt(sheet.project()), model()).stream()
                    .flatMap(outline -> ObjectOutlines.corners(outline).stream())
                    .forEach(corners -> CollisionTool.paintOutline(gc, corners, art.getLocation(), ColorConstants.red));
        }
        gc.drawOutline(art, palette.faintInk(), 1, gc.zoom() <= 1 ? BOX_ALPHA / 2 : BOX_ALPHA);
        if (isSelected()) {
            gc.drawSelection(art);
        }
        if (isSelected() || model().isSetPivot() || sheet.owner().pixelTool().isPresent()) {

            Sheets.pivotOf(model())
                    .ifPresent(pivot -> gc.drawCross(
                            art.getLocation().translate(gc.scaled(pivot.x() + 0.5), gc.scaled(pivot.y() + 0.5)),
                            model().isSetPivot() ? palette.alert() : palette.accent()));
        }
    }

    private Rectangle artBounds() {
        return sheet.layout().sprites().get(model());
    }
}
