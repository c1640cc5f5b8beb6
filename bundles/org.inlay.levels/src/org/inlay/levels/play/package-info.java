/**
 * Playback of a level: when each event runs, and what the stage shows at a given time. The editor's preview and {@code
 * inlay render} share it.
 */
package org.inlay.levels.play;
