package org.inlay.core.exchange;

import org.inlay.core.files.ChangeSet;

/** Implemented by an exporter that gives out numbers which a game stores, and so must record them in the project. */
public interface RecordingExporter {
    /**
     * Returns the changes to the project that go with the files of the last export, usually to its
     * {@link org.inlay.core.files.ExportLog}. They are applied first.
     */
    ChangeSet projectChanges();
}
