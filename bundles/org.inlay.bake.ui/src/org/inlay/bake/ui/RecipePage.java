package org.inlay.bake.ui;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.ColorSelector;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.values.Colour;
import org.inlay.ui.widgets.Icons;

/** One tab of the recipe's settings. Each field has a note beneath it, which shows only while its value is bad. */
final class RecipePage {
    static final int WIDTH = 320;
    /** The columns are a label and a value. */
    static final int COLUMNS = 2;

    private static final int NOTE_WIDTH = WIDTH - 60;

    private final RecipeEdits edits;
    private final CTabItem tab;
    private final ScrolledComposite scroller;
    private final Composite grid;
    private final List<Runnable> refreshers = new ArrayList<>();
    private final Set<EStructuralFeature> features = new HashSet<>();
    private Optional<Consumer<RecipePage>> missingContents;

    /** @param contents adds the fields, at the first refresh */
    RecipePage(CTabFolder folder, String title, RecipeEdits edits, Consumer<RecipePage> contents) {
        this.edits = edits;
        missingContents = Optional.of(contents);
        scroller = new ScrolledComposite(folder, SWT.V_SCROLL);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setShowFocusedControl(true);
        grid = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(COLUMNS)
                .margins(10, 6)
                .spacing(6, 3)
                .applyTo(grid);
        scroller.setContent(grid);
        tab = new CTabItem(folder, SWT.NONE);
        tab.setText(title);
        tab.setControl(scroller);
    }

    RecipeEdits edits() {
        return edits;
    }

    /** Returns the parent for further controls. */
    Composite grid() {
        return grid;
    }

    /** Runs the refresher at each refresh while the tab is in front. */
    void onRefresh(Runnable refresher) {
        refreshers.add(refresher);
    }

    void heading(String text) {
        WidgetFactory.label(SWT.NONE)
                .text(text)
                .font(JFaceResources.getBannerFont())
                .layoutData(GridDataFactory.swtDefaults()
                        .span(COLUMNS, 1)
                        .indent(0, 8)
                        .create())
                .create(grid);
    }

    void refresh() {
        missingContents.ifPresent(contents -> contents.accept(this));
        missingContents = Optional.empty();
        if (tab.getParent().getSelection() == tab) {
            refreshers.forEach(Runnable::run);
            scroller.setMinHeight(grid.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
            grid.layout(true, true);
        }
        Image mark = edits.faults().anyMatch(fault -> features.contains(fault.feature()))
                ? Icons.image(Icons.of("error"))
                : null;
        if (mark != tab.getImage()) {
            tab.setImage(mark);
        }
    }

    void checkBox(String label, EAttribute feature) {
        label(label, feature);
        Button box = new Button(grid, SWT.CHECK);
        box.addListener(SWT.Selection, event -> {
            boolean isTicked = box.getSelection();
            edits.target().runAction(() -> edits.set(feature, Optional.of(isTicked)));
        });
        onRefresh(() -> box.setSelection(edits.get(feature).equals(true)));
        note(feature);
    }

    /** Adds a text field. Emptying it restores the default. */
    Text text(String label, EAttribute feature) {
        return text(label, feature, value -> edits.set(feature, value));
    }

    Text text(String label, EAttribute feature, Consumer<Optional<Object>> setter) {
        label(label, feature);
        Text text = createText(grid, feature, setter);
        note(feature);
        return text;
    }

    /** Adds a colour's picker and its digits. The feature holds a {@link Colour}, or else digits as text. */
    void colour(String label, EAttribute feature) {
        label(label, feature);
        Composite row = row(2, 1);
        ColorSelector picker = new ColorSelector(row);
        picker.getButton().setToolTipText("Choose a colour");
        createText(row, feature, value -> edits.set(feature, value)).setMessage("none");
        picker.addListener(event -> {
            String digits = PickedColours.of(picker.getColorValue()).toString().substring(1);
            edits.target().runAction(() -> edits.set(feature, parse(feature, digits)));
        });
        onRefresh(() -> picker.setColorValue(Optional.of(textOf(feature).strip())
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
        Combo combo = new Combo(grid, SWT.READ_ONLY);
        filling().applyTo(combo);
        List<T> offered = new ArrayList<>();
        combo.addListener(SWT.Selection, event -> {
            T chosen = offered.get(combo.getSelectionIndex());
            edits.target().runAction(() -> setter.accept(chosen));
        });
        onRefresh(() -> {
            List<T> wanted = Stream.concat(values.get(), Stream.of(current.get()))
                    .distinct()
                    .toList();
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
        Composite row = new Composite(grid, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(controls).spacing(4, 0).applyTo(row);
        filling().span(columns, 1).applyTo(row);
        return row;
    }

    /** Adds a button to a {@link #row}. If its action is refused, the reason shows at a field. */
    Button button(Composite row, String text, String tip, EStructuralFeature field, Runnable action) {
        return WidgetFactory.button(SWT.PUSH)
                .text(text)
                .tooltip(tip)
                .onSelect(event -> edits.target().runAction(() -> {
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
        WidgetFactory.label(SWT.NONE)
                .text(text)
                .tooltip(EcoreUtil.getDocumentation(feature))
                .create(grid);
    }

    /** Adds the place where the reason shows while a feature's value is bad. */
    void note(EStructuralFeature feature) {
        features.add(feature);
        Composite note = row(2, COLUMNS);
        Label icon = WidgetFactory.label(SWT.NONE)
                .image(Icons.image(Icons.of("error")))
                .create(note);
        GridDataFactory.swtDefaults().align(SWT.BEGINNING, SWT.BEGINNING).applyTo(icon);
        Label reason = new Label(note, SWT.WRAP);
        GridDataFactory.fillDefaults().hint(NOTE_WIDTH, SWT.DEFAULT).applyTo(reason);
        GridData place = (GridData) note.getLayoutData();
        place.widthHint = SWT.DEFAULT;
        place.exclude = true;
        note.setVisible(false);
        onRefresh(() -> {
            String text =
                    LegacyActionTools.escapeMnemonics(edits.reasonAt(feature).orElse(""));
            if (!text.equals(reason.getText())) {
                reason.setText(text);
                place.exclude = text.isEmpty();
                note.setVisible(!text.isEmpty());
            }
        });
    }

    static GridDataFactory filling() {
        return GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, SWT.DEFAULT);
    }

    private Text createText(Composite parent, EAttribute feature, Consumer<Optional<Object>> setter) {
        Text text = edits.target().createField(parent, () -> textOf(feature), typed -> {
            try {
                setter.accept(parse(feature, typed.strip()));
            } catch (Refusal refusal) {
                edits.attempt(feature, () -> {
                    throw refusal;
                });
            }
        });
        // Verify comes before Modify, on which a wizard takes the text and may refuse it.
        text.addListener(SWT.Verify, event -> edits.forgetRefusalAt(feature));
        filling().applyTo(text);
        return text;
    }

    /** A number that is 0 unless it is given shows as an empty field, so that the field's message can explain it. */
    private String textOf(EAttribute feature) {
        Object value = edits.get(feature);
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue() == 0 && value.equals(feature.getDefaultValue())
                    ? ""
                    : BigDecimal.valueOf(number.doubleValue())
                            .stripTrailingZeros()
                            .toPlainString();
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
