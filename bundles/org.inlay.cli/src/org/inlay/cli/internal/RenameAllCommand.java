package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Entry;
import org.inlay.core.Ref;
import org.inlay.core.Usages;
import org.inlay.core.problems.Refusal;
import org.inlay.refactoring.BatchRename;
import org.inlay.refactoring.RenamePattern;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay rename-all}. */
@CommandLine.Command(
        description = "Renames several resources by a pattern, in one step. All references follow.",
        footer = "%nExample: inlay rename-all Data --type animation --find shore_ --to beach_")
public final class RenameAllCommand extends Command {
    @Parameters(index = "0", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Parameters(
            index = "1..*",
            paramLabel = "REF",
            description = "The resources, in the order in which they are numbered.")
    private List<String> refs = new ArrayList<>();

    @Option(names = "--type", paramLabel = "TYPE", description = "Takes all resources of a type.")
    private String type;

    @Option(
            names = "--find",
            paramLabel = "TEXT",
            description = "The text to replace; by default the whole name. A * stands for any text.")
    private String find = "";

    @Option(names = "--regex", description = "Reads the text to find as a regular expression.")
    private boolean isRegex;

    @Option(
            names = "--to",
            required = true,
            paramLabel = "TEXT",
            description =
                    "The replacement. {name} is the old name, {n} or {nn} a counter, and {1} what the first * or group has matched.")
    private String replacement;

    @Option(names = "--start", paramLabel = "N", description = "The counter's first value; by default 1.")
    private int start = 1;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        if (refs.isEmpty() == (type == null)) {
            throw Refusal.badInput("name either the resources or, with --type, their type");
        }
        RenamePattern pattern = new RenamePattern(find, isRegex, replacement, start);
        return writing.inTurn(resolve(directory), project -> {
            List<Ref> subjects = type == null
                    ? refs.stream()
                            .map(text -> RefactoringCommand.find(project, text))
                            .toList()
                    : project.index().entries(project.types().get(type)).stream()
                            .map(Entry::ref)
                            .toList();
            BatchRename batch = new BatchRename(project, subjects, pattern);
            List<BatchRename.Item> changed =
                    batch.items().stream().filter(BatchRename.Item::isChanged).toList();
            writing.finish(
                    this,
                    project,
                    batch.changes(),
                    Usages.unknownTypeWarnings(
                            project,
                            changed.stream().map(item -> item.entry().ref()).toList()),
                    object(
                            "renames",
                            changed.stream()
                                    .map(item -> object(
                                            "ref", item.entry().preferredRef().toString(), "name", item.to()))
                                    .toList()));
            if (!isJson()) {
                changed.forEach(item -> terminal().print(item.entry().preferredRef() + " -> " + item.to()));
            }
            return DONE;
        });
    }
}
