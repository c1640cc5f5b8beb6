/** The atlas of a whole game, as the exports for Phaser, PixiJS and libGDX keep it up to date. */
package org.inlay.engines.atlas;
