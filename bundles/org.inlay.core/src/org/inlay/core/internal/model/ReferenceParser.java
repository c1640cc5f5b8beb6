package org.inlay.core.internal.model;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;

/** Parses the references in one file. References with the same text share a proxy. */
final class ReferenceParser {
    record Target(Ref ref, EObject proxy) {}

    private final ResourceTypes types;
    private final Map<EReference, Map<String, Target>> known = new HashMap<>();
    private final Set<Map.Entry<EObject, EReference>> local = new LinkedHashSet<>();

    ReferenceParser(ResourceTypes types) {
        this.types = types;
    }

    /** Returns empty if the text is not a valid reference for the feature. */
    Optional<Target> of(EReference feature, String text) {
        Map<String, Target> byText = known.computeIfAbsent(feature, key -> new HashMap<>());
        Target shared = byText.get(text);
        Optional<Target> target = shared == null ? parse(feature, text) : Optional.of(shared);
        // A list tells its elements apart by identity, so there each has a proxy of its own.
        if (shared == null && target.isPresent() && !feature.isMany()) {
            byText.put(text, target.get());
        }
        return target;
    }

    /**
     * Returns a proxy that stands for a name within the document until {@link #resolveLocal} is called. It is empty if
     * the feature refers to a resource, or to an abstract class that nothing extends.
     */
    Optional<EObject> local(EObject holder, EReference feature, String name) {
        if (!types.isLocal(feature)) {
            return Optional.empty();
        }
        local.add(Map.entry(holder, feature));
        EClass declared = feature.getEReferenceType();
        return (declared.isAbstract() ? types.kindsOf(declared).stream().findFirst() : Optional.of(declared))
                .map(eClass -> Proxies.local(eClass, name));
    }

    /** Call this when the whole file has been read, since a name may come before its target. */
    void resolveLocal(ModelReadResult reading) {
        if (local.isEmpty()) {
            return;
        }
        LocalNames names = new LocalNames(reading.root());
        for (Map.Entry<EObject, EReference> place : local) {
            for (EObject repeat : names.resolve(place.getKey(), place.getValue())) {
                reading.problems()
                        .add(Problem.warning(
                                reading.locate(repeat).orElseThrow(),
                                "repeated-reference",
                                Wording.quote(LocalNames.nameOf(repeat))
                                        + " is in this list already, and counts only once"));
            }
        }
    }

    /** Describes the references that a feature accepts, for an error message. */
    String describeExpected(EReference feature) {
        return types.of(feature.getEReferenceType())
                .map(type -> "the name of one " + type)
                .orElse("type/name");
    }

    private Optional<Target> parse(EReference feature, String text) {
        Optional<Ref> ref = Ref.parse(text);
        Optional<ResourceType> type =
                ref.isPresent() ? types.find(ref.get().type()) : types.of(feature.getEReferenceType());
        if (type.isEmpty()
                || !ModelAnnotations.accepts(feature, type.get().eClass())
                || text.isEmpty()
                || text.startsWith("#")) {
            return Optional.empty();
        }
        Ref whole = ref.orElse(new Ref(type.get().name(), text));
        return Optional.of(new Target(whole, Proxies.asWritten(type.get().eClass(), whole)));
    }
}
