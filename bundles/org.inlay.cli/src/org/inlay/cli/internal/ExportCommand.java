package org.inlay.cli.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.exchange.FileExporter;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.Plugins;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code inlay export}. */
@CommandLine.Command(
        description = "Writes the credits of the art in use, or the project in a format that a plug-in provides.",
        footer = "%nExample: inlay export credits Data CREDITS.html")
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
            description = "The folder to write into; for credits, a .md or .html file.")
    private Path out;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        Exporter writer = Formats.choose(Exporter.installed(), exporter, "export");
        return writing.inTurn(resolve(directory), project -> {
            Path target = resolve(out);
            if (writer instanceof FileExporter single && !Files.isDirectory(target)) {
                String name = target.getFileName().toString();
                write(
                        new Folder(target.getParent()),
                        Map.of(name, Plugins.call(single, () -> single.write(project, name))));
            } else {
                write(new Folder(target), Plugins.call(writer, () -> Map.copyOf(writer.write(project))));
            }
            return DONE;
        });
    }

    private void write(Folder folder, Map<String, byte[]> contents) {
        List<FileChange> files = new TreeMap<>(contents)
                .entrySet().stream()
                        .map(file -> FileChange.write(folder, file.getKey(), file.getValue()))
                        .toList();
        writing.finishOutside(this, folder, new ChangeSet("Export " + exporter, files), List.of(), Map.of());
    }
}
