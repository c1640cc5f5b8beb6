package org.inlay.assets.tests;

import java.awt.image.BufferedImage;
import java.util.Random;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;

/** Pictures and sounds for the tests. */
final class AssetFixtures {
    private AssetFixtures() {}

    /** Returns random pixels of every alpha but 0, inside a transparent border of random width. */
    static Pixels random(Random random, int largest) {
        int width = random.nextInt(1, largest + 1);
        int height = random.nextInt(1, largest + 1);
        int left = random.nextInt(3) == 0 ? 0 : random.nextInt(width);
        int top = random.nextInt(height);
        int right = random.nextInt(left, width);
        int bottom = random.nextBoolean() ? height : random.nextInt(top, height);
        return Pixels.of(
                width,
                height,
                (x, y) -> x < left || x > right || y < top || y > bottom ? 0 : random.nextInt() | 0x01000000);
    }

    static byte[] png(int width, int height, int colour) {
        return ImageFiles.encodePng(Pixels.of(width, height, (x, y) -> colour));
    }

    static Pixels pixels(BufferedImage image) {
        return Pixels.of(image.getWidth(), image.getHeight(), image::getRGB);
    }

    /** Restores a trimmed region of an atlas page to its untrimmed size. */
    static Pixels untrim(Pixels cut, int left, int top, int width, int height) {
        return new Surface(width, height).draw(cut, left, top).pixels();
    }

    /** Reads a file by its path in the repository. */
    static byte[] repositoryFile(String path) {
        return new TestProject(Samples.own("")).bytes(path);
    }

    static byte[] tone() {
        return repositoryFile("bundles/org.inlay.assets.tests/files/tone.ogg");
    }
}
