package org.inlay.versions.pictures;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;

/**
 * Collects the pairs of one resource. It drops those that have not changed, keeps the rest within limits, and notes
 * what it left out.
 */
public final class PairCollector {
    /** The most frames that one side of a pair has. */
    public static final int MAX_FRAMES = 64;

    /** The longest side of a picture, in pixels. */
    static final int MAX_SIDE = 1280;

    private static final int MAX_PAIRS = 24;

    /** The most pixels in one pair, and in all pairs of a resource: 16 MB and 48 MB. */
    private static final long PAIR_PIXELS = 4L << 20;

    private static final long ALL_PIXELS = 12L << 20;

    private static final long LONGEST_FRAME_MICROS = 3_600_000_000L;

    private final List<PicturePair> changed = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private Optional<PicturePair> unchanged = Optional.empty();
    private long pixelCount;
    private int leftOut;

    PairCollector() {}

    /** Aligns the frames of two sides, and adds them as a pair. A side with no frames counts as absent. */
    public void addFrames(String title, Sides<List<PlacedFrame>> given) {
        Sides<List<PlacedFrame>> whole = given.map(frames -> frames.isEmpty() ? null : frames);
        if (whole.isEmpty() || !whole.differ() && unchanged.isPresent()) {
            return;
        }
        if (whole.differ() && whole.stream().anyMatch(frames -> frames.size() > MAX_FRAMES)) {
            note((title.isEmpty() ? "It" : title) + " is shown with its first " + MAX_FRAMES + " frames.");
        }
        Sides<List<PlacedFrame>> sides = whole.map(frames -> frames.subList(0, Math.min(frames.size(), MAX_FRAMES)));
        ImageArea box = sides.stream()
                .flatMap(List::stream)
                .map(PlacedFrame::area)
                .reduce(ImageArea::union)
                .orElseThrow();
        int factor = reductionFor(box, sides.stream().mapToInt(List::size).sum());
        Sides<BitSet> marked = changedFrames(sides);
        add(new PicturePair(
                title,
                sides.before().map(frames -> aligned(frames, marked.before().orElseThrow(), box, factor)),
                sides.after().map(frames -> aligned(frames, marked.after().orElseThrow(), box, factor)),
                factor));
    }

    public void note(String sentence) {
        notes.add(sentence);
    }

    void add(PicturePair pair) {
        if (!pair.isChanged()) {
            unchanged = unchanged.or(() -> Optional.of(pair));
        } else if (changed.size() < MAX_PAIRS && pixelCount + pair.pixelCount() <= ALL_PIXELS) {
            pixelCount += pair.pixelCount();
            changed.add(pair);
        } else {
            leftOut++;
        }
    }

    ChangePictures result() {
        if (leftOut > 0) {
            note("In all, " + (changed.size() + leftOut) + " pictures have changed, which is too many to show.");
        }
        return new ChangePictures(
                changed.isEmpty() ? unchanged.stream().toList() : List.copyOf(changed), List.copyOf(notes));
    }

    /** Returns the least power of two by which frames must be reduced to keep within the limits. */
    static int reductionFor(ImageArea box, int frames) {
        int factor = 1;
        while (Math.max(box.width(), box.height()) / factor > MAX_SIDE
                || (long) (box.width() / factor) * (box.height() / factor) * frames > PAIR_PIXELS) {
            factor *= 2;
        }
        return factor;
    }

    static Pixels reduced(Pixels pixels, int factor) {
        return factor == 1
                ? pixels
                : pixels.averaged(Math.max(1, pixels.width() / factor), Math.max(1, pixels.height() / factor));
    }

    private static Picture aligned(List<PlacedFrame> frames, BitSet marked, ImageArea box, int factor) {
        ImageArea size = box.reduced(factor);
        List<Picture.TimedFrame> timed = new ArrayList<>();
        for (PlacedFrame frame : frames) {
            ImageArea place = frame.area().reduced(factor);
            Pixels pixels = new Surface(size.width(), size.height())
                    .draw(reduced(frame.pixels(), factor), place.x() - size.x(), place.y() - size.y())
                    .pixels();
            long micros = frame.micros() < 0 ? LONGEST_FRAME_MICROS : Math.min(frame.micros(), LONGEST_FRAME_MICROS);
            timed.add(new Picture.TimedFrame(
                    pixels, frames.size() == 1 ? 1 : Math.max(1, micros), marked.get(timed.size())));
        }
        return new Picture(List.copyOf(timed), List.of());
    }

    /** Finds the frames that were added, removed or repainted, by comparing the two lists as lines of text. */
    private static Sides<BitSet> changedFrames(Sides<List<PlacedFrame>> sides) {
        BitSet before = new BitSet();
        BitSet after = new BitSet();
        if (sides.hasBoth()) {
            Map<List<Object>, Integer> numbers = new HashMap<>();
            Sides<RawText> lines = sides.map(frames -> new RawText(frames.stream()
                    .map(frame ->
                            numbers.computeIfAbsent(List.of(frame.pixels(), frame.area()), first -> numbers.size())
                                    + "\n")
                    .collect(Collectors.joining())
                    .getBytes(StandardCharsets.US_ASCII)));
            for (Edit edit : new HistogramDiff()
                    .diff(RawTextComparator.DEFAULT, lines.before().orElseThrow(), lines.latest())) {
                before.set(edit.getBeginA(), edit.getEndA());
                after.set(edit.getBeginB(), edit.getEndB());
            }
        }
        return new Sides<>(Optional.of(before), Optional.of(after));
    }
}
