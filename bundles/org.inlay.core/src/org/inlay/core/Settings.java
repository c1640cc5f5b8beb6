package org.inlay.core;

import java.util.List;
import org.inlay.core.engine.Engine;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.project.ProjectFactory;
import org.inlay.core.internal.settings.SettingsFormat;
import org.inlay.core.output.ListedOutput;
import org.inlay.core.problems.Problem;

/**
 * The content of {@code inlay.yaml}.
 *
 * @param tileSize the width of a block in pixels
 * @param pinned resources that count as used because a server or a script names them
 * @param outputs the exports that every build keeps up to date
 * @param problems the problems that were found in the file
 */
public record Settings(
        Engine engine, int tileSize, List<Ref> pinned, List<ListedOutput> outputs, List<Problem> problems) {
    /** The file that makes a folder a project. */
    public static final String FILE = "inlay.yaml";

    public static final int MAX_TILE_SIZE = 4096;

    /** Returns the tile size of a project that states none. */
    public static int defaultTileSize() {
        return ProjectFactory.eINSTANCE.createSettingsFile().getTileSize();
    }

    /**
     * Returns the change that writes the tile size, the pins and the outputs into a project's file. The engine is left
     * as it is, since changing it is a conversion. An output replaces the entry at its location, or else is a new one.
     * The entries keep their order, and the new ones come last.
     */
    public ChangeSet changesIn(Folder folder) {
        return new ChangeSet("Change Settings", List.of(SettingsFormat.withValues(folder, this)));
    }
}
