/**
 * Finds the walls, roads and rivers of a tree, detects what their names mean, and works out the contexts that join
 * them.
 */
package org.inlay.crossfire.sets;
