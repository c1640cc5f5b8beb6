package org.inlay.ui.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.draw2d.Connection;
import org.eclipse.draw2d.ScalableFigure;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.PointList;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.GraphicalEditPart;
import org.eclipse.gef.LayerConstants;
import org.eclipse.gef.commands.Command;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.canvas.CanvasGraphics;
import org.inlay.ui.editor.DocumentSession;
import org.inlay.ui.widgets.AnimationClock;

/**
 * The contents of a canvas that shows a {@link Graph}. Its model is the document's root. Each node is a
 * {@link NodeCardEditPart}, unless a subclass overrides {@link #createNode}.
 *
 * <p>The canvas's zoom scales all figures. So positions here are those at a zoom of 1, and only {@link #area()} is
 * zoomed.
 */
public class GraphEditPart<N extends EObject> extends BaseEditPart<EObject> {
    private static final int GRID = 4;
    private static final int LINK_REACH = 8;

    private final DocumentSession session;
    private final Graph<N> graph;
    private final Map<N, Rectangle> bounds = new LinkedHashMap<>();
    /** Automatic positions are remembered, so that nodes do not jump while the user links them. */
    private final Map<N, Point> automatic = new HashMap<>();

    private Graph.Metrics metrics;
    private Map<N, List<Graph.Link<N>>> outgoing = Map.of();
    private Map<N, List<Graph.Link<N>>> incoming = Map.of();

    /** Creates the contents for a graph of the session's document. */
    public GraphEditPart(DocumentSession session, Graph<N> graph) {
        super(session.document().root());
        this.session = session;
        this.graph = graph;
    }

    /** The graph that is shown. */
    public final Graph<N> graph() {
        return graph;
    }

    /** The selected nodes, in the order in which they were selected. */
    public final List<N> selectedNodes() {
        return selected(bounds.keySet().stream());
    }

    /** The selected links, in the order in which they were selected. */
    public final List<Graph.Link<N>> selectedLinks() {
        return selected(links());
    }

    /** Selects the link that an object stands for or lies in, or else the node, and scrolls to it. */
    public final void reveal(EObject object) {
        viewer().flush();
        for (EObject holder = object; holder != null && holder != model(); holder = holder.eContainer()) {
            Optional<EObject> wanted = Optional.of(holder);
            Object shown = links().filter(link -> link.object().equals(wanted))
                    .<Object>map(link -> link)
                    .findFirst()
                    .orElse(holder);
            if (viewer().getEditPartRegistry().get(shown) instanceof EditPart part) {
                viewer().select(part);
                viewer().reveal(part);
                return;
            }
        }
        viewer().deselectAll();
    }

    /** Where a node is shown, whether or not its position is stored. */
    public final Rectangle boundsOf(N node) {
        return bounds.get(node).getCopy();
    }

    /** Returns a free position for a new node: to the right of a given node, or else in the first column. */
    public final Point freePosition(Optional<N> after) {
        return freePosition(after.map(node -> boundsOf(node).getTopRight().translate(metrics.gap().width, 0))
                .orElse(new Point(metrics.margin(), metrics.margin())));
    }

    /** Returns a free position for a node that goes between two others. */
    public final Point freePositionBetween(N from, N to) {
        return freePosition(boundsOf(from)
                .getLocation()
                .translate(boundsOf(to).getLocation())
                .scale(0.5));
    }

    /** The node at a point of the zoomed canvas. */
    public final Optional<N> nodeAt(Point onCanvas) {
        Point at = toGraph(onCanvas);
        return bounds.keySet().stream()
                .filter(node -> bounds.get(node).contains(at))
                .reduce((below, above) -> above);
    }

    /** A link that passes close to a point of the zoomed canvas. */
    public final Optional<Graph.Link<N>> linkAt(Point onCanvas) {
        Rectangle near = new Rectangle(toGraph(onCanvas), new Dimension(1, 1)).expand(LINK_REACH, LINK_REACH);
        return links().filter(link -> lineOf(link).intersects(near)).findFirst();
    }

    /** The bounds of a link on the zoomed canvas. */
    public final Rectangle areaOf(Graph.Link<N> link) {
        return lineOf(link).getBounds().getExpanded(LINK_REACH, LINK_REACH).scale(viewer().zoom());
    }

    /** Returns the first position, from a wanted one downwards, at which a node would cover no other. */
    public final Point freePosition(Point wanted) {
        Rectangle place = new Rectangle(snapped(wanted), metrics.node());
        while (bounds.values().stream().anyMatch(place::intersects)) {
            place.y += metrics.node().height + metrics.gap().height;
        }
        return place.getLocation();
    }

    /**
     * Returns the change that moves a node. It also stores the automatic positions of the others, so that the graph
     * looks the same when it is opened again.
     */
    public final Runnable moving(N node, Point to) {
        Runnable move = graph.moving(node, snapped(to));
        return () -> {
            bounds.forEach((other, place) -> {
                if (graph.position(other).isEmpty()) {
                    graph.moving(other, place.getLocation()).run();
                }
            });
            move.run();
        };
    }

