package org.inlay.bake.ui;

import java.util.Collections;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Listener;
import org.inlay.bake.loop.LoopSeam;
import org.inlay.bake.loop.SampledClip;
import org.inlay.ui.widgets.ThemePalette;

/**
 * Plots how far the problem mesh moves into each frame: a bar for the clean loop, and a mark where the raw loop
 * differs. A click goes to a frame.
 */
final class StepPlot extends Canvas {
    private static final int MARGIN = 8;

    private Optional<LoopSeam> seam = Optional.empty();
    private String caption = "";
    private int frame;

    StepPlot(Composite parent, IntConsumer chosen) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        addPaintListener(event -> paint(event.gc));
        Listener scrub = event -> seam.filter(shown -> event.button == 1 || (event.stateMask & SWT.BUTTON1) != 0)
                .map(shown -> shown.steps().size())
                .ifPresent(count -> chosen.accept(Math.max(
                        0, Math.min(count - 1, (event.x - MARGIN) * count / Math.max(1, getSize().x - 2 * MARGIN)))));
        addListener(SWT.MouseDown, scrub);
        addListener(SWT.MouseMove, scrub);
    }

    void show(Optional<SampledClip> sampledClip, int current) {
        seam = sampledClip.flatMap(SampledClip::seam);
        caption = sampledClip.isEmpty()
                ? ""
                : seam.map(found -> String.format(
                                Locale.ROOT,
                                "Motion per frame: %s%nAt the seam %.2g, raw %.2g",
                                found.mesh(),
                                found.blendedSeamStep(),
                                found.rawSeamStep()))
                        .orElse("It plays once, so it has no seam");
        frame = current;
        redraw();
    }

    private void paint(GC gc) {
        ThemePalette palette = ThemePalette.of(this);
        Rectangle area = getClientArea();
        gc.setBackground(palette.backdrop());
        gc.fillRectangle(area);
        gc.setForeground(palette.ink());
        gc.drawText(caption, MARGIN, MARGIN / 2, true);
        int top = gc.textExtent(caption).y + MARGIN;
        seam.ifPresent(shown -> drawBars(
                gc, shown, new Rectangle(MARGIN, top, area.width - 2 * MARGIN, area.height - top - MARGIN), palette));
    }

    private void drawBars(GC gc, LoopSeam shown, Rectangle box, ThemePalette palette) {
        int count = shown.steps().size();
        double scale = box.height
                / Math.max(
                        Double.MIN_NORMAL, Math.max(Collections.max(shown.steps()), Collections.max(shown.rawSteps())));
        for (int step = 0; step < count; step++) {
            int left = box.x + step * box.width / count;
            int width = Math.max(1, box.x + (step + 1) * box.width / count - left - 2);
            int height = (int) Math.max(1, shown.steps().get(step) * scale);
            gc.setBackground(step == frame ? palette.ink() : step == shown.frame() ? palette.accent() : palette.line());
            gc.fillRectangle(left, box.y + box.height - height, width, height);
            if (!shown.rawSteps().get(step).equals(shown.steps().get(step))) {
                gc.setBackground(palette.alert());
                gc.fillRectangle(
                        left, box.y + box.height - (int) (shown.rawSteps().get(step) * scale) - 1, width, 3);
            }
        }
    }
}
