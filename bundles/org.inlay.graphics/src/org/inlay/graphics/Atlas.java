package org.inlay.graphics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.graphics.MaxRectsBin.Box;

/**
 * Images packed onto pages. Equal images share their pixels, none is rotated, and the same images always give the same
 * pages.
 *
 * @param regions one for each image, in the order of the images
 */
public record Atlas(List<Page> pages, List<Region> regions) {
    /** Up to this many boxes, every sort order is tried. With more, the first order already fills the gaps well. */
    private static final int MAX_BOXES_FOR_ALL_ORDERS = 400;
    /** The widths that are tried for the last page, as multiples of the side of a square with the area of its boxes. */
    private static final double[] WIDTH_FACTORS = {1, 1.05, 1.15, 1.4};

    private static final List<Comparator<Box>> ORDERS = List.of(
            Comparator.comparingInt(Box::height).thenComparingInt(Box::width),
            Comparator.comparingInt(Box::width).thenComparingInt(Box::height),
            Comparator.comparingLong(Box::area));

    /**
     * How to pack.
     *
     * @param maxSize the longest side of a page
     * @param padding the transparent pixels between two images
     * @param extrude how often the outermost pixels of an image are repeated around it, so that filtering takes in no
     *     neighbour
     */
    public record Options(int maxSize, int padding, int extrude, boolean powerOfTwo, boolean trim) {
        public static final int MAX_PAGE_SIZE = 8192;
        public static final int MAX_BORDER = 64;

        /** @throws IllegalArgumentException whose message is for the user */
        public Options {
            if (maxSize < 1 || maxSize > MAX_PAGE_SIZE) {
                throw new IllegalArgumentException("the size of a page must be from 1 to " + MAX_PAGE_SIZE);
            }
            if (Math.min(padding, extrude) < 0 || Math.max(padding, extrude) > MAX_BORDER) {
                throw new IllegalArgumentException("padding and extrusion must be from 0 to " + MAX_BORDER);
            }
            maxSize = powerOfTwo ? Integer.highestOneBit(maxSize) : maxSize;
        }

        /** Returns why an image cannot be packed, as a sentence without its subject. */
        public Optional<String> whyTooLarge(Pixels image) {
            Pixels kept = fits(image) ? image : trimIfEnabled(image).pixels();
            return fits(kept)
                    ? Optional.empty()
                    : Optional.of("is " + kept.width() + "x" + kept.height() + (kept == image ? "" : " once trimmed")
                            + (extrude == 0 ? "" : ", needs " + extrude + " more on each side for extrusion,")
                            + " and does not fit on a page of " + maxSize + "x" + maxSize);
        }

        private boolean fits(Pixels image) {
            return Math.max(image.width(), image.height()) + 2 * extrude <= maxSize;
        }

        private TrimmedImage trimIfEnabled(Pixels image) {
            return trim ? TrimmedImage.of(image) : new TrimmedImage(image, 0, 0);
        }

        /** Returns the side of a page whose boxes extend to {@code reach}, which includes their trailing padding. */
        private int pageSide(int reach) {
            int side = reach - padding;
            return powerOfTwo && Integer.bitCount(side) > 1 ? 2 * Integer.highestOneBit(side) : side;
        }
    }

    /**
     * Where an image's pixels are: a rectangle of a page, without the extrusion.
     *
     * @param left with {@code top}, where that rectangle lies within the untrimmed image
     */
    public record Region(
            int page, int x, int y, int width, int height, int left, int top, int fullWidth, int fullHeight) {
        public boolean isTrimmed() {
            return width != fullWidth || height != fullHeight;
        }
    }

    /** An image with its top left corner on a page. */
    public record PlacedImage(Pixels pixels, int x, int y) {}

    /** One page of the atlas. Equal pages have equal pixels, which are drawn only when the page is encoded. */
    public record Page(int width, int height, int extrude, List<PlacedImage> images) {
        public byte[] png() {
            return StreamingPngWriter.encode(
                    width, height, (band, top, rows) -> images.forEach(image -> copy(image, band.buffer(), top, rows)));
        }

        private void copy(PlacedImage image, int[] band, int top, int rows) {
            int[] source = image.pixels.buffer();
            int across = image.pixels.width();
            int down = image.pixels.height();
            for (int y = Math.max(top, image.y - extrude); y < Math.min(top + rows, image.y + down + extrude); y++) {
                int from = Math.max(0, Math.min(down - 1, y - image.y)) * across;
                int to = (y - top) * width + image.x;
                System.arraycopy(source, from, band, to, across);
                Arrays.fill(band, to - extrude, to, source[from]);
                Arrays.fill(band, to + across, to + across + extrude, source[from + across - 1]);
            }
        }
    }

