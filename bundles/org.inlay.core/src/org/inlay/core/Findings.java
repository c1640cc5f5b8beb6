package org.inlay.core;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.internal.check.ConstraintRule;
import org.inlay.core.internal.plugins.PluginGuard;
import org.inlay.core.problems.Problem;

/**
 * Collects the problems that rules report for one document. A rule names the object and feature at fault, and the line
 * and column are derived from them.
 */
public final class Findings {
    private final Document document;
    private final List<Problem> problems = new ArrayList<>();

    private final Map<EObject, List<Problem>> bySubject = new HashMap<>();
    private final Map<Problem, List<Fix>> fixes = new HashMap<>();

    public Findings(Document document) {
        this.document = document;
    }

    /**
     * Checks the {@link Constraints}, and runs the rules of the document's type and of the engine, on a readable
     * document, including its unsaved changes.
     */
    public static Findings in(Document document) {
        Findings findings = new Findings(document);
        new ConstraintRule().check(document.root(), findings);
        LocalReferenceChecker.check(document, findings);
        for (Rule rule : Stream.concat(
                        document.type().rules().stream(), document.project().target().rules(document.type()).stream())
                .toList()) {
            try {
                rule.check(document.root(), findings);
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
                findings.error(document.root(), "rule-failed", PluginGuard.failureMessage(rule, e));
            }
        }
        return findings;
    }

    public Project project() {
        return document.project();
    }

    public void error(EObject at, String rule, String message) {
        add(at, Problem.error(document.locate(at), rule, message));
    }

    public void error(EObject at, EStructuralFeature feature, String rule, String message) {
        add(at, Problem.error(document.locate(at, feature), rule, message));
    }

    public void warning(EObject at, String rule, String message) {
        add(at, Problem.warning(document.locate(at), rule, message));
    }

    public void warning(EObject at, EStructuralFeature feature, String rule, String message) {
        add(at, Problem.warning(document.locate(at, feature), rule, message));
    }

    /** Offers a fix for the problem that was reported last. */
    public void offer(Fix fix) {
        fixes.computeIfAbsent(problems.get(problems.size() - 1), problem -> new ArrayList<>())
                .add(fix);
    }

    /**
     * Offers a fix that is not safe, so the user must choose it. The change is applied to a draft's copy of the
     * subject.
     */
    public <T extends EObject> void offer(String label, T subject, Class<T> kind, Consumer<T> change) {
        offer(new Fix(label, false, draft -> change.accept(draft.copyOf(subject, kind))));
    }

    public List<Fix> fixesFor(Problem problem) {
        return fixes.getOrDefault(problem, List.of());
    }

    public List<Problem> problems() {
        return List.copyOf(problems);
    }

    /** The problems with an object or with anything that it contains. */
    public List<Problem> within(EObject object) {
        return bySubject.getOrDefault(object, List.of());
    }

    void add(EObject at, Problem problem) {
        problems.add(problem);
        for (EObject subject = at; subject != null; subject = subject.eContainer()) {
            bySubject.computeIfAbsent(subject, key -> new ArrayList<>()).add(problem);
        }
    }
}
