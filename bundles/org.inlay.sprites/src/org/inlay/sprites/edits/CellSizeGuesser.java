package org.inlay.sprites.edits;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Size;

/** Guesses the cell size of a sheet from its image. */
public final class CellSizeGuesser {
    private static final int MIN_CELL_SIZE = 8;
    /**
     * A line counts as clear if it cuts through less than this fraction of the art that an average line cuts through.
     */
    private static final double MAX_BORDER_CUT_RATIO = 0.1;

    private CellSizeGuesser() {}

    /**
     * Returns, for each axis, the smallest even division whose borders cut through almost no art. An image with no such
     * gaps is assumed to hold tiles.
     */
    public static Size guess(Pixels image, int tileSize) {
        OptionalInt width = guessAlongAxis(image.width(), image.height(), image::alpha);
        OptionalInt height = guessAlongAxis(image.height(), image.width(), (y, x) -> image.alpha(x, y));
        if (width.isPresent() && height.isPresent()) {
            return new Size(width.getAsInt(), height.getAsInt());
        }
        // Gaps along only one axis mean a single strip or square cells. If neither fits, the gaps are coincidence.
        for (int size : IntStream.concat(width.stream(), height.stream()).toArray()) {
            int other = width.isPresent() ? image.height() : image.width();
            if (other < 2 * size || other % size == 0) {
                int across = other < 2 * size ? other : size;
                return width.isPresent() ? new Size(size, across) : new Size(across, size);
            }
        }
        return new Size(tileLength(image.width(), tileSize), tileLength(image.height(), tileSize));
    }

    private static int tileLength(int length, int tileSize) {
        return IntStream.of(tileSize, 2 * MIN_CELL_SIZE)
                .filter(size -> length % size == 0)
                .findFirst()
                .orElse(length);
    }

    private static OptionalInt guessAlongAxis(int length, int breadth, IntBinaryOperator alpha) {
        // For each line between two pixels, how many opaque pairs it would cut.
        int[] cuts = new int[length];
        for (int across = 0; across < breadth; across++) {
            for (int at = 1; at < length; at++) {
                cuts[at] += alpha.applyAsInt(at - 1, across) > 0 && alpha.applyAsInt(at, across) > 0 ? 1 : 0;
            }
        }
        double usual = Arrays.stream(cuts).average().orElse(0);
        return IntStream.rangeClosed(MIN_CELL_SIZE, length / 2)
                .filter(size -> length % size == 0)
                .filter(size -> IntStream.range(1, length / size)
                                .map(i -> cuts[i * size])
                                .average()
                                .orElse(0)
                        < usual * MAX_BORDER_CUT_RATIO)
                .findFirst();
    }
}
