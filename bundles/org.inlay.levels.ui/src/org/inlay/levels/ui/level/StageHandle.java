package org.inlay.levels.ui.level;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.model.Wave;
import org.inlay.levels.values.Course;
import org.inlay.levels.values.Route;
import org.inlay.levels.values.Spot;

/**
 * A draggable point on the stage. Every event field that holds a point or a path gets handles, whatever the kind of
 * event.
 *
 * @param addsPoint whether dragging the handle adds a point to a path
 * @param drag receives the offset from the handle's original position
 * @param removal removes the point, on a double click
 */
record StageHandle(Spot at, boolean addsPoint, Consumer<Spot> drag, Optional<Runnable> removal) {
    static List<StageHandle> of(EventContent content) {
        List<StageHandle> handles = new ArrayList<>();
        for (EAttribute field : content.eClass().getEAllAttributes()) {
            if (content.eGet(field) instanceof Spot spot) {
                handles.add(
                        new StageHandle(spot, false, delta -> content.eSet(field, spot.plus(delta)), Optional.empty()));
            } else if (content.eGet(field) instanceof Route route) {
                handles.addAll(forRoute(route, isCurved(content), change -> content.eSet(field, route.with(change))));
            }
        }
        return handles;
    }

    /** The paths of an event, by their fields. */
    static Map<EAttribute, Route> routesOf(EventContent content) {
        return content.eClass().getEAllAttributes().stream()
                .filter(field -> content.eGet(field) instanceof Route)
                .collect(Collectors.toMap(field -> field, field -> (Route) content.eGet(field)));
    }

    static boolean isCurved(EventContent content) {
        return content instanceof Wave wave && wave.isCurved();
    }

    private static List<StageHandle> forRoute(Route route, boolean isCurved, Consumer<Consumer<List<Spot>>> edit) {
        List<Spot> points = route.points();
        Stream<StageHandle> corners = IntStream.range(0, points.size())
                .mapToObj(i -> new StageHandle(
                        points.get(i),
                        false,
                        delta -> edit.accept(all -> all.set(i, points.get(i).plus(delta))),
                        Optional.<Runnable>of(() -> edit.accept(all -> all.remove(i)))
                                .filter(removal -> points.size() > 1)));
        Course curve = route.course(true);
        // A path of one point has no midpoint, so the handle that adds a point goes beside it.
        Stream<StageHandle> middles = IntStream.range(1, Math.max(2, points.size()))
                .mapToObj(i -> {
                    Spot both = points.get(i - 1)
                            .plus(
                                    i < points.size()
                                            ? points.get(i)
                                            : points.get(0).plus(new Spot(64, 0)));
                    Spot middle = isCurved && i < points.size()
                            ? curve.corners()
                                    .get(i * Route.STEPS - Route.STEPS / 2)
                                    .rounded()
                            : Spot.rounded(both.x() / 2.0, both.y() / 2.0);
                    return new StageHandle(
                            middle,
                            true,
                            delta -> edit.accept(all -> all.add(i, middle.plus(delta))),
                            Optional.empty());
                });
        return Stream.concat(corners, middles).toList();
    }
}