    /** @throws IllegalArgumentException if an image is {@link Options#whyTooLarge too large} */
    public static Atlas pack(List<Pixels> images, Options options) {
        return pack(images, List.of(), options);
    }
    /**
     * @param groups the positions of images that must share a page, if one page can hold them. No image is in two
     *     groups.
     */
    public static Atlas pack(List<Pixels> images, Collection<List<Integer>> groups, Options options) {
        List<TrimmedImage> cuts = images.stream().map(options::trimIfEnabled).toList();
        List<Pixels> distinct =
                cuts.stream().map(TrimmedImage::pixels).distinct().toList();
        if (!distinct.stream().allMatch(options::fits)) {
            throw new IllegalArgumentException("an image is larger than a page");
        }
        int border = 2 * options.extrude + options.padding;
        Map<Pixels, Box> boxes = new LinkedHashMap<>();
        distinct.forEach(
                image -> boxes.put(image, new Box(boxes.size(), image.width() + border, image.height() + border)));
        List<Box> boxOf = cuts.stream().map(cut -> boxes.get(cut.pixels())).toList();
        GroupedBoxes waiting = new GroupedBoxes(
                List.copyOf(boxes.values()),
                groups.stream()
                        .map(group -> group.stream().map(boxOf::get).toList())
                        .toList(),
                options.maxSize + options.padding);
        List<Page> pages = new ArrayList<>();
        Map<Box, SortedMap<Integer, PlacedImage>> places = new HashMap<>();
        while (!waiting.isEmpty()) {
            MaxRectsBin bin = waiting.takePage(some -> fillPage(some, options));
            List<PlacedImage> placed = new ArrayList<>();
            for (MaxRectsBin.PlacedBox spot : bin.placements()) {
                PlacedImage image = new PlacedImage(
                        distinct.get(spot.box().index()), spot.x() + options.extrude, spot.y() + options.extrude);
                placed.add(image);
                places.computeIfAbsent(spot.box(), first -> new TreeMap<>()).put(pages.size(), image);
            }
            pages.add(new Page(
                    options.pageSide(bin.usedWidth()),
                    options.pageSide(bin.usedHeight()),
                    options.extrude,
                    List.copyOf(placed)));
        }
        int[] pageOf =
                boxOf.stream().mapToInt(box -> places.get(box).firstKey()).toArray();
        for (List<Integer> group : groups) {
            places.get(boxOf.get(group.get(0))).keySet().stream()
                    .filter(page -> group.stream()
                            .allMatch(i -> places.get(boxOf.get(i)).containsKey(page)))
                    .findFirst()
                    .ifPresent(page -> group.forEach(i -> pageOf[i] = page));
        }
        return new Atlas(
                List.copyOf(pages),
                IntStream.range(0, images.size())
                        .mapToObj(i -> {
                            TrimmedImage cut = cuts.get(i);
                            PlacedImage place = places.get(boxOf.get(i)).get(pageOf[i]);
                            return new Region(
                                    pageOf[i],
                                    place.x,
                                    place.y,
                                    cut.pixels().width(),
                                    cut.pixels().height(),
                                    cut.left(),
                                    cut.top(),
                                    images.get(i).width(),
                                    images.get(i).height());
                        })
                        .toList());
    }

    /** Packs one page: the fullest possible or, if all boxes fit on one page, the smallest that holds them. */
    private static MaxRectsBin fillPage(List<Box> boxes, Options options) {
        int room = options.maxSize + options.padding;
        List<List<Box>> orders = ORDERS.stream()
                .limit(boxes.size() > MAX_BOXES_FOR_ALL_ORDERS ? 1 : ORDERS.size())
                .map(order -> boxes.stream().sorted(order.reversed()).toList())
                .toList();
        MaxRectsBin fullest = orders.stream()
                .map(sorted -> new MaxRectsBin(room, room, sorted))
                .max(Comparator.comparingLong(MaxRectsBin::filledArea))
                .orElseThrow();
        if (!fullest.unplaced().isEmpty()) {
            return fullest;
        }
        Stream<MaxRectsBin> narrower = candidateWidths(boxes, options)
                .filter(width -> width < room)
                .distinct()
                .boxed()
                .flatMap(width -> orders.stream().map(sorted -> new MaxRectsBin(width, room, sorted)));
        return Stream.concat(
                        Stream.of(fullest),
                        narrower.filter(bin -> bin.unplaced().isEmpty()))
                .min(Comparator.<MaxRectsBin>comparingLong(
                                bin -> (long) options.pageSide(bin.usedWidth()) * options.pageSide(bin.usedHeight()))
                        .thenComparingInt(
                                bin -> Math.max(options.pageSide(bin.usedWidth()), options.pageSide(bin.usedHeight()))))
                .orElseThrow();
    }

    private static IntStream candidateWidths(List<Box> boxes, Options options) {
        int widest = boxes.stream().mapToInt(Box::width).max().orElseThrow();
        double square = Math.sqrt(boxes.stream().mapToLong(Box::area).sum());
        return options.powerOfTwo
                ? IntStream.iterate(
                                options.pageSide(Math.max(widest, (int) square / 2)),
                                side -> side < options.maxSize,
                                side -> 2 * side)
                        .map(side -> side + options.padding)
                : Arrays.stream(WIDTH_FACTORS).mapToInt(shape -> Math.max(widest, (int) Math.ceil(square * shape)));
    }
}
