package org.inlay.core.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the git work tree that a path lies in. */
public final class WorkTree {
    private WorkTree() {}

    /**
     * The nearest folder, at or above a path, that has a {@code .git}. In a linked work tree or a submodule that is a
     * file.
     */
    public static Optional<Path> containing(Path path) {
        return Stream.iterate(path.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent)
                .filter(folder -> Files.exists(folder.resolve(".git")))
                .findFirst();
    }
}
