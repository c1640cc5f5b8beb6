/** The sheet editor, and the canvas that it shares with the sprite picker. */
package org.inlay.sprites.ui.sheet;
