package org.inlay.types;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Constraints;
import org.inlay.core.DefaultInstances;
import org.inlay.core.Names;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.Scalars;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.refactoring.types.EcoreText;
import org.inlay.refactoring.types.LiteralNames;
import org.inlay.refactoring.types.TypeElement;

/**
 * The edits to a metamodel that change no document. Each takes elements of the given version of the file, returns the
 * next version, and throws a {@link Refusal} if that would not be a usable type.
 */
public final class TypeEdits {
    private static final String DEFAULT = "defaultValueLiteral";
    private static final String GEN_MODEL = "http://www.eclipse.org/emf/2002/GenModel";

    private TypeEdits() {}

    /** Adds a text field to a class, or an option to an enumeration, as its last member. */
    public static TypeFile addMember(TypeFile file, EClassifier owner) {
        return file.edited(source -> source.append(
                owner,
                owner instanceof EEnum choices
                        ? option(
                                source,
                                TypeNames.free("option", choices.getELiterals()),
                                choices.getELiterals().stream()
                                                .mapToInt(EEnumLiteral::getValue)
                                                .max()
                                                .orElse(-1)
                                        + 1)
                        : source.element(
                                "eStructuralFeatures",
                                "xsi:type",
                                "ecore:EAttribute",
                                "name",
                                TypeNames.free("newField", relatedFields(file, (EClass) owner)),
                                "eType",
                                uriOf(file, FieldType.TEXT.type()))));
    }

    /** Moves a field or an option one place up, for -1, or down, for 1. */
    public static TypeFile move(TypeFile file, ENamedElement member, int direction) {
        Refusal.throwIfPresent(whyNotMove(member, direction));
        List<ENamedElement> members = TypeFile.membersOf(member.eContainer());
        int first = members.indexOf(member) + Math.min(direction, 0);
        return file.edited(source -> {
            if (first == 0 && member instanceof EEnumLiteral literal) {
                keepDefaults(file, source, literal.getEEnum());
            }
            source.swap(members.get(first), members.get(first + 1));
        });
    }

    public static Optional<String> whyNotMove(ENamedElement member, int direction) {
        if (member instanceof EClassifier) {
            return Optional.of("select a field or an option first");
        }
        List<ENamedElement> members = TypeFile.membersOf(member.eContainer());
        int place = members.indexOf(member) + direction;
        return Optional.of("it is at that end already").filter(reason -> place < 0 || place >= members.size());
    }

    public static TypeFile describe(TypeFile file, ENamedElement element, String text) {
        return file.edited(source -> source.setDetail(element, GEN_MODEL, "documentation", text.strip()));
    }

    /** An entity may leave out any field of a component, to inherit it. */
    public static boolean canBeRequired(EStructuralFeature field) {
        return !ModelAnnotations.isInherited(field.getEContainingClass());
    }

    public static TypeFile setRequired(TypeFile file, EStructuralFeature field, boolean isRequired) {
        return file.edited(source -> source.set(field, "lowerBound", isRequired ? "1" : null));
    }

    public static boolean canHaveRange(EStructuralFeature field) {
        return field.getEType().getDefaultValue() instanceof Number;
    }

    /**
     * Sets one end of a number's range, or removes it if the text is blank.
     *
     * @param key {@link Constraints#MIN} or {@link Constraints#MAX}
     */
    public static TypeFile setBound(TypeFile file, EStructuralFeature field, String key, String text) {
        if (!text.isBlank()) {
            parse(field, text.strip());
        }
        return requireAllowedDefault(file.edited(source -> source.setDetail(field, key, text.strip())), field);
    }

    public static boolean canHaveDefault(EStructuralFeature field) {
        return field instanceof EAttribute && !field.isMany();
    }

