/** Sheets that are derived from others by replacing colours, and that follow their sources. */
package org.inlay.sprites.recolour;
