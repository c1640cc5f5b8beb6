/** The animation editor: a lane of frames for each facing of one phase. */
package org.inlay.sprites.ui.animation;
