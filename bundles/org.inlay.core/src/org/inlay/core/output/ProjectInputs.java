package org.inlay.core.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.inlay.core.Entry;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Settings;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.ids.IdLog;
import org.inlay.core.problems.Refusal;

/** The files that no output may take for its own: those that a project is made of, and the sources of its imports. */
final class ProjectInputs {
    private static final Set<String> FIXED = Set.of(Settings.FILE, IdLog.FILE, ".gitattributes", ".gitignore");

    private final Optional<Project> exported;
    private final Path outputFolder;

    /** By real path. They are listed at the first question, which most outputs never ask. */
    private Map<Path, String> roles;

    /** Covers the project that is exported, if there is one, and any other that the output folder lies in. */
    ProjectInputs(Optional<Project> exported, Path outputFolder) {
        this.exported = exported;
        this.outputFolder = outputFolder;
    }

    /** What an existing file is to a project, as the end of a sentence about it. Links and letter case do not hide it. */
    Optional<String> describe(Path file) {
        if (roles == null) {
            roles = new HashMap<>();
            exported.ifPresent(this::add);
            Stream.iterate(real(outputFolder), Objects::nonNull, Path::getParent)
                    .filter(root -> !exported.map(
                                    project -> real(project.folder().root()))
                            .equals(Optional.of(root)))
                    .map(Folder::new)
                    .filter(folder -> folder.exists(Settings.FILE))
                    .forEach(this::addOther);
        }
        return Stream.iterate(real(file), Objects::nonNull, Path::getParent)
                .map(roles::get)
                .filter(Objects::nonNull)
                .findFirst();
    }

    private void addOther(Folder folder) {
        try {
            add(Project.open(folder.root()));
        } catch (Refusal unreadable) {
            roles.put(folder.root(), "in the project " + folder.root() + ", which cannot be opened");
        }
    }

    private void add(Project project) {
        Path root = project.folder().root();
        Stream.concat(
                        Stream.of(Folder.STATE),
                        project.snapshot().files().stream()
                                .filter(path -> FIXED.contains(path)
                                        || Names.extension(path).equals("ecore")
                                        || project.target().isOutput(path)))
                .forEach(path -> roles.put(real(root.resolve(path)), "a file of the project " + root));
        for (String path : project.snapshot().files()) {
            project.index()
                    .inFile(path)
                    .ifPresent(entry -> roles.put(real(root.resolve(path)), "a file of " + entry.ref()));
        }
        for (String path : project.index().namedFiles()) {
            // A document cannot send Inlay to a share on the network.
            if (!path.startsWith("//")) {
                addNamed(root, path, project.index().usersOfFile(path).get(0).ref());
            }
        }
        // Which files an unreadable document names is not known, but they usually lie beside it.
        for (Entry entry : project.index().unreadable()) {
            roles.putIfAbsent(
                    real(root.resolve(entry.file()).getParent()),
                    "beside " + entry.ref() + ", which cannot be read and may use it");
        }
    }

    private void addNamed(Path root, String path, Ref user) {
        try {
            Path file = root.resolve(path).normalize();
            if (Files.isRegularFile(file)) {
                roles.put(real(file), "a source of " + user);
            }
        } catch (InvalidPathException fromAnotherSystem) {
            return;
        }
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            return path;
        }
    }
}
