package org.inlay.types;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.refactoring.types.TypeRefactorings;

/**
 * The changes to a metamodel that documents may have to follow. For an element that has been saved, each is a
 * refactoring. For a new one, it is a plain edit. Each may throw a {@link Refusal}.
 */
public final class TypeChanges {
    private static final String RETYPED = "Its values are converted. If one cannot be, nothing is changed.";

    private final Project project;
    private final TypeFile file;

    /**
     * @param project has the saved types
     * @param file the version that is being edited, to which all elements belong
     */
    public TypeChanges(Project project, TypeFile file) {
        this.project = project;
        this.file = file;
    }

    /** Returns the name that an element gets for some words, such as {@code maxHealth} for a field's "Max health". */
    public static String nameFor(ENamedElement element, String words) {
        return element instanceof EEnumLiteral
                ? TypeNames.forOption(words)
                : element instanceof EClassifier ? TypeNames.forClass(words) : TypeNames.forField(words);
    }

    public TypeChange rename(ENamedElement element, String words) {
        String name = nameFor(element, words);
        String old = TypeFile.spellingOf(element);
        if (name.equals(old) || !file.isSavedIn(project, element)) {
            return new TypeChange.Edit("Rename", name.equals(old) ? file : TypeEdits.rename(file, element, name));
        }
        return new TypeChange.Migration(
                "Rename",
                "Rename " + old + " to " + name
                        + "?\n\nEvery document that uses it follows. Your game must read the new name.",
                saved -> TypeRefactorings.rename(saved, file.nameOf(element), name));
    }

    public TypeChange remove(ENamedElement element) {
        if (element instanceof EEnumLiteral literal
                && literal.getEEnum().getELiterals().size() == 1) {
            throw Refusal.of("a choice needs at least one option");
        }
        if (!file.isSavedIn(project, element)) {
            TypeFile result = TypeEdits.remove(file, element);
            return new TypeChange.Edit(
                    "Remove",
                    element instanceof EStructuralFeature field ? withoutUnused(result, field.getEType()) : result);
        }
        return new TypeChange.Migration(
                "Remove",
                "Remove " + TypeFile.spellingOf(element) + "?\n\n"
                        + (element instanceof EEnumLiteral
                                ? "A field that has this option goes back to its default."
                                : element instanceof EClassifier
                                        ? "The fields that hold it go too, and its values are removed from every document."
                                        : "Its values are removed from every document."),
                saved -> {
                    ChangeSet changes = TypeRefactorings.remove(saved, file.nameOf(element));
                    return List.of(element).equals(file.model().getEClassifiers())
                            ? changes.then(new ChangeSet(
                                    changes.label(),
                                    List.of(FileChange.delete(saved.folder().after(changes), file.path()))))
                            : changes;
                });
    }

    public TypeChange setList(EStructuralFeature field, boolean isList) {
        String label = isList ? "Make List" : "Make Single";
        if (!file.isSavedIn(project, field)) {
            return new TypeChange.Edit(label, TypeEdits.setList(file, field, isList));
        }
        return new TypeChange.Migration(
                label,
                isList
                        ? "Make " + field.getName() + " a list?\n\nEach value becomes a list of one."
                        : "Let " + field.getName()
                                + " hold only one value?\n\nIf a document has several, nothing is changed.",
                saved -> thenEdit(
                        saved,
                        TypeRefactorings.setMany(saved, file.nameOf(field), isList),
                        next -> TypeEdits.setList(next, in(next, field), isList)));
    }

    public TypeChange setType(EStructuralFeature field, FieldType type) {
        return type.type() == field.getEType()
                        && type.isContained() == FieldType.of(file, field).isContained()
                ? new TypeChange.Edit("Change Field", TypeEdits.setType(file, field, type))
                : setType(field, type.label(), UnaryOperator.identity(), any -> type);
    }

    /** Lets a field hold one of a new list of options. */
    public TypeChange makeChoice(EStructuralFeature field, List<String> options) {
        TypeEdits.addChoice(file, field, options); // refuses bad options at once
        return setType(field, "Choice", next -> TypeEdits.addChoice(next, field, options), TypeChanges::lastAdded);
    }

