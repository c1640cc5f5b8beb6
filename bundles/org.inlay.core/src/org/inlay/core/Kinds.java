package org.inlay.core;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.internal.model.FormerNames;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.yaml.Node;

/**
 * Finds the <em>kinds</em> of an abstract class: its concrete subclasses, from any plug-in or project. A document
 * stores such an object under its kind's name, so the abstract class need not know its subclasses.
 */
public final class Kinds {
    /** The rule id of a kind that is not installed. */
    public static final String UNKNOWN = "unknown-kind";

    private Kinds() {}

    /** Returns the kinds of a class. If two kinds share a name, only the first is returned. */
    static List<EClass> of(ResourceTypes types, EClass base) {
        Set<String> names = new HashSet<>();
        return Stream.concat(Stream.of(base.getEPackage()), types.metamodels().stream())
                .distinct()
                .flatMap(model -> ModelAnnotations.subclasses(model, base))
                .filter(kind -> !ModelAnnotations.isUnknownKindPlaceholder(kind)
                        && !ModelAnnotations.isStandIn(kind)
                        && names.add(Names.key(name(kind))))
                .toList();
    }

    /** The kind with a name, or else with that former name, in any letter case. */
    public static Optional<EClass> find(ResourceTypes types, EClass base, String name) {
        return types.kindsOf(base).stream()
                .filter(kind -> name(kind).equalsIgnoreCase(name))
                .findFirst()
                .or(() -> FormerNames.find(types.kindsOf(base), name));
    }

    /** Returns the class whose kinds a text attribute names, if it has the annotation {@code kindsOf}. */
    public static Optional<EClass> namedBy(EStructuralFeature attribute) {
        String list = EcoreUtil.getAnnotation(attribute, ModelAnnotations.SOURCE, "kindsOf");
        return list != null
                        && attribute.getEType() == EcorePackage.Literals.ESTRING
                        && attribute.getEContainingClass().getEStructuralFeature(list) instanceof EReference kinds
                ? Optional.of(kinds.getEReferenceType())
                : Optional.empty();
    }

    /**
     * Returns a kind's name as documents write it: {@code worldMap} for the class {@code WorldMap}, unless a
     * {@code kind} annotation gives another name.
     */
    public static String name(EClass kind) {
        return Objects.requireNonNullElseGet(
                EcoreUtil.getAnnotation(kind, ModelAnnotations.SOURCE, "kind"),
                () -> Character.toLowerCase(kind.getName().charAt(0))
                        + kind.getName().substring(1));
    }

    /** Returns the name of an object's kind, even if the kind is not installed. */
    public static String nameOf(EObject object) {
        return isUnknown(object)
                ? ((Node.Pair) object.eGet(ModelAnnotations.unknownKindText(object.eClass()))).name()
                : name(object.eClass());
    }

    /**
     * Returns the attribute that tells several objects of one kind apart in a list by kind. It has the annotation
     * {@code qualifier}, and is written in the object's key rather than among its fields.
     */
    public static Optional<EAttribute> qualifier(EClass kind) {
        return kind.getEAllAttributes().stream().filter(Kinds::isQualifier).findFirst();
    }

    public static boolean isQualifier(EStructuralFeature feature) {
        return "true".equals(EcoreUtil.getAnnotation(feature, ModelAnnotations.SOURCE, "qualifier"));
    }

    /** Returns an object's key in a list by kind: {@code weapon}, or with a qualifier {@code weapon.left}. */
    public static String keyOf(EObject object) {
        return nameOf(object)
                + qualifierOf(object).map(qualifier -> "." + qualifier).orElse("");
    }

    /** Returns the value of an object's {@link #qualifier}, if it has one. */
    public static Optional<String> qualifierOf(EObject object) {
        return qualifier(object.eClass()).map(object::eGet).map(Object::toString);
    }

    /** Returns a {@link #keyOf key} with another name for its kind. */
    public static String withKind(String key, String kind) {
        return kind + key.substring(kindIn(key).length());
    }

    /** Returns the part of a {@link #keyOf key} that names the kind. */
    public static String kindIn(String key) {
        return key.split("\\.", 2)[0];
    }

    /** Returns the part of a {@link #keyOf key} that follows the kind's name and a dot. */
    public static Optional<String> qualifierIn(String key) {
        return Stream.of(key.split("\\.", 2)).skip(1).findFirst();
    }

    /** Returns why a text cannot be a qualifier, or empty if it can. */
    public static Optional<String> whyNoQualifier(String text) {
        return text.matches("[\\p{L}\\p{N}_-]+")
                ? Optional.empty()
                : Optional.of("a name has only letters, digits, \"-\" and \"_\", and at least one");
    }

    /** Creates an empty object of a kind, which has the given {@link #keyOf key}. */
    public static EObject create(EClass kind, String key) {
        EObject object = EcoreUtil.create(kind);
        qualify(object, key);
        return object;
    }

    /** Gives an object the qualifier that a {@link #keyOf key} has, if its kind takes one. */
    public static void qualify(EObject object, String key) {
        qualifier(object.eClass())
                .ifPresent(attribute -> object.eSet(attribute, qualifierIn(key).orElse(null)));
    }

    /** Whether an object is a placeholder that keeps the text of a kind that is not installed. */
    public static boolean isUnknown(EObject object) {
        return ModelAnnotations.isUnknownKindPlaceholder(object.eClass());
    }
}
