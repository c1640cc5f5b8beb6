package org.inlay.refactoring.types;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.core.yaml.Node;
import org.inlay.core.yaml.Node.Mapping;
import org.inlay.core.yaml.Node.Sequence;
import org.inlay.core.yaml.Node.Style;

/** Turns a field into a list, and back. */
final class ListChanges {
    private ListChanges() {}

    static void toList(TypeMigration migration, EStructuralFeature field) {
        FieldChanges.keyedBy(migration, field).findFirst().ifPresent(list -> {
            throw Refusal.of(TypeElement.of(field) + " is the key of the entries in " + TypeElement.of(list)
                    + ", and so cannot be a list");
        });
        migration.textOf(field).set(field, "upperBound", "-1");
        migration.textOf(field).set(field, "defaultValueLiteral", null);
        migration.editDocuments(field.getEContainingClass()::isSuperTypeOf, text -> {
            text.valuesOf(field).forEach(value -> {
                if (!value.node().isLeftOut()) {
                    boolean isBlock = value.node() instanceof Mapping mapping && mapping.style() == Style.BLOCK;
                    text.edit.replace(
                            value.node(), node -> Node.sequence(isBlock ? Style.BLOCK : Style.FLOW, List.of(node)));
                    text.expand(value);
                } else if (field.isUnsettable() && value.owner().eIsSet(field)) {
                    text.edit.replace(value.node(), node -> Node.sequence(Style.FLOW, List.of()));
                }
            });
            FieldTypeChange.chosenDefault(field).ifPresent(value -> writeDefault(migration, text, field, value));
        });
    }

    static void toSingle(TypeMigration migration, EStructuralFeature field) {
        if (ModelAnnotations.keyOf(field).isPresent()) {
            throw Refusal.of("the entries in " + TypeElement.of(field)
                    + " are written under their keys, so it must stay a list");
        }
        migration.textOf(field).set(field, "upperBound", null);
        if (field.getLowerBound() > 1) {
            migration.textOf(field).set(field, "lowerBound", "1");
        }
        migration.textOf(field).setDetail(field, "byKind", "");
        migration.editDocuments(
                field.getEContainingClass()::isSuperTypeOf,
                text -> text.valuesOf(field).forEach(value -> {
                    int count = ModelAnnotations.values(value.owner(), field).size();
                    if (count > 1) {
                        migration.lose(
                                text.locate(value.node()),
                                field.getName() + " has " + count + " values here; keep one");
                    } else if (count == 0
                            && value.owner().eIsSet(field)
                            && ModelAnnotations.isInherited(value.owner().eClass())) {
                        migration.lose(
                                text.locate(value.node()),
                                "one value cannot say that " + field.getName() + " is empty rather than inherited");
                    } else if (count == 0) {
                        text.remove(value.node());
                    } else if (value.node() instanceof Sequence list) {
                        text.edit.replace(
                                list, node -> ((Sequence) node).items().get(0));
                        if (ModelAnnotations.shorthand(value.owner().eClass()).size() > 1
                                || list.items().get(0) instanceof Mapping) {
                            text.expand(value);
                        }
                    }
                }));
    }

    /** A list has no default, so each object that relied on the default gets it written out. */
    private static void writeDefault(
            TypeMigration migration, DocumentText text, EStructuralFeature field, String value) {
        Map<EObject, Node> written = new HashMap<>();
        text.valuesOf(field).forEach(each -> written.put(each.owner(), each.node()));
        Node list = Node.sequence(Style.FLOW, List.of(Node.scalar(value)));
        text.objects.forEach((object, node) -> {
            Node own = written.get(object);
            if (!field.getEContainingClass().isInstance(object)
                    || object.eIsSet(field)
                    || own != null && !own.isLeftOut()) {
                return;
            }
            if (ModelAnnotations.isInherited(object.eClass())) {
                migration.lose(
                        text.locate(node),
                        field.getName() + " is left out here, and a list cannot have the default "
                                + Wording.quote(value) + "; write the value that it has");
            } else if (own == null) {
                text.add(object, Node.pair(field.getName(), list));
            } else {
                text.edit.replace(own, old -> list);
            }
        });
    }
}
