package org.inlay.core;

/**
 * A change of a permanent number.
 *
 * @param resource the one that has the number or, for a local id, holds what has it
 * @param attribute the number's name in the metamodel: {@code id}, {@code modifier} or {@code number}
 */
public record IdMove(Ref resource, String attribute, int from, int to) {

    @Override
    public String toString() {
        return resource + ": " + attribute + " " + from + " becomes " + to;
    }
}
