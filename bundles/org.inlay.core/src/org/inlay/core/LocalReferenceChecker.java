package org.inlay.core;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.internal.model.LocalNames;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;

/** Checks that each reference within a document leads to exactly one object. */
final class LocalReferenceChecker {
    private final Document document;
    private final Findings findings;
    private final LocalNames names;
    private final Map<EClass, List<String>> known = new HashMap<>();

    private LocalReferenceChecker(Document document, Findings findings) {
        this.document = document;
        this.findings = findings;
        this.names = new LocalNames(document.root());
    }

    static void check(Document document, Findings findings) {
        ResourceTypes types = document.project().types();
        List<EReference> references = types.localReferencesIn(document.type().eClass());
        if (references.isEmpty()) {
            return;
        }
        LocalReferenceChecker checker = new LocalReferenceChecker(document, findings);
        checker.checkNames(references);
        for (LocalReferences.Link link : LocalReferences.within(types, document.root())) {
            checker.checkTarget(link.holder(), link.reference(), link.target());
        }
    }

    /** The reader has reported the repeated keys of keyed lists already. */
    private void checkNames(List<EReference> references) {
        Set<EObject> reported = new HashSet<>();
        references.stream().map(EReference::getEReferenceType).distinct().forEach(eClass -> {
            Map<List<Object>, EObject> seen = new HashMap<>();
            for (EObject object : names.named(eClass)) {
                String name = LocalNames.nameOf(object);
                EObject first = seen.putIfAbsent(Arrays.asList(object.eContainer(), Names.key(name)), object);
                if (first != null && !isInSameKeyedList(first, object) && reported.add(object)) {
                    findings.error(
                            object,
                            LocalReferences.nameAttribute(object).orElseThrow(),
                            "duplicate-name",
                            "the " + LocalNames.nounFor(first.eClass()) + " on line "
                                    + document.locate(first).line() + " has the same name, " + Wording.quote(name)
                                    + "; rename one of them");
                }
            }
        });
    }

    private static boolean isInSameKeyedList(EObject one, EObject other) {
        return one.eContainmentFeature() == other.eContainmentFeature()
                && ModelAnnotations.keyOf(one.eContainmentFeature()).isPresent();
    }

    private void checkTarget(EObject holder, EReference reference, EObject target) {
        String name = LocalNames.nameOf(target);
        List<EObject> found = names.nearest(holder, reference, name);
        if (found.isEmpty()) {
            reportUnknown(holder, reference, target);
        } else if (found.stream().map(EObject::eContainer).distinct().count() > 1) {
            findings.error(
                    holder,
                    reference,
                    "duplicate-name",
                    Wording.quote(name) + " could mean the " + LocalNames.nounFor(reference.getEReferenceType())
                            + " on line " + document.locate(found.get(0)).line() + " or that on line "
                            + document.locate(found.get(found.size() - 1)).line() + "; rename one of them");
        }
    }

    private void reportUnknown(EObject holder, EReference reference, EObject target) {
        String name = LocalNames.nameOf(target);
        List<String> others = known.computeIfAbsent(
                reference.getEReferenceType(),
                eClass -> names.named(eClass).stream().map(LocalNames::nameOf).toList());
        findings.add(
                holder,
                Problem.error(
                        document.locate(holder, reference, target),
                        Objects.requireNonNullElse(
                                EcoreUtil.getAnnotation(reference, ModelAnnotations.SOURCE, "problem"),
                                "unknown-reference"),
                        "there is no " + LocalNames.nounFor(reference.getEReferenceType()) + " " + Wording.quote(name)
                                + Wording.didYouMean(name, others)));
        Wording.nearest(name, others)
                .ifPresent(meant -> findings.offer(
                        "Change to " + meant,
                        holder,
                        EObject.class,
                        copy -> replace(copy, reference, name, LocalReferences.find(copy, reference, meant))));
        if (!reference.isRequired()
                || ModelAnnotations.values(holder, reference).size() > 1) {
            findings.offer(
                    "Remove the link to " + name,
                    holder,
                    EObject.class,
                    copy -> replace(copy, reference, name, Optional.empty()));
        }
    }

    private static void replace(EObject holder, EReference reference, String name, Optional<EObject> meant) {
        List<EObject> targets = ModelAnnotations.values(holder, reference).stream()
                .map(EObject.class::cast)
                .flatMap(target -> LocalNames.nameOf(target).equals(name) ? meant.stream() : Stream.of(target))
                .distinct()
                .toList();
        LocalNames.set(holder, reference, targets);
    }
}
