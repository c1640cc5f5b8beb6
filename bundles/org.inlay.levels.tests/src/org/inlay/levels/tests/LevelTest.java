package org.inlay.levels.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EReference;
import org.inlay.core.Constraints;
import org.inlay.core.Draft;
import org.inlay.core.Kinds;
import org.inlay.core.LocalReferences;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.levels.EventEdits;
import org.inlay.levels.EventGraph;
import org.inlay.levels.EventGraphLayout;
import org.inlay.levels.ResolvedEntity;
import org.inlay.levels.VariationEdits;
import org.inlay.levels.Waves;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.levels.model.Wave;
import org.inlay.levels.play.Actor;
import org.inlay.levels.play.Schedule;
import org.inlay.levels.values.Spot;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelTest {
    private static final String PATROL = "Levels/patrol.level";

    private LevelsFixture game;

    @BeforeEach
    void start(@TempDir Path root) {
        game = LevelsFixture.in(root);
    }

    @Test
    void anEventWaitsForAllThatLeadToItUnlessItJoinsAny() {
        game.graph("a, b", "a 1 c", "b 3 c", "c 1");
        assertThat(starts()).isEqualTo("a0 b0 c3");
        game.folder().replace("Levels/test.level", "  c:\n", "  c:\n    join: any\n");
        assertThat(starts()).isEqualTo("a0 b0 c1 c3");
    }

    @Test
    void neitherALoopNorAnUnreachableEventIsWaitedFor() {
        game.graph("a", "a 1 b", "b 2 c", "c 1 b", "lost 1 b");
        assertThat(starts()).isEqualTo("a0 b1 c3 b4 c6 b7 c9 b10 c12");
        assertThat(game.folder().problems())
                .singleElement()
                .asString()
                .contains("\"lost\" never happens")
                .endsWith("[unreachable-event]");
    }

    @Test
    void aLevelsFaultsAreNamed() {
        assertThat(game.graph("first", "first 1 secnd").folder().problems())
                .singleElement()
                .asString()
                .contains("test.level:5:", "there is no event \"secnd\"", "[dangling-event]");
        assertThat(game.graph("", "a 1").folder().problems())
                .singleElement()
                .asString()
                .endsWith("[no-start]");
        assertThat(game.graph("a", "a 1 b", "b 0 c", "c 0 b").folder().problems())
                .singleElement()
                .asString()
                .contains("b → c → b", "[timeless-loop]");
        assertThat(game.graph("a", "a 0 a").folder().problems())
                .singleElement()
                .asString()
                .contains("a → a");
        // The way round by b takes no time, but d waits for c.
        assertThat(game.graph("a", "a 0 b c", "b 0 d", "c 1 d", "d 0 a")
                        .folder()
                        .problems())
                .isEmpty();
        game.folder().replace(PATROL, "asset: chime", "asset: oak").replace(PATROL, "        0:", "        5:");
        assertThat(game.folder().problems())
                .hasSize(2)
                .anyMatch(problem -> problem.endsWith("but asset/oak is of the kind bitmap [not-a-sound]"))
                .anyMatch(problem -> problem.contains("no member 5"));
    }

    @Test
    void aProjectsOwnEventLastsItsDuration() {
        game.withOwnKinds()
                .graph("a", "a 1 b", "b 1")
                .folder()
                .replace(
                        "Levels/test.level",
                        "wait: {duration: 1s}\n    next: [b]",
                        "quake: {duration: 4s}\n    next: [b]");
        assertThat(game.folder().problems()).isEmpty();
        assertThat(starts()).isEqualTo("a0 b4");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "wedge | [0,0, 32,32, 32,-32, 64,64, 64,-64]",
                "line | [0,0, 0,32, 0,-32, 0,64, 0,-64]",
                "column | [0,0, 32,0, 64,0, 96,0, 128,0]",
                "circle | [-27,0, -8,-26, 22,-16, 22,16, -8,26]"
            })
    void aFormationFacesAlongItsPath(String formation, String offsets) {
        game.folder().replace(PATROL, "formation: wedge", "formation: " + formation);
        Wave wave = (Wave) event(LevelsFixture.level(game.folder().open(), "patrol"), "wedge")
                .getContent();
        assertThat(IntStream.range(0, 5)
                        .mapToObj(number -> Waves.offset(wave, number))
                        .toList())
                .hasToString(offsets);
    }

    @Test
    void theWedgeFliesItsPathAndFollowsItsTemplate() {
        Project project = game.folder().open();
        Schedule schedule = Schedule.of(project, new EventGraph(LevelsFixture.level(project, "patrol")));
        assertThat(schedule.stageAt(project, 0).captions()).containsExactly("Wasps ahead!", "♪ chime");
        Supplier<List<Actor>> wasps = () -> schedule.stageAt(project, 3_000_000).actors().stream()
                .filter(actor -> actor.heading().isPresent())
                .toList();
        assertThat(wasps.get().stream().map(Actor::place).toList())
                .hasToString("[454,128, 486,160, 486,96, 518,192, 518,64]");
        assertThat(wasps.get())
                .extracting(actor -> actor.entity()
                        .value(LevelsPackage.Literals.HEALTH__MAX, Integer.class)
                        .orElseThrow())
                .containsExactly(9, 3, 3, 3, 3);

        String level = game.folder().read(PATROL);
        Draft draft = project.draft();
        VariationEdits.add(
                draft.edit(new Ref("entity", "ship"), Entity.class),
                Kinds.find(project.types(), LevelsPackage.Literals.COMPONENT, "ai")
                        .orElseThrow(),
                "ai",
                new ResolvedEntity(Map.of(), true));
        project.apply(draft.changes("Add"));
        assertThat(wasps.get())
                .hasSize(5)
                .allMatch(actor -> actor.entity().component("ai").isPresent());
        assertThat(game.folder().read(PATROL)).isEqualTo(level);
    }

    @Test
    void aMoveChangesOneLineAndARenameKeepsTheComments() {
        String before = game.folder()
                .replace(PATROL, "  wedge:\n    at: 432,16", "  # The first fight.\n  wedge: # five\n    at: 432,16")
                .read(PATROL);
        game.edit("level/patrol", Level.class, level -> event(level, "alarm").setAt(new Spot(8, 300)));
        assertThat(game.folder().read(PATROL)).isEqualTo(before.replace("224,80", "8,300"));
        game.edit("level/patrol", Level.class, level -> event(level, "wedge").setName("swarm"));
        assertThat(game.folder().read(PATROL))
                .isEqualTo(before.replace("224,80", "8,300")
                        .replace("[wedge]", "[swarm]")
                        .replace("wedge: #", "swarm: #"));
    }

    @Test
    void linksKeepTheirSpellingWhetherTheyRepeatOrLeadNowhere() {
        String before = game.folder()
                .replace(PATROL, "[wedge]", "[Wedge, wedge, 'no such']")
                .read(PATROL);
        game.edit("level/patrol", Level.class, level -> event(level, "alarm").setAt(new Spot(8, 300)));
        assertThat(game.folder().read(PATROL)).isEqualTo(before.replace("224,80", "8,300"));
        game.edit("level/patrol", Level.class, level -> EventEdits.remove(level, List.of(event(level, "wedge"))));
        assertThat(game.folder().read(PATROL)).contains("['no such']");
    }

    @Test
    void aProjectsKindOfEventMayReferToAnEvent(@TempDir Path out) {
        game.withOwnKinds()
                .folder()
                .replace("game.ecore", "</ecore:EPackage>", """
<eClassifiers xsi:type="ecore:EClass" name="Stop" eSuperTypes="urn:inlay:levels#//EventContent">
  <eStructuralFeatures xsi:type="ecore:EReference" name="event" eType="ecore:EClass urn:inlay:levels#//Event"/>
</eClassifiers></ecore:EPackage>""")
                .write("Levels/test.level", "start: [a, b]\nevents:\n  a: {wait: {}}\n  b: {stop: {event: a}}\n");
        game.edit("level/test", Level.class, level -> event(level, "a").setName("pause"));
        assertThat(Outcome.of(out, "export", "levels", game.folder().root().toString(), ".")
                        .status())
                .isZero();
        assertThat(new TestProject(out).read("levels/test.xml")).contains("event=\"pause\"");

        Project project = game.folder().open();
        Draft draft = project.draft();
        Level level = draft.edit(new Ref("level", "test"), Level.class);
        String text = EventEdits.toClipboardText(project, List.of(event(level, "b")), event -> Spot.ORIGIN);
        level.getEvents().addAll(EventEdits.readForPaste(project, level, text, Spot.ORIGIN));
        LocalReferences.update(project.types(), level);
        assertThat(LocalReferences.usagesOf(project.types(), event(level, "pause")))
                .hasSize(3);
    }

    @Test
    void pastedEventsKeepTheLinksAmongThemUnderFreeNames() {
        Project project = game.folder().open();
        Level saved = LevelsFixture.level(project, "patrol");
        String text = EventEdits.toClipboardText(
                project, List.of(event(saved, "warning"), event(saved, "wedge")), Event::getAt);
        Draft draft = project.draft();
        Level level = draft.edit(Ref.to(saved), Level.class);
        level.getEvents().addAll(EventEdits.readForPaste(project, level, text, new Spot(0, 200)));
        EventEdits.remove(level, List.of(event(level, "warning")));
        EventEdits.connect(event(level, "launch"), event(level, "warning_2"));
        project.apply(draft.changes("Paste"));
        assertThat(game.folder().read(PATROL))
                .contains("next: [alarm, warning_2]", "next: [wedge_2]", "  wedge_2:\n    at: 208,200")
                .containsOnlyOnce("next: [calm]");
        assertThat(game.folder().problems()).isEmpty();
        assertThat(EventEdits.readForPaste(project, level, "no: [level", Spot.ORIGIN))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void inAnyGraphTheLayoutRunsRightwardsAndEveryReachableEventRuns(int seed) {
        Random random = new Random(seed);
        game.graph(
                "e0, e1",
                IntStream.range(0, 60)
                        .mapToObj(number -> "e" + number + " 1"
                                + random.ints(random.nextInt(1, 4), 0, 60)
                                        .distinct()
                                        .mapToObj(next -> " e" + next)
                                        .collect(Collectors.joining()))
                        .toArray(String[]::new));
        Project project = game.folder().open();
        Level level = LevelsFixture.level(project, "test");
        EventGraph graph = new EventGraph(level);
        Map<Event, Spot> places = EventGraphLayout.of(level, graph);
        assertThat(places.values()).hasSize(60).doesNotHaveDuplicates();
        assertThat(level.getEvents().stream().flatMap(event -> graph.linksFrom(event).stream()))
                .allMatch(link -> link.loops()
                        || places.get(link.from()).x() < places.get(link.to()).x());
        Schedule schedule = Schedule.of(project, graph);
        assertThat(level.getEvents())
                .allMatch(event ->
                        graph.isReachable(event) == schedule.firstRunOf(event).isPresent());
    }

    private static Event event(Level level, String name) {
        return (Event) LocalReferences.find(level, LevelsPackage.Literals.LEVEL__START, name)
                .orElseThrow();
    }

    /** Each run as its event's name and the second at which it starts. */
    private String starts() {
        Project project = game.folder().open();
        return Schedule.of(project, new EventGraph(LevelsFixture.level(project, "test"))).runs().stream()
                .map(run -> run.event().getName() + run.start() / 1_000_000)
                .collect(Collectors.joining(" "));
    }

    @Test
    void onlySoundsAreOfferedForASound() {
        Project project = game.folder().open();

        for (EReference field : List.of(LevelsPackage.Literals.VOICE__ASSET, LevelsPackage.Literals.PLAYING__ASSET)) {
            assertThat(Constraints.targets(project, field)
                            .map(entry -> entry.ref().name()))
                    .contains("chime")
                    .doesNotContain("oak");
        }
    }
}
