/** Reads Tiled's tilesets and maps. */
package org.inlay.interop.tiled;
