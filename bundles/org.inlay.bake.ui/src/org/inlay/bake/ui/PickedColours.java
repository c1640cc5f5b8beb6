package org.inlay.bake.ui;

import java.util.Optional;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.ColorDialog;
import org.eclipse.swt.widgets.Shell;
import org.inlay.sprites.values.Colour;
import org.inlay.ui.widgets.PackedColours;

/** Converts between the colours of a recipe and those of SWT's picker. */
final class PickedColours {
    private PickedColours() {}

    static Colour of(RGB rgb) {
        return new Colour(0xFF000000 | PackedColours.pack(rgb));
    }

    static RGB rgbOf(Colour colour) {
        return PackedColours.unpack(colour.argb());
    }

    /** Opens the system's picker. Returns empty if the user cancels. */
    static Optional<Colour> ask(Shell shell, String title, Colour first) {
        ColorDialog dialog = new ColorDialog(shell);
        dialog.setText(title);
        dialog.setRGB(rgbOf(first));
        return Optional.ofNullable(dialog.open()).map(PickedColours::of);
    }
}
