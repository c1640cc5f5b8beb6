package org.inlay.types.ui;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Constraints;
import org.inlay.types.FieldType;
import org.inlay.types.TypeChange;
import org.inlay.types.TypeEdits;
import org.inlay.types.TypeFile;
import org.inlay.ui.editor.TextFieldBinding;
import org.inlay.ui.widgets.FormControls;

/**
 * The controls for the selected class, field or option. Each row exists once, and is hidden where it does not apply.
 */
final class ElementDetails {
    private static final String NEW_CHOICE = "Choice…";
    private static final String NEW_GROUP = "Group of fields";
    private static final int DESCRIPTION_LINES = 3;

    private final TypeEditor editor;
    private final Composite grid;
    private final List<Runnable> refreshers = new ArrayList<>();
    private final Map<Text, TextFieldBinding> bindings = new LinkedHashMap<>();

    private final Text name;
    private TypeFile file;
    private ENamedElement element;

    ElementDetails(Composite parent, TypeEditor editor) {
        this.editor = editor;
        grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(14, 12)
                .spacing(12, 8)
                .applyTo(grid);
        name = addText(
                "Name",
                SWT.NONE,
                () -> true,
                () -> TypeFile.spellingOf(element),
                text -> editor.changes().rename(element, text));
        addType();
        addCheck(
                "List of several values",
                any -> true,
                EStructuralFeature::isMany,
                on -> editor.changes().setList(field(), on));
        addCheck(
                "Required",
                TypeEdits::canBeRequired,
                EStructuralFeature::isRequired,
                on -> new TypeChange.Edit("Set Required", TypeEdits.setRequired(file, field(), on)));
        addBound("Lowest", Constraints.MIN, Constraints::min);
        addBound("Highest", Constraints.MAX, Constraints::max);
        addText(
                "Default",
                SWT.NONE,
                forField(field ->
                        TypeEdits.canHaveDefault(field) && defaults(field).isEmpty()),
                () -> Objects.toString(field().getDefaultValueLiteral(), ""),
                text -> editor.changes().setDefault(field(), text));
        addDefaultChoice();
        Text description = addText(
                "Description",
                SWT.MULTI | SWT.WRAP,
                () -> true,
                () -> Objects.toString(EcoreUtil.getDocumentation(element), ""),
                text -> new TypeChange.Edit("Set Description", TypeEdits.describe(file, element, text)));
        ((GridData) description.getLayoutData()).heightHint = DESCRIPTION_LINES * description.getLineHeight();
    }

    void show(TypeFile version, Optional<ENamedElement> selected) {
        file = version;
        element = selected.orElse(null);
        grid.setVisible(selected.isPresent());
        if (selected.isPresent()) {
            refreshers.forEach(Runnable::run);
            grid.layout();
        }
    }

    void focusName() {
        name.setFocus();
        name.selectAll();
    }

    /** Whether the user has typed something that is not in the metamodel yet. */
    boolean isPending() {
        return bindings.values().stream().anyMatch(TextFieldBinding::isPending);
    }

    void commit() {
        bindings.values().forEach(TextFieldBinding::commit);
    }

    private EStructuralFeature field() {
        return (EStructuralFeature) element;
    }

    private BooleanSupplier forField(Predicate<EStructuralFeature> test) {
        return () -> element instanceof EStructuralFeature field && test.test(field);
    }

    private Text addText(
            String label,
            int style,
            BooleanSupplier applies,
            Supplier<String> value,
            Function<String, TypeChange> change) {
        Text text = addRow(
                label,
                () -> new Text(grid, SWT.BORDER | style),
                applies,
                control -> bindings.get(control).refresh());
        bindings.put(
                text,
                new TextFieldBinding(
                        text,
                        value,
                        typed -> editor.request(() -> change.apply(typed)),
                        editor::explain,
                        editor::fireDirty));
        return text;
    }

