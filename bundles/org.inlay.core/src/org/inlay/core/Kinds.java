package org.inlay.core;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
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

    /** Whether an object is a placeholder that keeps the text of a kind that is not installed. */
    public static boolean isUnknown(EObject object) {
        return ModelAnnotations.isUnknownKindPlaceholder(object.eClass());
    }
}
