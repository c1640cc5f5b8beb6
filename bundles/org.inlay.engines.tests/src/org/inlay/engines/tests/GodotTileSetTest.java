package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.core.ShortIds;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Tile;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A cell that a user has painted with the exported TileSet keeps its picture. */
class GodotTileSetTest {
    private static final Ref TOWN = new Ref("sheet", "town");

    @TempDir
    Path folder;

    private TestProject project;
    private int exports;
    private String warnings;

    @BeforeEach
    void create() {
        project = TestProject.blank(folder.resolve("Data"), "none");
        project.write("inlay.yaml", "format: 2\nengine: none\ntileSize: 16\n")
                .withSheet("town", 3, 2)
                .withSheet("cave", 2, 1)
                .withAnimation("a", 1, "town@0")
                .withAnimation("b", 2, "town@1")
                .withAnimation("c", 3, "town@2")
                .withTile("grass", 1, "layers: [a], variants: [[b], [c]]");
    }

    @Test
    void throughAddingAndRenaming() {
        Map<String, Pixels> before = cells();
        assertThat(before).hasSizeGreaterThanOrEqualTo(11);
        project.withSheet("abbey", 2, 2).withTile("dirt", 2, "layers: [b]");
        project.succeed("rename", "sheet/town", "city");
        project.succeed("rename", "tile/grass", "lawn");
        project.succeed("rename", "sheet/city", "capital");
        Project open = project.open();
        open.apply(ResourceEdits.duplicate(open, new Ref("sheet", "capital"), "town"));
        assertThat(cells()).containsAllEntriesOf(before).hasSize(before.size() + 4 + 1 + 6);
    }

    @Test
    void throughDeletingOtherThings() {
        Map<String, Pixels> before = cells();
        Draft draft = project.open().draft();
        draft.delete(new Ref("sheet", "cave"));
        draft.delete(new Ref("sprite", "town@3"));
        Tiles.removeVariant(draft.edit(new Ref("tile", "grass"), Tile.class)
                .getContexts()
                .get(0)
                .getVariants()
                .get(0));
        draft.project().apply(draft.changes("Delete"));
        assertThat(before).containsAllEntriesOf(cells()).hasSize(cells().size() + 4);
    }

    @Test
    void whenSpritesMoveOnTheirSheetOrBeginToPlay() {
        Map<String, Pixels> before = cells();
        project.withAnimation("flow", 4, "town@0, town@4, town@5");
        Draft draft = project.open().draft();
        Sheet sheet = draft.edit(TOWN, Sheet.class);
        sheet.getSprites().forEach(sprite -> sprite.setRow(1 - sprite.getRow()));
        sheet.getSprites().get(0).setPlays((Animation) draft.project().reference(new Ref("animation", "flow")));
        sheet.setImageHash(null);
        draft.write(
                "Spritesheet/town.png",
                StreamingPngWriter.encode(TestProject.image(3, 2).upsideDown()));
        draft.project().apply(draft.changes("Repaint"));
        assertThat(cells()).isEqualTo(before);
    }

    @Test
    void throughTheUnionOfTwoBranches() {
        TestProject base = project;
        Map<String, String> common = base.snapshot();
        project = TestProject.copyOf(base.root(), folder.resolve("branch")).withSheet("abbey", 2, 2);
        TestProject branch = project;
        Map<String, Pixels> theirs = cells();
        project = base.withSheet("zoo", 1, 2);
        project.succeed("rename", "sheet/town", "city");
        Map<String, Pixels> ours = cells();
        branch.snapshot().keySet().stream()
                .filter(path -> !common.containsKey(path))
                .forEach(path -> base.write(path, branch.bytes(path)));
        assertThat(cells()).containsAllEntriesOf(ours).containsAllEntriesOf(theirs);
    }

    @Test
    void aClashOfIdsIsReportedAndTheRecordedOneStays() {
        project.succeed("rename", "sheet/town", "city");
        Map<String, Pixels> before = cells();
        project.withSheet("town", 1, 1);
        assertThat(cells()).isEqualTo(before);
        assertThat(warnings).contains("sheet/town is left out of the TileSet, since sheet/city has the same source id");
    }
    /** Users' scenes hold this number. It is the CRC-32 of the reference, in 15 bits. */
    @Test
    void theIdOfANameNeverChanges() {
        assertThat(ShortIds.of(project.open(), TOWN)).isEqualTo(22390);
    }
    /** Exports a fresh copy, and returns the picture at each source id and coordinates. */
    private Map<String, Pixels> cells() {
        TestProject out = new TestProject(folder.resolve("out" + exports));
        Outcome outcome = EngineSamples.export(
                TestProject.copyOf(project.root(), folder.resolve("clone" + exports++)), "godot", out.root());
        warnings = outcome.out() + outcome.err();
        String tileSet = out.read("tilesets/16x16.tres");
        Map<String, Pixels> cells = new TreeMap<>();
        matches("path=\"(.*)\\.tres\" id=(\".*\")", tileSet).forEach(file -> {
            String id = matches("sources/(\\d+) = ExtResource\\(" + file.group(2), tileSet)
                    .get(0)
                    .group(1);
            String source = out.read("tilesets/" + file.group(1) + ".tres");
            Pixels image = out.pixels("tilesets/" + file.group(1) + ".png");
            int side = Integer.parseInt(
                    matches("region_size = Vector2i\\((\\d+)", source).get(0).group(1));
            matches("(\\d+):(\\d+)/0 = 0", source)
                    .forEach(tile -> cells.put(
                            id + " " + tile.group(),
                            image.crop(
                                    Integer.parseInt(tile.group(1)) * side,
                                    Integer.parseInt(tile.group(2)) * side,
                                    side,
                                    side)));
        });
        return cells;
    }

    private static List<MatchResult> matches(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().toList();
    }
}
