package org.inlay.merge.ui;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.inlay.core.Index;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Snapshot;
import org.inlay.core.problems.Refusal;
import org.inlay.merge.MergeConflict;
import org.inlay.merge.MergePlan;
import org.inlay.merge.git.GitMerge;
import org.inlay.merge.model.Side;
import org.inlay.versions.ProjectRepository;
import org.inlay.versions.pictures.ChangePictures;

/**
 * A plan with the user's choices, as the page shows it. Making one and drawing are slow, and belong on a background
 * thread.
 */
final class MergeReview {
    private final MergePlan start;
    private final MergePlan plan;
    private final SideNames names;
    private final List<MergeItem> items;

    private MergeReview(MergePlan start, SideNames names, Map<String, Side> choices) {
        this.start = start;
        this.names = names;
        Map<String, MergeConflict> asked = new LinkedHashMap<>();
        MergePlan chosen = start;
        // A choice may bring up further conflicts, which may have been answered already.
        while (true) {
            Map<Side, List<MergeConflict>> answers = chosen.conflicts().stream()
                    .filter(conflict -> asked.putIfAbsent(conflict.key(), conflict) == null)
                    .filter(conflict -> choices.containsKey(conflict.key()))
                    .collect(Collectors.groupingBy(conflict -> choices.get(conflict.key())));
            if (answers.isEmpty()) {
                break;
            }
            for (Map.Entry<Side, List<MergeConflict>> answer : answers.entrySet()) {
                chosen = chosen.choosing(answer.getValue(), answer.getKey());
            }
        }
        plan = chosen;
        items = itemsOf(asked.values());
    }

    /**
     * Reads the files and git's state afresh, and plans. Empty if there is no merge.
     *
     * @param choices gives for the merge that is found the side to take, by the key of the conflict
     */
    static Optional<MergeReview> read(Path root, Function<GitMerge, Map<String, Side>> choices) {
        Snapshot current = MergePlan.open(root).snapshot();
        Optional<MergePlan> found = MergePlan.of(current);
        if (found.isEmpty()) {
            return Optional.empty();
        }
        try (ProjectRepository repository = ProjectRepository.open(current.folder())) {
            GitMerge merge = found.get().merge();
            return Optional.of(new MergeReview(found.get(), SideNames.read(repository, merge), choices.apply(merge)));
        } catch (IOException e) {
            throw Refusal.cannotRead("the git repository", e);
        }
    }

    GitMerge merge() {
        return start.merge();
    }

    SideNames names() {
        return names;
    }

    List<MergeItem> items() {
        return items;
    }

    MergePlan plan() {
        return plan;
    }

    /** Whether there is anything to write, to stage or to choose. */
    boolean isNeeded() {
        return start.isNeeded();
    }

    /** Whether two reviews ask, merge and mend the same. What they leave to the user may differ. */
    boolean looksLike(MergeReview other) {
        return merge().equals(other.merge()) && work().equals(other.work());
    }

    private List<MergeItem> work() {
        return items.stream()
                .filter(item -> item.group() != MergeItem.Group.LEFT)
                .toList();
    }

    /** Draws a conflict with each side, or a merged resource as our side has it and as it will be. */
    ChangePictures draw(MergeItem item) {
        Ref ref = item.document().orElseThrow();
        synchronized (start) {
            Snapshot left = item.conflict()
                    .map(conflict -> plan.preview(conflict, Side.OURS))
                    .orElseGet(this::ourSide);
            Snapshot right = item.conflict()
                    .map(conflict -> plan.preview(conflict, Side.THEIRS))
                    .orElse(plan.result());
            return ChangePictures.of(new Project(left), ref, new Project(right), ref);
        }
    }

    private Snapshot ourSide() {
        try (ProjectRepository repository = ProjectRepository.open(plan.result().folder())) {
            String commit = merge().commits().map(ids -> ids.ours().name()).orElse("HEAD");
            return repository.at(MergePlan.open(plan.result().folder().root()).snapshot(), repository.commit(commit));
        }
    }

    private List<MergeItem> itemsOf(Collection<MergeConflict> conflicts) {
        List<MergeItem> all = new ArrayList<>();
        conflicts.forEach(conflict -> all.add(MergeItem.of(conflict)));
        SortedSet<String> merged = new TreeSet<>(plan.staged());
        merged.addAll(plan.unstaged());
        conflicts.forEach(conflict -> merged.remove(conflict.path()));
        Index index = plan.result().index();
        for (String path : merged) {
            Optional<Ref> document = index.inFile(path)
                    .or(() -> index.usersOfFile(path).stream().findFirst())
                    .map(entry -> entry.ref());
            all.add(new MergeItem(MergeItem.Group.MERGED, path, path, document, Optional.empty()));
        }
        plan.mended().forEach(text -> all.add(MergeItem.note(MergeItem.Group.MENDED, text)));
        plan.left()
                .forEach((path, reason) ->
                        all.add(MergeItem.note(MergeItem.Group.LEFT, path + " stays unmerged, since " + reason)));
        plan.unstaged()
                .forEach(path -> all.add(MergeItem.note(
                        MergeItem.Group.LEFT, path + " will not be staged, since it has edits of yours that are not")));
        return List.copyOf(all);
    }
}
