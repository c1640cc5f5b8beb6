package org.inlay.levels.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.levels.ComponentRenaming;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.TemplateRefactorings;
import org.inlay.levels.VariationEdits;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.SAXException;

class NamedComponentTest {
    private static final String TWIN = """
            template: wasp
            components:
              weapon.left: {bullet: sting, muzzle: '-6,0', spreadCount: 3}
              weapon.right: {beamLength: 80}
            """;

    private static final String WAVE = """
            start: [a]
            events:
              a:
                wave:
                  template: heir
                  overrides:
                    weapon.left: {direction: 1}
                  members:
                    0: %s
            """;

    @TempDir
    private Path root;

    private LevelsFixture game;

    @BeforeEach
    void start() {
        game = LevelsFixture.in(root)
                .entity("twin", TWIN)
                .entity("heir", "template: twin\noverrides:\n  weapon.Left: {interval: 3s}\nwithout: [weapon.right]\n");
    }

    @Test
    void theyAreInheritedOverriddenAndRemovedByName() {
        assertThat(game.folder().problems()).isEmpty();
        assertThat(game.fieldsOf("heir"))
                .containsEntry("weapon.left.interval", "3s")
                .containsEntry("weapon.left.spreadCount", "3")
                .containsEntry("weapon.spreadCount", "1")
                .doesNotContainKey("weapon.right.beamLength");
    }

    @Test
    void anEditWritesTheNameInTheKeyAndNeedsTheNewFormat() {
        game.entity("plain", "template: twin\n");
        game.edit(
                "entity/plain",
                Entity.class,
                plain -> VariationEdits.set(plain, Literals.WEAPON, "weapon.right", Literals.WEAPON__DIRECTION, 90));
        assertThat(game.entity("plain")).isEqualTo("template: twin\noverrides:\n  weapon.right: {direction: 90}\n");
        assertThat(game.folder().read("inlay.yaml")).contains("format: 2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "components: {health.spare: {}}|there can be only one health",
                "components: {weapon.: {}}|a name has only letters",
                "components: {weapon.a.b: {}}|a name has only letters",
                "components: {weapon.a: {}, weapon.A: {}}|is also given",
                "components: {wepon.a: {}}|did you mean \"weapon\"",
                "{template: twin, overrides: {weapon.top: {}}}|overrides an inherited weapon.top",
                "{template: twin, without: [weapon.lef]}|did you mean \"weapon.left\""
            })
    void aBadNameIsExplained(String text, String message) {
        game.entity("bad", text + "\n");
        assertThat(Outcome.of(root, "check", "Data").out()).contains(message);
    }

    @Test
    void aProjectsOwnKindCanHaveNames() {
        game.withOwnKinds().folder().replace("game.ecore", "#//Component", "#//NamedComponent");
        game.entity("chest", "components:\n  loot: {gold: 1}\n  loot.hidden: {gold: 7}\n");
        assertThat(game.fieldsOf("chest")).containsEntry("loot.gold", "1").containsEntry("loot.hidden.gold", "7");
        game.folder().succeed("change-type", "Loot", "--rename", "Prize");
        assertThat(game.entity("chest")).isEqualTo("components:\n  prize: {gold: 1}\n  prize.hidden: {gold: 7}\n");
    }

    @Test
    void pushingUpAndExtractingKeepEachWeaponApart() {
        game.entity("other", TWIN.replace("3}", "5}").replace("beamLength: 80", "bullet: sting"));
        Supplier<Object> resolved = () -> List.of(game.fieldsOf("heir"), game.fieldsOf("other"));
        Object before = resolved.get();

        Project project = game.folder().open();
        project.apply(TemplateRefactorings.pushUp(
                project, (Entity) project.get(new Ref("entity", "heir")), "weapon.left", Optional.empty()));
        project = game.folder().open();
        project.apply(TemplateRefactorings.extract(
                project, List.of(new Ref("entity", "twin"), new Ref("entity", "other")), "base"));

        assertThat(resolved.get()).isEqualTo(before);
        assertThat(game.entity("twin")).contains("interval: 3s");
        assertThat(game.entity("base"))
                .contains("weapon.left: {bullet: sting, muzzle: ")
                .doesNotContain("right", "spreadCount");
        assertThat(game.folder().problems()).isEmpty();
    }

