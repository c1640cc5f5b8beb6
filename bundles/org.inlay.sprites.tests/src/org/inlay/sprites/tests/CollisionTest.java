package org.inlay.sprites.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.collision.CollisionEdits;
import org.inlay.sprites.collision.CollisionOutlines;
import org.inlay.sprites.collision.MapCollision;
import org.inlay.sprites.edits.Reskin;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.PolygonShape;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.repaint.Recut;
import org.inlay.sprites.resolved.MapArt;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.PixelArea;
import org.inlay.sprites.values.PointList;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Reals;
import org.inlay.sprites.values.ShapeSize;
import org.inlay.sprites.values.Size;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CollisionTest {
    private static final Ref SHEET = new Ref("sheet", "s");

    @TempDir
    private Path scratch;

    private TestProject folder;

    @BeforeEach
    void start() {
        folder = TestProject.blank(scratch.resolve("Data"))
                .replace("inlay.yaml", "tileSize: 32", "tileSize: 16")
                .withSheet("s", 4, 2)
                .withAnimation("a", 1, "s@0")
                .withTile("wall", 1, "layers: [a]");
        folder.write(
                        "Spritesheet/s.sprites",
                        "sprites:\n  runs:\n    - {number: 0, count: 4, id: 1, row: 0, column: 0}\n    - {number: 4, count: 4, id: 5, row: 1, column: 0}\n  details:\n    0:\n      class: rock\n      collision: [{at: '0,12', size: 8x4}]\n")
                .write("Materials/rock.material", "id: 2\nsubtypes: [{modifier: 0, top: wall, front: wall}]\n");
    }

    @Test
    void aSpritesShapesFollowItsFlipAndTheOffsets() {
        assertThat(boxes("tiles: {name: T, rows: [s0 0.h 0.v 0.d]}"))
                .containsExactly("0,12 8x4", "24,12 8x4", "32,0 8x4", "60,0 4x8");
        folder.write("Spritesheet/s.sprites", "offset: 1,2\n" + folder.read("Spritesheet/s.sprites"));
        assertThat(boxes("tiles: {name: T, visible: false, offset: '10,0', rows: [s0]}"))
                .containsExactly("11,14 8x4");
        assertThat(boxes("tiles: {name: T, level: 1, rows: [s0]}")).isEmpty();
    }

    @Test
    void shapesShrinkWithASpriteThatFitsItsCell() {
        folder.replace("inlay.yaml", "tileSize: 16", "tileSize: 8")
                .write("Spritesheet/s.sprites", "fit: stretch\n" + folder.read("Spritesheet/s.sprites"));
        assertThat(boxes("tiles: {name: T, rows: [_ s0]}")).containsExactly("8,6 4x2");
    }

    @Test
    void solidTilesAndRaisedBlocksFillTheirCellsOnTheGround() {
        assertThat(boxes("blocks: {name: B, rows: [r]}")).isEmpty();
        assertThat(boxes("blocks: {name: B, level: 1, rows: [_, _ r]}")).containsExactly("16,16 16x16");
        assertThat(boxes("tiles: {name: T, rows: [w]}")).containsExactly("0,12 8x4");
        folder.write("Tiles/wall.tile", folder.read("Tiles/wall.tile") + "\nsolid: true\n");
        assertThat(boxes("tiles: {name: T, rows: [w]}")).containsExactly("0,0 16x16");
    }

    @Test
    void objectsBlockIfTheyAreSolidOrShowASpriteThatDoes() {
        assertThat(
                        boxes(
                                "objects: {name: O, offset: '1,0', objects: [{number: 1, size: 4x4}, {number: 2, at: '5,5', size: 4x4, solid: true}, {number: 3, at: '20,20', class: Collision, polyline: '0,0 10,0 10,5'}, {number: 4, at: '0,64', size: 32x32, picture: {art: sprite/s@0, flip: h}}, {number: 5, at: '40,40', solid: true, picture: sprite/s@1}]}"))
                .containsExactly("6,5 4x4", "21,19.5 10x1", "30.5,20 1x5", "17,56 16x8", "41,24 16x16");
    }

    @Test
    void onlyShapesThatReachIntoTheAreaAreGiven() {
        assertThat(new MapCollision(map("tiles: {name: T, rows: [s0*8, s0*8]}"))
                        .shapesIn(new PixelArea(30, 20, 12, 12)))
                .map(CollisionTest::box)
                .containsExactly("32,28 8x4");
    }

    @Test
    void aShapeAcrossCellsGivesEachSpriteItsPartOnce() {
        edit(sheet -> IntStream.range(0, 2)
                .forEach(time -> CollisionEdits.draw(
                        sheet, CollisionEdits.rectangle(new Position(40, 20), new Position(20, 10)))));
        assertThat(Stream.of(1, 2, 5, 6, 7).map(number -> shapes(SHEET, number)))
                .containsExactly("4,10 12x6", "0,10 8x6", "4,0 12x4", "0,0 8x4", "");
        edit(sheet -> {
            sheet.getSprites().forEach(CollisionEdits::clear);
            CollisionEdits.draw(sheet, PointList.parse("0,0 32,0 0,16").points());
        });
        assertThat(folder.read("Spritesheet/s.sprites"))
                .contains("0,0 0,8 16,0", "class: rock")
                .doesNotContain("size");
        assertThat(folder.problems()).noneMatch(line -> line.contains("error:"));
    }

    @Test
    void tracingGivesFewCornersFillsHolesAndSkipsShadowsAndSpecks() {
        Pixels ring = Pixels.of(32, 32, (x, y) -> {
            double radius = Math.hypot(x - 15.5, y - 15.5);
            return radius > 4 && radius < 12 || x + y == 0 ? -1 : y > 28 ? 0x40000000 : 0;
        });
        Sprite sprite = SpritesFactory.eINSTANCE.createSprite();
        CollisionEdits.trace(sprite, ring);
        assertThat(sprite.getCollision()).hasSize(1);
        assertThat(((PolygonShape) sprite.getCollision().get(0).getShape())
                        .getPoints()
                        .points())
                .hasSizeBetween(6, 18)
                .allMatch(corner -> Math.abs(Math.hypot(corner.x() - 16, corner.y() - 16) - 12) < 1);
        CollisionEdits.trace(sprite, Pixels.of(16, 16, (x, y) -> x == 3 || x > 9 && y > 11 ? -1 : 0));
        assertThat(sprite.getCollision())
                .map(shape -> shape.getAt() + " " + shape.getSize())
                .containsExactly("10,12 6x4", "3,0 1x16");
        CollisionEdits.trace(sprite, Pixels.transparent(4, 4));
        assertThat(sprite.getCollision()).isEmpty();
    }

    @Test
    void aRecutKeepsShapesOnTheirPixelsOrScalesThemWithTheCell() {
        edit(sheet -> CollisionEdits.fill(sheet.getSprites().get(3)));
        Project project = folder.open();
        project.apply(
                Recut.of(project, SHEET, new Size(32, 16), Recut.Anchor.PIXELS).changes());
        assertThat(shapes(SHEET, 3)).isEqualTo("16,0 16x16");
        project.apply(
                Recut.of(project, SHEET, new Size(16, 8), Recut.Anchor.GRID).changes());
        assertThat(shapes(SHEET, 0)).isEqualTo("0,6 4x2");
    }

    @Test
    void aReskinAndADuplicateTakeTheShapesAlong() {
        Project project = folder.withSheet("snow", 4, 2).open();
        Draft draft = project.draft();
        Reskin.copy(draft, List.of(new Ref("tile", "wall")), SHEET, List.of(new Ref("sheet", "snow")));
        project.apply(draft.changes("Reskin"));
        project.apply(ResourceEdits.duplicate(project, SHEET, "twin"));
        assertThat(Stream.of("s", "snow", "twin").map(name -> shapes(new Ref("sheet", name), 0)))
                .containsOnly("0,12 8x4");
        assertThat(folder.read("Spritesheet/twin.sprites")).contains("class: rock");
    }

    @Test
    void fixKeepsTheDetailsOfSpritesThatAMergeGaveOneNumber() {
        TestProject published = TestProject.copyOf(folder.root(), scratch.resolve("Published"))
                .write(
                        "Spritesheet/s.sprites",
                        "sprites:\n  runs: [{number: 0, count: 2, id: 1, row: 0, column: 0}]\n  details:\n    1: {class: ours}\n");
        folder.write(
                        "Spritesheet/s.sprites",
                        "sprites:\n  runs:\n    - {number: 0, id: 1, row: 0, column: 0}\n    - {number: 1, id: 2, row: 0, column: 1}\n    - {number: 1, id: 9, row: 1, column: 0}\n  details:\n    1: {class: ours}\n    1: {class: theirs}\n")
                .succeed("fix", "--published", published.root().toString());
        assertThat(((Sheet) folder.open().get(SHEET)).getSprites())
                .map(sprite -> sprite.getNumber() + " " + sprite.getRow() + " " + sprite.getClass_())
                .containsExactly("0 0 null", "1 0 ours", "2 1 theirs");
    }

    private void edit(Consumer<Sheet> change) {
        Project project = folder.open();
        Draft draft = project.draft();
        change.accept(draft.edit(SHEET, Sheet.class));
        project.apply(draft.changes("Edit"));
    }

    private String shapes(Ref sheet, int number) {
        Project project = folder.open();
        return CollisionOutlines.ofSprite(
                        new MapArt(project),
                        ((Sheet) project.get(sheet)).getSprites().get(number))
                .stream()
                .map(CollisionTest::box)
                .collect(Collectors.joining("; "));
    }

    private ResolvedMap map(String layer) {
        Project project = folder.write(
                        "Maps/m.map",
                        "size: 8x8\nlegend: [{symbol: s, sheet: s}, {symbol: w, tile: wall}, {symbol: r, material: rock}]\nlayers:\n  - "
                                + layer + "\n")
                .open();
        return new ResolvedMap(project, (BlockMap) project.get(new Ref("map", "m")));
    }

    private List<String> boxes(String layer) {
        return new MapCollision(map(layer))
                .shapesIn(new PixelArea(0, 0, 128, 128)).stream()
                        .map(CollisionTest::box)
                        .toList();
    }

    private static String box(Path2D outline) {
        Rectangle2D box = outline.getBounds2D();
        return new Position(box.getX(), box.getY()).tidy() + " "
                + new ShapeSize(Reals.tidy(box.getWidth()), Reals.tidy(box.getHeight()));
    }
}
