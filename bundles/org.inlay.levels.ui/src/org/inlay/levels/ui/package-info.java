/** What the entity and the level editor share: the forms of components, drawing an actor, and dragging. Uses {@code org.inlay.ui}. */
package org.inlay.levels.ui;
