/**
 * Playback of a level: when each event runs, and what the stage shows at a given time. The editor's preview and {@code
 * inlay render} share it. {@link org.inlay.levels.play.Simulation} adds a player who is steered, and the fight.
 */
package org.inlay.levels.play;
