package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.exchange.JsonText;
import org.inlay.levels.EventGraph;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.play.Actor;
import org.inlay.levels.play.Schedule;
import org.inlay.levels.play.Simulation;
import org.inlay.levels.play.Simulation.Controls;
import org.inlay.levels.play.Stage;
import org.inlay.testkit.JsonValue;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays the sample's level in the Phaser example, in Chromium, and compares it with Inlay's own playback. */
class PhaserLevelEngineTest {
    /** The game is compared after each so many steps. It is a prime, so the moments do not keep time with a pattern. */
    private static final int STEPS = 37;

    private static final Controls FIRE = new Controls(0, 0, true);

    /** The player sweeps up and down while it fires, and now and then flies into the foes. */
    private static final List<Controls> ROUND = List.of(
            FIRE,
            new Controls(0, -1, true),
            new Controls(1, 1, true),
            new Controls(0, 1, false),
            new Controls(-1, -1, true),
            FIRE);

    private static TestProject work;
    private static Project project;
    private static Level level;
    private static Schedule schedule;
    private static List<Controls> fight;

    @BeforeAll
    static void runChromium(@TempDir Path folder) throws IOException {
        Path engines = EngineSamples.engine("INLAY_WEB");
        work = new TestProject(folder);
        // The keys do not dodge, so the player needs more lives to reach the end.
        TestProject sample =
                EngineSamples.sample(folder.resolve("Data")).replace("Entities/skiff.entity", "lives: 3", "lives: 30");
        project = sample.open();
        level = (Level) project.get(new Ref("level", "raid"));
        schedule = Schedule.of(project, new EventGraph(level));
        EngineSamples.export(sample, "phaser", folder.resolve("game/assets"));
        Outcome export = Outcome.of(folder, "export", "levels", "Data", "game/levels", "--templates", "flattened");
        assertThat(export.status()).as(export.err()).isZero();
        for (String file : List.of("level.html", "map.js", "flight.js", "play.js", "level.js")) {
            work.write("game/" + file, Files.readAllBytes(Samples.own("examples/phaser/" + file)));
        }
        int moments = (int) (schedule.length() * Simulation.STEPS_A_SECOND / 1_000_000 / STEPS) + 1;
        fight = IntStream.range(0, moments)
                .mapToObj(moment -> ROUND.get(moment % ROUND.size()))
                .toList();
        EngineSamples.runInChromium(
                engines, work, List.of(job("idle", Collections.nCopies(moments, Controls.NONE)), job("fight", fight)));
    }

    @Test
    void ifNobodyShootsTheWavesFlyAsOnTheTimeline() {
        List<JsonValue> moments = result("idle").get("moments").items();
        int compared = 0;
        for (int moment = 0; moment < moments.size(); moment++) {
            long time = (moment + 1L) * STEPS * 1_000_000 / Simulation.STEPS_A_SECOND;
            List<List<Integer>> members = places(schedule.stageAt(project, time), Role.MEMBER);
            assertThat(places(moments.get(moment), Role.MEMBER))
                    .as("the members at %d µs", time)
                    .containsExactlyInAnyOrderElementsOf(members);
            compared += members.size();
        }
        assertThat(compared).isGreaterThan(300);
    }

    @Test
    void theSameKeysGiveTheSameFightAsInPlay() {
        List<JsonValue> moments = result("fight").get("moments").items();
        Simulation game = new Simulation(project, level, Optional.empty());
        for (int moment = 0; game.status().outcome() == Simulation.Outcome.PLAYING; moment++) {
            for (int step = 0; step < STEPS; step++) {
                game.step(fight.get(moment));
            }
            assertSame(moments.get(moment), game);
        }
        assertThat(game.status().outcome()).isEqualTo(Simulation.Outcome.COMPLETE);
        assertThat(game.time()).as("the end, after waves that were cleared").isLessThan(schedule.length());
        assertThat(game.status().destroyed()).isGreaterThan(10);
        assertThat(game.status().lives()).isLessThan(30);
    }

    @Test
    void theWholeViewFitsIntoTheWindow() {
        JsonValue result = result("idle");
        int height = result.get("window").get("height").integer();
        assertThat(result.get("canvas").get("height").integer()).isEqualTo(height);
        assertThat(result.get("canvas").get("width").integer())
                .isEqualTo(height * level.getView().width() / level.getView().height())
                .isLessThan(result.get("window").get("width").integer());
    }

    /** Members move in whole pixels. The player and the bullets do not, so half a pixel may be rounded either way. */
    private static void assertSame(JsonValue shown, Simulation game) {
        String when = " at " + game.time() + " µs";
        assertThat(shown.get("view").integers())
                .as("the view" + when)
                .containsExactly(game.visibleArea().x(), game.visibleArea().y());
        for (Role role : Role.values()) {
            int slack = role == Role.MEMBER ? 0 : 1;
            assertThat(places(shown, role))
                    .as("each " + role + when)
                    .usingElementComparator((one, other) ->
                            Math.max(Math.abs(one.get(0) - other.get(0)), Math.abs(one.get(1) - other.get(1))) <= slack
                                    ? 0
                                    : 1)
                    .containsExactlyElementsOf(places(game.stage(), role));
        }
        Simulation.Status status = game.status();
        assertThat(shown.get("score").text())
                .as("the score" + when)
                .isEqualTo("Health %d   Lives %d   Destroyed %d", status.health(), status.lives(), status.destroyed());
    }

    private enum Role {
        PLAYER,
        MEMBER,
        BULLET;

        /** In the sample, only bullets have no health. */
        static Role of(Actor actor) {
            if (actor.entity().component(LevelsPackage.Literals.PLAYER).isPresent()) {
                return PLAYER;
            }
            return actor.entity().component(LevelsPackage.Literals.HEALTH).isPresent() ? MEMBER : BULLET;
        }
    }

    private static List<List<Integer>> places(Stage stage, Role role) {
        return stage.actors().stream()
                .filter(actor -> Role.of(actor) == role)
                .map(actor -> List.of(actor.pivot().x(), actor.pivot().y()))
                .toList();
    }

    private static List<List<Integer>> places(JsonValue moment, Role role) {
        return moment.get("sprites").items().stream()
                .filter(sprite -> sprite.get("role").text().equals(role.name()))
                .map(sprite -> sprite.get("place").integers())
                .toList();
    }

    private static JsonValue result(String job) {
        JsonValue result = JsonValue.parse(work.read(job + ".json"));
        assertThat(result.get("errors").items()).isEmpty();
        return result;
    }

    private static Map<String, Object> job(String name, List<Controls> moves) {
        return JsonText.object(
                "folder",
                name,
                "page",
                "game/level.html",
                "steps",
                STEPS,
                "moves",
                moves.stream().map(PhaserLevelEngineTest::keys).toList());
    }

    private static List<String> keys(Controls controls) {
        return Stream.of(
                        List.of("ArrowLeft", "", "ArrowRight").get(controls.east() + 1),
                        List.of("ArrowUp", "", "ArrowDown").get(controls.south() + 1),
                        controls.fires() ? "Space" : "")
                .filter(key -> !key.isEmpty())
                .toList();
    }
}
