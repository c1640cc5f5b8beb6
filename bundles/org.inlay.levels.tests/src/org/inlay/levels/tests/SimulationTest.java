package org.inlay.levels.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.levels.EventGraph;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.Wave;
import org.inlay.levels.play.Actor;
import org.inlay.levels.play.Schedule;
import org.inlay.levels.play.Simulation;
import org.inlay.levels.play.Simulation.Controls;
import org.inlay.levels.play.Simulation.Outcome;
import org.inlay.levels.play.Simulation.StartedSound;
import org.inlay.levels.play.Simulation.Status;
import org.inlay.levels.play.Stage;
import org.inlay.levels.values.Box;
import org.inlay.levels.values.Spot;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Play's rules, on a stage of 640x360 where a hero at 100,100 faces east. Each kind of entity has its own layer. */
class SimulationTest {
    private static final Controls FIRE = new Controls(0, 0, true);
    private static final int HERO = 1;
    private static final int FOE = 2;
    private static final int SHOT = 3;
    private static final String HERO_TEXT = "components:\n  spatial: {layer: 1}\n  appearance: {facing: East}\n"
            + "  collision: {}\n  health: {max: 2}\n  player: {lives: 2}\n";
    private static final String FOE_TEXT =
            "components:\n  spatial: {layer: 2}\n  collision: {damage: 1}\n  health: {max: 2}\n";
    private static final String STANDING = "{template: foe, path: '300,100', duration: 60s}";

    private LevelsFixture folder;
    private Project project;
    private Level level;
    private Simulation game;

    @BeforeEach
    void write(@TempDir Path root) {
        folder = LevelsFixture.in(root)
                .entity("hero", HERO_TEXT + "  weapon: {bullet: shot, interval: 500ms}\n")
                .entity("foe", FOE_TEXT)
                .entity(
                        "shot",
                        "components:\n  spatial: {layer: 3}\n  collision: {box: '-1,-1 2x2', damage: 1}\n  movement: {speed: 300}\n");
    }

    @Test
    void membersAreWhereTheTimelineHasThem() {
        folder.entity("foe", FOE_TEXT + "  movement: {pattern: circle, speed: 170}\n");
        play(
                "",
                "a: {wait: {duration: 123457us}, next: [b]}",
                "b: {wave: {template: foe, count: 5, formation: wedge, curved: true, path: '600,200 400,250 300,200'}}");
        Schedule schedule = Schedule.of(project, new EventGraph(level));
        int seen = 0;
        while (game.time() < schedule.length() + 100_000) {
            game.step(Controls.NONE);
            assertThat(places(game.stage(), FOE)).isEqualTo(places(schedule.stageAt(project, game.time()), FOE));
            seen += places(FOE).size();
        }
        assertThat(seen).isGreaterThan(500);
        assertThat(game.status().outcome()).isEqualTo(Outcome.COMPLETE);
    }

    @Test
    void theSameControlsGiveTheSameGame() {
        folder.entity(
                "foe", FOE_TEXT + "  weapon: {bullet: shot, aim: player, spreadCount: 3}\n  ai: {tactic: chase}\n");
        List<List<Object>> games = new ArrayList<>();
        for (int seed : new int[] {7, 7, 8}) {
            play("", "a: {wave: {template: foe, count: 9, path: '400,100 0,100', until: cleared}, next: [a]}");
            Random keys = new Random(seed);
            List<Object> states = new ArrayList<>();
            for (int move = 0; move < 60; move++) {
                run(10, new Controls(keys.nextInt(3) - 1, keys.nextInt(3) - 1, keys.nextBoolean()));
                states.add(List.of(game.status(), places(HERO), places(FOE), places(SHOT)));
            }
            games.add(states);
        }
        assertThat(games.get(0)).isEqualTo(games.get(1)).isNotEqualTo(games.get(2));
    }

