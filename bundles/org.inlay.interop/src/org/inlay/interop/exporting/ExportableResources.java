package org.inlay.interop.exporting;

import java.util.List;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Usages;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;

/** Lists the resources for an export, and refuses to if they have errors. */
final class ExportableResources {
    private ExportableResources() {}

    /**
     * Returns all resources of a type.
     *
     * @throws Refusal if any of them, or anything that they use, has errors
     */
    static List<Entry> ofType(Project project, String type) {
        List<Entry> entries = project.index().entries(project.types().get(type));
        List<Problem> errors = Usages.transitiveErrors(
                project, entries.stream().map(Entry::ref).toList());
        if (!errors.isEmpty()) {
            throw Refusal.of("nothing is exported until the errors are corrected", errors);
        }
        return entries;
    }
}
