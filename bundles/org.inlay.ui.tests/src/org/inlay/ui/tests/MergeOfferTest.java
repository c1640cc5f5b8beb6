package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IPageLayout;
import org.inlay.core.problems.Problem;
import org.inlay.testkit.Git;
import org.inlay.testkit.TestProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.internal.ProjectRegistry;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** When the banner offers a merge, and what it costs when there is none. */
class MergeOfferTest {

    private static final String WALK = "Animations/walk.anim";
    private static final String SOUND_MERGE = ".inlay/sound-merge";
    private static final String STOPPED = "Git has stopped in a merge";
    private static final String COMMITTED = "The last merge needs mending";

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;

    @BeforeEach
    void createProject(@TempDir Path root) {
        folder = TestProject.blank(root).withSheet("bat", 4, 1).withAnimation("walk", 1, "bat@0, bat@1");
    }

    @Test
    void theOfferShowsWhileTheResourcesAreCoveredOrClosed() {
        merge(() -> folder.replace(WALK, "200ms", "90ms"), () -> folder.replace(WALK, "200ms", "300ms"));
        try {
            ide.view(IPageLayout.ID_OUTLINE);
            assertThat(opened()).contains(STOPPED);

            ide.page().hideView(ide.view("org.inlay.ui.resources"));
            assertThat(Widgets.textOf(ide.shell())).contains(STOPPED);
        } finally {
            ide.view("org.inlay.ui.resources");
        }
    }

    @Test
    void aProjectOpensWithMarkersInItsSettingsAndTheMergeIsFinished() {
        folder.withAnimation("fly", 2, "bat@2");
        String settings = folder.read("inlay.yaml");
        merge(
                () -> folder.write("inlay.yaml", settings + "pinned:\n  - animation/fly\n"),
                () -> folder.write("inlay.yaml", settings + "pinned:\n  - animation/walk\n"));
        String marked = folder.read("inlay.yaml");
        assertThat(marked).contains("<<<<<<<");

        assertThat(opened()).contains(STOPPED);
        assertThat(folder.read("inlay.yaml")).isEqualTo(marked);
        assertThat(OpenProjects.requireCurrent().project().problems()).anyMatch(Problem::isError);
        finish();

        assertThat(OpenProjects.requireCurrent().project().settings().pinned()).hasSize(2);
        assertThat(OpenProjects.requireCurrent().project().problems()).noneMatch(Problem::isError);
    }

    @Test
    void aProjectOpensWithMarkersInAMetamodelAndTheMergeIsFinished() {
        folder.write("inlay.yaml", folder.read("inlay.yaml") + "types:\n  - {model: item.ecore, class: Item}\n")
                .write("item.ecore", metamodelWith("weight"));
        merge(
                () -> folder.write("item.ecore", metamodelWith("weight", "price")),
                () -> folder.write("item.ecore", metamodelWith("weight", "level")));
        assertThat(folder.read("item.ecore")).contains("<<<<<<<");

        assertThat(opened()).contains(STOPPED);
        finish();

        assertThat(OpenProjects.requireCurrent()
                        .project()
                        .types()
                        .get("item")
                        .eClass()
                        .getEAttributes())
                .extracting(attribute -> attribute.getName())
                .contains("weight", "price", "level");
    }

    @Test
    void nothingIsLookedForWithoutARepository() {
        List<String> jobs = new CopyOnWriteArrayList<>();
        IJobChangeListener listener =
                IJobChangeListener.onDone(event -> jobs.add(event.getJob().getName()));
        Job.getJobManager().addJobChangeListener(listener);
        try {
            opened();
        } finally {
            Job.getJobManager().removeJobChangeListener(listener);
        }

        assertThat(jobs).isNotEmpty().doesNotContain("Looking for a merge");
    }

    @Test
    void aMergeBeforeTheLastCommitIsNotPlanned() {
        mergeWithOneIdTakenTwice();
        Git.git(folder, "commit", "--allow-empty", "--message", "Later");

        assertThat(opened()).doesNotContain(COMMITTED);
    }

    @Test
    void aSoundMergeIsNotPlannedAtTheNextStart() {
        merge(() -> folder.withAnimation("fly", 2, "bat@2"), () -> folder.withAnimation("run", 3, "bat@3"));
        assertThat(opened()).doesNotContain(COMMITTED);
        assertThat(folder.read(SOUND_MERGE))
                .isEqualTo(Git.git(folder, "rev-parse", "HEAD").strip());
    }

    @Test
    void aMergeThatIsRecordedAsSoundIsNotPlanned() {
        mergeWithOneIdTakenTwice();
        folder.write(SOUND_MERGE, Git.git(folder, "rev-parse", "HEAD").strip());

        assertThat(opened()).doesNotContain(COMMITTED);
    }

    @Test
    void aMergeIsOfferedAgainOnceItsMendsAreDiscarded() {
        mergeWithOneIdTakenTwice();
        assertThat(opened()).contains(COMMITTED);
        finish();
        ide.page().closeAllEditors(false);
        ide.settle();
        ide.await("the offer to go", () -> !Widgets.textOf(ide.shell()).contains(COMMITTED));
        ide.awaitBuild();
        ProjectRegistry.unlink(OpenProjects.requireCurrent());
        Git.git(folder, "reset", "--hard");

        assertThat(opened()).contains(COMMITTED);
    }

    private void mergeWithOneIdTakenTwice() {
        merge(() -> folder.withAnimation("fly", 2, "bat@2"), () -> folder.withAnimation("run", 2, "bat@3"));
    }

    private void merge(Runnable onArt, Runnable onMain) {
        MergePageTest.branch(folder, onArt, onMain);
        Git.git(folder, "merge", "art");
    }

    /** Opens the project, and returns the text in the window. */
    private String opened() {
        ide.open(folder);
        return Widgets.textOf(ide.shell());
    }

    private void finish() {
        Widgets.click(ide.shell(), "Review…");
        ide.settle();
        Widgets.click(ide.shell(), "Finish");
        ide.settle();
    }

    private static String metamodelWith(String... fields) {
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <ecore:EPackage xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                    xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" name="items" nsURI="urn:items" nsPrefix="items">
                  <eClassifiers xsi:type="ecore:EClass" name="Item">
                %s  </eClassifiers>
                </ecore:EPackage>
                """.formatted(Stream.of(fields)
                .map(field -> "    <eStructuralFeatures xsi:type=\"ecore:EAttribute\" name=\"" + field
                        + "\" eType=\"ecore:EDataType http://www.eclipse.org/emf/2002/Ecore#//EInt\"/>\n")
                .collect(Collectors.joining()));
    }
}
