package org.inlay.sprites.ui.animation;

import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.requests.SelectionRequest;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Row;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.ClickTracker;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.ThemePalette;

/**
 * One facing's lane: a live preview, then its frames. A lane with no frames shows, dimmed, the frames that the game
 * falls back to.
 */
final class LaneEditPart extends BaseEditPart<Lane> {
    static final int EARLIER_TINT = 0xE5484D;
    static final int LATER_TINT = 0x2F9BFF;

    private static final int DIMMED_ALPHA = 70;
    private static final int ONION_SKIN_ALPHA = 90;

    private static final int INDENT = 12;
    private static final int LINE = 18;

    private final AnimationEditPart animation;
    private Optional<DrawnFrame> painted = Optional.empty();

    LaneEditPart(AnimationEditPart animation, Lane lane) {
        super(lane);
        this.animation = animation;
    }

    @Override
    public Rectangle area() {
        int height = layout().laneHeight();
        return new Rectangle(
                0, model().position() * height, Math.max(animation.area().width, viewer().visibleArea().width), height);
    }

    @Override
    public Point navigationPoint() {
        return layout().frame(model(), 0).getLocation();
    }

    @Override
    public Object propertySubject() {
        return model().phase();
    }

    @Override
    protected List<Frame> childModels() {
        return model().frames();
    }

    @Override
    protected EditPart createChild(Object frame) {
        return new FrameEditPart(animation, (Frame) frame);
    }

    @Override
    protected void createEditPolicies() {
        installEditPolicy(DropPolicy.ROLE, new LaneDropPolicy(animation, model()));
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        if (isOwnMirror() && request instanceof SelectionRequest click && click.getLastButtonPressed() == 1) {
            List<Frame> frames = shownRow().orElseThrow().getFrames();
            for (int i = 0; i < frames.size(); i++) {
                Frame frame = frames.get(i);
                if (layout().frame(model(), i + 1).contains(viewer().toCanvas(click.getLocation()))) {
                    return new ClickTracker(at -> animation.editor().showMirrored(model(), frame));
                }
            }
        }
        boolean onAddSlot = request instanceof SelectionRequest press
                && press.getLastButtonPressed() == 1
                && addSlotBounds().contains(viewer().toCanvas(press.getLocation()));
        return onAddSlot
                ? new ClickTracker(at -> animation.editor().addFramesTo(model()))
                : super.getDragTracker(request);
    }

    @Override
    protected Optional<String> hoverText(Point at) {
        if (addSlotBounds().contains(at)) {
            return Optional.of("Add frames to " + model().facing());
        }
        return otherFacingRow()
                .map(row -> model().facing()
                        + (isOwnMirror() ? " shows the frames of " : " has no frames, so the game shows those of ")
                        + row.getFacing()
                        + (isMirrored() ? ", mirrored." : "."));
    }

    boolean tick() {
        if (!painted.equals(currentFrame())) {
            painted = currentFrame();
            getFigure().repaint();
        }
        return isAnimating() && area().intersects(viewer().visibleArea());
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        ThemePalette palette = gc.palette();
        Rectangle area = area();
        gc.fill(
                area,
                model().frames().isEmpty() && !isOwnMirror() ? palette.backdrop() : palette.band(),
                CanvasGraphics.OPAQUE);
        if (isSelected()) {
            gc.fill(area, palette.accent(), 36);
        }
        gc.fill(new Rectangle(area.x, area.bottom() - 1, area.width, 1), palette.line(), ONION_SKIN_ALPHA);
        paintLabel(gc, area);
        painted = currentFrame();
        paintPreview(gc);
        otherFacingRow().ifPresent(row -> {
            for (int i = 0; i < row.getFrames().size(); i++) {
                AnimationEditPart.paintArt(
                        gc,
                        art(row.getFrames().get(i)),
                        layout().frame(model(), i + 1),
                        isOwnMirror() ? 2 * DIMMED_ALPHA : DIMMED_ALPHA);
            }
        });
        Rectangle slot = addSlotBounds();
        gc.drawOutline(slot, palette.line(), 1, 150);
        gc.drawCross(slot.getCenter(), palette.faintInk());
        painted.map(DrawnFrame::frame)
                .filter(frame -> model().frames().size() > 1 && model().frames().contains(frame))
                .ifPresent(frame -> {
                    Rectangle shown = layout().frame(model(), model().frames().indexOf(frame));
                    gc.fill(
                            new Rectangle(shown.x, shown.bottom() + 1, shown.width, 2),
                            palette.accent(),
                            CanvasGraphics.OPAQUE);
                });
        if (isAnimating()) {
            AnimationClock.wake();
        }
    }

