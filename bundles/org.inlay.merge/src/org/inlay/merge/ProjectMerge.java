package org.inlay.merge;

import org.inlay.core.Project;
import org.inlay.merge.model.DocumentMerge;
import org.inlay.merge.model.MergeRules;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;

/**
 * The merge of three versions of a whole project, in memory. The versions are first brought into agreement on types,
 * names and numbers, while it is still known which side each reference is from. Only then are their files merged.
 *
 * @param agreed the versions as they were merged
 */
record ProjectMerge(ThreeWay<Project> agreed, Project result, MergeLog log) {
    /** @param current the project on disk, which tells how the user or an earlier run has settled a clash */
    static ProjectMerge of(
            ThreeWay<Project> sides, Side published, RetiredNumbers retired, Project current, MergeLog log) {
        ThreeWay<Project> typed = TypeRenames.follow(sides, published, log);
        for (MergeRules rules : DocumentMerge.allRules()) {
            typed = rules.agreeOnSettings(typed, published, log.mended()::add);
        }
        ThreeWay<Project> named = new DocumentNames(typed, published, current, log).agreed();
        ThreeWay<Project> agreed = PartNumbers.agreed(named, published, retired, current, log);
        return new ProjectMerge(agreed, DeletedInUse.restore(agreed, merged(agreed, log), current, log), log);
    }

    /**
     * Returns the merge with no reference mended, as git or a person makes it. Files and parts are where the mended
     * merge has them.
     */
    static Project plain(ThreeWay<Project> sides, Side published, Project current, MergeLog log) {
        ThreeWay<Project> moved = new DocumentNames(sides, published, current, log).moved();
        return merged(
                PartNumbers.numbering(moved, published, RetiredNumbers.NONE, current, log)
                        .map(PartEdits::applyWithoutReferences),
                log);
    }

    private static Project merged(ThreeWay<Project> sides, MergeLog log) {
        return MergeFiles.with(sides.ours(), FileMerge.of(sides, MergeFiles.changedPaths(sides), log));
    }
}
