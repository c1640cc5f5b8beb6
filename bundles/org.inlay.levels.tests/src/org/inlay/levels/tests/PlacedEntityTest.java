package org.inlay.levels.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceEdits;
import org.inlay.graphics.Pixels;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.TemplateRefactorings;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.PlacedEntity;
import org.inlay.sprites.collision.MapCollision;
import org.inlay.sprites.maps.MapObjects;
import org.inlay.sprites.maps.ObjectKinds;
import org.inlay.sprites.maps.PropertyType;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.MapObject;
import org.inlay.sprites.model.ObjectLayer;
import org.inlay.sprites.model.Property;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.resolved.MapPainter;
import org.inlay.sprites.resolved.ResolvedMap;
import org.inlay.sprites.values.PixelArea;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlacedEntityTest {
    private static final Ref MAP = new Ref("map", "test");
    private static final String FILE = "Maps/test.map";

    private LevelsFixture game;
    private TestProject folder;

    @BeforeEach
    void start(@TempDir Path root) {
        game = LevelsFixture.in(root)
                .entity(
                        "guard",
                        "components:\n  appearance: {animation: post}\n  collision: {box: '-4,-2 8x4'}\n  health: {max: 3}\n");
        folder = game.folder().withSheet("post", 1, 1).withAnimation("post", 900, "post@0");
    }

    @Test
    void aDroppedEntityIsWrittenAsItsTemplatesName() {
        folder.write(FILE, "size: 4x4\nlayers:\n  - objects:\n      name: People\n");
        Project project = folder.open();
        Draft draft = project.draft();
        MapObject object = SpritesFactory.eINSTANCE.createMapObject();
        object.setShape(
                ObjectKinds.shapeFor(project.get(new Ref("entity", "guard"))).orElseThrow());
        MapObjects.add((ObjectLayer) draft.edit(MAP, BlockMap.class).getLayers().get(0), List.of(object));
        project.apply(draft.changes("Place"));
        assertThat(folder.read(FILE)).contains("entity: guard");
    }

    @Test
    void itIsDrawnAndBlocksWithItsOverrides() {
        ResolvedMap map = place(
                "{template: guard, overrides: {collision: {damage: 1}}, components: {spatial: {offset: '10,0'}}}");
        assertThat(new MapPainter(map, 0).draw(new PixelArea(57, 47, 2, 1)))
                .isEqualTo(Pixels.of(2, 1, (x, y) -> x == 0 ? TestProject.colourOf(0) : 0));
        assertThat(new MapCollision(map).shapesIn(map.bounds()))
                .map(Path2D::getBounds2D)
                .containsExactly(new Rectangle2D.Double(46, 38, 8, 4));
        assertThat(new MapCollision(place("{template: guard, overrides: {collision: {solid: false}}}"))
                        .shapesIn(map.bounds()))
                .isEmpty();
    }

    @Test
    void otherFormatsGetItsDifferencesAsTypedProperties() {
        game.withOwnKinds();
        ResolvedMap map = place(
                "{template: guard, without: [collision], components: {loot: {items: [key], chest: post}}, overrides: {health: {max: 9, invulnerable: true}, appearance: {facing: West}}}");
        assertThat(ObjectKinds.ask(
                                placed(map),
                                kind -> Optional.of(kind.asProperties(map.art().project(), placed(map))))
                        .orElseThrow())
                .map(PlacedEntityTest::describe)
                .containsExactlyInAnyOrder(
                        "template REF entity/guard",
                        "without TEXT collision",
                        "loot FLAG true",
                        "loot.items MEMBERS [0 TEXT key]",
                        "loot.chest REF animation/post",
                        "health.max INTEGER 9",
                        "health.invulnerable FLAG true",
                        "appearance.facing TEXT West");
    }

    @Test
    void checkRenameAndDeleteSeeIt() {
        Project project =
                place("{template: guard, overrides: {ai: {sight: 1}}}").art().project();
        assertThat(folder.problems()).anyMatch(line -> line.contains(FILE) && line.contains("override-of-nothing"));
        assertThat(ResourceEdits.whyNotDelete(project, List.of(new Ref("entity", "guard"))))
                .hasValueSatisfying(reason -> assertThat(reason).contains("map/test"));
        place("guard");
        folder.succeed("rename", "entity/guard", "watch");
        assertThat(folder.read(FILE)).contains("entity: watch}");
    }

    @Test
    void aFieldIsPushedUpFromTheMap() {
        ResolvedMap map = place("{template: guard, overrides: {health: {max: 9}}}");
        Project project = map.art().project();
        project.apply(TemplateRefactorings.pushUp(project, placed(map), "health", Optional.empty()));
        assertThat(game.fieldsOf("guard")).containsEntry("health.max", "9");
        assertThat(folder.read(FILE)).contains("guard").doesNotContain("health");
    }

    @Test
    void itsOverridesOutliveAnExtractedTemplateAndItsLevelIsExported(@TempDir Path out) {
        game.entity("spy", "components:\n  health: {max: 3}\n").graph("a", "a 1");
        folder.write("Levels/test.level", "map: test\n" + folder.read("Levels/test.level"));
        Project project =
                place("{template: guard, overrides: {health: {max: 9}}}").art().project();
        project.apply(TemplateRefactorings.extract(
                project, List.of(new Ref("entity", "guard"), new Ref("entity", "spy")), "person"));
        assertThat(EntityResolver.of(project)
                        .resolve(placed(new ResolvedMap(project, (BlockMap) project.get(MAP))))
                        .value(LevelsPackage.Literals.HEALTH__MAX, Integer.class))
                .contains(9);
        assertThat(Outcome.of(folder.root(), "export", "levels", ".", out.toString())
                        .status())
                .isZero();
        assertThat(new TestProject(out).pixels("maps/test.png").argb(40, 40)).isEqualTo(TestProject.colourOf(0));
    }

    private ResolvedMap place(String entity) {
        Project project = folder.write(
                        FILE,
                        "size: 4x4\nlayers:\n  - objects:\n      name: People\n      objects:\n        - {number: 1, at: '40,40', entity: "
                                + entity + "}\n")
                .open();
        return new ResolvedMap(project, (BlockMap) project.get(MAP));
    }

    private static PlacedEntity placed(ResolvedMap map) {
        return (PlacedEntity) MapObjects.all(map.model()).get(0).getShape();
    }

    private static String describe(Property property) {
        PropertyType type = PropertyType.of(property);
        Object value = property.eGet(type.feature());
        return property.getName() + " " + type + " "
                + (value instanceof EObject target
                        ? Ref.to(target)
                        : type == PropertyType.MEMBERS
                                ? property.getMembers().stream()
                                        .map(PlacedEntityTest::describe)
                                        .toList()
                                : value);
    }
}
