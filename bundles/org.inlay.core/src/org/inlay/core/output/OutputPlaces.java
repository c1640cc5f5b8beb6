package org.inlay.core.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.core.files.WorkTree;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * Decides where the settings may send an output. A project may come from anyone, and opening it is enough to build it.
 */
final class OutputPlaces {
    private OutputPlaces() {}

    /** Returns why an output may not be written to a folder that is given relative to the project, if it may not. */
    static Optional<String> objection(Path project, String to) {
        String name = Wording.quote(to);
        if (to.isBlank() || to.contains("\\") || to.matches("(?s)([A-Za-z]:|/).*")) {
            return Optional.of(name + " must be a path relative to the project, with / between its folders");
        }
        try {
            Path folder = real(project.resolve(to).normalize());
            Path root = real(project);
            Optional<Path> workTree = WorkTree.containing(root);
            Path limit = workTree.orElse(Objects.requireNonNullElse(root.getParent(), root));
            if (!folder.startsWith(limit)) {
                return Optional.of(name + " leads to " + folder + ", outside "
                        + (workTree.isPresent() ? "the project's git work tree, " : "the project's parent folder, ")
                        + limit);
            }
            if (root.startsWith(folder)) {
                return Optional.of(name + " holds the project itself; give the output a folder of its own");
            }
            if (isHidden(root.relativize(folder)) || isHidden(Path.of(to).normalize())) {
                return Optional.of(name + " leads into a hidden folder, where no output is written");
            }
            return Files.exists(folder) && !Files.isDirectory(folder)
                    ? Optional.of(name + " is a file, and an output needs a folder")
                    : Optional.empty();
        } catch (InvalidPathException e) {
            return Optional.of(name + " cannot be a path on this system");
        } catch (Refusal brokenLink) {
            return Optional.of(brokenLink.getMessage());
        }
    }

    /** @throws Refusal if a symbolic link would take one of the files out of the folder, or into a hidden folder */
    static void requireWithin(Path folder, List<String> paths) {
        Path limit = real(folder);
        for (String path : paths) {
            Path file = real(folder.resolve(path).normalize());
            if (!file.getParent().startsWith(limit) || isHidden(limit.relativize(file.getParent()))) {
                throw Refusal.of(
                        Wording.quote(path) + " leads to " + file + ", which is hidden or outside the output's folder");
            }
        }
    }

    /**
     * Follows the symbolic links in as much of a path as exists.
     *
     * @throws Refusal if a link leads nowhere
     */
    static Path real(Path path) {
        Path existing = Stream.iterate(path, Objects::nonNull, Path::getParent)
                .filter(step -> Files.exists(step, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElse(path);
        try {
            return existing.toRealPath().resolve(existing.relativize(path));
        } catch (IOException e) {
            throw Refusal.of(existing + " is a link that cannot be followed");
        }
    }

    private static boolean isHidden(Path relative) {
        return IntStream.range(0, relative.getNameCount())
                .mapToObj(i -> relative.getName(i).toString())
                .anyMatch(step -> step.startsWith(".") && !"..".equals(step));
    }
}
