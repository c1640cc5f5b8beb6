package org.inlay.core.internal.build;

import java.util.Map;
import java.util.TreeMap;
import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.ids.BuiltIds;

/**
 * The copy in {@code .inlay/build} of the output as Inlay last wrote or accepted it. Comparing with it reveals the
 * edits of other programs.
 */
public final class LastBuild {
    private static final String FOLDER = Folder.STATE + "/build/";

    private LastBuild() {}

    public static Folder copyIn(Folder folder) {
        return new Folder(folder.root().resolve(FOLDER));
    }

    public static Map<String, byte[]> read(Folder folder) {
        Folder copy = copyIn(folder);
        Map<String, byte[]> files = new TreeMap<>();
        copy.list().keySet().forEach(path -> copy.read(path).ifPresent(bytes -> files.put(path, bytes)));
        return files;
    }

    public static FileChange remember(Folder folder, String path, byte[] content) {
        return FileChange.write(folder, FOLDER + path, content);
    }

    public static FileChange forget(Folder folder, String path) {
        return FileChange.delete(folder, FOLDER + path);
    }

    /** Takes the output files that are on disk as the last build. */
    public static ChangeSet accept(Project project) {
        Folder folder = project.folder();
        return new ChangeSet(
                        "Accept the engine's files",
                        folder.list().keySet().stream()
                                .filter(project.target()::isOutput)
                                .flatMap(path -> folder.read(path).map(bytes -> remember(folder, path, bytes)).stream())
                                .toList())
                .then(BuiltIds.remember(folder));
    }
}
