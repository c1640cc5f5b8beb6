package org.inlay.core;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.problems.Problem;

/** Where a rule reports. It names the object and feature at fault, and the line and column follow from them. */
public final class Findings {
    private final Document document;
    private final List<Problem> problems = new ArrayList<>();

    public Findings(Document document) {
        this.document = document;
    }

    public Project project() {
        return document.project();
    }

    public void error(EObject at, String rule, String message) {
        problems.add(Problem.error(document.locate(at), rule, message));
    }

    public void error(EObject at, EStructuralFeature feature, String rule, String message) {
        problems.add(Problem.error(document.locate(at, feature), rule, message));
    }

    public void warning(EObject at, String rule, String message) {
        problems.add(Problem.warning(document.locate(at), rule, message));
    }

    public void warning(EObject at, EStructuralFeature feature, String rule, String message) {
        problems.add(Problem.warning(document.locate(at, feature), rule, message));
    }

    public List<Problem> problems() {
        return List.copyOf(problems);
    }
}