    private void addBound(String label, String key, Function<EStructuralFeature, Optional<BigDecimal>> bound) {
        addText(
                        label,
                        SWT.NONE,
                        forField(TypeEdits::canHaveRange),
                        () -> bound.apply(field()).map(BigDecimal::toString).orElse(""),
                        text -> new TypeChange.Edit("Set Range", TypeEdits.setBound(file, field(), key, text)))
                .setMessage("No limit");
    }

    private void addCheck(
            String label,
            Predicate<EStructuralFeature> applies,
            Predicate<EStructuralFeature> value,
            Function<Boolean, TypeChange> change) {
        Button check = addRow(
                "",
                () -> new Button(grid, SWT.CHECK),
                forField(applies),
                control -> control.setSelection(value.test(field())));
        check.setText(label);
        check.addListener(SWT.Selection, event -> {
            boolean isChecked = check.getSelection();
            commit();
            editor.request(() -> change.apply(isChecked));
        });
    }

    private void addType() {
        addCombo(
                "Holds",
                any -> true,
                () -> Stream.of(
                                FieldType.common(file.types()).stream().map(FieldType::label),
                                Stream.of(NEW_CHOICE, NEW_GROUP),
                                FieldType.further(file).stream().map(FieldType::label),
                                Stream.of(FieldType.of(file, field()).label()))
                        .flatMap(labels -> labels)
                        .distinct()
                        .toList(),
                () -> FieldType.of(file, field()).label(),
                label -> {
                    if (label.equals(NEW_CHOICE)) {
                        editor.askForOptions(field());
                    } else {
                        editor.request(() -> Stream.concat(
                                        FieldType.common(file.types()).stream(), FieldType.further(file).stream())
                                .filter(type -> type.label().equals(label))
                                .findFirst()
                                .map(type -> editor.changes().setType(field(), type))
                                .orElseGet(() -> editor.changes().makeGroup(field())));
                    }
                });
    }

    private void addDefaultChoice() {
        addCombo(
                "Default",
                field -> TypeEdits.canHaveDefault(field) && !defaults(field).isEmpty(),
                () -> List.copyOf(defaults(field()).keySet()),
                () -> field().getDefaultValue() instanceof Boolean yes
                        ? yes ? "Yes" : "No"
                        : field().getDefaultValue().toString(),
                label -> editor.request(() ->
                        editor.changes().setDefault(field(), defaults(field()).get(label))));
    }

    /** Returns the text of each value that a field can have, by its label. It is empty if there is no end to them. */
    private static Map<String, String> defaults(EStructuralFeature field) {
        Map<String, String> values = new LinkedHashMap<>();
        if (field.getEType() instanceof EEnum choices) {
            choices.getELiterals().forEach(literal -> values.put(literal.getLiteral(), literal.getLiteral()));
        } else if (field.getEType() == EcorePackage.Literals.EBOOLEAN) {
            values.put("No", "");
            values.put("Yes", "true");
        }
        return values;
    }

    private void addCombo(
            String label,
            Predicate<EStructuralFeature> applies,
            Supplier<List<String>> items,
            Supplier<String> value,
            Consumer<String> chosen) {
        Combo combo = addRow(label, () -> new Combo(grid, SWT.READ_ONLY), forField(applies), control -> {
            FormControls.setItems(control, items.get().toArray(String[]::new));
            control.select(control.indexOf(value.get()));
        });
        combo.addListener(SWT.Selection, event -> {
            String item = combo.getText();
            commit();
            if (!item.equals(value.get())) {
                chosen.accept(item);
            }
        });
    }

    private <T extends Control> T addRow(
            String text, Supplier<T> maker, BooleanSupplier applies, Consumer<T> refresher) {
        Label label = WidgetFactory.label(SWT.NONE)
                .text(text)
                .layoutData(new GridData())
                .create(grid);
        T control = maker.get();
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(control);
        refreshers.add(() -> {
            boolean isShown = applies.getAsBoolean();
            FormControls.setShown(label, isShown);
            FormControls.setShown(control, isShown);
            if (isShown) {
                refresher.accept(control);
            }
        });
        return control;
    }
}
