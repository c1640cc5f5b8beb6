package org.inlay.core.internal.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Document;
import org.inlay.core.Entry;
import org.inlay.core.Findings;
import org.inlay.core.Project;
import org.inlay.core.ResourceType;
import org.inlay.core.internal.ids.IdLog;
import org.inlay.core.internal.index.DocumentSummary;
import org.inlay.core.internal.index.FileIndex;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;

/** Checks engine ids, local ids and the numbers of parts. */
final class IdChecks {
    private IdChecks() {}

    /** Reports the ids of a type that are missing, out of range, taken twice or after a gap. */
    static List<Problem> engineIds(Project project, FileIndex index, IdLog ids, ResourceType type) {
        List<Problem> problems = new ArrayList<>();
        Entry previous = null;
        int expected = Math.max(type.firstId(), ids.limit(type.name()));
        for (Entry entry : index.idHolders(type)) {
            if (entry.id().isEmpty()) {
                if (index.summary(entry.file())
                        .filter(DocumentSummary::readable)
                        .isPresent()) {
                    problems.add(Problem.error(
                            entry.location(),
                            "missing-id",
                            entry.ref() + " has no engine id; the next free one is \"id: "
                                    + project.snapshot().idLimits().givenOut(type) + "\""));
                }
                continue;
            }
            int id = entry.id().getAsInt();
            if (id < type.firstId() || id > IdLog.MAX_ID) {
                problems.add(Problem.error(
                        entry.location(),
                        "bad-id",
                        entry.ref() + " has the id " + id + ", but " + type + " ids run from " + type.firstId() + " to "
                                + IdLog.MAX_ID));
                continue;
            }
            if (previous != null && previous.id().getAsInt() == id) {
                problems.add(Problem.error(
                        entry.location(),
                        "id-clash",
                        entry.ref() + " has the id " + id + ", and so has " + previous.ref()
                                + "; \"inlay fix\" gives one of them the next free id"));
            } else if (id > expected && id > ids.limitWithLost(type.name())) {
                problems.add(Problem.warning(
                        entry.location(),
                        "id-gap",
                        entry.ref() + " has the id " + id + ", but "
                                + Math.max(expected, ids.limitWithLost(type.name()))
                                + " was never given out; the build fills the gap with placeholders"));
            }
            expected = Math.max(expected, id + 1);
            previous = entry;
        }
        return problems;
    }

    static void localIds(List<EObject> objects, Findings findings) {
        Set<List<Object>> seen = new HashSet<>();
        for (EObject object : objects) {
            ModelAnnotations.attribute(object.eClass(), ModelAnnotations.Role.LOCAL_ID)
                    .ifPresent(attribute -> {
                        int value = (Integer) object.eGet(attribute);
                        String subject = "the " + attribute.getName() + " " + value;
                        if (value < 0 || value > IdLog.MAX_LOCAL_ID) {
                            findings.error(
                                    object,
                                    attribute,
                                    "bad-id",
                                    subject + " is not between 0 and " + IdLog.MAX_LOCAL_ID);
                        } else if (!seen.add(List.of(attribute, value))) {
                            findings.error(
                                    object,
                                    attribute,
                                    "id-clash",
                                    subject + " is taken already; \"inlay fix\" gives one of the two a new one");
                        }
                    });
        }
    }

    /** Reports duplicate part numbers, once for each line, since the parts of a run share a line. */
    static void numbers(Document document, List<EObject> objects, Findings findings) {
        Set<Object> seen = new HashSet<>();
        Set<Location> reported = new HashSet<>();
        for (EObject object : objects) {
            ModelAnnotations.value(object, ModelAnnotations.Role.NUMBER)
                    .filter(number -> !seen.add(number) && reported.add(document.locate(object)))
                    .ifPresent(number -> findings.error(
                            object,
                            "number-clash",
                            "the number " + number
                                    + " is taken already; \"inlay fix\" gives one of the two a new one"));
        }
    }
}
