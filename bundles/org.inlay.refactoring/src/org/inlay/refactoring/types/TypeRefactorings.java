package org.inlay.refactoring.types;

import java.util.Optional;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * Changes a project's own types together with all their documents. Each method works on the saved files, and returns
 * one change set. It throws a {@link Refusal}, which lists the places, if a document that it must change cannot be
 * read, if a value would be lost unasked, or if a document or a type would get an error.
 */
public final class TypeRefactorings {
    private TypeRefactorings() {}

    /** Renames a field, a literal, an enumeration or a class. A type that is named after its class is renamed too. */
    public static ChangeSet rename(Project project, TypeElement element, String name) {
        TypeMigration migration = new TypeMigration(project, "Rename " + element + " to " + name);
        ENamedElement found = element.in(project.types());
        if (found instanceof EEnumLiteral literal) {
            LiteralChanges.rename(migration, literal, name);
        } else if (!isName(name)) {
            throw Refusal.of(Wording.quote(name)
                    + " will not do as a name; start with a letter, and use only letters, digits and _");
        } else if (found instanceof EStructuralFeature field) {
            FieldChanges.rename(migration, field, name);
        } else {
            ClassChanges.rename(migration, (EClassifier) found, name);
        }
        migration.recordRename(found, name);
        return migration.changes();
    }

    /** Removes a field, a literal, an enumeration or a class, with its values. The fields of a removed type go too. */
    public static ChangeSet remove(Project project, TypeElement element) {
        TypeMigration migration = new TypeMigration(project, "Remove " + element);
        ENamedElement found = element.in(project.types());
        if (found instanceof EEnumLiteral literal) {
            LiteralChanges.remove(migration, literal, Optional.empty());
        } else if (found instanceof EStructuralFeature field) {
            FieldChanges.remove(migration, field);
        } else {
            ClassChanges.remove(migration, (EClassifier) found);
        }
        return migration.changes();
    }

    /** Removes a literal, and puts another of its enumeration wherever it was used. */
    public static ChangeSet replaceLiteral(Project project, TypeElement literal, String other) {
        TypeMigration migration = new TypeMigration(project, "Replace " + literal + " with " + other);
        if (!(literal.in(project.types()) instanceof EEnumLiteral found)) {
            throw Refusal.badInput(literal + " is no literal, and only a literal can be replaced with another");
        }
        ENamedElement kept =
                new TypeElement(literal.model(), literal.classifier(), Optional.of(other)).in(project.types());
        if (kept == found) {
            throw Refusal.of(literal + " cannot be replaced with itself");
        }
        LiteralChanges.remove(migration, found, Optional.of((EEnumLiteral) kept));
        return migration.changes();
    }

    /**
     * Gives a field another type, and converts its values and its default.
     *
     * @param type a data type, an enumeration or a class, from any copy of its metamodel
     */
    public static ChangeSet changeType(Project project, TypeElement field, EClassifier type) {
        TypeMigration migration = new TypeMigration(project, "Change the type of " + field);
        FieldTypeChange.apply(migration, field(project, field), type);
        return migration.changes();
    }

    /** Turns a field into a list, or a list into a field with one value. */
    public static ChangeSet setMany(Project project, TypeElement field, boolean isMany) {
        TypeMigration migration =
                new TypeMigration(project, "Turn " + field + (isMany ? " into a list" : " into one value"));
        EStructuralFeature found = field(project, field);
        if (isMany && !found.isMany()) {
            ListChanges.toList(migration, found);
        } else if (!isMany && found.isMany()) {
            ListChanges.toSingle(migration, found);
        }
        return migration.changes();
    }

    private static boolean isName(String name) {
        return name.matches("\\p{L}[\\p{L}\\p{Nd}_]*");
    }

    private static EStructuralFeature field(Project project, TypeElement element) {
        if (element.in(project.types()) instanceof EStructuralFeature field) {
            return field;
        }
        throw Refusal.badInput(element + " is no field; name one as Class.field");
    }
}
