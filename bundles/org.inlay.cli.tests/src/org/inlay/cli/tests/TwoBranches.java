package org.inlay.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.inlay.core.Draft;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.ImageFiles;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Cell;
import org.inlay.testkit.Git;
import org.inlay.testkit.TestProject;
import org.junit.jupiter.api.io.TempDir;

/** Two branches of a real git repository. {@code main} is what has been published. */
abstract class TwoBranches {
    @TempDir
    Path scratch;

    TestProject main;
    TestProject topic;

    /** Creates both branches. The sheet {@code bat} has two rows, and sprites on the first. */
    void branch(boolean tracked) {
        main = TestProject.blank(scratch.resolve("main"))
                .withSheet("bat", 3, 1)
                .withAnimation("fly", 1, "bat@0, bat@1")
                .withAnimation("rest", 2, "bat@1")
                .withAnimation("spare", 3, "bat@0")
                .write("Spritesheet/bat.png", ImageFiles.encodePng(TestProject.image(3, 2)))
                .write(".gitignore", tracked ? "" : "*.json\nSpritesheet/inlay-*\n");
        Git.git(main, "init", "--initial-branch=main");
        Git.commit(main);
        topic = new TestProject(scratch.resolve("topic"));
        Git.git(main, "clone", ".", topic.root().toString());
        topic.succeed("build");
    }

    static TestProject addSprite(TestProject side, int column, String expected) {
        Project project = side.open();
        Draft draft = project.draft();
        Sprite sprite = Sheets.add(draft, draft.edit(new Ref("sheet", "bat"), Sheet.class), new Cell(1, column));
        assertThat(Ref.to(sprite).name()).isEqualTo(expected);
        project.apply(draft.changes("Add"));
        return side;
    }

    /** Merges {@code main} into the topic, and returns the files with conflicts. */
    List<String> merge() {
        Git.commit(main);
        Git.commit(topic);
        Git.git(topic, "fetch");
        Git.git(topic, "merge", "origin/main");
        assertThat(Git.git(topic, "log", "--all", "--oneline").lines()).hasSizeGreaterThanOrEqualTo(3);
        return Git.git(topic, "diff", "--name-only", "--diff-filter=U").lines().toList();
    }

    void keepBothSides(String path) {
        topic.write(path, topic.read(path).replaceAll("(?m)^(<{7}|={7}|>{7}).*\n", ""));
    }

    String published(String form) {
        if (form.equals("project")) {
            return main.root().toString();
        }
        main.succeed("build", "--out", scratch.resolve("server").toString());
        return scratch.resolve("server").toString();
    }

    /** Also checks a release build, which has no documents, so {@code check} judges the files as the engine would. */
    void assertBuildsValidFiles() {
        topic.succeed("build");
        assertThat(topic.problems()).isEmpty();
        Path out = scratch.resolve("out");
        topic.succeed("build", "--out", out.toString());
        assertThat(new TestProject(out).succeed("check").out()).doesNotContain("error");
        assertThat(new TestProject(out).read(TestProject.TILES)).isEqualTo(topic.read(TestProject.TILES));
    }
}
