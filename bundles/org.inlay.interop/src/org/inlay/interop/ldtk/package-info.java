/** Reads LDtk projects: their tilesets, levels, layers, entities and fields. */
package org.inlay.interop.ldtk;
