/** The tile editor: a card for each context, and beside them a scratch map that tries them out. */
package org.inlay.sprites.ui.tile;
