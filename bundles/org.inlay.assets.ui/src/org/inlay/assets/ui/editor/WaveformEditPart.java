package org.inlay.assets.ui.editor;

import java.util.OptionalInt;
import java.util.function.Supplier;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Rectangle;
import org.inlay.assets.sound.DecodedSound;
import org.inlay.assets.values.Decimal;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.TickSpacing;

/** Draws a waveform for each channel above a scale of seconds. Its width is that of the canvas times the zoom. */
final class WaveformEditPart extends AssetSourceEditPart<DecodedSound> {
    private static final int SCALE_HEIGHT = 22;
    private static final int LABEL_WIDTH = 90;

    private final Supplier<OptionalInt> position;

    WaveformEditPart(AssetEditorMode mode, Supplier<DecodedSound> samples, Supplier<OptionalInt> position) {
        super(mode, samples);
        this.position = position;
    }

    @Override
    Dimension sizeOf(DecodedSound samples) {
        return new Dimension(width() + 2 * MARGIN, 0);
    }

    @Override
    void paint(CanvasGraphics gc, DecodedSound samples) {
        int channels = samples.format().channels();
        int pitch = Math.max(2, (viewer().visibleArea().height - SCALE_HEIGHT - MARGIN) / channels);
        for (int channel = 0; channel < channels; channel++) {
            Rectangle lane = new Rectangle(MARGIN, MARGIN + channel * pitch, width(), pitch - 4);
            gc.fill(lane, gc.palette().band(), CanvasGraphics.OPAQUE);
            Rectangle due = gc.clip().intersect(lane);
            for (int x = due.x; x < due.right() && samples.frames() > 0; x++) {
                // Up to the next column's first frame, so that the columns join.
                DecodedSound.Peaks peaks = samples.peaks(
                        channel, frameAt(x, samples), Math.min(samples.frames(), frameAt(x + 1, samples) + 1));
                int top = lane.y + (int) ((1 - peaks.high()) * lane.height / 2);
                gc.fill(
                        new Rectangle(x, top, 1, 1 + (int) ((peaks.high() - peaks.low()) * lane.height / 2)),
                        gc.palette().accent(),
                        CanvasGraphics.OPAQUE);
            }
        }
        paintScale(gc, samples.format().seconds(), MARGIN + channels * pitch);
        position.get()
                .ifPresent(frame -> gc.fill(
                        new Rectangle(
                                MARGIN + (int) ((long) frame * width() / samples.frames()),
                                MARGIN,
                                2,
                                channels * pitch),
                        gc.palette().alert(),
                        CanvasGraphics.OPAQUE));
    }

    @Override
    protected double smallestZoom() {
        return 1;
    }

    private void paintScale(CanvasGraphics gc, double seconds, int top) {
        double step = TickSpacing.step(seconds * LABEL_WIDTH / width());
        for (int tick = 0; tick * step < seconds; tick++) {
            int x = MARGIN + (int) (tick * step / seconds * width());
            gc.fill(new Rectangle(x, top, 1, SCALE_HEIGHT / 2), gc.palette().line(), CanvasGraphics.OPAQUE);
            gc.drawText(
                    Decimal.rounded(tick * step, 6) + " s",
                    new Rectangle(x + 4, top, 0, SCALE_HEIGHT - 4),
                    gc.palette().faintInk());
        }
    }

    private int frameAt(int x, DecodedSound samples) {
        return (int) ((long) (x - MARGIN) * samples.frames() / width());
    }

    private int width() {
        return viewer().scaled(Math.max(1, viewer().visibleArea().width - 2 * MARGIN));
    }
}
