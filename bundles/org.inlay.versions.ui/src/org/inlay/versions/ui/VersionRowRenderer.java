package org.inlay.versions.ui;

import java.util.List;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.viewers.OwnerDrawLabelProvider;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.inlay.ui.widgets.Icons;
import org.inlay.ui.widgets.PixelImages;
import org.inlay.ui.widgets.ThemePalette;
import org.inlay.versions.ui.pair.TextFit;

/** Draws a {@link VersionRow}: its thumbnail, its title, and two lines of its words. */
final class VersionRowRenderer extends OwnerDrawLabelProvider {
    private static final int GAP = 8;
    private static final int LINES = 3;

    private final Tree tree;
    private final VersionThumbnails thumbnails;

    VersionRowRenderer(Tree tree, VersionThumbnails thumbnails) {
        this.tree = tree;
        this.thumbnails = thumbnails;
    }

    /** The text is not drawn. It is there for screen readers and for typing ahead. */
    @Override
    public void update(ViewerCell cell) {
        VersionRow row = (VersionRow) cell.getElement();
        cell.setText(row.title() + " (" + row.tag() + ") " + row.words());
    }

    @Override
    public String getToolTipText(Object element) {
        VersionRow row = (VersionRow) element;
        return LegacyActionTools.escapeMnemonics(
                (row.title() + "\n" + row.words().replace("; ", "\n")).strip());
    }

    @Override
    protected void measure(Event event, Object row) {
        event.height = Math.max(
                        VersionThumbnails.SIDE,
                        LINES * event.gc.getFontMetrics().getHeight())
                + GAP;
    }

    @Override
    protected void erase(Event event, Object row) {
        event.detail &= ~SWT.FOREGROUND;
    }

    @Override
    protected void paint(Event event, Object element) {
        if (!(element instanceof VersionRow row)) {
            return;
        }
        GC gc = event.gc;
        ThemePalette palette = ThemePalette.of(tree);
        int side = VersionThumbnails.SIDE;
        Rectangle item = ((TreeItem) event.item).getBounds(0);
        Rectangle box = new Rectangle(event.x, item.y + (item.height - side) / 2, side, side);
        VersionThumbnails.Thumbnail thumbnail = thumbnails.of(row.pictured());
        if (thumbnail.pixels().isPresent()) {
            PixelImages.drawChecker(gc, box, palette);
            PixelImages.drawFitted(gc, thumbnail.pixels().get(), box);
        } else {
            gc.drawImage(
                    Icons.image(Icons.of(thumbnail.isUnfetched() ? "warning" : "resource")),
                    box.x + side / 2 - 8,
                    box.y + side / 2 - 8);
        }
        int line = gc.getFontMetrics().getHeight();
        int left = box.x + side + GAP;
        int width = tree.getColumn(0).getWidth() - left - GAP;
        List<String> words =
                TextFit.wrap(gc, (thumbnail.isUnfetched() ? "Not fetched by Git LFS. " : "") + row.words(), width);
        int top = item.y + (item.height - (1 + words.size()) * line) / 2;
        int tagWidth = gc.stringExtent(row.tag()).x;
        gc.drawString(TextFit.cut(gc, row.title(), width - tagWidth - GAP), left, top, true);
        Color ink = gc.getForeground();
        gc.setForeground((event.detail & SWT.SELECTED) != 0 ? ink : palette.faintInk());
        gc.drawString(row.tag(), left + width - tagWidth, top, true);
        for (String text : words) {
            top += line;
            gc.drawString(text, left, top, true);
        }
        gc.setForeground(ink);
    }
}
