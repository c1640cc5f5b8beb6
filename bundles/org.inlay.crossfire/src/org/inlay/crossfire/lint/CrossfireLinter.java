package org.inlay.crossfire.lint;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.inlay.core.exchange.Linter;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.crossfire.sets.PieceSetFinder;
import org.inlay.crossfire.tree.ArchTree;
import org.inlay.crossfire.tree.MissingReferences;

/** {@code inlay lint crossfire}. */
public final class CrossfireLinter implements Linter {
    @Override
    public List<Problem> check(Path source, Map<String, String> options) {
        String limit = options.getOrDefault("max-name", String.valueOf(Short.MAX_VALUE));
        if (!limit.matches("[1-9]\\d{0,5}")) {
            throw Refusal.badInput(
                    "the most characters of a name are a number from 1, such as 10, not " + Wording.quote(limit));
        }
        ArchTree tree = ArchTree.read(source, ArchTree.BASE_SET, null);
        Set<Problem> problems = new LinkedHashSet<>(tree.problems());
        for (String set : tree.faceSets()) {
            ArchTree other = set.equals(ArchTree.BASE_SET) ? tree : ArchTree.read(source, set, null);
            problems.addAll(other.problems());
            other.faces().values().stream()
                    .filter(face -> !tree.faces().containsKey(face.name()))
                    .forEach(face -> problems.add(Problem.warning(
                            face.place(),
                            "missing-face",
                            "the set " + ArchTree.BASE_SET + " must hold every face, and has no readable "
                                    + face.name())));
        }
        problems.addAll(MissingReferences.findIn(tree));
        problems.addAll(new NameLint(tree).check(Integer.parseInt(limit)));
        PieceSetFinder.findAll(tree).forEach(set -> problems.addAll(new PieceSetLint(tree, set).check()));
        return List.copyOf(problems);
    }
}
