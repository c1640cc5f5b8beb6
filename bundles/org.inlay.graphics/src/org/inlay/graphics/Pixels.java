package org.inlay.graphics;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntBinaryOperator;

/** An immutable image of 8-bit ARGB pixels, not premultiplied. Two images are equal when their pixels are. */
public final class Pixels {
    private final int width;
    private final int height;
    private final int[] argb;
    private int hash;
    private Boolean opaque;
    private Boolean translucent;

    /** Takes ownership of the array. */
    Pixels(int width, int height, int[] argb) {
        if (width <= 0 || height <= 0 || argb.length != (long) width * height) {
            throw new IllegalArgumentException(
                    argb.length + " pixels do not make a " + width + "x" + height + " image");
        }
        this.width = width;
        this.height = height;
        this.argb = argb;
    }

    /** An image whose pixel at each x and y is the function's answer. */
    public static Pixels of(int width, int height, IntBinaryOperator colour) {
        int[] argb = new int[Math.multiplyExact(width, height)];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                argb[y * width + x] = colour.applyAsInt(x, y);
            }
        }
        return new Pixels(width, height, argb);
    }

    public static Pixels transparent(int width, int height) {
        return new Pixels(width, height, new int[Math.multiplyExact(width, height)]);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The number of pixels. */
    public int area() {
        return argb.length;
    }

    public int argb(int x, int y) {
        return argb[y * width + Objects.checkIndex(x, width)];
    }

    public int alpha(int x, int y) {
        return argb(x, y) >>> 24;
    }

    /** The part of this image in a rectangle, which must lie within it. */
    public Pixels crop(int left, int top, int cropWidth, int cropHeight) {
        Objects.checkFromIndexSize(left, cropWidth, width);
        Objects.checkFromIndexSize(top, cropHeight, height);
        int[] part = new int[cropWidth * cropHeight];
        for (int y = 0; y < cropHeight; y++) {
            System.arraycopy(argb, (top + y) * width + left, part, y * cropWidth, cropWidth);
        }
        return new Pixels(cropWidth, cropHeight, part);
    }

    /** This image at another size, sampled at the nearest pixel. */
    public Pixels scaled(int newWidth, int newHeight) {
        return of(
                newWidth,
                newHeight,
                (x, y) -> argb((int) ((2L * x + 1) * width / (2L * newWidth)), (int)
                        ((2L * y + 1) * height / (2L * newHeight))));
    }

    /**
     * Shrinks this image: each square of {@code factor} pixels a side becomes one pixel of their mean colour. Leftover
     * rows and columns are dropped.
     */
    public Pixels reduced(int factor) {
        return of(
                width / factor,
                height / factor,
                (x, y) -> mean(x * factor, y * factor, (x + 1) * factor, (y + 1) * factor));
    }

    /** This image with left and right exchanged. */
    public Pixels mirrored() {
        return of(width, height, (x, y) -> argb(width - 1 - x, y));
    }

    /** This image with its rows as columns. Mirroring the result gives a quarter turn clockwise. */
    public Pixels transposed() {
        return of(height, width, (x, y) -> argb(y, x));
    }

    /** This image with top and bottom exchanged. */
    public Pixels upsideDown() {
        return of(width, height, (x, y) -> argb(x, height - 1 - y));
    }

    /** This image's shape in one colour. */
    public Pixels tinted(int rgb) {
        return of(width, height, (x, y) -> argb(x, y) & 0xFF000000 | rgb & 0xFFFFFF);
    }

    /** This image with each channel, alpha included, multiplied by that of a colour. */
    public Pixels multiplied(int colour) {
        return colour == -1
                ? this
                : of(width, height, (x, y) -> {
                    int product = 0;
                    for (int shift = 0; shift < Integer.SIZE; shift += 8) {
                        product |=
                                ((argb[y * width + x] >>> shift & 255) * (colour >>> shift & 255) + 127) / 255 << shift;
                    }
                    return product;
                });
    }

    /** Shrinks this image to a size. Each pixel is the mean of those that it covers. */
    public Pixels averaged(int newWidth, int newHeight) {
        return of(
                newWidth,
                newHeight,
                (x, y) -> mean(
                        x * width / newWidth,
                        y * height / newHeight,
                        ((x + 1) * width + newWidth - 1) / newWidth,
                        ((y + 1) * height + newHeight - 1) / newHeight));
    }

    private int mean(int left, int top, int right, int bottom) {
        long alpha = 0;
        long red = 0;
        long green = 0;
        long blue = 0;
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                int pixel = argb[y * width + x];
                int weight = pixel >>> 24;
                alpha += weight;
                red += (pixel >> 16 & 255) * weight;
                green += (pixel >> 8 & 255) * weight;
                blue += (pixel & 255) * weight;
            }
        }
        return alpha == 0
                ? 0
                : (int) (alpha / ((long) (right - left) * (bottom - top)) << 24
                        | red / alpha << 16
                        | green / alpha << 8
                        | blue / alpha);
    }

    /**
     * Multiplies the colour of each translucent pixel by its alpha. Returns this image itself if it has no such pixel.
     */
    public Pixels premultiplied() {
        if (translucent == null) {
            translucent = Arrays.stream(argb).anyMatch(pixel -> pixel >>> 24 != 0 && pixel >>> 24 != 255);
        }
        return translucent ? of(width, height, (x, y) -> premultiplied(argb[y * width + x])) : this;
    }

    private static int premultiplied(int pixel) {
        int alpha = pixel >>> 24;
        int product = alpha;
        for (int shift = 16; shift >= 0; shift -= 8) {
            product = product << 8 | ((pixel >> shift & 255) * alpha + 127) / 255;
        }
        return product;
    }

    /** Converts this image from premultiplied to straight alpha. */
    public Pixels unmultiplied() {
        return of(width, height, (x, y) -> unmultiplied(argb(x, y)));
    }

    static int unmultiplied(int pixel) {
        int alpha = pixel >>> 24;
        int straight = alpha;
        for (int shift = 16; shift >= 0; shift -= 8) {
            straight = straight << 8
                    | (alpha == 0 ? 0 : Math.min(255, ((pixel >> shift & 255) * 255 + alpha / 2) / alpha));
        }
        return straight;
    }

    public boolean isOpaque() {
        if (opaque == null) {
            opaque = Arrays.stream(argb).allMatch(pixel -> pixel >>> 24 == 255);
        }
        return opaque;
    }

    public boolean isTransparent() {
        return Arrays.stream(argb).allMatch(pixel -> pixel >>> 24 == 0);
    }

    /** The buffer itself, row by row, for this package to read. */
    int[] buffer() {
        return argb;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pixels that && width == that.width && Arrays.equals(argb, that.argb);
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = 31 * Arrays.hashCode(argb) + width;
        }
        return hash;
    }

    @Override
    public String toString() {
        return width + "x" + height + " pixels, hash " + Integer.toHexString(hashCode());
    }
}
