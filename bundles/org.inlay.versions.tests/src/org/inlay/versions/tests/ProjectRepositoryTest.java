package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.inlay.testkit.Git.git;
import static org.inlay.versions.tests.Diffs.commit;
import static org.inlay.versions.tests.Diffs.committed;
import static org.inlay.versions.tests.Diffs.diff;
import static org.inlay.versions.tests.Diffs.repaint;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.eclipse.jgit.util.FS;
import org.inlay.core.Ref;
import org.inlay.core.Snapshot;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.StateMachineType;
import org.inlay.testkit.TestProject;
import org.inlay.versions.ProjectRepository;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reading earlier versions from repositories as teams really have them. */
class ProjectRepositoryTest {
    private static final String IMAGE = "Spritesheet/bat.png";
    private static final String REPAINTED = "sheet/bat: sprite 1 repainted";

    @TempDir
    private Path root;

    @Test
    void withNoRepositoryItSaysSo() {
        Outcome outcome = Diffs.withBat(root).run("diff");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("is not in a git repository");
    }

    @Test
    void beforeTheFirstCommitEverythingIsAdded() {
        TestProject project = Diffs.withBat(root);
        git(project, "init");
        assertThat(diff(project))
                .contains("sheet/bat: added", "inlay.yaml: added")
                .allMatch(line -> line.endsWith(": added"));
        assertThat(project.run("diff", "main").err()).contains("no commit, branch or tag named \"main\"");
    }

    @Test
    void theProjectMayBeAFolderOfALinkedWorkTree() {
        Diffs.withBat(root.resolve("main/game/Data"));
        Diffs.withBat(root.resolve("main/game/Data2"));
        TestProject repository = committed(new TestProject(root.resolve("main")));
        git(repository, "worktree", "add", root.resolve("linked").toString());
        TestProject linked = repaint(new TestProject(root.resolve("linked/game/Data")), IMAGE, 1);
        assertThat(diff(linked)).containsExactly(REPAINTED);
        assertThat(diff(new TestProject(root.resolve("linked/game/Data2")))).isEmpty();
        assertThat(diff(commit(linked, "Paint"), "main", "HEAD")).containsExactly(REPAINTED);
    }

    @Test
    void lineEndsThatGitConvertsAreNoChange() {
        TestProject project = committed(StateMachineType.addTo(Diffs.withBat(root)));
        git(project, "config", "core.autocrlf", "true");
        git(project.delete(StateMachineType.DOOR, StateMachineType.MODEL), "checkout", ".");
        assertThat(project.read(StateMachineType.MODEL)).contains("\r\n");
        Snapshot current = project.open().snapshot();
        try (ProjectRepository repository = ProjectRepository.open(current.folder())) {
            assertThat(repository.atHead(current)).isSameAs(current);
        }
    }

    @Test
    void anyFormOfGitsIndexWillDo() {
        TestProject project = repaint(committed(Diffs.withBat(root)), IMAGE, 1);
        git(project, "update-index", "--index-version", "4");
        assertThat(diff(project)).containsExactly(REPAINTED);
        git(project, "update-index", "--split-index");
        assertThat(diff(project)).containsExactly(REPAINTED);
    }

    @Test
    void aStoppedMergeShowsTheDocumentsInConflict() {
        TestProject project = committed(Diffs.withBat(root).withAnimation("fly", 9, "bat@0"));
        git(project, "checkout", "-b", "other");
        git(commit(project.withAnimation("fly", 9, "bat@1"), "One"), "checkout", "main");
        git(commit(project.withAnimation("fly", 9, "bat@2"), "Two"), "merge", "other");
        assertThat(diff(project)).singleElement().asString().startsWith("animation/fly: cannot be read: ");
    }

    @Test
    void aRepositoryWithLongerHashesIsRefusedWithTheReason() {
        TestProject project = Diffs.withBat(root);
        git(project, "init", "--object-format=sha256");
        assertThat(commit(project, "Start").run("diff").err()).contains("SHA-256");
    }

    @Test
    void ignoredFilesAreNoChange() {
        TestProject project = Diffs.withBat(root).write(".gitignore", "Scratch/\n*.png\n.inlay\n");
        committed(project).write("Scratch/try.anim", "phases: {}\n").withAnimation("fly", 9, "bat@0");
        assertThat(diff(project)).containsExactly("animation/fly: added");
    }

    @Test
    void stagedChangesAndThoseThatKeepSizeAndTimeAreFound() throws IOException {
        String path = "Animations/fly.anim";
        TestProject project =
                committed(Diffs.withBat(root).withAnimation("fly", 9, "bat@0").aged());
        FileTime time = Files.getLastModifiedTime(root.resolve(path));
        project.replace(path, "bat@0", "bat@1");
        Files.setLastModifiedTime(root.resolve(path), time);
        String changed = "animation/fly: Default South frame 1 sprite changed from sprite/bat@0 to sprite/bat@1";
        assertThat(diff(project.aged())).containsExactly(changed);
        git(project, "add", "--renormalize", ".");
        assertThat(diff(project)).containsExactly(changed);
    }

