package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.eclipse.swt.custom.StyledText;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.TestProject;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class CrossfireWizardTest {
    @RegisterExtension
    private final Ide ide = new Ide();

    @Test
    void aSetIsPreviewedReadInAnotherWayAndImported(@TempDir Path root) {
        TestProject folder = TestProject.blank(root.resolve("Data"));
        TestProject tree = new TestProject(root.resolve("arch")).write("broken.arc", "Object a\n");
        IntStream.range(0, 16)
                .forEach(mask -> tree.write(
                        "hedge_%X.base.111.png".formatted(mask),
                        StreamingPngWriter.encode(Pixels.of(32, 32, (x, y) -> TestProject.colourOf(mask)))));
        ide.open(folder);
        ide.whenDialog("Import Crossfire", dialog -> {
            Widgets.field(dialog, "Tree").setText(root.resolve("Data/Tiles").toString());
            Widgets.click(dialog, "Next >");
            assertThat(Widgets.textOf(dialog)).contains("is no arch tree");
            Widgets.field(dialog, "Tree").setText(tree.root().toString());
            Widgets.click(dialog, "Next >");
            assertThat(Widgets.textOf(dialog)).contains("hedge has 16 pieces");
            Widgets.pick(dialog, "Read it", "With its four ends swapped");
            Widgets.click(dialog, "Finish");
        });
        ide.whenDialog("Imported", dialog -> {
            assertThat(Widgets.textOf(dialog)).contains("16 files imported, 1 skipped");
            assertThat(Widgets.all(dialog, StyledText.class).get(0).getText())
                    .contains("(broken.arc:1)", "imported hedge_0.base.111.png as sprite/arch@hedge_0.111");
            Widgets.click(dialog, "Close");
        });
        ide.menu("File", "Import", "Crossfire…");
        ide.awaitBuild();
        assertThat(folder.read("Tiles/arch/hedge.tile")).contains("  - N: hedge\n    layers: [hedge_4]");
        assertThat(JsonValue.parse(folder.read(TestProject.TILES))
                        .get("TileSprites")
                        .get(1)
                        .get("TileContexts")
                        .items())
                .hasSize(16);
    }
}