    private void paintLabel(CanvasGraphics gc, Rectangle area) {
        int count = model().frames().size();
        String note = count > 0
                ? Wording.count(count, "frame")
                : isOwnMirror()
                        ? "mirrors " + shownRow().orElseThrow().getFacing()
                        : rowOrFallback()
                                .map(row -> "falls back to " + row.getFacing())
                                .orElse("needs a frame");
        Rectangle line = new Rectangle(INDENT, area.getCenter().y - LINE, LaneLayout.LABEL - INDENT, LINE);
        ThemePalette palette = gc.palette();
        gc.drawText(
                model().facing().getLiteral(), line, count > 0 || isOwnMirror() ? palette.ink() : palette.faintInk());
        gc.drawText(note, line.getTranslated(0, LINE), shownRow().isEmpty() ? palette.alert() : palette.faintInk());
    }

    private void paintPreview(CanvasGraphics gc) {
        Rectangle slot = layout().preview(model());
        gc.drawChecker(slot);
        painted.ifPresent(frame -> {
            AnimationEditPart.paintArt(
                    gc,
                    frame.art(),
                    slot,
                    otherFacingRow().isPresent() && !isOwnMirror() ? 2 * DIMMED_ALPHA : CanvasGraphics.OPAQUE);
            if (animation.editor().showsOnionSkin()) {
                frame.neighbour(-1).ifPresent(earlier -> paintOnionSkin(gc, earlier.art(), frame.art(), EARLIER_TINT));
                frame.neighbour(1).ifPresent(later -> paintOnionSkin(gc, later.art(), frame.art(), LATER_TINT));
            }
        });
    }

    /** Tints the pixels in which a neighbouring frame differs, so that onion skin works on opaque tiles too. */
    private void paintOnionSkin(CanvasGraphics gc, Pixels ghost, Pixels shown, int tint) {
        boolean alike = ghost.width() == shown.width() && ghost.height() == shown.height();
        Pixels marks = Pixels.of(
                ghost.width(),
                ghost.height(),
                (x, y) -> alike && ghost.argb(x, y) == shown.argb(x, y) ? 0 : ghost.alpha(x, y) << 24 | tint);
        AnimationEditPart.paintArt(gc, marks, layout().preview(model()), ONION_SKIN_ALPHA);
    }

    private Rectangle addSlotBounds() {
        return layout().frame(model(), model().frames().size());
    }

    private Pixels art(Frame frame) {
        return animation.painter().frame(frame, isMirrored());
    }

    private Optional<Row> rowOrFallback() {
        return animation.painter().playback().rowOrFallback(model().phase(), model().facing());
    }

    private boolean isMirrored() {
        return rowOrFallback().filter(Playback::isMirror).isPresent();
    }

    private boolean isOwnMirror() {
        return isMirrored() && rowOrFallback().orElseThrow().getFacing() == model().facing();
    }

    private Optional<Row> shownRow() {
        return rowOrFallback().flatMap(Playback::sourceRow);
    }

    private Optional<Row> otherFacingRow() {
        return shownRow().filter(row -> row.getFacing() != model().facing());
    }

    private Optional<DrawnFrame> currentFrame() {
        Playback playback = animation.painter().playback();
        return playback.timeline(model().phase(), model().facing())
                .map(timeline -> timeline.at(animation.editor().playhead().microsIn(playback, model().phase())))
                .map(shown -> new DrawnFrame(animation.painter(), shown.frame(), shown.isMirrored()));
    }

    private boolean isAnimating() {
        return animation.editor().playhead().isPlaying()
                && shownRow()
                        .filter(row -> row.getFrames().size() > 1
                                || Playback.next(model().phase()).isPresent())
                        .isPresent();
    }

    private LaneLayout layout() {
        return animation.layout();
    }
}
