package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.sprites.Playback;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.collision.TestWalk;
import org.inlay.sprites.edits.PhaseNames;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Facing;
import org.inlay.sprites.ui.walk.WalkCanvas;
import org.inlay.sprites.ui.walk.WalkView;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ImportArtTest {
    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;
    private TestProject art;

    @BeforeEach
    void dropAnExport(@TempDir Path root) {
        folder = TestProject.blank(root.resolve("Data")).withSheet("elf", 3, 1);
        art = new TestProject(root.resolve("art"))
                .write("imp.png", StreamingPngWriter.encode(TestProject.image(3, 1)))
                .write(
                        "imp.json",
                        ("{'frames': "
                                        + IntStream.range(0, 3)
                                                .mapToObj(i -> "{'frame': {'x': " + 16 * i
                                                        + ", 'y': 0, 'w': 16, 'h': 16}, 'duration': 100}")
                                                .toList()
                                        + ", 'meta': {'frameTags': [{'name': 'Stroll', 'from': 1, 'to': 2}, {'name': 'Idle', 'from': 0, 'to': 0}]}}")
                                .replace('\'', '"'));
        ide.open(folder);
        drop(art.root().resolve("imp.json"), "Import Art", dialog -> {
            ide.await("the preview", () -> Widgets.textOf(dialog).contains("It has 3 pictures, 2 sequences."));
            Widgets.all(dialog, Combo.class).get(1).setText("Moving");
            Combo facing = Widgets.all(dialog, Combo.class).get(2);
            facing.setText("East");
            facing.notifyListeners(SWT.Modify, new Event());
            Widgets.click(dialog, "Finish");
        });
        ide.awaitBuild();
    }

    @Test
    void aMirrorGetsItsIdsOnSavingAndSurvivesAnotherImport() {
        CanvasDriver editor = ide.activeEditor();
        editor.click(editor.pointOn(SpriteCanvases.lane(editor, Facing.WEST), 0.01, 0.5));
        editor.clickTool("Mirror");
        editor.save();
        ide.await(
                "the mirrored frames",
                () -> folder.read(TestProject.ANIMATIONS).contains("\"West\":{\"SpriteIds\":[7,8]}"));

        art.replace("imp.json", "\"from\": 1", "\"from\":  0");
        ide.shell().notifyListeners(SWT.Activate, new Event());
        ide.await("the notice", () -> Widgets.textOf(ide.shell()).contains("../art/imp.json has changed"));
        ide.whenDialog("Imported", dialog -> Widgets.click(dialog, "Close")); // that nothing walks south
        Widgets.click(ide.shell(), "Import Again");
        ide.await(
                "the new frame",
                () -> folder.read(TestProject.ANIMATIONS).contains("\"West\":{\"SpriteIds\":[9,7,8]}"));
        assertThat(folder.read("Animations/imp.anim")).contains("South: [imp@0, imp@1, imp@2]");
    }

    @Test
    void theSheetsEditorDropsItsNoticeAndShowsTheNewImport() {
        CanvasDriver editor = ide.edit("sheet/imp");
        art.replace("imp.json", "\"from\": 1", "\"from\":  0");
        ide.shell().notifyListeners(SWT.Activate, new Event());
        ide.await("the notice", () -> Widgets.textOf(ide.shell()).contains("has changed since it was imported"));
        ide.whenDialog("Imported", dialog -> Widgets.click(dialog, "Close"));
        Widgets.click(ide.shell(), "Import Again");
        ide.awaitBuild();

        assertThat(Widgets.textOf(editor.container())).contains("3 sprites").doesNotContain("Import Again");
    }

    @Test
    void aPhaseOfAnyNameAndADurationReachTheGame() {
        CanvasDriver editor = ide.activeEditor();
        editor.click(editor.pointOn(SpriteCanvases.frame(editor, Facing.EAST, 0)));
        answer("Duration", "300");
        editor.clickTool("Duration…");
        answer("New Phase", "Attack");
        editor.clickTool("New Phase…");
        editor.save();

        ide.await(
                "the further animation",
                () -> JsonValue.parse(folder.read(TestProject.ANIMATIONS))
                                .get("AnimatedSprites")
                                .items()
                                .size()
                        == 3);
        assertThat(folder.read(TestProject.ANIMATIONS)).contains("\"East\":{\"SpriteIds\":[5,5,5,6]}");
    }

    @Test
    void aRenamedPhaseKeepsItsIdAndOneThatAnEntityNamesKeepsItsName() {
        CanvasDriver editor = ide.activeEditor();
        answer("New Phase", "Atack");
        editor.clickTool("New Phase…");
        editor.save();
        String before = folder.read("Animations/imp.anim");
        answer("Rename Phase", "Attack");
        editor.clickTool("Rename Phase…");
        editor.save();
        assertThat(folder.read("Animations/imp.anim")).contains("Attack").isEqualTo(before.replace("Atack", "Attack"));
        ide.menu("Edit", "Undo Rename Phase");
        editor.save();
        assertThat(folder.read("Animations/imp.anim")).isEqualTo(before);

        folder.write("Entities/imp.entity", "components:\n  appearance: {animation: imp}\n")
                .write("Entities/boss.entity", "template: imp\noverrides:\n  appearance: {phase: atack}\n");
        Project project = Project.open(folder.root());
        Ref imp = new Ref(SpriteTypes.ANIMATION, "imp");
        Animation animation = (Animation) project.get(imp);
        assertThat(PhaseNames.whyNotRename(
                        project, imp, Playback.phase(animation, "Atack").orElseThrow()))
                .hasValueSatisfying(reason -> assertThat(reason).contains("entity/boss"));
        assertThat(PhaseNames.whyNotRename(
                        project, imp, Playback.phase(animation, "Moving").orElseThrow()))
                .isEmpty();
    }

    @Test
    void itIsReskinnedAndWalks() {
        ide.whenDialog("Reskin", dialog -> Widgets.click(dialog, "Reskin"));
        ide.menu("Project", "Reskin…");
        assertThat(folder.read("Animations/elf.anim")).contains("East: [elf@1, elf@2]");

        ide.activeEditor().clickTool("Test Walk");
        WalkCanvas canvas = Widgets.all(ide.shell(), WalkCanvas.class).get(0);
        TestWalk walk = canvas.walk().orElseThrow();
        double start = walk.foot().x();
        Event key = new Event();
        key.keyCode = SWT.ARROW_LEFT;
        canvas.notifyListeners(SWT.KeyDown, key);
        ide.await("a step to the west", () -> walk.foot().x() < start - 4);
        assertThat(walk.facing()).isEqualTo(Facing.WEST);
        ide.page().hideView(ide.page().findView(WalkView.ID));
    }

    @Test
    void aDroppedModelIsBakedAndNoAsset() {
        drop(Samples.own("Data/Models/robot.gltf"), "New Baked Model", dialog -> Widgets.click(dialog, "Finish"));

        assertThat(folder.has("Models/robot.bake")).isTrue();
    }

    private void answer(String title, String text) {
        ide.whenDialog(title, dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText(text);
            Widgets.click(dialog, "OK");
        });
    }

    private void drop(Path file, String title, Consumer<Shell> answer) {
        ide.whenDialog(title, answer);
        Widgets.drop(
                ide.select("sheet/elf"), new Point(5, 5), FileTransfer.getInstance(), new String[] {file.toString()});
        ide.settle();
    }
}
