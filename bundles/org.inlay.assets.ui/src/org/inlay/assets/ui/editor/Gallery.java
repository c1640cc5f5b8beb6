package org.inlay.assets.ui.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.inlay.assets.values.Alignment;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Size;
import org.inlay.ui.canvas.Brush;
import org.inlay.ui.canvas.Click;

/** Shows images in titled sections, each wrapped to the width of the canvas. Only visible images are requested. */
final class Gallery extends SourcePart<List<Gallery.Section>> {
    private static final int TITLE = 26;
    private static final int CAPTION = 18;
    private static final int GAP = 8;
    private static final int NARROWEST = 28;

    /** An image with its caption. */
    record Item(Pixels pixels, String caption, Optional<Alignment> pivot, boolean isMarked) {}

    /** @param cell the space for each image, in unzoomed pixels */
    record Section(String title, int count, Size cell, IntFunction<Item> items) {}

    /** Handles a click, given the indexes of the section and of the item within it. */
    interface Choice {
        void choose(int section, int index);
    }

    private final Choice choice;

    Gallery(Mode mode, Supplier<List<Section>> sections, Choice choice) {
        super(mode, sections);
        this.choice = choice;
    }

    /** Scrolls until an item is visible. */
    void reveal(int section, int index) {
        state().ifPresent(sections -> {
            Rectangle item = placeOf(sections.get(section), topOf(sections, section), index)
                    .expand(0, TITLE);
            int top = Math.min(item.y, Math.max(viewer().sight().y, item.bottom() - viewer().sight().height));
            ((FigureCanvas) viewer().getControl()).scrollToY(top);
        });
    }

    @Override
    Dimension sizeOf(List<Section> sections) {
        return new Dimension(
                sections.stream()
                                .mapToInt(section -> pitch(section).width)
                                .max()
                                .orElse(0)
                        + 2 * MARGIN,
                topOf(sections, sections.size()));
    }

    @Override
    void paint(Brush brush, List<Section> sections) {
        for (int number = 0; number < sections.size(); number++) {
            Section section = sections.get(number);
            int top = topOf(sections, number);
            brush.text(
                    section.title,
                    new Rectangle(MARGIN, top, 0, TITLE),
                    brush.palette().ink());
            indicesIn(brush.clip(), section, top)
                    .forEach(index -> paint(brush, section.items.apply(index), placeOf(section, top, index)));
        }
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        return new Click(at -> state().ifPresent(sections -> IntStream.range(0, sections.size())
                .forEach(number -> {
                    int top = topOf(sections, number);
                    indicesIn(new Rectangle(at.x, at.y, 1, 1), sections.get(number), top)
                            .filter(index ->
                                    placeOf(sections.get(number), top, index).contains(at))
                            .forEach(index -> choice.choose(number, index));
                })));
    }

    private static void paint(Brush brush, Item item, Rectangle place) {
        Rectangle art = new Rectangle(
                place.x, place.y, item.pixels.width() * brush.zoom(), item.pixels.height() * brush.zoom());
        brush.checker(place);
        brush.art(item.pixels, art.getLocation(), Brush.OPAQUE);
        brush.caption(
                item.caption,
                new Rectangle(place.x - GAP / 2, place.bottom(), place.width + GAP, CAPTION),
                brush.palette().faintInk());
        item.pivot.ifPresent(pivot -> brush.cross(
                art.getLocation().translate((int) (pivot.x() * art.width), (int) (pivot.y() * art.height)),
                brush.palette().accent()));
        if (item.isMarked) {
            brush.selection(place);
        }
    }

    private IntStream indicesIn(Rectangle area, Section section, int top) {
        int height = pitch(section).height;
        int firstRow = Math.max(0, Math.floorDiv(area.y - top - TITLE, height));
        int lastRow = Math.floorDiv(area.bottom() - top - TITLE, height);
        return IntStream.range(firstRow * columns(section), Math.min(section.count, (lastRow + 1) * columns(section)));
    }

    private Rectangle placeOf(Section section, int top, int index) {
        Dimension pitch = pitch(section);
        return new Rectangle(
                MARGIN + index % columns(section) * pitch.width,
                top + TITLE + index / columns(section) * pitch.height,
                pitch.width - GAP,
                pitch.height - GAP - CAPTION);
    }

    private int topOf(List<Section> sections, int number) {
        return GAP
                + sections.stream()
                        .limit(number)
                        .mapToInt(section -> TITLE
                                + (section.count + columns(section) - 1) / columns(section) * pitch(section).height)
                        .sum();
    }

    private int columns(Section section) {
        return Math.max(1, (viewer().sight().width - 2 * MARGIN) / pitch(section).width);
    }

    private Dimension pitch(Section section) {
        return new Dimension(
                Math.max(NARROWEST, section.cell.width() * viewer().zoom()) + GAP,
                section.cell.height() * viewer().zoom() + CAPTION + GAP);
    }
}
