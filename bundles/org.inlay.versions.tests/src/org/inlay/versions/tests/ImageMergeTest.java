package org.inlay.versions.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import org.inlay.graphics.GifWriter;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.ImageFiles.Extent;
import org.inlay.graphics.Pixels;
import org.inlay.merge.image.ImageMerge;
import org.inlay.merge.model.Conflict;
import org.inlay.merge.model.Merged;
import org.inlay.merge.model.Side;
import org.inlay.merge.model.ThreeWay;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;

/** The merge of a sheet's image by cell. */
class ImageMergeTest {
    private static final int CELL = TestProject.CELL;
    private static final int RED = 0x80ff0001;
    private static final int BLUE = 0x010203ff;
    private static final Pixels BASE = TestProject.image(3, 2);
    private static final Optional<Extent> GRID = Optional.of(new Extent(CELL, CELL));

    /** Sets one pixel of a cell, and grows the image to hold the cell. */
    private static Pixels dot(Pixels image, int column, int row, int colour) {
        return Pixels.of(
                Math.max(image.width(), (column + 1) * CELL),
                Math.max(image.height(), (row + 1) * CELL),
                (x, y) -> x == column * CELL + 3 && y == row * CELL + 5
                        ? colour
                        : x < image.width() && y < image.height() ? image.argb(x, y) : 0);
    }

    private static Merged<Pixels> merge(Pixels ours, Pixels theirs, Map<String, Side> choices) throws IOException {
        Merged<Optional<byte[]>> merged = ImageMerge.merge(
                new ThreeWay<>(BASE, ours, theirs).map(image -> Optional.of(ImageFiles.encodePng(image))),
                GRID,
                choices);
        return new Merged<>(ImageFiles.decode(merged.content().orElseThrow()), merged.conflicts());
    }

    private static void assertClean(Pixels expected, Pixels ours, Pixels theirs) throws IOException {
        assertEquals(new Merged<>(expected, List.of()), merge(ours, theirs, Map.of()));
        assertEquals(new Merged<>(expected, List.of()), merge(theirs, ours, Map.of()));
    }

    @Test
    void takesTheExactPixelsOfEachSidesCells() throws IOException {
        assertClean(dot(dot(BASE, 0, 0, RED), 1, 0, BLUE), dot(BASE, 0, 0, RED), dot(BASE, 1, 0, BLUE));
    }

    @Test
    void mergesWhenTheSidesHaveGrownOrCutTheSheet() throws IOException {
        assertClean(dot(dot(BASE, 4, 0, RED), 0, 2, BLUE), dot(BASE, 4, 0, RED), dot(BASE, 0, 2, BLUE));
        assertClean(dot(dot(BASE, 4, 0, RED), 3, 1, BLUE), dot(BASE, 4, 0, RED), dot(BASE, 3, 1, BLUE));
        Pixels cut = BASE.crop(0, 0, 2 * CELL, 2 * CELL);
        assertClean(dot(cut, 1, 1, RED), cut, dot(BASE, 1, 1, RED));
        Merged<Pixels> merged = merge(cut, dot(BASE, 2, 1, RED), Map.of("width", Side.THEIRS));
        assertEquals(dot(BASE, 2, 1, RED), merged.content());
        assertEquals(
                "the image's width: ours cut it to 32 pixels, and theirs painted beyond that",
                merged.conflicts().get(0).description());
    }

    @Test
    void aCellThatBothPaintedConflicts() throws IOException {
        Pixels ours = dot(dot(BASE, 0, 0, RED), 2, 1, RED);
        Pixels theirs = dot(BASE, 2, 1, BLUE);
        Merged<Pixels> merged = merge(ours, theirs, Map.of());
        assertEquals(
                List.of(List.of(new Conflict.Spot(2, 1))),
                merged.conflicts().stream().map(Conflict::cells).toList());
        assertEquals(ours, merged.content());
        assertEquals(
                dot(theirs, 0, 0, RED),
                merge(ours, theirs, merged.allFrom(Side.THEIRS)).content());
    }

    @Test
    void aFileThatCannotBeReadIsOneConflict() {
        Optional<byte[]> broken = Optional.of(new byte[] {1});
        Merged<Optional<byte[]>> merged = ImageMerge.merge(
                new ThreeWay<>(
                        Optional.of(ImageFiles.encodePng(BASE)),
                        Optional.of(ImageFiles.encodePng(dot(BASE, 0, 0, RED))),
                        broken),
                GRID,
                Map.of(Conflict.WHOLE_FILE, Side.THEIRS));
        assertEquals(broken, merged.content());
        assertTrue(merged.conflicts().get(0).description().contains("cannot be read"));
    }

    @Test
    void anAnimationWhoseLaterFramesBothHavePaintedIsOneConflict() {
        ThreeWay<Optional<byte[]>> files = new ThreeWay<>(
                        BASE, dot(BASE, 0, 0, 0xff010203), dot(BASE, 1, 0, 0xff010203))
                .map(second -> Optional.of(GifWriter.encode(
                        List.of(new GifWriter.TimedFrame(BASE, 100_000), new GifWriter.TimedFrame(second, 100_000)),
                        true)));
        Merged<Optional<byte[]>> merged = ImageMerge.merge(files, GRID, Map.of(Conflict.WHOLE_FILE, Side.THEIRS));
        assertEquals(
                List.of("both sides repainted it, and an animated image is not merged"),
                merged.conflicts().stream().map(Conflict::description).toList());
        assertEquals(files.theirs(), merged.content());
    }

    @Test
    void anExifOrientationIsNeverLost() {
        Pixels red = dot(BASE, 0, 0, RED);
        Pixels blue = dot(BASE, 1, 0, BLUE);
        for (ThreeWay<Optional<byte[]>> files : List.of(
                new ThreeWay<>(turned(BASE, 1), turned(red, 1), turned(BASE, 6)),
                new ThreeWay<>(turned(BASE, 3), turned(BASE, 6), turned(red, 3)),
                new ThreeWay<>(turned(BASE, 1), Optional.<byte[]>empty(), turned(BASE, 6)),
                new ThreeWay<>(turned(BASE, 6), turned(red, 6), turned(blue, 6)))) {
            Merged<Optional<byte[]>> merged = ImageMerge.merge(files, GRID, Map.of(Conflict.WHOLE_FILE, Side.THEIRS));
            assertEquals(1, merged.conflicts().size());
            assertTrue(merged.conflicts().get(0).description().contains("Exif orientation"));
            assertEquals(files.theirs(), merged.content());
        }
    }

    /** Encodes a PNG with an eXIf chunk after its header. */
    private static Optional<byte[]> turned(Pixels image, int orientation) {
        byte[] png = ImageFiles.encodePng(image);
        byte[] chunk = HexFormat.of()
                .parseHex("65584966" + "4d4d002a000000080001" + "011200030000000100%02x0000".formatted(orientation)
                        + "00000000");
        CRC32 crc = new CRC32();
        crc.update(chunk);
        int headerEnd = 33;
        return Optional.of(ByteBuffer.allocate(png.length + chunk.length + 8)
                .put(png, 0, headerEnd)
                .putInt(chunk.length - 4)
                .put(chunk)
                .putInt((int) crc.getValue())
                .put(png, headerEnd, png.length - headerEnd)
                .array());
    }
}
