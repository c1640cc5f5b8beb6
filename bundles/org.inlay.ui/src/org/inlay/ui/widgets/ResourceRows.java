package org.inlay.ui.widgets;

import org.eclipse.core.runtime.IAdaptable;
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
}
