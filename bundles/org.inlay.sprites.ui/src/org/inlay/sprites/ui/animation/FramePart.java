package org.inlay.sprites.ui.animation;

import java.util.Optional;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.inlay.core.Ref;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Micros;
import org.inlay.ui.canvas.Brush;
import org.inlay.ui.canvas.CarryTracker;
import org.inlay.ui.canvas.Part;

/** One frame in a lane. */
final class FramePart extends Part<Frame> {
    private static final int BADGE = 16;

    private final AnimationPart animation;

    FramePart(AnimationPart animation, Frame frame) {
        super(frame);
        this.animation = animation;
    }

    @Override
    public Rectangle area() {
        Lane lane = ((LanePart) getParent()).model();
        return animation.layout().frame(lane, lane.frames().indexOf(model()));
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        return new CarryTracker(this);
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
                        + "\n" + new Micros(Playback.duration(model())));
    }

    @Override
    protected void paint(Brush brush) {
        Rectangle area = getFigure().getBounds();
        brush.checker(area);
        animation.paintFrame(brush, model(), area, Brush.OPAQUE);
        if (model().getDuration() != null) {
            Rectangle badge = new Rectangle(area.x, area.y, area.width, BADGE);
            brush.fill(badge, brush.palette().backdrop(), 200);
            brush.caption(
                    model().getDuration().toString(), badge, brush.palette().ink());
        }
        if (isSelected()) {
            brush.selection(area);
        }
    }
}
