package org.inlay.bake.rig;

import java.util.List;

/** A model at one moment, with a shape for each of its submeshes. */
public record Pose(List<Submesh.Shape> shapes) {}
