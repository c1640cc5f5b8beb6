package org.inlay.ui.widgets;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;

/**
 * The colours of everything that Inlay draws itself.
 *
 * @param backdrop behind the art
 * @param band a stripe on the backdrop
 * @param line grids and borders
 */
public record ThemePalette(
        Color backdrop,
        Color band,
        Color checkerLight,
        Color checkerDark,
        Color line,
        Color ink,
        Color faintInk,
        Color accent,
        Color alert) {
    private static final ThemePalette LIGHT =
            of(0xF3F4F6, 0xFFFFFF, 0xEDEEF0, 0xDDDFE3, 0xB9BEC7, 0x23272E, 0x6B7280, 0x1C77E0, 0xB4500A);
    private static final ThemePalette DARK =
            of(0x1E2024, 0x272A30, 0x41454D, 0x363940, 0x565C67, 0xE3E6EB, 0x9BA3B0, 0x58A8FF, 0xF2B054);

    /** Chooses light or dark by the background of the control's window, which works with any theme. */
    public static ThemePalette of(Control control) {
        return control.getShell().getBackground().getRGB().getHSB()[2] < 0.5 ? DARK : LIGHT;
    }

    private static ThemePalette of(int... rgb) {
        List<Color> colours = IntStream.of(rgb)
                .mapToObj(value -> new Color(PackedColours.unpack(value)))
                .toList();
        return new ThemePalette(
                colours.get(0),
                colours.get(1),
                colours.get(2),
                colours.get(3),
                colours.get(4),
                colours.get(5),
                colours.get(6),
                colours.get(7),
                colours.get(8));
    }
}
