package org.inlay.engines;

import java.util.Map;
import org.inlay.core.Project;
import org.inlay.core.exchange.ConfigurableExporter;
import org.inlay.core.exchange.ExistingFiles;
import org.inlay.core.exchange.Report;

/** An exporter for a game engine. It takes no options, and an error holds up only the files that depend on it. */
public abstract class GameExporter implements ConfigurableExporter {
    private Report report = new Report();

    @Override
    public final void configure(Map<String, String> options, Report takesProblems) {
        report = takesProblems;
    }

    @Override
    public final Map<String, byte[]> write(Project project) {
        return write(project, ExistingFiles.NONE);
    }

    @Override
    public final Map<String, byte[]> write(Project project, ExistingFiles existing) {
        GameFiles files = new GameFiles(project, this, existing, report);
        addFiles(files);
        return files.finish();
    }

    protected abstract void addFiles(GameFiles files);
}
