package org.inlay.core.files;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Puts renames that are meant to happen at once into an order in which each new name is free when it is taken. */
final class RenameOrder {
    /** One rename. */
    record Step<T>(T from, T to) {}

    private RenameOrder() {}

    /**
     * Orders renames. In a swap or a longer cycle, one member waits under a spare name.
     *
     * @param renames the new name for each old one. No two have the same new name.
     * @param spare gives a name that nothing has, for an old one
     */
    static <T> List<Step<T>> of(Map<T, T> renames, UnaryOperator<T> spare) {
        Map<T, T> waiting = new HashMap<>(renames);
        List<Step<T>> steps = new ArrayList<>();
        for (T first : renames.keySet()) {
            Deque<Step<T>> chain = new ArrayDeque<>();
            T name = first;
            while (waiting.containsKey(name)) {
                chain.addFirst(new Step<>(name, waiting.remove(name)));
                name = chain.getFirst().to();
            }
            if (chain.size() > 1 && name.equals(first)) {
                T aside = spare.apply(first);
                chain.addLast(new Step<>(aside, chain.removeLast().to()));
                chain.addFirst(new Step<>(first, aside));
            }
            steps.addAll(chain);
        }
        return steps;
    }
}
