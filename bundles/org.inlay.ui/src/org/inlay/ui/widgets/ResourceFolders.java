package org.inlay.ui.widgets;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.ResourceType;

/** The resources of one type, sorted into the subfolders of the type's folder.
 *
 * @param all every resource, in the order in which it is listed
 * @param loose those that lie in no subfolder
 * @param folders the others, by the path of their subfolder
 */
record ResourceFolders(List<Entry> all, List<Entry> loose, SortedMap<String, List<Entry>> folders) {
    static ResourceFolders of(ResourceType type, List<Entry> all) {
        List<Entry> loose = new ArrayList<>();
        SortedMap<String, List<Entry>> folders =
                new TreeMap<>(String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder()));
        for (Entry entry : all) {
            String folder = folderOf(type, entry);
            (folder.isEmpty() ? loose : folders.computeIfAbsent(folder, key -> new ArrayList<>())).add(entry);
        }
        return new ResourceFolders(all, loose, folders);
    }

    /**
     * Returns the path from the type's folder to that of a document. It is empty for a part, and starts with {@code ..}
     * for a document that lies elsewhere.
     */
    static String folderOf(ResourceType type, Entry entry) {
        if (!(type.storage() instanceof ResourceType.InFiles files)) {
            return "";
        }
        String path = entry.file();
        int start = files.folder().length() + 1;
        int end = path.lastIndexOf('/');
        if (path.startsWith(files.folder()) && end >= start - 1 && path.charAt(start - 1) == '/') {
            return end > start ? path.substring(start, end) : "";
        }
        return end < 0 ? "" : Names.relative(files.folder() + "/", path.substring(0, end));
    }
}