    @Test
    void aWaveThatIsClearedEndsEarlyAndAnotherDoesNot() {
        for (String until : List.of("cleared", "passed")) {
            play(
                    "",
                    "a: {wave: {template: foe, path: '300,100', duration: 60s, until: " + until + "}, next: [b]}",
                    "b: {wait: {duration: 9s}}");
            run(60, FIRE);
            assertThat(places(FOE)).hasSize(1);
            run(15, FIRE);
            assertThat(game.status().destroyed()).isEqualTo(1);
            assertThat(game.running()).extracting(Event::getName).containsExactly(until.equals("cleared") ? "b" : "a");
            assertThat(Schedule.of(project, new EventGraph(level)).length()).isEqualTo(69_000_000);
        }
    }

    @Test
    void thePlayerLosesHealthThenLivesAndIsShieldedInBetween() {
        play("", "a: {wave: {template: foe, path: '100,100', duration: 60s}}");
        run(50, Controls.NONE);
        assertThat(game.status()).isEqualTo(new Status(Outcome.PLAYING, 1, 2, 2, 0));
        run(20, Controls.NONE);
        assertThat(game.status()).isEqualTo(new Status(Outcome.PLAYING, 0, 2, 1, 0));
        assertThat(places(HERO)).isEmpty();
        run(60, Controls.NONE);
        assertThat(game.status()).isEqualTo(new Status(Outcome.PLAYING, 2, 2, 1, 0));
        run(300, Controls.NONE);
        assertThat(game.status()).isEqualTo(new Status(Outcome.LOST, 0, 2, 0, 0));
    }

    @Test
    void severalWeaponsAimSpreadAndBurst() {
        folder.entity(
                "hero",
                HERO_TEXT + "  weapon.fan: {bullet: shot, spreadCount: 3, spreadAngle: 90, muzzle: '10,0'}\n"
                        + "  weapon.rear: {bullet: shot, aim: fixed, direction: 180, burstCount: 2, burstGap: 100ms}\n");
        play("");
        run(1, FIRE);
        run(12, Controls.NONE);
        assertThat(places(SHOT))
                .containsExactlyInAnyOrder(
                        new Spot(110, 40),
                        new Spot(170, 100),
                        new Spot(110, 160),
                        new Spot(40, 100),
                        new Spot(70, 100));

        folder.entity("foe", FOE_TEXT + "  weapon: {bullet: shot, aim: player}\n");
        play("", "a: {wave: {template: foe, path: '260,220', duration: 60s}}");
        run(80, Controls.NONE);
        assertThat(places(SHOT)).containsExactly(new Spot(180, 160));
        run(25, Controls.NONE);
        assertThat(game.status().health()).isEqualTo(1);
    }

    @Test
    void aBeamHurtsAllThatItCrossesOnce() {
        folder.entity("hero", HERO_TEXT + "  weapon: {beamLength: 240, interval: 1s}\n");
        play(
                "",
                "a: {wave: {template: foe, count: 3, formation: column, spacing: 30, path: '300,100 299,100', duration: 60s}}");
        run(55, FIRE);
        assertThat(game.status().destroyed()).isZero();
        run(10, FIRE);
        assertThat(places(FOE)).containsExactly(new Spot(359, 100));
    }

    @Test
    void whatIsOutOfViewNeitherFiresNorIsHit() {
        folder.entity("foe", FOE_TEXT + "  weapon: {bullet: shot, aim: player}\n");
        play("view: 280x180\n", "a: {wave: " + STANDING + "}");
        run(180, FIRE);
        assertThat(game.status()).isEqualTo(new Status(Outcome.PLAYING, 2, 2, 2, 0));
    }

    @Test
    void aFastBulletSkipsNothing() {
        folder.entity("shot", "components:\n  collision: {box: '-1,-1 2x2', damage: 2}\n  movement: {speed: 9000}\n");
        for (String place : List.of("300,100", "630,100")) {
            play("", "a: {wave: " + STANDING.replace("300,100", place) + "}");
            run(8, FIRE);
            assertThat(game.status().destroyed()).isEqualTo(1);
        }
    }

