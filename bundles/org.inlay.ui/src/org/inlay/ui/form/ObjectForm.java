package org.inlay.ui.form;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.inlay.core.Blanks;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.Layout;
import org.inlay.core.internal.model.Scalars;
import org.inlay.ui.editor.Labels;
import org.inlay.ui.widgets.Icons;

/** A labelled row for each feature of one object, and within the row of a list a line for each value. */
final class ObjectForm {
    private static final int FIELD_WIDTH = 460;
    private static final int TEXT_LINES = 4;

    private final FormEditor editor;
    private final FormEdits edits;
    private final EObject object;
    private final List<Object> shape;
    private final Composite grid;
    private final List<Runnable> refreshers = new ArrayList<>();
    private final List<ReferenceField> references = new ArrayList<>();

    ObjectForm(Composite parent, FormEditor editor, FormEdits edits, EObject object) {
        this.editor = editor;
        this.edits = edits;
        this.object = object;
        this.shape = shapeOf(object);
        grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(16, 12)
                .spacing(16, 10)
                .applyTo(grid);
        features(object).forEach(this::addRow);
        refresh();
    }

    Composite control() {
        return grid;
    }

    /** Whether it has a control for each value of an object. */
    boolean fits(EObject other) {
        return other == object && shape.equals(shapeOf(other));
    }

    void refresh() {
        refreshers.forEach(Runnable::run);
    }

    Optional<Ref> focusedReference() {
        return references.stream()
                .filter(ReferenceField::hasFocus)
                .flatMap(field -> field.target().stream())
                .findFirst();
    }

    private static Stream<EStructuralFeature> features(EObject object) {
        return object.eClass().getEAllStructuralFeatures().stream()
                .filter(Layout::isStored)
                .filter(feature -> !Layout.role(feature).equals(Optional.of(Layout.Role.NEXT_NUMBER)));
    }

    private static List<Object> shapeOf(EObject object) {
        return features(object)
                .<Object>map(feature -> feature.isMany()
                        ? Layout.values(object, feature).size()
                        : isContainment(feature) ? object.eIsSet(feature) : hasLines(object, feature, 0))
                .toList();
    }

    private static boolean isContainment(EStructuralFeature feature) {
        return feature instanceof EReference reference && reference.isContainment();
    }

    private static boolean hasLines(EObject object, EStructuralFeature feature, int position) {
        return "true".equals(EcoreUtil.getAnnotation(feature, Layout.SOURCE, "multiline"))
                || FormEdits.valueAt(object, feature, position)
                        .filter(value -> value instanceof String text && text.contains("\n"))
                        .isPresent();
    }

