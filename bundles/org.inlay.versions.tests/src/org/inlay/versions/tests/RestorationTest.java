package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.problems.Problem;
import org.inlay.graphics.ImageFiles;
import org.inlay.testkit.Git;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;
import org.inlay.versions.ProjectRepository;
import org.inlay.versions.restore.Restoration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Restoring a document from the last commit, after the project has moved on. */
class RestorationTest {
    private static final String FLY = "Animations/fly.anim";
    private TestProject folder;

    @BeforeEach
    void commit(@TempDir Path root) {
        folder = TestProject.blank(root)
                .withSheet("bat", 3, 1)
                .withAnimation("fly", 1, "bat@0, bat@1")
                .withAnimation("rest", 2, "bat@2");
        folder.write(FLY, "# Flaps.\n" + folder.read(FLY));
        Git.git(folder, "init");
        Git.commit(folder);
    }

    @Test
    void aBrokenDocumentComesBackByteForByte() {
        Map<String, String> committed = folder.snapshot();
        folder.write(FLY, "phases: [");

        assertThat(restore("animation/fly", "animation/fly")).isEmpty();

        assertThat(folder.snapshot()).isEqualTo(committed);
    }

    @Test
    void referencesFollowARenamedSheetEvenIfItsNameIsTakenAgain() {
        folder.succeed("rename", "sheet/bat", "owl");
        folder.withSheet("bat", 3, 1).replace(FLY, "owl@1", "owl@2");

        assertThat(restore("animation/fly", "animation/fly")).isEmpty();

        assertThat(folder.read(FLY)).contains("# Flaps.", "owl@0, owl@1");
    }

    @Test
    void aRenamedSheetKeepsItsNameAndGetsItsImageBack() {
        byte[] image = folder.bytes("Spritesheet/bat.png");
        folder.succeed("rename", "sheet/bat", "owl");
        folder.write(
                "Spritesheet/owl.png",
                ImageFiles.encodePng(TestProject.image(3, 1).mirrored()));

        assertThat(restore("sheet/bat", "sheet/owl")).isEmpty();

        assertThat(folder.bytes("Spritesheet/owl.png")).isEqualTo(image);
        assertThat(folder.has("Spritesheet/bat.png")).isFalse();
        assertThat(folder.problems()).noneMatch(line -> line.contains("error:"));
    }

    @Test
    void usersOfASpriteThatLosesItsNameGoByItsNumber() {
        folder.succeed("rename", "sprite/bat@1", "up");
        folder.replace(FLY, "bat@1", "bat@up");

        assertThat(restore("sheet/bat", "sheet/bat")).isEmpty();

        assertThat(folder.read(FLY)).contains("bat@0, bat@1");
    }

    @Test
    void aDeletedDocumentTakesItsIdBackAndWhatItLacksIsReported() {
        folder.succeed("delete", "animation/rest");
        folder.succeed("delete", "sprite/bat@2");

        assertThat(restore("animation/rest", "animation/rest"))
                .singleElement()
                .asString()
                .contains("has no sprite \"2\"");

        assertThat(idOf("animation/rest")).isEqualTo(2);
    }

    @Test
    void afterACompactionNoOldIdIsUsed() {
        folder.succeed("delete", "animation/fly");
        folder.succeed("compact");
        folder.replace("Animations/rest.anim", "bat@2", "bat@0");

        restore("animation/rest", "animation/rest");
        assertThat(idOf("animation/rest")).isEqualTo(1);
        assertThat(folder.read("ids.log")).doesNotContainPattern("animation (\\d-)?2");
        restore("animation/fly", "animation/fly");

        assertThat(idOf("animation/fly")).isEqualTo(2);
        assertThat(folder.problems()).noneMatch(line -> line.contains("error:"));
    }

    @Test
    void theNumberOfASpriteThatGoesIsNotGivenOutAgain() {
        folder.succeed("delete", "animation/rest");
        String whole = folder.read("Spritesheet/bat.sprites");
        folder.write("Spritesheet/bat.sprites", whole.replace("count: 3", "count: 2"));
        Git.commit(folder);
        folder.write("Spritesheet/bat.sprites", whole).replace(FLY, "bat@1", "bat@2");

        assertThat(restore("sheet/bat", "sheet/bat")).singleElement().asString().contains(FLY, "has no sprite \"2\"");

        assertThat(folder.read("Spritesheet/bat.sprites")).containsPattern("(?i)next\\w*: 3");
    }

    @Test
    void anImageThatIsNotFetchedIsRefused() {
        byte[] image = folder.bytes("Spritesheet/bat.png");
        folder.write(
                "Spritesheet/bat.png",
                "version https://git-lfs.github.com/spec/v1\noid sha256:" + "a".repeat(64) + "\nsize 9\n");
        Git.git(folder, "commit", "--all", "--message", "Pointer");
        folder.write("Spritesheet/bat.png", image);

        assertThatThrownBy(() -> restore("sheet/bat", "sheet/bat")).hasMessageContaining("Git LFS has not fetched");
    }

    @Test
    void eachTypeInTheSampleComesBackAsItWasAfterBeingDeleted(@TempDir Path root) {
        folder = TestProject.copyOf(Samples.own("Data"), root);
        Git.git(folder, "init");
        Git.commit(folder);
        Map<String, String> committed = folder.snapshot();
        Map<String, Entry> byType = new HashMap<>();
        folder.open()
                .index()
                .documents()
                .forEach(entry -> byType.put(entry.ref().type(), entry));
        assertThat(byType).containsKeys("sheet", "map", "material", "level", "asset");

        for (Entry entry : byType.values()) {
            folder.delete(entry.file());
            assertThat(restore(entry.ref().toString(), entry.ref().toString()))
                    .as(entry.file())
                    .isEmpty();
        }

        assertThat(folder.snapshot()).isEqualTo(committed);
    }

    @Test
    void modifiersFromBeforeACompactionAreRefused() {
        String stone =
                "id: 2\nsubtypes:\n  - {modifier: 0, front: blank, top: blank}\n  - {modifier: 2, front: blank, top: blank}\n";
        folder.write("Materials/stone.material", stone)
                .write("ids.log", folder.read("ids.log") + "material 2\nmaterial#2/modifier 0-2\n");
        Git.commit(folder);
        folder.succeed("compact");

        assertThatThrownBy(() -> restore("material/stone", "material/stone")).hasMessageContaining("renumbered");
    }

    private int idOf(String ref) {
        return folder.open()
                .index()
                .find(Ref.parse(ref).orElseThrow())
                .orElseThrow()
                .id()
                .orElseThrow();
    }

    private List<Problem> restore(String was, String is) {
        Project today = folder.open();
        try (ProjectRepository repository = ProjectRepository.open(today.folder())) {
            Restoration restoration = Restoration.of(
                    new Project(repository.atHead(today.snapshot())),
                    Ref.parse(was).orElseThrow(),
                    today,
                    Ref.parse(is).orElseThrow(),
                    "the last commit");
            today.apply(restoration.changes());
            return restoration.errors();
        }
    }
}
