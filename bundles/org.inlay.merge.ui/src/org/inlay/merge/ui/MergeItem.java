package org.inlay.merge.ui;

import java.util.Optional;
import org.inlay.core.Ref;
import org.inlay.merge.MergeConflict;

/**
 * One row of the {@link MergePage}.
 *
 * @param key the same for the row in each plan of one merge
 * @param document the resource to draw
 */
record MergeItem(Group group, String key, String text, Optional<Ref> document, Optional<MergeConflict> conflict) {
    /** The headings, in the order in which they show. */
    enum Group {
        CONFLICT("Changed on both sides"),
        MERGED("Will be merged"),
        MENDED("Will be mended"),
        LEFT("Left to you");

        private final String title;

        Group(String title) {
            this.title = title;
        }

        String title() {
            return title;
        }
    }

    static MergeItem of(MergeConflict conflict) {
        String place = conflict.detail().place();
        String subject = conflict.document().map(Ref::name).orElse(conflict.path());
        return new MergeItem(
                Group.CONFLICT,
                conflict.key(),
                place.isEmpty() ? conflict.path() : subject + ": " + place,
                conflict.document(),
                Optional.of(conflict));
    }

    static MergeItem note(Group group, String text) {
        return new MergeItem(group, text, text, Optional.empty(), Optional.empty());
    }
}
