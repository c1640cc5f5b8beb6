package org.inlay.graphics.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurfaceTest {
    @ParameterizedTest
    @CsvSource({
        "FF0000FF, 80FF0000, FF80007F",
        "00000000, 80FF0000, 80FF0000",
        "800000FF, 80FF0000, C0AA0055",
        "FF0000FF, 00FF0000, FF0000FF"
    })
    void anUpperPixelIsBlendedOverALowerOne(String lower, String upper, String result) {
        Pixels blended = Surface.stack(Stream.of(lower, upper)
                .map(argb -> Pixels.of(1, 1, (x, y) -> Integer.parseUnsignedInt(argb, 16)))
                .toList());
        assertThat(String.format("%08X", blended.argb(0, 0))).isEqualTo(result);
    }

    @Test
    void layersOfDifferentSizesMeetAtTheBottomLeft() {
        Pixels stacked =
                Surface.stack(List.of(Pixels.of(1, 2, (x, y) -> 0xFF000001), Pixels.of(2, 1, (x, y) -> 0xFF000002)));
        assertThat(stacked).isEqualTo(Pixels.of(2, 2, (x, y) -> y == 1 ? 0xFF000002 : x == 0 ? 0xFF000001 : 0));
    }

    @Test
    void whatFallsOutsideIsCutOff() {
        Pixels image = TestProject.image(2, 2);
        assertThat(new Surface(8, 8).draw(image, -12, -12).pixels()).isEqualTo(image.crop(12, 12, 8, 8));
    }
}
