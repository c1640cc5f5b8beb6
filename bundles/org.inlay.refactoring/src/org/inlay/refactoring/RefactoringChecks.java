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
final class RefactoringChecks {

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
        List<Problem> added = new ArrayList<>();
        changes.paths().stream()
                .flatMap(path -> after.index().inFile(path).stream())
                .map(Entry::ref)
                .distinct()
                .forEach(ref -> {
                    List<String> known = project.problemsOf(ref).stream()
                            .filter(Problem::isError)
                            .map(Problem::rule)
                            .collect(Collectors.toCollection(ArrayList::new));
                    after.problemsOf(ref).stream()
                            .filter(problem -> problem.isError() && !known.remove(problem.rule()))
                            .forEach(added::add);
                });
        if (!added.isEmpty()) {
            throw Refusal.of(
                    "this would cause " + Wording.count(added.size(), "error") + ", so nothing was changed", added);
        }
        return changes;
    }
}
