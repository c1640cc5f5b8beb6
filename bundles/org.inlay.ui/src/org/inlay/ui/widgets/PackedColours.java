package org.inlay.ui.widgets;

import org.eclipse.swt.graphics.RGB;

/** Converts between SWT's colours and those that are packed into an {@code int} as {@code 0xRRGGBB}. */
public final class PackedColours {
    private PackedColours() {}

    /** Returns the colour with no alpha, so its top byte is 0. */
    public static int pack(RGB colour) {
        return colour.red << 16 | colour.green << 8 | colour.blue;
    }

    /** Ignores any alpha in the top byte. */
    public static RGB unpack(int colour) {
        return new RGB(colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF);
    }
}
