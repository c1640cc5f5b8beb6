/** The export for Godot 4. */
package org.inlay.godot;
