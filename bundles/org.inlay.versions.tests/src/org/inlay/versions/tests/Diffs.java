package org.inlay.versions.tests;

import static org.inlay.testkit.Git.git;

import java.nio.file.Path;
import java.util.List;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.TestProject;

/** Sets up repositories for the tests of {@code inlay diff}, and runs it. */
final class Diffs {
    private Diffs() {}

    /** A project with no engine and a sheet of four sprites, {@code bat}. */
    static TestProject withBat(Path root) {
        return TestProject.blank(root, "none").withSheet("bat", 4, 1);
    }

    /** Makes the project's folder a repository with one commit. */
    static TestProject committed(TestProject project) {
        git(project, "init", "--initial-branch=main");
        return commit(project, "Start");
    }

    static TestProject commit(TestProject project, String message) {
        git(project, "add", "--all");
        git(project, "commit", "--message", message);
        return project;
    }

    static List<String> diff(TestProject project, String... arguments) {
        return project.succeed("diff", arguments).out().lines().toList();
    }

    /** Changes one pixel of a sprite of {@link #withBat}. */
    static TestProject repaint(TestProject project, String image, int sprite) {
        Pixels old = project.pixels(image);
        return project.write(
                image,
                ImageFiles.encodePng(Pixels.of(
                        old.width(),
                        old.height(),
                        (x, y) -> old.argb(x, y) ^ (x == sprite * TestProject.CELL && y == 0 ? 0xFF : 0))));
    }
}
