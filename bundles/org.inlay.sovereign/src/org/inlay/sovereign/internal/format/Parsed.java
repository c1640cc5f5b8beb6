package org.inlay.sovereign.internal.format;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;

/**
 * One of the engine's files, read.
 *
 * @param records by id, in rising order; one that could not be read is left out
 * @param places where each record starts, by id
 * @param problems errors are what the engine refuses in the syntax and the ids
 */
public record Parsed<D extends Definition>(
        SortedMap<Integer, D> records, Map<Integer, Location> places, List<Problem> problems) {
    public List<Problem> errors() {
        return problems.stream().filter(Problem::isError).toList();
    }
}
