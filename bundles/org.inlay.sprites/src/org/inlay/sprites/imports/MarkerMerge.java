package org.inlay.sprites.imports;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.sprites.FrameMarkers;
import org.inlay.sprites.model.Frame;

/**
 * Merges the events, boxes and points of a frame three-way, each by its name. A frame is named by its key in the merge
 * base.
 */
record MarkerMerge(ImportMergeBase base) {
    private static final String EVENT = "event ";
    private static final String BOX = "box ";
    private static final String POINT = "point ";

    void record(String frameKey, Frame theirs) {
        valuesOf(theirs).forEach((marker, value) -> base.record(frameKey + " " + marker, value));
    }

    /** @param place the frame as a message names it */
    void merge(String frameKey, String place, Frame ours, Frame theirs) {
        Map<String, String> own = valuesOf(ours);
        Map<String, String> given = valuesOf(theirs);
        Stream.concat(given.keySet().stream(), own.keySet().stream())
                .distinct()
                .filter(marker -> base.shouldTakeSource(
                        "the " + marker + " on " + place,
                        Optional.of(formerValue(frameKey, marker)),
                        own.getOrDefault(marker, ImportMergeBase.NONE),
                        given.getOrDefault(marker, ImportMergeBase.NONE)))
                .forEach(marker -> take(marker, theirs, ours));
    }

    /** Whether a frame has a marker that the artist has added or moved. */
    boolean hasOwnMarkers(String frameKey, Frame ours) {
        return valuesOf(ours).entrySet().stream()
                .anyMatch(marker -> !marker.getValue().equals(formerValue(frameKey, marker.getKey())));
    }

    /** Gives a frame the markers of another, in place of its own. */
    static void copy(Frame from, Frame to) {
        to.getEvents().clear();
        to.getBoxes().clear();
        to.getPoints().clear();
        FrameMarkers.of(from).addTo(to);
    }

    /** An import that left no record gave no markers. */
    private String formerValue(String frameKey, String marker) {
        return base.isRecorded()
                ? base.baseEntries().getOrDefault(frameKey + " " + marker, ImportMergeBase.NONE)
                : ImportMergeBase.NONE;
    }

    private static Map<String, String> valuesOf(Frame frame) {
        FrameMarkers markers = FrameMarkers.of(frame);
        Map<String, String> values = new LinkedHashMap<>();
        markers.events().forEach(name -> values.put(EVENT + name, "set"));
        markers.boxes()
                .forEach((name, area) -> values.put(BOX + name, area.toString().replace(' ', ',')));
        markers.points().forEach((name, at) -> values.put(POINT + name, at.toString()));
        return values;
    }

    private static void take(String marker, Frame theirs, Frame ours) {
        take(theirs.getEvents(), ours.getEvents(), event -> marker.equals(EVENT + event), UnaryOperator.identity());
        take(theirs.getBoxes(), ours.getBoxes(), box -> marker.equals(BOX + box.getName()), EcoreUtil::copy);
        take(theirs.getPoints(), ours.getPoints(), point -> marker.equals(POINT + point.getName()), EcoreUtil::copy);
    }

    private static <T> void take(List<T> theirs, List<T> ours, Predicate<T> isMarker, UnaryOperator<T> copy) {
        int index = (int) ours.stream().takeWhile(isMarker.negate()).count();
        ours.removeIf(isMarker);
        theirs.stream().filter(isMarker).findFirst().map(copy).ifPresent(taken -> ours.add(index, taken));
    }
}
