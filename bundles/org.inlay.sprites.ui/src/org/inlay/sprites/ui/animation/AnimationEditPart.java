package org.inlay.sprites.ui.animation;

import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.EditPart;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.values.Size;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;

/** An animation on a canvas: the eight lanes of the phase that the editor shows. */
final class AnimationEditPart extends BaseEditPart<Animation> {
    private static final int MIN_SLOT_SIZE = 36;

    private final AnimationEditor editor;
    private SpritePainter painter;
    private LaneLayout layout;

    AnimationEditPart(AnimationEditor editor, Animation animation) {
        super(animation);
        this.editor = editor;
    }

    /** The size of a phase's largest frame, unscaled. */
    static Size largestFrame(SpritePainter painter, Optional<Phase> phase) {
        return phase.stream()
                .flatMap(shown -> shown.getRows().stream())
                .flatMap(row -> row.getFrames().stream())
                .map(frame -> painter.sprite(frame.getSprite()))
                .map(pixels -> new Size(pixels.width(), pixels.height()))
                .reduce(
                        new Size(1, 1),
                        (one, other) ->
                                new Size(Math.max(one.width(), other.width()), Math.max(one.height(), other.height())));
    }

    AnimationEditor editor() {
        return editor;
    }

    SpritePainter painter() {
        return painter;
    }

    LaneLayout layout() {
        return layout;
    }

    /** Repaints the lanes whose frame has changed, and returns whether any visible lane is animating. */
    boolean tick() {
        return childParts().stream()
                        .filter(lane -> ((LaneEditPart) lane).tick())
                        .count()
                > 0;
    }

    /** Draws a frame's sprite at the bottom centre of a slot. */
    void paintFrame(CanvasGraphics gc, Frame frame, Rectangle slot, int alpha) {
        paintArt(gc, painter.sprite(frame.getSprite()), slot, alpha);
    }

    static void paintArt(CanvasGraphics gc, Pixels art, Rectangle slot, int alpha) {
        gc.drawArt(
                art,
                slot.getBottomLeft().translate((slot.width - gc.scaled(art.width())) / 2, gc.scaled(-art.height())),
                alpha);
    }

    @Override
    public Object propertySubject() {
        return editor.phase().<Object>map(phase -> phase).orElse(model());
    }

    @Override
    public Rectangle area() {
        int right = childModels().stream()
                .mapToInt(lane -> layout.frame(lane, lane.frames().size() + 2).x)
                .max()
                .orElse(0);
        return new Rectangle(0, 0, right + LaneLayout.GAP, Lane.ORDER.size() * layout.laneHeight());
    }

    @Override
    protected void refreshVisuals() {
        painter = SpritePainter.forPreview(editor.session().project());
        Size largest = largestFrame(painter, editor.phase());

        layout = new LaneLayout(new Size(
                Math.max(MIN_SLOT_SIZE, viewer().scaled(largest.width())),
                Math.max(MIN_SLOT_SIZE, viewer().scaled(largest.height()))));
        super.refreshVisuals();
    }

    @Override
    protected List<Lane> childModels() {
        return editor.phase().stream()
                .flatMap(phase -> Lane.ORDER.stream().map(facing -> new Lane(phase, facing)))
                .toList();
    }

    @Override
    protected EditPart createChild(Object lane) {
        return new LaneEditPart(this, (Lane) lane);
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        gc.fill(gc.clip(), gc.palette().backdrop(), CanvasGraphics.OPAQUE);
    }
}
