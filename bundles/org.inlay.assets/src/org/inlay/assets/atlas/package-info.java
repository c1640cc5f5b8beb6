/**
 * Atlases in TexturePacker's and libGDX's formats, from loose images or from a project. {@code org.inlay.graphics} does
 * the packing.
 */
package org.inlay.assets.atlas;
