package org.inlay.merge;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.ResourceTypes;
import org.inlay.core.Settings;
import org.inlay.core.Snapshot;
import org.inlay.core.engine.EngineBuild;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.ExportLog;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.ids.IdLog;
import org.inlay.core.problems.Refusal;
import org.inlay.merge.git.GitIndex;
import org.inlay.merge.git.GitMerge;
import org.inlay.merge.git.LineEnds;
import org.inlay.merge.git.Staging;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.versions.ProjectRepository;

/**
 * What it takes to finish the merge that git has stopped, or to mend the one that it has made. Making a plan writes
 * nothing. A plan is valid for as long as the files do not change, and is for one thread at a time.
 */
public final class MergePlan {
    private final MergeInput input;
    private final Side published;
    private final Map<String, Side> choices;
    private final List<MergeConflict> conflicts;
    private final List<String> mended = new ArrayList<>();
    private final SortedMap<String, String> left = new TreeMap<>();
    private final SortedSet<String> unstaged = new TreeSet<>();
    private final Staging staging = new Staging(new TreeMap<>(), new TreeMap<>());
    private final ChangeSet changes;
    private final Snapshot result;

    private MergePlan(MergeInput input, Map<String, Side> choices) {
        this.input = input;
        this.published = input.published();
        this.choices = choices;
        ProjectMerge merge = ProjectMerge.of(
                input.replayed(), published, input.retiredNumbers(), input.current(), input.logWith(choices));
        DiskUpdate update = update(merge);
        conflicts = merge.log().open().stream()
                .filter(conflict -> isOpen(conflict, update))
                .toList();
        Folder disk = input.disk();
        Map<String, Optional<byte[]>> files = new TreeMap<>();
        update.files().forEach((path, content) -> {
            Optional<byte[]> now = MergeFiles.read(disk, path);
            if (!MergeFiles.same(now, content)) {
                files.put(path, content.map(bytes -> LineEnds.like(now, bytes)));
            }
        });
        if (!files.isEmpty()) {
            mended.addAll(merge.log().mended());
        }
        Project merged = MergeFiles.with(input.current(), files);
        ChangeSet ids = IdClashes.resolve(merged, merge.agreed(), published, input.retired(), mended);
        result = MergeFiles.after(merged, ids).snapshot();
        ChangeSet all = MergeFiles.changes(disk, files).then(ids);
        input.outside()
                .forEach(path -> left.put(
                        path,
                        input.current().snapshot().isOutput(path)
                                ? "a build writes it; run \"inlay build\", and then \"git add\""
                                : "it is no file of the project"));
        update.unfinished().forEach(path -> left.put(path, "it was edited by hand, and still has conflict markers"));
        planStaging(all, merge.agreed());
        MergeRecord record = new MergeRecord(
                published, choices, conflicts.stream().map(MergeConflict::key).collect(Collectors.toSet()));
        boolean isIdle = all.isEmpty() && conflicts.isEmpty() && choices.isEmpty() && published == merge().published();
        changes = isIdle ? all : all.then(new ChangeSet("Merge", List.of(record.write(disk, input.merge()))));
    }

    /**
     * Opens a project, also while its settings have conflict markers.
     *
     * @throws Refusal if the folder is not a project
     */
    public static Project open(Path root) {
        Folder folder = new Folder(root);
        if (!MergeFiles.hasMarkers(folder.read(Settings.FILE))) {
            return Project.open(root);
        }
        try (ProjectRepository repository = ProjectRepository.open(folder)) {
            Optional<byte[]> ours =
                    GitIndex.read(repository).stages(Settings.FILE).ours();
            return Project.open(
                    ours.isEmpty() ? folder : folder.after(MergeFiles.changes(folder, Map.of(Settings.FILE, ours))),
                    ResourceTypes.installed());
        } catch (IOException e) {
            throw ProjectRepository.unreadable(e);
        }
    }

    /**
     * Plans for the merge that is under way, or else for the last one in the branch's history.
     *
     * @return empty if there is neither
     * @throws Refusal if the project is in no git repository
     */
    public static Optional<MergePlan> of(Snapshot current) {
        return of(current, Optional.empty(), Optional.empty());
    }

