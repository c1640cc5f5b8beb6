package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.inlay.versions.tests.Diffs.commit;
import static org.inlay.versions.tests.Diffs.committed;
import static org.inlay.versions.tests.Diffs.diff;
import static org.inlay.versions.tests.Diffs.repaint;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.StateMachineType;
import org.inlay.testkit.TestProject;
import org.inlay.versions.diff.FileComparison;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code inlay diff} says of each kind of change. */
class DiffWordsTest {
    private static final String IMAGE = "Spritesheet/bat.png";
    private static final String FLY = "Animations/fly.anim";
    private static final String CAVE = "Maps/cave.map";

    private TestProject project;

    @BeforeEach
    void createProject(@TempDir Path root) {
        project = Diffs.withBat(root)
                .withAnimation("fly", 11, "bat@0, bat@1")
                .withAnimation("rest", 12, "bat@2")
                .withTile("wall", 11, "N: wall, layers: [fly]", "layers: [rest]")
                .write(CAVE, """
                        size: 3x2
                        legend:
                          - {symbol: b, sheet: bat}
                          - {symbol: f, animation: fly}
                        layers:
                          - tiles: {name: Ground, rows: [b3*3, b3*3]}
                          - objects:
                              name: Things
                              objects:
                                - {number: 1, name: door, at: "0,0", size: 8x8}
                          - objects: {name: Upper}
                        """)
                .write("Maps/tall.map", tileMap("[w, w]"))
                .write("Maps/low.map", tileMap("[_, w]"));
    }

    private static String tileMap(String rows) {
        return "size: 1x3\nlegend: [{symbol: w, tile: wall}]\nlayers:\n  - tiles: {name: Ground, rows: " + rows + "}\n";
    }

    @Test
    void aLicenceIsSpeltAsInTheForms() {
        committed(project).replace("Spritesheet/bat.yaml", "CC0-1.0", "MIT");
        assertThat(diff(project)).containsExactly("sheet/bat: licence changed from \"CC0-1.0\" to \"MIT\"");
    }

    @Test
    void framesAreCountedFromOne() {
        committed(project.withAnimation("hop", 13, "bat@0, bat@1, bat@2"))
                .replace("Animations/hop.anim", "bat@1,", "bat@1, bat@3,");
        assertThat(diff(project)).containsExactly("animation/hop: Default South has a new frame 3");
        commit(project, "More").replace("Animations/hop.anim", "bat@0, bat@1, bat@3, bat@2", "bat@1, bat@3, bat@0");
        assertThat(diff(project))
                .containsExactly(
                        "animation/hop: Default South lost frame 4, Default South has its frames in another order");
    }

    @Test
    void mapsTellCellsAndObjects() {
        committed(project).replace(CAVE, "[b3*3, b3*3]", "[b3 f f, b3 3.h 3]").replace(CAVE, "0,0", "4,0");
        assertThat(diff(project)).containsExactly("map/cave: 3 cells on Ground, door moved");
    }

    @Test
    void objectsAndLayersAreFollowed() {
        String door = "objects:\n        - {number: 1, name: door, at: \"0,0\", size: 8x8}";
        committed(project)
                .replace(CAVE, door, "")
                .replace(CAVE, "{name: Upper}", "\n      name: Upper\n      " + door)
                .replace(CAVE, "name: Ground", "name: Floor, key: ground");
        assertThat(diff(project)).containsExactly("map/cave: layer Ground renamed to Floor, door moved to Upper");
    }

    @Test
    void layoutCommentsSpellingAndEncodingAreNoChanges() {
        committed(project)
                .write(
                        FLY,
                        "\uFEFF# Fast.\r\n"
                                + project.read(FLY)
                                        .replace("bat@0,", "{sprite: BAT@0},")
                                        .replace("\n", "\r\n"))
                .replace(CAVE, "symbol: b,", "symbol: q,")
                .replace(CAVE, "[b3*3, b3*3]", "[q3 3 3, q3*2 q3]")
                .replace(CAVE, "size: 3x2", "size: 3x2\nnextNumber: 9")
                .write("inlay.yaml", "# Ours.\n" + project.read("inlay.yaml").replaceFirst("format: \\d", "format: 1"))
                .write(IMAGE, Arrays.copyOf(project.bytes(IMAGE), project.bytes(IMAGE).length + 1));
        assertThat(diff(project)).isEmpty();
    }

