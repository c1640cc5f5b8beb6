package org.inlay.core.internal.types;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;
import org.inlay.core.Constraints;
import org.inlay.core.Kinds;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.internal.files.Checksum64;
import org.inlay.core.internal.model.FormerNames;
import org.inlay.core.internal.model.LocalNames;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelAnnotations.Role;
import org.inlay.core.problems.Wording;

/** Checks that a type's metamodel meets the core's requirements, and fingerprints it to detect changes. */
public final class Metamodels {
    private static final Set<Role> NUMBERS =
            Set.of(Role.ID, Role.DERIVED_ID, Role.LOCAL_ID, Role.NUMBER, Role.NEXT_NUMBER);

    /** A reason why documents of a metamodel cannot be stored. */
    public record Violation(ENamedElement element, String message) {}

    private Metamodels() {}

    /** The class of a type and all that it may contain. */
    public static Set<EClass> classesOf(EClass root, ResourceTypes types) {
        List<EClass> classes = new ArrayList<>(List.of(root));
        for (int next = 0; next < classes.size(); next++) {
            classes.get(next).getEAllContainments().stream()
                    .flatMap(containment -> classesIn(containment, types))
                    .filter(type -> !classes.contains(type))
                    .forEach(classes::add);
        }
        return new LinkedHashSet<>(classes);
    }

    /** The types whose documents can hold an object of one of some classes. */
    public static Stream<ResourceType> typesHolding(ResourceTypes types, Predicate<EClass> classes) {
        return types.all().stream()
                .filter(type -> !type.isPart()
                        && classesOf(type.eClass(), types).stream().anyMatch(classes));
    }

    /** Returns the first violation in the classes of a type, if there is one. */
    public static Optional<Violation> findViolation(ResourceType type, ResourceTypes all) {
        return findViolation(type, classesOf(type.eClass(), all), all);
    }

    /** Returns the first violation in a metamodel's kinds, checking each type that may contain them. */
    public static Optional<Violation> findViolation(EPackage kinds, ResourceTypes all) {
        return all.all().stream()
                .flatMap(type -> findViolation(
                        type,
                        classesOf(type.eClass(), all).stream()
                                .filter(eClass -> eClass.getEPackage() == kinds)
                                .toList(),
                        all)
                        .stream())
                .findFirst();
    }

