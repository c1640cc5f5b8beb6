/** The dialog that recolours a sheet, and the updating of recoloured sheets after each build. */
package org.inlay.sprites.ui.recolour;