    @Test
    void aMigratedMapIsNoChange() {
        project.write("Materials/rock.material", "id: 5\nsubtypes: [{modifier: 0, front: wall, top: wall}]\n")
                .write("Maps/old.map", "size: 2x1\nlegend: [{symbol: r, material: rock}]\nlevels:\n  - blocks: [rr]\n");
        committed(project);
        Project opened = project.open();
        Draft draft = opened.draft();
        EObject map = draft.editFile("Maps/old.map");
        map.eSet(map.eClass().getEStructuralFeature("label"), "Old");
        opened.apply(draft.changes("Label"));
        assertThat(project.read("Maps/old.map")).contains("layers:").doesNotContain("levels:");
        assertThat(diff(project)).containsExactly("map/old: label set to \"Old\"");
    }

    @Test
    void aRepaintedSpriteListsOnlyWhatShowsIt() {
        repaint(committed(project), IMAGE, 1);
        assertThat(diff(project))
                .containsExactly(
                        "sheet/bat: sprite 1 repainted",
                        "animation/fly: looks different because of sprite/bat@1",
                        "map/tall: looks different because of tile/wall",
                        "tile/wall: looks different because of animation/fly");
        JsonValue json = project.succeed("diff", "--format", "json").json();
        assertThat(json.get(0).get("change").text()).isEqualTo("changed");
        assertThat(json.get(0).get("via").value()).isNull();
        assertThat(json.get(2).get("ref").text()).isEqualTo("map/tall");
        assertThat(json.get(2).get("change").text()).isEqualTo("indirect");
        assertThat(json.get(2).get("via").text()).isEqualTo("sheet/bat");
        assertThat(json.get(2).get("details").items()).hasSize(1);

        repaint(commit(project, "Wing"), IMAGE, 3);
        assertThat(diff(project))
                .containsExactly("sheet/bat: sprite 3 repainted", "map/cave: looks different because of sprite/bat@3");
    }

    @Test
    void aPngThatBecomesAnimatedHasChangedAlthoughItsFirstPictureHasNot() {
        Project before = project.open();
        byte[] still = before.folder().read(IMAGE).orElseThrow();
        int afterHeader = 33;
        byte[] animated = ByteBuffer.allocate(still.length + 20)
                .put(still, 0, afterHeader)
                .put(HexFormat.of().parseHex("000000086163544c0000000100000000b42de9a0")) // the chunk acTL
                .put(still, afterHeader, still.length - afterHeader)
                .array();
        Project after =
                before.after(new ChangeSet("Animate", List.of(FileChange.write(before.folder(), IMAGE, animated))));
        assertThat(FileComparison.describe(before, IMAGE, after, IMAGE)).contains("changed");
    }

    @Test
    void aChangedContextListsTheMapsThatDrawIt() {
        committed(project).replace("Tiles/wall.tile", "layers: [fly]", "layers: [rest]");
        assertThat(diff(project))
                .containsExactly(
                        "tile/wall: context 1 layer 1 animation changed from animation/fly to animation/rest",
                        "map/tall: looks different because of tile/wall");
    }

    @Test
    void whatCannotBeSeenListsNoUsers() {
        committed(project)
                .replace(FLY, "bat@1", "{sprite: bat@1, events: [flap]}")
                .write("Tiles/wall.tile", project.read("Tiles/wall.tile") + "\nsolid: true\n");
        assertThat(diff(project))
                .containsExactly(
                        "animation/fly: Default South frame 2 events set to \"flap\"",
                        "tile/wall: solid changed from false to true");
    }

    @Test
    void theUsersOfWhatWasRemovedLookDifferent() {
        committed(project).delete(FLY);
        assertThat(diff(project))
                .startsWith("animation/fly: removed")
                .contains("tile/wall: looks different because of animation/fly");
    }

    @Test
    void aRenameIsOneChangeEvenInAnotherClone() {
        committed(project.write("inlay.yaml", project.read("inlay.yaml") + "pinned: [animation/fly]\n"));
        project.succeed("rename", "sheet/bat", "moth");
        project.succeed("rename", "animation/fly", "flutter");
        project.succeed("rename", "map/cave", "grotto");
        project.succeed("move", "tile/wall", "Tiles/stone");
        project.delete(".inlay/moves").replace("Maps/grotto.map", "0,0", "1,1");
        assertThat(diff(project))
                .containsExactly(
                        "animation/flutter: renamed from fly",
                        "map/grotto: renamed from cave, door moved",
                        "sheet/moth: renamed from bat",
                        "tile/wall: moved to Tiles/stone");
        assertThat(project.succeed("diff", "--format", "json")
                        .json()
                        .get(0)
                        .get("from")
                        .text())
                .isEqualTo("animation/fly");
    }

