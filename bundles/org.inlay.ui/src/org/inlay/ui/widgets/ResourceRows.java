package org.inlay.ui.widgets;

import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.swt.SWT;
import org.inlay.core.Entry;
import org.inlay.core.ResourceType;

/** The rows of a {@link ResourceList} that are not resources. */
final class ResourceRows {
    /** A type's row, with the number of its resources that pass the filter. */
    record HeadingRow(ResourceType type, int count, boolean expanded) implements IAdaptable {
        /** Adapts to the type, so that a command can work on a selected heading. */
        @Override
        public <T> T getAdapter(Class<T> kind) {
            return kind.isInstance(type) ? kind.cast(type) : null;
        }
    }

    /** A subfolder of a type's folder or, with an empty path, the type's folder itself. */
    record Folder(ResourceType type, String path) {}

    /** A subfolder's row, with the number of its resources. */
    record FolderRow(Folder folder, int count, boolean expanded) {}

    /** The "Show More" row, with the number of a folder's rows that are not listed yet. */
    record ShowMoreRow(Folder folder, int count) {}

    private ResourceRows() {}

    /** Returns what stays the same about any row when its count or its state changes. */
    static Object identity(Object row) {
        if (row instanceof Entry entry) {
            return entry.ref();
        }
        return row instanceof HeadingRow heading
                ? heading.type()
                : row instanceof FolderRow folder ? folder.folder() : row;
    }

    /** Whether a key opens or closes a row. Right opens a heading or a folder, and Left closes it. */
    static boolean isToggledBy(Object row, int key) {
        boolean expanded = row instanceof HeadingRow heading && heading.expanded()
                || row instanceof FolderRow folder && folder.expanded();
        return row != null && !(row instanceof Entry) && key == (expanded ? SWT.ARROW_LEFT : SWT.ARROW_RIGHT);
    }
}
