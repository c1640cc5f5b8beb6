package org.inlay.core;

import java.util.Optional;
import java.util.OptionalInt;
import org.inlay.core.problems.Location;

/**
 * What the index knows about one resource.
 *
 * @param ref the resource's reference, which for a part uses its number
 * @param alias the name of a part, if it has one
 * @param id the engine id
 * @param label the display name, if the document gives one
 */
public record Entry(Ref ref, Optional<String> alias, OptionalInt id, Location location, Optional<String> label) {
    /** Returns the reference to show to users, which for a part uses its name if it has one. */
    public Ref preferredRef() {
        return alias.map(name -> Ref.part(ref.type(), ref.documentName(), name)).orElse(ref);
    }

    public String file() {
        return location.file();
    }
}
