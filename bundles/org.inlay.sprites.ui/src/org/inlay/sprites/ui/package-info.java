/** What the sprite family adds to the Project menu. */
package org.inlay.sprites.ui;