    static TypeFile setDefault(TypeFile file, EStructuralFeature field, String text) {
        String value = text.isBlank()
                ? null
                : EcoreUtil.convertToString((EDataType) field.getEType(), parse(field, text.strip()));
        return requireAllowedDefault(file.edited(source -> source.set(field, DEFAULT, value)), field);
    }

    static TypeFile rename(TypeFile file, ENamedElement element, String name) {
        List<ENamedElement> others = new ArrayList<>(
                element instanceof EStructuralFeature field
                        ? relatedFields(file, field.getEContainingClass())
                        : TypeFile.membersOf(element.eContainer()));
        others.remove(element);
        if (TypeNames.isTaken(name, others)) {
            throw Refusal.of("the name " + Wording.quote(name) + " is taken");
        }
        return file.edited(source -> {
            String identifier = LiteralNames.identifierOf(name);
            source.set(element, "name", identifier);
            if (element instanceof EEnumLiteral literal) {
                source.set(literal, "literal", identifier.equals(name) ? null : name);
                withDefault(file, literal).forEach(field -> source.set(field, DEFAULT, name));
            } else if (element instanceof EClassifier classifier) {
                ownUsers(file, classifier).forEach(field -> source.set(field, "eType", "#//" + name));
            }
        });
    }

    static TypeFile remove(TypeFile file, ENamedElement element) {
        if (element instanceof EClassifier classifier
                && !file.usersOf(classifier).isEmpty()) {
            throw Refusal.of(
                    "the field " + file.usersOf(classifier).get(0).getName() + " holds it; remove that field first");
        }
        return file.edited(source -> {
            if (element instanceof EEnumLiteral literal) {
                withDefault(file, literal).forEach(field -> source.set(field, DEFAULT, null));
            }
            source.remove(element);
        });
    }

    static TypeFile setList(TypeFile file, EStructuralFeature field, boolean isList) {
        return file.edited(source -> {
            source.set(field, "upperBound", isList ? "-1" : null);
            // Ecore's lists hold each value once unless they say otherwise.
            source.set(field, "unique", isList && field instanceof EAttribute ? "false" : null);
            if (isList) {
                source.set(field, DEFAULT, null);
            }
        });
    }

    /** Gives a field another type. Its default and its range go if the new type cannot have them. */
    static TypeFile setType(TypeFile file, EStructuralFeature field, FieldType wanted) {
        EClassifier type = wanted.type();
        return file.edited(source -> {
            source.set(field, "xsi:type", type instanceof EClass ? "ecore:EReference" : "ecore:EAttribute");
            source.set(field, "eType", uriOf(file, type));
            source.set(field, "containment", wanted.isContained() ? "true" : null);
            if (field.isMany() && type instanceof EClass != field instanceof EReference) {
                source.set(field, "unique", type instanceof EClass ? null : "false");
            }
            if (!(type instanceof EDataType data
                    && field.getDefaultValueLiteral() != null
                    && Scalars.tryParse(data, field.getDefaultValueLiteral()).isPresent())) {
                source.set(field, DEFAULT, null);
            }
            if (!(type.getDefaultValue() instanceof Number)) {
                source.setDetail(field, Constraints.MIN, "");
                source.setDetail(field, Constraints.MAX, "");
            }
            source.setDetail(field, Constraints.KIND, String.join(" ", wanted.kinds()));
            source.setDetail(field, "multiline", wanted.isMultiline() ? "true" : "");
        });
    }

    /** Adds an enumeration, named after a field, as the file's last classifier. */
    static TypeFile addChoice(TypeFile file, EStructuralFeature field, List<String> options) {
        List<String> names = options.stream().map(TypeNames::forOption).toList();
        if (names.isEmpty()) {
            throw Refusal.of("a choice needs at least one option");
        }
        if (names.stream()
                        .map(LiteralNames::identifierOf)
                        .map(Names::key)
                        .distinct()
                        .count()
                < names.size()) {
            throw Refusal.of("an option is given twice");
        }
        return file.edited(source -> source.append(
                file.model(),
                IntStream.range(0, names.size())
                        .mapToObj(value -> "\n  " + option(source, names.get(value), value))
                        .collect(Collectors.joining(
                                "",
                                classifier(file, source, "ecore:EEnum", field).replace("/>", ">"),
                                "\n</eClassifiers>"))));
    }

