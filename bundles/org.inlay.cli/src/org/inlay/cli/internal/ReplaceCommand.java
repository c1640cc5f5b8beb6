package org.inlay.cli.internal;

import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.refactoring.Replacement;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code inlay replace}. */
@CommandLine.Command(
        description = "Makes all that uses one resource use another.",
        footer = "%nExample: inlay replace Data tile/grass tile/moss")
public final class ReplaceCommand extends RefactoringCommand {

    @Parameters(index = "2", paramLabel = "OTHER_REF", description = "What to use instead, of the same type.")
    private String other;

    @Override
    ChangeSet changes(Project project, Ref subject) {
        return Replacement.of(project, subject, parseRef(project, other));
    }
}
