package org.inlay.graphics;

import java.awt.Rectangle;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.inlay.graphics.aseprite.AsepriteFile;
import org.w3c.dom.Element;

/** Decodes the files of each {@link ImageFormat}, and encodes PNG. */
public final class ImageFiles {
    /** The most pixels that an image may have: 16384 by 8192. */
    public static final long MAX_PIXELS = 1L << 27;

    private static final Pattern TRUNCATION_WARNING = Pattern.compile("(?i)truncated|premature end");
    /** The offset of a PNG's bit depth. The colour type is the next byte. */
    private static final int PNG_DEPTH = 24;

    private static final int PNG_GREY = 0;
    private static final int PNG_INTERLACE = 28;

    /** The width and height of an image. */
    public record Extent(int width, int height) {}

    interface ReaderFunction<T> {
        T apply(ImageReader reader) throws IOException;
    }

    private ImageFiles() {}

    /**
     * Decodes any format but TGA, which cannot be told by its content alone. Of an animation or an Aseprite file it
     * gives the first frame.
     *
     * @throws IOException whose message says, in a user's words, what is wrong with the file
     */
    public static Pixels decode(byte[] file) throws IOException {
        if (AsepriteFile.hasSignature(file)) {
            return AsepriteFile.readFirstFrame(file).frames().get(0).pixels();
        }
        if (ImageFormat.of(file).equals(Optional.of(ImageFormat.GIF))) {
            return new GifReader(file).firstFrame();
        }
        return withReader(file, reader -> applyGreyTransparency(toPixels(read(reader, null)), file, reader));
    }

    /** Decodes an image and applies its Exif orientation, as viewers do. Engines and 3D programs do not apply it. */
    public static Pixels decodeUpright(byte[] file) throws IOException {
        return ExifOrientation.upright(decode(file), file);
    }

    /** Returns a file's Exif orientation, from 1 (stored upright) to 8. */
    public static int orientation(byte[] file) {
        return ExifOrientation.of(file);
    }

    /** Whether {@link #decodeUpright} turns or mirrors a file's picture. */
    public static boolean isStoredTurned(byte[] file) {
        return ExifOrientation.of(file) > 1;
    }

    /**
     * Decodes a file upright. Its content must have the format that its name says, since a game would go by the name.
     */
    public static Pixels decode(String fileName, byte[] file) throws IOException {
        if (AsepriteFile.hasExtension(fileName) && AsepriteFile.hasSignature(file)) {
            return decode(file);
        }
        ImageFormat format = ImageFormat.of(LfsPointer.requireNotPointer(file))
                .orElseThrow(() -> new IOException(
                        file.length == 0 ? "the file is empty" : "it is not a PNG, BMP, JPEG, GIF or TGA image"));
        if (!ImageFormat.named(fileName).equals(Optional.of(format))) {
            throw new IOException("it is a " + format + " image, so its name must end in ." + format.extension());
        }
        return format == ImageFormat.TGA ? TgaReader.decode(file) : decodeUpright(file);
    }

    /** The size of an image that {@link #decode} would accept, found without the cost of converting its pixels. */
    public static Extent verify(byte[] file) throws IOException {
        if (ImageFormat.of(file).equals(Optional.of(ImageFormat.GIF))) {
            Pixels screen = decode(file);
            return new Extent(screen.width(), screen.height());
        }
        return withReader(file, reader -> {
            Extent extent = callReader(reader, source -> new Extent(source.getWidth(0), source.getHeight(0)));
            ImageReadParam part = reader.getDefaultReadParam();
            if (reader.getFormatName().equalsIgnoreCase("png") && file[PNG_INTERLACE] == 0) {
                // Ask only for the last row: the decoder must still read all the others to reach it.
                part.setSourceRegion(new Rectangle(0, extent.height() - 1, extent.width(), 1));
            }
            read(reader, part);
            return extent;
        });
    }

