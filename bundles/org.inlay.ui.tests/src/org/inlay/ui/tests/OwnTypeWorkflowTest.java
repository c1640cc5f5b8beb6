package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorPart;
import org.inlay.core.Settings;
import org.inlay.graphics.ImageFiles;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.testkit.FormDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A designer's whole way from an empty project to the game's files, with no text editor. */
class OwnTypeWorkflowTest {

    private static final List<String> ITEMS =
            List.of("axe", "bow", "club", "dagger", "helmet", "potion", "ring", "shield", "staff", "wand");

    @RegisterExtension
    private final Ide ide = new Ide();

    private Composite typeEditor;

    @Test
    void aTypeIsMadeFilledInATableChangedAndExported(@TempDir Path root) throws IOException {
        TestProject folder = TestProject.blank(root.resolve("Data"), "none");
        ide.open(folder);
        Table resources =
                ((TableViewer) ide.view("org.inlay.ui.resources").getSite().getSelectionProvider()).getTable();
        int headings = resources.getItemCount();
        ide.whenDialog("New Type", dialog -> {
            Widgets.field(dialog, "Name").setText("Item");
            Widgets.click(dialog, "Finish");
        });
        ide.menu("File", "New", "Type…");
        typeEditor = FormDriver.active(ide).container().getParent();
        IEditorPart type = ide.page().getActiveEditor();
        assertThat(resources.getItemCount()).as("the headings, now with Items").isEqualTo(headings + 1);

        addField("Icon", "Picture");
        ide.whenDialog("Choice", dialog -> {
            Widgets.all(dialog, Text.class).get(0).setText("common, rare");
            Widgets.click(dialog, "OK");
        });
        addField("Rarity", "Choice…");
        addField("Sound", "Sound");
        ide.whenAsked("Save First", "item.ecore", "Save");
        Widgets.clickTool(typeEditor, "Open Table");
        TableDriver table = TableDriver.active(ide);
        ide.page().activate(type);
        addField("Price", "Whole number");
        FormDriver.active(ide).save();
        ide.page().activate(table.editor());
        ide.settle();
        assertThat(table.columns()).containsExactly("name", "icon", "rarity", "sound", "price");

        folder.write(Settings.FILE, folder.read(Settings.FILE) + "assets: {types: [Loot]}\n")
                .write("Assets/gem.png", ImageFiles.encodePng(TestProject.image(1, 1)))
                .write("Assets/gem.asset", "type: Loot\nsource: gem.png\nbitmap:\n")
                .write("Assets/chime.wav", Files.readAllBytes(Samples.own("Data/Assets/chime.wav")))
                .write("Assets/chime.asset", "type: Loot\nsource: chime.wav\nsound:\n");
        OpenProjects.requireCurrent().refreshAll();
        ide.settle();
        table.type(ITEMS.stream()
                .map(name -> name + "\tge\tr\tch\t" + priceOf(name) + "\n")
                .collect(Collectors.joining()));

        ide.page().activate(type);
        ide.whenAsked("Rename", "Rename price to cost?", "OK");
        Widgets.enter(typeEditor, "Name", "Cost");
        ide.await("the table to follow", () -> table.columns().contains("cost"));
        assertThat(table.column("cost"))
                .isEqualTo(ITEMS.stream().map(OwnTypeWorkflowTest::priceOf).toList());

        TestProject game = new TestProject(root.resolve("game"));
        Outcome export = Outcome.of(root, "export", "json", "Data", "game");
        assertThat(export.status()).as(export.err()).isZero();
        for (String name : ITEMS) {
            assertThat(game.read("item/" + name + ".json")).isEqualToIgnoringWhitespace("""
                    {"icon": "asset/gem", "rarity": "rare", "sound": "asset/chime", "cost": %s}
                    """.formatted(priceOf(name)));
        }
    }

    private static String priceOf(String item) {
        return Integer.toString(5 * (ITEMS.indexOf(item) + 1));
    }

    private void addField(String name, String holds) {
        Widgets.clickTool(typeEditor, "Add Field");
        Widgets.enter(typeEditor, "Name", name);
        Widgets.pick(typeEditor, "Holds", holds);
        ide.settle();
    }
}
