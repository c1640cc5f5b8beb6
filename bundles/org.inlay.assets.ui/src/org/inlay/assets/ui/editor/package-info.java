/**
 * The asset editor: one shared layout, and a mode for each kind of asset. Uses {@code org.inlay.ui}, and the canvases
 * of {@code org.inlay.sprites.ui}.
 */
package org.inlay.assets.ui.editor;
