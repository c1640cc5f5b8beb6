package org.inlay.merge.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects the conflicts of one merge, and answers each with the caller's choice. */
public final class Decisions {
    private final Map<String, Side> choices;
    private final Map<String, Conflict> conflicts = new LinkedHashMap<>();

    /** @param choices the side to take, by the id of the conflict */
    public Decisions(Map<String, Side> choices) {
        this.choices = choices;
    }

    /** Records a conflict, and returns the side to take. That is ours if none has been chosen. */
    public Side decide(Conflict conflict) {
        conflicts.putIfAbsent(conflict.id(), conflict);
        return choices.getOrDefault(conflict.id(), Side.OURS);
    }

    /** Returns the side that has been chosen for every decided conflict, and otherwise ours. */
    public Side favouredSide() {
        return choices.isEmpty() || choices.containsValue(Side.OURS) ? Side.OURS : Side.THEIRS;
    }

    public <T> Merged<T> result(T content) {
        return new Merged<>(content, List.copyOf(conflicts.values()));
    }
}
