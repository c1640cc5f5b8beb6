package org.inlay.bake.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.bake.rig.MeshMaterial;
import org.inlay.graphics.Pixels;

/**
 * One palette for many frames, found by median cut. There is no dithering, because it would flicker from frame to
 * frame.
 */
public final class SharedPalette {
    /** Colours are counted by the upper five bits of each channel. */
    private static final int BINS = 1 << 15;

    private final long[] counts = new long[BINS];
    private final long[] sums = new long[3 * BINS];
    private final List<Integer> colours;
    private final int[] nearest = new int[BINS];

    public SharedPalette(List<Pixels> frames, int most) {
        for (Pixels frame : frames) {
            for (int i = 0; i < frame.area(); i++) {
                int argb = frame.argb(i % frame.width(), i / frame.width());
                for (int channel = 0; channel < 3 && argb >>> 24 >= MeshMaterial.HALF_ALPHA; channel++) {
                    sums[3 * binOf(argb) + channel] += argb >> 16 - 8 * channel & 255;
                    counts[binOf(argb)] += channel == 0 ? 1 : 0;
                }
            }
        }
        List<List<Integer>> boxes = new ArrayList<>(List.of(
                IntStream.range(0, BINS).filter(bin -> counts[bin] > 0).boxed().toList()));
        while (boxes.size() < most && boxes.stream().anyMatch(box -> box.size() > 1)) {
            List<Integer> worst = boxes.stream()
                    .filter(box -> box.size() > 1)
                    .max(Comparator.comparingDouble(box -> squaredDeviation(box, widestChannel(box))))
                    .orElseThrow();
            boxes.remove(worst);
            int channel = widestChannel(worst);
            double mean = mean(worst, channel);
            boxes.addAll(worst.stream()
                    .collect(Collectors.partitioningBy(bin -> binCentre(bin, channel) <= mean))
                    .values());
        }
        colours = boxes.stream()
                .map(box -> IntStream.range(0, 3)
                        .map(channel -> (int) Math.round(box.stream()
                                                .mapToLong(bin -> sums[3 * bin + channel])
                                                .sum()
                                        / Math.max(1.0, pixelCount(box)))
                                << 16 - 8 * channel)
                        .sum())
                .toList();
        Arrays.setAll(
                nearest, bin -> Collections.min(colours, Comparator.comparingInt(colour -> distance(bin, colour))));
    }

    /** Maps each pixel to the nearest palette colour, or to transparent if its alpha is below half. */
    public Pixels apply(Pixels frame) {
        return Pixels.of(
                frame.width(),
                frame.height(),
                (x, y) -> frame.alpha(x, y) < MeshMaterial.HALF_ALPHA
                        ? 0
                        : 0xFF000000 | nearest[binOf(frame.argb(x, y))]);
    }

    private int widestChannel(List<Integer> box) {
        return Collections.max(List.of(0, 1, 2), Comparator.comparingDouble(channel -> squaredDeviation(box, channel)));
    }

    private double squaredDeviation(List<Integer> box, int channel) {
        double mean = mean(box, channel);
        return box.stream()
                .mapToDouble(bin -> counts[bin] * Math.pow(binCentre(bin, channel) - mean, 2))
                .sum();
    }

    private double mean(List<Integer> box, int channel) {
        return box.stream()
                        .mapToLong(bin -> counts[bin] * binCentre(bin, channel))
                        .sum()
                / (double) pixelCount(box);
    }

    private long pixelCount(List<Integer> box) {
        return box.stream().mapToLong(bin -> counts[bin]).sum();
    }

    private static int distance(int bin, int colour) {
        int sum = 0;
        for (int channel = 0; channel < 3; channel++) {
            int difference = binCentre(bin, channel) - (colour >> 16 - 8 * channel & 255);
            sum += difference * difference;
        }
        return sum;
    }

    /** Returns one channel of the colour at a bin's centre, from 0 to 255. */
    private static int binCentre(int bin, int channel) {
        return (bin >> 10 - 5 * channel & 31) << 3 | 4;
    }

    private static int binOf(int argb) {
        return argb >> 9 & 0x7C00 | argb >> 6 & 0x3E0 | argb >> 3 & 0x1F;
    }
}
