package org.inlay.sovereign.internal;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import org.inlay.core.Ref;
import org.inlay.core.engine.EngineBuild;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.sovereign.internal.format.Definition;
import org.inlay.sovereign.internal.format.EngineFile;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sovereign.internal.format.Parsed;

/** Reports, record by record, how an engine file differs from its expected content. */
final class Differences {
    private static final int CONTEXT = 30;

    private Differences() {}

    static <D extends Definition> List<Problem> between(
            EngineFile<D> file, Generation generation, byte[] expected, byte[] actual) {
        Parsed<D> theirs = file.read(actual, generation);
        if (!theirs.errors().isEmpty()) {
            return theirs.errors();
        }
        SortedMap<Integer, D> ours = file.read(expected, generation).records();
        List<Problem> differences = new ArrayList<>();
        theirs.records().forEach((id, record) -> {
            D now = file.normal(record, generation);
            if (!ours.containsKey(id)) {
                differences.add(edit(theirs.places().get(id), file, id, "was added by another program"));
            } else if (!file.normal(ours.get(id), generation).equals(now)) {
                differences.add(edit(
                        theirs.places().get(id),
                        file,
                        id,
                        "was changed by another program: " + describe(file, generation, ours.get(id), now)));
            }
        });
        ours.keySet().stream()
                .filter(id -> !theirs.records().containsKey(id))
                .forEach(id -> differences.add(
                        edit(Location.startOf(file.path()), file, id, "was removed by another program")));
        return differences;
    }

    /** Returns excerpts of both versions' JSON around the first difference. */
    static <D extends Definition> String describe(EngineFile<D> file, Generation generation, D before, D after) {
        byte[] old = file.write(List.of(file.normal(before, generation)), generation);
        byte[] now = file.write(List.of(after), generation);
        int at = Math.max(0, Arrays.mismatch(old, now));
        return excerpt(now, at) + " in place of " + excerpt(old, at);
    }

    private static String excerpt(byte[] json, int at) {
        int start = Math.max(0, at - CONTEXT);
        return "..." + new String(json, start, Math.min(json.length, at + CONTEXT) - start, StandardCharsets.US_ASCII)
                + "...";
    }

    private static Problem edit(Location place, EngineFile<?> file, int id, String what) {
        return Problem.warning(place, EngineBuild.FOREIGN_EDIT, Ref.byId(file.type(), id) + " " + what);
    }
}
