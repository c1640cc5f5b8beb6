package org.inlay.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.files.ChangeSet;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code inlay delete}. */
@CommandLine.Command(
        description = "Deletes resources that nothing else uses, and retires their ids.",
        footer = "%nExample: inlay delete Data animation/hero")
public final class DeleteCommand extends RefactoringCommand {

    @Parameters(index = "2..*", paramLabel = "MORE", description = "Further resources, which may use each other.")
    private List<String> more = new ArrayList<>();

    @Override
    ChangeSet changes(Project project, Ref subject) {
        return ResourceEdits.delete(project, affectedResources(project, subject));
    }

    @Override
    List<Ref> affectedResources(Project project, Ref subject) {
        return Stream.concat(Stream.of(subject), more.stream().map(text -> find(project, text)))
                .toList();
    }
}
