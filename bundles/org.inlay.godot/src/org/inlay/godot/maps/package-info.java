/** The TileSets and the map scenes of the export for Godot. */
package org.inlay.godot.maps;
