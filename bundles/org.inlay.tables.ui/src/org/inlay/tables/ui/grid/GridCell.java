package org.inlay.tables.ui.grid;

import java.util.Optional;
import org.eclipse.swt.graphics.Image;
import org.inlay.core.Ref;

/**
 * What a cell shows.
 *
 * @param text in a column of ticks, {@code true} or {@code false}
 * @param isDimmed whether the value is not the row's own
 * @param note a few faint words beside the text, such as where the value comes from
 * @param picture the resource whose thumbnail precedes the text
 * @param mark an icon at the end of the cell
 */
public record GridCell(String text, boolean isDimmed, String note, Optional<Ref> picture, Optional<Image> mark) {
    public static GridCell plain(String text) {
        return new GridCell(text, false, "", Optional.empty(), Optional.empty());
    }

    public static GridCell prompt(String text) {
        return new GridCell("", true, text, Optional.empty(), Optional.empty());
    }
}
