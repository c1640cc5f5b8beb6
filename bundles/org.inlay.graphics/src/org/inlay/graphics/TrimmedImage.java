package org.inlay.graphics;

/**
 * An image without its transparent border, and its offset in the original. A fully transparent image becomes one pixel.
 */
record TrimmedImage(Pixels pixels, int left, int top) {
    static TrimmedImage of(Pixels image) {
        int[] argb = image.buffer();
        int width = image.width();
        int left = width;
        int right = 0;
        int top = -1;
        int bottom = 0;
        for (int y = 0; y < image.height(); y++) {
            int first = 0;
            while (first < width && argb[y * width + first] >>> 24 == 0) {
                first++;
            }
            if (first < width) {
                int end = width;
                while (argb[y * width + end - 1] >>> 24 == 0) {
                    end--;
                }
                left = Math.min(left, first);
                right = Math.max(right, end);
                top = top < 0 ? y : top;
                bottom = y + 1;
            }
        }
        if (top < 0) {
            return new TrimmedImage(Pixels.transparent(1, 1), 0, 0);
        }
        boolean isWhole = right - left == width && bottom - top == image.height();
        return new TrimmedImage(isWhole ? image : image.crop(left, top, right - left, bottom - top), left, top);
    }
}
