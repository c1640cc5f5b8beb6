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
import org.inlay.sovereign.internal.format.EngineFile;
import org.inlay.sovereign.internal.format.EngineRecord;
import org.inlay.sovereign.internal.format.Generation;
import org.inlay.sovereign.internal.format.ParsedEngineFile;

/** Reports, record by record, how an engine file differs from its expected content. */
final class EngineFileDiff {
    private static final int EXCERPT_RADIUS = 30;

    private EngineFileDiff() {}

    static <D extends EngineRecord> List<Problem> between(
            EngineFile<D> file, Generation generation, byte[] expected, byte[] actual) {
        ParsedEngineFile<D> theirs = file.read(actual, generation);
        if (!theirs.errors().isEmpty()) {
            return theirs.errors();
        }
        SortedMap<Integer, D> ours = file.read(expected, generation).records();
        List<Problem> differences = new ArrayList<>();
        theirs.records().forEach((id, record) -> {
            D now = file.normalise(record, generation);
            if (!ours.containsKey(id)) {
                differences.add(
                        foreignEditWarning(theirs.locations().get(id), file, id, "was added by another program"));
            } else if (!file.normalise(ours.get(id), generation).equals(now)) {
                differences.add(foreignEditWarning(
                        theirs.locations().get(id),
                        file,
                        id,
                        "was changed by another program: " + describe(file, generation, ours.get(id), now)));
            }
        });
        ours.keySet().stream()
                .filter(id -> !theirs.records().containsKey(id))
                .forEach(id -> differences.add(
                        foreignEditWarning(Location.startOf(file.path()), file, id, "was removed by another program")));
        return differences;
    }

    /** Returns excerpts of both versions' JSON around the first difference. */
    static <D extends EngineRecord> String describe(EngineFile<D> file, Generation generation, D before, D after) {
        byte[] old = file.write(List.of(file.normalise(before, generation)), generation);
        byte[] now = file.write(List.of(after), generation);
        int at = Math.max(0, Arrays.mismatch(old, now));
        return excerpt(now, at) + " in place of " + excerpt(old, at);
    }

    private static String excerpt(byte[] json, int at) {
        int start = Math.max(0, at - EXCERPT_RADIUS);
        return "..."
                + new String(json, start, Math.min(json.length, at + EXCERPT_RADIUS) - start, StandardCharsets.US_ASCII)
                + "...";
    }

    private static Problem foreignEditWarning(Location place, EngineFile<?> file, int id, String what) {
        return Problem.warning(place, EngineBuild.FOREIGN_EDIT, Ref.byId(file.type(), id) + " " + what);
    }
}
