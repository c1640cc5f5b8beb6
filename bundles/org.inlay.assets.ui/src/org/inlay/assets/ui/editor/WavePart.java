package org.inlay.assets.ui.editor;

import java.util.OptionalInt;
import java.util.function.Supplier;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Rectangle;
import org.inlay.assets.sound.Recording;
import org.inlay.assets.values.Decimal;
import org.inlay.ui.canvas.Brush;
import org.inlay.ui.canvas.Ticks;

/** Draws a waveform for each channel above a scale of seconds. Its width is that of the canvas times the zoom. */
final class WavePart extends SourcePart<Recording> {
    private static final int SCALE = 22;
    private static final int LABEL_ROOM = 90;

    private final Supplier<OptionalInt> position;

    WavePart(Mode mode, Supplier<Recording> samples, Supplier<OptionalInt> position) {
        super(mode, samples);
        this.position = position;
    }

    @Override
    Dimension sizeOf(Recording samples) {
        return new Dimension(width() + 2 * MARGIN, 0);
    }

    @Override
    void paint(Brush brush, Recording samples) {
        int channels = samples.format().channels();
        int pitch = Math.max(2, (viewer().sight().height - SCALE - MARGIN) / channels);
        for (int channel = 0; channel < channels; channel++) {
            Rectangle lane = new Rectangle(MARGIN, MARGIN + channel * pitch, width(), pitch - 4);
            brush.fill(lane, brush.palette().band(), Brush.OPAQUE);
            Rectangle due = brush.clip().intersect(lane);
            for (int x = due.x; x < due.right() && samples.frames() > 0; x++) {
                // Up to the next column's first frame, so that the columns join.
                Recording.Span span = samples.span(
                        channel, frameAt(x, samples), Math.min(samples.frames(), frameAt(x + 1, samples) + 1));
                int top = lane.y + (int) ((1 - span.high()) * lane.height / 2);
                brush.fill(
                        new Rectangle(x, top, 1, 1 + (int) ((span.high() - span.low()) * lane.height / 2)),
                        brush.palette().accent(),
                        Brush.OPAQUE);
            }
        }
        paintScale(brush, samples.format().seconds(), MARGIN + channels * pitch);
        position.get()
                .ifPresent(frame -> brush.fill(
                        new Rectangle(
                                MARGIN + (int) ((long) frame * width() / samples.frames()),
                                MARGIN,
                                2,
                                channels * pitch),
                        brush.palette().alert(),
                        Brush.OPAQUE));
    }

    private void paintScale(Brush brush, double seconds, int top) {
        double step = Ticks.step(seconds * LABEL_ROOM / width());
        for (int tick = 0; tick * step < seconds; tick++) {
            int x = MARGIN + (int) (tick * step / seconds * width());
            brush.fill(new Rectangle(x, top, 1, SCALE / 2), brush.palette().line(), Brush.OPAQUE);
            brush.text(
                    Decimal.rounded(tick * step, 6) + " s",
                    new Rectangle(x + 4, top, 0, SCALE - 4),
                    brush.palette().faintInk());
        }
    }

    private int frameAt(int x, Recording samples) {
        return (int) ((long) (x - MARGIN) * samples.frames() / width());
    }

    private int width() {
        return Math.max(1, viewer().sight().width - 2 * MARGIN) * viewer().zoom();
    }
}
