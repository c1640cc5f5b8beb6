package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usages;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The base of the commands that compute one change set for a resource. */
abstract class RefactoringCommand extends Command {

    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Parameters(index = "1", paramLabel = "REF", description = "The resource.")
    private String ref;

    @Mixin
    private Writing writing;

    abstract ChangeSet changes(Project project, Ref subject);

    /** Returns the resources whose users must be updated, or may block the change. */
    List<Ref> affectedResources(@SuppressWarnings("unused") Project project, Ref subject) {
        return List.of(subject);
    }

    /**
     * A reference from the command line. Its document need not be readable.
     *
     * @throws Refusal if it could mean either of two resources, as it can after a merge
     */
    static Ref find(Project project, String text) {
        Optional<Ref> written = Ref.parse(text);
        Optional<Entry> first = written.flatMap(project.index()::find);
        if (first.isEmpty()) {
            return parseRef(project, text);
        }
        Ref found = first.get().ref();
        List<Location> meant = project.index().entries(project.types().get(found.type())).stream()
                .filter(entry -> Names.key(entry.ref().name()).equals(Names.key(found.name()))
                        || entry.id().isPresent()
                                && entry.id().equals(written.get().id()))
                .map(Entry::location)
                .toList();
        if (meant.size() > 1) {
            throw Refusal.of(text + " could mean any of " + Wording.shortList(meant, 3) + "; see inlay check");
        }
        return found;
    }

    @Override
    protected final int run() {
        return writing.inTurn(resolve(directory), project -> {
            Ref subject = find(project, ref);
            List<Ref> concerned = affectedResources(project, subject);
            writing.finish(
                    this,
                    project,
                    changes(project, subject),
                    concerned.isEmpty() ? List.of() : Usages.unknownTypeWarnings(project, concerned),
                    Map.of());
            return DONE;
        });
    }
}
