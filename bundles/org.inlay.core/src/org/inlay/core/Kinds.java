package org.inlay.core;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.internal.model.Layout;
import org.inlay.core.yaml.Node;

/**
 * The kinds of an abstract class: its subclasses, from whatever plug-in or project. A document holds one under its name, so
 * the abstract class need know none of them.
 */
public final class Kinds {
    /** The rule id of a kind that is not installed. */
    public static final String UNKNOWN = "unknown-kind";

    private Kinds() {}

    /** Of two with one name, the first. */
    static List<EClass> of(ResourceTypes types, EClass base) {
        Set<String> names = new HashSet<>();
        return Stream.concat(Stream.of(base.getEPackage()), types.metamodels().stream())
                .distinct()
                .flatMap(model -> Layout.subclasses(model, base))
                .filter(kind ->
                        !Layout.standsForUnknown(kind) && !Layout.isStandIn(kind) && names.add(Names.key(name(kind))))
                .toList();
    }

    /** The kind with a name, in any letter case. */
    public static Optional<EClass> find(ResourceTypes types, EClass base, String name) {
        return types.kindsOf(base).stream()
                .filter(kind -> name(kind).equalsIgnoreCase(name))
                .findFirst();
    }

    /** As documents spell it: {@code worldMap} for the class {@code WorldMap}, unless that is annotated otherwise. */
    public static String name(EClass kind) {
        return Objects.requireNonNullElseGet(
                EcoreUtil.getAnnotation(kind, Layout.SOURCE, "kind"),
                () -> Character.toLowerCase(kind.getName().charAt(0))
                        + kind.getName().substring(1));
    }

    /** The name of an object's kind, also if that is not installed. */
    public static String nameOf(EObject object) {
        return isUnknown(object)
                ? ((Node.Pair) object.eGet(Layout.keptText(object.eClass()))).name()
                : name(object.eClass());
    }

    /** Whether an object only keeps the text of a kind that is not installed. */
    public static boolean isUnknown(EObject object) {
        return Layout.standsForUnknown(object.eClass());
    }
}