    @Test
    void aDocumentThatCannotBeReadIsReportedOnEitherSide() {
        String text = committed(project).read(FLY);
        project.write(FLY, "phases: [\n");
        assertThat(diff(project)).singleElement().asString().startsWith("animation/fly: cannot be read: " + FLY + ":");
        commit(project, "Break").write(FLY, text);
        assertThat(diff(project)).singleElement().asString().startsWith("animation/fly: could not be read before: ");
    }

    @Test
    void whatNoInstalledTypeReadsIsStillReported() {
        project.write("Quests/a.quest", "reward: 1\n")
                .write("Entities/orc.entity", "components:\n  magic: {mana: 1}\n")
                .write(FLY, project.read(FLY) + "\nlater: 1\n");
        committed(project)
                .replace("Quests/a.quest", "1", "2")
                .replace("Entities/orc.entity", "1", "2")
                .replace(FLY, "later: 1", "later: 2")
                .write("notes.txt", "Not art.\n");
        assertThat(diff(project))
                .containsExactly(
                        "Quests/a.quest: changed",
                        "animation/fly: changed under a key that is no field",
                        "entity/orc: magic changed, in the kind magic that is not installed");
    }

    @Test
    void heirsShowWhatTheyInherit() {
        project.write("Entities/base.entity", "components:\n  health: {max: 3}\n  appearance: {animation: fly}\n")
                .write("Entities/plain.entity", "template: base\n")
                .write(
                        "Entities/boss.entity",
                        "template: plain\noverrides:\n  health: {max: 9}\n  appearance: {animation: rest}\n");
        committed(project).replace("Entities/base.entity", "3", "5");
        assertThat(diff(project))
                .containsExactly(
                        "entity/base: health max changed from 3 to 5",
                        "entity/plain: inherited health max changed from 3 to 5");
        repaint(commit(project, "Health"), IMAGE, 0);
        assertThat(diff(project))
                .filteredOn(line -> line.startsWith("entity/"))
                .containsExactly(
                        "entity/base: looks different because of animation/fly",
                        "entity/plain: looks different because of entity/base");
    }

    @Test
    void namedComponentsAreToldApart() {
        project.write(
                        "Entities/base.entity",
                        "components:\n  weapon.left: {beamLength: 3}\n  weapon.right: {beamLength: 4}\n")
                .write("Entities/plain.entity", "template: base\n");
        committed(project).write("Entities/base.entity", "components:\n  weapon.right: {beamLength: 5}\n");
        assertThat(diff(project))
                .containsExactly(
                        "entity/base: lost component weapon left, weapon right beam length changed from 4 to 5",
                        "entity/plain: inherited weapon right beam length changed from 4 to 5, no longer inherits weapon left");
    }

    @Test
    void aProjectsOwnTypeNeedsNoCode() {
        committed(StateMachineType.addTo(project))
                .write(
                        StateMachineType.DOOR,
                        StateMachineType.DOOR_TEXT.replace("open", "ajar").replace("time: 3", "time: 4"))
                .replace(StateMachineType.DOOR, "[shut, broken]", "[shut, broken]\n    next: shut")
                .replace(StateMachineType.DOOR, "  - {name: bang}\n", "");
        assertThat(diff(project))
                .containsExactly(
                        "machine/door: lost remark bang, ajar renamed from open, ajar time changed from 3 to 4,"
                                + " ajar next set to shut");
    }

    @Test
    void aRenamedFieldChangesOnlyItsType() {
        committed(StateMachineType.addTo(project)).succeed("change-type", "State.time", "--rename", "seconds");
        assertThat(diff(project)).containsExactly("Types/machine.ecore: State.seconds renamed from time");
        commit(project, "Seconds").succeed("change-type", "Machine", "--rename", "Automaton");
        project.succeed("change-type", "Transition", "--rename", "Step");
        assertThat(diff(project.delete(".inlay/moves")))
                .hasSize(3)
                .startsWith(
                        "Types/machine.ecore: Automaton renamed from Machine, Step renamed from Transition",
                        "automaton/door: renamed from machine/door");
    }

    @Test
    void settingsAndDefaultsChangeWhatReliesOnThem() {
        committed(StateMachineType.addTo(project))
                .replace(StateMachineType.MODEL, "name=\"time\"", "name=\"time\" defaultValueLiteral=\"2\"")
                .write("inlay.yaml", project.read("inlay.yaml").replaceFirst("tileSize: \\d+", "tileSize: 24"));
        assertThat(diff(project))
                .contains(
                        "Types/machine.ecore: State.time default changed from nothing to 2",
                        "inlay.yaml: tileSize changed from 32 to 24",
                        "machine/door: shut time changed from 0 to 2, broken time changed from 0 to 2",
                        "map/cave: cell size changed from 32x32 to 24x24");
    }
}