    @Test
    void eachHasColumnsOfItsOwnInASpreadsheet() {
        TestProject work = new TestProject(root);
        assertThat(Outcome.of(root, "export", "csv", "Data", "out", "--type", "entity")
                        .status())
                .isZero();
        assertThat(work.read("out/entity.csv"))
                .contains("weapon.bullet", "weapon.left.bullet", "weapon.right.beamLength")
                .doesNotContain("weapon.name");
        work.write("edit.csv", "name,weapon.left.spreadCount,weapon.tail.bullet\nheir,4,sting\n");

        for (String file : List.of("out/entity.csv", "edit.csv")) {
            Outcome outcome = Outcome.of(root, "import", "csv", file, "Data", "--type", "entity");
            assertThat(outcome.status()).as(outcome.err()).isZero();
        }

        assertThat(game.entity("twin")).isEqualTo(TWIN);
        assertThat(game.fieldsOf("heir"))
                .containsEntry("weapon.left.spreadCount", "4")
                .containsEntry("weapon.spreadCount", "1")
                .containsEntry("weapon.tail.bullet", "entity/sting");
    }

    @Test
    void theExportNamesThemAndFitsItsSchema() throws SAXException, IOException {
        assertThat(Outcome.of(root, "export", "levels", "Data", "out").status()).isZero();
        JsonValue heir = JsonValue.parse(new TestProject(root).read("out/entities/heir.json"));
        assertThat(heir.get("without").items()).map(JsonValue::text).containsExactly("weaponComponent.right");
        assertThat(heir.get("overrides").get(0).get("name").text()).isEqualTo("left");
        SchemaFactory.newDefaultInstance()
                .newSchema(root.resolve("out/levels.xsd").toFile())
                .newValidator()
                .validate(new StreamSource(root.resolve("out/entities/twin.xml").toFile()));
    }

    @Test
    void aNewNameReachesHeirsWavesAndMaps() {
        game.entity("fresh", "template: twin\ncomponents:\n  weapon.right: {beamLength: 1}\nwithout: [weapon.right]\n")
                .entity("stranger", "components:\n  weapon.left: {bullet: twin}\n")
                .folder()
                .write("Levels/test.level", WAVE.formatted("{overrides: {weapon.left: {direction: 2}}}"))
                .write(
                        "Maps/test.map",
                        "size: 4x4\nlayers:\n  - objects:\n      name: a\n      objects:\n"
                                + "        - {number: 1, at: '0,0', entity: {template: heir, without: [weapon.left]}}\n");
        rename("weapon.left", "weapon.port");
        rename("weapon.right", "weapon.ray");
        rename("weapon", "weapon.main");
        assertThat(game.folder().problems()).isEmpty();
        assertThat(game.entity("twin")).isEqualTo(TWIN.replace("left", "port").replace("right", "ray"));
        assertThat(game.fieldsOf("heir"))
                .containsEntry("weapon.port.interval", "3s")
                .containsEntry("weapon.main.bullet", "entity/sting")
                .doesNotContainKey("weapon.ray.beamLength");
        assertThat(game.entity("fresh")).contains("weapon.right: {beamLength: 1}", "without: [weapon.ray]");
        assertThat(game.entity("stranger")).contains("weapon.left");
        assertThat(game.folder().read("Levels/test.level"))
                .contains("weapon.port: {direction: 1}", "weapon.port: {direction: 2}");
        assertThat(game.folder().read("Maps/test.map")).contains("without: [weapon.port]");
    }

    @Test
    void aRenameThatWouldChangeAnEntityIsRefused() {
        game.entity("armed", "template: heir\ncomponents:\n  weapon.top: {beamLength: 1}\n");
        assertThatThrownBy(() -> rename("weapon.left", "weapon.Top")).hasMessageContaining("entity/armed has a");
        game.entity("stranger", "components:\n  weapon.left: {beamLength: 1}\n")
                .folder()
                .write("Levels/test.level", WAVE.formatted("{template: stranger}"));
        assertThatThrownBy(() -> rename("weapon.left", "weapon.port")).hasMessageContaining("a wave of level/test");
    }

    private void rename(String name, String newName) {
        Project project = game.folder().open();
        ResolvedEntity twin = EntityResolver.of(project).resolve((Entity) project.get(new Ref("entity", "twin")));
        project.apply(ComponentRenaming.rename(
                project, twin.component(name).orElseThrow().declaration(), newName));
    }
}
