package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.inlay.core.Document;
import org.inlay.core.Index;
import org.inlay.core.Project;
import org.inlay.core.ReadAhead;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadAheadTest {

    private static final int ANIMATIONS = 700;
    private static final Ref SKY = new Ref("tile", "sky");

    private TestProject folder;
    private Project project;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root).withSheet("bat", 4, 1).withTile("sky", 1, "layers: [a1]");
        IntStream.rangeClosed(1, ANIMATIONS).forEach(id -> folder.withAnimation("a" + id, id, "bat@0"));
        folder.aged(); // or the files would count as changed, for being young
        project = folder.open();
        project.problems();
    }

    @Test
    void manyChangesAreTakenInAtOneStroke() {
        Document changed = document("a1");
        Document deleted = document("a2");
        Document unsaved = document("a3");
        Document same = document("a4");
        unsaved.setModified(true);
        Index before = project.index();
        changeMost();

        ReadAhead ahead = new ReadAhead(project, Project::refresh);
        Set<Ref> affected = ahead.catchUp();

        assertThat(project.index()).isNotIn(before, ahead.copy().index());
        assertThat(affected)
                .contains(changed.ref(), deleted.ref(), unsaved.ref(), SKY)
                .doesNotContain(same.ref());
        assertThat(document("a1")).isNotSameAs(changed);
        assertThat(project.document(deleted.ref())).isEmpty();
        assertThat(document("a3")).isSameAs(unsaved);
        assertThat(document("a4")).isSameAs(same);
        project.revert(unsaved);
        assertIsAsIfOpenedAnew();
        assertThat(project.refresh()).isEmpty();
    }

    @Test
    void whatTheProjectHasSeenMeanwhileIsNotLost() {
        changeMost();
        ReadAhead ahead = new ReadAhead(project, Project::refresh);
        folder.withAnimation("late", ANIMATIONS + 1, "bat@1");
        project.refresh(List.of("Animations/late.anim"));

        ahead.catchUp();

        assertIsAsIfOpenedAnew();
    }

    @Test
    void settingsThatHaveChangedTooAreRead() {
        changeMost();
        folder.write("inlay.yaml", folder.read("inlay.yaml") + "pinned: [tile/sky]\n");

        new ReadAhead(project, Project::refresh).catchUp();

        assertThat(project.settings().pinned()).containsExactly(SKY);
        assertIsAsIfOpenedAnew();
    }

    /** Some come to show a sprite that there is not. */
    private void changeMost() {
        Random random = new Random(5);
        IntStream.rangeClosed(1, ANIMATIONS)
                .filter(id -> id != 4)
                .forEach(id -> folder.withAnimation("a" + id, id, "bat@" + (1 + random.nextInt(4))));
        folder.delete("Animations/a2.anim");
    }

    private Document document(String animation) {
        return project.document(new Ref("animation", animation)).orElseThrow();
    }

    private void assertIsAsIfOpenedAnew() {
        Project fresh = folder.open();
        for (ResourceType type : project.types().all()) {
            assertThat(project.index().entries(type)).isEqualTo(fresh.index().entries(type));
        }
        Ref sheet = new Ref("sheet", "bat");
        assertThat(project.index().usagesOf(sheet)).isEqualTo(fresh.index().usagesOf(sheet));
        assertThat(project.files()).isEqualTo(fresh.files());
        assertThat(project.problems()).isNotEmpty().isEqualTo(fresh.problems());
    }
}
