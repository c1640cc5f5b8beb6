package org.inlay.core;

/**
 * A change of an engine id, a local id or a part's number.
 *
 * @param resource the resource that has the value or, for a local id, that contains the object that has it
 * @param attribute the attribute's name in the metamodel: {@code id}, {@code modifier} or {@code number}
 */
public record IdMove(Ref resource, String attribute, int from, int to) {

    @Override
    public String toString() {
        return resource + ": " + attribute + " " + from + " becomes " + to;
    }
}
