package org.inlay.ui.internal.form;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.inlay.core.LocalReferences;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.widgets.ActionControls;
import org.inlay.ui.widgets.Icons;

/** A form with a labelled row for each feature of one object. A list's row has a line for each value. */
final class ObjectForm {
    static final int NARROW_MARGIN = 10;

    private static final int FIELD_WIDTH = 460;

    private final DocumentEditor<?> editor;
    private final boolean isNarrow;
    private final FormEdits edits;
    private final EObject object;
    private final List<Object> shape;
    private final Composite grid;
    private final List<ValueField> fields = new ArrayList<>();
    private final Optional<UsagesRow> usages;

    /** @param isNarrow whether the form is for a side panel */
    ObjectForm(
            Composite parent,
            DocumentEditor<?> editor,
            FormEdits edits,
            EObject object,
            Predicate<EStructuralFeature> isShown,
            boolean isNarrow) {
        this.isNarrow = isNarrow;
        this.editor = editor;
        this.edits = edits;
        this.object = object;
        this.shape = shapeOf(object);
        grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(isNarrow ? NARROW_MARGIN : 16, isNarrow ? 6 : 12)
                .spacing(isNarrow ? 8 : 16, isNarrow ? 4 : 10)
                .applyTo(grid);
        features(object).filter(isShown).forEach(this::addRow);
        usages = editor instanceof FormEditor whole && isTarget(object)
                ? Optional.of(new UsagesRow(grid, whole, object, FIELD_WIDTH))
                : Optional.empty();
        refresh();
    }

    Composite control() {
        return grid;
    }

    /** Whether this form shows the given object, and still has a control for each of its values. */
    boolean fits(EObject other) {
        return other == object && shape.equals(shapeOf(other));
    }

    void refresh() {
        fields.forEach(ValueField::refresh);
        usages.ifPresent(UsagesRow::refresh);
    }

    Optional<Ref> focusedReference() {
        return fields.stream()
                .flatMap(field -> field.focusedReference().stream())
                .findFirst();
    }

    private static Stream<EStructuralFeature> features(EObject object) {
        return object.eClass().getEAllStructuralFeatures().stream()
                .filter(ModelAnnotations::isAuthored)
                .filter(feature -> ModelAnnotations.role(feature)
                        .filter(role -> role == ModelAnnotations.Role.NEXT_NUMBER)
                        .isEmpty());
    }

    private boolean isTarget(EObject other) {
        return LocalReferences.isTarget(editor.session().project().types(), other);
    }

    private List<Object> shapeOf(EObject other) {
        Stream<Object> values = features(other)
                .map(feature -> feature.isMany()
                        ? (Object) ModelAnnotations.values(other, feature).size()
                        : isContainment(feature) ? other.eIsSet(feature) : isMultiline(other, feature, 0));
        int usageLines = isTarget(other)
                ? LocalReferences.usagesOf(editor.session().project().types(), other)
                        .size()
                : 0;
        return Stream.concat(values, Stream.of(usageLines)).toList();
    }

    private static boolean isContainment(EStructuralFeature feature) {
        return feature instanceof EReference reference && reference.isContainment();
    }

    private static boolean isMultiline(EObject object, EStructuralFeature feature, int position) {
        return "true".equals(EcoreUtil.getAnnotation(feature, ModelAnnotations.SOURCE, "multiline"))
                || FormEdits.valueAt(object, feature, position)
                        .filter(value -> value instanceof String text && text.contains("\n"))
                        .isPresent();
    }

    private void addRow(EStructuralFeature feature) {
        WidgetFactory.label(SWT.NONE)
                .text(ModelLabels.of(feature))
                .tooltip(EcoreUtil.getDocumentation(feature))
                .layoutData(GridDataFactory.swtDefaults()
                        .align(SWT.BEGINNING, SWT.BEGINNING)
                        .indent(0, 7)
                        .create())
                .create(grid);
        Composite cell = new Composite(grid, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(4, 4).applyTo(cell);
        GridDataFactory.swtDefaults()
                .align(isNarrow ? SWT.FILL : SWT.BEGINNING, SWT.FILL)
                .grab(true, false)
                .hint(isNarrow ? 1 : FIELD_WIDTH, SWT.DEFAULT)
                .applyTo(cell);
        if (isContainment(feature)) {
            String kind = ModelLabels.of(feature.getEType());
            addButton(cell, "Add " + kind, feature).setEnabled(feature.isMany() || !object.eIsSet(feature));
        } else if (!feature.isMany()) {
            addValue(cell, feature, 0);
            ((GridData) cell.getChildren()[0].getLayoutData()).horizontalSpan = 2;
        } else {
            int size = ModelAnnotations.values(object, feature).size();
            for (int position = 0; position < size; position++) {
                addValue(cell, feature, position);
                addListTools(cell, feature, position, size);
            }
            addButton(cell, feature instanceof EReference ? "Add…" : "Add", feature);
        }
    }

    private Button addButton(Composite cell, String text, EStructuralFeature feature) {
        return WidgetFactory.button(SWT.PUSH)
                .text(text)
                .layoutData(GridDataFactory.swtDefaults().span(2, 1).create())
                .onSelect(event -> editor.runAction(() -> edits.add(object, feature)))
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
        return ActionControls.addTool(tools, Icons.of(icon), hint, () -> editor.runAction(action));
    }

    private void addValue(Composite cell, EStructuralFeature feature, int position) {
        fields.add(new ValueField(
                cell,
                editor,
                object,
                feature,
                isMultiline(object, feature, position)
                        ? ValueField.FieldSize.BOX
                        : isNarrow && feature instanceof EReference
                                ? ValueField.FieldSize.TIGHT
                                : ValueField.FieldSize.LINE,
                () -> FormEdits.valueAt(object, feature, position),
                next -> edits.put(object, feature, position, next)));
    }
}
