package org.inlay.graphics;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Writes animated GIFs. The format has no partial transparency, so a pixel shows if it is at least half opaque; and a
 * frame of more than 255 colours loses the low bits of each channel until its colours fit.
 */
public final class GifWriter {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";
    private static final String CONTROL = "GraphicControlExtension";

    /** Viewers slow down a delay of less than two hundredths of a second. */
    private static final long SHORTEST_DELAY = 2;

    private static final long LONGEST_DELAY = 0xFFFF;

    /** A picture and the microseconds for which it shows. */
    public record TimedFrame(Pixels pixels, long micros) {}

    private GifWriter() {}

    /** Encodes the frames as a looping GIF. Frames of different sizes are aligned at their bottom left corners. */
    public static byte[] encode(List<TimedFrame> frames) {
        return encode(frames, true);
    }

    /** Encodes the frames as a GIF that loops, or that stays on its last frame. */
    public static byte[] encode(List<TimedFrame> frames, boolean loops) {
        Pixels backdrop = Pixels.transparent(
                frames.stream().mapToInt(frame -> frame.pixels().width()).max().orElseThrow(),
                frames.stream().mapToInt(frame -> frame.pixels().height()).max().orElseThrow());
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        ImageWriteParam parameters = writer.getDefaultWriteParam();
        parameters.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream output = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(output);
            writer.prepareWriteSequence(null);
            for (int i = 0; i < frames.size(); i++) {
                BufferedImage image =
                        indexed(Surface.stack(List.of(backdrop, frames.get(i).pixels())));
                IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), parameters);
                metadata.mergeTree(FORMAT, frameMetadata(frames.get(i).micros(), loops && i == 0));
                writer.writeToSequence(new IIOImage(image, null, metadata), parameters);
            }
            writer.endWriteSequence();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    private static BufferedImage indexed(Pixels pixels) {
        int mask = colourMask(pixels);
        int[] palette = new int[256];
        int[] indices = new int[pixels.buffer().length];
        Map<Integer, Integer> seen = new HashMap<>();
        for (int i = 0; i < indices.length; i++) {
            int argb = pixels.buffer()[i];
            if (isVisible(argb)) {
                indices[i] = seen.computeIfAbsent(argb & mask, colour -> seen.size() + 1);
                palette[indices[i]] = argb;
            }
        }
        IndexColorModel model = new IndexColorModel(8, 256, palette, 0, false, 0, DataBuffer.TYPE_BYTE);
        BufferedImage image =
                new BufferedImage(pixels.width(), pixels.height(), BufferedImage.TYPE_BYTE_INDEXED, model);
        image.getRaster().setPixels(0, 0, pixels.width(), pixels.height(), indices);
        return image;
    }

    private static int colourMask(Pixels pixels) {
        for (int dropped = 0; ; dropped++) {
            int mask = (0xFF << dropped & 0xFF) * 0x010101;
            if (Arrays.stream(pixels.buffer())
                            .filter(GifWriter::isVisible)
                            .map(argb -> argb & mask)
                            .distinct()
                            .count()
                    <= 255) {
                return mask;
            }
        }
    }

    private static boolean isVisible(int argb) {
        return argb >>> 24 >= 128;
    }

    private static IIOMetadataNode frameMetadata(long micros, boolean startsLoop) {
        long delay = Math.max(SHORTEST_DELAY, Math.min(LONGEST_DELAY, (Long.divideUnsigned(micros, 5_000) + 1) / 2));
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        appendChild(
                root,
                CONTROL,
                Map.of(
                        "disposalMethod", "restoreToBackgroundColor",
                        "userInputFlag", "FALSE",
                        "transparentColorFlag", "TRUE",
                        "transparentColorIndex", "0",
                        "delayTime", Long.toString(delay)));
        if (startsLoop) {
            IIOMetadataNode extensions = appendChild(root, "ApplicationExtensions", Map.of());
            appendChild(
                            extensions,
                            "ApplicationExtension",
                            Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                    .setUserObject(new byte[] {1, 0, 0}); // loop for ever
        }
        return root;
    }

    private static IIOMetadataNode appendChild(IIOMetadataNode parent, String name, Map<String, String> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        parent.appendChild(node);
        return node;
    }
}
