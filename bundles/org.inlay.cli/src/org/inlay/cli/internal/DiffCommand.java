package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Project;
import org.inlay.core.Snapshot;
import org.inlay.core.files.Folder;
import org.inlay.core.output.PendingOutput;
import org.inlay.core.problems.Wording;
import org.inlay.versions.Commit;
import org.inlay.versions.ProjectRepository;
import org.inlay.versions.diff.Difference;
import org.inlay.versions.diff.Differences;
import org.inlay.versions.html.ReviewPage;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay diff}. */
@CommandLine.Command(
        description = "Says what has changed since the last commit, or between two commits.",
        footer = "%nExample: inlay diff Data main...HEAD")
public final class DiffCommand extends Command {
    private static final int MOST_DETAILS = 12;

    /** The two versions to compare. An empty first one is HEAD, and an empty last one is the files on disk. */
    private record Range(String firstName, Optional<Commit> first, String lastName, Optional<Commit> last) {}

    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "OLD",
            description = "A commit, branch or tag; by default HEAD. A...B compares B with where it left A.")
    private String oldName;

    @Parameters(index = "2", arity = "0..1", paramLabel = "NEW", description = "By default, the files on disk.")
    private String newName;

    @Option(names = "--html", paramLabel = "FILE", description = "Also writes a web page with pictures of the changes.")
    private Path page;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        Folder folder = new Folder(resolve(directory));
        Project current = inTurn(folder, () -> Project.open(folder.root()));
        current.saveCache();
        try (ProjectRepository repository = ProjectRepository.open(folder)) {
            Snapshot now = repository.withLeftOut(current.snapshot());
            Range range = range(repository);
            Project before = new Project(
                    range.first().map(commit -> repository.at(now, commit)).orElseGet(() -> repository.atHead(now)));
            Project after = range.last()
                    .map(commit -> new Project(repository.at(now, commit)))
                    .orElseGet(() -> now == current.snapshot() ? current : new Project(now));
            List<Difference> differences = Differences.between(before, after);
            if (page != null) {
                String earlier = range.first()
                        .or(repository::head)
                        .map(commit -> caption(range.firstName(), commit))
                        .orElse("An empty project, since there is no commit yet");
                String later = range.last()
                        .map(commit -> caption(range.lastName(), commit))
                        .orElse("The files on disk");
                writePage(
                        current,
                        ReviewPage.write(
                                new ReviewPage.ComparedVersion(before, earlier),
                                new ReviewPage.ComparedVersion(after, later),
                                differences));
            }
            print(differences);
        }
        return DONE;
    }

    /** Reads {@code OLD NEW}, {@code OLD..NEW} or {@code OLD...NEW}. */
    private Range range(ProjectRepository repository) {
        String[] ends = oldName == null || newName != null ? new String[0] : oldName.split("\\.\\.\\.?", -1);
        if (ends.length != 2) {
            Optional<Commit> last = Optional.ofNullable(newName).map(repository::commit);
            return new Range(
                    orHead(oldName), Optional.ofNullable(oldName).map(repository::commit), orHead(newName), last);
        }
        Commit last = repository.commit(orHead(ends[1]));
        Commit start = repository.commit(orHead(ends[0]));
        Commit first = oldName.contains("...") ? repository.mergeBase(start, last) : start;
        return new Range(orHead(ends[0]), Optional.of(first), orHead(ends[1]), Optional.of(last));
    }

    private void writePage(Project project, byte[] html) {
        PendingOutput output = PendingOutput.toFile(project, resolve(page), html);
        if (!writing.isDryRun()) {
            output.write(false);
        }
        terminal().say((writing.isDryRun() ? "would write " : "wrote ") + page);
    }

    private static String orHead(String name) {
        return name == null || name.isEmpty() ? "HEAD" : name;
    }

    private static String caption(String name, Commit commit) {
        return name + " · " + commit.shortId() + " · " + commit.subject();
    }

    private void print(List<Difference> differences) {
        if (isJson()) {
            terminal().printJson(differences.stream().map(DiffCommand::json).toList());
        } else if (differences.isEmpty()) {
            terminal().say("nothing has changed");
        } else {
            differences.forEach(difference -> terminal().print(difference.title() + ": " + summary(difference)));
        }
    }

    private static String summary(Difference difference) {
        List<String> phrases = new ArrayList<>(difference.details());
        if (difference.change() == Difference.Change.ADDED || difference.change() == Difference.Change.REMOVED) {
            phrases.add(0, difference.change().toString());
        }
        return Wording.shortList(phrases, MOST_DETAILS);
    }

    private static Map<String, Object> json(Difference difference) {
        return object(
                "ref",
                difference.title(),
                "change",
                difference.change(),
                "details",
                difference.details(),
                "via",
                difference.via().stream().findFirst().map(Difference::titleOf).orElse(null),
                "from",
                difference.change() == Difference.Change.RENAMED
                        ? difference.earlier().orElseThrow()
                        : null);
    }
}
