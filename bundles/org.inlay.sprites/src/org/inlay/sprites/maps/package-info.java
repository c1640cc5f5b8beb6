/** Queries and edits on a map's model: its layers, its cells and its objects. Nothing here draws or touches a file. */
package org.inlay.sprites.maps;
