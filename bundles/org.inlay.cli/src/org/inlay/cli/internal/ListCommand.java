package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.List;
import org.inlay.cli.Command;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.ResourceType;
import org.inlay.core.Usages;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay list}. */
@CommandLine.Command(
        description = "Lists resources with their engine ids and files.",
        footer = "%nExample: inlay list Data animation --unused")
public final class ListCommand extends Command {
    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "TYPE",
            description = "Only this type, such as sheet or tile.")
    private String type;

    @Option(names = "--unused", description = "Only what nothing refers to. Id 0 and pinned ids count as used.")
    private boolean unused;

    @Override
    protected int run() {
        Project project = IndexQueries.open(resolve(directory), terminal());
        List<ResourceType> types =
                type == null ? project.types().all() : List.of(project.types().get(type));
        List<Entry> entries = unused
                ? Usages.unused(project, types)
                : types.stream()
                        .flatMap(listed -> project.index().entries(listed).stream())
                        .toList();
        if (isJson()) {
            terminal()
                    .printJson(entries.stream()
                            .map(entry -> object(
                                    "ref",
                                    entry.preferredRef(),
                                    "type",
                                    entry.ref().type(),
                                    "name",
                                    entry.preferredRef().name(),
                                    "id",
                                    entry.id(),
                                    "file",
                                    entry.file()))
                            .toList());
        } else {
            int width = entries.stream()
                    .mapToInt(entry -> entry.preferredRef().toString().length())
                    .max()
                    .orElse(1);
            entries.forEach(entry -> terminal()
                    .print(String.format(
                            "%-" + width + "s  %7s  %s",
                            entry.preferredRef(),
                            entry.id().isPresent() ? "#" + entry.id().getAsInt() : "",
                            entry.file())));
        }
        return DONE;
    }
}
