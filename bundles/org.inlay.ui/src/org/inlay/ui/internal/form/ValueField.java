package org.inlay.ui.internal.form;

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
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Constraints;
import org.inlay.core.DefaultInstances;
import org.inlay.core.LocalReferences;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.Scalars;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.OpenProject;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.editor.DocumentEditor;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.widgets.FormControls;

/**
 * The control for one value of a feature: a text field, a check box, a list of choices, or a reference with its
 * picture.
 */
public final class ValueField {
    private static final int TEXT_LINES = 4;

    private final DocumentEditor<?> editor;
    private final EObject holder;
    private final EStructuralFeature feature;
    private final Supplier<Optional<Object>> value;
    private final Consumer<Optional<Object>> setter;
    private final GridDataFactory layout = FormControls.fieldLayout();
    private Optional<ReferenceField> reference = Optional.empty();
    private Runnable refresher = () -> {};

    /** The space that the control has. */
    public enum FieldSize {
        /** One line of a narrow panel. */
        TIGHT,
        LINE,
        /** Several lines, for text. */
        BOX
    }

    /**
     * Adds one control to a grid.
     *
     * @param holder the object that has the feature, or else the root of the document. It decides what the names of the
     *     document's objects mean.
     * @param setter receives an empty value when the user clears the field, and may refuse
     */
    public ValueField(
            Composite parent,
            DocumentEditor<?> editor,
            EObject holder,
            EStructuralFeature feature,
            FieldSize room,
            Supplier<Optional<Object>> value,
            Consumer<Optional<Object>> setter) {
        this.editor = editor;
        this.holder = holder;
        this.feature = feature;
        this.value = value;
        this.setter = next -> {
            // In a list, an empty value removes one entry.
            if (next.isPresent() || !feature.isMany()) {
                Refusal.throwIfPresent(Constraints.whyNot(editor.session().project(), feature, next.orElse(null)));
            }
            if (LocalReferences.nameAttribute(holder).equals(Optional.of(feature))) {
                Refusal.throwIfPresent(LocalReferences.whyNotName(
                        editor.session().project().types(),
                        holder,
                        next.map(Object::toString).orElse("")));
            }
            setter.accept(next);
        };
        if (feature instanceof EReference target) {
            createReference(parent, target, room);
        } else if (feature.getEType() instanceof EEnum choices) {
            createChoice(parent, choices, room);
        } else if (feature.getEType() == EcorePackage.Literals.EBOOLEAN) {
            createCheck(parent, room);
        } else {
            createText(parent, room);
        }
        layout.applyTo(parent.getChildren()[parent.getChildren().length - 1]);
    }

    /** Asks the user for a reference's target. */
    public static Optional<EObject> choose(OpenProject open, EObject holder, EReference feature) {
        if (open.project().types().isLocal(feature)) {
            return LocalTargetPicker.pick(holder, feature);
        }
        return ResourcePicker.pick(open, feature, "Choose " + ModelLabels.of(feature))
                .flatMap(open.project().index()::find)
                .map(entry -> open.project().reference(entry.preferredRef()));
    }

    /** Updates the control from the model. Does nothing for a text field, which the editor refreshes. */
    public void refresh() {
        refresher.run();
    }

    /** Returns the target if this is a reference field and has the focus. */
    public Optional<Ref> focusedReference() {
        return reference.filter(ReferenceField::hasFocus).flatMap(ReferenceField::target);
    }

    private void createReference(Composite parent, EReference target, FieldSize room) {
        OpenProject open = editor.session().openProject();
        ReferenceField field = new ReferenceField(
                parent,
                editor,
                target,
                room == FieldSize.TIGHT,
                () -> value.get().map(EObject.class::cast),
                () -> editor.runAction(
                        () -> choose(open, holder, target).ifPresent(chosen -> setter.accept(Optional.of(chosen)))),
                Optional.<Runnable>of(() -> editor.runAction(() -> setter.accept(Optional.empty())))
                        .filter(clear -> !feature.isMany() && !feature.isRequired()));
        reference = Optional.of(field);
        refresher = field::refresh;
    }

    private void createChoice(Composite parent, EEnum choices, FieldSize room) {
        Combo combo = new Combo(parent, SWT.READ_ONLY);
        Stream.concat(
                        Stream.of("")
                                .filter(none -> feature.isUnsettable() && !feature.isMany() && room != FieldSize.TIGHT),
                        Scalars.literals(choices).stream())
                .forEach(combo::add);
        combo.addListener(SWT.Selection, event -> {
            Optional<Object> chosen = parse(combo.getText());
            editor.runAction(() -> setter.accept(chosen));
        });
        refresher = () -> combo.select(combo.indexOf(valueText()));
    }

    private void createCheck(Composite parent, FieldSize room) {
        Button check = new Button(parent, SWT.CHECK);
        check.addListener(SWT.Selection, event -> {
            boolean checked = check.getSelection();
            editor.runAction(() -> setter.accept(Optional.of(checked)));
        });
        refresher = () -> check.setSelection(value.get().equals(Optional.of(true)));
        layout.indent(0, room == FieldSize.TIGHT ? 0 : 7);
    }

    private void createText(Composite parent, FieldSize room) {
        Text text = editor.createRefusableField(
                parent,
                room == FieldSize.BOX ? SWT.MULTI | SWT.WRAP | SWT.V_SCROLL : SWT.NONE,
                this::valueText,
                typed -> setter.accept(
                        typed.isEmpty() && !feature.isMany() && (feature.isRequired() || hasRange())
                                ? Optional.of(DefaultInstances.valueOf((EAttribute) feature))
                                : parse(typed)));
        text.setEditable(ModelAnnotations.role(feature)
                .map(role -> role.isFreeText()
                        || role == ModelAnnotations.Role.FILE
                        || role == ModelAnnotations.Role.NAME && !Ref.isResource(holder))
                .orElse(true));
        layout.hint(1, room == FieldSize.BOX ? TEXT_LINES * text.getLineHeight() : SWT.DEFAULT);
    }

    /** An emptied number goes back to its default, which must then be in range. One that can be unset is unset. */
    private boolean hasRange() {
        return !feature.isUnsettable()
                && Constraints.min(feature).or(() -> Constraints.max(feature)).isPresent();
    }

    private String valueText() {
        return value.get()
                .map(found -> EcoreUtil.convertToString((EDataType) feature.getEType(), found))
                .orElse("");
    }

    private Optional<Object> parse(String text) {
        return Optional.of(text)
                .filter(typed -> !typed.isEmpty())
                .map(typed -> Scalars.parse((EDataType) feature.getEType(), typed));
    }
}