    private static Optional<Violation> findViolation(ResourceType type, Collection<EClass> classes, ResourceTypes all) {
        for (EClass eClass : classes) {
            Optional<Violation> found = findViolation(eClass)
                    .map(message -> new Violation(eClass, eClass.getName() + " " + message))
                    .or(() -> eClass.getEAllStructuralFeatures().stream()
                            .filter(ModelAnnotations::isStored)
                            .flatMap(feature -> findViolation(type, feature, all)
                                    .map(message -> new Violation(feature, feature.getName() + " " + message))
                                    .stream())
                            .findFirst());
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** Whether the documents of a type may hold kinds that a project brings. */
    static boolean takesKinds(ResourceType type, ResourceTypes all) {
        return classesOf(type.eClass(), all).stream()
                .flatMap(eClass -> eClass.getEAllSuperTypes().stream())
                .anyMatch(base -> DynamicKindFactory.standIn(base).isPresent());
    }

    /** EMF works out the derived lists of a class at their first use, which two threads must not do at once. */
    static void initialiseCaches(EPackage model) {
        for (EClassifier classifier : model.getEClassifiers()) {
            if (classifier instanceof EClass eClass) {
                eClass.getEAllAttributes();
                eClass.getEAllReferences();
                eClass.getEAllContainments();
                eClass.getEAllSuperTypes();
                eClass.getEStructuralFeature("");
            }
        }
    }

    /** Returns a number that changes whenever a change to the metamodel could make the same text read differently. */
    public static long fingerprint(ResourceType type, ResourceTypes all) {
        StringBuilder text = new StringBuilder();
        for (EClass eClass : classesOf(type.eClass(), all)) {
            text.append(eClass.getName()).append(annotations(eClass));
            for (EStructuralFeature feature : eClass.getEAllStructuralFeatures()) {
                EClassifier held = feature.getEType();
                text.append(Arrays.asList(
                        feature.getName(),
                        feature.getLowerBound(),
                        feature.getUpperBound(),
                        feature.isUnsettable(),
                        all.isLocal(feature),
                        feature == eClass.getEIDAttribute(),
                        feature.getDefaultValueLiteral(),
                        ModelAnnotations.keyOf(feature).map(EAttribute::getName),
                        ModelAnnotations.isContainment(feature),
                        annotations(feature),
                        held instanceof EEnum choices
                                ? choices.getELiterals().stream()
                                        .map(literal -> literal.getLiteral() + FormerNames.of(literal))
                                        .toList()
                                : held == null ? null : held.getName()));
            }
        }
        return Checksum64.of(text.toString().getBytes(StandardCharsets.UTF_8));
    }

    private static Map<String, String> annotations(EModelElement element) {
        return Optional.ofNullable(element.getEAnnotation(ModelAnnotations.SOURCE))
                // The string form of EMF's own map includes its identity, which differs from run to run.
                .<Map<String, String>>map(
                        found -> new LinkedHashMap<>(found.getDetails().map()))
                .orElse(Map.of());
    }

    private static Optional<String> findViolation(EClass eClass) {
        if (eClass.isAbstract()) {
            return Optional.of("is abstract and no class extends it, so a document cannot hold it");
        }
        if (ModelAnnotations.isInherited(eClass)
                && eClass.getEAllStructuralFeatures().stream()
                        .filter(feature -> ModelAnnotations.isStored(feature) && !Kinds.isQualifier(feature))
                        .anyMatch(feature -> !feature.isUnsettable() || feature.isRequired())) {
            return Optional.of("can be inherited, so each of its features must be unsettable and optional");
        }
        if (!ModelAnnotations.isGenerated(eClass)
                && eClass.getEAllSuperTypes().stream()
                        .anyMatch(base -> ModelAnnotations.isGenerated(base)
                                && base.isAbstract()
                                && DynamicKindFactory.standIn(base).isEmpty())) {
            return Optional.of("has no generated code, and so cannot extend that class");
        }
        return Optional.ofNullable(annotations(eClass).get("shorthand")).stream()
                .flatMap(names -> Stream.of(names.split(" ")))
                .filter(name -> eClass.getEStructuralFeature(name) == null
                        || eClass.getEStructuralFeature(name) instanceof EReference reference
                                && reference.isContainment()
                                && reference.getEReferenceType() == eClass)
                .map(name -> "has no feature " + Wording.quote(name) + " that could be its shorthand")
                .findFirst();
    }

    private static Optional<String> findViolation(ResourceType type, EStructuralFeature feature, ResourceTypes all) {
        Map<String, String> annotations = annotations(feature);
        EClassifier held = feature.getEType();
        if (held == null || held.eIsProxy()) {
            return Optional.of("has a type that is not installed");
        }
        if (annotations.containsKey("companion")
                && !type.isPart()
                && type.companionOf(type.pathFor("any")).isEmpty()) {
            return Optional.of("belongs in a companion file, and the type has none");
        }
        if ("true".equals(annotations.get("inline"))
                && ModelAnnotations.keyOf(feature).isEmpty()
                && !(ModelAnnotations.hasKinds(feature) && !feature.isMany())) {
            return Optional.of(
                    "is inline, and so needs one attribute as its eKeys, or must hold one object of an abstract class");
        }
        if (all.isLocal(feature)) {
            return findLocalViolation(all.find(type.documentType()).orElse(type), (EReference) feature, all);
        }
        return Constraints.whyInvalid(all, feature)
                .or(() -> findRoleViolation(feature, annotations.containsKey("localIdOf")));
    }

    private static Optional<String> findLocalViolation(ResourceType document, EReference reference, ResourceTypes all) {
        EClass target = reference.getEReferenceType();
        if (ModelAnnotations.isInherited(reference.getEContainingClass())) {
            return Optional.of("can be inherited by another document, so it must refer to a resource type, which "
                    + target.getName() + " is not");
        }
        List<Optional<EAttribute>> names = classesOf(document.eClass(), all).stream()
                .flatMap(eClass -> eClass.getEAllContainments().stream())
                .flatMap(containment -> classesIn(containment, all)
                        .filter(target::isSuperTypeOf)
                        .map(eClass -> LocalNames.attribute(containment, eClass)))
                .toList();
        if (names.isEmpty()) {
            return Optional.of("refers to " + target.getName() + ", which is no resource type, and which no " + document
                    + " contains; make it one, or make the reference a containment");
        }
        return names.stream().anyMatch(Optional::isPresent)
                ? Optional.empty()
                : Optional.of("refers to " + target.getName()
                        + ", which has no name; give it an attribute \"name\", or give its list a key");
    }

    /** The classes whose objects a containment may hold. */
    private static Stream<EClass> classesIn(EReference containment, ResourceTypes types) {
        return Stream.ofNullable(containment.getEReferenceType())
                .flatMap(type -> type.isAbstract() && !types.kindsOf(type).isEmpty()
                        ? types.kindsOf(type).stream()
                        : Stream.of(type));
    }

    private static Optional<String> findRoleViolation(EStructuralFeature feature, boolean picksLocalId) {
        Optional<Role> role = ModelAnnotations.role(feature).filter(found -> found != Role.RECORD);
        if (role.isEmpty() && !picksLocalId) {
            return Optional.empty();
        }
        EDataType wanted = picksLocalId || NUMBERS.contains(role.orElseThrow())
                ? EcorePackage.Literals.EINT
                : EcorePackage.Literals.ESTRING;
        if (feature.isMany() || feature.getEType() != wanted) {
            return Optional.of("must be one " + wanted.getName() + " to have its role");
        }
        return role.filter(found -> (found == Role.ID || found == Role.DERIVED_ID) && !feature.isUnsettable())
                .map(found -> "must be unsettable to hold the engine id");
    }
}