    @Test
    void tacticsChaseFleeAndPatrol() {
        Map<String, Spot> expected = Map.of(
                "idle",
                new Spot(200, 160),
                "patrol",
                new Spot(200, 130),
                "chase",
                new Spot(110, 100),
                "flee",
                new Spot(261, 100));
        expected.forEach((tactic, place) -> {
            folder.entity("foe", FOE_TEXT + "  ai: {tactic: " + tactic + "}\n");
            play("", "a: {wave: {template: foe, path: '200,100 200,160', duration: 60s}}");
            run(90, Controls.NONE);
            assertThat(places(FOE)).as(tactic).containsExactly(place);
        });
    }

    @Test
    void theViewScrollsAndCarriesThePlayerOrFollowsIt() {
        play("view: 320x180\nscroll: 30,-20\n");
        assertThat(game.visibleArea()).isEqualTo(new Box(0, 180, 320, 180));
        run(120, Controls.NONE);
        assertThat(game.visibleArea()).isEqualTo(new Box(60, 140, 320, 180));
        assertThat(places(HERO).get(0).x()).isEqualTo(160);
        run(900, new Controls(-1, 0, false));
        assertThat(game.visibleArea()).isEqualTo(new Box(320, 0, 320, 180));
        assertThat(places(HERO).get(0).x()).isEqualTo(328);

        play("view: 320x180\nfollow: true\n");
        run(60, new Controls(1, 0, false));
        assertThat(game.visibleArea()).isEqualTo(new Box(60, 10, 320, 180));
    }

    @Test
    void aPlayerRespawnsAtItsFirstPlaceInAScrollingView() {
        folder.entity("foe", FOE_TEXT.replace("damage: 1", "damage: 2"));
        play("view: 320x180\nscroll: 120,0\n", "a: {wave: {template: foe, path: '100,100', duration: 60s}}");
        run(1, Controls.NONE);
        assertThat(places(HERO)).isEmpty();
        run(70, Controls.NONE);
        assertThat(places(HERO)).containsExactly(new Spot(game.visibleArea().x() + 100, 100));
    }

    @Test
    void aWallStopsWhatIsSolid() {
        folder.folder()
                .write(
                        "Maps/pond.map",
                        "size: 12x6\nlegend:\n  - {symbol: g, material: grass}\n  - {symbol: w, material: water}\nlevels:\n  - blocks:\n"
                                + "      - ggggggwggggg\n".repeat(6));
        play("map: pond\n", "a: {wave: " + STANDING + "}");
        run(120, new Controls(1, 0, true));
        assertThat(places(HERO)).containsExactly(new Spot(184, 100));
        assertThat(game.status().destroyed()).isZero();

        folder.entity("hero", HERO_TEXT.replace("collision: {}", "collision: {solid: false}"));
        play("map: pond\n");
        run(60, new Controls(1, 0, false));
        assertThat(places(HERO)).containsExactly(new Spot(220, 100));
    }

    @Test
    void editsApplyAtOnceAndAlsoAfterTheFilesAreReadAgain() {
        play("", "a: {wave: {template: foe, path: '600,200 0,200'}, next: [b]}", "b: {wait: {duration: 9s}}");
        run(60, FIRE);
        ((Wave) level.getEvents().get(1).getContent()).setCount(2);
        game.update(level);
        assertThat(places(FOE)).hasSize(2).contains(new Spot(540, 200));

        folder.entity("foe", FOE_TEXT + "  movement: {speed: 300}\n")
                .entity("hero", HERO_TEXT.replace("max: 2", "max: 7"));
        folder.folder().replace("Levels/test.level", "600,200 0,200", "600,300 0,300");
        project.refresh();
        game.update(LevelsFixture.level(project, "test"));
        assertThat(places(FOE)).containsExactly(new Spot(300, 300));
        assertThat(game.status().health()).isEqualTo(7);
        run(61, Controls.NONE);
        assertThat(game.running()).extracting(Event::getName).containsExactly("b");
    }

    @Test
    void whatIsDeletedWhileItRunsLeavesTheStage() {
        play("", "a: {wave: " + STANDING + "}");
        run(5, FIRE);
        EcoreUtil.delete(level.getEvents().get(1));
        folder.folder().delete("Entities/shot.entity");
        project.refresh();
        game.update(level);
        run(60, FIRE);
        assertThat(places(FOE)).isEmpty();
        assertThat(game.status().outcome()).isEqualTo(Outcome.COMPLETE);
    }

