package org.inlay.merge.model;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The result of a merge.
 *
 * @param content holds every change of both sides, and at each conflict the chosen side, or ours if none was chosen
 * @param conflicts all conflicts, including those for which a side was chosen. A choice can raise another conflict, as
 *     when the chosen name is one that the other side has used.
 */
public record Merged<T>(T content, List<Conflict> conflicts) {
    public boolean isClean() {
        return conflicts.isEmpty();
    }

    /** Returns the choices that take one side at every conflict. */
    public Map<String, Side> allFrom(Side side) {
        return conflicts.stream().collect(Collectors.toMap(Conflict::id, conflict -> side));
    }
}
