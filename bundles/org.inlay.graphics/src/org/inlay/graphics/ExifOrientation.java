package org.inlay.graphics;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.plugins.tiff.BaselineTIFFTagSet;
import javax.imageio.plugins.tiff.TIFFDirectory;
import javax.imageio.plugins.tiff.TIFFField;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * Rotates or mirrors a picture as its Exif orientation says. The Exif block is a TIFF, so the JDK's TIFF reader parses
 * it.
 */
final class ExifOrientation {
    private static final int APP1 = 0xFFE1;
    private static final int START_OF_SCAN = 0xFFDA;
    private static final String EXIF = "Exif\0\0";

    private ExifOrientation() {}

    /** Returns a file's Exif orientation, from 1 (stored upright) to 8. */
    static int of(byte[] file) {
        return exifBlock(file).map(ExifOrientation::orientation).orElse(1);
    }

    /** @param stored as decoded from the file */
    static Pixels upright(Pixels stored, byte[] file) {
        return switch (of(file)) {
            case 2 -> stored.mirrored();
            case 3 -> stored.mirrored().upsideDown();
            case 4 -> stored.upsideDown();
            case 5 -> stored.transposed();
            case 6 -> stored.transposed().mirrored();
            case 7 -> stored.transposed().mirrored().upsideDown();
            case 8 -> stored.transposed().upsideDown();
            default -> stored;
        };
    }

    private static Optional<ByteBuffer> exifBlock(byte[] file) {
        return switch (ImageFormat.of(file).orElse(ImageFormat.BMP)) {
            case PNG -> new PngChunkReader(file).chunk("eXIf");
            case JPEG -> jpegExifSegment(ByteBuffer.wrap(file));
            default -> Optional.empty();
        };
    }

    private static Optional<ByteBuffer> jpegExifSegment(ByteBuffer jpeg) {
        for (int at = 2; at + 4 <= jpeg.limit() && jpeg.getChar(at) != START_OF_SCAN; at += 2 + jpeg.getChar(at + 2)) {
            int length = Math.min(jpeg.getChar(at + 2) - 2, jpeg.limit() - at - 4);
            if (jpeg.getChar(at) == APP1
                    && length > EXIF.length()
                    && new String(jpeg.array(), at + 4, EXIF.length(), StandardCharsets.ISO_8859_1).equals(EXIF)) {
                return Optional.of(jpeg.slice(at + 4 + EXIF.length(), length - EXIF.length()));
            }
        }
        return Optional.empty();
    }

    /** Reads the orientation from an Exif block. As in viewers, an unreadable block means upright. */
    private static int orientation(ByteBuffer block) {
        ImageReader reader = ImageIO.getImageReadersByFormatName("tiff").next();
        try (ImageInputStream input = new MemoryCacheImageInputStream(
                new ByteArrayInputStream(block.array(), block.arrayOffset(), block.limit()))) {

            reader.setInput(input);
            TIFFField field = TIFFDirectory.createFromMetadata(reader.getImageMetadata(0))
                    .getTIFFField(BaselineTIFFTagSet.TAG_ORIENTATION);
            return field == null ? 1 : field.getAsInt(0);
        } catch (IOException | RuntimeException unreadable) {
            return 1;
        } finally {
            reader.dispose();
        }
    }
}
