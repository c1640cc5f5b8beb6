/** The map editor, and the canvas and explanation that it shares with the tile editor's scratch map. */
package org.inlay.sprites.ui.map;
