/**
 * What stops characters: the collision of sprites and maps, the edits that make it, and the test walk that obeys it.
 */
package org.inlay.sprites.collision;
