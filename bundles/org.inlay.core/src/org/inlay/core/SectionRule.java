package org.inlay.core;

import java.util.function.BiConsumer;
import org.eclipse.emf.ecore.EObject;

/** A check of a plug-in's section of {@code inlay.yaml}, which runs once the section has been read without error. */
public interface SectionRule {
    /** @param errors receives the object at fault and a message */
    void check(EObject section, BiConsumer<EObject, String> errors);
}
