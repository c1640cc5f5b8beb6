package org.inlay.sprites.ui.recolour;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.ColorSelector;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.inlay.sprites.recolour.ColourTable;
import org.inlay.sprites.values.Colour;
import org.inlay.ui.widgets.PackedColours;

/**
 * Lists a sheet's colours with their replacements, above the fields that replace the selected ones. The first selected
 * colour gets the chosen one, and the others shift with it, so that shades stay shades.
 */
final class ColourList {
    private static final int DEGREES = 360;
    private static final int SWATCH = 22;

    private final List<Colour> colours;
    private final Map<Colour, Colour> swaps;
    private final Runnable onChange;
    private final Table table;
    private final ColorSelector picker;
    private final Text hex;
    private final Scale hue;
    private final Button reset;
    private boolean isShowing;

    ColourList(Composite parent, List<Colour> present, ColourTable initial, Runnable onChange) {
        this.colours = Stream.concat(initial.swaps().keySet().stream(), present.stream())
                .distinct()
                .toList();
        this.swaps = new LinkedHashMap<>(initial.swaps());
        this.onChange = onChange;
        Composite area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(4).applyTo(area);
        GridDataFactory.fillDefaults().applyTo(area);
        table = new Table(area, SWT.MULTI | SWT.FULL_SELECTION | SWT.VIRTUAL | SWT.BORDER);
        table.setHeaderVisible(true);
        GridDataFactory.fillDefaults()
                .span(4, 1)
                .grab(true, true)
                .hint(SWT.DEFAULT, 200)
                .applyTo(table);
        for (String title : List.of("Colour", "Becomes")) {
            TableColumn column = new TableColumn(table, SWT.NONE);
            column.setText(title);
            column.setWidth(140);
        }
        table.addListener(SWT.SetData, event -> {
            Colour colour = colours.get(event.index);
            ((TableItem) event.item).setText(new String[] {colour.toString(), Objects.toString(swaps.get(colour), "")});
        });
        table.addListener(SWT.PaintItem, this::paintSwatch);
        table.addListener(SWT.Selection, event -> showSelection(null));
        table.setItemCount(colours.size());
        new Label(area, SWT.NONE).setText("&Becomes");
        hex = new Text(area, SWT.BORDER);
        GridDataFactory.fillDefaults().grab(true, false).hint(80, SWT.DEFAULT).applyTo(hex);
        hex.addListener(SWT.Modify, event -> readHex());
        picker = new ColorSelector(area);
        picker.getButton().setToolTipText("Choose a colour");
        picker.addListener(event -> replace(colourOf(picker.getColorValue(), 255), picker.getButton()));
        reset = new Button(area, SWT.PUSH);
        reset.setText("&Reset");
        reset.addListener(SWT.Selection, event -> {
            selected().forEach(swaps::remove);
            changed(reset);
        });
        new Label(area, SWT.NONE).setText("&Hue");
        hue = new Scale(area, SWT.HORIZONTAL);
        hue.setMaximum(DEGREES - 1);
        hue.setPageIncrement(30);
        GridDataFactory.fillDefaults().span(3, 1).applyTo(hue);
        hue.addListener(SWT.Selection, event -> turnHue());
        showSelection(null);
    }

    ColourTable swaps() {
        return new ColourTable(swaps);
    }

    /** @param toggles whether the colour joins or leaves the selection, rather than replacing it */
    void select(Colour colour, boolean toggles) {
        int index = colours.indexOf(colour);
        if (index < 0) {
            return;
        }
        if (!toggles) {
            table.setSelection(index);
        } else if (table.isSelected(index)) {
            table.deselect(index);
        } else {
            table.select(index);
            table.showItem(table.getItem(index));
        }
        showSelection(null);
    }

    private List<Colour> selected() {
        return IntStream.of(table.getSelectionIndices())
                .sorted()
                .mapToObj(colours::get)
                .toList();
    }

    private void readHex() {
        if (!isShowing && hex.getText().strip().matches("#?\\p{XDigit}{6}(\\p{XDigit}{2})?")) {
            replace(Colour.parse(hex.getText()), hex);
        }
    }

    private void turnHue() {
        Colour lead = selected().get(0);
        Colour now = swaps.getOrDefault(lead, lead);
        float[] hsb = rgbOf(now).getHSB();
        replace(colourOf(new RGB(hue.getSelection(), hsb[1], hsb[2]), now.alpha()), hue);
    }

    private void replace(Colour target, Control cause) {
        List<Colour> chosen = selected();
        for (Colour colour : chosen) {
            swaps.put(colour, colour.equals(chosen.get(0)) ? target : shifted(colour, chosen.get(0), target));
            swaps.remove(colour, colour);
        }
        changed(cause);
    }

    private void changed(Control cause) {
        table.clearAll();
        showSelection(cause);
        onChange.run();
    }

    /** @param cause the field that the user is changing, which is left as it is */
    private void showSelection(Control cause) {
        Optional<Colour> shown = selected().stream().findFirst().map(lead -> swaps.getOrDefault(lead, lead));
        Stream.of(hex, picker.getButton(), hue, reset).forEach(field -> field.setEnabled(shown.isPresent()));
        isShowing = true;
        if (cause != hex) {
            hex.setText(shown.map(Colour::toString).orElse(""));
        }
        isShowing = false;
        shown.map(ColourList::rgbOf).ifPresent(rgb -> {
            picker.setColorValue(rgb);
            if (cause != hue) {
                hue.setSelection(Math.round(rgb.getHSB()[0]));
            }
        });
    }

    private void paintSwatch(Event event) {
        TableItem item = (TableItem) event.item;
        Colour from = colours.get(table.indexOf(item));
        Colour colour = event.index == 0 ? from : swaps.get(from);
        if (colour != null) {
            Rectangle cell = item.getBounds(event.index);
            Rectangle box =
                    new Rectangle(cell.x + cell.width - 2 * SWATCH, cell.y + 2, 2 * SWATCH - 8, cell.height - 5);
            event.gc.setBackground(new Color(rgbOf(colour)));
            event.gc.fillRectangle(box);
            event.gc.drawRectangle(box);
        }
    }

    /** Moves a colour in hue, saturation and brightness as far as another one moves to its target. */
    private static Colour shifted(Colour colour, Colour lead, Colour target) {
        float[] own = rgbOf(colour).getHSB();
        float[] from = rgbOf(lead).getHSB();
        float[] to = rgbOf(target).getHSB();
        return colourOf(
                new RGB(
                        (own[0] + to[0] - from[0] + DEGREES) % DEGREES,
                        Math.max(0, Math.min(1, own[1] + to[1] - from[1])),
                        Math.min(1, from[2] == 0 ? own[2] + to[2] : own[2] * to[2] / from[2])),
                colour.alpha() * target.alpha() / Math.max(colour.alpha(), Math.max(1, lead.alpha())));
    }

    private static RGB rgbOf(Colour colour) {
        return PackedColours.unpack(colour.argb());
    }

    private static Colour colourOf(RGB rgb, int alpha) {
        return new Colour(alpha << 24 | PackedColours.pack(rgb));
    }
}
