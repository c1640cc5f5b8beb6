package org.inlay.core.internal.model;

import java.util.List;
import org.eclipse.emf.ecore.EClass;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;

/** Decides how serious a key that no feature reads is, and words the problem. */
public final class UnknownKeys {
    /** The rule id. */
    public static final String RULE = "unknown-key";

    private UnknownKeys() {}

    /**
     * The key is an error in a class of the project, where it is most likely the value of a field that was renamed or
     * removed. In an installed class it is a warning, since a later version of the plug-in may have written it.
     */
    static Problem problem(Location place, EClass owner, String name, List<String> known, boolean companion) {
        String hint = Wording.didYouMean(name, known);
        String key = "the key " + Wording.quote(name);
        if (companion) {
            return Problem.error(
                    place,
                    RULE,
                    "the engine refuses " + key
                            + (hint.isEmpty() ? "; it knows only " + String.join(", ", known) : hint));
        }
        if (ModelAnnotations.isFromProject(owner)) {
            return Problem.error(
                    place,
                    RULE,
                    owner.getName() + " has no field " + Wording.quote(name) + ", so nothing reads this value"
                            + (hint.isEmpty()
                                    ? "; move it to another field or remove it, with a quick fix or \"inlay fix\""
                                    : hint));
        }
        return Problem.warning(place, RULE, key + " means nothing here, and is kept as it is" + hint);
    }
}
