package org.inlay.core;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.internal.model.LocalNames;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.Proxies;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * Works with references within a document, such as a state's {@code next}. A reference is {@link ResourceTypes#isLocal
 * local} if its class is no resource type.
 *
 * <p>In the model such a reference holds its target itself, and in the text the target's name. So to rename a target,
 * only set its name. A name that leads nowhere is held as an {@link EObject#eIsProxy() EMF proxy}, which keeps the
 * spelling.
 */
public final class LocalReferences {
    /** One value of a local reference. */
    public record Link(EObject holder, EReference reference, EObject target) {}

    private LocalReferences() {}

    /** Returns a target's name, or the spelling of a reference that leads nowhere. It is empty if there is no name. */
    public static String nameOf(EObject target) {
        return LocalNames.nameOf(target);
    }

    /** Returns the attribute that names an object: the key of its list, or else its name or its ID. */
    public static Optional<EAttribute> nameAttribute(EObject object) {
        return LocalNames.attribute(object.eContainmentFeature(), object.eClass());
    }

    /** Returns the object that a name means in a holder's reference. */
    public static Optional<EObject> find(EObject holder, EReference reference, String name) {
        return new LocalNames(EcoreUtil.getRootContainer(holder)).find(holder, reference, name);
    }

    /** Returns the objects to which a holder's reference may lead, in the order of the document. */
    public static List<EObject> candidates(EObject holder, EReference reference) {
        LocalNames names = new LocalNames(EcoreUtil.getRootContainer(holder));
        return names.named(reference.getEReferenceType()).stream()
                .filter(target -> names.canName(holder, reference, target))
                .toList();
    }

    /** Returns the local references of an object and of all that it contains, including those that lead nowhere. */
    public static List<Link> within(ResourceTypes types, EObject object) {
        List<Link> links = new ArrayList<>();
        for (EObject holder : ModelAnnotations.objects(object)) {
            for (EReference reference : holder.eClass().getEAllReferences()) {
                if (types.isLocal(reference) && holder.eIsSet(reference)) {
                    ModelAnnotations.values(holder, reference).stream()
                            .filter(Objects::nonNull)
                            .forEach(target -> links.add(new Link(holder, reference, (EObject) target)));
                }
            }
        }
        return links;
    }

    /** Returns the references to an object from within its document. */
    public static List<Link> usagesOf(ResourceTypes types, EObject target) {
        return within(types, EcoreUtil.getRootContainer(target)).stream()
                .filter(link -> link.target() == target)
                .toList();
    }

    /**
     * Removes objects from their document, and clears the references to them and to what they contain. A connection,
     * which is an entry of a list marked {@code graph=link}, is removed with its target.
     *
     * @return the references that led to the objects from the rest of the document
     * @throws Refusal if a required reference would be left without a target. Nothing has been changed then.
     */
    public static List<Link> remove(ResourceTypes types, Collection<? extends EObject> objects) {
        if (objects.isEmpty()) {
            return List.of();
        }
        List<Link> links =
                within(types, EcoreUtil.getRootContainer(objects.iterator().next()));
        Set<EObject> gone = new HashSet<>();
        objects.forEach(object -> gone.addAll(ModelAnnotations.objects(object)));
        List<Link> cleared = clear(links, gone);
        objects.stream().filter(object -> object.eContainer() != null).toList().forEach(EcoreUtil::remove);
        return cleared;
    }

    /**
     * Brings a document's references in line with its objects, after any edit. It clears those whose target is no
     * longer in the document, as {@link #remove} does, and resolves those whose name now leads somewhere. Editors do
     * this as part of each command.
     *
     * @throws Refusal if a required reference has lost its target
     */
    public static void update(ResourceTypes types, EObject root) {
        if (types.localReferencesIn(root.eClass()).isEmpty()) {
            return;
        }
        List<Link> links = within(types, root);
        clear(
                links,
                links.stream()
                        .map(Link::target)
                        .filter(target -> !Proxies.isLocal(target) && !EcoreUtil.isAncestor(root, target))
                        .collect(Collectors.toCollection(HashSet::new)));
        LocalNames names = new LocalNames(root);
        links.stream()
                .filter(link -> Proxies.isLocal(link.target()))
                .forEach(link -> names.resolve(link.holder(), link.reference()));
    }

    /** Describes an object for a message, by the nearest name: {@code the transition in the state "idle"}. */
    public static String describe(EObject object) {
        String noun = "the " + LocalNames.nounFor(object.eClass());
        if (!nameOf(object).isEmpty()) {
            return noun + " " + Wording.quote(nameOf(object));
        }
        EObject container = object.eContainer();
        return container == null || container.eContainer() == null ? noun : noun + " in " + describe(container);
    }

    private static List<Link> clear(List<Link> links, Set<EObject> gone) {
        List<Link> broken = brokenBy(links, gone);
        List<EObject> connections = new ArrayList<>();
        List<Link> left = broken;
        // A connection may itself be a target, so its removal can break further references.
        while (left.stream().anyMatch(link -> isConnection(link, gone))) {
            for (Link link : left) {
                if (isConnection(link, gone)) {
                    connections.add(link.holder());
                    gone.addAll(ModelAnnotations.objects(link.holder()));
                }
            }
            left = brokenBy(links, gone);
        }
        for (Link link : left) {
            if (link.reference().isRequired() && losesAll(link, gone)) {
                throw Refusal.of(describe(link.holder()) + " needs " + describe(link.target()) + " as its "
                        + Wording.quote(link.reference().getName()) + "; choose another there first");
            }
        }
        for (Link link : left) {
            if (link.reference().isMany()) {
                ((List<?>) link.holder().eGet(link.reference(), false)).remove(link.target());
            } else {
                link.holder().eUnset(link.reference());
            }
        }
        connections.forEach(EcoreUtil::remove);
        return broken;
    }

    private static List<Link> brokenBy(List<Link> links, Set<EObject> gone) {
        return links.stream()
                .filter(link -> gone.contains(link.target()) && !gone.contains(link.holder()))
                .toList();
    }

    private static boolean isConnection(Link link, Set<EObject> gone) {
        EReference list = link.holder().eContainmentFeature();
        return list != null
                && "link".equals(EcoreUtil.getAnnotation(list, ModelAnnotations.SOURCE, "graph"))
                && losesAll(link, gone);
    }

    private static boolean losesAll(Link link, Set<EObject> gone) {
        return gone.containsAll(ModelAnnotations.values(link.holder(), link.reference()));
    }

    /**
     * Prepares copies for the clipboard. Each reference that leads out of the root is left with only its target's name,
     * which {@link #update} looks up in the document that the copies are pasted into.
     */
    public static void keepByName(ResourceTypes types, EObject root) {
        for (Link link : within(types, root)) {
            if (!EcoreUtil.isAncestor(root, link.target())) {
                EcoreUtil.replace(
                        link.holder(),
                        link.reference(),
                        link.target(),
                        Proxies.local(link.target().eClass(), nameOf(link.target())));
            }
        }
    }

    /** Whether the metamodel lets something in an object's document refer to the object. */
    public static boolean isTarget(ResourceTypes types, EObject object) {
        return object.eContainer() != null
                && nameAttribute(object).isPresent()
                && types.localReferencesIn(EcoreUtil.getRootContainer(object).eClass()).stream()
                        .anyMatch(reference -> reference.getEReferenceType().isInstance(object));
    }

    /** Returns why an object cannot have a name, if it is a {@link #isTarget target}. */
    public static Optional<String> whyNotName(ResourceTypes types, EObject object, String name) {
        if (!isTarget(types, object)) {
            return Optional.empty();
        }
        String noun = LocalNames.nounFor(object.eClass());
        if (name.isBlank()) {
            return usagesOf(types, object).stream()
                    .findFirst()
                    .map(link -> describe(link.holder()) + " refers to this " + noun + ", so it needs a name");
        }
        return rivalsOf(types, object)
                .filter(other -> Names.key(nameOf(other)).equals(Names.key(name)))
                .findFirst()
                .map(other -> "another " + LocalNames.nounFor(other.eClass()) + " has that name");
    }

    /** Returns the other objects of a container whose names must differ from an object's. */
    private static Stream<EObject> rivalsOf(ResourceTypes types, EObject object) {
        List<EClass> classes = types
                .localReferencesIn(EcoreUtil.getRootContainer(object).eClass())
                .stream()
                .map(EReference::getEReferenceType)
                .filter(eClass -> eClass.isInstance(object))
                .toList();
        return object.eContainer().eContents().stream()
                .filter(other -> other != object && classes.stream().anyMatch(eClass -> eClass.isInstance(other)));
    }
}
