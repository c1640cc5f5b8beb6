package org.inlay.godot;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.inlay.assets.FrameSequence;
import org.inlay.core.Ref;
import org.inlay.godot.GodotText.Literal;
import org.inlay.sprites.FrameMarkers;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.PixelArea;

/**
 * The scene of one animation: a sprite, an area for each box, a marker for each point, and the {@code AnimationPlayer}
 * that drives them. Its origin is the pivot.
 */
final class AnimationScene {
    /** A frame with its start in seconds, and its markers from the pivot. */
    private record Step(int index, double start, FrameMarkers markers) {}

    /** @param values by the time of each key, in seconds */
    private record Track(String type, String path, Map<Double, Object> values) {}

    private final GodotText text;
    private final Animation animation;
    private final List<FrameSequence> sequences;
    private final Set<String> boxes = new TreeSet<>();
    private final Set<String> points = new TreeSet<>();

    AnimationScene(GodotText text, Animation animation, List<FrameSequence> sequences) {
        this.text = text;
        this.animation = animation;
        this.sequences = sequences;
        sequences.stream().flatMap(sequence -> sequence.frames().stream()).forEach(frame -> {
            boxes.addAll(frame.markers().boxes().keySet());
            points.addAll(frame.markers().points().keySet());
        });
    }

    /** Returns the path of a box's {@code Area2D} within the scene. */
    static String boxPath(String box) {
        return "Boxes/" + GodotAnimations.escaped(box);
    }

    /** Returns the path of a point's {@code Marker2D} within the scene. */
    static String pointPath(String point) {
        return "Points/" + GodotAnimations.escaped(point);
    }

    byte[] write(String name) {
        GodotText.Section root = text.node(GodotText.nodeName(name), "Node2D", "")
                .set("script", text.external("Script", "../" + GodotAnimations.SCRIPT));
        GodotText.Section sprite = text.node("Sprite", "AnimatedSprite2D", ".")
                .set("sprite_frames", text.external("SpriteFrames", name + ".tres"));
        GodotAnimations.shownClip(animation, Playback.DEFAULT_PHASE, Facing.SOUTH)
                .map(GodotText::stringName)
                .ifPresent(first -> {
                    root.set("autoplay", first);
                    sprite.set("animation", first);
                });
        addMarkerNodes("", Set.of(), Set.of());
        setClips(text.node("AnimationPlayer", "AnimationPlayer", "."));
        return text.bytes();
    }

    /**
     * Makes an instance of another animation's scene play this one, since an instance cannot be exchanged within an
     * entity's. The other's boxes and points stay, switched off.
     *
     * @param path that of the instance, in a scene that lies one folder below the export's
     */
    void override(String path, AnimationScene other, Optional<String> clip) {
        GodotText.Section sprite = text.inherited("Sprite", path)
                .set(
                        "sprite_frames",
                        text.external(
                                "SpriteFrames",
                                "../"
                                        + GodotAnimations.framesPath(
                                                Ref.to(animation).name())));
        clip.ifPresent(shown -> sprite.set("animation", GodotText.stringName(shown)));
        addMarkerNodes(path + "/", other.boxes, other.points);
        setClips(text.inherited("AnimationPlayer", path));
    }

    private void setClips(GodotText.Section player) {
        Map<Literal, Literal> clips = new LinkedHashMap<>();
        sequences.forEach(sequence -> clips.put(GodotText.stringName(nameOf(sequence)), clip(sequence)));
        player.set(
                "libraries",
                Map.of(
                        GodotText.stringName(""),
                        text.embed("AnimationLibrary", library -> library.set("_data", clips))));
        for (FrameSequence sequence : sequences) {
            sequence.next()
                    .flatMap(next -> GodotAnimations.shownClip(animation, next, sequence.facing()))
                    .ifPresent(next -> player.set("next/" + nameOf(sequence), GodotText.stringName(next)));
        }
    }

    /** @param prefix the path of the animation's root and a slash, or empty in its own scene */
    private void addMarkerNodes(String prefix, Set<String> inheritedBoxes, Set<String> inheritedPoints) {
        String root = prefix.isEmpty() ? "." : prefix.substring(0, prefix.length() - 1);
        if (!boxes.isEmpty() && inheritedBoxes.isEmpty()) {
            text.node("Boxes", "Node2D", root);
        }
        for (String box : boxes) {
            if (!inheritedBoxes.contains(box)) {
                text.node(GodotAnimations.escaped(box), "Area2D", prefix + "Boxes");
                text.node("Shape", "CollisionShape2D", prefix + boxPath(box))
                        .set("shape", text.rectangleShape(1, 1))
                        .set("disabled", true);
            }
        }
        if (!points.isEmpty() && inheritedPoints.isEmpty()) {
            text.node("Points", "Node2D", root);
        }
        points.stream()
                .filter(point -> !inheritedPoints.contains(point))
                .forEach(point -> text.node(GodotAnimations.escaped(point), "Marker2D", prefix + "Points")
                        .set("visible", false));
    }

