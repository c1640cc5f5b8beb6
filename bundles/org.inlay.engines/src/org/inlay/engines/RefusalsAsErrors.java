package org.inlay.engines;

import java.util.Map;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.Report;
import org.inlay.core.problems.Cancellation;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;

/** Makes a document's files, and reports a refusal as an error at that document, so that the export's other files are still written. */
public record RefusalsAsErrors(Project project, Ref document, GameFiles.Maker maker) implements GameFiles.Maker {
    /** Adds a part that is made from one document, and that the engine may be unable to take. */
    public static void add(GameFiles files, Ref document, GameFiles.Maker maker) {
        files.add(document, new RefusalsAsErrors(files.project(), document, maker));
    }

    @Override
    public Map<String, byte[]> make(Report report) {
        try {
            return maker.make(report);
        } catch (Refusal refusal) {
            // A part's problems are kept until its document changes, and a file that cannot be read now may be readable
            // later.
            if (refusal instanceof Cancellation || refusal.isBadInput()) {
                throw refusal;
            }
            refusal.problems().forEach(report::add);
            report.add(Problem.error(
                    project.index().find(document).orElseThrow().location(), "not-exported", refusal.getMessage()));
            return Map.of();
        }
    }
}
