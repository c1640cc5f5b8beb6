package org.inlay.cli.internal;

import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.refactoring.Relocation;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code inlay rename}. */
@CommandLine.Command(
        description = "Renames a resource and its files. All references follow.",
        footer = "%nExample: inlay rename Data sheet/hero knight")
public final class RenameCommand extends RefactoringCommand {

    @Parameters(index = "2", paramLabel = "NAME", description = "The new name. A sprite's comes after the @.")
    private String name;

    @Override
    ChangeSet changes(Project project, Ref subject) {
        return Relocation.rename(project, subject, name);
    }
}