    private void addRow(EStructuralFeature feature) {
        WidgetFactory.label(SWT.NONE)
                .text(Labels.of(feature))
                .tooltip(EcoreUtil.getDocumentation(feature))
                .layoutData(GridDataFactory.swtDefaults()
                        .align(SWT.BEGINNING, SWT.BEGINNING)
                        .indent(0, 7)
                        .create())
                .create(grid);
        Composite cell = new Composite(grid, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(4, 4).applyTo(cell);
        GridDataFactory.swtDefaults()
                .align(SWT.BEGINNING, SWT.FILL)
                .grab(true, false)
                .hint(FIELD_WIDTH, SWT.DEFAULT)
                .applyTo(cell);
        if (isContainment(feature)) {
            String kind = Labels.of(feature.getEType());
            addButton(cell, "Add " + kind, feature).setEnabled(feature.isMany() || !object.eIsSet(feature));
        } else if (!feature.isMany()) {
            addValue(cell, feature, 0).span(2, 1).applyTo(cell.getChildren()[0]);
        } else {
            int size = Layout.values(object, feature).size();
            for (int position = 0; position < size; position++) {
                addValue(cell, feature, position).applyTo(cell.getChildren()[2 * position]);
                addListTools(cell, feature, position, size);
            }
            addButton(cell, feature instanceof EReference ? "Add…" : "Add", feature);
        }
    }

    private Button addButton(Composite cell, String text, EStructuralFeature feature) {
        return WidgetFactory.button(SWT.PUSH)
                .text(text)
                .layoutData(GridDataFactory.swtDefaults().span(2, 1).create())
                .onSelect(event -> editor.act(() -> edits.add(object, feature)))
                .create(cell);
    }

    private void addListTools(Composite cell, EStructuralFeature feature, int position, int size) {
        ToolBar tools = new ToolBar(cell, SWT.FLAT);
        addTool(tools, "up", "Move Up", () -> edits.shift(object, feature, position, -1))
                .setEnabled(position > 0);
        addTool(tools, "down", "Move Down", () -> edits.shift(object, feature, position, 1))
                .setEnabled(position < size - 1);
        addTool(tools, "delete", "Remove", () -> edits.put(object, feature, position, Optional.empty()));
    }

    private ToolItem addTool(ToolBar tools, String icon, String hint, Runnable action) {
        ToolItem item = new ToolItem(tools, SWT.PUSH);
        item.setImage(Icons.image(Icons.of(icon)));
        item.setDisabledImage(Icons.image(Icons.disabled(Icons.of(icon))));
        item.setToolTipText(hint);
        item.addListener(SWT.Selection, event -> editor.act(action));
        return item;
    }

    /** Adds one control, and gives the layout that suits it. */
    private GridDataFactory addValue(Composite cell, EStructuralFeature feature, int position) {
        GridDataFactory layout = GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, SWT.DEFAULT);
        Supplier<Optional<Object>> value = () -> FormEdits.valueAt(object, feature, position);
        Consumer<Optional<Object>> setter = next -> edits.put(object, feature, position, next);
        if (feature instanceof EReference reference) {
            ReferenceField field = new ReferenceField(
                    cell,
                    editor.session().openProject(),
                    () -> value.get().map(target -> Ref.to((EObject) target)),
                    () -> editor.act(() -> edits.choose(object, reference, position)),
                    Optional.<Runnable>of(() -> editor.act(() -> setter.accept(Optional.empty())))
                            .filter(clear -> !feature.isMany() && !feature.isRequired()));
            references.add(field);
            refreshers.add(field::refresh);
            return layout;
        }
        EDataType type = (EDataType) feature.getEType();
        Supplier<String> spelling = () ->
                value.get().map(found -> EcoreUtil.convertToString(type, found)).orElse("");
        if (type instanceof EEnum choices) {
            Combo combo = new Combo(cell, SWT.READ_ONLY);
            Stream.concat(
                            Stream.of("").filter(none -> feature.isUnsettable() && !feature.isMany()),
                            Scalars.literals(choices).stream())
                    .forEach(combo::add);
            combo.addListener(SWT.Selection, event -> {
                Optional<Object> chosen = parse(type, combo.getText());
                editor.act(() -> setter.accept(chosen));
            });
            refreshers.add(() -> combo.select(combo.indexOf(spelling.get())));
        } else if (type == EcorePackage.Literals.EBOOLEAN) {
            Button check = new Button(cell, SWT.CHECK);
            check.addListener(SWT.Selection, event -> {
                boolean checked = check.getSelection();
                editor.act(() -> setter.accept(Optional.of(checked)));
            });
            refreshers.add(() -> check.setSelection(value.get().equals(Optional.of(true))));
            layout.indent(0, 7);
        } else {
            boolean isLong = hasLines(object, feature, position);
            Text text = editor.text(
                    cell,
                    isLong ? SWT.MULTI | SWT.WRAP | SWT.V_SCROLL : SWT.NONE,
                    spelling,
                    typed -> setter.accept(
                            typed.isEmpty() && feature.isRequired() && !feature.isMany()
                                    ? Optional.of(Blanks.valueOf((EAttribute) feature))
                                    : parse(type, typed)));
            text.setEditable(Layout.role(feature)
                    .map(role -> role.isFreeText() || role == Layout.Role.FILE)
                    .orElse(true));
            layout.hint(1, isLong ? TEXT_LINES * text.getLineHeight() : SWT.DEFAULT);
        }
        return layout;
    }

    private static Optional<Object> parse(EDataType type, String text) {
        return Optional.of(text).filter(typed -> !typed.isEmpty()).map(typed -> Scalars.parse(type, typed));
    }
}
