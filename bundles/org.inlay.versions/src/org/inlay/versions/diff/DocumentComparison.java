package org.inlay.versions.diff;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Document;
import org.inlay.core.Ref;
import org.inlay.core.internal.check.UnreadValues;
import org.inlay.core.internal.model.UnknownKeys;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.yaml.Node;
import org.inlay.versions.FileContents;

/**
 * How two versions of one document differ.
 *
 * @param looks the document's resources that look different, as the later version names them
 */
record DocumentComparison(List<String> details, Set<Ref> looks) {
    static DocumentComparison of(ComparedProject before, Document old, ComparedProject after, Document now) {
        List<String> details = new ArrayList<>();
        Set<Ref> looks = new HashSet<>();
        if (!old.ref().equals(now.ref())) {
            details.add(
                    "renamed from " + (old.type().equals(now.type()) ? old.ref().name() : old.ref()));
        }
        if (!folderOf(old).equals(folderOf(now))) {
            details.add("moved to " + (folderOf(now).isEmpty() ? "the project's folder" : folderOf(now)));
        }
        if (old.isReadable() && now.isReadable()) {
            Comparison comparison = new Comparison(before, old.root(), after, now.root());
            details.addAll(comparison.phrases());
            for (EObject resource : comparison.changedLooks()) {
                looks.add((resource.eResource() == old ? before : after).target(Ref.to(resource)));
            }
            if (!Node.same(unknownValues(old), unknownValues(now))) {
                details.add("changed under a key that is no field");
            }
        } else if (old.isReadable() != now.isReadable() || !hasSameText(old, now)) {
            details.add(now.isReadable() ? "could not be read before: " + error(old) : unreadable(now));
        }
        return new DocumentComparison(details, looks);
    }

    static String unreadable(Document document) {
        return "cannot be read: " + error(document);
    }

    private static boolean hasSameText(Document old, Document now) {
        List<String> olds = filesOf(old);
        List<String> news = filesOf(now);
        return olds.size() == news.size()
                && IntStream.range(0, olds.size())
                        .allMatch(i -> FileContents.same(
                                old.project().snapshot(),
                                olds.get(i),
                                now.project().snapshot(),
                                news.get(i)));
    }

    private static List<String> filesOf(Document document) {
        return document.type().filesOf(document.path());
    }

    private static String error(Document document) {
        return document.project().index().readErrors(document.ref()).stream()
                .findFirst()
                .map(problem -> problem.location() + ": " + problem.message())
                .orElse(document.path());
    }

    private static String folderOf(Document document) {
        return document.path().substring(0, Math.max(0, document.path().lastIndexOf('/')));
    }

    /** Returns the keys that no feature reads, each with its value. The model lacks them. */
    private static Node unknownValues(Document document) {
        List<Node> found = new ArrayList<>();
        for (Problem problem : document.project().index().readProblems(UnknownKeys.RULE)) {
            Location place = problem.location();
            if (filesOf(document).contains(place.file())) {
                SettingsComparison.parse(document.project(), place.file()).stream()
                        .flatMap(root -> UnreadValues.pairsAt(root, place))
                        .forEach(pair -> found.add(Node.mapping(Node.Style.BLOCK, List.of(pair))));
            }
        }
        return Node.sequence(Node.Style.BLOCK, found);
    }
}
