package org.inlay.core.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IConfigurationElement;
import org.inlay.core.Project;
import org.inlay.core.Settings;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.internal.Extensions;
import org.inlay.core.internal.Plugins;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Severity;

/**
 * The part of a build that is not the engine's. An error holds up only the {@link Output} that it concerns, and one in the
 * engine's files holds up none.
 *
 * @param problems for each output that stays as it was, a line that says so, and the causes
 */
public record Outputs(ChangeSet changes, List<Problem> problems) {
    /** The rule id of an output that stays as it was. */
    public static final String STALE = "stale-output";

    public static Outputs of(Project project) {
        ChangeSet changes = new ChangeSet("Build", List.of());
        List<Problem> problems = new ArrayList<>();
        for (IConfigurationElement element : Extensions.of("outputs")) {
            try {
                Output output = Extensions.create(element, "class", Output.class);
                changes = changes.then(Plugins.call(output, () -> output.update(project)));
            } catch (Refusal refusal) {
                problems.addAll(refusal.problems());
                problems.add(new Problem(
                        Location.startOf(Settings.FILE),
                        refusal.problems().isEmpty() ? Severity.ERROR : Severity.WARNING,
                        STALE,
                        refusal.getMessage()));
            }
        }
        return new Outputs(changes, problems);
    }

    /** These problems and others, each once. */
    public List<Problem> problemsWith(List<Problem> others) {
        return Stream.concat(problems.stream(), others.stream())
                .distinct()
                .sorted(Problem.ORDER)
                .toList();
    }
}
