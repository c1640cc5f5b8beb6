package org.inlay.cli.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.exchange.FileExporter;
import org.inlay.core.exchange.Report;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.Plugins;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code inlay export}. */
@CommandLine.Command(
        description =
                "Writes the asset pack, an atlas, the levels, a Crossfire tree, the credits of the art in use, or a format that a plug-in provides.",
        footer = "%nExample: inlay export credits Data CREDITS.html",
        modelTransformer = FormatOptions.Exports.class)
public final class ExportCommand extends Command {
    @Parameters(
            index = "0",
            paramLabel = "FORMAT",
            completionCandidates = Formats.Exports.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    private String exporter;

    @Parameters(index = "1", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Parameters(
            index = "2",
            paramLabel = "OUT",
            description = "The folder to write into; for pack a .zip, and for credits a .md or .html file.")
    private Path out;

    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec;

    @Mixin
    private Writing writing;

    private final Report report = new Report();

    @Override
    protected int run() {
        Exporter writer = Formats.choose(Exporter.installed(), exporter, "export");
        Map<String, String> options = new FormatOptions.Exports().given(spec, exporter);
        return writing.inTurn(resolve(directory), project -> {
            Path target = resolve(out);
            if (writer instanceof FileExporter single && !Files.isDirectory(target)) {
                String name = target.getFileName().toString();
                write(
                        new Folder(target.getParent()),
                        Set.of(),
                        Map.of(name, Plugins.call(single, () -> single.write(project, name))));
            } else {
                Folder folder = new Folder(target);
                write(
                        folder,
                        Plugins.call(writer, () -> writer.earlierFiles(folder)),
                        Plugins.call(writer, () -> Map.copyOf(writer.write(project, options, report))));
            }
            return DONE;
        });
    }

    private void write(Folder folder, Set<String> earlier, Map<String, byte[]> contents) {
        writing.finishOutside(
                this,
                folder,
                ChangeSet.replacing("Export " + exporter, folder, earlier, contents),
                report.problems(),
                Map.of());
    }
}
