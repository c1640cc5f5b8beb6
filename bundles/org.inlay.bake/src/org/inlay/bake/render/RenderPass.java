package org.inlay.bake.render;

/** What a picture of a model shows. */
public enum RenderPass {
    /** The model in its light. */
    COLOUR,
    /** The model dropped straight onto the ground. */
    SHADOW,
    /** The way that each point faces: red is right, green is up and blue is towards the viewer. */
    NORMALS
}
