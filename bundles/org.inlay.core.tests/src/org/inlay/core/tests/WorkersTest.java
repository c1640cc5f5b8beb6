package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Workers;
import org.inlay.core.engine.ProjectInit;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.refactoring.Relocation;
import org.inlay.testkit.LargeGame;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkersTest {
    private static final List<Integer> ITEMS = IntStream.range(0, 5000).boxed().toList();
    private static final int DOCUMENTS = 600;
    private static final int SLOW_MILLIS = 300;

    /** It cancels as soon as it is told of a step whose start matches a pattern. */
    private static final class Impatient extends NullProgressMonitor {
        private final List<String> told = new ArrayList<>();
        private final String words;

        Impatient(String words) {
            this.words = words;
        }

        @Override
        public void subTask(String name) {
            told.add(name);
            setCanceled(name.matches(words + ".*"));
        }
    }

    @TempDir
    private Path scratch;

    private TestProject folder;

    @BeforeEach
    void start() {
        folder = TestProject.blank(scratch.resolve("Data")).withSheet("bat", 2, 1);
    }

    @Test
    void resultsKeepTheOrderOfTheirItems() {
        assertThat(Workers.atOnce(folder.open(), "Counting", ITEMS, item -> item + 1))
                .isEqualTo(IntStream.rangeClosed(1, ITEMS.size()).boxed().toList());
    }

    @Test
    void theFirstFailureIsThrownAsItIs() {
        Project project = folder.open();
        for (int round = 0; round < 50; round++) {
            assertThatThrownBy(() -> Workers.atOnce(project, "Counting", ITEMS, item -> {
                        if (item >= 3000) {
                            throw Refusal.of("item " + item);
                        }
                        return item;
                    }))
                    .isInstanceOf(Refusal.class)
                    .hasMessage("item 3000");
        }
    }

    @Test
    void aLoopSaysHowFarItIsAndStopsWhenCancelled() {
        Impatient monitor = new Impatient("Counting: [1-9]");
        AtomicInteger done = new AtomicInteger();

        assertThatThrownBy(() -> Workers.reportingTo(
                        monitor, () -> Workers.inTurn("Counting", ITEMS, item -> done.incrementAndGet())))
                .isInstanceOf(OperationCanceledException.class);

        assertThat(monitor.told).containsExactly("Counting: 0 of 5000", "Counting: " + done + " of 5000");
        assertThat(done).hasValueBetween(1, 64);
        assertThat(Workers.inTurn("Counting", ITEMS, item -> item))
                .as("the monitor is no longer asked")
                .isEqualTo(ITEMS);
    }

    @Test
    void allCoresFindWhatOneFindsDocumentByDocument() {
        addFaultyDocuments();
        Project oneByOne = folder.open();
        List<Problem> expected = IntStream.rangeClosed(1, DOCUMENTS)
                .boxed()
                .flatMap(id -> oneByOne.problemsOf(new Ref("animation", "a" + id)).stream())
                .sorted(Problem.ORDER)
                .toList();

        assertThat(expected).hasSize(DOCUMENTS / 2);
        assertThat(folder.open().problems()).isEqualTo(expected);
    }

    @Test
    void aRefreshThatWasCancelledIsMadeUpForByTheNext() {
        Project project = folder.open();
        addFaultyDocuments();
        folder.aged(); // or the files would be read again for being young

        assertThatThrownBy(() -> Workers.reportingTo(new Impatient("Reading"), project::refresh))
                .isInstanceOf(OperationCanceledException.class);

        assertThat(project.refresh()).contains(new Ref("animation", "a1"), new Ref("animation", "a" + DOCUMENTS));
        assertThat(project.problems()).isEqualTo(folder.open().problems());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Reading Sprite/", "Adopting", "Preparing"})
    void anAdoptionCanBeCancelled(String step) {
        Folder game = new Folder(LargeGame.write(scratch.resolve("game"), 0.2).root());

        assertThatThrownBy(() -> Workers.reportingTo(new Impatient(step), () -> ProjectInit.of(game, Optional.empty())))
                .isInstanceOf(OperationCanceledException.class);
    }

    @Test
    void aLoopOfTheCallersOwnStopsToo() {
        List<Integer> done = new ArrayList<>();

        assertThatThrownBy(() -> Workers.reportingTo(new Impatient("Counting: [1-9]"), () -> {
                    Workers.over("Counting", ITEMS).forEach(done::add);
                    return done;
                }))
                .isInstanceOf(OperationCanceledException.class);

        assertThat(done).isEqualTo(ITEMS.subList(0, done.size())).hasSizeBetween(1, 64);
    }

    @Test
    void aShortLoopOfSlowItemsCanBeCancelled() {
        assertThatThrownBy(() -> Workers.reportingTo(
                        new Impatient("Waiting"),
                        () -> Workers.inTurn(
                                "Waiting",
                                List.of(1, 2),
                                item -> new CompletableFuture<>()
                                        .completeOnTimeout(item, SLOW_MILLIS, TimeUnit.MILLISECONDS)
                                        .join())))
                .isInstanceOf(OperationCanceledException.class);
    }

    @Test
    void aChangeThatIsCancelledWhileItsFilesAreWrittenLeavesNoTrace() {
        addFaultyDocuments();
        Project project = folder.open();
        ChangeSet rename = Relocation.rename(project, new Ref("sheet", "bat"), "owl");
        Map<String, String> before = folder.snapshot();

        assertThatThrownBy(
                        () -> Workers.reportingTo(new Impatient("Writing files: [1-9]"), () -> project.apply(rename)))
                .isInstanceOf(OperationCanceledException.class);

        assertThat(folder.snapshot()).isEqualTo(before);
        assertThat(folder.has(".inlay/journal")).isFalse();
        project.apply(rename);
        assertThat(folder.read("Animations/a1.anim")).contains("owl@1");
    }

    /** Every other one shows a sprite that there is not. */
    private void addFaultyDocuments() {
        IntStream.rangeClosed(1, DOCUMENTS).forEach(id -> folder.withAnimation("a" + id, id, "bat@" + id % 4));
    }
}
