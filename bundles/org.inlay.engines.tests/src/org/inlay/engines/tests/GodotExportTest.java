package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The export for Godot, as far as its files show without the engine. */
class GodotExportTest {
    private static final String SETTINGS = "sounds/chime.wav.import";
    private static final String REWRITTEN =
            "[remap]\n\nuid=\"uid://abc\"\n\n[params]\n\nforce/mono=true\nedit/loop_mode=1\nedit/loop_begin=0\n";

    @TempDir
    Path folder;

    private TestProject project;
    private TestProject out;

    @BeforeEach
    void exportTheSample() {
        project = EngineSamples.sample(folder.resolve("Data"));
        out = new TestProject(folder.resolve("out"));
        export();
    }

    @Test
    void changingOneAnimationRewritesOnlyItsOwnFiles() {
        Map<String, String> before = out.snapshot();
        project.replace("Animations/villager.anim", "frameTime: ", "frameTime: 1");
        export();
        assertThat(out.snapshot().entrySet().stream()
                        .filter(file -> !file.getValue().equals(before.get(file.getKey())))
                        .map(Map.Entry::getKey)
                        .filter(path -> !path.startsWith(".")))
                .containsExactlyInAnyOrder("animations/villager.tres", "animations/villager.tscn");
    }

    @Test
    void settingsThatGodotHasRewrittenChangeOnlyInTheirLooping() {
        out.write(SETTINGS, REWRITTEN);
        Map<String, String> before = out.snapshot();
        export();
        assertThat(out.snapshot()).isEqualTo(before);
        project.replace("Assets/chime.asset", "sound: {}", "sound: {loop: true}");
        export();
        assertThat(out.read(SETTINGS)).isEqualTo(REWRITTEN.replace("loop_mode=1", "loop_mode=2"));
    }

    @Test
    void aDeletedSoundLeavesTheSettingsThatGodotHasRewritten() {
        project.write("Assets/bell.asset", "type: Effect\nsource: chime.wav\nsound: {}\n");
        export();
        out.write("sounds/bell.wav.import", REWRITTEN);
        project.delete("Assets/bell.asset");
        Outcome outcome = export();
        assertThat(outcome.out() + outcome.err()).doesNotContain("foreign-file");
        assertThat(out.has("sounds/bell.wav")).isFalse();
        assertThat(out.read("sounds/bell.wav.import")).isEqualTo(REWRITTEN);
    }

    @Test
    void aSceneThatWasEditedIsNotOverwritten() {
        out.write("animations/hero.tscn", "mine");
        assertThat(tryExport().err()).contains("animations/hero.tscn", "foreign-file");
        assertThat(out.read("animations/hero.tscn")).isEqualTo("mine");
    }

    @Test
    void anUnreadableAnimationKeepsItsFilesAndConstantsAndBlocksNoOther() {
        String constants = out.read("inlay.gd");
        String villager = out.read("animations/villager.tres");
        project.write("Animations/robot.anim", "phases: [")
                .replace("Animations/villager.anim", "frameTime: ", "frameTime: 1");
        assertThat(tryExport().err()).contains("robot.anim");
        assertThat(out.read("inlay.gd")).isEqualTo(constants).contains("class CLIPS_ROBOT:");
        assertThat(out.has("animations/robot.tres")).isTrue();
        assertThat(out.read("animations/villager.tres")).isNotEqualTo(villager);
    }

    @Test
    void phasesThatDifferOnlyInLetterCaseBlockNoOtherAnimation() {
        String villager = out.read("animations/villager.tres");
        project.write(
                        "Animations/twice.anim",
                        "phases:\n  Run: {frameTime: 1s, South: [hero@2]}\n  run: {frameTime: 1s, South: [hero@3]}\n")
                .replace("Animations/villager.anim", "frameTime: ", "frameTime: 1");
        tryExport();
        assertThat(out.read("animations/villager.tres")).isNotEqualTo(villager);
    }

    @Test
    void anExportAndEveryBuildSayWhatIsLeftOutUntilAnOutputOfJsonHasIt() {
        Outcome exported = export();
        assertThat((exported.out() + exported.err()).lines().filter(line -> line.contains("not-in-format")))
                .singleElement()
                .asString()
                .contains("leaves out each level, each asset that is a text or a file;", "json");
        project.write("inlay.yaml", project.read("inlay.yaml") + "outputs: [{format: godot, to: ../game}]\n");
        assertThat(project.succeed("build").err()).contains("each level");
        assertThat(project.succeed("build").err()).contains("each level");
        project.replace("inlay.yaml", "../game}", "../game}, {format: json, to: ../json}");
        assertThat(project.succeed("build").err()).doesNotContain("not-in-format");
    }

    @Test
    void anAssetThatGodotCannotTakeBlocksNothingElse() {
        String villager = out.read("animations/villager.tres");
        project.write("Assets/strip.png", ImageFiles.encodePng(Pixels.of(16_385, 1, (x, y) -> x == 0 ? -1 : 0)))
                .write("Assets/strip.asset", "type: Decor\nsource: strip.png\nbitmap: {}\n")
                .replace("Animations/villager.anim", "frameTime: ", "frameTime: 1");
        Outcome outcome = tryExport();
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).containsPattern("Assets/strip.asset:.* error: .*more than 16384 pixels");
        assertThat(out.has("bitmaps/strip.png")).isFalse();
        assertThat(out.read("animations/villager.tres")).isNotEqualTo(villager);
    }

    @Test
    void anErrorInTheAssetSettingsBlocksNoAnimation() {
        String villager = out.read("animations/villager.tres");
        project.replace("inlay.yaml", "assets:\n", "assets:\n  pageSize: 0\n")
                .replace("Animations/villager.anim", "frameTime: ", "frameTime: 1");
        tryExport();
        assertThat(out.read("animations/villager.tres")).isNotEqualTo(villager);
    }

    private Outcome export() {
        return EngineSamples.export(project, "godot", out.root());
    }

    private Outcome tryExport() {
        return Outcome.of(project.root(), "export", "godot", ".", out.root().toString());
    }
}