    @Test
    void playFromAnEventJoinsTheLevelThere() {
        play(
                "view: 320x180\nscroll: 10,0\n",
                "a: {wait: {duration: 8s}, next: [b]}",
                "b: {wave: " + STANDING + "}",
                "lost: {wave: " + STANDING + "}");
        game = new Simulation(project, level, Optional.of(level.getEvents().get(2)));
        assertThat(game.time()).isEqualTo(8_000_000);
        assertThat(places(HERO)).containsExactly(new Spot(180, 100));
        assertThat(places(FOE)).hasSize(1);

        game = new Simulation(project, level, Optional.of(level.getEvents().get(3)));
        assertThat(game.running()).extracting(Event::getName).containsExactly("lost");
        assertThat(places(HERO)).containsExactly(new Spot(100, 100));
    }

    @Test
    void soundsAreHeardAtTheirCues() {
        folder.entity(
                "foe",
                FOE_TEXT
                        + "  sound.ouch: {asset: chime, cue: hurt, volume: 10}\n  sound.end: {asset: chime, cue: death, volume: 20}\n");
        play("", "a: {sound: {asset: chime}, next: [b]}", "b: {wave: " + STANDING + "}");
        assertThat(game.takeSounds()).containsExactly(new StartedSound(new Ref("asset", "chime"), 100, false));
        run(300, FIRE);
        assertThat(game.takeSounds()).extracting(StartedSound::volume).containsExactly(10, 20);
    }

    @Test
    void aLoopWithoutTimeHoldsUpNothingElse() {
        play(
                "",
                "a: {wait: {duration: 0s}, next: [a, b]}",
                "b: {wait: {duration: 1s}, next: [c]}",
                "c: {message: {text: Hello, duration: 1s}}");
        run(61, Controls.NONE);
        assertThat(game.stage().captions()).contains("Hello");
        assertThat(game.limitsReached()).isEmpty();
    }

    @Test
    void whatMultipliesStopsAtALimit() {
        folder.entity(
                        "foe",
                        "components:\n  spatial: {layer: 2}\n  weapon: {bullet: swarm, interval: 1us, spreadCount: 360}\n"
                                + "  weapon.ray: {beamLength: 9999999, interval: 1us, spreadCount: 360}\n")
                .entity("swarm", "template: foe\noverrides:\n  spatial: {layer: 3}\n");
        play(
                "",
                "a: {join: any, wait: {duration: 1us}, next: [b, c]}",
                "b: {wait: {duration: 1us}, next: [a, w]}",
                "c: {wait: {duration: 1us}, next: [a]}",
                "w: {wave: {template: foe, count: 1000, spacing: 0, path: '300,100', duration: 60s}}");
        run(30, Controls.NONE);
        assertThat(places(FOE)).hasSize(1000);
        assertThat(places(SHOT)).hasSize(500);
        assertThat(game.running()).hasSizeLessThanOrEqualTo(200);
        assertThat(game.limitsReached())
                .containsExactlyInAnyOrder(
                        "200 events at once", "1000 members at once", "500 bullets a side", "32 beams a side");
    }

    /** Plays a level that spawns the hero and then runs the first of the events. */
    private void play(String header, String... events) {
        folder.folder()
                .write(
                        "Levels/test.level",
                        header + "start: [spawn]\nevents:\n  spawn: {playerSpawn: {entity: hero, place: '100,100'}"
                                + (events.length == 0 ? "" : ", next: [a]") + "}\n"
                                + Stream.of(events)
                                        .map(event -> "  " + event + "\n")
                                        .collect(Collectors.joining()));
        project = folder.folder().open();
        level = LevelsFixture.level(project, "test");
        game = new Simulation(project, level, Optional.empty());
    }

    private void run(int steps, Controls controls) {
        IntStream.range(0, steps).forEach(step -> game.step(controls));
    }

    private List<Spot> places(int layer) {
        return places(game.stage(), layer);
    }

    private static List<Spot> places(Stage stage, int layer) {
        return stage.actors().stream()
                .filter(actor -> actor.layer() == layer)
                .map(Actor::place)
                .toList();
    }
}
