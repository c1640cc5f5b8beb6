package org.inlay.graphics.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.DeflaterInputStream;
import org.inlay.graphics.GifWriter;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.ImageSequence;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An image file gives the picture that a viewer shows. */
class ViewerTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;

    @Test
    void inksBecomeLight() throws IOException {
        Pixels image = ImageFiles.decode(file("cmyk.jpg"));

        assertThat(List.of(rough(image.argb(0, 0)), rough(image.argb(image.width() - 1, image.height() - 1))))
                .containsExactly(RED, BLUE);
    }

    /**
     * Each row of the table has the corners of the upright picture, in reading order, by their numbers in the stored
     * one.
     */
    @ParameterizedTest
    @CsvSource({"1, 0123", "2, 1032", "3, 3210", "4, 2301", "5, 0213", "6, 2031", "7, 3120", "8, 1302", "9, 0123"})
    void eachExifOrientationIsApplied(int orientation, String corners) throws IOException {
        for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
            byte mark = (byte) (order == ByteOrder.BIG_ENDIAN ? 'M' : 'I');
            byte[] exif = ByteBuffer.allocate(26)
                    .order(order)
                    .put(mark)
                    .put(mark)
                    .putChar((char) 42)
                    .putInt(8)
                    .putChar((char) 1)
                    .putChar((char) 0x112)
                    .putChar((char) 3)
                    .putInt(1)
                    .putChar((char) orientation)
                    .array();
            Pixels stored = Pixels.of(2, 2, (x, y) -> 0xFF000000 | 2 * y + x);
            byte[] png = png(header(2, 2), chunk("eXIf", exif), chunk("IDAT", rows(stored)));

            assertThat(ImageFiles.decodeUpright(png))
                    .isEqualTo(Pixels.of(2, 2, (x, y) -> 0xFF000000 | corners.charAt(2 * y + x) - '0'));
            assertThat(ImageFiles.decode(png)).isEqualTo(stored);
        }
    }

    @Test
    void aPhotographIsTurnedUpright() throws IOException {
        assertThat(ImageFiles.decode("a.jpg", file("exif6.jpg")))
                .isEqualTo(ImageFiles.decode(file("exif6.jpg")).transposed().mirrored())
                .matches(image -> image.width() == 8);
    }

    @Test
    void theRowsOfASmallInterlacedGifAreInOrder() throws IOException {
        List<Integer> rows = List.of(RED, GREEN, BLUE, RED | GREEN);

        assertThat(ImageFiles.decode(file("interlaced4.gif"))).isEqualTo(Pixels.of(4, 4, (x, y) -> rows.get(y)));
    }

    @Test
    void anAnimatedPngHasAllItsFrames() throws IOException {
        assertThat(ImageSequence.decode(file("apng.png"), 1 << 20).frames())
                .extracting(GifWriter.TimedFrame::pixels)
                .hasSize(3)
                .doesNotHaveDuplicates();
        assertThat(ImageSequence.omissionsOfStill(file("apng.png")))
                .singleElement()
                .asString()
                .contains("is animated");
    }

    @Test
    void framesAreBlendedAndDisposedOfAsTheyAsk() throws IOException {
        byte[] png = png(
                header(2, 1),
                chunk("acTL", ByteBuffer.allocate(8).putInt(5).putInt(2).array()),
                chunk("IDAT", rows(Pixels.of(2, 1, (x, y) -> -1))), // for viewers that know no animation
                frame(Pixels.of(2, 1, (x, y) -> RED), 0, 1, 4, 0, 0),
                frame(Pixels.of(1, 1, (x, y) -> GREEN), 1, 20, 0, 2, 1),
                frame(Pixels.transparent(1, 1), 0, 0, 1, 1, 1),
                frame(Pixels.of(1, 1, (x, y) -> BLUE), 1, 1, 1, 0, 1),
                frame(Pixels.transparent(1, 1), 1, 1, 1, 0, 0));

        ImageSequence sequence = ImageSequence.decode(png, 100);

        assertThat(sequence.playCount()).isEqualTo(2);
        assertThat(sequence.frames())
                .extracting(
                        shot -> List.of(shot.pixels().argb(0, 0), shot.pixels().argb(1, 0), (int) shot.micros()))
                .containsExactly(
                        List.of(RED, RED, 250_000),
                        List.of(RED, GREEN, 200_000),
                        List.of(RED, RED, 100_000),
                        List.of(0, BLUE, 1_000_000),
                        List.of(0, 0, 1_000_000));
        assertThatThrownBy(() -> ImageSequence.decode(png, 9)).hasMessageContaining("the limit is 9");
    }

    @ParameterizedTest
    @ValueSource(strings = {"apng.png", "interlaced4.gif", "exif6.jpg", "cmyk.jpg"})
    void aDamagedFileGivesAPictureOrAMessage(String name) {
        Random random = new Random(19);
        List<Throwable> failures = new ArrayList<>();
        for (int round = 0; round < 150; round++) {
            byte[] whole = file(name);
            whole[random.nextInt(whole.length)] = (byte) random.nextInt();
            byte[] bytes = round % 3 == 0 ? Arrays.copyOf(whole, random.nextInt(whole.length)) : whole;
            Optional.ofNullable(catchThrowable(() -> {
                        ImageSequence.omissionsOfStill(bytes);
                        ImageSequence.decode(bytes, 1 << 16);
                    }))
                    .ifPresent(failures::add);
        }
        assertThat(failures).isNotEmpty().hasOnlyElementsOfType(IOException.class);
    }

    @Test
    void colourSettingsThatAreNotAppliedAreNamed() throws IOException {
        byte[] rows = chunk("IDAT", rows(Pixels.transparent(1, 1)));

        assertThat(ImageSequence.omissions(png(
                        header(1, 1),
                        chunk("gAMA", ByteBuffer.allocate(4).putInt(45_455).array()),
                        rows)))
                .isEmpty();
        assertThat(ImageSequence.omissions(png(
                        header(1, 1),
                        chunk("gAMA", ByteBuffer.allocate(4).putInt(100_000).array()),
                        rows)))
                .singleElement()
                .asString()
                .contains("gamma");
        assertThat(ImageSequence.omissions(
                        png(header(1, 1), chunk("iCCP", "Display P3\0\0".getBytes(StandardCharsets.US_ASCII)), rows)))
                .singleElement()
                .asString()
                .contains("Display P3");
    }

    @ParameterizedTest
    @CsvSource({"2, FF404040", "3, 80404040", "4, 80808080"})
    void aTgaSaysWhatItsFourthChannelIs(byte kind, String argb) throws IOException {
        ByteBuffer tga = ByteBuffer.allocate(22 + 495 + 26).order(ByteOrder.LITTLE_ENDIAN);
        tga.put(2, (byte) 2)
                .put(12, new byte[] {1, 0, 1, 0, 32, 8})
                .putInt(18, 0x80404040)
                .put(22 + 494, kind)
                .putInt(22 + 495, 22);
        tga.put(22 + 495 + 8, "TRUEVISION-XFILE.".getBytes(StandardCharsets.US_ASCII));

        assertThat(ImageFiles.decode("a.tga", tga.array()).argb(0, 0)).isEqualTo(Integer.parseUnsignedInt(argb, 16));
    }

    private static byte[] file(String name) {
        return new TestProject(Samples.own("bundles/org.inlay.graphics.tests/cases")).bytes(name);
    }

    /** With each channel at 0 or 255, since a JPEG is a few shades off. */
    private static int rough(int argb) {
        return (argb >>> 7 & 0x01010101) * 255;
    }

    private static byte[] frame(Pixels patch, int left, int delay, int perSecond, int dispose, int blend) {
        byte[] control = ByteBuffer.allocate(26)
                .putInt(0)
                .putInt(patch.width())
                .putInt(1)
                .putInt(left)
                .putInt(0)
                .putChar((char) delay)
                .putChar((char) perSecond)
                .put((byte) dispose)
                .put((byte) blend)
                .array();
        return join(chunk("fcTL", control), chunk("fdAT", join(new byte[4], rows(patch))));
    }

    private static byte[] header(int width, int height) {
        return chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) 8)
                        .put((byte) 6)
                        .array());
    }

    private static byte[] rows(Pixels pixels) {
        ByteBuffer plain = ByteBuffer.allocate(pixels.height() + 4 * pixels.area());
        for (int y = 0; y < pixels.height(); y++) {
            plain.put((byte) 0);
            for (int x = 0; x < pixels.width(); x++) {
                plain.putInt(Integer.rotateLeft(pixels.argb(x, y), 8));
            }
        }
        try (InputStream packed = new DeflaterInputStream(new ByteArrayInputStream(plain.array()))) {
            return packed.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] png(byte[]... chunks) {
        return join(
                "\u0089PNG\r\n\u001A\n".getBytes(StandardCharsets.ISO_8859_1),
                join(chunks),
                chunk("IEND", new byte[0]));
    }

    /** With no checksum, which the JDK does not look at. */
    private static byte[] chunk(String type, byte[] data) {
        return ByteBuffer.allocate(12 + data.length)
                .putInt(data.length)
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .put(data)
                .array();
    }

    private static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Stream.of(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }
}
