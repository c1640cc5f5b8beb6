/**
 * Editors of nodes and links. {@link org.inlay.ui.graph.GraphEditor} edits any type whose metamodel has the {@code
 * graph} annotations. For any other model, implement {@link org.inlay.ui.graph.Graph}, make a {@link
 * org.inlay.ui.graph.GraphEditPart} the contents of a canvas, and add the {@link org.inlay.ui.graph.GraphActions}.
 */
package org.inlay.ui.graph;
