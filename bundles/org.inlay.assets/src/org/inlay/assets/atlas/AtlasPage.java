package org.inlay.assets.atlas;

import java.util.List;
import org.inlay.graphics.Atlas;
import org.inlay.sprites.values.Size;

/**
 * One encoded page of an atlas, and what lies on it.
 *
 * @param name the name of the page's files, without an extension
 */
public record AtlasPage(String name, Size size, byte[] png, List<Placement> placements) {
    /** An image's place on its page. */
    public record Placement(AtlasEntry entry, Atlas.Region region) {}

    public String imageFile() {
        return name + ".png";
    }

    public String jsonFile() {
        return name + ".json";
    }
}
