package org.inlay.engines;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Severity;

/**
 * What the project's cache holds about one part of an export, so that a later run need not make it again.
 *
 * @param checksums those of the part's files, by path, except for the shared files
 * @param shared the content of the {@link org.inlay.core.exchange.SharedFiles files that the engine rewrites}, one
 *     character for each byte. The output's folder has no copy of it.
 */
record PartRecord(Map<String, String> checksums, Map<String, String> shared, List<Problem> problems) {
    /** Reads what {@link #write} has written. */
    static Map<String, PartRecord> read(List<String> texts) {
        Map<String, PartRecord> parts = new HashMap<>();
        for (Iterator<String> in = texts.iterator(); in.hasNext(); ) {
            String key = in.next();
            PartRecord part = new PartRecord(readMap(in), readMap(in), new ArrayList<>());
            for (int left = Integer.parseInt(in.next()); left > 0; left--) {
                part.problems.add(new Problem(
                        Location.parse(in.next()),
                        Boolean.parseBoolean(in.next()) ? Severity.ERROR : Severity.WARNING,
                        in.next(),
                        in.next()));
            }
            parts.put(key, part);
        }
        return parts;
    }

    static List<String> write(Map<String, PartRecord> parts) {
        List<String> out = new ArrayList<>();
        parts.forEach((key, part) -> {
            out.add(key);
            writeMap(part.checksums, out);
            writeMap(part.shared, out);
            out.add(Integer.toString(part.problems.size()));
            part.problems.forEach(problem -> Collections.addAll(
                    out,
                    problem.location().toString(),
                    Boolean.toString(problem.isError()),
                    problem.rule(),
                    problem.message()));
        });
        return out;
    }

    private static Map<String, String> readMap(Iterator<String> in) {
        Map<String, String> map = new TreeMap<>();
        for (int left = Integer.parseInt(in.next()); left > 0; left--) {
            map.put(in.next(), in.next());
        }
        return map;
    }

    private static void writeMap(Map<String, String> map, List<String> out) {
        out.add(Integer.toString(map.size()));
        map.forEach((key, value) -> Collections.addAll(out, key, value));
    }
}
