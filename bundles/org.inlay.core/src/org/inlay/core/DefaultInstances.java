package org.inlay.core;

import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.internal.model.FeatureInClass;
import org.inlay.core.internal.model.LocalNames;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.Scalars;
import org.inlay.core.problems.Refusal;

/**
 * Creates minimal valid instances of a metamodel's classes. They fill a new document whose type has no {@link Starter},
 * and new entries in a form.
 */
public final class DefaultInstances {
    private static final int MAX_DEPTH = 20;

    private DefaultInstances() {}

    /**
     * Creates an object with a value for each required feature. A required reference points to the first resource of a
     * suitable type. Unless the object is a document's root, its references within the document wait for
     * {@link #complete}.
     *
     * @param self the document that will hold the object; the target of a reference if no other resource is suitable
     * @throws Refusal if there is no resource to refer to
     */
    public static EObject of(Project project, EClass eClass, Ref self) {
        EObject object = of(project, eClass, self, 0);
        if (project.types().of(eClass).filter(type -> !type.isPart()).isPresent()) {
            complete(project, object, self);
        }
        return object;
    }

    /**
     * Gives a target to each required {@link LocalReferences local reference} that has none, in an object that has been
     * added to its document. The target is the first suitable object. If there is none, the root gets one.
     *
     * @throws Refusal if there is nothing to refer to
     */
    public static void complete(Project project, EObject added, Ref self) {
        for (EObject holder : ModelAnnotations.objects(added)) {
            for (EReference reference : holder.eClass().getEAllReferences()) {
                if (reference.isRequired() && project.types().isLocal(reference) && !holder.eIsSet(reference)) {
                    EObject target = LocalReferences.candidates(holder, reference).stream()
                            .findFirst()
                            .orElseGet(() -> addTarget(project, EcoreUtil.getRootContainer(holder), reference, self));
                    holder.eSet(reference, reference.isMany() ? List.of(target) : target);
                }
            }
        }
    }

    private static EObject addTarget(Project project, EObject root, EReference reference, Ref self) {
        EClass wanted = reference.getEReferenceType();
        EReference list = root.eClass().getEAllContainments().stream()
                .filter(found -> found.isMany()
                        && found.getEReferenceType() == wanted
                        && LocalNames.attribute(found, wanted).isPresent())
                .findFirst()
                .orElseThrow(() -> Refusal.of("its " + reference.getName() + " must be given, so add a named "
                        + wanted.getName() + " first"));
        EObject target = of(project, wanted, self, 0);
        root.eSet(
                list,
                Stream.concat(ModelAnnotations.values(root, list).stream(), Stream.of(target))
                        .toList());
        EAttribute name = LocalReferences.nameAttribute(target).orElseThrow();
        target.eSet(name, unusedValue(name, List.of()));
        complete(project, target, self);
        return target;
    }

    /**
     * Returns the attribute's default value, or the nearest number in its range. A string attribute without a default
     * gets the empty string.
     */
    public static Object valueOf(EAttribute attribute) {
        Object value =
                attribute.isMany() ? attribute.getEAttributeType().getDefaultValue() : attribute.getDefaultValue();
        if (value == null && attribute.getEType().getInstanceClass() != String.class) {
            throw Refusal.of("there is no value that " + attribute.getName()
                    + " could start with; give it a default in the metamodel");
        }
        return value instanceof Number number ? nearestInRange(attribute, number) : value == null ? "" : value;
    }