    static <T> T withReader(byte[] file, ReaderFunction<T> use) throws IOException {
        try (ImageInputStream input =
                new MemoryCacheImageInputStream(new ByteArrayInputStream(LfsPointer.requireNotPointer(file)))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
            if (!readers.hasNext()) {
                throw new IOException(
                        file.length == 0 ? "the file is empty" : "it is not a PNG, BMP, GIF or JPEG image");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(input);
                return use.apply(reader);
            } catch (OutOfMemoryError e) {
                // One image is a single allocation, so the program can go on without it.
                throw new IOException("there is not enough memory for it; allow more with INLAY_JAVA_OPTS=-Xmx4g", e);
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

    private static BufferedImage read(ImageReader reader, ImageReadParam part) throws IOException {
        // The JPEG decoder fills what is cut off with grey, and only warns.
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        requireWithinLimit(
                callReader(reader, source -> source.getWidth(0)), callReader(reader, source -> source.getHeight(0)));
        BufferedImage image = callReader(reader, source -> source.read(0, part));
        if (warnings.stream().anyMatch(TRUNCATION_WARNING.asPredicate())) {
            throw damaged(null);
        }
        return image;
    }

    static <T> T callReader(ImageReader reader, ReaderFunction<T> use) throws IOException {
        try {
            return use.apply(reader);
        } catch (IOException | RuntimeException e) {
            if (e.getCause() instanceof OutOfMemoryError memory) {
                throw memory; // the PNG decoder wraps every error that it meets
            }
            // The JDK's decoders throw an index or argument exception for some damaged files.
            throw damaged(e);
        }
    }

    static void requireWithinLimit(int width, int height) throws IOException {
        if ((long) width * height > MAX_PIXELS) {
            throw new IOException("it has " + (long) width * height + " pixels, and the limit is " + MAX_PIXELS);
        }
    }

    static IOException damaged(Exception cause) {
        return new IOException("the image is damaged or only partly written", cause);
    }

    /**
     * Converts an image through its raster samples, because {@code getRGB} converts colour spaces and turns grey 128
     * into 188.
     */
    static Pixels toPixels(BufferedImage image) {
        if (image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_CMYK) {
            return fromCmyk(image);
        }
        Raster raster = image.getRaster();
        ColorModel model = image.getColorModel();
        int width = image.getWidth();
        int bands = raster.getNumBands();
        int[] most = Arrays.stream(raster.getSampleModel().getSampleSize())
                .map(bits -> (1 << bits) - 1)
                .toArray();
        int[] argb = new int[width * image.getHeight()];
        if (image.getType() == BufferedImage.TYPE_4BYTE_ABGR) {
            // Nearly every sheet has this type, and copying its bytes is several times quicker than reading its
            // samples.
            ByteBuffer.wrap(((DataBufferByte) raster.getDataBuffer()).getData())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer()
                    .get(argb);
            Arrays.setAll(argb, i -> Integer.rotateRight(argb[i], Byte.SIZE));
            return new Pixels(width, image.getHeight(), argb);
        }
        if (model instanceof IndexColorModel palette && raster.getTransferType() == DataBuffer.TYPE_BYTE) {
            int[] colours = new int[Math.max(1 << Byte.SIZE, palette.getMapSize())];
            palette.getRGBs(colours);
            byte[] indices = (byte[]) raster.getDataElements(0, 0, width, image.getHeight(), null);
            for (int i = 0; i < argb.length; i++) {
                argb[i] = colours[indices[i] & 0xFF];
            }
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

    /**
     * Converts CMYK through the file's colour profile or, without one, as browsers do: each ink removes its share of
     * the light.
     */
    private static Pixels fromCmyk(BufferedImage image) {
        if (image.getColorModel().getColorSpace() instanceof ICC_ColorSpace) {
            return toPixels(new ColorConvertOp(null)
                    .filter(
                            image,
                            new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_3BYTE_BGR)));
        }
        int[] inks = new int[4];
        return Pixels.of(image.getWidth(), image.getHeight(), (x, y) -> {
            image.getRaster().getPixel(x, y, inks);
            int argb = 255;
            for (int channel = 0; channel < 3; channel++) {
                argb = argb << 8 | ((255 - inks[channel]) * (255 - inks[3]) + 127) / 255;
            }
            return argb;
        });
    }

    /** Applies the transparent shade of a grey PNG with fewer than 8 bits, which the JDK overlooks. */
    private static Pixels applyGreyTransparency(Pixels pixels, byte[] file, ImageReader reader) throws IOException {
        if (!reader.getFormatName().equalsIgnoreCase("png")
                || file[PNG_DEPTH] >= Byte.SIZE
                || file[PNG_DEPTH + 1] != PNG_GREY) {
            return pixels;
        }
        int depth = file[PNG_DEPTH];
        Element chunks = (Element) reader.getImageMetadata(0).getAsTree("javax_imageio_png_1.0");
        if (!(chunks.getElementsByTagName("tRNS_Grayscale").item(0) instanceof Element key)) {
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
