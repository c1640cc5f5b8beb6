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
import org.inlay.ui.canvas.Brush;
import org.inlay.ui.canvas.Click;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.canvas.Part;
import org.inlay.ui.widgets.Clock;
import org.inlay.ui.widgets.Palette;

/**
 * One facing's lane: a live preview, then its frames. A lane with no frames shows, dimmed, the frames that the game
 * falls back to.
 */
final class LanePart extends Part<Lane> {
    private static final int DIMMED = 70;
    private static final int GHOST = 90;
    private static final int EARLIER_TINT = 0xE5484D;
    private static final int LATER_TINT = 0x2F9BFF;
    private static final int INDENT = 12;
    private static final int LINE = 18;

    private final AnimationPart animation;
    private Optional<Frame> painted = Optional.empty();

    LanePart(AnimationPart animation, Lane lane) {
        super(lane);
        this.animation = animation;
    }

    @Override
    public Rectangle area() {
        int height = layout().laneHeight();
        return new Rectangle(
                0, model().position() * height, Math.max(animation.area().width, viewer().sight().width), height);
    }

    @Override
    public Point anchor() {
        return layout().frame(model(), 0).getLocation();
    }

    @Override
    public Object subject() {
        return model().phase();
    }

    @Override
    protected List<Frame> childModels() {
        return model().frames();
    }

    @Override
    protected EditPart createChild(Object frame) {
        return new FramePart(animation, (Frame) frame);
    }

    @Override
    protected void createEditPolicies() {
        installEditPolicy(DropPolicy.ROLE, new LanePolicy(animation, model()));
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        boolean onAddSlot = request instanceof SelectionRequest press
                && press.getLastButtonPressed() == 1
                && addSlot().contains(viewer().toCanvas(press.getLocation()));
        return onAddSlot ? new Click(at -> animation.editor().addFramesTo(model())) : super.getDragTracker(request);
    }

    @Override
    protected Optional<String> hoverText(Point at) {
        if (addSlot().contains(at)) {
            return Optional.of("Add frames to " + model().facing());
        }
        return borrowed()
                .map(row -> model().facing()
                        + (isOwnMirror() ? " shows the frames of " : " has no frames, so the game shows those of ")
                        + row.getFacing()
                        + (isMirrored() ? ", mirrored." : "."));
    }

    boolean tick() {
        if (!painted.equals(current())) {
            painted = current();
            getFigure().repaint();
        }
        return moves() && area().intersects(viewer().sight());
    }

    @Override
    protected void paint(Brush brush) {
        Palette palette = brush.palette();
        Rectangle area = area();
        brush.fill(
                area, model().frames().isEmpty() && !isOwnMirror() ? palette.backdrop() : palette.band(), Brush.OPAQUE);
        if (isSelected()) {
            brush.fill(area, palette.accent(), 36);
        }
        brush.fill(new Rectangle(area.x, area.bottom() - 1, area.width, 1), palette.line(), GHOST);
        paintLabel(brush, area);
        painted = current();
        paintPreview(brush);
        borrowed().ifPresent(row -> {
            for (int i = 0; i < row.getFrames().size(); i++) {
                AnimationPart.paintArt(
                        brush,
                        art(row.getFrames().get(i)),
                        layout().frame(model(), i + 1),
                        isOwnMirror() ? 2 * DIMMED : DIMMED);
            }
        });
        Rectangle slot = addSlot();
        brush.outline(slot, palette.line(), 1, 150);
        brush.cross(slot.getCenter(), palette.faintInk());
        painted.filter(frame -> model().frames().size() > 1).ifPresent(frame -> {
            Rectangle shown = layout().frame(model(), model().frames().indexOf(frame));
            brush.fill(new Rectangle(shown.x, shown.bottom() + 1, shown.width, 2), palette.accent(), Brush.OPAQUE);
        });
        if (moves()) {
            Clock.wake();
        }
    }

    private void paintLabel(Brush brush, Rectangle area) {
        int count = model().frames().size();
        String note = count > 0
                ? Wording.count(count, "frame")
                : isOwnMirror()
                        ? "mirrors " + shownRow().orElseThrow().getFacing()
                        : answering()
                                .map(row -> "falls back to " + row.getFacing())
                                .orElse("needs a frame");
        Rectangle line = new Rectangle(INDENT, area.getCenter().y - LINE, LaneLayout.LABEL - INDENT, LINE);
        Palette palette = brush.palette();
        brush.text(
                model().facing().getLiteral(), line, count > 0 || isOwnMirror() ? palette.ink() : palette.faintInk());
        brush.text(note, line.getTranslated(0, LINE), shownRow().isEmpty() ? palette.alert() : palette.faintInk());
    }

    private void paintPreview(Brush brush) {
        Rectangle slot = layout().preview(model());
        brush.checker(slot);
        painted.ifPresent(frame -> {
            List<Frame> frames = shownRow().orElseThrow().getFrames();
            AnimationPart.paintArt(
                    brush, art(frame), slot, borrowed().isPresent() && !isOwnMirror() ? 2 * DIMMED : Brush.OPAQUE);
            if (animation.editor().showsOnionSkin() && frames.size() > 1) {
                int index = frames.indexOf(frame);
                paintGhost(brush, frames.get(Math.floorMod(index - 1, frames.size())), frame, EARLIER_TINT);
                paintGhost(brush, frames.get((index + 1) % frames.size()), frame, LATER_TINT);
            }
        });
    }

    /** Tints the pixels in which a neighbouring frame differs, so that onion skin works on opaque tiles too. */
    private void paintGhost(Brush brush, Frame neighbour, Frame current, int tint) {
        Pixels ghost = art(neighbour);
        Pixels shown = art(current);
        boolean alike = ghost.width() == shown.width() && ghost.height() == shown.height();
        Pixels marks = Pixels.of(
                ghost.width(),
                ghost.height(),
                (x, y) -> alike && ghost.argb(x, y) == shown.argb(x, y) ? 0 : ghost.alpha(x, y) << 24 | tint);
        AnimationPart.paintArt(brush, marks, layout().preview(model()), GHOST);
    }

    private Rectangle addSlot() {
        return layout().frame(model(), model().frames().size());
    }

    private Pixels art(Frame frame) {
        return animation.painter().frame(frame, isMirrored());
    }

    private Optional<Row> answering() {
        return animation.painter().playback().answeringRow(model().phase(), model().facing());
    }

    private boolean isMirrored() {
        return answering().filter(Playback::isMirror).isPresent();
    }

    private boolean isOwnMirror() {
        return isMirrored() && answering().orElseThrow().getFacing() == model().facing();
    }

    private Optional<Row> shownRow() {
        return answering().flatMap(Playback::source);
    }

    private Optional<Row> borrowed() {
        return shownRow().filter(row -> row.getFacing() != model().facing());
    }

    private Optional<Frame> current() {
        return shownRow()
                .map(row -> animation
                        .painter()
                        .playback()
                        .frameAt(row, animation.editor().playhead().micros()));
    }

    private boolean moves() {
        return animation.editor().playhead().isPlaying()
                && shownRow().filter(row -> row.getFrames().size() > 1).isPresent();
    }

    private LaneLayout layout() {
        return animation.layout();
    }
}
