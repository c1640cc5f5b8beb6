package org.inlay.levels.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.inlay.core.Project;
import org.inlay.levels.EventEdits;
import org.inlay.levels.EventGraph;
import org.inlay.levels.EventGraphLayout;
import org.inlay.levels.Retiming;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.Join;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.LevelsFactory;
import org.inlay.levels.model.Message;
import org.inlay.levels.model.Wait;
import org.inlay.levels.play.Schedule;
import org.inlay.levels.values.Spot;
import org.inlay.sprites.values.Micros;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each event is given as its name, its seconds and its successors. A schedule is given as the names with their starts.
 */
class EventEditsTest {
    private static final long SECOND = 1_000_000;

    private LevelsFixture game;
    private Project project;
    private Level level;

    @BeforeEach
    void start(@TempDir Path root) {
        game = LevelsFixture.in(root);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a chain | a | a 1 b; b 1 c; c 1 | b | a: a>c",
                "several | a | a 1 b; b 1 c; c 1 d; d 1 | c b | a: a>d",
                "all | a | a 1 b; b 1 | a b | :",
                "the start | a | a 1 b c; b 1; c 1 | a | b c:",
                "a start before a join | a, b | a 1 c; b 1 c; c 1 | a | b: b>c",
                "one of two branches | a | a 1 b c; b 1 d; c 1 d; d 1 | b | a: a>c c>d",
                "a join | a, b | a 1 c; b 1 c; c 1 d; d 1 | c | a b: a>d b>d",
                "the end of a loop | a | a 1 b; b 1 c; c 1 a | c | a: a>b b>a",
                "the head of a loop | a | a 1 b; b 1 c e; c 1 d; d 1 b; e 1 | b | a: a>c a>e c>d d>c",
                "the start in a loop | a | a 1 b; b 1 a | a | b: b>b",
                "a loop to itself | a | a 1 b; b 1 b c; c 1 | b | a: a>c",
                "a join that loops | a | a 1 b c; b 1 d; c 1 d; d 1 a | d | a: a>b a>c b>a"
            })
    void deletingClosesTheGap(String what, String start, String events, String deleted, String links) {
        open(start, events);
        EventEdits.removeClosingGaps(
                level, Stream.of(deleted.split(" ")).map(this::event).toList());
        assertThat(links()).as(what).isEqualTo(links);
    }

    @Test
    void aJoinPassesToTheNextEvent() {
        open("a, b", "a 1 c; b 3 c; c 1 d; d 1");
        event("c").setJoin(Join.ANY);
        EventEdits.removeClosingGaps(level, List.of(event("c")));
        assertThat(starts()).isEqualTo("a0 b0 d1 d3");
    }

    @Test
    void inAnyGraphWithoutLoopsDeletingAnInstantEventChangesNoTime() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            open(random);
            Event going = level.getEvents().get(random.nextInt(level.getEvents().size()));
            ((Wait) going.getContent()).setDuration(new Micros(0));
            List<Schedule.Run> others = schedule().runs().stream()
                    .filter(run -> run.event() != going)
                    .toList();
            String before = links();
            EventEdits.removeClosingGaps(level, List.of(going));
            assertThat(schedule().runs())
                    .as(before + " without " + going.getName())
                    .containsExactlyInAnyOrderElementsOf(others);
        }
    }

    @Test
    void anEventIsSplicedIntoALinkAndIntoALoop() {
        open("a", "a 1 b c; b 1 a; c 1; x 1; y 1");
        EventEdits.splice(event("a"), event("b"), event("x"));
        EventEdits.splice(event("b"), event("a"), event("y"));
        assertThat(links()).isEqualTo("a: a>x a>c b>y x>b y>a");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "m | m 1 b; b 1 | wait0 m2 b3",
                "a | a 1 m b; m 1; b 1 | a0 b1 wait1 m3",
                "a, b | a 1 m b; b 0; m 1 | a0 b0 b1 wait1 m3",
                "a | a 1 m z; m 1 m; z 1 | a0 wait1 z1 m3 m4 m5 m6"
            })
    void movingAnEventAddsAWaitAndMovingItBackRemovesThat(String start, String events, String moved) {
        open(start, events);
        String before = links();
        long time = startOf("m").time();
        startOf("m").moveTo(time + SECOND);
        startOf("m").moveTo(time + 2 * SECOND);
        assertThat(starts()).isEqualTo(moved);
        startOf("m").moveTo(-SECOND);
        assertThat(links()).isEqualTo(before);
    }

    @Test
    void cardsMakeRoomForASplicedEventAndCloseUpAgain() {
        open("a", "a 1 b; b 1 c; c 1");
        EventGraphLayout.apply(level);
        Event added = EventEdits.add(level, "x", message(1), Spot.ORIGIN);
        EventEdits.splice(event("a"), event("b"), added);
        assertThat(level.getEvents()).map(Event::getAt).hasToString("[16,16, 432,16, 640,16, 224,16]");
        EventEdits.removeClosingGaps(level, List.of(added));
        assertThat(level.getEvents()).map(Event::getAt).hasToString("[16,16, 224,16, 432,16]");
    }

    @Test
    void onlyTheCardsOfOneLineMakeRoomAndCloseUp() {
        open("a", "a 1 b; b 1 c; c 1 d; d 1");
        event("a").setAt(new Spot(16, 16));
        event("b").setAt(new Spot(224, 16));
        event("c").setAt(new Spot(16, 112));
        event("d").setAt(new Spot(224, 176));
        Event added = EventEdits.add(level, "x", message(1), new Spot(432, 64));
        EventEdits.splice(event("c"), event("d"), added);
        assertThat(level.getEvents()).map(Event::getAt).hasToString("[16,16, 224,16, 16,112, 432,176, 224,176]");
        EventEdits.removeClosingGaps(level, List.of(added));
        assertThat(level.getEvents()).map(Event::getAt).hasToString("[16,16, 224,16, 16,112, 224,176]");
    }

    @Test
    void aJoinMovesNoEarlierThanItsOtherBranchEnds() {
        open("a, b", "a 5 m; b 2 m; m 1");
        event("b").setContent(message(2));
        assertThat(startOf("m").whyNotEarlier()).contains("before \"b\" has ended");
        startOf("m").moveTo(0);
        assertThat(starts()).isEqualTo("a0 b0 m2");
    }

    @Test
    void theEndSetsTheDurationOfAnyKindThatHasOne() {
        game.withOwnKinds().folder().write("Levels/test.level", """
                start: [a, b, c, d]
                events:
                  a: {quake: {duration: 4s}}
                  b: {wave: {template: wasp}}
                  c: {sound: {asset: chime}}
                  d: {wait: {}, next: [d]}
                """);
        project = game.folder().open();
        level = LevelsFixture.level(project, "test");
        for (String name : List.of("a", "b", "d")) {
            Retiming.ofEnd(run(name)).moveTo(3 * SECOND);
            assertThat(run(name).end()).isEqualTo(3 * SECOND);
        }
        assertThatThrownBy(() -> Retiming.ofEnd(run("c"))).hasMessageContaining("as long as its sound");
        assertThatThrownBy(() -> startOf("d")).hasMessageContaining("drag its end");
        Schedule.Run repeat = schedule().runs().get(4);
        assertThatThrownBy(() -> Retiming.ofStart(schedule(), repeat, Spot.ORIGIN))
                .hasMessageContaining("a repeat");
    }

    /** Opens a level of waits, in which only {@code m} is a message. */
    private void open(String start, String events) {
        project = game.graph(start, events.split("; ")).folder().open();
        level = LevelsFixture.level(project, "test");
        level.getEvents().stream()
                .filter(event -> event.getName().equals("m"))
                .forEach(event -> event.setContent(message(1)));
    }

    private void open(Random random) {
        project = project == null ? game.folder().open() : project;
        level = LevelsFactory.eINSTANCE.createLevel();
        for (int number = 0; number < 7; number++) {
            Wait wait = LevelsFactory.eINSTANCE.createWait();
            wait.setDuration(new Micros((1 + random.nextInt(4)) * SECOND));
            List<Event> before = level.getEvents().stream()
                    .filter(event -> random.nextInt(3) == 0)
                    .toList();
            Event added = EventEdits.add(level, "e" + number, wait, Spot.ORIGIN);
            before.forEach(event -> EventEdits.connect(event, added));
            EventEdits.setStart(level, added, before.isEmpty());
        }
    }

    private static Message message(int seconds) {
        Message message = LevelsFactory.eINSTANCE.createMessage();
        message.setDuration(new Micros(seconds * SECOND));
        return message;
    }

    private Event event(String name) {
        return level.getEvents().stream()
                .filter(event -> event.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private Schedule schedule() {
        return Schedule.of(project, new EventGraph(level));
    }

    private Schedule.Run run(String name) {
        return schedule().firstRunOf(event(name)).orElseThrow();
    }

    private Retiming startOf(String name) {
        return Retiming.ofStart(schedule(), run(name), Spot.ORIGIN);
    }

    private String starts() {
        return schedule().runs().stream()
                .sorted(Comparator.comparing(Schedule.Run::start)
                        .thenComparing(run -> run.event().getName()))
                .map(run -> run.event().getName() + run.start() / SECOND)
                .collect(Collectors.joining(" "));
    }

    private String links() {
        return level.getStart().stream().map(Event::getName).collect(Collectors.joining(" ", "", ":"))
                + level.getEvents().stream()
                        .flatMap(from -> from.getNext().stream().map(to -> " " + from.getName() + ">" + to.getName()))
                        .collect(Collectors.joining());
    }
}
