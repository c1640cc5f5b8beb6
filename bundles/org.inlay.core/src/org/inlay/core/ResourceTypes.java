package org.inlay.core;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.types.Metamodels;
import org.inlay.core.internal.types.TypeExtensions;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** A set of resource types, in the order of their registration. */
public final class ResourceTypes {
    private static ResourceTypes installed;

    private final Map<String, ResourceType> byName = new LinkedHashMap<>();
    private final Map<EClass, ResourceType> byClass = new HashMap<>();

    private final List<EPackage> metamodels;
    private final Map<EClass, List<EClass>> kinds = new ConcurrentHashMap<>();
    private final Map<EReference, Boolean> local = new ConcurrentHashMap<>();
    private final Map<EClass, List<EReference>> localByRoot = new ConcurrentHashMap<>();

    public ResourceTypes(List<ResourceType> types) {
        this(types, List.of());
    }

    /** @param further extra metamodels that declare {@link Kinds kinds} but no resource type */
    public ResourceTypes(List<ResourceType> types, List<EPackage> further) {
        metamodels = Stream.concat(types.stream().map(type -> type.eClass().getEPackage()), further.stream())
                .distinct()
                .toList();
        for (ResourceType type : types) {
            byName.putIfAbsent(type.name(), type);
            byClass.putIfAbsent(type.eClass(), type);
        }
    }

    /** The types that the installed bundles register. */
    public static synchronized ResourceTypes installed() {
        if (installed == null) {
            installed = TypeExtensions.read();
        }
        return installed;
    }

    public List<ResourceType> all() {
        return List.copyOf(byName.values());
    }

    public List<EPackage> metamodels() {
        return metamodels;
    }

    /** The {@link Kinds kinds} of an abstract class. */
    public List<EClass> kindsOf(EClass base) {
        return kinds.computeIfAbsent(base, key -> Kinds.of(this, base));
    }

    /**
     * Whether a feature is a {@link LocalReferences reference within a document}, since no resource can be its target.
     */
    public boolean isLocal(EStructuralFeature feature) {
        return feature instanceof EReference reference
                && !reference.isContainment()
                && local.computeIfAbsent(
                        reference,
                        key -> ModelAnnotations.isStored(reference)
                                && byClass.keySet().stream()
                                        .noneMatch(eClass -> ModelAnnotations.accepts(reference, eClass)));
    }

    /** Returns the local references of a class and of all that it may contain. */
    List<EReference> localReferencesIn(EClass root) {
        return localByRoot.computeIfAbsent(
                root,
                key -> Metamodels.classesOf(root, this).stream()
                        .flatMap(eClass -> eClass.getEAllReferences().stream())
                        .filter(this::isLocal)
                        .distinct()
                        .toList());
    }

    public Optional<ResourceType> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    public Optional<ResourceType> of(EClass eClass) {
        return Optional.ofNullable(byClass.get(eClass));
    }

    /** @throws Refusal if there is no such type */
    public ResourceType get(String name) {
        ResourceType type = byName.get(name);
        if (type == null) {
            throw Refusal.badInput("there is no type " + Wording.quote(name) + "; the types are "
                    + String.join(", ", byName.keySet()));
        }
        return type;
    }

    /** The document that a reference by name leads into: the resource itself, unless it is a part. */
    public Ref documentOf(Ref ref) {
        ResourceType type = byName.get(ref.type());
        return type != null && type.isPart() && ref.id().isEmpty()
                ? new Ref(type.documentType(), ref.documentName())
                : ref;
    }
}
