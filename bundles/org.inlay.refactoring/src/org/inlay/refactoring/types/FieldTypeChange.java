package org.inlay.refactoring.types;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Constraints;
import org.inlay.core.Ref;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ProjectModelPaths;
import org.inlay.core.internal.model.Scalars;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.core.yaml.Node;

/** Gives a field another type. A value is converted only if it can be had back from the result. */
final class FieldTypeChange {
    private static final Set<EDataType> NUMBERS = Set.of(
            EcorePackage.Literals.EINT,
            EcorePackage.Literals.ELONG,
            EcorePackage.Literals.EFLOAT,
            EcorePackage.Literals.EDOUBLE);

    private final TypeMigration migration;
    private final EStructuralFeature field;
    private final EClassifier type;

    private FieldTypeChange(TypeMigration migration, EStructuralFeature field, EClassifier type) {
        this.migration = migration;
        this.field = field;
        this.type = type;
    }

    static void apply(TypeMigration migration, EStructuralFeature field, EClassifier wanted) {
        EClassifier type = Stream.concat(Stream.of(EcorePackage.eINSTANCE), migration.types.metamodels().stream())
                .filter(model ->
                        Objects.equals(model.getNsURI(), wanted.getEPackage().getNsURI()))
                .flatMap(model -> Stream.ofNullable(model.getEClassifier(wanted.getName())))
                .findFirst()
                .orElseThrow(() -> Refusal.badInput(wanted.getName() + " is in no saved or installed metamodel"));
        if (type != field.getEType()) {
            FieldTypeChange change = new FieldTypeChange(migration, field, type);
            change.editMetamodel();
            migration.newTypes();
            migration.editDocuments(field.getEContainingClass()::isSuperTypeOf, change::convert);
        }
    }

    /** Returns a field's default if someone chose it: one that the metamodel gives, or the first literal. */
    static Optional<String> chosenDefault(EStructuralFeature field) {
        return !field.isMany()
                        && (field.getDefaultValueLiteral() != null
                                || field.getEType() instanceof EEnum && !field.isUnsettable())
                ? defaultOf(field)
                : Optional.empty();
    }

    private static Optional<String> defaultOf(EStructuralFeature field) {
        return Optional.ofNullable(field.getDefaultValue())
                .map(value -> EcoreUtil.convertToString((EDataType) field.getEType(), value));
    }

    private void editMetamodel() {
        EcoreText text = migration.textOf(field);
        String uri = type.getEPackage() == field.getEContainingClass().getEPackage()
                ? ""
                : "ecore:" + type.eClass().getName() + " " + type.getEPackage().getNsURI();
        text.set(field, "xsi:type", type instanceof EClass ? "ecore:EReference" : "ecore:EAttribute");
        text.set(field, "eType", uri + "#//" + type.getName());
        text.set(field, "containment", contains() ? "true" : null);
        text.set(field, "eKeys", null);
        text.set(field, "defaultValueLiteral", convertedDefault().orElse(null));
        if (!NUMBERS.contains(type)) {
            text.setDetail(field, Constraints.MIN, "");
            text.setDetail(field, Constraints.MAX, "");
        }
        List.of(Constraints.KIND, "multiline", "byKind", "graph").forEach(key -> text.setDetail(field, key, ""));
        ClassChanges.keepRootClasses(migration, field);
    }

    /** Whether the field is to contain its objects. A reference to an object of the same document stays a reference. */
    private boolean contains() {
        return type instanceof EClass eClass
                && ProjectModelPaths.of(eClass).isPresent()
                && migration.types.all().stream().noneMatch(target -> eClass.isSuperTypeOf(target.eClass()))
                && !(field instanceof EReference old && migration.types.isLocal(old));
    }

    /**
     * Returns the default that keeps the value of the documents that leave the field out, if the new type needs one.
     */
    private Optional<String> convertedDefault() {
        Optional<String> old = field.isMany() || field.isUnsettable() ? chosenDefault(field) : defaultOf(field);
        Optional<String> converted = type instanceof EDataType ? old.flatMap(this::converted) : Optional.empty();
        if (converted.isEmpty() && chosenDefault(field).isPresent()) {
            migration.lose(
                    Location.startOf(ProjectModelPaths.of(field).orElseThrow()),
                    "the default " + Wording.quote(old.orElseThrow()) + " of " + field.getName() + " is no "
                            + FieldTypes.nameOf(type));
        }
        return converted
                .map(text -> Scalars.parse((EDataType) type, text))
                .filter(value -> field.getDefaultValueLiteral() != null || !value.equals(type.getDefaultValue()))
                .map(value -> EcoreUtil.convertToString((EDataType) type, value));
    }

    private void convert(DocumentText text, DocumentText.Value value) {
        if (contains() || field instanceof EReference old && old.isContainment()) {
            if (value.owner().eIsSet(field) || !value.scalars().isEmpty()) {
                migration.lose(
                        text.locate(value.node()),
                        "this value of " + field.getName() + " is no " + FieldTypes.nameOf(type));
            } else {
                text.remove(value.node());
            }
            return;
        }
        for (Node.Scalar scalar : value.scalars()) {
            converted(scalar.text())
                    .ifPresentOrElse(
                            spelling -> text.edit.respell(scalar, spelling),
                            () -> migration.lose(
                                    text.locate(scalar),
                                    Wording.quote(scalar.text()) + " is no " + FieldTypes.nameOf(type)));
        }
    }

    private void convert(DocumentText text) {
        text.valuesOf(field).forEach(value -> convert(text, value));
        // Which of several fields takes a shorthand value depends on their types, and no enumeration takes a list.
        text.values.stream()
                .filter(value -> {
                    List<EStructuralFeature> shorthand =
                            ModelAnnotations.shorthand(value.owner().eClass());
                    return shorthand.contains(field)
                            && (shorthand.size() > 1 || field.isMany() && type instanceof EEnum);
                })
                .forEach(text::expand);
    }

    /** Returns how a value is written in the new type, or empty if that cannot hold it. */
    private Optional<String> converted(String written) {
        if (type instanceof EClass) {
            // A bare name would be taken for a resource of the new type.
            return Optional.of(
                    field.getEType() instanceof EClass old && Ref.parse(written).isEmpty()
                            ? migration
                                    .types
                                    .of(old)
                                    .map(target -> new Ref(target.name(), written).toString())
                                    .orElse(written)
                            : written);
        }
        Object old = field.getEType() instanceof EDataType oldType ? Scalars.parse(oldType, written) : written;
        String text = old instanceof EEnumLiteral literal ? literal.getLiteral() : written;
        Optional<BigDecimal> number = decimal(old);
        return Stream.concat(
                        Stream.of(text),
                        number
                                .filter(any -> old instanceof Number)
                                .map(exact -> exact.stripTrailingZeros().toPlainString())
                                .stream())
                .filter(spelling -> Scalars.tryParse((EDataType) type, spelling)
                        .filter(value -> !NUMBERS.contains(type)
                                || number.isPresent()
                                        && decimal(value)
                                                .filter(found -> found.compareTo(number.get()) == 0)
                                                .isPresent())
                        .isPresent())
                .findFirst();
    }

    private static Optional<BigDecimal> decimal(Object value) {
        try {
            return Optional.of(new BigDecimal(value.toString()));
        } catch (NumberFormatException noNumber) {
            return Optional.empty();
        }
    }
}
