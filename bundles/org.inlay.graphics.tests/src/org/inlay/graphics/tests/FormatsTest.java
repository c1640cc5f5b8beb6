package org.inlay.graphics.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.inlay.graphics.BakedFont;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The files are one drawing of Inlay's, as Pillow writes it in each format. */
class FormatsTest {
    private static final TestProject FILES = new TestProject(Samples.own("bundles/org.inlay.graphics.tests/files"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "stones-rle.tga",
                "stones-top.tga",
                "flat-24.tga",
                "flat-mapped.tga",
                "grey-8.tga",
                "flat-24.bmp",
                "flat-mapped.gif"
            })
    void eachGivesThePixelsOfThePng(String name) throws IOException {
        assertThat(ImageFiles.decode(name, FILES.bytes(name))).isEqualTo(FILES.pixels(name.replaceAll("-.*", ".png")));
    }

    @ParameterizedTest
    @CsvSource({
        "16,33,00FC 1F00,FFFF0000,000000FF",
        "16,32,007C 1F00,FFFF0000,FF0000FF",
        "32,32,01020300 04050600,FF030201,FF060504",
        "24,48,010203 040506,FF060504,FF030201"
    })
    void aTgaOfTwoPixels(int depth, int descriptor, String data, String first, String second) throws IOException {
        byte[] file = HexFormat.of()
                .parseHex("000002000000000000000000020001 00%02X%02X%s"
                        .formatted(depth, descriptor, data)
                        .replace(" ", ""));
        assertThat(ImageFiles.decode("a.tga", file))
                .isEqualTo(Pixels.of(2, 1, (x, y) -> Integer.parseUnsignedInt(x == 0 ? first : second, 16)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"stones.png", "stones-rle.tga", "flat-mapped.tga", "flat-24.bmp", "flat-mapped.gif", "flat.jpg"})
    void aFileThatIsCutShortAnywhereIsRefusedOrWhole(String name) throws IOException {
        byte[] whole = FILES.bytes(name);
        Pixels expected = ImageFiles.decode(name, whole);
        int refused = 0;
        for (int length = 0; length < whole.length; length++) {
            try {
                assertThat(ImageFiles.decode(name, Arrays.copyOf(whole, length)))
                        .as("of %d bytes", length)
                        .isEqualTo(expected);
            } catch (IOException e) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(whole.length - 30);
    }

    @ParameterizedTest
    @ValueSource(strings = {"stones-rle.tga", "flat-mapped.tga", "grey-8.tga"})
    void aDamagedTgaIsRefusedOrRead(String name) {
        Random random = new Random(name.hashCode());
        int refused = 0;
        for (int round = 0; round < 1000; round++) {
            byte[] file = FILES.bytes(name);
            random.ints(2, 0, 24).forEach(at -> file[at] = (byte) random.nextInt());
            try {
                ImageFiles.decode(name, file);
            } catch (IOException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(300, 999);
    }

    @Test
    void anOpenTypeFontHasItsMetricsAndKerning() throws IOException {
        BakedFont font =
                BakedFont.of(FILES.bytes("sprout.otf"), 8, " AVToz".codePoints().toArray(), true);
        assertThat(List.of(font.ascent(), font.descent(), font.lineHeight())).containsExactly(8, 2, 10);
        assertThat(font.glyphs())
                .extracting(
                        glyph -> Character.toString(glyph.codePoint()), BakedFont.Glyph::advance, BakedFont.Glyph::top)
                .containsExactly(
                        tuple(" ", 3.0, 0),
                        tuple("A", 6.0, -7),
                        tuple("T", 6.0, -7),
                        tuple("V", 6.0, -7),
                        tuple("o", 5.0, -5));
        assertThat(font.kerning())
                .extracting(
                        pair -> Character.toString(pair.first()) + Character.toString(pair.second()) + pair.amount())
                .containsExactly("AT-1.0", "AV-1.0", "TA-1.0", "To-1.0", "VA-1.0");
        assertThat(List.of(font.drawText("AA").width(), font.drawText("AV").width()))
                .containsExactly(11, 10);
    }

    @Test
    void smoothingDecidesWhetherEdgesArePartlyTransparent() throws IOException {
        for (boolean smooth : new boolean[] {true, false}) {
            Pixels line = BakedFont.of(FILES.bytes("sprout.otf"), 13, new int[] {'A'}, smooth)
                    .drawText("A");
            assertThat(IntStream.range(0, line.area())
                                    .map(at -> line.alpha(at % line.width(), at / line.width()))
                                    .distinct()
                                    .count()
                            > 2)
                    .isEqualTo(smooth);
        }
    }
}
