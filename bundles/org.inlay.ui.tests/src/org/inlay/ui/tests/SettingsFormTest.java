package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.texteditor.ITextEditor;
import org.inlay.core.Project;
import org.inlay.core.Settings;
import org.inlay.core.engine.Engine;
import org.inlay.core.engine.EngineBuild;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.testkit.TestProject;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The form for {@code inlay.yaml}. */
class SettingsFormTest {
    private static final String TITLE = "Project Settings";

    @RegisterExtension
    final Ide ide = new Ide();

    @TempDir
    Path scratch;

    private TestProject folder;

    @Test
    void badValuesAreExplainedAndCommentsAndUnknownKeysSurvive() {
        folder = new TestProject(scratch.resolve("Data")).write(Settings.FILE, """
                # Ours
                format: 2
                engine: none
                tileSize: 32 # pixels
                studio: north
                outputs:
                  - {format: gif, to: ../old}
                  # For the designers
                  - format: tiled
                    to: ../maps # shared
                    owner: design
                """);
        ide.open(folder);
        ide.whenDialog(TITLE, dialog -> {
            refuses(dialog, "Tile size", "0", "from 1 to 4096", "16x16");
            refuses(dialog, "Pinned", "hero", "expected type#id or type/name", "");
            Widgets.click(dialog, "Remove");
            refuses(dialog, "As", "pdf", "tmj", "tmj");
            refuses(dialog, "Folder", "../../out", "outside the project's parent folder", "../tiled");
            Widgets.click(dialog, "Add");
            assertThat(Widgets.button(dialog, "OK").isEnabled()).isFalse();
            Widgets.pick(dialog, "Format", "Tiled");
            refuses(dialog, "Folder", "../tiled", "earlier output writes tiled", "../game");
            Widgets.pick(dialog, "Format", "JSON");
            Widgets.click(dialog, "OK");
        });
        ide.menu("Project", "Settings…");
        ide.awaitBuild();

        assertThat(folder.read(Settings.FILE))
                .contains(
                        "# Ours", "tileSize: 16 # pixels", "studio: north", "# For the designers\n  - format: tiled\n")
                .containsPattern("to: \"?../tiled\"? # shared\n(?s:.*)owner: design\n(?s:.*)json")
                .doesNotContain("gif");
        assertThat(Project.open(folder.root()).settings().outputs())
                .map(output -> output.format() + " " + output.to() + " " + output.options())
                .containsExactly("tiled ../tiled {as=tmj}", "json ../game {}");
        ide.await("the new output", () -> Files.isDirectory(scratch.resolve("game")));
    }

    @Test
    void theEngineChangesAsOnTheCommandLineAndABrokenFileOpensAsText() {
        folder = TestProject.blank(scratch.resolve("Data"))
                .withSheet("bat", 2, 1)
                .withAnimation("fly", 1, "bat@0, bat@1");
        ide.open(folder);
        ide.awaitBuild();
        String before = folder.read(Settings.FILE);
        ChangeSet expected = EngineBuild.converting(Project.open(folder.root()), Engine.get("none"), false)
                .changes();
        assertThat(expected.changes()).anyMatch(change -> change.kind() == FileChange.Kind.DELETE);
        ide.whenDialog(TITLE, dialog -> {
            Widgets.pick(dialog, "Engine", Engine.get("none").label());
            ide.whenAsked("Change the Engine", "delete", "Cancel");
            Widgets.click(dialog, "OK");
            assertThat(folder.read(Settings.FILE)).isEqualTo(before);
            ide.whenAsked("Change the Engine", "delete", "Convert");
            Widgets.click(dialog, "OK");
        });
        ide.menu("Project", "Settings…");
        assertThat(expected.inverse().changes())
                .filteredOn(change -> !change.isInternal())
                .allMatch(change -> change.appliesTo(new Folder(folder.root())));

        folder.write(Settings.FILE, "format: [2\n");
        ide.whenAsked("Settings", "until their text is corrected", "OK");
        ide.menu("Project", "Settings…");
        assertThat(Ide.textOf((ITextEditor) ide.page().getActiveEditor()).get()).isEqualTo("format: [2\n");
    }

    private static void refuses(Shell dialog, String label, String bad, String reason, String good) {
        Widgets.field(dialog, label).setText(bad);
        assertThat(Widgets.all(dialog, Label.class))
                .anyMatch(note -> note.getText().contains(reason));
        assertThat(Widgets.button(dialog, "OK").isEnabled()).isFalse();
        Widgets.field(dialog, label).setText(good);
        assertThat(Widgets.button(dialog, "OK").isEnabled()).isTrue();
    }
}
