package org.inlay.bake.render;

import java.util.List;
import java.util.stream.Stream;

/** What a picture of a model shows. */
public enum RenderPass {
    /** The model in its light. */
    COLOUR,
    /** The model dropped straight onto the ground. */
    SHADOW,
    /** The way that each point faces: red is right, green is up and blue is towards the viewer. */
    NORMALS;

    /** Returns the passes that become layers of their own. The colours always do. */
    public static List<RenderPass> asLayers(boolean shadow, boolean normals) {
        return Stream.of(values())
                .filter(pass -> switch (pass) {
                    case COLOUR -> true;
                    case SHADOW -> shadow;
                    case NORMALS -> normals;
                })
                .toList();
    }
}
