package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.versions.pictures.ChangePictures;
import org.inlay.versions.pictures.ImageArea;
import org.inlay.versions.pictures.Picture;
import org.inlay.versions.pictures.PicturePair;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pictures of a resource before and after a change. */
class ChangePicturesTest {
    private static final String HERO = "Animations/hero.anim";
    private static final String VILLAGE = "Maps/village.map";

    private TestProject before;
    private TestProject after;

    @BeforeEach
    void copyTheSample(@TempDir Path folder) {
        before = TestProject.copyOf(Samples.own("Data"), folder.resolve("before"));
        after = TestProject.copyOf(Samples.own("Data"), folder.resolve("after"));
    }

    @Test
    void noDocumentOfTheSampleDiffersFromItsCopy() {
        Project one = before.open();
        Project other = after.open();
        List<ChangePictures> all = one.snapshot().files().stream()
                .flatMap(path -> one.index().inFile(path).stream())
                .map(entry -> ChangePictures.of(one, entry.ref(), other, entry.ref()))
                .toList();
        assertThat(all)
                .noneMatch(ChangePictures::isChanged)
                .allMatch(pictures -> pictures.notes().isEmpty());
        assertThat(all).filteredOn(pictures -> pictures.pairs().size() == 1).hasSizeGreaterThan(60);
    }

    @Test
    void anAnimationGivesEachChangedRowWithItsNewFrames() {
        after.replace(HERO, "hero@3, hero@4", "hero@3, {sprite: hero@24, duration: 50ms}, hero@4")
                .replace(HERO, "0,9 11x16", "-4,9 11x16");
        List<PicturePair> pairs = pictures("animation/hero").pairs();
        assertThat(pairs).extracting(PicturePair::title).containsExactly("Moving South", "Attack West");
        assertThat(pairs.get(0).latest().frames())
                .extracting(Picture.TimedFrame::isChanged)
                .containsExactly(false, false, true, false, false);
        assertThat(pairs.get(0).latest().micros()).isEqualTo(4 * 140_000 + 50_000);
        assertThat(pairs.get(1).width()).isEqualTo(pairs.get(0).width() + 4);
        assertThat(pairs.get(1).before().orElseThrow().at(0))
                .isEqualTo(pairs.get(1).latest().at(0));
    }

    @Test
    void aMapMarksThePaintedCellsButNotTheTerrainThatFollowsThem() {
        after.replace(VILLAGE, "grass*11 sand*2 grass*11", "grass*2 water*2 grass*7 sand*2 grass*11");
        assertThat(only("map/village").latest().marks())
                .containsExactly(new ImageArea(64, 480, 32, 32), new ImageArea(96, 480, 32, 32));
    }

    @Test
    void aSwatchThatMeansSomethingElseMarksItsCells() {
        after.replace(VILLAGE, "symbol: water, material: water", "symbol: water, material: sand");
        assertThat(only("map/village").latest().marks()).contains(new ImageArea(19 * 32, 12 * 32, 32, 32));
    }

    @Test
    void anObjectIsMarkedWhereItWasAndWhereItIs() {
        after.replace(VILLAGE, "at: 352,176", "at: 300,100");
        PicturePair pair = only("map/village");
        assertThat(pair.before().orElseThrow().marks()).containsExactly(new ImageArea(352, 176, 32, 24));
        assertThat(pair.latest().marks()).containsExactly(new ImageArea(300, 100, 32, 24));
    }

