package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PartInitException;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.model.Sprite;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.internal.CreditsExport;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.inlay.ui.widgets.TextClipboard;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResourcesViewTest {
    @RegisterExtension
    private final Ide ide = new Ide();

    @TempDir
    private Path scratch;

    private TestProject folder;
    private Table table;
    private Composite view;

    @BeforeEach
    void start() throws PartInitException {
        folder = TestProject.blank(scratch.resolve("Data"))
                .withSheet("bat", 2, 1)
                .withAnimation("fly", 1, "bat@1")
                .withTile("sky", 1, "layers: [fly]");
        ide.open(folder);
        table = ((TableViewer)
                        ide.page().showView("org.inlay.ui.resources").getSite().getSelectionProvider())
                .getTable();
        view = table.getParent();
    }

    @Test
    void thumbnailsThatAreSlowToMakeAllAppear() {
        List<Integer> colours =
                IntStream.range(10, 16).mapToObj(TestProject::colourOf).toList();
        for (int colour : colours) {
            String name = "large" + Integer.toHexString(colour);
            folder.write("Spritesheet/" + name + ".png", ImageFiles.encodePng(Pixels.of(2048, 2048, (x, y) -> colour)))
                    .write(
                            "Spritesheet/" + name + ".yaml",
                            "Filename: " + name + ".png\nSpriteWidth: 32\nSpriteHeight: 32\n");
        }
        OpenProjects.current().orElseThrow().refreshAll();
        filter("large");

        ide.await("every thumbnail", () -> coloursOnScreen().containsAll(colours));
    }

    private Set<Integer> coloursOnScreen() {
        Image shot = new Image(table.getDisplay(), table.getSize().x, table.getSize().y);
        GC gc = new GC(table);
        gc.copyArea(shot, 0, 0);
        gc.dispose();
        ImageData data = shot.getImageData();
        shot.dispose();
        return IntStream.range(0, data.height)
                .mapToObj(y -> data.palette.getRGB(data.getPixel(36, y)))
                .map(rgb -> 0xFF000000 | rgb.red << 16 | rgb.green << 8 | rgb.blue)
                .collect(Collectors.toSet());
    }

    @Test
    void everyTypeIsListedAndTheFilterTakesNamesAndIds() {
        assertThat(rows())
                .containsExactly(
                        "Sheets",
                        "bat",
                        "blank",
                        "Sprites",
                        "Animations",
                        "blank",
                        "fly",
                        "Tiles",
                        "blank",
                        "sky",
                        "Materials",
                        "blank",
                        "Maps",
                        "Map Objects",
                        "Assets",
                        "Baked Models",
                        "Entities",
                        "Levels",
                        "Stamps");
        select("Sprites");
        ide.press(table, SWT.ARROW_RIGHT); // what is opened outside a search must not be closed within it
        filter("BAT");
        assertThat(rows()).containsExactly("Sheets", "bat", "Sprites", "bat@0", "bat@1");
        filter("blank"); // the types with a resource of that very name come first
        assertThat(rows().indexOf("Sprites"))
                .isGreaterThan(rows().indexOf("Materials"))
                .isPositive();
        filter("0b"); // the end of one name and the start of the next
        assertThat(rows()).containsExactly("Nothing matches");
        filter("cave/fly");
        assertThat(rows()).containsExactly("Nothing matches");
        filter("1");
        assertThat(rows())
                .containsExactly(
                        "Sprites", "bat@0", "bat@1", "Animations", "fly", "Tiles", "sky", "Materials", "blank");
        filter("#2");
        assertThat(rows()).containsExactly("Sprites", "bat@1");

        select("bat@1");
        table.notifyListeners(SWT.DefaultSelection, new Event());
        assertThat(ide.activeEditor().viewer().selected(Sprite.class))
                .map(Sprite::getId)
                .containsExactly(2);
    }

    @Test
    void documentsInASubfolderAreFoldedUnderItsRow() {
        folder.write(
                "Animations/cave/drip.anim", folder.read("Animations/fly.anim").replace("id: 1", "id: 2"));
        OpenProjects.current().orElseThrow().refreshAll();
        ide.await("the folder", () -> rows().contains("cave/"));
        assertThat(rows()).containsSequence("Animations", "cave/", "blank", "fly");
        select("cave/");
        ide.press(table, SWT.ARROW_RIGHT);
        assertThat(rows()).containsSequence("cave/", "drip", "blank");
        select("drip");
        ide.press(table, SWT.ARROW_LEFT);
        assertThat(rows()).doesNotContain("drip");
        assertThat(table.getSelection()[0].getText()).isEqualTo("cave/");

        for (String text : List.of("cave/", "cave/ri", "animation/cave/", "Animations/cave/drip", "cav")) {
            filter(text);
            assertThat(rows()).as(text).containsExactly("Animations", "drip");
        }

        select("drip");
        filter("");
        assertThat(rows()).containsSequence("cave/", "drip");
        assertThat(table.getSelection()[0].getText()).isEqualTo("drip");
    }

    @Test
    void deletingIsRefusedWhileInUseAndOtherwiseShiftsNoIdAndCanBeUndone() {
        Map<String, String> before = folder.snapshot();
        select("fly");
        ide.whenAsked("Cannot Delete", "animation/fly is used by tile/sky", "OK");
        ide.press(table, SWT.DEL);
        assertThat(folder.snapshot()).isEqualTo(before);

        select("sky");
        ide.whenAsked("Delete", "Delete tile/sky?", "OK");
        Widgets.clickTool(view, "Delete…");
        ide.awaitBuild();
        assertThat(rows()).doesNotContain("sky");
        assertThat(JsonValue.parse(folder.read(TestProject.TILES))
                        .get("TileSprites")
                        .items())
                .hasSize(2);

        ide.press(table, SWT.MOD1 | 'z');
        ide.await("the tile", () -> rows().contains("sky"));
        ide.awaitBuild();
        assertThat(folder.snapshot()).isEqualTo(before);
    }

    @Test
    void anUnsavedUseAlsoStopsADelete() {
        TextClipboard.copy(List.of("sprite/bat@0"));
        ide.edit("animation/fly").press(SWT.MOD1 | 'v');
        filter("bat@0");
        select("bat@0");
        ide.whenAsked("Save First", "fly", "Save");
        ide.whenAsked("Cannot Delete", "sprite/bat@0 is used by animation/fly", "OK");
        Widgets.clickTool(view, "Delete…");
    }

    @Test
    void theUnusedCanBeListedAloneAndTheListFollowsTheFiles() {
        Widgets.clickTool(view, "Only Unused");
        try {
            ide.await("the search", () -> rows().contains("sky"));
            assertThat(String.join(", ", rows()))
                    .isEqualTo("Sheets, Sprites, Animations, Tiles, sky, Materials, blank, Maps, Map Objects, "
                            + "Assets, Baked Models, Entities, Levels, Stamps");
            folder.delete("Tiles/sky.tile");
            ide.await("the animation that is now unused", () -> rows().contains("fly"));
        } finally {
            Widgets.clickTool(view, "Only Unused");
        }
    }

    @ParameterizedTest
    @CsvSource({"Keep Inlay's, 1, 2", "Keep the Engine's, 2, 1"})
    void whereTheEnginesEditorHasShiftedIdsItAsksWhoseToKeep(String answer, int flyId, int newId) {
        String record = folder.read(TestProject.ANIMATIONS).replaceAll(".*\\{\"Id\":1,(.*)]}", "$1");
        folder.replace(
                        TestProject.ANIMATIONS,
                        "{\"Id\":1,",
                        "{\"Id\":1," + record.replace("[2]", "[1,1]") + ",{\"Id\":2,")
                .replace(TestProject.TILES, "\"AnimatedSpriteIds\":[1]", "\"AnimatedSpriteIds\":[2]");
        ide.whenAsked("Whose Ids?", "to a new animation", answer);
        ide.whenAsked("Take the Engine's Edits", "animation/bat", "OK");
        ide.menu("Project", "Engine", "Take the Engine's Edits");
        ide.awaitBuild();
        assertThat(folder.read("Animations/fly.anim")).contains("id: " + flyId);
        assertThat(folder.read("Animations/bat.anim")).contains("id: " + newId);
        assertThat(ide.markers()).isEmpty();
    }

    @Test
    void theCreditsAreExportedInTheFormOfTheChosenFile() {
        CreditsExport.run(OpenProjects.current().orElseThrow(), scratch.resolve("CREDITS.html"));
        assertThat(new TestProject(scratch).read("CREDITS.html")).contains("<h2>bat.png</h2>");
    }

    @Test
    void aFolderThatIsNotBuiltSaysSoAndOffersIt() throws CoreException {
        IProject project = OpenProjects.current().orElseThrow().container().getProject();
        IProjectDescription description = project.getDescription();
        description.setNatureIds(new String[0]);
        project.setDescription(description, null);
        folder.withAnimation("fly", 1, "bat@0, bat@0");
        ide.await("the offer", () -> Widgets.textOf(view).contains("are not built"));
        Event click = new Event();
        click.text = "Build them on each save";
        Widgets.all(view, Link.class).get(0).notifyListeners(SWT.Selection, click);
        ide.await(
                "the build",
                () -> Widgets.textOf(view).contains("up to date")
                        && folder.read(TestProject.ANIMATIONS).contains("[1,1]"));
    }

    @Test
    void aDuplicateGetsTheNextId() {
        select("fly");
        ide.whenDialog("Duplicate Animation", dialog -> Widgets.click(dialog, "Finish"));
        Widgets.clickTool(view, "Duplicate…");
        ide.awaitBuild();
        assertThat(folder.read("Animations/fly_copy.anim"))
                .isEqualTo(folder.read("Animations/fly.anim").replace("id: 1", "id: 2"));
        assertThat(folder.read(TestProject.ANIMATIONS)).contains("\"Id\":2");
    }

    @ParameterizedTest
    @CsvSource({"Animation," + TestProject.ANIMATIONS, "Tile," + TestProject.TILES, "Material," + TestProject.MATERIALS
    })
    void eachNewWizardMakesAResourceThatBuildsAndOpens(String type, String engineFile) {
        ide.whenDialog("New " + type, dialog -> {
            Widgets.field(dialog, "Name").setText("fresh");
            Widgets.click(dialog, "Finish");
        });
        ide.menu("File", "New", type + "…");
        ide.awaitBuild();
        assertThat(folder.read(engineFile)).contains("{\"Id\":2,");
        assertThat(ide.page().getActiveEditor().getTitle()).startsWith("fresh");
        assertThat(ide.markers()).isEmpty();
    }

    @Test
    void aDroppedPngStartsAddSheetWithItsCellSizeGuessed() {
        Pixels art = Pixels.of(72, 40, (x, y) -> x % 24 > 3 && y % 20 > 3 ? 0xFF336699 : 0);
        new TestProject(scratch).write("Night Owl.png", ImageFiles.encodePng(art));
        ide.whenDialog("New Sheet", dialog -> {
            List<Spinner> cell = Widgets.all(dialog, Spinner.class);
            assertThat(cell).map(Spinner::getSelection).containsExactly(24, 20);
            cell.get(1).setSelection(40);
            assertThat(Widgets.textOf(dialog)).contains("3 columns and 1 row");
            Widgets.field(dialog, "Licence").setText("CC0-1.0");
            Widgets.click(dialog, "Finish");
        });
        dropFile("Night Owl.png");
        ide.awaitBuild();
        assertThat(folder.read("Spritesheet/night_owl.yaml"))
                .isEqualTo("Filename: night_owl.png\nSpriteWidth: 24\nSpriteHeight: 40\nLicense: CC0-1.0\n");
        assertThat(folder.read(TestProject.SPRITES))
                .endsWith("{\"Id\":5,\"SpritesheetName\":\"night_owl.png\",\"Row\":0,\"Column\":2}]}");
    }

    @Test
    void aDroppedFileThatIsNoImageIsRefusedAsASheetOrOfferedAsAnAsset() {
        new TestProject(scratch).write("fake.png", "text").write("notes.txt", "text");
        ide.whenAsked("New Sheet", "fake.png: it is not a PNG", "Cancel");
        dropFile("fake.png");
        ide.whenAsked("Add Assets", "Choose their type", "Cancel");
        dropFile("notes.txt");
    }

    private void dropFile(String name) {
        Widgets.drop(table, new Point(5, 5), FileTransfer.getInstance(), new String[] {
            scratch.resolve(name).toString()
        });
        ide.settle();
    }

    private void filter(String text) {
        Widgets.all(view, Text.class).get(0).setText(text);
        ide.settle();
    }

    private List<String> rows() {
        return Stream.of(table.getItems()).map(TableItem::getText).toList();
    }

    private void select(String name) {
        table.setSelection(rows().indexOf(name));
        table.notifyListeners(SWT.Selection, new Event());
    }
}
