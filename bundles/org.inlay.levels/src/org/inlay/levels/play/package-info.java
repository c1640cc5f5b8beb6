/** A level in time: when each event runs, and what the stage shows at a moment. The editor's preview and {@code inlay render} share it. */
package org.inlay.levels.play;
