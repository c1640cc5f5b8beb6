package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.Map;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.exchange.Report;
import org.inlay.core.output.ExportRequest;
import org.inlay.core.output.PendingOutput;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay export}. */
@CommandLine.Command(
        description = "Writes a project's resources for a game engine or another tool.",
        footer = "%nExample: inlay export credits Data CREDITS.html",
        modelTransformer = FormatOptions.Exports.class)
public final class ExportCommand extends Command {
    @Parameters(
            index = "0",
            paramLabel = "FORMAT",
            completionCandidates = FormatOptions.Exports.class,
            description = "One of the formats below.")
    private String exporter;

    @Parameters(index = "1", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Parameters(
            index = "2",
            paramLabel = "OUT",
            description = "The folder to write into, unless the format writes one file.")
    private Path out;

    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec;

    @Mixin
    private Writing writing;

    @Option(names = "--force", description = "Replaces files in OUT that Inlay did not write, and keeps a backup.")
    private boolean force;

    @Override
    protected int run() {
        InstalledFormats.choose(Exporter.installed(), exporter, "export");
        ExportRequest export = new ExportRequest(exporter, new FormatOptions.Exports().given(spec, exporter));
        return writing.inTurn(resolve(directory), project -> {
            Report report = new Report();
            PendingOutput output = export.prepare(project, resolve(out), report);
            writing.finish(this, output, force, report.problems(), Map.of());
            return report.hasErrors() ? REFUSED : DONE;
        });
    }
}
