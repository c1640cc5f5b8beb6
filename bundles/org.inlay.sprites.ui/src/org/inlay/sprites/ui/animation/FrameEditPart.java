package org.inlay.sprites.ui.animation;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.inlay.core.Ref;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.FrameMarker;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Micros;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.DragAndDropTracker;

/** One frame in a lane. */
final class FrameEditPart extends BaseEditPart<Frame> {
    private static final int BADGE = 16;
    private static final int MARK = 7;

    private final AnimationEditPart animation;

    FrameEditPart(AnimationEditPart animation, Frame frame) {
        super(frame);
        this.animation = animation;
    }

    @Override
    public Rectangle area() {
        Lane lane = ((LaneEditPart) getParent()).model();
        return animation.layout().frame(lane, lane.frames().indexOf(model()));
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        return new DragAndDropTracker(this);
    }

    @Override
    protected void open() {
        animation.editor().replaceFrames();
    }

    @Override
    protected Optional<String> hoverText(Point at) {
        Sprite sprite = model().getSprite();
        return Optional.of(
                Ref.to(sprite).shortForm() + (sprite.eIsProxy() ? " does not exist" : SpriteTypes.describeId(sprite))
                        + "\n" + new Micros(Playback.duration(model()))
                        + FrameMarker.allOf(model()).stream()
                                .map(marker -> "\n" + marker.kind().label() + " " + marker.name())
                                .collect(Collectors.joining()));
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        Rectangle area = getFigure().getBounds();
        gc.drawChecker(area);
        animation.paintFrame(gc, model(), area, CanvasGraphics.OPAQUE);
        if (model().getDuration() != null) {
            Rectangle badge = new Rectangle(area.x, area.y, area.width, BADGE);
            gc.fill(badge, gc.palette().backdrop(), 200);
            gc.drawCaption(model().getDuration().toString(), badge, gc.palette().ink());
        }
        if (isSelected()) {
            gc.drawSelection(area);
        }
        paintMarks(gc, area);
    }

    /**
     * Draws a mark along the bottom for each marker that fits: a square for a box, a cross for a point, a flag for an
     * event.
     */
    private void paintMarks(CanvasGraphics gc, Rectangle area) {
        Rectangle mark = new Rectangle(area.x + 2, area.bottom() - MARK - 2, MARK, MARK);
        for (FrameMarker marker : FrameMarker.allOf(model()).stream()
                .limit(area.width / (MARK + 2))
                .toList()) {
            gc.fill(mark.getExpanded(1, 1), gc.palette().band(), CanvasGraphics.OPAQUE);
            List<Rectangle> strokes =
                    switch (marker.kind()) {
                        case BOX -> List.of(new Rectangle(0, 0, MARK, MARK));
                        case POINT -> List.of(new Rectangle(2, 0, 3, MARK), new Rectangle(0, 2, MARK, 3));
                        case EVENT -> List.of(new Rectangle(0, 0, 2, MARK), new Rectangle(0, 0, MARK, 4));
                    };
            strokes.forEach(stroke -> gc.fill(
                    stroke.getTranslated(mark.x, mark.y), MarkerColours.of(marker.name()), CanvasGraphics.OPAQUE));
            mark.translate(MARK + 2, 0);
        }
    }
}
