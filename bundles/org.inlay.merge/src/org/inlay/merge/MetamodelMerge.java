package org.inlay.merge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.inlay.core.Project;
import org.inlay.core.internal.types.ProjectTypes;
import org.inlay.core.problems.Problem;
import org.inlay.merge.git.LineEnds;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;

/**
 * Merges an {@code .ecore} by lines. Unlike git, it keeps both of two additions at one place, such as two new fields.
 */
final class MetamodelMerge {
    private record Change(int start, int end, List<String> lines) {}

    private MetamodelMerge() {}

    /** Returns empty if both sides have changed one line, or if the result has errors. */
    static Optional<byte[]> of(Project ours, String path, ThreeWay<Optional<byte[]>> files) {
        if (!files.stream().allMatch(MergeFiles::isText)) {
            return Optional.empty();
        }
        ThreeWay<RawText> texts = files.map(file -> new RawText(LineEnds.toLf(file.orElseThrow())));
        ThreeWay<List<String>> lines = files.map(
                file -> List.of(MergeFiles.text(file.map(LineEnds::toLf)).split("(?<=\n)")));
        List<Change> changes = Stream.of(Side.values())
                .flatMap(side -> new HistogramDiff()
                        .diff(RawTextComparator.DEFAULT, texts.base(), texts.on(side)).stream()
                                .map(edit -> new Change(
                                        edit.getBeginA(),
                                        edit.getEndA(),
                                        lines.on(side).subList(edit.getBeginB(), edit.getEndB()))))
                .distinct()
                .sorted(Comparator.comparingInt(Change::start).thenComparingInt(Change::end))
                .toList();
        List<String> merged = new ArrayList<>();
        int done = 0;
        for (Change change : changes) {
            if (change.start() < done) {
                return Optional.empty();
            }
            merged.addAll(lines.base().subList(done, change.start()));
            merged.addAll(change.lines());
            done = change.end();
        }
        merged.addAll(lines.base().subList(done, lines.base().size()));
        Optional<byte[]> file = MergeFiles.file(String.join("", merged));
        return file.filter(any -> errors(MergeFiles.with(ours, Map.of(path, file)), path) <= errors(ours, path));
    }

    private static long errors(Project project, String path) {
        return project.problems().stream()
                .filter(Problem::isError)
                .filter(problem ->
                        problem.location().file().equals(path) || problem.rule().equals(ProjectTypes.RULE))
                .count();
    }
}
