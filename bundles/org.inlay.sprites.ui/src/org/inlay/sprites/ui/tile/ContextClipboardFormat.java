package org.inlay.sprites.ui.tile;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Condition;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.model.Direction;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.Tile;

/**
 * Writes and reads a context as one line for the clipboard: tab-separated pairs such as {@code N tile/sand} and
 * {@code layer animation/water}.
 */
final class ContextClipboardFormat {
    private static final String LAYER = "layer";
    private static final String OBSCURED = "obscuredLayer";

    private ContextClipboardFormat() {}

    static String write(Context context) {
        return Stream.of(
                        Contexts.demands(context).values().stream()
                                .map(neighbour -> neighbour.getDirection() + " " + Contexts.describe(neighbour)),
                        context.getLayers().stream().map(layer -> LAYER + " " + Ref.to(layer.getAnimation())),
                        context.getObscuredLayers().stream()
                                .map(layer -> OBSCURED + " " + Ref.to(layer.getAnimation())))
                .flatMap(pairs -> pairs)
                .collect(Collectors.joining("\t"));
    }

    /** Parses a line. Empty if the line is not a context, or names a resource that the project lacks. */
    static Optional<Context> read(Project project, String line) {
        Context context = SpritesFactory.eINSTANCE.createContext();
        for (String pair : line.split("\t")) {
            String key = pair.substring(0, Math.max(0, pair.indexOf(' ')));
            String value = pair.substring(pair.indexOf(' ') + 1);
            EObject target = Ref.parse(value).flatMap(project::resolve).orElse(null);
            if (target instanceof Animation animation
                    && List.of(LAYER, OBSCURED).contains(key)) {
                (key.equals(LAYER) ? context.getLayers() : context.getObscuredLayers())
                        .add(TileEdits.newLayer(animation));
            } else if (Direction.get(key) != null && target instanceof Tile tile) {
                TileEdits.setNeighbour(
                        context, Direction.get(key), new TileEdits.NeighbourDemand(Condition.ANY, Optional.of(tile)));
            } else if (Direction.get(key) != null && Condition.get(value) != null) {
                TileEdits.setNeighbour(
                        context,
                        Direction.get(key),
                        new TileEdits.NeighbourDemand(Condition.get(value), Optional.empty()));
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(context);
    }
}
