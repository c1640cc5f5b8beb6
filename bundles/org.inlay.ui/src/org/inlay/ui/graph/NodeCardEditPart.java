package org.inlay.ui.graph;

import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.ecore.EObject;
import org.inlay.graphics.Pixels;
import org.inlay.ui.widgets.AnimationClock;

/** The usual node: a card with a picture, a name, a line of detail, and a dot for each port. */
final class NodeCardEditPart<N extends EObject> extends GraphNodeEditPart<N> {
    private List<String> ports = List.of();
    private boolean isAnimated;

    NodeCardEditPart(GraphEditPart<N> contents, N node) {
        super(contents, node);
    }

    @Override
    protected IFigure createFigure() {
        return new NodeCardFigure(() -> viewer().palette(), this::picture);
    }

    @Override
    protected void refreshFigure() {
        Graph<N> graph = graph();
        ports = graph.ports(model());
        card().setText(graph.name(model()), graph.detail(model()));
        card().setMarks(new NodeCardFigure.Marks(
                ports.size(),
                graph.isStart(model()),
                graph.isHighlighted(model()),
                !graph.problems(model()).isEmpty()));
    }

    @Override
    protected void fireSelectionChanged() {
        card().setSelected(isSelected());
        super.fireSelectionChanged();
    }

    @Override
    protected Optional<String> portAt(Point at) {
        return card().portAt(at).map(ports::get);
    }

    @Override
    protected Rectangle nameBounds() {
        return card().nameBounds();
    }

    @Override
    protected boolean animate() {
        if (isAnimated) {
            card().repaintIfPictureChanged();
        }
        return isAnimated;
    }

    /** Only a card that is painted asks for its picture, so a large graph loads no art that is out of sight. */
    private Optional<Pixels> picture() {
        isAnimated = graph().isAnimated(model());
        if (isAnimated) {
            AnimationClock.wake();
        }
        return graph().picture(model(), AnimationClock.micros());
    }

    private NodeCardFigure card() {
        return (NodeCardFigure) getFigure();
    }
}