    /**
     * Returns a value that is not in {@code taken} if the type is an enumeration, a string or a number. Falls back on
     * the default value.
     */
    public static Object unusedValue(EAttribute attribute, List<?> taken) {
        EDataType type = attribute.getEAttributeType();
        Stream<String> spellings = Stream.empty();
        if (type instanceof EEnum choices) {
            spellings = Scalars.literals(choices).stream();
        } else if (type.getInstanceClass() == String.class) {
            spellings = IntStream.rangeClosed(1, taken.size() + 1).mapToObj(number -> "new " + number);
        } else if (valueOf(attribute) instanceof Number) {
            long first = ((Number) valueOf(attribute)).longValue();
            spellings = LongStream.rangeClosed(first, first + taken.size()).mapToObj(Long::toString);
        }
        return spellings
                .map(text -> Scalars.parse(type, text))
                .filter(value -> !taken.contains(value)
                        && (!(value instanceof Number number)
                                || nearestInRange(attribute, number).equals(value)))
                .findFirst()
                .orElseGet(() -> valueOf(attribute));
    }

    /** Whether a reference may lead to the resources of a type. */
    public static boolean accepts(EReference reference, ResourceType type) {
        return ModelAnnotations.accepts(reference, type.eClass());
    }

    private static EObject of(Project project, EClass eClass, Ref self, int depth) {
        if (depth > MAX_DEPTH) {
            throw Refusal.of("no " + eClass.getName() + " can be made, since each must contain another");
        }
        if (eClass.isAbstract()) {
            return of(
                    project,
                    project.types().kindsOf(eClass).stream()
                            .findFirst()
                            .orElseThrow(() -> Refusal.of("there is no kind of " + eClass.getName())),
                    self,
                    depth + 1);
        }
        EObject object = EcoreUtil.create(eClass);
        for (EStructuralFeature feature : eClass.getEAllStructuralFeatures()) {
            if (FeatureInClass.isRequired(eClass, feature)
                    && ModelAnnotations.isStored(feature)
                    && !project.types().isLocal(feature)
                    && !ModelAnnotations.role(feature).equals(Optional.of(ModelAnnotations.Role.ID))) {
                Object value = feature instanceof EReference reference
                        ? reference.isContainment()
                                ? of(project, reference.getEReferenceType(), self, depth + 1)
                                : defaultTarget(project, reference, self)
                        : requiredValue((EAttribute) feature, self);
                ModelAnnotations.keyOf(feature)
                        .ifPresent(key -> ((EObject) value).eSet(key, unusedValue(key, List.of())));
                object.eSet(feature, feature.isMany() ? List.of(value) : value);
            } else if (feature instanceof EAttribute attribute
                    && !attribute.isMany()
                    && attribute.getDefaultValue() instanceof Number number
                    && !nearestInRange(attribute, number).equals(number)) {
                object.eSet(attribute, valueOf(attribute));
            }
        }
        return object;
    }

    /** A project's required text may not be empty, so it starts as the document's name. */
    private static Object requiredValue(EAttribute attribute, Ref self) {
        Object value = valueOf(attribute);
        return value.equals("") && ModelAnnotations.isFromProject(attribute) ? self.name() : value;
    }

    private static Object nearestInRange(EAttribute attribute, Number number) {
        boolean isWhole = !(number instanceof Double || number instanceof Float);
        return Constraints.min(attribute)
                .filter(min -> number.doubleValue() < min.doubleValue())
                .map(min -> isWhole ? min.setScale(0, RoundingMode.CEILING) : min)
                .or(() -> Constraints.max(attribute)
                        .filter(max -> number.doubleValue() > max.doubleValue())
                        .map(max -> isWhole ? max.setScale(0, RoundingMode.FLOOR) : max))
                .map(bound -> Scalars.parse(attribute.getEAttributeType(), bound.toPlainString()))
                .orElse(number);
    }

    private static EObject defaultTarget(Project project, EReference reference, Ref self) {
        return project.reference(Constraints.targets(project, reference)
                .map(Entry::preferredRef)
                .findFirst()
                .or(() -> Optional.of(self)
                        .filter(own -> Constraints.accepts(
                                project.types(), reference, project.types().get(own.type()))))
                .orElseThrow(() -> Refusal.of("its " + reference.getName() + " must be given, so make a "
                        + Constraints.kinds(reference).stream()
                                .findFirst()
                                .orElse(reference.getEReferenceType().getName())
                        + " first")));
    }
}
