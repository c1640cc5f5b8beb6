package org.inlay.core;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.internal.model.ModelFile;
import org.inlay.core.internal.model.ModelReadResult;

/**
 * Converts a resource to and from document text for the clipboard. Everything that a document can hold is preserved,
 * including unknown kinds.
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

    private static ModelFile format(Project project, EClass eClass) {
        return new ModelFile(
                project.types(), project.types().of(eClass).orElseThrow().codecs(), "the clipboard", false);
    }
}
