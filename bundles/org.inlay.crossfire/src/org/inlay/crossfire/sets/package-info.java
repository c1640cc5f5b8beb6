/** Finds the walls, roads and rivers of a tree, judges how their names are meant, and works out contexts that join them. */
package org.inlay.crossfire.sets;
