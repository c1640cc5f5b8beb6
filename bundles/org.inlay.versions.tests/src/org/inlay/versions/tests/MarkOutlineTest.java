package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.inlay.versions.pictures.ImageArea;
import org.inlay.versions.pictures.MarkOutline;
import org.junit.jupiter.api.Test;

class MarkOutlineTest {
    @Test
    void cellsThatTouchShareOneOutline() {
        assertThat(MarkOutline.edgesOf(List.of(new ImageArea(0, 0, 8, 8), new ImageArea(8, 0, 8, 8))))
                .hasSize(6)
                .doesNotContain(new ImageArea(8, 0, 0, 8));
    }
}