    /** Converts a point of the zoomed canvas to a position in the graph. */
    public final Point toGraph(Point onCanvas) {
        return onCanvas.getCopy().scale(1 / viewer().zoom());
    }

    /** Creates the edit part of a node. */
    protected GraphNodeEditPart<N> createNode(N node) {
        return new NodeCardEditPart<>(this, node);
    }

    @Override
    public final Rectangle area() {
        return extent().scale(viewer().zoom());
    }

    @Override
    public final void refresh() {
        metrics = graph.metrics();
        List<Graph.Link<N>> links = graph.links();
        outgoing = links.stream().collect(Collectors.groupingBy(Graph.Link::from));
        incoming = links.stream().collect(Collectors.groupingBy(Graph.Link::to));
        placeNodes();
        super.refresh();
    }

    @Override
    public void activate() {
        super.activate();
        AnimationClock.subscribe(viewer().getControl(), this::animate);
    }

    @Override
    protected final Rectangle zoomedArea() {
        return area();
    }

    @Override
    protected final double smallestZoom() {
        return 1 / 8.0;
    }

    @Override
    protected final List<N> childModels() {
        return graph.nodes();
    }

    @Override
    @SuppressWarnings("unchecked")
    protected final EditPart createChild(Object node) {
        return createNode((N) node);
    }

    @Override
    protected final void refreshVisuals() {
        ((ScalableFigure) getLayer(LayerConstants.SCALABLE_LAYERS)).setScale(viewer().zoom());
        getFigure().setPreferredSize(extent().getSize());
        getFigure().repaint();
    }

    @Override
    protected void paint(CanvasGraphics gc) {
        // When zoomed, the clip is rounded, and may fall short of the area that is due.
        gc.fill(gc.clip().expand(GRID, GRID), gc.palette().backdrop(), CanvasGraphics.OPAQUE);
    }

    final DocumentSession session() {
        return session;
    }

    final List<Graph.Link<N>> linksFrom(N node) {
        return outgoing.getOrDefault(node, List.of());
    }

    final List<Graph.Link<N>> linksTo(N node) {
        return incoming.getOrDefault(node, List.of());
    }

    /**
     * Returns the command for a change. If the change is refused, it tells the user why and returns null, as GEF
     * expects.
     */
    final Command command(String label, Supplier<Runnable> change) {
        try {
            Command command = session.command(label, change.get());
            viewer().explain("");
            return command;
        } catch (Refusal refusal) {
            viewer().explain(RefusalDialogs.asSentence(refusal.getMessage()));
            return null;
        }
    }

    private PointList lineOf(Graph.Link<N> link) {
        return ((Connection) ((GraphicalEditPart) viewer().getEditPartRegistry().get(link)).getFigure()).getPoints();
    }

    private Stream<Graph.Link<N>> links() {
        return outgoing.values().stream().flatMap(List::stream);
    }

    private <T> List<T> selected(Stream<T> candidates) {
        Map<Object, T> known = candidates.collect(Collectors.toMap(model -> model, model -> model));
        return viewer().selected(Object.class).stream()
                .filter(known::containsKey)
                .map(known::get)
                .toList();
    }

    private void placeNodes() {
        bounds.clear();
        List<N> unplaced = new ArrayList<>();
        for (N node : graph.nodes()) {
            graph.position(node)
                    .or(() -> Optional.ofNullable(automatic.get(node)).filter(kept -> graph.hasPositions()))
                    .ifPresentOrElse(at -> place(node, at), () -> unplaced.add(node));
        }
        if (!unplaced.isEmpty()) {
            Map<N, Point> layout = GraphLayout.of(graph);
            boolean isAlone = bounds.isEmpty();
            for (N node : unplaced) {
                automatic.put(node, isAlone ? layout.get(node) : freePosition(layout.get(node)));
                place(node, automatic.get(node));
            }
        }
    }

    private void place(N node, Point at) {
        bounds.put(node, new Rectangle(new Point(Math.max(0, at.x), Math.max(0, at.y)), metrics.node()));
    }

    private Rectangle extent() {
        Rectangle all = new Rectangle();
        bounds.values().forEach(all::union);
        int surround = GraphLayout.surround(metrics);
        return new Rectangle(0, 0, all.right() + surround, all.bottom() + surround);
    }

    private boolean animate() {
        if (!isActive()) {
            return false;
        }
        Rectangle sight = viewer().visibleArea();
        boolean moves = false;
        for (BaseEditPart<?> part : childParts()) {
            moves |= part.area().intersects(sight) && ((GraphNodeEditPart<?>) part).animate();
        }
        return moves;
    }

    private static Point snapped(Point at) {
        return new Point(Math.max(0, at.x) / GRID * GRID, Math.max(0, at.y) / GRID * GRID);
    }
}
