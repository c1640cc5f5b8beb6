package org.inlay.merge.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.ImageFiles.Extent;
import org.inlay.graphics.ImageSequence;
import org.inlay.graphics.Pixels;
import org.inlay.merge.model.Conflict;
import org.inlay.merge.model.Decisions;
import org.inlay.merge.model.Merged;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;

/** Merges three versions of an image by cell. Each cell of the result has exactly the pixels of one side. */
public final class ImageMerge {
    private static final int PNG_DEPTH_OFFSET = 24;
    private static final int DEEP = 16;

    private final ThreeWay<Pixels> images;
    private final Extent cell;
    private final Decisions decisions;

    private ImageMerge(ThreeWay<Pixels> images, Extent cell, Decisions decisions) {
        this.images = images;
        this.cell = cell;
        this.decisions = decisions;
    }

    /**
     * Merges the versions of a file. One that does not exist is empty, and so is a result that is deleted.
     *
     * @param cell the size of a cell, as {@code DocumentMerge.cellSize} gives it. With none, the image is one thing.
     * @param choices the side to take, by the id of the conflict
     */
    public static Merged<Optional<byte[]>> merge(
            ThreeWay<Optional<byte[]>> files, Optional<Extent> cell, Map<String, Side> choices) {
        Decisions decisions = new Decisions(choices);
        ThreeWay<Optional<ByteBuffer>> contents = files.map(file -> file.map(ByteBuffer::wrap));
        if (!contents.isConflict()) {
            return decisions.result(files.on(contents.changedSide()));
        }
        String obstacle = "";
        try {
            if (isAnimated(files.base()) || isAnimated(files.ours()) || isAnimated(files.theirs())) {
                return wholeFile(files, choices, ", and an animated image is not merged");
            }
            if (disagreeOnOrientation(files)) {
                return wholeFile(files, choices, ", and the versions differ in their Exif orientation");
            }
            ThreeWay<Optional<Pixels>> images =
                    new ThreeWay<>(decode(files.base()), decode(files.ours()), decode(files.theirs()));
            if (!images.isConflict()) {
                return decisions.result(files.on(images.changedSide()));
            }
            if (cell.isPresent() && files.stream().allMatch(Optional::isPresent)) {
                if (ImageFiles.isStoredTurned(files.ours().get())) {
                    return wholeFile(files, choices, ", and an image with an Exif orientation is not merged by cell");
                }
                if (isPlainPng(files.ours().get()) && isPlainPng(files.theirs().get())) {
                    Pixels merged = new ImageMerge(images.map(Optional::get), cell.get(), decisions).merge();
                    return decisions.result(Stream.of(Side.values())
                            .filter(side -> images.on(side).get().equals(merged))
                            .findFirst()
                            .map(files::on)
                            .orElseGet(() -> Optional.of(ImageFiles.encodePng(merged))));
                }
                obstacle = ", and only a PNG of up to 8 bits a channel is merged by cell";
            }
        } catch (IOException unreadable) {
            obstacle = ", and one version cannot be read: " + unreadable.getMessage();
        }
        return wholeFile(files, choices, obstacle);
    }

    /** @param obstacle why the versions cannot be merged by cell, as the end of a sentence */
    private static Merged<Optional<byte[]>> wholeFile(
            ThreeWay<Optional<byte[]>> files, Map<String, Side> choices, String obstacle) {
        String deed = (files.base().isPresent() ? "repainted it" : "added it") + obstacle;
        ThreeWay<String> deeds = files.map(file -> file.isPresent() ? deed : "deleted it");
        Decisions whole = new Decisions(choices);
        return whole.result(
                files.on(whole.decide(new Conflict(Conflict.WHOLE_FILE, "", deeds.ours(), deeds.theirs()))));
    }

    /** The stored pixels do not show that a side has turned the image, so a merge of them would lose that edit. */
    private static boolean disagreeOnOrientation(ThreeWay<Optional<byte[]>> files) {
        ThreeWay<Optional<Integer>> orientations = files.map(file -> file.map(ImageFiles::orientation));
        return !orientations.ours().equals(orientations.theirs())
                && orientations.stream().flatMap(Optional::stream).distinct().count() > 1;
    }

    private static boolean isAnimated(Optional<byte[]> file) throws IOException {
        return file.isPresent() && ImageSequence.isAnimated(file.get());
    }

