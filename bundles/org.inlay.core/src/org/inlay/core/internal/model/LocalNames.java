package org.inlay.core.internal.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.InternalEObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Names;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * The names by which the objects of one document refer to each other, as they are when the table is made.
 *
 * <p>A name means the nearest object that has it, in any letter case. The search starts with what the holder of the
 * reference contains, and widens by one container at a time. Within a container, a child comes before a grandchild.
 */
public final class LocalNames {
    private record NameInScope(EObject scope, String key) {}

    private record Match(EObject object, int depth) {}

    private final List<EObject> objects;
    private final Map<EClass, Map<NameInScope, List<Match>>> byClass = new HashMap<>();

    public LocalNames(EObject root) {
        objects = ModelAnnotations.objects(root);
    }

    /** Returns the attribute that names the objects of a class within a containment, which may be null. */
    public static Optional<EAttribute> attribute(EReference containment, EClass eClass) {
        return ModelAnnotations.keyOf(containment)
                .or(() -> ModelAnnotations.attribute(eClass, ModelAnnotations.Role.NAME))
                .or(() -> Optional.ofNullable(eClass.getEIDAttribute()))
                .or(() -> eClass.getEStructuralFeature("name") instanceof EAttribute name && !name.isMany()
                        ? Optional.of(name)
                        : Optional.empty());
    }

    /** Returns an object's name, or the spelling that a proxy keeps. It is empty if the object has no name. */
    public static String nameOf(EObject object) {
        if (Proxies.isLocal(object)) {
            return ((InternalEObject) object).eProxyURI().fragment();
        }
        return attribute(object.eContainmentFeature(), object.eClass())
                .map(name -> EcoreUtil.convertToString(name.getEAttributeType(), object.eGet(name)))
                .orElse("");
    }

    /** Returns a class's name as a message has it: "side quest" for {@code SideQuest}. */
    public static String nounFor(EClass eClass) {
        return Wording.words(eClass.getName()).toLowerCase(Locale.ROOT);
    }

    /** Returns the objects of a class that have a name, in the order of the document. */
    public List<EObject> named(EClass eClass) {
        return objects.stream()
                .filter(object -> eClass.isInstance(object) && !nameOf(object).isEmpty())
                .toList();
    }

    public Optional<EObject> find(EObject holder, EReference reference, String name) {
        return nearest(holder, reference, name).stream().findFirst();
    }

    /** Returns the nearest objects with a name. If there are several, the name is ambiguous. */
    public List<EObject> nearest(EObject holder, EReference reference, String name) {
        Map<NameInScope, List<Match>> table = byClass.computeIfAbsent(reference.getEReferenceType(), this::tableOf);
        String key = Names.key(name);
        for (EObject scope = holder; scope != null; scope = scope.eContainer()) {
            List<Match> matches = table.get(new NameInScope(scope, key));
            if (matches != null) {
                List<EObject> found = matches.stream().map(Match::object).toList();
                List<EObject> exact = found.stream()
                        .filter(object -> nameOf(object).equals(name))
                        .toList();
                return exact.isEmpty() ? found : exact;
            }
        }
        return List.of();
    }

    /** Whether the target's name, written in the holder, would be read back as the target. */
    public boolean canName(EObject holder, EReference reference, EObject target) {
        return find(holder, reference, nameOf(target)).orElse(null) == target;
    }

    /**
     * Replaces the proxies in a reference with the objects that they name. A name that leads nowhere stays a proxy.
     *
     * @return the proxies that were dropped, since an EMF list cannot hold their target a second time
     */
    public List<EObject> resolve(EObject holder, EReference reference) {
        Set<EObject> targets = new LinkedHashSet<>();
        List<EObject> repeats = new ArrayList<>(0);
        List<?> values = ModelAnnotations.values(holder, reference);
        for (Object value : values) {
            if (value instanceof EObject held
                    && !targets.add(
                            Proxies.isLocal(held)
                                    ? findRenamed(holder, reference, nameOf(held))
                                            .orElse(held)
                                    : held)) {
                repeats.add(held);
            }
        }
        if (!targets.isEmpty() && !values.equals(List.copyOf(targets))) {
            set(holder, reference, List.copyOf(targets));
        }
        return repeats;
    }

    /** Gives a single or many-valued reference some distinct targets. With none, it is unset. */
    public static void set(EObject holder, EReference reference, List<EObject> targets) {
        if (targets.isEmpty()) {
            holder.eUnset(reference);
        } else {
            holder.eSet(reference, reference.isMany() ? targets : targets.get(0));
        }
    }

    /**
     * Returns the text that stands for a target.
     *
     * @throws Refusal if no text would be read back as the target
     */
    String spell(EObject holder, EReference reference, EObject target) {
        if (Proxies.isLocal(target) || canName(holder, reference, target)) {
            return nameOf(target);
        }
        String noun = nounFor(reference.getEReferenceType());
        String subject = Wording.quote(reference.getName()) + " refers to ";
        if (!EcoreUtil.isAncestor(objects.get(0), target)) {
            throw Refusal.of(subject + "a removed " + noun + ", or to one of another document; clear it first");
        }
        throw Refusal.of(
                nameOf(target).isEmpty()
                        ? subject + "this " + noun + ", so it needs a name"
                        : subject + "the " + noun + " " + Wording.quote(nameOf(target))
                                + ", so no other can have that name");
    }

    private Map<NameInScope, List<Match>> tableOf(EClass eClass) {
        Map<NameInScope, List<Match>> table = new HashMap<>();
        for (EObject object : named(eClass)) {
            String key = Names.key(nameOf(object));
            int depth = 0;
            for (EObject scope = object.eContainer(); scope != null; scope = scope.eContainer(), depth++) {
                List<Match> matches = table.computeIfAbsent(new NameInScope(scope, key), first -> new ArrayList<>(1));
                if (!matches.isEmpty() && depth < matches.get(0).depth()) {
                    matches.clear();
                }
                if (matches.isEmpty() || depth == matches.get(0).depth()) {
                    matches.add(new Match(object, depth));
                }
            }
        }
        return table;
    }

    /** Like {@link #find}, but also by the former name of a literal that names the target. */
    public Optional<EObject> findRenamed(EObject holder, EReference reference, String name) {
        return find(holder, reference, name)
                .or(() -> currentLiteral(reference, name).flatMap(current -> find(holder, reference, current)));
    }

    /** If the targets are named by literals, returns the one that once had a name. */
    private static Optional<String> currentLiteral(EReference reference, String name) {
        return reference.getEReferenceType().getEAllAttributes().stream()
                .flatMap(attribute -> attribute.getEType() instanceof EEnum choices
                        ? FormerNames.find(choices.getELiterals(), name).stream()
                        : Stream.empty())
                .map(EEnumLiteral::getLiteral)
                .findFirst();
    }
}
