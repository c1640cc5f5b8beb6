package org.inlay.sprites.ui.animation;

import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.EditPart;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Painter;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Phase;
import org.inlay.sprites.values.Size;
import org.inlay.ui.canvas.Brush;
import org.inlay.ui.canvas.Part;

/** An animation on a canvas: the eight lanes of the phase that the editor shows. */
final class AnimationPart extends Part<Animation> {
    private static final int LEAST_SLOT = 36;

    private final AnimationEditor editor;
    private Painter painter;
    private LaneLayout layout;

    AnimationPart(AnimationEditor editor, Animation animation) {
        super(animation);
        this.editor = editor;
    }

    /** The size of a phase's largest frame, unscaled. */
    static Size largestFrame(Painter painter, Optional<Phase> phase) {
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

    Painter painter() {
        return painter;
    }

    LaneLayout layout() {
        return layout;
    }

    /** Repaints the lanes whose frame has changed, and returns whether any visible lane is animating. */
    boolean tick() {
        return childParts().stream().filter(lane -> ((LanePart) lane).tick()).count() > 0;
    }

    /** Draws a frame's sprite at the bottom centre of a slot. */
    void paintFrame(Brush brush, Frame frame, Rectangle slot, int alpha) {
        paintArt(brush, painter.sprite(frame.getSprite()), slot, alpha);
    }

    static void paintArt(Brush brush, Pixels art, Rectangle slot, int alpha) {
        brush.art(
                art,
                slot.getBottomLeft()
                        .translate((slot.width - art.width() * brush.zoom()) / 2, -art.height() * brush.zoom()),
                alpha);
    }

    @Override
    public Object subject() {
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
        painter = new Painter(editor.session().project());
        Size largest = largestFrame(painter, editor.phase());
        int zoom = viewer().zoom();
        layout = new LaneLayout(
                new Size(Math.max(LEAST_SLOT, largest.width() * zoom), Math.max(LEAST_SLOT, largest.height() * zoom)));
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
        return new LanePart(this, (Lane) lane);
    }

    @Override
    protected void paint(Brush brush) {
        brush.fill(brush.clip(), brush.palette().backdrop(), Brush.OPAQUE);
    }
}
