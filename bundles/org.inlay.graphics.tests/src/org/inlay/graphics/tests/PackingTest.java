package org.inlay.graphics.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.graphics.Atlas;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackingTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void imagesKeepTheirDistanceAndTheirEdgesAreExtruded(int seed) throws IOException {
        Random random = new Random(seed);
        Atlas.Options options =
                new Atlas.Options(random.nextInt(64, 200), random.nextInt(4), random.nextInt(3), seed % 2 == 0, true);
        List<Pixels> images = Stream.generate(() -> Pixels.of(
                        random.nextInt(1, 40), random.nextInt(1, 40), (x, y) -> random.nextInt() | 0xFF000000))
                .limit(seed * 60L)
                .toList();
        Atlas atlas = Atlas.pack(images, options);
        int reach = options.extrude();
        for (Atlas.Page page : atlas.pages()) {
            assertThat(List.of(page.width(), page.height()))
                    .allMatch(side ->
                            side <= options.maxSize() && (!options.powerOfTwo() || Integer.bitCount(side) == 1));
            Pixels drawn = ImageFiles.decode(page.png());
            for (Atlas.PlacedImage one : page.images()) {
                Pixels art = one.pixels();
                assertThat(drawn.crop(
                                one.x() - reach, one.y() - reach, art.width() + 2 * reach, art.height() + 2 * reach))
                        .isEqualTo(Pixels.of(
                                art.width() + 2 * reach,
                                art.height() + 2 * reach,
                                (x, y) -> art.argb(clamp(x - reach, art.width()), clamp(y - reach, art.height()))));
                assertThat(page.images())
                        .allMatch(other -> other == one
                                || Math.max(gap(one, other), gap(other, one)) >= options.padding() + 2 * reach);
            }
        }
        assertThat(atlas.pages().stream().mapToInt(page -> page.images().size()).sum())
                .isEqualTo(images.size());
        assertThat(Atlas.pack(images, options)).isEqualTo(atlas);
    }

    @Test
    void manyImagesLeaveLittleRoom() {
        Random random = new Random(9);
        List<Pixels> images = Stream.generate(() -> Pixels.of(
                        random.nextInt(4, 32), random.nextInt(4, 32), (x, y) -> random.nextInt() | 0xFF000000))
                .limit(1500)
                .toList();
        int pages = Atlas.pack(images, new Atlas.Options(512, 0, 0, false, true)).pages().stream()
                .mapToInt(page -> page.width() * page.height())
                .sum();
        assertThat(images.stream().mapToDouble(Pixels::area).sum() / pages).isBetween(0.95, 1.0);
    }

    @Test
    void equalSquaresFillAPageExactly() {
        List<Pixels> tiles = IntStream.range(0, 16)
                .mapToObj(tile -> Pixels.of(16, 16, (x, y) -> 0xFF000000 | tile))
                .toList();
        assertThat(Atlas.pack(tiles, new Atlas.Options(1024, 0, 0, true, true)).pages())
                .extracting(Atlas.Page::width, Atlas.Page::height)
                .containsExactly(tuple(64, 64));
    }

    @Test
    void theSameArtInAnotherBorderIsStoredOnce() {
        Atlas atlas = Atlas.pack(
                List.of(
                        Pixels.of(8, 8, (x, y) -> x == 1 && y > 5 ? -1 : 0),
                        Pixels.of(3, 2, (x, y) -> x == 2 ? -1 : 0x00FF00FF)),
                new Atlas.Options(64, 2, 0, false, true));
        assertThat(atlas.regions())
                .containsExactly(
                        new Atlas.Region(0, 0, 0, 1, 2, 1, 6, 8, 8), new Atlas.Region(0, 0, 0, 1, 2, 2, 0, 3, 2));
    }

    private static int gap(Atlas.PlacedImage first, Atlas.PlacedImage second) {
        return Math.max(
                second.x() - first.x() - first.pixels().width(),
                second.y() - first.y() - first.pixels().height());
    }

    private static int clamp(int at, int size) {
        return Math.max(0, Math.min(size - 1, at));
    }
}
