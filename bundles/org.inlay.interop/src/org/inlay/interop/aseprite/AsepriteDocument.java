package org.inlay.interop.aseprite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.inlay.core.Names;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.GifWriter;
import org.inlay.graphics.Surface;
import org.inlay.graphics.aseprite.AsepriteFile;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.CelSequence;
import org.inlay.interop.art.RoleProposer;
import org.inlay.interop.art.SequenceRole;
import org.inlay.interop.files.ImportSource;
import org.inlay.sprites.FrameMarkers;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.model.PlayMode;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.PixelArea;

/**
 * One flattened Aseprite document, read from its own file or from an export.
 *
 * @param title distinguishes the document from the others in its export; empty if there are no others
 * @param frames by frame number in the document; an export may lack some
 * @param celTexts the user data of the cels, by frame number
 */
record AsepriteDocument(
        String title,
        SortedMap<Integer, GifWriter.TimedFrame> frames,
        List<AsepriteFile.Tag> tags,
        List<AsepriteFile.Slice> slices,
        Map<Integer, List<String>> celTexts) {
    static final int MAX_TAGS = 1000;

    /** The most boxes that the slices of a document may give, over all its frames. */
    private static final int MAX_BOXES = 100_000;

    /** @param isRenumbered whether the frames' numbers differ from their positions in the source */
    static Artwork toArtwork(ImportSource source, List<AsepriteDocument> documents, boolean isRenumbered) {
        List<Cel> cels = new ArrayList<>();
        Map<String, List<CelSequence.Step>> named = new LinkedHashMap<>();
        Map<String, PlayMode> modes = new HashMap<>();
        documents.forEach(document -> document.addTo(source, cels, named, modes));
        List<CelSequence> sequences = documents.size() == 1 && named.containsKey("")
                ? List.of(new CelSequence(
                        "All frames", named.get(""), "", new SequenceRole(Playback.DEFAULT_PHASE, Facing.SOUTH)))
                : RoleProposer.proposeAll(named, documents.size() == 1).stream()
                        .map(sequence -> sequence.withMode(modes.getOrDefault(sequence.name(), PlayMode.LOOP)))
                        .toList();
        Set<Artwork.Trait> traits = EnumSet.of(Artwork.Trait.TIMED);
        if (isRenumbered
                || documents.stream()
                        .flatMap(document -> document.tags.stream())
                        .anyMatch(AsepriteDocument::repeatChangesFrames)) {
            traits.add(Artwork.Trait.REVISED);
        }
        return new Artwork(source, traits, cels, sequences);
    }

    private static boolean repeatChangesFrames(AsepriteFile.Tag tag) {
        return tag.repeat() > (tag.direction().compareTo(AsepriteFile.Direction.PINGPONG) >= 0 ? 0 : 1);
    }

    /**
     * Adds the document's cels, and a sequence for each tag. A document without tags gives one sequence of all frames,
     * named by its title.
     */
    private void addTo(
            ImportSource source,
            List<Cel> cels,
            Map<String, List<CelSequence.Step>> named,
            Map<String, PlayMode> modes) {
        Map<String, AsepriteFile.Tag> usable = usableTags(source, named.keySet());
        boolean slicesAreBoxes = frames.size() > 1 || slices.size() == 1;
        boolean isTooMany = (long) frames.size() * slices.size() > MAX_BOXES;
        if (isTooMany) {
            source.warn("the slices give no boxes, since there would be more than " + MAX_BOXES);
        }
        Map<String, AsepriteFile.Slice> boxes = slicesAreBoxes && !isTooMany ? slicesByName() : Map.of();
        Map<Integer, CelSequence.Step> steps = new TreeMap<>();
        frames.forEach((number, timedFrame) -> steps.put(
                number,
                new CelSequence.Step(
                        Cel.frame(celKey(usable, number), timedFrame.pixels(), pivotAt(number)),
                        timedFrame.micros(),
                        markersAt(number, boxes))));
        steps.values().forEach(step -> cels.add(step.cel()));
        usable.forEach((name, tag) -> {
            List<CelSequence.Step> played = new ArrayList<>(
                    frameOrder(source, tag).stream().map(steps::get).toList());
            played.set(0, withEvent(played.get(0), tag.text()));
            named.put(name, played);
            modes.put(name, modeOf(tag));
        });
        if (usable.isEmpty()) {
            named.put(Names.unique(title, named::containsKey), List.copyOf(steps.values()));
        }
        if (frames.size() == 1 && slices.size() > 1) {
            addSlices(source, cels);
        }
    }

    private PlayMode modeOf(AsepriteFile.Tag tag) {
        if (tag.repeat() > 0) {
            return PlayMode.ONCE;
        }
        return turns(tag) ? PlayMode.PING_PONG : PlayMode.LOOP;
    }

    private boolean turns(AsepriteFile.Tag tag) {
        return frameNumbersOf(tag).size() > 1 && tag.direction().compareTo(AsepriteFile.Direction.PINGPONG) >= 0;
    }

    private Map<String, AsepriteFile.Slice> slicesByName() {
        Map<String, AsepriteFile.Slice> named = new LinkedHashMap<>();
        slices.forEach(slice -> named.put(
                Names.unique(slice.name().isBlank() ? "slice" : oneLine(slice.name()), named::containsKey), slice));
        return named;
    }

    private FrameMarkers markersAt(int frame, Map<String, AsepriteFile.Slice> named) {
        Map<String, PixelArea> boxes = new LinkedHashMap<>();
        Map<String, Pivot> points = new LinkedHashMap<>();
        named.forEach((name, slice) -> slice.at(frame).ifPresent(key -> {
            AsepriteFile.Point corner = key.corner();
            boxes.put(name, new PixelArea(corner.x(), corner.y(), key.width(), key.height()));
            key.pivot().ifPresent(pivot -> points.put(name, new Pivot(corner.x() + pivot.x(), corner.y() + pivot.y())));
        }));
        return new FrameMarkers(events(celTexts.getOrDefault(frame, List.of()).stream()), boxes, points);
    }

    private static CelSequence.Step withEvent(CelSequence.Step step, String text) {
        FrameMarkers own = step.markers();
        return new CelSequence.Step(
                step.cel(),
                step.micros(),
                new FrameMarkers(
                        events(Stream.concat(Stream.of(text), own.events().stream())), own.boxes(), own.points()));
    }

    private static List<String> events(Stream<String> texts) {
        return texts.filter(text -> !text.isBlank())
                .map(AsepriteDocument::oneLine)
                .distinct()
                .toList();
    }

    private static String oneLine(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }

    private Map<String, AsepriteFile.Tag> usableTags(ImportSource source, Set<String> taken) {
        if (tags.size() > MAX_TAGS || slices.size() > MAX_TAGS) {
            throw source.refusal("it has more than " + MAX_TAGS + " tags or slices");
        }
        Map<String, AsepriteFile.Tag> usable = new LinkedHashMap<>();
        for (AsepriteFile.Tag tag : tags) {
            int present = frameNumbersOf(tag).size();
            long lacking = tag.to() - tag.from() + 1L - present;
            if (present == 0) {
                source.warn("the tag " + Wording.quote(tag.name()) + " is left out, since none of its frames is there");
                continue;
            }
            if (lacking > 0) {
                source.warn("the tag " + Wording.quote(tag.name()) + " plays without " + Wording.count(lacking, "frame")
                        + " that the file lacks; an export keeps them if Ignore Empty is off");
            }
            String own = tag.name().isBlank() ? "Tag" : tag.name().strip();
            String name = Names.key(own).contains(Names.key(title)) ? own : title + "/" + own;
            usable.put(Names.unique(name, other -> usable.containsKey(other) || taken.contains(other)), tag);
        }
        return usable;
    }

    private List<Integer> frameNumbersOf(AsepriteFile.Tag tag) {
        return tag.from() > tag.to()
                ? List.of()
                : List.copyOf(frames.subMap(tag.from(), tag.to() + 1).keySet());
    }

    /**
     * Returns a tag's frame numbers with its repeats, or one way of a tag that plays for ever. A ping-pong does not
     * repeat the frame at which it turns.
     */
    private List<Integer> frameOrder(ImportSource source, AsepriteFile.Tag tag) {
        List<Integer> way = new ArrayList<>(frameNumbersOf(tag));
        if (tag.direction() == AsepriteFile.Direction.REVERSE
                || tag.direction() == AsepriteFile.Direction.PINGPONG_REVERSE) {
            Collections.reverse(way);
        }
        boolean turns = turns(tag);
        int ways = Math.max(1, tag.repeat());
        if (tag.repeat() > 1 && (long) ways * way.size() > CelSequence.MAX_STEPS) {
            throw source.refusal("the tag " + Wording.quote(tag.name()) + " repeats to more than "
                    + CelSequence.MAX_STEPS + " frames");
        }
        List<Integer> order = new ArrayList<>(way);
        for (int done = 1; done < ways; done++) {
            if (turns) {
                Collections.reverse(way);
            }
            order.addAll(way.subList(turns ? 1 : 0, way.size()));
        }
        reportPlayback(source, tag);
        return order;
    }

    private void reportPlayback(ImportSource source, AsepriteFile.Tag tag) {

        tags.stream()
                .filter(inner -> inner != tag
                        && inner.from() >= tag.from()
                        && inner.to() <= tag.to()
                        && inner.to() - inner.from() < tag.to() - tag.from())
                .filter(inner -> inner.repeat() > 1 || inner.direction() != AsepriteFile.Direction.FORWARD)
                .findFirst()
                .ifPresent(inner -> source.warn("the tag " + Wording.quote(tag.name()) + " plays straight through "
                        + Wording.quote(inner.name())
                        + ", whose direction and repeats count only in its own animation"));
    }

    private void addSlices(ImportSource source, List<Cel> cels) {
        Set<String> names = new HashSet<>();
        for (AsepriteFile.Slice slice : slices) {
            slice.at(frames.firstKey()).ifPresent(key -> {
                source.reservePixels(1, key.width(), key.height());
                cels.add(new Cel(
                        "slices",
                        "slice " + Names.unique(slice.name(), name -> !names.add(name)),
                        new Surface(key.width(), key.height())
                                .draw(
                                        frames.get(frames.firstKey()).pixels(),
                                        -key.corner().x(),
                                        -key.corner().y())
                                .pixels(),
                        Optional.of(slice.name()),
                        key.pivot().map(pivot -> new Pivot(pivot.x(), pivot.y())),
                        Optional.empty()));
            });
        }
    }

    /**
     * Returns a frame's key. It counts from the start of the frame's tag, so inserting a frame elsewhere does not
     * change it.
     */
    private String celKey(Map<String, AsepriteFile.Tag> usable, int frame) {
        return usable.entrySet().stream()
                .filter(tag -> tag.getValue().from() <= frame
                        && frame <= tag.getValue().to())
                .findFirst()
                .map(tag -> tag.getKey() + " " + (frame - tag.getValue().from()))
                .orElse((title + " frame-" + frame).strip());
    }

    private Optional<Pivot> pivotAt(int frame) {
        return slices.stream()
                .filter(slice -> frames.size() > 1 || slices.size() == 1)
                .flatMap(slice -> slice.at(frame).stream())
                .flatMap(key ->
                        key
                                .pivot()
                                .map(pivot -> new Pivot(
                                        key.corner().x() + pivot.x(),
                                        key.corner().y() + pivot.y()))
                                .stream())
                .findFirst();
    }
}
