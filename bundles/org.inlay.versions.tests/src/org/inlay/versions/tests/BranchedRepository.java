package org.inlay.versions.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.graphics.ImageFiles;
import org.inlay.testkit.Git;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;

/** A real repository whose project lies in {@code Data}, with the branches {@code main} and {@code side}. */
final class BranchedRepository {
    static final String FLY = "Animations/fly.anim";
    static final String BAT = "Spritesheet/bat.sprites";

    final TestProject top;
    final TestProject data;

    /** The project has a sheet {@code bat} with four sprites and four empty cells, and the animation {@code fly}. */
    BranchedRepository(Path root, Consumer<TestProject> start) {
        top = new TestProject(root);
        data = TestProject.blank(root.resolve("Data"))
                .withSheet("bat", 4, 1)
                .write("Spritesheet/bat.png", ImageFiles.encodePng(TestProject.image(4, 2)))
                .withAnimation("fly", 1, "bat@0, bat@1");
        data.replace(
                BAT,
                data.read(BAT)
                                .lines()
                                .filter(line -> line.startsWith("imageHash"))
                                .findFirst()
                                .orElseThrow() + "\n",
                "");
        git("init", "--initial-branch=main");
        commit(start);
        git("branch", "side");
    }

    BranchedRepository(Path root) {
        this(root, project -> {});
    }

    /** Commits some work on a branch, which stays checked out. */
    BranchedRepository on(String branch, Consumer<TestProject> work) {
        git("checkout", branch);
        return commit(work);
    }

    BranchedRepository commit(Consumer<TestProject> work) {
        work.accept(data);
        data.succeed("fix");
        git("add", "--all");
        git("commit", "--message", "Work");
        return this;
    }

    String git(String... arguments) {
        return Git.git(top, arguments);
    }

    /** Runs a command of git's that must stop at a conflict. */
    void stop(String... arguments) {
        assertThat(Git.attempt(top, arguments)).contains("CONFLICT");
    }

    List<String> unmerged() {
        return git("diff", "--name-only", "--diff-filter=U").lines().toList();
    }

    /**
     * Runs {@code inlay merge}, which must leave a sound project, wholly staged, with which a second run does nothing.
     */
    String finish(String... arguments) {
        Outcome outcome = data.run("merge", arguments);
        assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
        assertThat(git("-c", "core.safecrlf=false", "diff", "--name-only")).isEmpty();
        assertThat(data.problems()).noneMatch(problem -> problem.contains("error"));
        assertThat(data.succeed("merge").out()).contains("nothing to change");
        return outcome.out();
    }

    /** Gives the sheet a new sprite in its second row. */
    static void addSprite(TestProject project, int number, int column) {
        int id = project.open()
                .snapshot()
                .idLimits()
                .inFiles(project.open().types().get("sprite"));
        project.write(
                BAT,
                project.read(BAT) + "    - {number: " + number + ", count: 1, id: " + id + ", row: 1, column: " + column
                        + "}\n");
    }

    /** Returns the column of the sprite that an animation begins with. */
    Object firstColumnOf(String animation) {
        Project project = data.open();
        EObject sprite = project.get(
                project.index().usagesIn(new Ref("animation", animation)).get(0).target());
        return sprite.eGet(sprite.eClass().getEStructuralFeature("column"));
    }
}
