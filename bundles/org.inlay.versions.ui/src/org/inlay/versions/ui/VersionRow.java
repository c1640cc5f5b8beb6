package org.inlay.versions.ui;

import java.util.List;
import java.util.Optional;

/**
 * A row of the Changes view or of History. It stands for two versions of one resource.
 *
 * @param tag a short word to the right of the title
 * @param pictured the version that the thumbnail shows
 * @param whyNotRestore why {@code before} cannot be restored, if it cannot
 */
record VersionRow(
        String title,
        String tag,
        String words,
        VersionedRef before,
        VersionedRef after,
        VersionedRef pictured,
        Optional<String> whyNotRestore,
        List<VersionRow> children) {}
