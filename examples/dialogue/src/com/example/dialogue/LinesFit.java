package com.example.dialogue;

import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Findings;
import org.inlay.core.Rule;

/** A line must fit into the game's speech box. */
public final class LinesFit implements Rule {
    private static final int BOX = 60;

    @Override
    public void check(EObject dialogue, Findings findings) {
        for (EObject line : dialogue.eContents()) {
            String text = (String) line.eGet(line.eClass().getEStructuralFeature("text"));
            if (text.codePoints().count() > BOX) {
                findings.warning(line, "long-line", "the speech box holds " + BOX + " characters; split this line");
            }
        }
    }
}