    private static String nameOf(FrameSequence sequence) {
        return GodotAnimations.clip(sequence.phase(), sequence.facing());
    }

    private Literal clip(FrameSequence sequence) {
        List<Step> steps = new ArrayList<>();
        long micros = 0;
        for (FrameSequence.TimedImage frame : sequence.frames()) {
            Pivot pivot = GodotAnimations.pivot(frame.picture());
            steps.add(new Step(steps.size(), micros / 1e6, frame.markers().moved(-pivot.x(), -pivot.y())));
            micros += frame.micros();
        }
        double length = micros / 1e6;
        List<Track> tracks = tracks(nameOf(sequence), steps);
        return text.embed("Animation", clip -> {
            clip.set("resource_name", nameOf(sequence))
                    .set("length", length)
                    .set("loop_mode", sequence.loops() ? 1 : 0);
            for (int index = 0; index < tracks.size(); index++) {
                addTrack(clip, "tracks/" + index + "/", tracks.get(index));
            }
        });
    }

    /** Every clip has tracks for all boxes and points, so that it switches off those that another clip has left on. */
    private List<Track> tracks(String name, List<Step> steps) {
        List<Track> tracks = new ArrayList<>();
        tracks.add(new Track("value", "Sprite:animation", Map.of(0.0, GodotText.stringName(name))));
        tracks.add(track("value", "Sprite:frame", steps, step -> Optional.of(step.index)));
        for (String box : boxes) {
            Function<Step, Optional<PixelArea>> areaOf =
                    step -> Optional.ofNullable(step.markers.boxes().get(box));
            String shape = boxPath(box) + "/Shape:";
            tracks.add(track(
                    "value",
                    shape + "shape",
                    steps,
                    step -> areaOf.apply(step).map(area -> text.rectangleShape(area.width(), area.height()))));
            tracks.add(track(
                    "value",
                    shape + "position",
                    steps,
                    step -> areaOf.apply(step)
                            .map(area ->
                                    GodotText.vector(area.x() + area.width() / 2.0, area.y() + area.height() / 2.0))));
            tracks.add(track(
                    "value",
                    shape + "disabled",
                    steps,
                    step -> Optional.of(areaOf.apply(step).isEmpty())));
        }
        for (String point : points) {
            tracks.add(track(
                    "value",
                    pointPath(point) + ":position",
                    steps,
                    step -> Optional.ofNullable(step.markers.points().get(point))
                            .map(at -> GodotText.vector(at.x(), at.y()))));
            tracks.add(track(
                    "value",
                    pointPath(point) + ":visible",
                    steps,
                    step -> Optional.of(step.markers.points().containsKey(point))));
        }
        // A track has one key at a time, so a frame's second event goes on a second track.
        IntStream.range(
                        0,
                        steps.stream()
                                .mapToInt(step -> step.markers.events().size())
                                .max()
                                .orElse(0))
                .forEach(index -> tracks.add(track(
                        "method",
                        ".",
                        steps,
                        step -> step.markers.events().stream()
                                .skip(index)
                                .findFirst()
                                .map(event -> GodotText.dictionary(
                                        "args",
                                        List.of(GodotText.stringName("event"), event),
                                        "method",
                                        GodotText.stringName("emit_signal"))))));
        return tracks.stream().filter(track -> !track.values.isEmpty()).toList();
    }

    private static Track track(String type, String path, List<Step> steps, Function<Step, Optional<?>> valueOf) {
        Map<Double, Object> values = new TreeMap<>();
        steps.forEach(step -> valueOf.apply(step).ifPresent(value -> values.put(step.start, value)));
        return new Track(type, path, values);
    }

    private static void addTrack(GodotText.Section clip, String prefix, Track track) {
        double[] times =
                track.values.keySet().stream().mapToDouble(Double::doubleValue).toArray();
        Map<String, Object> keys = GodotText.dictionary(
                "times",
                GodotText.call("PackedFloat32Array", times),
                "transitions",
                GodotText.call(
                        "PackedFloat32Array",
                        DoubleStream.of(times).map(time -> 1).toArray()),
                "values",
                track.values.values());
        if (track.type.equals("value")) {
            // The update mode 1 is discrete: a value is set as its key is passed.
            keys.put("update", 1);
        }
        clip.set(prefix + "type", track.type)
                .set(prefix + "path", GodotText.nodePath(track.path))
                .set(prefix + "interp", 0)
                .set(prefix + "keys", keys);
    }
}