    private static Optional<Pixels> decode(Optional<byte[]> file) throws IOException {
        return file.isPresent() ? Optional.of(ImageFiles.decode(file.get())) : Optional.empty();
    }

    /** Whether a decoded file can be written again in its own format with no loss of depth. */
    private static boolean isPlainPng(byte[] file) {
        return new String(file, 1, 3, StandardCharsets.ISO_8859_1).equals("PNG") && file[PNG_DEPTH_OFFSET] != DEEP;
    }

    private Pixels merge() throws IOException {
        int width = extent("width", Pixels::width, (side, cut) -> isPainted(side, cut, 0));
        int height = extent("height", Pixels::height, (side, cut) -> isPainted(side, 0, cut));
        if ((long) width * height > ImageFiles.MAX_PIXELS) {
            throw new IOException("the merged image would be too large");
        }
        Side[][] sources = new Side[(height - 1) / cell.height() + 1][(width - 1) / cell.width() + 1];
        for (int row = 0; row < sources.length; row++) {
            for (int column = 0; column < sources[row].length; column++) {
                sources[row][column] = sourceOf(column, row);
            }
        }
        return Pixels.of(width, height, (x, y) -> {
            Side source = sources[y / cell.height()][x / cell.width()];
            return source == null ? baseAt(x, y) : at(source, x, y);
        });
    }

    /** Merges the width or the height. If both sides have grown the image, the larger size holds both. */
    private int extent(String name, ToIntFunction<Pixels> measure, BiPredicate<Side, Integer> isPaintedBeyond) {
        ThreeWay<Integer> sizes = images.map(measure::applyAsInt);
        Side smaller = sizes.ours() < sizes.theirs() ? Side.OURS : Side.THEIRS;
        int least = sizes.on(smaller);
        int most = sizes.on(smaller.other());
        if (least == most || least >= sizes.base()) {
            return most;
        }
        if (!sizes.isConflict() && !isPaintedBeyond.test(smaller.other(), least)) {
            return least;
        }
        return sizes.on(decisions.decide(Conflict.between(
                name,
                "the image's " + name,
                smaller,
                "cut it to " + least + " pixels",
                sizes.isConflict() ? "made it " + most + " pixels" : "painted beyond that")));
    }

    /** Returns the side whose pixels a cell takes, or null if neither has painted it. */
    private Side sourceOf(int column, int row) {
        boolean ours = differ(column, row, this::baseAt, (x, y) -> at(Side.OURS, x, y));
        boolean theirs = differ(column, row, this::baseAt, (x, y) -> at(Side.THEIRS, x, y));
        if (ours && theirs && differ(column, row, (x, y) -> at(Side.OURS, x, y), (x, y) -> at(Side.THEIRS, x, y))) {
            return decisions.decide(new Conflict(
                    "cell/" + column + "," + row,
                    "the cell in row " + row + ", column " + column,
                    "painted it",
                    "painted it",
                    List.of(new Conflict.Spot(column, row))));
        }
        return ours ? Side.OURS : theirs ? Side.THEIRS : null;
    }

    private boolean differ(int column, int row, IntBinaryOperator one, IntBinaryOperator other) {
        for (int y = row * cell.height(); y < (row + 1) * cell.height(); y++) {
            for (int x = column * cell.width(); x < (column + 1) * cell.width(); x++) {
                if (!looksTheSame(one.applyAsInt(x, y), other.applyAsInt(x, y))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isPainted(Side side, int left, int top) {
        Pixels image = images.on(side);
        return IntStream.range(top, image.height())
                .anyMatch(y -> IntStream.range(left, image.width())
                        .anyMatch(x -> !looksTheSame(image.argb(x, y), baseAt(x, y))));
    }

    /** Paint programs change the colour of fully transparent pixels as they save, which is no edit. */
    private static boolean looksTheSame(int one, int other) {
        return one == other || (one | other) >>> 24 == 0;
    }

    /** A side has not painted what lies outside its image. */
    private int at(Side side, int x, int y) {
        Pixels image = images.on(side);
        return x < image.width() && y < image.height() ? image.argb(x, y) : baseAt(x, y);
    }

    private int baseAt(int x, int y) {
        Pixels base = images.base();
        return x < base.width() && y < base.height() ? base.argb(x, y) : 0;
    }
}
