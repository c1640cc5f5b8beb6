package org.inlay.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.inlay.core.Ref;
import org.inlay.merge.model.Merged;
import org.inlay.merge.model.Side;

/**
 * Answers the conflicts of one merge of a project with the user's choices, and collects those that have none, and what
 * was mended.
 */
final class MergeLog {
    private static final String SEPARATOR = "//";

    private final Map<String, Side> choices;
    private final Set<String> askedBefore;
    private final Map<String, MergeConflict> open = new LinkedHashMap<>();
    private final Set<String> mended = new LinkedHashSet<>();
    private final List<String> exportLines = new ArrayList<>();
    private final Map<Ref, String> renamedAndDeleted = new LinkedHashMap<>();

    /** @param askedBefore the keys of the conflicts that an earlier run has left open */
    MergeLog(Map<String, Side> choices, Set<String> askedBefore) {
        this.choices = choices;
        this.askedBefore = askedBefore;
    }

    static String keyOf(String scope, String id) {
        return scope + SEPARATOR + id;
    }

    static String pathOf(String key) {
        return key.substring(0, Math.max(0, key.indexOf(SEPARATOR)));
    }

    /** Returns the chosen side. If there is none, the conflict stays open. */
    Optional<Side> ask(MergeConflict conflict) {
        if (!choices.containsKey(conflict.key())) {
            open.putIfAbsent(conflict.key(), conflict);
        }
        return Optional.ofNullable(choices.get(conflict.key()));
    }

    /** Whether the user has been shown a conflict, so that the files on disk do not tell their answer. */
    boolean isKnown(String key) {
        return choices.containsKey(key) || askedBefore.contains(key);
    }

    /** Whether the user has chosen a side for any conflict in a file. */
    boolean hasChoiceIn(String path) {
        return choices.keySet().stream().anyMatch(key -> pathOf(key).equals(path));
    }

    /**
     * The resources that one side has renamed or moved and the other has deleted, each with a phrase such as "renamed
     * it". They are recorded here, since the files no longer show the rename once the versions agree on names.
     */
    Map<Ref, String> renamedAndDeleted() {
        return renamedAndDeleted;
    }

    /** Runs the merge of one file with the choices that concern it. */
    <T> T merge(String path, Optional<Ref> document, Function<Map<String, Side>, Merged<T>> merge) {
        Map<String, Side> own = new HashMap<>();
        String prefix = keyOf(path, "");
        choices.forEach((key, side) -> {
            if (key.startsWith(prefix)) {
                own.put(key.substring(prefix.length()), side);
            }
        });
        Merged<T> merged = merge.apply(own);
        merged.conflicts().forEach(found -> ask(new MergeConflict(prefix + found.id(), path, document, found)));
        return merged.content();
    }

    List<MergeConflict> open() {
        return List.copyOf(open.values());
    }

    Set<String> mended() {
        return mended;
    }

    /** The lines to append to {@code exports.ids}. */
    List<String> exportLines() {
        return exportLines;
    }
}
