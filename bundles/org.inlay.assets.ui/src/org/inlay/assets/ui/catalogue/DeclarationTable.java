package org.inlay.assets.ui.catalogue;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.inlay.assets.DeclarationKind;
import org.inlay.assets.model.AssetSettings;

/** A scrolling grid of asset types or of tags. Each row begins with the permanent number and an editable name. */
final class DeclarationTable {
    private static final int NAME_WIDTH = 110;

    /** @param original the name when the dialog opened; empty for a new declaration */
    private record NameField(String original, Text text) {
        String name() {
            return text.getText().strip();
        }
    }

    private final DeclarationKind kind;
    private final Map<String, Integer> numbers;
    private final List<NameField> fields = new ArrayList<>();
    private final ScrolledComposite scroller;
    private final Composite grid;

    /** @param headings those of the name and of each further cell */
    DeclarationTable(Composite parent, DeclarationKind kind, AssetSettings settings, List<String> headings) {
        this.kind = kind;
        this.numbers = kind.numbers(settings);
        scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
        grid = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(headings.size() + 1)
                .spacing(6, 4)
                .applyTo(grid);
        Stream.concat(Stream.of("Number"), headings.stream())
                .forEach(heading -> WidgetFactory.label(SWT.NONE).text(heading).create(grid));
        scroller.setContent(grid);
        scroller.setExpandHorizontal(true);
        scroller.setShowFocusedControl(true);
    }

    Control control() {
        return scroller;
    }

    /**
     * Begins a row, and returns the field of its name.
     *
     * @param addEmptyRow runs when a name is typed into the last row, so that there is always an empty one at the end
     */
    Text addRow(String name, Runnable addEmptyRow) {
        WidgetFactory.label(SWT.NONE)
                .text(Objects.toString(numbers.get(name), ""))
                .tooltip("The permanent number of this " + kind + " in the pack")
                .layoutData(
                        GridDataFactory.swtDefaults().align(SWT.END, SWT.CENTER).create())
                .create(grid);
        NameField field = new NameField(
                name, addCell(name, NAME_WIDTH, "a new " + kind.name().toLowerCase(Locale.ROOT)));
        fields.add(field);
        field.text.addModifyListener(event -> {
            if (field == fields.get(fields.size() - 1)) {
                addEmptyRow.run();
            }
        });
        return field.text;
    }

    Text addCell(String text, int width, String example) {
        Text cell = WidgetFactory.text(SWT.BORDER)
                .text(text)
                .message(example)
                .layoutData(
                        GridDataFactory.fillDefaults().hint(width, SWT.DEFAULT).create())
                .create(grid);
        grid.setSize(grid.getSize().x, grid.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
        grid.requestLayout();
        return cell;
    }

    List<String> names() {
        return fields.stream()
                .map(NameField::name)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** Returns the new names by the old ones. */
    Map<String, String> renamed() {
        return fields.stream()
                .filter(field ->
                        !field.original.isEmpty() && !field.name().isEmpty() && !field.original.equals(field.name()))
                .collect(Collectors.toMap(NameField::original, NameField::name));
    }
}
