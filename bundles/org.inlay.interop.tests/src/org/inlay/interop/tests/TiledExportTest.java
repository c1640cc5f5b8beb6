package org.inlay.interop.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.inlay.core.Draft;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.exchange.Report;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.StreamingPngWriter;
import org.inlay.interop.exporting.TiledExport;
import org.inlay.interop.exporting.TiledExporter;
import org.inlay.interop.exporting.TiledFileForm;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.values.Cell;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TiledExportTest {
    private static final String HEAD = "format: 2\nsize: 8x4\ntileSize: 4\nlegend:\n  - {symbol: s, sheet: set}\n";
    private static final String OBJECTS = HEAD + """
    background: "#102030"
    cellOrder: left-up
    class: town
    layers:
      - group:
          name: All
          key: "7"
          locked: true
          tint: "#ff000080"
          parallax: 0.5,1
          layers:
            - tiles: {name: Roof, level: 1, offset: "1,2", blend: color-dodge, visible: false, opacity: 0.5, rows: [s0]}
      - objects:
          name: Things
          key: "3"
          ySort: false
          objects:
            - number: 4
              label: "Door & <gate>"
              class: door
              at: 1.5,2
              size: 3x4
              solid: true
              properties:
                says: "one\\ntwo"
                count: {integer: 3}
                speed: {number: 0.25}
                open: {flag: false}
                light: {colour: "#ff8000"}
                next: {ref: map-object/a@5}
                art: {ref: sheet/set}
                stats: {type: Stats, members: {power: {integer: 2}}}
            - {number: 5, polygon: "0,0 4,0 2,3.5"}
            - {number: 6, size: 2x2, ellipse: {}}
            - {number: 7, point: {}}
            - {number: 8, size: 9x9, text: {text: "Hi\\n<you>", bold: true, across: centre}}
            - {number: 9, size: 2x4, opacity: 0.5, capsule: {}}
            - {number: 10, sharedAs: chest, class: chest, at: "4,4", picture: sprite/set@1, properties: {kind: wood, gold: "1"}}
            - {number: 11, sharedAs: chest, class: chest, at: "8,4", size: 8x4, picture: sprite/set@1, properties: {kind: wood, gold: "2"}}
    """;

    private InteropFixture fixture;
    private TiledPrograms tiled;

    @BeforeEach
    void start(@TempDir Path root) {
        fixture = InteropFixture.withoutEngine(root);
        tiled = new TiledPrograms(fixture.art());
        sheet("set", InteropFixture.strip(4, 0, 1, 2), 4, 4, "", "", "", "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj"})
    void tiledDrawsTheSamplesMapsAsInlayDoes(String form, @TempDir Path root) {
        fixture = new InteropFixture(TestProject.copyOf(Samples.own("Data"), root.resolve("Data")), fixture.art());
        fixture.data().replace("inlay.yaml", "engine: sovereign-0.6", "engine: none");
        hideOutlines();
        export(form);
        assertThat(fixture.names("map")).isNotEmpty().allSatisfy(map -> {
            assertAlike(tiled.rasterised(map + "." + form), fixture.render("map/" + map));
            assertAlike(
                    tiled.rasterised(map + "." + form, "--advance-animations", "730"),
                    fixture.render("map/" + map, "--time", "730000"));
        });
    }

    @Test
    void tiledDrawsLargeAndTranslucentArtWithinAShade() {
        Random random = new Random(4);
        sheet("mist", StreamingPngWriter.encode(Pixels.of(6, 7, (x, y) -> random.nextInt())), 6, 7, "", "");
        fixture.data()
                .write(
                        "Maps/R&D.map",
                        "format: 2\nsize: 3x2\ntileSize: 4\nlegend:\n  - {symbol: s, sheet: set}\n  - {symbol: m, sheet: mist}\nlayers:\n  - tiles: {name: a, rows: [s0*3, s1*3]}\n  - tiles: {name: b, rows: [_, m0]}\n");
        export("tmx");

        assertAlike(tiled.rasterised("R&D.tmx"), fixture.render("map/R&D"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj"})
    void tiledDrawsFlipsOffsetsImagesAndPictureObjectsAsInlayDoes(String form) {
        sheet("tall", StreamingPngWriter.encode(InteropFixture.picture(5, 4, 6)), 4, 6, "offset: 1,-1\n", "");
        fixture.data()
                .write(
                        "Maps/a.map",
                        HEAD
                                + """
      - {symbol: t, sheet: tall}
    layers:
      - image: {name: Sky, image: sheet/set, repeatX: %s}
      - tiles: {name: Flips, rows: [_, s1 1.h 1.v 1.hv 1.d 1.dh 1.dv 1.dhv, _, t0 _ t0.d]}
      - objects:
          name: Things
          objects:
            - {number: 1, at: "16,16", size: 8x4, picture: {art: sprite/set@2, flip: h}}
            - {number: 2, at: "24,12", size: 8x4, picture: {art: sprite/set@2, flip: d}}
            - {number: 3, at: "12,8", rotation: 90, picture: sprite/set@0}
    """.formatted(form.equals(
                                        "tmx"))); // Tiled 1.8 ignores repeatx in JSON, even in its own files
        export(form);

        assertAlike(tiled.rasterised("a." + form), fixture.render("map/a"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj"})
    void tiledReadsLayersObjectsPropertiesAndTemplates(String form) {
        fixture.data().write("Maps/a.map", OBJECTS);
        export(form);
        assertThat(tiled.resaved("a." + form).replace('"', '\'').replaceAll(">\\s+<", "><"))
                .contains(
                        "renderorder='left-up' width='8' height='4'",
                        "backgroundcolor='#102030'",
                        "<group id='7' name='All'",
                        "tintcolor='#80ff0000'",
                        "parallaxx='0.5'",
                        "offsetx='1' offsety='-2'",
                        "draworder='index' id='3' name='Things'",
                        "<object id='4' name='Door &amp; &lt;gate&gt;' type='door' x='1.5' y='2' width='3' height='4'>",
                        "<property name='says'>one\ntwo</property>",
                        "name='count' type='int' value='3'",
                        "name='speed' type='float' value='0.25'",
                        "name='open' type='bool' value='false'",
                        "name='light' type='color' value='#ffff8000'",
                        "name='next' type='object' value='5'",
                        "name='art' value='sheet/set'",
                        "name='solid' type='bool' value='true'",
                        "<polygon points='0,0 4,0 2,3.5'/>",
                        "<ellipse/>",
                        "<point/>",
                        "bold='1' halign='center'>Hi\n&lt;you&gt;</text>",
                        "<object id='10' type='chest' gid='2' x='4' y='4' width='4' height='4'><properties><property name='gold' value='1'/><property name='kind' value='wood'/>",
                        "<object id='11' type='chest' gid='2' x='8' y='4' width='8' height='4'><properties><property name='gold' value='2'/><property name='kind' value='wood'/>");
    }

    @Test
    void theValuesOfNewerVersionsOfTiledAreWritten() {
        fixture.data().write("Maps/a.map", OBJECTS);
        export("tmx");

        assertThat(text("a.tmx"))
                .contains(
                        "class='town'",
                        "locked='1'",
                        "mode='color-dodge'",
                        "opacity='0.5'><capsule/>",
                        "<property name='stats' type='class' propertytype='Stats'><properties><property name='power' type='int' value='2'/>");
    }

    @Test
    void aTemplateHoldsWhatTheObjectsOfAllMapsShare() {
        fixture.data().write("Maps/a.map", OBJECTS).write("Maps/b.map", OBJECTS.replace("class: chest", "class: box"));
        export("tmx");

        assertThat(text("templates/chest.tx"))
                .contains("source='../sheets/set.tsx'", "gid='2'", "name='kind'")
                .doesNotContain("gold", "chest", "box", "width");
        assertThat(text("b.tmx"))
                .contains("template='templates/chest.tx'", "type='box'")
                .doesNotContain("kind", " gid=");
    }

    @Test
    void aTilesetKeepsItsSheetsValuesAndHasANameOfItsOwn() {
        sheet(
                "set",
                InteropFixture.strip(4, 0, 1, 2),
                4,
                4,
                "offset: 1,2\nfit: contain\nclass: floor\n",
                "class: wall, weight: 0.5, properties: {a: b}, collision: [{at: \"1,1\", size: 2x3}]",
                "plays: spin",
                "");
        fixture.data().withAnimation("spin", 1, "set@2, set@0").withTile("set", 1, "layers: [spin]");
        export("tmx");

        assertThat(text("sheets/set.tsx"))
                .contains(
                        "name='set'",
                        "tilecount='3'",
                        "class='floor'",
                        "tilerendersize='grid' fillmode='preserve-aspect-fit'",
                        "<tileoffset x='1' y='2'/>",
                        "<tile id='0' type='wall' probability='0.5'>",
                        "name='a' type='string' value='b'",
                        "x='1' y='1' width='2' height='3'")
                .containsPattern("<tile id='1'><animation><frame tileid='2' [^>]*><frame tileid='0' ");
        assertThat(fixture.art().pixels("sheets/set.png")).isEqualTo(fixture.render("sheet/set"));
        assertThat(text("tiles/set.tsx")).contains("name='set_2'");
    }

    @Test
    void oneMapCanBeBuiltWithItsTilesetsEmbeddedAndNoTemplates() {
        Project project = fixture.data().write("Maps/a.map", OBJECTS).open();
        TiledExport export = new TiledExport(project, TiledFileForm.TMJ, true, new Report());
        fixture.art().write("a.tmj", TiledFileForm.TMJ.encode(export.map((BlockMap) project.get(new Ref("map", "a")))));
        export.files().forEach(fixture.art()::write);

        assertThat(export.files()).containsOnlyKeys("sheets/set.png");
        assertThat(text("a.tmj")).doesNotContain("template", "'source'");
        assertThat(tiled.resaved("a.tmj")).contains("source=\"sheets/set.png\"", "type=\"chest\" gid=\"2\"");
    }

    @Test
    void theMapThatWasImportedIsNotOverwritten() {
        Map<String, String> before = fixture.write(
                        "town.tmx",
                        "<map orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='16'><objectgroup name='Spawns'><object id='1' x='0' y='0'/></objectgroup></map>")
                .art()
                .snapshot();
        fixture.importAndBuild("tiled", "town.tmx");
        Outcome outcome = Outcome.of(fixture.data().root(), "export", "tiled", ".", "../art");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("town.tmx:1:1: error: this is a source of map/town");
        assertThat(fixture.art().snapshot()).isEqualTo(before);
    }

    @Test
    void aPlacedEntityIsATileObjectWithItsPivotAtItsPlace(@TempDir Path root) {
        fixture = new InteropFixture(TestProject.copyOf(Samples.own("Data"), root.resolve("Data")), fixture.art());
        fixture.data().replace("inlay.yaml", "engine: sovereign-0.6", "engine: none");
        fixture.data()
                .write(
                        "Maps/a.map",
                        "format: 2\nsize: 3x3\nlayers:\n  - objects:\n      name: People\n      objects:\n        - {number: 1, at: \"40,50\", entity: wasp}\n");
        export("tmx");

        assertThat(text("a.tmx")).contains("type='entity' x='40' y='50'", "value='entity/wasp'");
        assertAlike(tiled.rasterised("a.tmx"), fixture.render("map/a"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj"})
    void tiledDrawsARealMapAlikeAfterItsImportAndExport(String form, @TempDir Path root) {
        fixture.withSamples("tiled").importAndBuild("tiled", "orthogonal-outside.tmx");
        Pixels before = tiled.rasterised("orthogonal-outside.tmx");
        fixture = new InteropFixture(fixture.data(), new TestProject(root));
        export(form);

        assertAlike(new TiledPrograms(fixture.art()).rasterised("orthogonal-outside." + form), before);
    }

    @Test
    void anUnknownFormIsRefused() {
        assertThat(Outcome.of(fixture.data().root(), "export", "tiled", ".", "../art", "--as", "lua")
                        .err())
                .contains("--as is tmx or tmj");
    }

    @Test
    void aBrokenTileStopsTheExportBeforeAnythingIsDrawn() {
        TestProject data = fixture.data().withSheet("bat", 1, 1).withTile("cave", 1, "layers: [gone]");
        IntStream.rangeClosed(1, 100).forEach(id -> data.withAnimation("bat" + id, id, "bat@0"));
        Project project = data.open();
        List<String> told = new ArrayList<>();
        IProgressMonitor monitor = new NullProgressMonitor() {
            @Override
            public void subTask(String name) {
                told.add(name);
            }
        };

        assertThatThrownBy(() -> Workers.reportingTo(monitor, () -> new TiledExporter().write(project)))
                .hasMessageContaining("nothing is exported until the errors are corrected");
        assertThat(told).noneMatch(step -> step.startsWith("Drawing"));

        data.withTile("cave", 1, "layers: [bat1]");
        Workers.reportingTo(monitor, () -> new TiledExporter().write(data.open()));
        assertThat(told).anyMatch(step -> step.startsWith("Drawing"));
    }

    /** Writes a sheet of one row. Each sprite is given as the content of the YAML mapping of its details. */
    private void sheet(String name, byte[] image, int width, int height, String values, String... sprites) {
        String path = "Spritesheet/" + name;
        fixture.data()
                .write(path + ".png", image)
                .write(
                        path + ".yaml",
                        "Filename: %s.png\nSpriteWidth: %d\nSpriteHeight: %d\nLicense: CC0-1.0\n"
                                .formatted(name, width, height))
                .write(
                        path + ".sprites",
                        "format: 2\n%ssprites:\n  runs:\n    - {number: 0, count: %d, id: %d, row: 0, column: 0}\n  details:\n"
                                        .formatted(values, sprites.length, 100 * height)
                                + IntStream.range(0, sprites.length)
                                        .mapToObj(number -> "    " + number + ": {" + sprites[number] + "}\n")
                                        .collect(Collectors.joining()));
    }

    private void export(String form) {
        Outcome outcome = Outcome.of(
                fixture.data().root(),
                "export",
                "tiled",
                ".",
                fixture.art().root().toString(),
                "--as",
                form);
        assertThat(outcome.status()).as(outcome.err()).isZero();
    }

    private String text(String file) {
        return fixture.art().read(file).replace('"', '\'').replaceAll(">\\s+<", "><");
    }

    /** Tiled's picture may be taller, since it makes room for every layer's offset. */
    private static void assertAlike(Pixels theirs, Pixels rendered) {
        Pixels ours = InteropFixture.withoutHiddenColours(rendered);
        assertThat(theirs.width()).isEqualTo(ours.width());
        assertThat(IntStream.range(0, ours.area())
                        .mapToObj(at -> new Cell(at / ours.width(), at % ours.width()))
                        .filter(at -> IntStream.of(0, 8, 16, 24)
                                .anyMatch(shift -> Math.abs((theirs.argb(at.column(), at.row()) >>> shift & 255)
                                                - (ours.argb(at.column(), at.row()) >>> shift & 255))
                                        > 1))
                        .limit(20))
                .isEmpty();
    }

    @Test
    void aTileThatPlaysOnceHoldsItsLastFrame() {
        sheet("set", InteropFixture.strip(4, 0, 1, 2), 4, 4, "", "", "plays: a", "");
        String phase = "{frameTime: 1s, mode: once, South: [set@2, set@0]}";
        fixture.data().write("Animations/a.anim", "phases: {Default: " + phase + "}");
        export("tmx");
        assertThat(text("sheets/set.tsx")).contains("'1000'/><frame tileid='0' duration='86400000'/>");
    }

    /** Hides the objects that have no picture, since only Tiled draws those. */
    private void hideOutlines() {
        Project project = fixture.data().open();
        Draft draft = project.draft();
        fixture.names("map")
                .forEach(map -> MapObjects.all(draft.edit(new Ref("map", map), BlockMap.class)).stream()
                        .filter(object -> object.getShape() == null
                                || !Set.of("picture", "entity").contains(Kinds.nameOf(object.getShape())))
                        .forEach(object -> object.setVisible(false)));
        project.apply(draft.changes("Hide"));
    }
}
