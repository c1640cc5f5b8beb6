package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Project;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code inlay export}. */
@CommandLine.Command(description = "Writes the project in a format that a plug-in provides.")
public final class ExportCommand extends Command {
    @Parameters(index = "0", paramLabel = "FORMAT", description = "As the plug-in registers it.")
    private String exporter;

    @Parameters(index = "1", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Parameters(index = "2", paramLabel = "OUT", description = "The folder to write into.")
    private Path out;

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        Exporter writer = Formats.choose(Exporter.installed(), exporter, "export");
        Folder folder = new Folder(resolve(out));
        List<FileChange> files = writer.write(Project.open(resolve(directory))).entrySet().stream()
                .map(file -> FileChange.write(folder, file.getKey(), file.getValue()))
                .toList();
        writing.finishOutside(this, folder, new ChangeSet("Export " + exporter, files), List.of(), Map.of());
        return DONE;
    }
}
