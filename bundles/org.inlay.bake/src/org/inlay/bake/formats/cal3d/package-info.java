/** Reads Cal3D: the {@code .cfg}, and binary and XML skeletons, meshes, animations and materials. */
package org.inlay.bake.formats.cal3d;
