package org.inlay.ui.graph;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.draw2d.Figure;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.inlay.graphics.Pixels;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.ThemePalette;

/** The figure of a {@link NodeCardEditPart}. */
final class NodeCardFigure extends Figure {
    /** The height that each port needs. */
    static final int PORT = 16;

    private static final int PADDING = 4;
    private static final int LINE = 18;
    private static final int CORNER = 8;
    private static final int DOT = 9;
    private static final int LONGEST_DETAIL = 32;
    private static final int HIGHLIGHT_ALPHA = 56;

    /** What a card shows apart from its text and its picture. */
    record Marks(int ports, boolean isStart, boolean isHighlighted, boolean hasProblem) {}

    private final Supplier<ThemePalette> theme;
    private final Supplier<Optional<Pixels>> picture;
    private Optional<Pixels> painted = Optional.empty();
    private Marks marks = new Marks(0, false, false, false);
    private String name = "";
    private String detail = "";
    private boolean isSelected;

    NodeCardFigure(Supplier<ThemePalette> theme, Supplier<Optional<Pixels>> picture) {
        this.theme = theme;
        this.picture = picture;
    }

    void setText(String title, String subtitle) {
        name = title;
        detail = subtitle;
    }

    void setMarks(Marks next) {
        marks = next;
    }

    void setSelected(boolean selected) {
        isSelected = selected;
    }

    void repaintIfPictureChanged() {
        if (!picture.get().equals(painted)) {
            repaint();
        }
    }

    /** The number of the port at a point. The ports share the card's right edge among them. */
    Optional<Integer> portAt(Point at) {
        Rectangle card = getBounds();
        return marks.ports() > 0 && card.contains(at) && at.x >= card.right() - PORT
                ? Optional.of((at.y - card.y) * marks.ports() / card.height)
                : Optional.empty();
    }

    Rectangle nameBounds() {
        Rectangle card = getBounds();
        int left = (painted.isPresent() ? pictureBounds().right() : card.x + PADDING) + PADDING + 2;
        return new Rectangle(
                left, card.getCenter().y - (detail.isEmpty() ? LINE / 2 : LINE), card.right() - PORT - left, LINE);
    }

    @Override
    protected void paintFigure(Graphics graphics) {
        ThemePalette palette = theme.get();
        CanvasGraphics gc = new CanvasGraphics(graphics, palette, 1);
        Rectangle card = getBounds();
        Rectangle shape = new Rectangle(card.x + 1, card.y + 1, card.width - 2, card.height - 2);
        graphics.setAntialias(SWT.ON);
        graphics.setBackgroundColor(palette.band());
        graphics.fillRoundRectangle(shape, CORNER, CORNER);
        graphics.setBackgroundColor(palette.accent());
        if (marks.isHighlighted()) {
            graphics.setAlpha(HIGHLIGHT_ALPHA);
            graphics.fillRoundRectangle(shape, CORNER, CORNER);
            graphics.setAlpha(CanvasGraphics.OPAQUE);
        }
        for (int port = 0; port < marks.ports(); port++) {
            int middle = card.y + card.height * (2 * port + 1) / (2 * marks.ports());
            graphics.fillOval(card.right() - PORT + 2, middle - DOT / 2, DOT, DOT);
        }
        painted = picture.get();
        painted.ifPresent(pixels -> gc.drawThumbnail(pixels, pictureBounds()));
        paintText(gc);
        boolean standsOut = isSelected || marks.hasProblem();
        graphics.setForegroundColor(
                isSelected ? palette.accent() : marks.hasProblem() ? palette.alert() : palette.line());
        graphics.setLineWidth(standsOut ? 2 : 1);
        graphics.drawRoundRectangle(standsOut ? shape : shape.getResized(-1, -1), CORNER, CORNER);
    }

    /** Paints the name, followed by its icons, and the detail. */
    private void paintText(CanvasGraphics gc) {
        Rectangle line = nameBounds();
        gc.drawText(
                shortened(detail, line.width),
                line.getTranslated(0, LINE),
                gc.palette().faintInk());
        if (marks.hasProblem()) {
            paintIcon(gc, "warning", line);
        }
        if (marks.isStart()) {
            paintIcon(gc, "start", line);
        }
        gc.drawLabel(name, line, gc.palette().ink());
    }

    /** Paints an icon at the end of a line, and shortens the line by it. */
    private static void paintIcon(CanvasGraphics gc, String icon, Rectangle line) {
        line.width -= PORT;
        gc.graphics().drawImage(Icons.image(Icons.of(icon)), line.right(), line.y + 1);
    }

    /**
     * Cuts off the end of a text that is too wide. A name loses its start instead, since names tend to differ at their
     * ends.
     */
    private String shortened(String text, int width) {
        return IntStream.iterate(
                        Math.min(text.codePointCount(0, text.length()), LONGEST_DETAIL),
                        length -> length > 0,
                        length -> length - 1)
                .mapToObj(length -> text.substring(0, text.offsetByCodePoints(0, length)))
                .map(start -> start.equals(text) ? text : start + "…")
                .filter(shown -> FigureUtilities.getStringExtents(shown, getFont()).width <= width)
                .findFirst()
                .orElse("");
    }

    private Rectangle pictureBounds() {
        Rectangle card = getBounds();
        int side = Math.min(card.height, card.width / 3);
        return new Rectangle(card.x, card.getCenter().y - side / 2, side, side).shrink(PADDING, PADDING);
    }
}
