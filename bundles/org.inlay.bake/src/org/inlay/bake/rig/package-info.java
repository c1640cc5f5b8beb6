/** A model as any format comes to: bones, meshes and clips, and how they are posed. Its arrays are never changed. */
package org.inlay.bake.rig;
