package org.inlay.bake.ui;

import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.custom.ScrolledComposite;
import java.math.BigDecimal;
import org.inlay.sprites.values.Colour;
import org.eclipse.swt.widgets.Label;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.swt.layout.GridData;
import org.eclipse.jface.layout.GridLayoutFactory;
import java.util.HashSet;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.ui.form.SidePanel;
import org.eclipse.jface.preference.ColorSelector;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.emf.ecore.EAttribute;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.swt.custom.CTabItem;
import java.util.Optional;
import java.util.ArrayList;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.widgets.Icons;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.custom.CTabFolder;
import org.inlay.core.problems.Wording;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.SWT;
import org.eclipse.jface.layout.GridDataFactory;
import java.util.List;
import java.util.stream.Stream;
import java.util.function.Function;
import java.util.Set;
/** One tab of the recipe's settings. Each field has a note beneath it, which shows only while its value is bad. */
final class RecipePage {
    static final int WIDTH = 320;
    private static final int NOTE_WIDTH = WIDTH - 60;

    private final RecipeEdits edits;
    private final CTabItem tab;
    private final SidePanel panel;
    private final Consumer<RecipePage> contents;
    private final Set<EStructuralFeature> features = new HashSet<>();

    /** @param contents adds the fields */
    RecipePage(CTabFolder folder, String title, RecipeEdits edits, Consumer<RecipePage> contents) {
        this.edits = edits;
        this.contents = contents;
        Composite area = new Composite(folder, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(area);
        panel = new SidePanel(area, edits.editor(), WIDTH);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(area.getChildren()[0]);
        tab = new CTabItem(folder, SWT.NONE);
        tab.setText(title);
        tab.setControl(area);
    }

    RecipeEdits edits() {
        return edits;
    }

    SidePanel panel() {
        return panel;
    }

    void refresh() {
        if (panel.grid() == null || tab.getParent().getSelection() == tab) {
            panel.show(this, () -> contents.accept(this));
        }
        Image mark = edits.faults().anyMatch(fault -> features.contains(fault.feature()))
                ? Icons.image(Icons.of("error"))
                : null;
        if (mark != tab.getImage()) {
            tab.setImage(mark);
        }
    }

    /** Adds the platform's control for a feature: a check box, or a list of an enumeration's values. */
    void standard(String label, EAttribute feature) {
        panel.field(label, feature, () -> edits.get(feature), value -> edits.set(feature, value));
        panel.span(SidePanel.COLUMNS - 1);
        note(feature);
    }

    /** Adds a text field. Emptying it restores the default. */
    Text text(String label, EAttribute feature) {
        return text(label, feature, value -> edits.set(feature, value));
    }

    Text text(String label, EAttribute feature, Consumer<Optional<Object>> setter) {
        label(label, feature);
        Text text = createText(panel.grid(), feature, setter);
        panel.span(SidePanel.COLUMNS - 1);
        note(feature);
        return text;
    }

    /** Adds a colour's picker and its digits. The feature holds a {@link Colour}, or else digits as text. */
    void colour(String label, EAttribute feature) {
        label(label, feature);
        Composite row = row(2, SidePanel.COLUMNS - 1);
        ColorSelector picker = new ColorSelector(row);
        picker.getButton().setToolTipText("Choose a colour");
        createText(row, feature, value -> edits.set(feature, value)).setMessage("none");
        picker.addListener(event -> {
            String digits = PickedColours.of(picker.getColorValue()).toString().substring(1);
            edits.editor().runAction(() -> edits.set(feature, parse(feature, digits)));
        });
        panel.onRefresh(() -> picker.setColorValue(Optional.of(textOf(feature).strip())
                .filter(digits -> digits.matches("#?\\p{XDigit}{6}"))
                .map(digits -> PickedColours.rgbOf(Colour.parse(digits)))
                .orElse(row.getBackground().getRGB())));
        note(feature);
    }

    /** Adds a list of values. The recipe's own is offered too, even if it is not among them. */
    <T> void choice(String label, EAttribute feature, Supplier<Stream<T>> values, Function<Object, String> naming) {
        this.<Optional<?>>choice(
                label,
                feature,
                () -> values.get().map(value -> Optional.of(value).filter(found -> !found.equals(""))),
                value -> value.map(naming).orElse("Automatic"),
                () -> Optional.ofNullable(edits.get(feature)),
                value -> edits.set(feature, value));
    }

    <T> void choice(
            String label,
            EAttribute feature,
            Supplier<Stream<T>> values,
            Function<T, String> naming,
            Supplier<T> current,
            Consumer<T> setter) {
        label(label, feature);
        Combo combo = new Combo(panel.grid(), SWT.READ_ONLY);
        filling().span(SidePanel.COLUMNS - 1, 1).applyTo(combo);
        List<T> offered = new ArrayList<>();
        combo.addListener(SWT.Selection, event -> {
            T chosen = offered.get(combo.getSelectionIndex());
            edits.editor().runAction(() -> setter.accept(chosen));
        });
        panel.onRefresh(() -> {
            List<T> wanted = Stream.concat(values.get(), Stream.of(current.get())).distinct().toList();
            if (!wanted.equals(offered)) {
                offered.clear();
                offered.addAll(wanted);
                combo.setItems(wanted.stream().map(naming).toArray(String[]::new));
            }
            combo.select(offered.indexOf(current.get()));
        });
        note(feature);
    }

    /** Adds a row for some controls, which spans some of the page's columns. */
    Composite row(int controls, int columns) {
        Composite row = new Composite(panel.grid(), SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(controls).spacing(4, 0).applyTo(row);
        filling().span(columns, 1).applyTo(row);
        return row;
    }

    /** Adds a button to a {@link #row}. If its action is refused, the reason shows at a field. */
    Button button(Composite row, String text, String tip, EStructuralFeature field, Runnable action) {
        return WidgetFactory.button(SWT.PUSH)
                .text(text)
                .tooltip(tip)
                .onSelect(event -> edits.editor().runAction(() -> {
                    try {
                        action.run();
                    } catch (Refusal refusal) {
                        edits.attempt(field, () -> {
                            throw refusal;
                        });
                    }
                }))
                .layoutData(GridDataFactory.fillDefaults().grab(true, false).create())
                .create(row);
    }

    void label(String text, EStructuralFeature feature) {
        panel.label(text).setToolTipText(EcoreUtil.getDocumentation(feature));
    }

    /** Adds the place where the reason shows while a feature's value is bad. */
    void note(EStructuralFeature feature) {
        features.add(feature);
        Composite note = row(2, SidePanel.COLUMNS);
        Label icon = WidgetFactory.label(SWT.NONE).image(Icons.image(Icons.of("error"))).create(note);
        GridDataFactory.swtDefaults().align(SWT.BEGINNING, SWT.BEGINNING).applyTo(icon);
        Label reason = new Label(note, SWT.WRAP);
        GridDataFactory.fillDefaults().hint(NOTE_WIDTH, SWT.DEFAULT).applyTo(reason);
        GridData place = (GridData) note.getLayoutData();
        place.widthHint = SWT.DEFAULT;
        place.exclude = true;
        note.setVisible(false);
        panel.onRefresh(() -> {
            String text = LegacyActionTools.escapeMnemonics(edits.reasonAt(feature).orElse(""));
            if (!text.equals(reason.getText())) {
                reason.setText(text);
                place.exclude = text.isEmpty();
                note.setVisible(!text.isEmpty());
                if (panel.grid().getParent() instanceof ScrolledComposite scroller) {
                    scroller.setMinHeight(panel.grid().computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
                }
            }
        });
    }

    static GridDataFactory filling() {
        return GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).hint(1, SWT.DEFAULT);
    }

    private Text createText(Composite parent, EAttribute feature, Consumer<Optional<Object>> setter) {
        Text text = edits.editor().createRefusableField(parent, SWT.NONE, () -> textOf(feature), typed -> {
            try {
                setter.accept(parse(feature, typed.strip()));
            } catch (Refusal refusal) {
                edits.attempt(feature, () -> {
                    throw refusal;
                });
            }
        });
        filling().applyTo(text);
        return text;
    }

    /** A number that is 0 unless it is given shows as an empty field, so that the field's message can explain it. */
    private String textOf(EAttribute feature) {
        Object value = edits.get(feature);
        if (value instanceof Double number && Double.isFinite(number)) {
            return number == 0 && value.equals(feature.getDefaultValue())
                    ? ""
                    : BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        return value == null ? "" : EcoreUtil.convertToString(feature.getEAttributeType(), value);
    }

    private static Optional<Object> parse(EAttribute feature, String typed) {
        try {
            return Optional.of(typed)
                    .filter(text -> !text.isEmpty())
                    .map(text -> EcoreUtil.createFromString(feature.getEAttributeType(), text));
        } catch (NumberFormatException e) {
            throw Refusal.badInput("expected a " + (feature.getDefaultValue() instanceof Integer ? "whole " : "")
                    + "number, not " + Wording.quote(typed));
        } catch (IllegalArgumentException e) {
            throw Refusal.badInput(Wording.quote(typed) + " was not taken: " + e.getMessage());
        }
    }
}