    /** Lets a field hold a new group of fields. */
    public TypeChange makeGroup(EStructuralFeature field) {
        return setType(field, "Group of fields", next -> TypeEdits.addGroup(next, field), TypeChanges::lastAdded);
    }

    /** Documents leave out a value that equals the default, so a saved field's old default is written into them. */
    public TypeChange setDefault(EStructuralFeature field, String text) {
        TypeFile result = TypeEdits.setDefault(file, field, text);
        Object old = field.getDefaultValue();
        if (!file.isSavedIn(project, field)
                || field.isUnsettable()
                || old == null
                || old.toString().equals(String.valueOf(in(result, field).getDefaultValue()))
                || FieldValues.documentsWith(project, file.nameOf(field)).isEmpty()) {
            return new TypeChange.Edit("Set Default", result);
        }
        return new TypeChange.Migration(
                "Set Default",
                "Change the default of " + field.getName()
                        + "?\n\nOnly new documents get it. Those that have the old default, " + old
                        + ", keep that value.",
                saved -> {
                    TypeFile now = TypeFile.read(saved, file.path());
                    ChangeSet edit = TypeEdits.setDefault(now, in(now, field), text)
                            .saving("Set the default of " + field.getName());
                    return edit.then(
                            FieldValues.keepOldDefault(saved, saved.after(edit), file.nameOf(field), edit.label()));
                });
    }

    /** @param prepare adds the classifier that the field is to hold, if it is new */
    private TypeChange setType(
            EStructuralFeature field,
            String label,
            UnaryOperator<TypeFile> prepare,
            Function<TypeFile, FieldType> type) {
        if (!file.isSavedIn(project, field)) {
            TypeFile prepared = prepare.apply(file);
            return new TypeChange.Edit(
                    "Change Field",
                    withoutUnused(
                            TypeEdits.setType(prepared, in(prepared, field), type.apply(prepared)), field.getEType()));
        }
        return new TypeChange.Migration(
                "Change Field",
                "Change " + field.getName() + " to " + Wording.quote(label) + "?\n\n" + RETYPED,
                saved -> {
                    TypeFile prepared = prepare.apply(TypeFile.read(saved, file.path()));
                    FieldType wanted = type.apply(prepared);
                    ChangeSet first = prepared.saving("Change the type of " + file.nameOf(field));
                    return thenEdit(
                            saved,
                            first.then(
                                    TypeRefactorings.changeType(saved.after(first), file.nameOf(field), wanted.type())),
                            next -> TypeEdits.setType(next, in(next, field), wanted));
                });
    }

    private ChangeSet thenEdit(Project saved, ChangeSet changes, UnaryOperator<TypeFile> edit) {
        Folder after = saved.folder().after(changes);
        TypeFile changed =
                new TypeFile(after, file.path(), after.read(file.path()).orElseThrow());
        return changes.then(edit.apply(changed).saving(changes.label()));
    }

    /**
     * Drops a choice or an empty group that was made for a field since the last save, if no field holds it any more.
     */
    private TypeFile withoutUnused(TypeFile next, EClassifier held) {
        EClassifier left = held.getEPackage() == file.model() ? next.model().getEClassifier(held.getName()) : null;
        return left == null
                        || next.isSavedIn(project, left)
                        || !next.usersOf(left).isEmpty()
                        || left instanceof EClass group
                                && !(FieldType.isGroup(next, group)
                                        && group.getEStructuralFeatures().isEmpty())
                ? next
                : TypeEdits.remove(next, left);
    }

    private static FieldType lastAdded(TypeFile prepared) {
        List<EClassifier> all = prepared.model().getEClassifiers();
        return FieldType.of(all.get(all.size() - 1));
    }

    private static EStructuralFeature in(TypeFile version, EStructuralFeature field) {
        return (EStructuralFeature) version.find(version.nameOf(field))
                .orElseThrow(() -> Refusal.of("the saved type has no field " + field.getName() + " any more"));
    }
}
