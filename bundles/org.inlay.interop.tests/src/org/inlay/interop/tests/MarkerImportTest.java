package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.inlay.graphics.GifWriter;
import org.inlay.sprites.FrameMarkers;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.values.Pivot;
import org.inlay.sprites.values.PixelArea;
import org.inlay.testkit.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarkerImportTest {
    private static final String FILE = "Animations/door.anim";
    private InteropFixture fixture;

    @BeforeEach
    void start(@TempDir Path root) {
        fixture = InteropFixture.in(root);
    }

    @Test
    void slicesAndUserDataBecomeMarkers() {
        save(0, 1, "creak");
        fixture.importAndBuild("aseprite", "door.aseprite");
        Map<String, PixelArea> boxes = Map.of("foot", new PixelArea(0, 0, 1, 1));
        Map<String, Pivot> points = Map.of("foot", new Pivot(1, 0));
        assertThat(markers())
                .containsExactly(
                        new FrameMarkers(List.of("opens"), boxes, points),
                        new FrameMarkers(List.of("creak"), boxes, points));
        assertThat(fixture.data().read(FILE)).contains("mode: once");
    }

    @Test
    void aLaterImportKeepsTheArtistsMarkers() {
        save(0, 1, "creak");
        fixture.importAndBuild("aseprite", "door.aseprite");
        fixture.data().replace(FILE, "[opens]", "[mine]");
        save(1, 0, "slam");
        fixture.importAndBuild("aseprite", "door.aseprite");
        assertThat(markers()).map(FrameMarkers::events).containsExactly(List.of("mine"), List.of("slam"));
        assertThat(markers().get(0).boxes()).containsEntry("foot", new PixelArea(1, 0, 1, 1));
        assertThat(fixture.data().read(FILE)).doesNotContain("mode: once");
    }

    @Test
    void aBoxThatBothSidesMovedIsAConflict() {
        save(0, 0, "creak");
        fixture.importAndBuild("aseprite", "door.aseprite");
        fixture.data().replace(FILE, "0,0 1x1", "0,0 2x1");
        save(1, 0, "creak");
        Outcome outcome = fixture.tryImport("aseprite", "door.aseprite");
        assertThat(outcome.status()).isOne();
        assertThat(outcome.err()).contains("both you and the source have changed the box foot");
    }

    @Test
    void aJsonExportGivesEventsToo() {
        fixture.art().write("door.png", InteropFixture.strip(4, 1, 2));
        fixture.write(
                        "door.json",
                        "{'frames': [{'filename': 'door 0.aseprite', 'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 4}}, {'filename': 'door 1.aseprite', 'frame': {'x': 4, 'y': 0, 'w': 4, 'h': 4}}],"
                                + "'meta': {'frameTags': [{'name': 'open', 'from': 0, 'to': 1, 'repeat': '1', 'data': 'opens'}], 'layers': [{'name': 'ink', 'cels': [{'frame': 1, 'data': 'creak'}]}]}}")
                .importAndBuild("aseprite", "door.json");
        assertThat(markers()).map(FrameMarkers::events).containsExactly(List.of("opens"), List.of("creak"));
    }

    @Test
    void aGifThatStopsPlaysOnce() {
        fixture.art()
                .write(
                        "door.gif",
                        GifWriter.encode(
                                IntStream.of(1, 2)
                                        .mapToObj(number ->
                                                new GifWriter.TimedFrame(InteropFixture.picture(number, 4, 4), 100_000))
                                        .toList(),
                                false));
        fixture.importAndBuild("images", "door.gif");
        assertThat(fixture.data().read(FILE)).contains("mode: once");
    }

    private List<FrameMarkers> markers() {
        return fixture.frames("door", "Default", Facing.SOUTH).stream()
                .map(FrameMarkers::of)
                .toList();
    }

    private void save(int sliceX, int repeat, String event) {
        fixture.art()
                .write(
                        "door.aseprite",
                        new AsepriteFileBuilder(16)
                                .frame()
                                .layer(1, 0, 0, 0, 255, "ink")
                                .userData("a note")
                                .tag("open", 0, 1, 0, repeat)
                                .userData("opens")
                                .slice(sliceX, 1)
                                .userData("another note")
                                .cel(0, 0, 0, 1, 255)
                                .frame()
                                .cel(0, 0, 0, 2, 255)
                                .userData(event)
                                .toBytes());
    }
}
