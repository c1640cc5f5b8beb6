/** The asset editor: one frame, and a mode for each kind. Uses {@code org.inlay.ui}, and the canvases of {@code org.inlay.sprites.ui}. */
package org.inlay.assets.ui.editor;