    /**
     * @param published the side whose ids, numbers and names stay; by default it is found from the branches
     * @param source the stash or the commit that git has applied, if it has left no record of that
     */
    public static Optional<MergePlan> of(Snapshot current, Optional<Side> published, Optional<String> source) {
        try (ProjectRepository repository = ProjectRepository.open(current.folder())) {
            Optional<GitMerge> merge =
                    source.map(name -> GitMerge.from(repository, name)).or(() -> GitMerge.find(repository));
            if (merge.isEmpty()) {
                return Optional.empty();
            }
            MergeInput input = MergeInput.read(repository, merge.get(), current, published);
            return Optional.of(new MergePlan(
                    input, input.record().map(MergeRecord::choices).orElse(Map.of())));
        } catch (IOException e) {
            throw ProjectRepository.unreadable(e);
        }
    }

    public GitMerge merge() {
        return input.merge();
    }

    /** The side whose ids, numbers and names stay. */
    public Side published() {
        return published;
    }

    /** Whether there is anything to write, to stage or to choose. */
    public boolean isNeeded() {
        return !conflicts.isEmpty()
                || !staging.isEmpty()
                || changes.changes().stream().anyMatch(change -> !change.isInternal());
    }

    /** The conflicts that have no side yet. Meanwhile the files hold our side, except that no deletion is applied. */
    public List<MergeConflict> conflicts() {
        return conflicts;
    }

    /** Returns the plan with a side taken for some conflicts. */
    public MergePlan choosing(Collection<MergeConflict> chosen, Side side) {
        Map<String, Side> all = new HashMap<>(choices);
        chosen.forEach(conflict -> all.put(conflict.key(), side));
        return input.index().reopened(() -> new MergePlan(input, all));
    }

    /** Returns the project as it would be with one side of a conflict. */
    public Snapshot preview(MergeConflict conflict, Side side) {
        return choosing(List.of(conflict), side).result;
    }

    /** The project as it will be. */
    public Snapshot result() {
        return result;
    }

    public ChangeSet changes() {
        return changes;
    }

    /** What was done beyond merging files, such as each id that moves, in words. */
    public List<String> mended() {
        return mended;
    }

    /** The unmerged files that are left to the user, each with the reason. */
    public SortedMap<String, String> left() {
        return left;
    }

    public Set<String> staged() {
        return staging.resolved().keySet();
    }

    /** The files that change and are not staged, since they also hold edits that the user has not staged. */
    public Set<String> unstaged() {
        return unstaged;
    }

    /**
     * Writes the files, and stages those that are resolved.
     *
     * @throws Refusal if a file has changed since the plan was made, or git's index is locked
     */
    public void apply() {
        apply(all -> {
            if (!all.isEmpty()) {
                // If the engine's files are tracked, those on disk may be either side's build, which is no edit by
                // another program.
                Stream.of(input.sides().ours(), input.sides().theirs(), input.current())
                        .map(EngineBuild::acceptMatchingOutput)
                        .reduce(all, ChangeSet::then)
                        .apply(input.disk());
            }
        });
    }

    /** Like {@link #apply()}, for a caller that writes change sets in its own way. */
    public void apply(Consumer<ChangeSet> writer) {
        staging.apply(input.disk(), () -> writer.accept(changes));
    }

