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
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.canvas.ClickTracker;

/** Shows images in titled sections, each wrapped to the width of the canvas. Only visible images are requested. */
final class GalleryEditPart extends AssetSourceEditPart<List<GalleryEditPart.Section>> {
    private static final int TITLE_HEIGHT = 26;
    private static final int CAPTION_HEIGHT = 18;
    private static final int GAP = 8;
    private static final int MIN_ITEM_WIDTH = 28;

    /** An image with its caption. */
    record Item(Pixels pixels, String caption, Optional<Alignment> pivot, boolean isSelected) {}

    /** @param cell the space for each image, in unzoomed pixels */
    record Section(String title, int count, Size cell, IntFunction<Item> items) {}

    /** Handles a click, given the indexes of the section and of the item within it. */
    interface ItemClickListener {
        void itemClicked(int section, int index);
    }

    private final ItemClickListener clickListener;

    GalleryEditPart(AssetEditorMode mode, Supplier<List<Section>> sections, ItemClickListener clickListener) {
        super(mode, sections);
        this.clickListener = clickListener;
    }

    /** Scrolls until an item is visible. */
    void reveal(int section, int index) {
        state().ifPresent(sections -> {
            Rectangle item = itemBounds(sections.get(section), topOf(sections, section), index)
                    .expand(0, TITLE_HEIGHT);
            int top =
                    Math.min(item.y, Math.max(viewer().visibleArea().y, item.bottom() - viewer().visibleArea().height));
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
    void paint(CanvasGraphics gc, List<Section> sections) {
        for (int number = 0; number < sections.size(); number++) {
            Section section = sections.get(number);
            int top = topOf(sections, number);
            gc.drawText(
                    section.title,
                    new Rectangle(MARGIN, top, 0, TITLE_HEIGHT),
                    gc.palette().ink());
            indicesIn(gc.clip(), section, top)
                    .forEach(index -> paint(gc, section.items.apply(index), itemBounds(section, top, index)));
        }
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        return new ClickTracker(at -> state().ifPresent(sections -> IntStream.range(0, sections.size())
                .forEach(number -> {
                    int top = topOf(sections, number);
                    indicesIn(new Rectangle(at.x, at.y, 1, 1), sections.get(number), top)
                            .filter(index ->
                                    itemBounds(sections.get(number), top, index).contains(at))
                            .forEach(index -> clickListener.itemClicked(number, index));
                })));
    }

    private static void paint(CanvasGraphics gc, Item item, Rectangle place) {
        Rectangle art =
                new Rectangle(place.x, place.y, gc.scaled(item.pixels.width()), gc.scaled(item.pixels.height()));
        gc.drawChecker(place);
        gc.drawArt(item.pixels, art.getLocation(), CanvasGraphics.OPAQUE);
        gc.drawCaption(
                item.caption,
                new Rectangle(place.x - GAP / 2, place.bottom(), place.width + GAP, CAPTION_HEIGHT),
                gc.palette().faintInk());
        item.pivot.ifPresent(pivot -> gc.drawCross(
                art.getLocation().translate((int) (pivot.x() * art.width), (int) (pivot.y() * art.height)),
                gc.palette().accent()));
        if (item.isSelected) {
            gc.drawSelection(place);
        }
    }

    private IntStream indicesIn(Rectangle area, Section section, int top) {
        int height = pitch(section).height;
        int firstRow = Math.max(0, Math.floorDiv(area.y - top - TITLE_HEIGHT, height));
        int lastRow = Math.floorDiv(area.bottom() - top - TITLE_HEIGHT, height);
        return IntStream.range(firstRow * columns(section), Math.min(section.count, (lastRow + 1) * columns(section)));
    }

    private Rectangle itemBounds(Section section, int top, int index) {
        Dimension pitch = pitch(section);
        return new Rectangle(
                MARGIN + index % columns(section) * pitch.width,
                top + TITLE_HEIGHT + index / columns(section) * pitch.height,
                pitch.width - GAP,
                pitch.height - GAP - CAPTION_HEIGHT);
    }

    private int topOf(List<Section> sections, int number) {
        return GAP
                + sections.stream()
                        .limit(number)
                        .mapToInt(section -> TITLE_HEIGHT
                                + (section.count + columns(section) - 1) / columns(section) * pitch(section).height)
                        .sum();
    }

    private int columns(Section section) {
        return Math.max(1, (viewer().visibleArea().width - 2 * MARGIN) / pitch(section).width);
    }

    private Dimension pitch(Section section) {
        return new Dimension(
                Math.max(MIN_ITEM_WIDTH, viewer().scaled(section.cell.width())) + GAP,
                viewer().scaled(section.cell.height()) + CAPTION_HEIGHT + GAP);
    }
}
