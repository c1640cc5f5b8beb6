package org.inlay.core.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.inlay.core.Document;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.Snapshot;
import org.inlay.core.Usage;
import org.inlay.core.Usages;
import org.inlay.core.files.ChangeSet;
import org.inlay.refactoring.Relocation;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotTest {
    private static final Ref BAT = new Ref("sheet", "bat");
    private static final Ref FLY = new Ref("animation", "fly");
    private static final Ref SKY = new Ref("tile", "sky");

    private TestProject folder;
    private Project project;
    private Snapshot first;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .withSheet("bat", 4, 1)
                .withAnimation("fly", 1, "bat@0")
                .withAnimation("rest", 2, "bat@1")
                .withTile("sky", 1, "layers: [fly]")
                .write("Maps/cave.map", "size: 1x1\n")
                .aged();
        project = folder.open();
        first = project.snapshot().prepared();
    }

    @Test
    void aRefreshLeavesTheEarlierSnapshotAsItWas() {
        List<Usage> usages = first.index().usagesOf(BAT);
        folder.withAnimation("fly", 7, "bat@2").delete("Animations/rest.anim");
        Snapshot next = first.refreshed();
        assertThat(first.index().usagesOf(BAT)).hasSize(2).isEqualTo(usages);
        assertThat(first.index().find(Ref.byId("animation", 1)).map(Entry::ref)).contains(FLY);
        assertThat(first.files()).contains("Animations/rest.anim");
        assertThat(next.index().usagesOf(BAT)).extracting(Usage::target).containsExactly(new Ref("sprite", "bat@2"));
        assertThat(next.since(first).documents()).containsExactlyInAnyOrder(FLY, new Ref("animation", "rest"), SKY);
    }

    @Test
    void whatHasNotChangedIsShared() {
        folder.withAnimation("fly", 7, "bat@2");
        ResourceType sprite = first.types().get("sprite");
        assertThat(first.refreshed().index().entries(sprite))
                .isSameAs(first.index().entries(sprite));
    }

    @Test
    void withNoChangeTheIndexStays() {
        Snapshot next = first.refreshed();
        assertThat(next.index()).isSameAs(first.index());
        assertThat(next.since(first).paths()).isEmpty();
    }

    @Test
    void aProjectKeepsTheDocumentsThatAreUnchangedOrUnsaved() {
        Document changed = project.document(FLY).orElseThrow();
        Document same = project.document(BAT).orElseThrow();
        Document unsaved = project.document(SKY).orElseThrow();
        unsaved.setModified(true);
        folder.withAnimation("fly", 1, "bat@2").withTile("sky", 1, "layers: [rest]");
        project.moveTo(first.refreshed());
        assertThat(project.document(FLY).orElseThrow()).isNotSameAs(changed);
        assertThat(project.document(BAT)).containsSame(same);
        assertThat(project.document(SKY)).containsSame(unsaved);
    }

    @Test
    void threadsCheckOneSnapshotAtOnce() {
        folder.withAnimation("lost", 3, "bat@9");
        Snapshot shared = first.refreshed();
        assertThat(IntStream.range(0, 16)
                        .parallel()
                        .mapToObj(thread -> new Project(shared).problems())
                        .distinct())
                .containsExactly(folder.open().problems());
    }

    @Test
    void renamesOfADocumentWithNoIdAreKnownAcrossProcessesAndWhenUndone() {
        Ref cave = new Ref("map", "cave");
        Ref den = new Ref("map", "den");
        folder.succeed("rename", "map/cave", "grotto");
        folder.succeed("rename", "map/grotto", "den");
        Snapshot renamed = first.refreshed();
        assertThat(renamed.since(first).renames()).isEqualTo(Map.of(cave, den));
        folder.delete("Maps/den.map").write("Maps/cave.map", "size: 1x1\n");
        assertThat(renamed.refreshed().since(renamed).renames()).isEqualTo(Map.of(den, cave));
    }

    @Test
    void anEngineIdTellsARenameButEqualBytesDoNot() {
        folder.delete("Animations/fly.anim")
                .withAnimation("soar", 1, "bat@3")
                .delete("Maps/cave.map")
                .write("Maps/other.map", "size: 1x1\n");
        assertThat(first.refreshed().since(first).renames()).isEqualTo(Map.of(FLY, new Ref("animation", "soar")));
    }

    @Test
    void aChangeSetJoinsAndReversesItsMoves() {
        ChangeSet one = Relocation.rename(project, FLY, "soar");
        ChangeSet both = one.then(Relocation.move(project.after(one), List.of(new Ref("animation", "soar")), "Birds"));
        assertThat(both.moves()).isEqualTo(Map.of("Animations/fly.anim", "Birds/soar.anim"));
        assertThat(both.inverse().moves()).isEqualTo(Map.of("Birds/soar.anim", "Animations/fly.anim"));
    }

    /** A file that only a second scan would find is left out of the warnings. */
    @Test
    void aRenameDoesNotScanTheFolderAgain() {
        folder.write("Quests/late.quest", "reward: fly\n");
        assertThat(Usages.unknownTypeWarnings(project, List.of(FLY))).isEmpty();
        project.apply(Relocation.rename(project, FLY, "soar"));
        assertThat(project.snapshot().files()).doesNotContain("Quests/late.quest");
        project.refresh();
        assertThat(Usages.unknownTypeWarnings(project, List.of(BAT))).isNotEmpty();
    }
}
