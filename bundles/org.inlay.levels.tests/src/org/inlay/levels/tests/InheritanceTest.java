package org.inlay.levels.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Kinds;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.Levels;
import org.inlay.levels.ResolvedComponent;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.TemplateRefactorings;
import org.inlay.levels.VariationEdits;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InheritanceTest {
    private LevelsFixture game;

    @BeforeEach
    void start(@TempDir Path root) {
        game = LevelsFixture.in(root);
    }

    @Test
    void eachFieldComesFromTheNearestThatSetsIt() {
        game.entity("queen", "template: wasp\noverrides:\n  movement: {speed: 30}\nwithout: [weapon]\n");
        assertThat(game.fieldsOf("queen"))
                .containsEntry("movement.speed", "30")
                .containsEntry("movement.amplitude", "8")
                .containsEntry("health.max", "3")
                .doesNotContainKey("weapon.bullet");
        Project project = game.folder().open();
        ResolvedComponent movement = EntityResolver.of(project)
                .resolve((Entity) project.get(new Ref("entity", "queen")))
                .component("movement")
                .orElseThrow();
        assertThat(Ref.to(movement.origin()).name()).isEqualTo("ship");
        assertThat(movement.originOf(Literals.MOVEMENT__AMPLITUDE).map(Ref::to)).contains(new Ref("entity", "wasp"));
        assertThat(movement.originOf(Literals.MOVEMENT__PERIOD)).isEmpty();
    }

    @Test
    void anOverrideWithTheDefaultSticksAndRevertingLeavesNoTrace() {
        game.withOwnKinds()
                .entity(
                        "rich",
                        "components:\n  loot: {gold: 5, cursed: true, items: [key], chest: wasp}\n  health: {invulnerable: true}\n  spatial: {layer: 2}\n")
                .entity("poor", "template: rich\n");
        Map<String, Object> defaults = new HashMap<>(
                Map.of("gold", 0, "cursed", false, "items", List.of(), "invulnerable", false, "layer", 0));
        defaults.put("chest", null);
        BiConsumer<Entity, BiConsumer<EClass, EStructuralFeature>> each =
                (poor, action) -> EntityResolver.of(game.folder().open())
                        .resolve(poor)
                        .components()
                        .values()
                        .forEach(component -> Levels.fields(component.kind()).stream()
                                .filter(field -> defaults.containsKey(field.getName()))
                                .forEach(field -> action.accept(component.kind(), field)));
        game.edit(
                "entity/poor",
                Entity.class,
                poor -> each.accept(
                        poor, (kind, field) -> VariationEdits.set(poor, kind, field, defaults.get(field.getName()))));
        assertThat(game.fieldsOf("poor"))
                .as(game.entity("poor"))
                .containsAllEntriesOf(Map.of(
                        "loot.gold",
                        "0",
                        "loot.cursed",
                        "false",
                        "loot.items",
                        "[]",
                        "loot.chest",
                        "null",
                        "health.invulnerable",
                        "false",
                        "spatial.layer",
                        "0"));
        assertThat(game.folder().problems()).isEmpty();
        game.edit(
                "entity/poor",
                Entity.class,
                poor -> each.accept(poor, (kind, field) -> VariationEdits.revert(poor, Kinds.name(kind), field)));
        assertThat(game.entity("poor")).isEqualTo("template: rich\n");
    }

    @Test
    void aChainOfAnyDepthFollowsItsRoot() {
        IntStream.range(0, 1500)
                .forEach(depth ->
                        game.entity("e" + depth, "template: " + (depth == 0 ? "ship" : "e" + (depth - 1)) + "\n"));
        Project project = game.folder().open();
        Supplier<Optional<Integer>> health = () -> EntityResolver.of(project)
                .resolve((Entity) project.get(new Ref("entity", "e1499")))
                .value(Literals.HEALTH__MAX, Integer.class);
        assertThat(health.get()).contains(3);
        game.folder().replace("Entities/ship.entity", "max: 3", "max: 40");
        project.refresh();
        assertThat(health.get()).contains(40);
    }

    @Test
    void aCycleIsNamedWithItsPath() {
        game.entity("a", "template: b\n")
                .entity("b", "template: c\n")
                .entity("c", "template: a\n")
                .entity("d", "template: a\n");
        assertThat(game.folder().problems())
                .hasSize(3)
                .first()
                .isEqualTo("Entities/a.entity:1:11: error: the templates form a cycle: a → b → c → a [template-cycle]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "overrides: {health: {max: 1}} | there is no template",
                "{template: sting, overrides: {health: {max: 1}}} | entity/sting has none",
                "{template: skiff, overrides: {movement: {speed: 1}}} | entity/skiff has none",
                "{template: ship, overrides: {health: {}}, without: [health]} | it is removed",
                "{template: ship, without: [helth]} | did you mean \"health\"?"
            })
    void anOverrideOfNothingIsAProblem(String text, String cause) {
        assertThat(game.entity("a", text + "\n").folder().problems())
                .singleElement()
                .asString()
                .contains("Entities/a.entity:1:", cause)
                .endsWith("[override-of-nothing]");
    }

    @Test
    void anUnknownKindIsReportedAndSurvivesEditsAndRenames() {
        String unknown = "  magnet:   {range: 0x10,  pull: [1, 2]}   # from a plug-in\n";
        game.entity("a", "template: ship\ncomponents:\n" + unknown)
                .folder()
                .replace("Levels/patrol.level", "wait: {duration: 1s}", "eclipse: {depth: 3}");
        assertThat(game.folder().problems()).hasSize(2).allMatch(problem -> problem.endsWith("[unknown-kind]"));
        game.edit(
                "entity/a",
                Entity.class,
                entity -> VariationEdits.add(entity, Literals.PLAYER, "player", new ResolvedEntity(Map.of(), true)));
        game.folder().succeed("rename", "entity/ship", "craft");
        game.folder().succeed("rename", "entity/wasp", "bee");
        assertThat(game.entity("a")).isEqualTo("template: craft\ncomponents:\n" + unknown + "  player: {}\n");
        assertThat(game.folder().read("Levels/patrol.level")).contains("template: bee", "eclipse: {depth: 3}");
    }

    @Test
    void pushingUpReachesTheSiblingsAndChangesNothingHere() {
        game.entity("drone", "template: ship\n");
        Map<String, String> before = game.fieldsOf("wasp");
        pushUp("movement", Optional.of(Literals.MOVEMENT__AMPLITUDE));
        pushUp("weapon", Optional.empty());
        assertThat(game.fieldsOf("wasp")).isEqualTo(before);
        assertThat(game.fieldsOf("drone"))
                .containsAllEntriesOf(Map.of(
                        "movement.amplitude", "8", "movement.pattern", "straight", "weapon.bullet", "entity/sting"));
        assertThat(game.entity("wasp")).doesNotContain("weapon", "amplitude");
        assertThat(game.entity("ship")).startsWith("# What all");
        assertThatThrownBy(() -> pushUp("health", Optional.empty())).hasMessageContaining("inherited as it is");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void extractingATemplateChangesNoEntity(int seed) {
        Random random = new Random(seed);
        List<String> names = List.of("a", "b", "c");
        for (String name : names) {
            game.entity(
                    name,
                    "template: ship\ncomponents:\n  player: {lives: 7, slot: " + random.nextInt(2) + "}\n"
                            + (random.nextInt(4) > 0 ? "  ai: {sight: " + random.nextInt(2) + "}\n" : "")
                            + "overrides:\n  collision: {damage: 0" + (random.nextBoolean() ? ", solid: false" : "")
                            + "}\n" + (random.nextInt(4) > 0 ? "without: [health]\n" : ""));
        }
        List<Map<String, String>> before = names.stream().map(game::fieldsOf).toList();
        Project project = game.folder().open();
        project.apply(TemplateRefactorings.extract(
                project, names.stream().map(name -> new Ref("entity", name)).toList(), "common"));
        assertThat(names.stream().map(game::fieldsOf)).isEqualTo(before);
        assertThat(game.entity("common")).contains("template: ship", "lives: 7", "damage: 0");
        assertThat(game.entity("a")).contains("template: common").doesNotContain("lives", "damage");
        assertThat(game.folder().problems()).isEmpty();
    }

    @Test
    void usagesRenameAndDeleteCrossAllTypes() {
        TestProject folder = game.folder();
        assertThat(folder.succeed("usages", "asset/chime").out()).contains("entity/sting uses", "level/patrol uses");
        assertThat(folder.run("delete", "animation/hornet").err()).contains("is used by entity/hornet, level/patrol");
        assertThat(folder.run("delete", "entity/sting").err()).contains("is used by entity/ember, entity/wasp");
        assertThat(folder.run("delete", "entity/ship").err()).contains("entity/skiff", "entity/wasp");
        String level = folder.read("Levels/patrol.level");
        Map.of("asset/chime", "bell", "animation/hornet", "boss", "entity/wasp", "bee", "map/coast", "bay")
                .forEach((ref, name) -> folder.succeed("rename", ref, name));
        assertThat(folder.read("Levels/patrol.level"))
                .isEqualTo(level.replace("chime", "bell")
                        .replace("hornet", "boss")
                        .replace(": wasp", ": bee")
                        .replace("coast", "bay"));
        assertThat(folder.problems()).isEmpty();
        folder.succeed("delete", "level/patrol", "level/raid", "entity/hornet", "animation/boss");
    }

    private void pushUp(String kind, Optional<EStructuralFeature> field) {
        Project project = game.folder().open();
        project.apply(
                TemplateRefactorings.pushUp(project, (Entity) project.get(new Ref("entity", "wasp")), kind, field));
    }
}
