package org.inlay.refactoring;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.inlay.core.Document;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/** The checks that keep a refactoring from doing harm. */
public final class RefactoringChecks {

    private RefactoringChecks() {}

    /** @throws Refusal if the document cannot be read, or shares its name, so that it is unclear which is meant */
    static Document requireUniqueDocument(Project project, Ref ref) {
        Document document = (Document) project.get(ref).eResource();
        List<String> files = project.index().entries(document.type()).stream()
                .filter(entry -> entry.ref().key().equals(document.ref().key()))
                .map(Entry::file)
                .toList();
        if (files.size() > 1) {
            throw Refusal.of(
                    String.join(" and ", files) + " have one name; rename one of them in a file manager first");
        }
        return document;
    }

    /** @throws Refusal if a changed document would have more errors of any rule than it has now */
    static ChangeSet requireNoNewErrors(Project project, ChangeSet changes) {
        Project after = project.after(changes);
        requireNone(changes.paths().stream()
                .flatMap(path -> after.index().inFile(path).stream())
                .map(Entry::ref)
                .distinct()
                .flatMap(ref -> newErrors(project, ref, after, ref).stream())
                .toList());
        return changes;
    }

    /** Returns the errors of a changed document that exceed the number that it had for their rule. */
    public static List<Problem> newErrors(Project before, Ref old, Project after, Ref changed) {
        List<Problem> errors =
                after.problemsOf(changed).stream().filter(Problem::isError).toList();
        if (errors.isEmpty()) {
            return errors;
        }
        List<String> known = before.problemsOf(old).stream()
                .filter(Problem::isError)
                .map(Problem::rule)
                .collect(Collectors.toCollection(ArrayList::new));
        return errors.stream().filter(error -> !known.remove(error.rule())).toList();
    }

    /** @throws Refusal that lists the errors which a refactoring would cause, if there are any */
    public static void requireNone(List<Problem> newErrors) {
        if (!newErrors.isEmpty()) {
            throw Refusal.of(
                    "this would cause " + Wording.count(newErrors.size(), "error") + ", so nothing was changed",
                    newErrors);
        }
    }
}
