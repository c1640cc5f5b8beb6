package org.inlay.cli.internal;

import java.util.List;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.refactoring.Relocation;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code inlay move}. */
@CommandLine.Command(
        description = "Moves a document into another folder of the project.",
        footer = "%nExample: inlay move Data animation/hero Animations/people")
public final class MoveCommand extends RefactoringCommand {

    @Parameters(index = "2", paramLabel = "FOLDER", description = "Relative to the project. It is made if need be.")
    private String folder;

    @Override
    ChangeSet changes(Project project, Ref subject) {
        return Relocation.move(project, List.of(subject), folder);
    }

    @Override
    List<Ref> affectedResources(Project project, Ref subject) {
        return List.of();
    }
}
