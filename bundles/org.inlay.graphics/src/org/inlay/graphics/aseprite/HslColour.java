package org.inlay.graphics.aseprite;

import java.util.Arrays;

/**
 * A mutable colour that takes on the saturation or the luminosity of another, as the W3C defines those for blending.
 */
final class HslColour {
    private static final int RED = 0;
    private static final int GREEN = 1;
    private static final int BLUE = 2;

    /** Red, green and blue, each from 0 to 1. */
    private final double[] channels;

    HslColour(int rgb) {
        channels = new double[] {(rgb >> 16 & 255) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0};
    }

    /**
     * Takes on another colour's saturation. If channels are equal, Aseprite uses one channel as two of lowest, middle
     * and highest, and this method must match it.
     */
    HslColour withSaturationOf(int rgb) {
        HslColour other = new HslColour(rgb);
        double saturation = other.highest() - other.lowest();
        int lowest = lower(RED, lower(GREEN, BLUE));
        int highest = higher(RED, higher(GREEN, BLUE));
        int middle = middle();
        double range = channels[highest] - channels[lowest];
        channels[middle] = range > 0 ? (channels[middle] - channels[lowest]) * saturation / range : 0;
        channels[highest] = range > 0 ? saturation : 0;
        channels[lowest] = 0;
        return this;
    }

    /**
     * Takes on another colour's luminosity, and returns the result as RGB. If a channel leaves its range, all three are
     * pulled towards the grey of that luminosity.
     */
    int withLuminosityOf(int rgb) {
        double shift = new HslColour(rgb).luminosity() - luminosity();
        Arrays.setAll(channels, i -> channels[i] + shift);
        double grey = luminosity();
        double lowest = lowest();
        double highest = highest();
        int result = 0;
        for (double channel : channels) {
            double lifted = lowest < 0 ? grey + (channel - grey) * grey / (grey - lowest) : channel;
            double clipped = highest > 1 ? grey + (lifted - grey) * (1 - grey) / (highest - grey) : lifted;
            result = result << 8 | Math.max(0, Math.min(255, (int) (255 * clipped)));
        }
        return result;
    }

    private int middle() {
        if (channels[GREEN] > channels[BLUE]) {
            return channels[RED] > channels[GREEN] ? GREEN : higher(BLUE, RED);
        }
        return channels[RED] > channels[GREEN] ? lower(BLUE, RED) : GREEN;
    }

    private int lower(int one, int other) {
        return channels[one] < channels[other] ? one : other;
    }

    private int higher(int one, int other) {
        return channels[one] > channels[other] ? one : other;
    }

    private double lowest() {
        return Math.min(channels[RED], Math.min(channels[GREEN], channels[BLUE]));
    }

    private double highest() {
        return Math.max(channels[RED], Math.max(channels[GREEN], channels[BLUE]));
    }

    private double luminosity() {
        return 0.3 * channels[RED] + 0.59 * channels[GREEN] + 0.11 * channels[BLUE];
    }
}
