/** The commands that the sprite bundles add to the Project menu. */
package org.inlay.sprites.ui;
