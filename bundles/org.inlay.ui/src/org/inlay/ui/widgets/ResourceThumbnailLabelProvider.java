package org.inlay.ui.widgets;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.TreeItem;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;

/**
 * Labels the {@link Ref}s of a table or a tree with their thumbnails. A blank image reserves the space and the
 * thumbnail is painted over it, so that no thumbnail is made for a row that is not visible.
 */
public final class ResourceThumbnailLabelProvider extends StyledCellLabelProvider {

    private static final int MARGIN = 2;

    private final Supplier<Optional<Project>> project;
    private final Function<Ref, String> text;
    private final ThumbnailQueue queue;
    private final Image blank;

    /**
     * Creates a label provider for the rows of a control.
     *
     * @param side the width and height of a thumbnail, in pixels
     */
    public ResourceThumbnailLabelProvider(
            Control control, int side, Supplier<Optional<Project>> project, Function<Ref, String> text) {
        this.project = project;
        this.text = text;
        this.queue = new ThumbnailQueue(control);
        int room = side + 2 * MARGIN;
        this.blank = new Image(control.getDisplay(), PixelImages.toImageData(Pixels.transparent(room, room)));
    }

    @Override
    public void update(ViewerCell cell) {
        cell.setText(text.apply((Ref) cell.getElement()));
        cell.setImage(blank);
        super.update(cell);
    }

    @Override
    protected void paint(Event event, Object row) {
        super.paint(event, row);
        if (row instanceof Ref ref) {
            Rectangle room = event.item instanceof TreeItem item
                    ? item.getImageBounds(0)
                    : ((TableItem) event.item).getImageBounds(0);
            Rectangle box =
                    new Rectangle(room.x + MARGIN, room.y + MARGIN, room.width - 2 * MARGIN, room.height - 2 * MARGIN);
            project.get()
                    .filter(owner -> queue.isReady(owner, ref))
                    .flatMap(owner -> ResourceThumbnails.compact(owner, ref, 0))
                    .ifPresent(pixels -> PixelImages.drawFitted(event.gc, pixels, box));
        }
    }

    @Override
    public void dispose() {
        blank.dispose();
        super.dispose();
    }
}
