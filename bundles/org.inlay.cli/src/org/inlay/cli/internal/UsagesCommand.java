package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.List;
import org.inlay.cli.Command;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.core.Usages;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay usages}. */
@CommandLine.Command(
        description = "Lists the places that use a resource.",
        footer = "%nExample: inlay usages Data sprite/hero@6 --all")
public final class UsagesCommand extends Command {

    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Parameters(index = "1", paramLabel = "REF", description = "The resource. A sheet stands for all its sprites.")
    private String ref;

    @Option(names = "--all", description = "Also what uses those, and so on, nearest first.")
    private boolean all;

    @Override
    protected int run() {
        Project project = IndexQueries.open(resolve(directory), terminal());
        Ref wanted = RefactoringCommand.find(project, ref);
        List<Usage> usages = all ? Usages.all(project, wanted) : Usages.direct(project, wanted);
        if (isJson()) {
            terminal()
                    .printJson(usages.stream()
                            .map(usage -> object(
                                    "ref",
                                    usage.user(),
                                    "file",
                                    usage.location().file(),
                                    "line",
                                    usage.location().line()))
                            .toList());
        } else if (usages.isEmpty()) {
            terminal().say("nothing refers to " + wanted);
        } else {
            usages.forEach(
                    usage -> terminal().print(usage.location() + ": " + usage.user() + " uses " + usage.target()));
        }
        return DONE;
    }
}
