package org.inlay.graphics.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.inlay.graphics.GifWriter;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImageFilesTest {
    private static final int GREY = 0;
    private static final int RGB = 2;
    private static final int PALETTE = 3;
    private static final int GREY_ALPHA = 4;

    @Test
    void aPngKeepsEveryPixel() throws IOException {
        Random random = new Random(1);
        Pixels pixels = Pixels.of(13, 7, (x, y) -> random.nextInt());
        assertThat(ImageFiles.decode(ImageFiles.encodePng(pixels))).isEqualTo(pixels);
    }

    @ParameterizedTest
    @CsvSource({
        // colour type, depth, the row's bytes, PLTE, tRNS, the two pixels
        GREY + ", 8, 8000,,, FF808080, FF000000",
        GREY + ", 4, 8F,,, FF888888, FFFFFFFF",
        GREY + ", 16, 8080FFFF,,, FF808080, FFFFFFFF",
        GREY + ", 8, 8040,, 0080, 00808080, FF404040",
        GREY + ", 4, 8F,, 0008, 00888888, FFFFFFFF",
        GREY + ", 1, 40,, 0001, FF000000, 00FFFFFF",
        GREY_ALPHA + ", 8, 80402010,,, 40808080, 10202020",
        RGB + ", 8, FF00FF102030,, 00FF000000FF, 00FF00FF, FF102030",
        RGB + ", 16, FFFF0000FFFF101020203030,, FFFF0000FFFF, 00FF00FF, FF102030",
        GREY + ", 16, 80808081,, 8080, 00808080, FF808080",
        PALETTE + ", 4, 10, 102030405060, 7F, FF405060, 7F102030"
    })
    void everyKindOfPngGivesItsExactSamples(
            int type, int depth, String row, String palette, String key, String first, String second)
            throws IOException {
        Pixels pixels = ImageFiles.decode(png(2, 1, type, depth, row, palette, key));
        assertThat(List.of(pixels.argb(0, 0), pixels.argb(1, 0)).stream().map(argb -> String.format("%08X", argb)))
                .containsExactly(first, second);
    }

    @Test
    void anInterlacedPngKeepsEveryPixel() throws IOException {
        // Two by two, in the first, the sixth and the seventh pass. The rows are parted by their filter bytes.
        byte[] file = png(2, 2, GREY, 8, "10" + "0020" + "003040", null, null);
        file[28] = 1;

        assertThat(ImageFiles.decode(file))
                .isEqualTo(Pixels.of(2, 2, (x, y) -> 0xFF000000 | 0x101010 * (1 + x + 2 * y)));
        assertThat(ImageFiles.verify(file)).isEqualTo(new ImageFiles.Extent(2, 2));
    }

    @Test
    void aReducedImageHasTheMeanOfWhatIsVisible() {
        int[] square = {0xFFFF0000, 0xFF0000FF, 0x0000FF00, 0x0000FF00};

        assertThat(Pixels.of(3, 2, (x, y) -> square[x % 2 + 2 * y]).reduced(2))
                .isEqualTo(Pixels.of(1, 1, (x, y) -> 0x7F7F007F));
    }

    @Test
    void aStreamedPngHasEveryPixelOfEveryBand() throws IOException {
        Random random = new Random(2);
        Pixels pixels = Pixels.of(1100, 1500, (x, y) -> random.nextInt() | 0x01000000);
        assertThat(ImageFiles.decode(
                        StreamingPngWriter.encode(1100, 1500, (band, top, rows) -> band.draw(pixels, 0, -top))))
                .isEqualTo(pixels);
    }

    @Test
    void aCutOffFileIsRefusedAtAnyLength() {
        byte[] whole = ImageFiles.encodePng(TestProject.image(4, 4));
        for (int length = 0; length < whole.length - 30; length += 7) {
            byte[] part = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> ImageFiles.decode(part))
                    .isInstanceOf(IOException.class)
                    .hasMessageMatching(".*(empty|not a PNG|damaged).*");
        }
    }

    @Test
    void aHugeImageIsRefusedBeforeItIsDecoded() {
        assertThatThrownBy(() -> ImageFiles.decode(png(60_000, 60_000, GREY, 8, "00", null, null)))
                .hasMessageContaining("the limit is");
    }

    @Test
    void aGifHasEachShotWithItsColoursAndDelay() throws IOException {
        Pixels first = Pixels.of(20, 20, (x, y) -> x < 10 ? 0xFF102030 : 0);
        Pixels manyColours = Pixels.of(20, 20, (x, y) -> 0xFF000000 | x * 12 << 16 | y * 12);
        byte[] file = GifWriter.encode(
                List.of(new GifWriter.TimedFrame(first, 199_999), new GifWriter.TimedFrame(manyColours, 1)));
        try (ImageInputStream input = ImageIO.createImageInputStream(new ByteArrayInputStream(file))) {
            ImageReader reader = ImageIO.getImageReaders(input).next();
            reader.setInput(input);
            BufferedImage shown = reader.read(0);
            assertThat(List.of(shown.getRGB(0, 0), shown.getRGB(19, 0) >>> 24)).containsExactly(0xFF102030, 0);
            assertThat(reader.read(1).getRGB(19, 19) >> 16 & 0xFF).isBetween(19 * 12 - 16, 19 * 12);
            assertThat(List.of(delay(reader, 0), delay(reader, 1))).containsExactly("20", "2");
        }
    }

    private static String delay(ImageReader reader, int index) throws IOException {
        IIOMetadataNode tree =
                (IIOMetadataNode) reader.getImageMetadata(index).getAsTree("javax_imageio_gif_image_1.0");
        return ((IIOMetadataNode)
                        tree.getElementsByTagName("GraphicControlExtension").item(0))
                .getAttribute("delayTime");
    }

    private static byte[] png(int width, int height, int type, int depth, String row, String palette, String key)
            throws IOException {
        HexFormat hex = HexFormat.of();
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        try (DeflaterOutputStream deflater = new DeflaterOutputStream(data)) {
            deflater.write(hex.parseHex("00" + row));
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(hex.parseHex("89504E470D0A1A0A"));
        chunk(
                file,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) depth)
                        .put((byte) type)
                        .array());
        if (palette != null) {
            chunk(file, "PLTE", hex.parseHex(palette));
        }
        if (key != null) {
            chunk(file, "tRNS", hex.parseHex(key));
        }
        chunk(file, "IDAT", data.toByteArray());
        chunk(file, "IEND", new byte[0]);
        return file.toByteArray();
    }

    private static void chunk(ByteArrayOutputStream file, String name, byte[] data) throws IOException {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12)
                .putInt(data.length)
                .put(name.getBytes(StandardCharsets.US_ASCII))
                .put(data);
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), 4, data.length + 4);
        file.write(chunk.putInt((int) crc.getValue()).array());
    }
}
