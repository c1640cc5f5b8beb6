/**
 * Code that the entity editor and the level editor share: the form for components, drawing actors, and dragging. Uses
 * {@code org.inlay.ui}.
 */
package org.inlay.levels.ui;
