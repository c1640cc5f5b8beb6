/** Pixel buffers, compositing and image files. Uses only the JDK, and is the one package that touches AWT, headless. */
package org.inlay.graphics;
