package org.inlay.sovereign.internal.format;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;

/**
 * The result of reading one engine file.
 *
 * @param records by id, in rising order; an unreadable record is left out
 * @param locations where each record starts, by id
 * @param problems the errors among these are faults in the syntax or the ids that the engine rejects
 */
public record ParsedEngineFile<D extends EngineRecord>(
        SortedMap<Integer, D> records, Map<Integer, Location> locations, List<Problem> problems) {
    public List<Problem> errors() {
        return problems.stream().filter(Problem::isError).toList();
    }
}
