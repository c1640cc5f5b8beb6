/**
 * The format-independent form of a model: bones, meshes and clips, and how they are posed. A model's arrays are never
 * modified.
 */
package org.inlay.bake.rig;