    private DiskUpdate update(ProjectMerge merge) {
        Project merged = merge.result();
        Set<String> paths = MergeFiles.changedPaths(input.sides());
        paths.addAll(MergeFiles.changedPaths(input.sides().base(), merged));
        paths.addAll(input.unmerged());
        // A new choice may take back what an earlier run has written since the commit.
        Optional<Project> earlierRun = input.record()
                .filter(run -> !merge().isUnderWay() && !run.choices().equals(choices))
                .map(run -> input.earlier());
        Predicate<String> isCommitted = path -> input.committed().isPresent()
                && Stream.concat(input.committed().stream(), earlierRun.stream())
                        .allMatch(version -> MergeFiles.same(
                                MergeFiles.read(version.folder(), path), MergeFiles.read(merged.folder(), path)));
        DiskUpdate update = new DiskUpdate(input.current(), input.output(), merged, paths, input::earlier, isCommitted);
        Set<String> logged = Stream.of(input.sides().ours(), input.sides().theirs())
                .flatMap(side -> MergeFiles.text(side.folder().read(IdLog.FILE)).lines())
                .collect(Collectors.toSet());
        update.append(
                IdLog.FILE,
                MergeFiles.text(merged.folder().read(IdLog.FILE))
                        .lines()
                        .filter(line -> !logged.contains(line))
                        .toList());
        update.append(ExportLog.FILE, merge.log().exportLines());
        return update;
    }

    /**
     * A conflict is settled once the user has resolved its file by hand. After a run has listed it, they must stage it
     * too.
     */
    private boolean isOpen(MergeConflict conflict, DiskUpdate update) {
        List<String> files = FileMerge.filesOf(input.current(), conflict.path());
        if (files.stream().anyMatch(update.unfinished()::contains)) {
            return false;
        }
        if (input.record().filter(run -> run.open().contains(conflict.key())).isPresent()) {
            return files.stream().anyMatch(input.unmerged()::contains) || isMendedAfterCommit(conflict);
        }
        return files.stream().noneMatch(path -> update.isTouched(path) && !isCleanlyCommitted(path))
                || input.record().isPresent() && files.stream().anyMatch(input.unmerged()::contains);
    }

    private boolean isMendedAfterCommit(MergeConflict conflict) {
        return !merge().isUnderWay()
                && FileMerge.filesOf(input.current(), conflict.path()).stream().allMatch(this::isCleanlyCommitted);
    }

    /** Whether the merge's commit has a file as git merged it, so that nobody has decided anything about it. */
    private boolean isCleanlyCommitted(String path) {
        return input.committed()
                .filter(commit -> input.output().isClean(path, MergeFiles.read(commit.folder(), path)))
                .isPresent();
    }

    private void planStaging(ChangeSet all, ThreeWay<Project> agreed) {
        Set<String> disputed = conflicts.stream().flatMap(this::unmergedFilesOf).collect(Collectors.toSet());
        Set<String> paths = new TreeSet<>(input.unmerged());
        paths.addAll(all.paths());
        paths.addAll(disputed);
        // After a commit, the file of a conflict was left unstaged. It is staged once a side has been taken.
        Set<String> decided = input.record().map(MergeRecord::open).orElse(Set.of()).stream()
                .filter(choices::containsKey)
                .map(MergeLog::pathOf)
                .flatMap(path -> FileMerge.filesOf(input.current(), path).stream())
                .filter(path -> !merge().isUnderWay())
                .collect(Collectors.toSet());
        paths.addAll(decided);
        paths.removeAll(left.keySet());
        if (!merge().isUnderWay()) {
            paths.removeAll(disputed);
        }
        for (String path : paths) {
            boolean isUnmerged = input.unmerged().contains(path);
            // Aborting the merge would discard unstaged edits to a file whose entry in the index has changed.
            if (!isUnmerged
                    && !decided.contains(path)
                    && !MergeFiles.same(input.index().staged(path), MergeFiles.read(input.disk(), path))) {
                unstaged.add(path);
            } else if (!disputed.contains(path)) {
                staging.resolved().put(path, MergeFiles.read(result.folder(), path));
            } else if (!isUnmerged && merge().isUnderWay()) {
                staging.conflicted().put(path, MergeFiles.of(agreed, path));
            }
        }
    }

    /** Returns the files that stay unmerged for a conflict. It may lie in a document's companion. */
    private Stream<String> unmergedFilesOf(MergeConflict conflict) {
        List<String> stopped = FileMerge.filesOf(input.current(), conflict.path()).stream()
                .filter(input.unmerged()::contains)
                .toList();
        return stopped.isEmpty() ? Stream.of(conflict.path()) : stopped.stream();
    }
}
