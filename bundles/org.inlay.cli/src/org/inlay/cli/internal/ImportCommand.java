package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Draft;
import org.inlay.core.exchange.Importer;
import org.inlay.core.exchange.Report;
import org.inlay.core.internal.plugins.PluginGuard;
import org.inlay.core.problems.Refusal;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code inlay import}. */
@CommandLine.Command(
        description = "Makes resources from another tool's files.",
        footer = "%nExample: inlay import sheet bat.png Data --cell 32x32",
        modelTransformer = FormatOptions.Imports.class)
public final class ImportCommand extends Command {
    @Parameters(
            index = "0",
            paramLabel = "FORMAT",
            completionCandidates = FormatOptions.Imports.class,
            description = "One of the formats below.")
    private String importer;

    @Parameters(index = "1", paramLabel = "SOURCE", description = "A file or a folder.")
    private Path source;

    @Parameters(index = "2", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Option(names = "--name", paramLabel = "NAME", description = "What to call the result, if not after the source.")
    private String name;

    @Option(names = "--force", description = "Takes the source's side where both it and you have changed one thing.")
    private boolean force;

    @Spec
    private CommandSpec spec;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        Importer reader = InstalledFormats.choose(Importer.installed(), importer, "import");
        if (force && !Importer.options(importer).containsKey("force")) {
            throw Refusal.badInput("the format " + importer + " has no option --force");
        }
        return writing.inTurn(resolve(directory), project -> {
            Draft draft = project.draft();
            Report report = draft.report();
            PluginGuard.run(
                    reader,
                    () -> reader.read(
                            resolve(source),
                            Optional.ofNullable(name),
                            new FormatOptions.Imports().given(spec, importer),
                            draft));
            List<Report.Account> accounts = report.accounts();
            writing.finish(
                    this,
                    project,
                    draft.changes("Import " + source),
                    report.problems(),
                    accounts.isEmpty()
                            ? Map.of()
                            : Map.of(
                                    "files",
                                    accounts.stream()
                                            .map(account -> object(
                                                    "file",
                                                    account.file(),
                                                    "importedAs",
                                                    account.made(),
                                                    "skipped",
                                                    account.made().isEmpty() ? account.reason() : null))
                                            .toList()));
            if (!isJson() && !accounts.isEmpty()) {
                accounts.forEach(account -> terminal().print(writing.isDryRun() ? account.asPlanned() : account));
                terminal().out().flush();
                terminal().say(report.summary() + (writing.isDryRun() ? ", in a dry run that wrote nothing" : ""));
            }
            return DONE;
        });
    }
}
