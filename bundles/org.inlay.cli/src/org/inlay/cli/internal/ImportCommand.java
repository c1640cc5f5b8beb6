package org.inlay.cli.internal;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.inlay.cli.Command;
import org.inlay.cli.Writing;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.exchange.Importer;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code inlay import}. */
@CommandLine.Command(
        description = "Makes resources from another tool's files.",
        footer = "%nExample: inlay import sheet bat.png Data --set cell=32x32")
public final class ImportCommand extends Command {
    @Parameters(index = "0", paramLabel = "FORMAT", description = "sheet, or a plug-in's own.")
    private String importer;

    @Parameters(index = "1", paramLabel = "SOURCE", description = "A file or a folder.")
    private Path source;

    @Parameters(index = "2", paramLabel = "DIR", description = "The project.")
    private Path directory;

    @Option(names = "--name", paramLabel = "NAME", description = "What to call the result, if not after the source.")
    private String name;

    @Option(names = "--set", paramLabel = "OPTION=VALUE", description = "An option of the format.")
    private Map<String, String> options = new LinkedHashMap<>();

    @Mixin
    private Writing writing;

    @Override
    protected int run() {
        Importer reader = Formats.choose(Importer.installed(), importer, "import");
        Project project = Project.open(resolve(directory));
        Draft draft = project.draft();
        reader.read(resolve(source), Optional.ofNullable(name), options, draft);
        writing.finish(this, project.folder(), draft.changes("Import " + source), List.of(), Map.of());
        return DONE;
    }
}
