/** Copying animations and tiles onto other sheets. */
package org.inlay.sprites.ui.reskin;
