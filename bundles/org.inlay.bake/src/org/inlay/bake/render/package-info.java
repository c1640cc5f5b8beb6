/**
 * A software rasteriser. Each tile of a frame is drawn by itself, so the result is the same on any number of threads.
 */
package org.inlay.bake.render;
