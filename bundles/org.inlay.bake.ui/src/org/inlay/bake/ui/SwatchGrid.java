package org.inlay.bake.ui;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.inlay.sprites.values.Colour;
import org.inlay.ui.widgets.ThemePalette;

/** Shows the colours of a palette as squares, which are as large as its fixed height allows. */
final class SwatchGrid extends Canvas {
    static final int HEIGHT = 48;
    private static final int LARGEST_SIDE = 24;

    private List<Colour> colours = List.of();
    private int selected = -1;

    /** @param opened receives the index of a swatch that is double-clicked */
    SwatchGrid(Composite parent, IntConsumer opened) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        addPaintListener(event -> paint(event.gc));
        addListener(
                SWT.MouseDown,
                event -> indexAt(event).ifPresent(index -> {
                    selected = index;
                    redraw();
                }));
        addListener(SWT.MouseDoubleClick, event -> indexAt(event).ifPresent(opened));
        addListener(
                SWT.MouseMove,
                event -> setToolTipText(indexAt(event).stream()
                        .mapToObj(index -> colours.get(index) + ". Double-click to change it.")
                        .findFirst()
                        .orElse(null)));
    }

    void show(List<Colour> shown) {
        selected = shown.size() > colours.size() ? shown.size() - 1 : Math.min(selected, shown.size() - 1);
        colours = shown;
        redraw();
    }

    /** Returns the index of the selected swatch. One is selected unless there is none. */
    OptionalInt selection() {
        return selected < 0 ? OptionalInt.empty() : OptionalInt.of(selected);
    }

    private OptionalInt indexAt(Event event) {
        return IntStream.range(0, colours.size())
                .filter(index -> boundsOf(index).contains(event.x, event.y))
                .findFirst();
    }

    private Rectangle boundsOf(int index) {
        int width = Math.max(LARGEST_SIDE, getSize().x);
        int side = LARGEST_SIDE;
        while (side > 1 && width / side * (HEIGHT / side) < colours.size()) {
            side--;
        }
        return new Rectangle(index % (width / side) * side, index / (width / side) * side, side, side);
    }

    private void paint(GC gc) {
        ThemePalette palette = ThemePalette.of(this);
        gc.setBackground(palette.backdrop());
        gc.fillRectangle(getClientArea());
        if (colours.isEmpty()) {
            String text = "No palette is given";
            Point extent = gc.textExtent(text);
            gc.setForeground(palette.faintInk());
            gc.drawText(text, (getSize().x - extent.x) / 2, (getSize().y - extent.y) / 2, true);
        }
        for (int index = 0; index < colours.size(); index++) {
            Rectangle box = boundsOf(index);
            gc.setBackground(new Color(PickedColours.rgbOf(colours.get(index))));
            gc.fillRectangle(box.x + 1, box.y + 1, box.width - 2, box.height - 2);
            gc.setForeground(index == selected ? palette.accent() : palette.line());
            gc.setLineWidth(index == selected ? 2 : 1);
            gc.drawRectangle(box.x + 1, box.y + 1, box.width - 3, box.height - 3);
        }
    }
}
