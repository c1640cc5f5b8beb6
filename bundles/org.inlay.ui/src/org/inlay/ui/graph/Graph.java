package org.inlay.ui.graph;

import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Pixels;
import org.inlay.ui.widgets.AnimationClock;

/**
 * Presents a document's model as nodes and links. The canvas asks again after each change, so a graph needs no
 * listeners.
 *
 * <p>A method that returns a {@link Runnable} changes nothing itself. It returns the change, which the canvas records
 * for undo, or throws a {@link Refusal} that tells the user why the change is not allowed. It may be called for each
 * move of the pointer.
 *
 * @param <N> the class of the nodes
 */
public interface Graph<N extends EObject> {
    /**
     * A link between two nodes, or from a node to itself. No two links of a graph may be equal.
     *
     * @param port one of the {@link Graph#ports} of the node that the link leaves
     * @param object the object that stands for the link in the model, if the link is more than a reference
     */
    record Link<N>(N from, String port, N to, Optional<EObject> object) {}

    /**
     * The sizes of a graph, in pixels at a zoom of 1.
     *
     * @param gap the room that the automatic layout leaves between columns and between rows
     * @param margin the room that it leaves above and to the left
     */
    record Metrics(Dimension node, Dimension gap, int margin) {}

    /** The nodes, in the order of the document. */
    List<N> nodes();

    /** The links whose ends are both among the nodes. */
    List<Link<N>> links();

    /** The size of every node, and the spacing of the automatic layout. */
    Metrics metrics();

    /** The name that a node shows, and that the user edits in place. */
    String name(N node);

    /** A line of text under a node's name. It may be empty. */
    String detail(N node);

    /** A node's picture at a time of the {@link AnimationClock}. */
    Optional<Pixels> picture(N node, long micros);

    /** Whether a node's picture can depend on the time. */
    boolean isAnimated(N node);

    /** Whether a node stands out from the others, as the current state of a preview does. */
    default boolean isHighlighted(@SuppressWarnings("unused") N node) {
        return false;
    }

    /** The names of the ways in which a link can leave a node. Each has a dot, from which the user drags a link. */
    List<String> ports(N node);

    /** The text on a link. It may be empty. */
    default String label(@SuppressWarnings("unused") Link<N> link) {
        return "";
    }

    /** Whether a link is drawn with dashes. */
    default boolean isDashed(@SuppressWarnings("unused") Link<N> link) {
        return false;
    }

    /** The messages of the problems with a node, or with a link's object. */
    List<String> problems(EObject object);

    /** Whether the model stores positions. If it does not, the layout is always automatic. */
    boolean hasPositions();

    /** The stored position of a node's top left corner. A node without one is placed automatically. */
    Optional<Point> position(N node);

    /** Stores the position of a node's top left corner. */
    Runnable moving(N node, Point to);

    /** Whether the model says at which nodes it starts. */
    boolean hasStart();

    /** Whether the model starts at a node, which then shows a flag. */
    boolean isStart(N node);

    /** Makes the model start at some nodes, or no longer start there. */
    Runnable starting(List<N> nodes, boolean start);

    /** Gives a node the name that the user has typed. */
    Runnable renaming(N node, String name);

    /** Adds a link that leaves by one of a node's ports. */
    Runnable linking(N from, String port, N to);

    /** Gives a link other ends, and keeps all else that it has. */
    Runnable relinking(Link<N> link, N from, N to);

    /** Deletes links, and nodes with all their links. A graph may then link the neighbours of those nodes. */
    Runnable deleting(List<N> nodes, List<Link<N>> links);
}
