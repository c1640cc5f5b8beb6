package org.inlay.core.internal.index;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.inlay.core.Ref;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.files.MoveLog;

/** Detects renames by matching the documents that were removed from an index with those that were added. */
public final class RenameDetector {
    private RenameDetector() {}

    /**
     * Returns the new reference of each renamed document. Matches by the {@link MoveLog} first, and then by engine id,
     * which covers a colleague's rename.
     */
    public static Map<Ref, Ref> detect(Folder folder, List<DocumentSummary> gone, List<DocumentSummary> come) {
        Map<Ref, Ref> renames = new HashMap<>();
        if (!gone.isEmpty() && !come.isEmpty()) {
            MoveLog moves = MoveLog.read(folder);
            Map<String, Ref> byPath = new HashMap<>();
            Map<Ref, Ref> byId = new HashMap<>();
            for (DocumentSummary summary : come) {
                byPath.put(summary.path(), summary.ref());
                firstId(summary).ifPresent(id -> byId.putIfAbsent(id, summary.ref()));
            }
            for (DocumentSummary summary : gone) {
                moves.otherPathsOf(summary.path()).stream()
                        .filter(byPath::containsKey)
                        .findFirst()
                        .map(byPath::get)
                        .or(() -> firstId(summary).map(byId::get))
                        .ifPresent(renamed -> renames.put(summary.ref(), renamed));
            }
        }
        return renames;
    }

    private static Optional<Ref> firstId(DocumentSummary summary) {
        return summary.entries().stream()
                .filter(entry -> entry.id().isPresent())
                .findFirst()
                .map(entry -> Ref.byId(entry.ref().type(), entry.id().getAsInt()));
    }
}