    @Test
    void aFileWithTheStampInGitsIndexIsNotRead() throws IOException {
        TestProject project = committed(Diffs.withBat(root).aged());
        String blob = git(project, "rev-parse", "HEAD:" + IMAGE).strip();
        Files.delete(root.resolve(".git/objects/" + blob.substring(0, 2) + "/" + blob.substring(2)));
        assertThat(diff(project)).isEmpty();
        Outcome damaged = repaint(project, IMAGE, 1).run("diff");
        assertThat(damaged.status()).isEqualTo(2);
        assertThat(damaged.err()).contains("cannot read the git repository");
    }

    @Test
    void imagesInLfsComeFromTheLocalStore() throws NoSuchAlgorithmException {
        TestProject project = Diffs.withBat(root);
        byte[] image = project.bytes(IMAGE);
        String hash =
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(image));
        project.write(
                IMAGE,
                "version https://git-lfs.github.com/spec/v1\noid sha256:" + hash + "\nsize " + image.length + "\n");
        assertThat(diff(committed(project))).isEmpty();
        assertThat(diff(project.write(IMAGE, image))).isEmpty();
        assertThat(diff(repaint(project, IMAGE, 1)))
                .containsExactly("sheet/bat: the image changed, but one version is in Git LFS and is not fetched");
        project.write(".git/lfs/objects/" + hash.substring(0, 2) + "/" + hash.substring(2, 4) + "/" + hash, image);
        assertThat(diff(project)).containsExactly(REPAINTED);
    }

    @Test
    void threeDotsCompareABranchWithWhereItStarted() {
        TestProject project = committed(Diffs.withBat(root));
        git(project, "checkout", "-b", "paint");
        git(commit(repaint(project, IMAGE, 1), "Paint"), "checkout", "main");
        commit(project.withAnimation("fly", 9, "bat@0"), "Fly");
        assertThat(diff(project, "main...paint")).containsExactly(REPAINTED);
        assertThat(diff(project, "main..paint"))
                .containsExactly("animation/fly: removed", REPAINTED)
                .isEqualTo(diff(project, "main", "paint"));
        assertThat(git(project, "status", "--short")).isEmpty();
    }

    @Test
    void historyFollowsRenamesImagesAndMerges() {
        TestProject project = committed(Diffs.withBat(root));
        git(project, "checkout", "-b", "paint");
        git(commit(repaint(project, IMAGE, 1), "Paint"), "checkout", "main");
        git(commit(project.withAnimation("fly", 9, "bat@0"), "Fly"), "merge", "paint", "--message", "Merge");
        project.succeed("rename", "sheet/bat", "moth");
        commit(repaint(commit(project, "Rename"), "Spritesheet/moth.png", 2), "Paint again");
        project.succeed("rename", "sheet/moth", "owl");
        Snapshot current = project.delete(".inlay/moves").open().snapshot();
        try (ProjectRepository repository = ProjectRepository.open(current.folder())) {
            assertThat(repository.history(current, new Ref("sheet", "owl")))
                    .extracting(version ->
                            version.commit().subject() + " " + version.ref().name())
                    .containsExactly("Paint again moth", "Rename moth", "Paint bat", "Start bat");
        }
    }

    @Test
    void whatASparseCheckoutLeavesOutIsNotRemoved() {
        TestProject project = committed(Diffs.withBat(root).withAnimation("fly", 1, "bat@0"));
        commit(project.replace("Animations/fly.anim", "200ms", "90ms"), "Faster");
        git(project, "sparse-checkout", "set", "Spritesheet");
        assertThat(project.has("Animations/fly.anim")).isFalse();
        assertThat(diff(project)).isEmpty();
        assertThat(diff(project, "HEAD~")).singleElement().asString().contains("200ms to 90ms");
        git(project, "sparse-checkout", "reapply", "--sparse-index");
        assertThat(diff(project)).isEmpty();
        git(project, "sparse-checkout", "add", "Animations");
        assertThat(diff(project.delete("Animations/fly.anim"))).containsExactly("animation/fly: removed");
    }

    @Test
    void whatTheUserIgnoresEverywhereIsNotAdded() {
        TestProject project = committed(Diffs.withBat(root.resolve("Data"))).withAnimation("scratch", 1, "bat@0");
        new TestProject(root)
                .write(".gitconfig", "[core]\nexcludesFile = ~/ignored\n")
                .write("ignored", "scratch.*\n");
        assertThat(diff(project)).containsExactly("animation/scratch: added");
        File home = FS.DETECTED.userHome();
        FS.DETECTED.setUserHome(root.toFile());
        try {
            assertThat(diff(project)).isEmpty();
        } finally {
            FS.DETECTED.setUserHome(home);
        }
    }
}
