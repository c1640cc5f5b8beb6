package org.inlay.core;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.internal.model.EntryFormat;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.ModelFile;
import org.inlay.core.internal.model.ModelReadResult;

/**
 * Converts a resource, or some entries of a list, to and from document text for the clipboard. Everything that a
 * document can hold is preserved, including unknown kinds.
 */
public final class ClipboardFormat {
    private ClipboardFormat() {}

    /** @param root a resource that is not in any document */
    public static String write(Project project, EObject root) {
        return format(project, root.eClass())
                .write(Optional.empty(), root, (holder, target) -> Ref.to(target))
                .map(bytes -> new String(bytes, StandardCharsets.UTF_8))
                .orElse("");
    }

    /** Returns empty if the text is not a valid resource of the class. */
    public static Optional<EObject> read(Project project, EClass eClass, String text) {
        ModelReadResult reading = new ModelReadResult(EcoreUtil.create(eClass));
        format(project, eClass).read(text.getBytes(StandardCharsets.UTF_8), reading);
        return Optional.of(reading.root()).filter(root -> reading.isComplete());
    }

    /**
     * Writes some entries of one contained list. The references among them will lead to the copies. Any other reference
     * within their document is written as its target's name.
     */
    public static String writeEntries(Project project, List<? extends EObject> entries) {
        EObject holder = EcoreUtil.create(entries.get(0).eContainer().eClass());
        EReference list = entries.get(0).eContainmentFeature();
        holder.eSet(list, EcoreUtil.copyAll(entries));
        LocalReferences.keepByName(project.types(), holder);
        return new EntryFormat(project.types(), holder.eClass(), list).write(holder);
    }

    /**
     * Reads entries that can be added to an owner's list, under names that are free there. Once they are added,
     * {@link LocalReferences#update} finds the targets that they name.
     *
     * @return no entries if the text is not of that list
     */
    public static List<EObject> readEntries(Project project, EObject owner, EReference list, String text) {
        List<EObject> entries = new EntryFormat(project.types(), owner.eClass(), list).read(text);
        boolean isKeyed = ModelAnnotations.keyOf(list).isPresent();
        List<EReference> references = project.types()
                .localReferencesIn(EcoreUtil.getRootContainer(owner).eClass());
        List<EObject> others = new ArrayList<>(owner.eContents());
        for (EObject entry : entries) {
            if (isKeyed
                    || references.stream()
                            .anyMatch(found -> found.getEReferenceType().isInstance(entry))) {
                LocalReferences.nameAttribute(entry).ifPresent(name -> giveFreeName(entry, name, others));
            }
            others.add(entry);
        }
        return entries;
    }

    private static void giveFreeName(EObject entry, EAttribute name, List<EObject> others) {
        List<Object> taken = others.stream()
                .filter(other -> name.getEContainingClass().isInstance(other))
                .map(other -> other.eGet(name))
                .toList();
        if (entry.eGet(name) instanceof String wanted) {
            Set<String> keys = taken.stream()
                    .map(other -> Names.key(String.valueOf(other)))
                    .collect(Collectors.toSet());
            entry.eSet(name, Names.unique(wanted, free -> keys.contains(Names.key(free))));
        } else if (entry.eGet(name) != null && taken.contains(entry.eGet(name))) {
            entry.eSet(name, DefaultInstances.unusedValue(name, taken));
        }
    }

    private static ModelFile format(Project project, EClass eClass) {
        return new ModelFile(
                project.types(), project.types().of(eClass).orElseThrow().codecs(), "the clipboard", false);
    }
}
