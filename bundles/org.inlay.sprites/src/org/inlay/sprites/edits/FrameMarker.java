package org.inlay.sprites.edits;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.inlay.sprites.Animations;
import org.inlay.sprites.FrameMarkers;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.FrameBox;
import org.inlay.sprites.model.FramePoint;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.PixelArea;

/**
 * A box, a point or an event of a frame, in one form for all three. Its kind and name identify it within the frame.
 *
 * @param area a point's has no size, and an event's no place either
 */
public record FrameMarker(Kind kind, String name, PixelArea area) {
    private static final PixelArea NOWHERE = new PixelArea(0, 0, 0, 0);

    /** What a marker is, with the names that are offered before an animation has any. */
    public enum Kind {
        BOX("Box", "hit", "hurt"),
        POINT("Point", "muzzle"),
        EVENT("Event", "footstep");
        private final String label;
        private final List<String> usualNames;

        Kind(String label, String... usualNames) {
            this.label = label;
            this.usualNames = List.of(usualNames);
        }

        public String label() {
            return label;
        }

        public List<String> usualNames() {
            return usualNames;
        }
        /** Returns the names of this kind that some animations use. */
        public List<String> namesIn(List<Animation> animations) {
            return animations.stream()
                    .flatMap(Animations::frames)
                    .flatMap(frame -> allOf(frame).stream())
                    .filter(marker -> marker.kind() == this)
                    .map(FrameMarker::name)
                    .distinct()
                    .toList();
        }
    }

    /** Cuts the area down to what the kind stores. */
    public FrameMarker {
        area = switch (kind) {
            case BOX -> area;
            case POINT -> new PixelArea(area.x(), area.y(), 0, 0);
            case EVENT -> NOWHERE;
        };
    }

    /** Returns a frame's boxes, points and events, in that order. */
    public static List<FrameMarker> allOf(Frame frame) {
        List<FrameMarker> markers = new ArrayList<>();
        FrameMarkers stored = FrameMarkers.of(frame);
        stored.boxes().forEach((name, area) -> markers.add(new FrameMarker(Kind.BOX, name, area)));
        stored.points()
                .forEach((name, at) ->
                        markers.add(new FrameMarker(Kind.POINT, name, new PixelArea(at.x(), at.y(), 0, 0))));
        stored.events().forEach(name -> markers.add(new FrameMarker(Kind.EVENT, name, NOWHERE)));
        return markers;
    }

    /** Reads what {@link #toField} wrote. Empty for any other text. */
    public static Optional<FrameMarker> fromField(String field) {
        String[] parts = field.split(" ", 3);
        try {
            return parts.length < 3
                    ? Optional.empty()
                    : Optional.of(new FrameMarker(
                            Kind.valueOf(parts[0]),
                            URLDecoder.decode(parts[1], StandardCharsets.UTF_8),
                            PixelArea.parse(parts[2])));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** Spells the marker for the clipboard, without tabs or line breaks. */
    public String toField() {
        return kind + " " + URLEncoder.encode(name, StandardCharsets.UTF_8) + " " + area;
    }

    public boolean is(Kind otherKind, String otherName) {
        return kind == otherKind && name.equals(otherName);
    }

    public FrameMarker at(PixelArea other) {
        return new FrameMarker(kind, name, other);
    }

    public FrameMarker moved(int east, int south) {
        return at(new PixelArea(area.x() + east, area.y() + south, area.width(), area.height()));
    }

    /** Returns the marker as it lies on the mirror image of a sprite of some width. */
    public FrameMarker mirrored(int width) {
        return at(FrameMarkers.mirrored(area, width));
    }

    /** Adds the marker to a frame, or moves the frame's marker of this kind and name. */
    public void putOn(Frame frame) {
        if (kind == Kind.BOX) {
            frame.getBoxes().stream()
                    .filter(box -> name.equals(box.getName()))
                    .findFirst()
                    .orElseGet(() -> {
                        FrameBox box = SpritesFactory.eINSTANCE.createFrameBox();
                        box.setName(name);
                        frame.getBoxes().add(box);
                        return box;
                    })
                    .setArea(area);
        } else if (kind == Kind.POINT) {
            frame.getPoints().stream()
                    .filter(point -> name.equals(point.getName()))
                    .findFirst()
                    .orElseGet(() -> {
                        FramePoint point = SpritesFactory.eINSTANCE.createFramePoint();
                        point.setName(name);
                        frame.getPoints().add(point);
                        return point;
                    })
                    .setAt(new Pivot(area.x(), area.y()));
        } else if (!frame.getEvents().contains(name)) {
            frame.getEvents().add(name);
        }
    }

    /** Removes a frame's marker of this kind and name, wherever it lies. */
    public void removeFrom(Frame frame) {
        frame.getBoxes().removeIf(box -> is(Kind.BOX, box.getName()));
        frame.getPoints().removeIf(point -> is(Kind.POINT, point.getName()));
        frame.getEvents().removeIf(event -> is(Kind.EVENT, event));
    }
}
