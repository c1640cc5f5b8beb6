/** Chooses the pictures that show how a sheet, an animation, a tile, a material or a map has changed. */
package org.inlay.sprites.pictures;
