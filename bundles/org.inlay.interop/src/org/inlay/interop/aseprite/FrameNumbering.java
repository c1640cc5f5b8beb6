package org.inlay.interop.aseprite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.aseprite.AsepriteFile;
import org.inlay.interop.files.ImportSource;

/**
 * Works out which frame of the Aseprite file each exported picture is. Tags and slices use the file's frame numbers,
 * while an export may omit empty frames, hold only one tag, or number each tag from 0.
 */
final class FrameNumbering {
    static final String ADVICE =
            "export all frames without Ignore Empty, or turn on Split Tags and leave the Item Filename as it is";

    private final ImportSource source;
    private final List<FrameName> names;
    private final List<AsepriteFile.Tag> tags;
    private final int[] frames;

    /** @throws Refusal if the names do not determine the frame numbers */
    FrameNumbering(ImportSource source, List<FrameName> names, List<AsepriteFile.Tag> listed) {
        this.source = source;
        this.names = names;
        this.tags = new ArrayList<>(listed);
        this.frames = new int[names.size()];
        Map<List<String>, Integer> counts = new HashMap<>();
        Arrays.setAll(
                frames,
                i -> counts.merge(List.of(names.get(i).layer(), names.get(i).tag()), 1, Integer::sum) - 1);
        // If a name has no number, or several names are equal, the pictures are numbered by position.
        if (names.stream().allMatch(name -> name.number().isPresent())
                && names.stream().distinct().count() == names.size()) {
            Arrays.setAll(frames, i -> names.get(i).number().getAsInt());
        }
        IntStream.range(0, frames.length)
                .boxed()
                .collect(Collectors.groupingBy(i -> names.get(i).tag(), LinkedHashMap::new, Collectors.toList()))
                .forEach(this::renumber);
    }

    /** Returns the frame number of the picture at a position in the list of names. */
    int frameOf(int position) {
        return frames[position];
    }

    /**
     * Returns the file's tags that apply to the export, plus a new one for each tag that occurs only in frame names.
     */
    List<AsepriteFile.Tag> tags() {
        return tags;
    }

    private void renumber(String tagName, List<Integer> positions) {
        TreeSet<Integer> numbers =
                positions.stream().map(i -> frames[i]).collect(Collectors.toCollection(TreeSet::new));
        boolean isUsual = names.get(positions.get(0)).isDefaultFormat();
        int shift;
        if (!tagName.isEmpty()) {
            shift = shiftWithin(tagNamed(tagName, numbers.last() + 1), numbers, isUsual);
        } else {
            shift = positions.size() == names.size() ? shiftOfAll(numbers, isUsual) : 0;
        }
        positions.forEach(i -> frames[i] += shift);
    }

    private AsepriteFile.Tag tagNamed(String name, int length) {
        return tags.stream()
                .filter(tag -> tag.name().equals(name))
                .findFirst()
                .or(() -> tags.stream()
                        .filter(tag -> FrameName.longestWordIn(tag.name(), List.of(name))
                                .equals(name))
                        .min(Comparator.comparingInt(tag -> tag.name().length())))
                .orElseGet(() -> {
                    int from = taggedFrameCount();
                    tags.add(
                            new AsepriteFile.Tag(name, from, from + length - 1, AsepriteFile.Direction.FORWARD, 0, ""));
                    return tags.get(tags.size() - 1);
                });
    }

    /**
     * Returns the offset from a tag's exported numbers to the file's. A name format may count within the tag or within
     * the file, and from 0 or from 1.
     */
    private int shiftWithin(AsepriteFile.Tag tag, TreeSet<Integer> numbers, boolean isUsual) {
        List<Integer> fitting = (isUsual ? Stream.of(tag.from()) : Stream.of(tag.from(), tag.from() - 1, 0, -1))
                .filter(shift -> numbers.first() + shift >= tag.from() && numbers.last() + shift <= tag.to())
                .distinct()
                .toList();
        if (fitting.isEmpty() && numbers.last() - numbers.first() == tag.to() - tag.from()) {
            return tag.from() - numbers.first();
        }
        if (fitting.size() != 1) {
            throw source.refusal("the names do not tell which frames of the tag " + Wording.quote(tag.name())
                    + " the export has; " + ADVICE);
        }
        return fitting.get(0);
    }

    private int shiftOfAll(TreeSet<Integer> numbers, boolean isUsual) {
        boolean hasGaps = numbers.last() - numbers.first() >= numbers.size();
        if (!isUsual && !hasGaps && numbers.size() >= taggedFrameCount()) {
            return -numbers.first();
        }
        if (numbers.last() + 1 >= taggedFrameCount()) {
            if (!isUsual && numbers.first() > 0 && numbers.last() >= taggedFrameCount()) {
                throw source.refusal(
                        "some frames are missing, and the names do not tell whether they count from 0 or from 1; "
                                + ADVICE);
            }
            return 0;
        }
        List<AsepriteFile.Tag> alone = tags.stream()
                .filter(tag -> tag.to() - tag.from() == numbers.last())
                .toList();
        if (alone.size() != 1 || hasGaps || numbers.first() > 0) {
            if (isUsual && alone.isEmpty() && (hasGaps || numbers.first() > 0)) {
                return 0; // empty frames were dropped, including the last ones
            }
            throw source.refusal("its tags count " + Wording.count(taggedFrameCount(), "frame")
                    + ", and the names do not tell which " + numbers.size() + " of them it has; " + ADVICE);
        }
        AsepriteFile.Tag exported = alone.get(0);
        source.warn("the export has fewer frames than its tags count, and is taken to hold "
                + Wording.quote(exported.name()) + " alone, the one tag of that length; if it does not, " + ADVICE);
        tags.removeIf(tag -> tag.from() < exported.from() || tag.to() > exported.to());
        return exported.from();
    }

    /** Returns one more than the highest frame number of any tag. */
    private int taggedFrameCount() {
        return tags.stream().mapToInt(tag -> tag.to() + 1).max().orElse(0);
    }
}
