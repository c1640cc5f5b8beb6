package org.inlay.interop.aseprite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.inlay.core.Names;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.Gif;
import org.inlay.graphics.Surface;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Cel;
import org.inlay.interop.art.Proposal;
import org.inlay.interop.art.Role;
import org.inlay.interop.art.Sequence;
import org.inlay.interop.files.Source;
import org.inlay.sprites.Playback;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.Size;

/** An Aseprite document, flattened, whichever file it was read from. */
record Drawing(List<Gif.Shot> frames, List<Tag> tags, List<Slice> slices) {
    /** In the order of their numbers in Aseprite's own files. */
    static final List<String> DIRECTIONS = List.of("forward", "reverse", "pingpong", "pingpong_reverse");

    /** @param direction one of {@link #DIRECTIONS} */
    record Tag(String name, int from, int to, String direction) {
        List<Integer> frames(int last) {
            List<Integer> order = new ArrayList<>(
                    IntStream.rangeClosed(from, Math.min(to, last)).boxed().toList());
            if (direction.endsWith("reverse")) {
                Collections.reverse(order);
            }
            for (int back = direction.startsWith("pingpong") ? order.size() - 2 : 0; back > 0; back--) {
                order.add(order.get(back));
            }
            return order;
        }
    }

    /** @param pivot from its corner */
    record Key(int frame, Pivot corner, Size size, Optional<Pivot> pivot) {}

    /** Each of its keys holds until the next. */
    record Slice(String name, List<Key> keys) {
        Optional<Key> at(int frame) {
            return keys.stream()
                    .filter(key -> key.frame <= frame)
                    .max(Comparator.comparingInt(Key::frame))
                    .filter(key -> !key.size.isEmpty());
        }
    }

    Artwork artwork(Source source) {
        if (frames.isEmpty()) {
            throw source.wrong("it has no frames");
        }
        Map<String, Tag> usable = usableTags(source);
        List<Cel> cels = new ArrayList<>(IntStream.range(0, frames.size())
                .mapToObj(
                        frame -> Cel.frame(key(usable, frame), frames.get(frame).pixels(), pivot(frame)))
                .toList());
        IntFunction<Sequence.Step> step =
                frame -> new Sequence.Step(cels.get(frame), frames.get(frame).micros());
        Map<String, List<Sequence.Step>> named = new LinkedHashMap<>();
        usable.forEach((name, tag) -> named.put(
                name, tag.frames(frames.size() - 1).stream().map(step::apply).toList()));
        List<Sequence> sequences = named.isEmpty()
                ? List.of(new Sequence(
                        "All frames",
                        IntStream.range(0, frames.size()).mapToObj(step).toList(),
                        "",
                        new Role(Playback.DEFAULT_PHASE, Facing.SOUTH)))
                : Proposal.of(named, true);
        if (frames.size() == 1 && slices.size() > 1) {
            slices.forEach(slice -> slice.at(0).ifPresent(key -> {
                source.reserve(1, key.size.width(), key.size.height());
                cels.add(new Cel(
                        "slices",
                        "slice "
                                + Names.unique(
                                        slice.name,
                                        name -> cels.stream()
                                                .anyMatch(cel -> cel.key().equals("slice " + name))),
                        new Surface(key.size.width(), key.size.height())
                                .draw(frames.get(0).pixels(), -key.corner.x(), -key.corner.y())
                                .pixels(),
                        Optional.of(slice.name),
                        key.pivot,
                        Optional.empty()));
            }));
        }
        return new Artwork(source, EnumSet.of(Artwork.Trait.TIMED), cels, sequences);
    }

    private Map<String, Tag> usableTags(Source source) {
        if (tags.size() > 1000 || slices.size() > 1000) {
            throw source.wrong("it has more than 1000 tags or slices");
        }
        Map<String, Tag> usable = new LinkedHashMap<>();
        for (Tag tag : tags) {
            boolean starts = tag.from < frames.size() && tag.from <= tag.to;
            if (!starts || tag.to >= frames.size()) {
                source.warn("the tag " + Wording.quote(tag.name) + " runs from frame " + tag.from + " to " + tag.to
                        + ", but the frames are 0 to " + (frames.size() - 1) + ", so it is "
                        + (starts ? "cut short" : "left out") + "; export all frames, empty ones too");
            }
            if (starts) {
                usable.put(Names.unique(tag.name.isBlank() ? "Tag" : tag.name.strip(), usable::containsKey), tag);
            }
        }
        return usable;
    }

    /** Counted within its tag, so that a frame that is inserted elsewhere does not change it. */
    private static String key(Map<String, Tag> tags, int frame) {
        return tags.entrySet().stream()
                .filter(tag -> tag.getValue().from <= frame && frame <= tag.getValue().to)
                .findFirst()
                .map(tag -> tag.getKey() + " " + (frame - tag.getValue().from))
                .orElse("frame-" + frame);
    }

    private Optional<Pivot> pivot(int frame) {
        return slices.stream()
                .filter(slice -> frames.size() > 1 || slices.size() == 1)
                .flatMap(slice -> slice.at(frame).stream())
                .flatMap(key ->
                        key
                                .pivot
                                .map(pivot -> new Pivot(key.corner.x() + pivot.x(), key.corner.y() + pivot.y()))
                                .stream())
                .findFirst();
    }
}
