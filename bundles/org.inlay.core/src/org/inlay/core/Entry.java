package org.inlay.core;

import java.util.Optional;
import java.util.OptionalInt;
import org.inlay.core.problems.Location;

/**
 * What the index knows of one resource.
 *
 * @param ref for a part, by its number
 * @param alias for a part, its name if it has one
 * @param id the engine id
 * @param label what people call it, if its document says
 */
public record Entry(Ref ref, Optional<String> alias, OptionalInt id, Location location, Optional<String> label) {
    /** The reference that people read: a part goes by its name if it has one. */
    public Ref preferredRef() {
        return alias.map(name -> Ref.part(ref.type(), ref.documentName(), name)).orElse(ref);
    }

    public String file() {
        return location.file();
    }
}
