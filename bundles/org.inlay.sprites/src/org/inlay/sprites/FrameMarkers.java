package org.inlay.sprites;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.FrameBox;
import org.inlay.sprites.model.FramePoint;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.PixelArea;

/**
 * A frame's events, and its boxes and points by name as a facing shows them, in pixels from the top left of the shown
 * picture.
 */
public record FrameMarkers(List<String> events, Map<String, PixelArea> boxes, Map<String, Pivot> points) {
    public static final FrameMarkers NONE = new FrameMarkers(List.of(), Map.of(), Map.of());

    /** Returns the markers as they are stored. */
    public static FrameMarkers of(Frame frame) {
        Map<String, PixelArea> boxes = new LinkedHashMap<>();
        Map<String, Pivot> points = new LinkedHashMap<>();
        frame.getBoxes().stream()
                .filter(box -> box.getArea() != null)
                .forEach(box -> boxes.put(box.getName(), box.getArea()));
        frame.getPoints().stream()
                .filter(point -> point.getAt() != null)
                .forEach(point -> points.put(point.getName(), point.getAt()));
        return new FrameMarkers(List.copyOf(frame.getEvents()), boxes, points);
    }

    /** Returns the markers of a frame that is drawn as it is, or mirrored. */
    public static FrameMarkers of(SpritePainter painter, Frame frame, boolean isMirrored) {
        return isMirrored ? of(frame).mirrored(painter.sprite(frame.getSprite()).width()) : of(frame);
    }

    /** Mirrors a box within a sprite of a width. Mirroring twice gives the box back. */
    public static PixelArea mirrored(PixelArea box, int width) {
        return new PixelArea(width - box.right(), box.y(), box.width(), box.height());
    }

    /** Mirrors a point within a sprite of a width. Like a pivot, a point lies on the top left corner of its pixel. */
    public static Pivot mirrored(Pivot point, int width) {
        return new Pivot(width - point.x(), point.y());
    }

    public FrameMarkers mirrored(int width) {
        return mapped(box -> mirrored(box, width), point -> mirrored(point, width));
    }

    /** Returns the markers for a picture that is moved right and down. */
    public FrameMarkers moved(int x, int y) {
        return mapped(
                box -> new PixelArea(box.x() + x, box.y() + y, box.width(), box.height()),
                point -> new Pivot(point.x() + x, point.y() + y));
    }

    public boolean isEmpty() {
        return equals(NONE);
    }

    /**
     * Returns {@code events}, {@code boxes} and {@code points} as the pack and the atlas write them, without those that
     * are empty.
     */
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        Map<String, Object> areas = new LinkedHashMap<>();
        Map<String, Object> places = new LinkedHashMap<>();
        boxes.forEach((name, box) -> areas.put(name, List.of(box.x(), box.y(), box.width(), box.height())));
        points.forEach((name, point) -> places.put(name, List.of(point.x(), point.y())));
        if (!events.isEmpty()) {
            json.put("events", events);
        }
        if (!areas.isEmpty()) {
            json.put("boxes", areas);
        }
        if (!places.isEmpty()) {
            json.put("points", places);
        }
        return json;
    }

    /** Adds the markers to a frame that has none. */
    public void addTo(Frame frame) {
        frame.getEvents().addAll(events);
        boxes.forEach((name, area) -> {
            FrameBox box = SpritesFactory.eINSTANCE.createFrameBox();
            box.setName(name);
            box.setArea(area);
            frame.getBoxes().add(box);
        });
        points.forEach((name, at) -> {
            FramePoint point = SpritesFactory.eINSTANCE.createFramePoint();
            point.setName(name);
            point.setAt(at);
            frame.getPoints().add(point);
        });
    }

    private FrameMarkers mapped(UnaryOperator<PixelArea> boxChange, UnaryOperator<Pivot> pointChange) {
        Map<String, PixelArea> newBoxes = new LinkedHashMap<>(boxes);
        Map<String, Pivot> newPoints = new LinkedHashMap<>(points);
        newBoxes.replaceAll((name, box) -> boxChange.apply(box));
        newPoints.replaceAll((name, point) -> pointChange.apply(point));
        return new FrameMarkers(events, newBoxes, newPoints);
    }
}