    /** Adds a class with no fields, named after a field, as the file's last classifier. */
    static TypeFile addGroup(TypeFile file, EStructuralFeature field) {
        return file.edited(source -> source.append(file.model(), classifier(file, source, "ecore:EClass", field)));
    }

    private static String classifier(TypeFile file, EcoreText source, String kind, EStructuralFeature field) {
        String wanted = Character.toUpperCase(field.getName().charAt(0))
                + field.getName().substring(1);
        return source.element(
                "eClassifiers",
                "xsi:type",
                kind,
                "name",
                TypeNames.free(wanted, file.model().getEClassifiers()));
    }

    private static String option(EcoreText source, String name, int value) {
        String identifier = LiteralNames.identifierOf(name);
        return source.element(
                "eLiterals",
                "name",
                identifier,
                "value",
                Integer.toString(value),
                "literal",
                identifier.equals(name) ? null : name);
    }

    /** A field without a default has the first option, and documents leave that out. So it must stay their value. */
    private static void keepDefaults(TypeFile file, EcoreText source, EEnum choices) {
        for (EStructuralFeature field : file.usersOf(choices)) {
            if (!field.isMany() && field.getDefaultValueLiteral() == null) {
                if (field.eResource() != choices.eResource()) {
                    throw Refusal.of(
                            TypeElement.of(field) + " takes the first option as its default; give it a default first");
                }
                source.set(field, DEFAULT, choices.getELiterals().get(0).getLiteral());
            }
        }
    }

    private static Stream<EStructuralFeature> withDefault(TypeFile file, EEnumLiteral literal) {
        return ownUsers(file, literal.getEEnum())
                .filter(field -> literal.getLiteral().equals(field.getDefaultValueLiteral()));
    }

    private static Stream<EStructuralFeature> ownUsers(TypeFile file, EClassifier classifier) {
        return file.usersOf(classifier).stream().filter(field -> field.eResource() == classifier.eResource());
    }

    /** Returns the fields that an object may have together with those of a class. */
    private static List<EStructuralFeature> relatedFields(TypeFile file, EClass owner) {
        return file.types().metamodels().stream()
                .flatMap(model -> Stream.concat(Stream.of(owner), ModelAnnotations.subclasses(model, owner)))
                .flatMap(eClass -> eClass.getEAllStructuralFeatures().stream())
                .distinct()
                .toList();
    }

    /** A number with no default starts at the nearest one in range, except in a component, where it stays 0. */
    private static TypeFile requireAllowedDefault(TypeFile file, EStructuralFeature earlier) {
        EStructuralFeature field =
                (EStructuralFeature) file.find(file.nameOf(earlier)).orElseThrow();
        if (field.getDefaultValue() instanceof Number number
                && (field.getDefaultValueLiteral() != null || !canBeRequired(field))
                && !DefaultInstances.valueOf((EAttribute) field).equals(number)) {
            throw Refusal.of("the default, " + number + ", would be out of range; change the other value first");
        }
        return file;
    }

    private static Object parse(EStructuralFeature field, String text) {
        try {
            return Scalars.parse((EDataType) field.getEType(), text);
        } catch (IllegalArgumentException e) {
            throw Refusal.of(Wording.quote(text) + " was not taken: " + e.getMessage());
        }
    }

    private static String uriOf(TypeFile file, EClassifier type) {
        String namespace = type.getEPackage().getNsURI();
        return (namespace.equals(file.model().getNsURI())
                        ? ""
                        : "ecore:" + type.eClass().getName() + " " + namespace) + "#//" + type.getName();
    }
}
