/** Reads Aseprite's own files, and flattens each frame to the pixels that Aseprite exports. */
package org.inlay.graphics.aseprite;
