package org.inlay.graphics;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.w3c.dom.Element;

/** Decodes PNG, BMP, GIF and JPEG files, and encodes PNG. */
public final class ImageFiles {
    /** The most pixels that an image may have: 16384 by 8192. */
    public static final long MAX_PIXELS = 1L << 27;

    /** The width and height of an image. */
    public record Extent(int width, int height) {}

    private interface Use<T> {
        T apply(ImageReader reader) throws IOException;
    }

    private ImageFiles() {}

    /** @throws IOException whose message says, in a user's words, what is wrong with the file */
    public static Pixels decode(byte[] file) throws IOException {
        return open(file, reader -> keyed(samples(read(reader)), reader));
    }

    /** The size of an image that {@link #decode} would accept, found without the cost of converting its pixels. */
    public static Extent verify(byte[] file) throws IOException {
        BufferedImage image = open(file, ImageFiles::read);
        return new Extent(image.getWidth(), image.getHeight());
    }

    private static <T> T open(byte[] file, Use<T> use) throws IOException {
        try (ImageInputStream input = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
            if (!readers.hasNext()) {
                throw new IOException(
                        file.length == 0 ? "the file is empty" : "it is not a PNG, BMP, GIF or JPEG image");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(input);
                return use.apply(reader);
            } finally {
                reader.dispose();
            }
        }
    }

    public static byte[] encodePng(Pixels pixels) {
        BufferedImage image = new BufferedImage(pixels.width(), pixels.height(), BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, pixels.width(), pixels.height(), pixels.buffer());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream output = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static BufferedImage read(ImageReader reader) throws IOException {
        long count;
        try {
            count = (long) reader.getWidth(0) * reader.getHeight(0);
            if (count <= MAX_PIXELS) {
                return reader.read(0);
            }
        } catch (IOException | RuntimeException e) {
            // The JDK's decoders answer some damage with an index or argument exception.
            throw new IOException("the image is damaged or only partly written", e);
        }
        throw new IOException("it has " + count + " pixels, and the limit is " + MAX_PIXELS);
    }

    /** Reads raster samples, because {@code getRGB} converts colour spaces and turns grey 128 into 188. */
    private static Pixels samples(BufferedImage image) {
        Raster raster = image.getRaster();
        ColorModel model = image.getColorModel();
        int width = image.getWidth();
        int bands = raster.getNumBands();
        int[] most = Arrays.stream(raster.getSampleModel().getSampleSize())
                .map(bits -> (1 << bits) - 1)
                .toArray();
        int[] argb = new int[width * image.getHeight()];
        if (image.getType() == BufferedImage.TYPE_4BYTE_ABGR) {
            // What nearly every sheet is, and several times quicker than asking for its samples.
            ByteBuffer.wrap(((DataBufferByte) raster.getDataBuffer()).getData())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer()
                    .get(argb);
            Arrays.setAll(argb, i -> Integer.rotateRight(argb[i], Byte.SIZE));
            return new Pixels(width, image.getHeight(), argb);
        }
        int[] row = new int[width * bands];
        for (int y = 0; y < image.getHeight(); y++) {
            raster.getPixels(0, y, width, 1, row);
            for (int x = 0; x < width; x++) {
                argb[y * width + x] = model instanceof IndexColorModel palette
                        ? palette.getRGB(row[x])
                        : pixel(row, x * bands, most, model.hasAlpha());
            }
        }
        return new Pixels(width, image.getHeight(), argb);
    }

    /** The JDK overlooks the transparent shade of a grey PNG that has fewer than 8 bits. */
    private static Pixels keyed(Pixels pixels, ImageReader reader) throws IOException {
        if (!reader.getFormatName().equalsIgnoreCase("png")) {
            return pixels;
        }
        Element chunks = (Element) reader.getImageMetadata(0).getAsTree("javax_imageio_png_1.0");
        int depth =
                Integer.parseInt(((Element) chunks.getElementsByTagName("IHDR").item(0)).getAttribute("bitDepth"));
        if (depth >= Byte.SIZE
                || !(chunks.getElementsByTagName("tRNS_Grayscale").item(0) instanceof Element key)) {
            return pixels;
        }
        int shade = toByte(Integer.parseInt(key.getAttribute("gray")), (1 << depth) - 1) * 0x010101;
        return Pixels.of(
                pixels.width(),
                pixels.height(),
                (x, y) -> (pixels.argb(x, y) & 0xFFFFFF) == shade ? shade : pixels.argb(x, y) | 0xFF000000);
    }

    private static int pixel(int[] row, int start, int[] most, boolean hasAlpha) {
        int last = most.length - 1;
        boolean grey = most.length < 3;
        int argb = hasAlpha ? toByte(row[start + last], most[last]) : 255;
        for (int channel = 0; channel < 3; channel++) {
            int band = grey ? 0 : channel;
            argb = argb << 8 | toByte(row[start + band], most[band]);
        }
        return argb;
    }

    private static int toByte(int sample, int most) {
        return most == 255 ? sample : (sample * 255 + most / 2) / most;
    }
}
