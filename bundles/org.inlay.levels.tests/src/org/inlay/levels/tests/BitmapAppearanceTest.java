package org.inlay.levels.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.resolved.MapPainter;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.PixelArea;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BitmapAppearanceTest {
    @TempDir
    private Path root;

    private LevelsFixture game;
    private TestProject folder;

    @BeforeEach
    void start() {
        game = LevelsFixture.in(root)
                .entity("tree", "template: villager\noverrides:\n  appearance: {bitmap: oak}\n")
                .entity("ent", "template: tree\noverrides:\n  appearance: {animation: lily}\n");
        folder = game.folder();
    }

    @Test
    void theNearestOfAnimationAndBitmapCounts() {
        assertThat(game.fieldsOf("tree"))
                .containsEntry("appearance.animation", "null")
                .containsEntry("appearance.bitmap", "asset/oak");
        assertThat(game.fieldsOf("ent"))
                .containsEntry("appearance.animation", "animation/lily")
                .containsEntry("appearance.bitmap", "null");
        folder.succeed("render", "entity/tree", "--out", "../tree.png");
        assertThat(new TestProject(root).pixels("tree.png")).isEqualTo(folder.pixels("Assets/oak.png"));
    }

    @Test
    void anExportedOverrideClearsWhatItReplaces() {
        assertThat(Outcome.of(root, "export", "levels", "Data", "out").status()).isZero();
        TestProject out = new TestProject(root.resolve("out"));
        assertThat(out.read("entities/tree.json")).contains("\"animation\": \"\"", "\"bitmap\": \"asset/oak\"");
        assertThat(out.pixels("assets/oak.png")).isEqualTo(folder.pixels("Assets/oak.png"));
    }

    @Test
    void aMapAndItsExportsShowItAtItsPivot() {
        folder.write(
                "Maps/test.map",
                "size: 8x8\nlayers:\n  - objects:\n      name: a\n      objects:\n"
                        + "        - {number: 1, at: '128,128', entity: {template: tree, components: {weapon.top: {beamLength: 9}}}}\n");
        Pixels oak = folder.pixels("Assets/oak.png");
        Project project = folder.open();
        PixelArea area = new PixelArea(128 - oak.width() / 2, 128 - oak.height() * 15 / 16, oak.width(), oak.height());
        assertThat(new MapPainter(new ResolvedMap(project, (BlockMap) project.get(new Ref("map", "test"))), 0)
                        .draw(area))
                .isEqualTo(oak);

        TestProject work = new TestProject(root);
        for (String format : List.of("tiled", "godot", "phaser")) {
            Outcome outcome = Outcome.of(root, "export", format, "Data", format);
            assertThat(outcome.status()).as(outcome.err()).isZero();
        }
        assertThat(work.read("tiled/test.tmx")).contains("objects/oak.tsx", "weapon.top.beamLength");
        assertThat(work.read("godot/entities/tree.tscn"))
                .contains("../bitmaps/oak.tscn")
                .doesNotContain("animations/");
        assertThat(work.read("godot/maps/test.tscn")).contains("entities/tree.tscn", "weapon.top");
    }
}
