package org.inlay.engines;

import java.util.Map;
import java.util.Optional;
import org.inlay.core.Project;
import org.inlay.core.exchange.ConfigurableExporter;
import org.inlay.core.exchange.ExistingFiles;
import org.inlay.core.exchange.Report;
import org.inlay.core.files.Folder;

/** An exporter for a game engine. It takes no options, and an error holds up only the files that depend on it. */
public abstract class GameExporter implements ConfigurableExporter {
    private Report report = new Report();
    private Optional<Folder> earlierFiles = Optional.empty();

    @Override
    public final void configure(Map<String, String> options, Report takesProblems) {
        report = takesProblems;
    }

    @Override
    public final Map<String, byte[]> write(Project project) {
        return write(project, checksums -> false);
    }

    @Override
    public final Map<String, byte[]> write(Project project, ExistingFiles existing) {
        GameFiles files = new GameFiles(project, this, existing, report);
        addFiles(files);
        return files.finish();
    }

    protected abstract void addFiles(GameFiles files);

    @Override
    public final void setEarlierFiles(Folder folder) {
        earlierFiles = Optional.of(folder);
    }

    /** Returns a file as it is in the folder that this export goes to. */
    protected final Optional<byte[]> earlierFile(String path) {
        return earlierFiles.flatMap(folder -> folder.read(path));
    }
}
