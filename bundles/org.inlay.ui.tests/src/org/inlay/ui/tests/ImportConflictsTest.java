package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.eclipse.swt.custom.StyledText;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ImportConflictsTest {
    @RegisterExtension
    private final Ide ide = new Ide();

    @Test
    void theCrossfireWizardListsEveryConflictAndTakesTheChosenSide(@TempDir Path root) {
        String entity = "Entities/arch/orc.entity";
        TestProject folder = TestProject.blank(root.resolve("Data"));
        TestProject tree = new TestProject(root.resolve("arch"))
                .write(
                        "orc.base.111.png",
                        StreamingPngWriter.encode(Pixels.of(32, 32, (x, y) -> TestProject.colourOf(1))))
                .write("orc.arc", "Object orc\nface orc.111\nhp 1\nac 1\nwc 1\nend\n");
        assertThat(Outcome.of(root, "import", "crossfire", "arch", "Data").status())
                .isZero();
        folder.replace(entity, "hp 1", "hp 2").replace(entity, "ac 1", "ac 2").replace(entity, "wc 1", "wc 2");
        tree.replace("orc.arc", "hp 1\nac 1", "hp 3\nac 3");
        ide.open(folder);

        ide.whenDialog("Import Crossfire", dialog -> {
            Widgets.field(dialog, "Tree").setText(tree.root().toString());
            Widgets.click(dialog, "Finish");
        });
        ide.whenDialog("Import Again", dialog -> {
            assertThat(Widgets.all(dialog, StyledText.class).get(0).getText())
                    .contains("the key hp", "the key ac")
                    .doesNotContain("wc");
            Widgets.click(dialog, "Take the Source's");
        });
        ide.whenDialog("Imported", dialog -> Widgets.click(dialog, "Close"));
        ide.menu("File", "Import", "Crossfire…");
        ide.awaitBuild();

        assertThat(folder.read(entity)).contains("hp 3", "ac 3", "wc 2");
    }
}
