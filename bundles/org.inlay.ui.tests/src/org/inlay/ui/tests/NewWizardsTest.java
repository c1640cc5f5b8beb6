package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Set;
import org.eclipse.jface.bindings.Binding;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.jface.bindings.keys.KeyStroke;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.keys.IBindingService;
import org.inlay.graphics.ImageFiles;
import org.inlay.sprites.SpriteTypes;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class NewWizardsTest {
    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;

    @BeforeEach
    void open(@TempDir Path root) {
        folder = TestProject.blank(root.resolve("Data"));
        ide.open(folder);
    }

    @Test
    void aNewMapHasTheSizeThatIsEntered() {
        ide.whenDialog("New Map", dialog -> {
            Text size = Widgets.field(dialog, "Size");
            assertThat(size.getText()).isEqualTo("24x16");
            size.setText("0x5");
            assertThat(Widgets.textOf(dialog)).contains("cells each way");
            size.setText("40");
            Widgets.click(dialog, "Finish");
        });
        ide.menu("File", "New", "Map…");
        assertThat(folder.read("Maps/new_map.map")).contains("size: 40x40");
    }

    @Test
    void importArtHandsASinglePictureToTheSheetWizard(@TempDir Path art) {
        new TestProject(art).write("ground.png", ImageFiles.encodePng(TestProject.image(5, 3)));
        ide.whenDialog("Import Art", dialog -> {
            Widgets.all(dialog, Text.class)
                    .get(0)
                    .setText(art.resolve("ground.png").toString());
            ide.await("the preview", () -> Widgets.textOf(dialog).contains("single picture"));
            ide.whenDialog("New Sheet", next -> Widgets.click(next, "Finish"));
            Widgets.click(dialog, "Finish");
        });
        ide.menu("File", "New", "Imported Art…");
        ide.await("the sheet", () -> folder.has("Spritesheet/ground.sprites"));
        assertThat(folder.read("Spritesheet/ground.sprites")).contains("cell: 16x16");
    }

    @Test
    void ctrlNIsBoundToTheNewMenu() {

        Binding binding = PlatformUI.getWorkbench()
                .getService(IBindingService.class)
                .getPerfectMatch(KeySequence.getInstance(KeyStroke.getInstance(SWT.MOD1, 'N')));
        assertThat(binding.getParameterizedCommand().getId()).isEqualTo("org.inlay.product.new");
    }

    @Test
    void aPickerOfTwoTypesStartsWithItsPartsExpanded() {
        ide.whenDialog("Pick", dialog -> {
            Table rows = Widgets.all(dialog, Table.class).get(0);
            assertThat(rows.getItemCount())
                    .as("two headings, a sheet and its sprite")
                    .isEqualTo(4);
            Widgets.click(dialog, "Cancel");
        });
        ResourcePicker.pick(
                OpenProjects.requireCurrent(),
                type -> Set.of(SpriteTypes.SHEET, SpriteTypes.SPRITE).contains(type.name()),
                "Pick");
    }
}
