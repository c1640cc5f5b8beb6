package org.inlay.core.internal.ids;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.files.Checksum64;

/**
 * The copies in {@code .inlay/ids} of the id logs that were built on this computer. They keep an id retired after git
 * or an editor has removed its line from the log. A copy is named by its checksum, and is deleted once a newer copy has
 * all its ids.
 */
public final class BuiltIds {
    private static final String FOLDER = Folder.STATE + "/ids/";
    private static final String LABEL = "Remember the built ids";

    private BuiltIds() {}

    /** The changes, all within {@code .inlay}, that record the folder's log as built. */
    public static ChangeSet remember(Folder folder) {
        List<FileChange> changes = new ArrayList<>();
        folder.read(IdLog.FILE).ifPresent(bytes -> {
            String path = FOLDER + Long.toHexString(Checksum64.of(bytes)) + ".log";
            if (!folder.exists(path)) {
                IdLog log = IdLog.of(bytes);
                copies(folder).forEach((older, copy) -> {
                    if (LostIds.isSuperseded(copy, log)) {
                        changes.add(FileChange.delete(folder, older));
                    }
                });
                changes.add(FileChange.write(folder, path, bytes));
            }
        });
        return new ChangeSet(LABEL, changes);
    }

    /** Returns the stored copies by path. */
    static Map<String, IdLog> copies(Folder folder) {
        Map<String, IdLog> copies = new TreeMap<>();
        for (String name : new Folder(folder.root().resolve(FOLDER)).list().keySet()) {
            folder.read(FOLDER + name).ifPresent(bytes -> copies.put(FOLDER + name, IdLog.of(bytes)));
        }
        return copies;
    }
}