    @Test
    void aRepaintedSpriteIsMarkedOnItsSheetAndInTheMapsThatShowIt() {
        Pixels image = after.pixels("Spritesheet/village.png");
        after.write(
                "Spritesheet/village.png",
                ImageFiles.encodePng(new Surface(image.width(), image.height())
                        .put(image, 0, 0)
                        .put(Pixels.of(1, 1, (x, y) -> 0xFFFF0000), 9 * 32 + 5, 3 * 32 + 5)
                        .pixels()));
        assertThat(only("sheet/village").latest().marks()).containsExactly(new ImageArea(9 * 32, 3 * 32, 32, 32));
        assertThat(only("map/village").latest().marks()).containsExactly(new ImageArea(13 * 32, 6 * 32, 32, 32));

        after.replace(VILLAGE, "village45", "village45 10");
        assertThat(only("map/village").latest().marks())
                .containsExactlyInAnyOrder(
                        new ImageArea(13 * 32, 6 * 32, 32, 32), new ImageArea(14 * 32, 6 * 32, 32, 32));
    }

    @Test
    void aTileGivesOnlyTheContextsThatLookDifferentAndTheyPlay() {
        after.write(
                "Animations/water/shore_n.anim",
                after.read("Animations/water/shore_s.anim").replaceFirst("id: \\d+", "id: 900"));
        List<PicturePair> pairs = pictures("tile/water").pairs();
        assertThat(pairs)
                .isNotEmpty()
                .allMatch(pair -> pair.isChanged() && pair.latest().isAnimated());
        assertThat(pairs).extracting(PicturePair::title).doesNotContain("Default");
    }

    @Test
    void aTypeWithOnlyARendererPlaysOnePass() {
        after.replace("Entities/wasp.entity", "animation: wasp", "animation: hero");
        Picture picture = only("entity/wasp").latest();
        assertThat(picture.frames()).extracting(Picture.TimedFrame::micros).containsExactly(600_000L, 600_000L);
    }

    @Test
    void aLargeMapGivesCloseUpsAndAnOverviewIfThereAreTooMany() {
        before.write("Maps/large.map", largeMap(row -> false));
        after.write("Maps/large.map", largeMap(row -> row == 500));
        PicturePair closeUp = only("map/large");
        assertThat(closeUp.title()).isEqualTo("From column 700, row 500");
        assertThat(closeUp.width()).isEqualTo(224);
        assertThat(closeUp.latest().marks()).containsExactly(new ImageArea(96, 96, 32, 32));

        after.write("Maps/large.map", largeMap(row -> row % 50 == 0));
        ChangePictures many = pictures("map/large");
        assertThat(many.pairs()).extracting(PicturePair::reduction).containsExactly(32, 1, 1, 1, 1, 1, 1);
        assertThat(many.pairs().get(0).latest().marks()).hasSize(20);
        assertThat(many.notes()).singleElement().asString().contains("first 6 places");
    }

    @Test
    void aSideThatIsAbsentOrUnreadableHasNoPicture() {
        after.write(VILLAGE, "size: [").delete(HERO).write("Spritesheet/hero.png", "no image");

        assertThat(pictures("animation/hero").pairs())
                .hasSize(12)
                .allMatch(pair -> pair.after().isEmpty());
        assertThat(only("map/village").after()).isEmpty();
        assertThat(pictures("map/village").notes())
                .containsExactly("The later version has errors, so it cannot be drawn.");
        assertThat(pictures("sheet/hero").notes())
                .singleElement()
                .asString()
                .startsWith("The later image is not shown");
    }

    private static String largeMap(IntPredicate isPainted) {
        return IntStream.range(0, 1000)
                .mapToObj(row -> isPainted.test(row) ? "v22*700 23 22*299" : "v22*1000")
                .collect(Collectors.joining(
                        ", ",
                        "size: 1000x1000\nlegend: [{symbol: v, sheet: village}]\nlayers: [{tiles: {name: A, rows: [",
                        "]}}]\n"));
    }

    private PicturePair only(String ref) {
        List<PicturePair> pairs = pictures(ref).pairs();
        assertThat(pairs).hasSize(1);
        return pairs.get(0);
    }

    private ChangePictures pictures(String spelling) {
        Ref ref = Ref.parse(spelling).orElseThrow();
        return ChangePictures.of(before.open(), ref, after.open(), ref);
    }
}
