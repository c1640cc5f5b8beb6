package org.inlay.refactoring.types;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.Scalars;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.core.yaml.Node;

/** Renames and removes the literals of enumerations. */
final class LiteralChanges {
    private LiteralChanges() {}

    static void rename(TypeMigration migration, EEnumLiteral literal, String name) {
        EEnum choices = literal.getEEnum();
        if (!LiteralNames.isAllowed(name)) {
            throw Refusal.of(
                    Wording.quote(name) + " will not do as a literal; use only letters, digits, spaces, _ and -");
        }
        if (Scalars.literal(choices, name).filter(other -> other != literal).isPresent()) {
            throw Refusal.of(choices.getName() + " has a literal that is or was named " + Wording.quote(name)
                    + "; choose another name");
        }
        String identifier = LiteralNames.identifierOf(name);
        migration.textOf(literal).set(literal, "name", identifier);
        migration.textOf(literal).set(literal, "literal", identifier.equals(name) ? null : name);
        fieldsOf(migration, choices)
                .filter(field -> literal.getLiteral().equals(field.getDefaultValueLiteral()))
                .forEach(field -> migration.textOf(field).set(field, "defaultValueLiteral", name));
        migration.editDocuments(holders(choices), text -> {
            uses(text, literal).forEach(use -> text.edit.respell(use, name));
            // A shorthand text that has the new name would be read as the literal from now on.
            text.values.stream()
                    .filter(value -> value.feature().getEType() != choices
                            && value.node() instanceof Node.Scalar scalar
                            && name.equalsIgnoreCase(scalar.text())
                            && ModelAnnotations.shorthand(value.owner().eClass()).stream()
                                    .anyMatch(field -> field.getEType() == choices))
                    .forEach(text::expand);
        });
    }

    static void remove(TypeMigration migration, EEnumLiteral literal, Optional<EEnumLiteral> replacement) {
        EEnum choices = literal.getEEnum();
        migration.textOf(literal).remove(literal);
        fieldsOf(migration, choices)
                .filter(field -> !field.isMany() && field.getDefaultValue() == literal)
                .forEach(field -> migration
                        .textOf(field)
                        .set(
                                field,
                                "defaultValueLiteral",
                                replacement.map(EEnumLiteral::getLiteral).orElse(null)));
        migration.editDocuments(
                holders(choices),
                text -> uses(text, literal).forEach(use -> {
                    if (replacement.isEmpty() || isInSameList(text, use, replacement.get())) {
                        text.remove(use);
                    } else {
                        text.edit.respell(use, replacement.get().getLiteral());
                    }
                }));
    }

    static Predicate<EClass> holders(EEnum choices) {
        return eClass -> eClass.getEAllAttributes().stream().anyMatch(field -> field.getEType() == choices);
    }

    private static boolean isInSameList(DocumentText text, Node use, EEnumLiteral other) {
        return text.edit.parentOf(use).orElse(null) instanceof Node.Sequence list
                && text.values.stream()
                        .anyMatch(value -> value.node() == list
                                && value.feature() instanceof EAttribute field
                                && field.isUnique()
                                && ModelAnnotations.values(value.owner(), field).contains(other));
    }

    private static Stream<Node.Scalar> uses(DocumentText text, EEnumLiteral literal) {
        return text.names.stream()
                .filter(name -> name.among() == literal.getEEnum())
                .map(DocumentText.Name::scalar)
                .filter(scalar ->
                        Scalars.literal(literal.getEEnum(), scalar.text()).orElse(null) == literal);
    }

    private static Stream<EStructuralFeature> fieldsOf(TypeMigration migration, EEnum choices) {
        return TypeElement.fields(migration.types).filter(field -> field.getEType() == choices);
    }
}
